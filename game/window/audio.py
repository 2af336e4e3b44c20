"""Plays the game's sounds, or stays quietly silent where there is nothing to play them on."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import pygame

from game.window.sounds import IMPACTS, Sound, synthesize, variations
from game.window.synth import RATE

CHANNELS = 20
IMPACT_CHANNELS = 6


class Audio:
    """The device is opened, and each sound made, the first time it is needed."""

    def __init__(self) -> None:
        self.volume = 0.8
        self.muted = False
        self._takes: dict[tuple[Sound, int], pygame.mixer.Sound] = {}
        self._played: Counter[Sound] = Counter()

    def play(self, sound: Sound, loudness: float = 1.0) -> None:
        level = min(self.volume, 1.0) * min(loudness, 1.0)
        if self.muted or self.volume <= 0 or level <= 0 or not self._has_device:
            return
        channel = _free_channel(sound)
        if channel is not None:
            channel.play(self._next_take(sound))
            channel.set_volume(level)

    @cached_property
    def _has_device(self) -> bool:
        # `pygame.init` may already have opened the mixer, in a format that is not ours.
        pygame.mixer.quit()
        try:
            with _hushed():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            return False
        pygame.mixer.set_num_channels(CHANNELS)
        return True

    def _next_take(self, sound: Sound) -> pygame.mixer.Sound:
        take = sound, self._played[sound] % variations(sound)
        self._played[sound] += 1
        if take not in self._takes:
            self._takes[take] = pygame.mixer.Sound(buffer=synthesize(*take).tobytes())
        return self._takes[take]


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to standard error."""
    if sys.platform != "linux":
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _free_channel(sound: Sound) -> pygame.mixer.Channel | None:
    """Impacts have a few channels of their own, so that forty dice neither roar nor crowd out a fanfare."""
    numbers = range(IMPACT_CHANNELS) if sound in IMPACTS else range(IMPACT_CHANNELS, CHANNELS)
    return next((channel for channel in map(pygame.mixer.Channel, numbers) if not channel.get_busy()), None)
