"""Every sound in the game, as a recipe. Nothing is recorded, and nothing is made until it is asked for."""

from collections.abc import Callable
from enum import StrEnum, auto

import numpy as np
from numpy.typing import NDArray

from game.window import synth
from game.window.synth import Rng, Wave, burst, decay, hiss, mix, room, strike, swell

SHAKE_SECONDS = 0.9


class Sound(StrEnum):
    FELT = auto()
    RAIL = auto()
    CLACK = auto()
    SHAKE = auto()
    COIN = auto()
    COINS = auto()
    DART = auto()
    WHOOSH = auto()
    THUD = auto()
    CLANG = auto()
    CRACK = auto()
    CARD = auto()
    GULP = auto()
    HOOVES = auto()
    MAGIC = auto()
    SHATTER = auto()
    KNELL = auto()
    LUTE = auto()
    CHEER = auto()
    GROAN = auto()
    FANFARE = auto()
    TICK = auto()
    RATTLE = auto()
    SLAM = auto()


IMPACTS = frozenset({Sound.FELT, Sound.RAIL, Sound.CLACK})


def variations(sound: Sound) -> int:
    """Sounds heard in quick succession come in several takes, so that they do not drone."""
    return 5 if sound in IMPACTS or sound in (Sound.COIN, Sound.RATTLE, Sound.SLAM) else 1


