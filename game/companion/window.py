"""What the companion needs of the window: a table that keeps time, and the game's own looks."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from game.companion.pages import Choice, DieCard, Person, Row
from game.control.controller import Beats, Controller
from game.control.shared_screen import SharedScreen
from game.dice import Gesture
from rules.engine import Decision, Die, Option, Seat, View
from rules.engine.pieces import Viewer


class BigScreen(Protocol):
    table: Controller
    screen: SharedScreen

    @property
    def busy(self) -> bool:
        """Dice or events are playing, so the rules are ahead of what the room has seen."""

    def step(self, take: Callable[[Viewer], Beats]) -> None:
        """`take` is given the room's viewer, so that what follows is played as the room may see it."""

    def throw(self, gesture: Gesture | None = None) -> None: ...

    def undo(self) -> None: ...

    def play_npc_secrets(self, by_hand: bool) -> None: ...

    def rest(self) -> None: ...


class Setting(NamedTuple):
    title: str
    headline: str
    poster: str
    felt: str
    rules: list[str]


class Dressing(Protocol):
    """All that depends on the contest or on art. It is given only a viewer's own view."""

    def setting(self, view: View[Any]) -> Setting: ...

    def person(self, view: View[Any], seat: Seat) -> Person:
        """With their status in this contest."""

    def die(self, die: Die) -> DieCard: ...

    def rows(self, view: View[Any], seat: Seat) -> list[Row]:
        """The seat's hand, or else its latest roll."""

    def shared_rows(self, view: View[Any]) -> list[Row]: ...

    def is_out(self, view: View[Any], seat: Seat) -> bool: ...

    def choices(self, view: View[Any], asked: Decision, options: Sequence[Option]) -> list[Choice]: ...

    def groups(self, asked: Decision) -> dict[str, str]: ...
