"""The scene manager: a stack of scenes, and what they all share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random, SystemRandom

import pygame

from game.campaign.campaign import Campaign
from game.settings import Settings
from game.window.audio import Audio
from game.worker import Worker


class Scene(ABC):
    """Only the top scene hears events, moves and draws."""

    @abstractmethod
    def handle(self, event: pygame.event.Event) -> None: ...

    @abstractmethod
    def advance(self, seconds: float) -> None: ...

    @abstractmethod
    def render(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Draws what has changed, and says where."""

    @property
    @abstractmethod
    def restless(self) -> bool:
        """Whether it needs another frame even if nothing happens."""

    @property
    def typing_area(self) -> pygame.Rect | None:
        """Where typed text would go, or None while keys are only keys."""
        return pygame.Rect(0, 0, 0, 0)

    @abstractmethod
    def uncovered(self) -> None:
        """It has come to the top, for the first time or again."""

    def covered(self) -> None:  # noqa: B027
        """Another scene is about to open over it, and take its events."""

    @abstractmethod
    def closed(self) -> None:
        """It has left the stack."""


class Service(ABC):
    """Something that goes on behind every scene."""

    @abstractmethod
    def attend(self) -> None:
        """Once a frame, after its events and before it is drawn."""

    @property
    @abstractmethod
    def restless(self) -> bool: ...

    @abstractmethod
    def close(self) -> None: ...


class App:
    campaign: Campaign

    def __init__(self, surface: pygame.Surface, settings: Settings, rng: Random | None = None) -> None:
        self.surface = surface
        self.settings = settings
        self.rng = rng or SystemRandom()  # seeds throws; what they show is up to the felt
        self.audio = Audio()
        self.worker = Worker()
        self.scenes: list[Scene] = []
        self.phones: Service | None = None
        self.reaches_out = False  # to the network and the browser, which no rehearsal may
        self.clock = 0.0
        self.last_click = (-1.0, (0, 0))
        self.hotkey_down = False  # so that its letter never lands in a field, even one that it opened
        self._tune_audio()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def restless(self) -> bool:
        return self.top.restless or (self.phones is not None and self.phones.restless)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.covered()
        self.scenes.append(scene)
        scene.uncovered()

    def pop(self) -> None:
        self.dismiss(self.top)

    def dismiss(self, scene: Scene) -> None:
        """Closes a scene, even if it has just opened another over itself."""
        if scene in self.scenes:
            self.scenes.remove(scene)
            scene.closed()
            if self.scenes:
                self.top.uncovered()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().closed()
        self.push(scene)

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().closed()
        if self.phones:
            self.phones.close()

    def prefer(self, **settings: object) -> None:
        for name, value in settings.items():
            setattr(self.settings, name, value)
        self._tune_audio()
        self.settings.save()

    def frame(self, events: Iterable[pygame.event.Event], seconds: float) -> list[pygame.Rect]:
        """One turn of the loop. Returns the parts of the surface that changed."""
        self.clock += seconds
        dirty = []
        if self.scenes:
            (advanced := self.top).advance(seconds)
            if self.scenes and self.top is not advanced:
                dirty += self.top.render(self.surface)  # it has no controls until it is drawn
        for event in events:
            if event.type == pygame.QUIT:
                self.quit()
            if self.scenes:
                self.top.handle(event)
            if self.scenes and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP):
                dirty += self.top.render(self.surface)  # so the next event meets the controls now on show
        if self.scenes and self.phones:
            self.phones.attend()
        return dirty + self.top.render(self.surface) if self.scenes else []

    def _tune_audio(self) -> None:
        self.audio.volume = self.settings.volume / 10
        self.audio.muted = self.settings.muted
