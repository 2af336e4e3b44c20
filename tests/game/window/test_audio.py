import numpy as np
import pygame
import pytest

from game.window.audio import CHANNELS, IMPACT_CHANNELS, Audio
from game.window.sounds import Sound, synthesize, variations
from game.window.synth import RATE


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield Audio()
    pygame.mixer.quit()


def busy_channels():
    return [channel for channel in map(pygame.mixer.Channel, range(CHANNELS)) if channel.get_busy()]


@pytest.mark.parametrize("sound", Sound)
def test_every_sound_is_audible_short_and_ends_without_a_click(sound):
    samples = synthesize(sound)
    assert 5000 < np.abs(samples).max() < 30000
    assert len(samples) < 3.5 * RATE
    assert abs(samples[0]) < 300
    assert samples[-1] == 0


def test_clacks_differ_from_take_to_take():
    assert len({synthesize(Sound.CLACK, take).tobytes() for take in range(variations(Sound.CLACK))}) == 5


def test_loudness_and_volume_multiply(audio):
    audio.volume = 0.5
    audio.play(Sound.KNELL, 0.5)
    assert [channel.get_volume() for channel in busy_channels()] == [0.25]


def test_a_storm_of_clacks_leaves_room_for_other_sounds(audio):
    audio.play(Sound.KNELL)
    for _ in range(50):
        audio.play(Sound.RAIL)
    assert 1 < len(busy_channels()) <= IMPACT_CHANNELS + 1
    assert pygame.mixer.Channel(IMPACT_CHANNELS).get_sound().get_length() > 2


def test_muted_audio_never_opens_the_device(audio):
    audio.muted = True
    audio.play(Sound.CHEER)
    assert pygame.mixer.get_init() is None


def test_no_device_means_silence(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio.play(Sound.CHEER)
    assert pygame.mixer.get_init() is None
