"""A stage draws one contest's state and animates its events. It decides nothing, and remembers nothing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.theme import BAIZE, Colour
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Livery, Moment

S = TypeVar("S")
POSTER = Box(0, 0, 600, 250)


class Cue(NamedTuple):
    """How long an event takes, and its sound, heard at this share of the way through."""

    seconds: float
    sound: Sound | None = None
    at: float = 0
    lead: float = 0  # seconds for which the felt shows it before the stage and the words do


class Reference(NamedTuple):
    """A chart that players may want to hand. The table offers it under this label, and opens it as a card."""

    label: str
    title: str
    size: tuple[float, float]
    draw: Callable[[Canvas, Box], None]


class Stage(ABC, Generic[S]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {}
    scenery: ClassVar[Scenery] = Scenery.TAVERN
    cloth: ClassVar[Colour] = BAIZE
    dice_style: ClassVar[str] = ""  # overrides the characters' own
    liveries: ClassVar[Mapping[str, Livery]] = {}  # for the House's rolls that have names, by purpose
    pot: ClassVar[Point | None] = None  # where coins slide to, if the stage draws the pot itself
    adds_up: ClassVar[bool] = True  # the sums of its throws mean something, and are shown
    tempo: ClassVar[float] = 1  # below 1, dice and events play back slower
    ambient: ClassVar[bool] = False  # it uses `Moment.sway`, so it is redrawn for a while after each event
    has_a_rail: ClassVar[bool] = (
        True  # by the plates, for the rest of the party; a crowd can take them instead
    )
    solemn: ClassVar[bool] = False  # a win gets no confetti

    def layout(self, view: View[S]) -> Layout:
        """Asked once. It must not depend on how the contest is going."""
        return beside()

    @abstractmethod
    def draw(self, c: Canvas, now: Moment[S]) -> None:
        """Draws in `c.box`."""

    @abstractmethod
    def poster(self, c: Canvas) -> None:
        """The hall's picture: no words, in `POSTER`, over the scenery. The name covers its lowest quarter."""

    def spotlight(self, view: View[S], stage: Box) -> Box:
        """Where a winner is hailed, which must leave the last throw in sight."""
        return stage

    def reference(self, view: View[S]) -> Reference | None:
        return None

    def headline(self, view: View[S]) -> str:
        """For the title bar, such as `Round 4 · AC 10`."""
        return ""

    def status(self, view: View[S], seat: Seat) -> str:
        """For the seat's plate: about 15 letters with more than four seats, and 24 with fewer."""
        return ""

    def title(self, view: View[S]) -> str:
        """Replaces the contest's name."""
        return ""
