"""The instruments that every sound is built from: noise, struck things, strings, voices and a room."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]
Rng = np.random.Generator


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def decay(seconds: float, rate: float, attack: float = 0.0005) -> Wave:
    time = clock(seconds)
    return np.minimum(time / attack, 1.0) * np.exp(-rate * time)


def swell(seconds: float, peak: float) -> Wave:
    """An envelope that rises until the fraction `peak` of its length, then falls to nothing."""
    return np.sin(np.interp(clock(seconds), (0, peak * seconds, seconds), (0, np.pi / 2, np.pi))) ** 2


def resonate(wave: Wave, centres: Sequence[float], octaves: float) -> Wave:
    """Keep only the bands round `centres`, and scale the result to a peak of one."""
    size = 1 << (len(wave) - 1).bit_length()
    pitch = np.log2(np.fft.rfftfreq(size, 1 / RATE) + 1)
    gain = sum(np.exp(-(((pitch - np.log2(centre)) / octaves) ** 2)) for centre in centres)
    kept = np.fft.irfft(np.fft.rfft(wave, size) * gain)[: len(wave)]
    return np.asarray(kept / np.abs(kept).max())


def hiss(rng: Rng, seconds: float, centre: float, octaves: float = 1.0) -> Wave:
    return resonate(rng.standard_normal(int(seconds * RATE)), [centre], octaves)


def burst(rng: Rng, seconds: float, centre: float, rate: float) -> Wave:
    """The noise of an impact."""
    return hiss(rng, seconds, centre) * decay(seconds, rate)


def strike(seconds: float, pitch: float, rate: float, overtones: Sequence[float] = (1.0,)) -> Wave:
    """A struck object: each higher mode is quieter and dies sooner."""
    turn = 2 * np.pi * pitch * clock(seconds)
    return mix(
        (0.0, np.sin(turn * ratio) * decay(seconds, rate * ratio**0.6) / (1 + 0.6 * rank))
        for rank, ratio in enumerate(overtones)
    )


def glide(seconds: float, pitches: Sequence[float]) -> Wave:
    """The phase of a tone that passes evenly through `pitches`."""
    path = np.interp(clock(seconds), np.linspace(0, seconds, len(pitches)), pitches)
    return 2 * np.pi * np.cumsum(path) / RATE


def pluck(pitch: float, seconds: float) -> Wave:
    """A course of two gut strings, not quite in tune."""
    return strike(seconds, pitch, 3.5, range(1, 8)) + 0.6 * strike(seconds, pitch * 1.004, 4.5, (1, 2, 3))


def horn(pitch: float, seconds: float) -> Wave:
    """Brass, which grows brighter as it grows louder."""
    time = clock(seconds)
    breath = np.interp(time, (0, 0.03, 0.08, seconds * 0.8, seconds), (0, 1, 0.85, 0.75, 0))
    turn = 2 * np.pi * pitch * time + 0.5 * np.sin(2 * np.pi * 5.5 * time) * time
    return mix((0.0, np.sin(turn * rank) * breath ** (1 + rank / 3) / rank**0.8) for rank in range(1, 10))


def crowd(rng: Rng, seconds: float, tune: Sequence[float], vowel: Sequence[float]) -> Wave:
    """Many throats following roughly one tune on one vowel."""
    voices = []
    for _ in range(18):
        length = seconds * rng.uniform(0.6, 0.88)
        wobble = np.interp(np.linspace(0, 1, 24), np.linspace(0, 1, len(tune)), tune) * rng.normal(
            1, 0.02, 24
        )
        saw = glide(length, list(wobble * rng.uniform(120, 330))) / np.pi % 2 - 1
        voices.append((rng.uniform(0, 0.12 * seconds), saw * swell(length, rng.uniform(0.12, 0.35))))
    breath = rng.standard_normal(int(seconds * RATE)) * swell(seconds, 0.25)
    return resonate(mix([*voices, (0.0, breath)]), vowel, 0.4)


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Add waves together, each beginning at its own time in seconds."""
    placed = [(int(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def room(wave: Wave) -> Wave:
    """A few echoes off the tavern's walls."""
    echoes = ((0.0, 1.0), (0.023, 0.24), (0.041, 0.18), (0.067, 0.13), (0.109, 0.08), (0.163, 0.04))
    return mix((delay, wave * gain) for delay, gain in echoes)