def synthesize(sound: Sound, variation: int = 0) -> NDArray[np.int16]:
    """Mono samples at `synth.RATE`; the same every time."""
    recipe, peak = _RECIPES[sound]
    wave = recipe(np.random.default_rng([variation, *sound.encode()]))
    tail = min(len(wave) // 4, synth.RATE // 20)
    wave[-tail:] *= np.linspace(1, 0, tail)
    return np.asarray(wave / np.abs(wave).max() * peak * 32767, dtype=np.int16)


def _felt(rng: Rng) -> Wave:
    return strike(0.09, rng.uniform(170, 240), 60, (1, 1.7, 2.9)) + 1.2 * burst(rng, 0.09, 750, 110)


def _rail(rng: Rng) -> Wave:
    return strike(0.12, rng.uniform(380, 500), 55, (1, 1.58, 2.45, 3.9)) + 1.4 * burst(rng, 0.12, 2200, 230)


def _clack(rng: Rng) -> Wave:
    return strike(0.05, rng.uniform(1900, 2900), 170, (1, 1.41, 2.13, 2.8)) + 2 * burst(rng, 0.05, 4200, 420)


def _shake(rng: Rng) -> Wave:
    rattles = [
        (stroke * 0.13 + rng.uniform(0, 0.06), rattle(rng) * rng.uniform(0.3, 1))
        for stroke in range(6)
        for rattle in (_clack, _clack, _clack, _felt)
    ]
    muffled = synth.resonate(mix(rattles), (500, 1700), 1.0)
    return mix([(0, muffled), (SHAKE_SECONDS, 0.5 * _thud(rng))])


def _rattle(rng: Rng) -> Wave:
    """One stroke of a leather cup."""
    knocks = [(rng.uniform(0, 0.07), knock(rng) * rng.uniform(0.3, 1)) for knock in (*[_clack] * 5, _felt)]
    return synth.resonate(mix(knocks), (500, 1700), 1.0)


def _slam(rng: Rng) -> Wave:
    """The table booms, the leather slaps, and the dice chatter to a stop inside."""
    boards = strike(0.3, rng.uniform(95, 125), 20, (1, 1.6, 2.7, 4.2)) + 1.8 * burst(rng, 0.3, 900, 75)
    return room(mix([(0, _thud(rng) + boards), (0.04, 0.12 * _rattle(rng)), (0.13, 0.05 * _rattle(rng))]))


def _coin(rng: Rng) -> Wave:
    ring = strike(0.35, rng.uniform(2900, 3900), 15, (1, 1.73, 2.33, 3.9)) + burst(rng, 0.35, 7000, 300)
    return mix([(0, ring), (rng.uniform(0.05, 0.08), 0.45 * ring)])


def _coins(rng: Rng) -> Wave:
    return mix((0.045 * n + rng.uniform(0, 0.03), _coin(rng) * rng.uniform(0.4, 1)) for n in range(8))


def _dart(rng: Rng) -> Wave:
    quiver: Wave = strike(0.3, 210, 14, (1, 2.7)) * np.sin(synth.glide(0.3, (34, 26))) ** 2
    return strike(0.3, 150, 45, (1, 2.2)) + 1.6 * burst(rng, 0.3, 1400, 130) + 0.35 * quiver


def _whoosh(rng: Rng) -> Wave:
    return hiss(rng, 0.32, 1900) * swell(0.32, 0.35) + hiss(rng, 0.32, 650) * swell(0.32, 0.65)


def _thud(rng: Rng) -> Wave:
    return np.sin(synth.glide(0.3, (150, 70, 55, 50))) * decay(0.3, 17) + burst(rng, 0.3, 380, 40)


def _clang(rng: Rng) -> Wave:
    return room(strike(0.8, 720, 5.5, (1, 1.51, 2.76, 2.79, 4.07, 5.4, 8.9)) + 2 * burst(rng, 0.8, 4500, 70))


def _crack(rng: Rng) -> Wave:
    splinters = [
        (rng.uniform(0.01, 0.16), burst(rng, 0.05, rng.uniform(900, 3500), 150) / 2) for _ in range(9)
    ]
    return room(mix([(0, 1.6 * burst(rng, 0.2, 1700, 50)), (0, strike(0.2, 190, 35) / 2), *splinters]))


def _card(rng: Rng) -> Wave:
    return mix([(0, 0.4 * hiss(rng, 0.1, 4800) * swell(0.1, 0.7)), (0.085, burst(rng, 0.05, 2100, 140))])


def _gulp(rng: Rng) -> Wave:
    swallow = (
        np.sin(synth.glide(0.16, (260, 130, 170, 420))) * swell(0.16, 0.3) + burst(rng, 0.16, 600, 60) / 3
    )
    return mix([(0, swallow), (0.27, 0.8 * swallow)])


def _hooves(rng: Rng) -> Wave:
    beats = [stride * 0.36 + hoof for stride in range(3) for hoof in (0, 0.085, 0.17)]
    return mix((beat, _felt(rng) + 0.6 * strike(0.09, rng.uniform(520, 760), 75, (1, 1.6))) for beat in beats)


def _magic(rng: Rng) -> Wave:
    steps = enumerate((0, 4, 7, 11, 14, 19, 24))
    chimes = [(0.05 * n, strike(0.6, 784 * 2 ** (step / 12), 7, (1, 1.006, 2))) for n, step in steps]
    return room(mix([*chimes, (0, 0.5 * hiss(rng, 0.7, 8000, 0.5) * swell(0.7, 0.4))]))


def _shatter(rng: Rng) -> Wave:
    times = rng.exponential(0.11, 22)
    shards = [
        (time, strike(0.15, rng.uniform(2500, 7000), 35, (1, 1.47)) * np.exp(-4 * time)) for time in times
    ]
    return room(mix([(0, 4 * burst(rng, 0.3, 4500, 22)), *shards]))


def _knell(rng: Rng) -> Wave:
    bell = strike(2.8, 98, 0.9, (2, 1, 2.38, 2.01, 3, 4, 5.33, 6.1))
    return room(mix([(0, bell), (0, burst(rng, 0.1, 900, 60))]))


def _lute(rng: Rng) -> Wave:
    chord = enumerate((146.8, 220.0, 293.7, 370.0, 440.0, 587.3))
    return room(mix((0.07 * n, synth.pluck(pitch, 1.0) * rng.uniform(0.7, 1)) for n, pitch in chord))


def _cheer(rng: Rng) -> Wave:
    claps = [(rng.uniform(0.2, 1.5), burst(rng, 0.04, rng.uniform(1100, 2300), 130) / 4) for _ in range(40)]
    return room(mix([(0, synth.crowd(rng, 1.7, (1, 1.5, 1.55, 1.45, 1.2), (720, 1350, 2600))), *claps]))


def _groan(rng: Rng) -> Wave:
    return room(synth.crowd(rng, 1.3, (1.05, 1, 0.8, 0.62), (420, 780)))


def _fanfare(_: Rng) -> Wave:
    call = (
        (0, 392.0, 0.13),
        (0.14, 523.3, 0.13),
        (0.28, 659.3, 0.13),
        (0.42, 784.0, 0.26),
        (0.7, 659.3, 0.13),
    )
    chord = tuple((0.84, pitch, 0.8) for pitch in (261.6, 523.3, 659.3, 784.0))
    return room(mix((start, synth.horn(pitch, length)) for start, pitch, length in call + chord))


def _tick(rng: Rng) -> Wave:
    return strike(0.04, 1250, 150, (1, 2.3)) + burst(rng, 0.04, 3000, 400) / 2


_RECIPES: dict[Sound, tuple[Callable[[Rng], Wave], float]] = {
    Sound.FELT: (_felt, 0.45),
    Sound.RAIL: (_rail, 0.55),
    Sound.CLACK: (_clack, 0.5),
    Sound.SHAKE: (_shake, 0.6),
    Sound.COIN: (_coin, 0.35),
    Sound.COINS: (_coins, 0.45),
    Sound.DART: (_dart, 0.7),
    Sound.WHOOSH: (_whoosh, 0.4),
    Sound.THUD: (_thud, 0.8),
    Sound.CLANG: (_clang, 0.55),
    Sound.CRACK: (_crack, 0.7),
    Sound.CARD: (_card, 0.4),
    Sound.GULP: (_gulp, 0.5),
    Sound.HOOVES: (_hooves, 0.5),
    Sound.MAGIC: (_magic, 0.4),
    Sound.SHATTER: (_shatter, 0.55),
    Sound.KNELL: (_knell, 0.6),
    Sound.LUTE: (_lute, 0.5),
    Sound.CHEER: (_cheer, 0.55),
    Sound.GROAN: (_groan, 0.45),
    Sound.FANFARE: (_fanfare, 0.55),
    Sound.TICK: (_tick, 0.25),
    Sound.RATTLE: (_rattle, 0.55),
    Sound.SLAM: (_slam, 0.85),
}
