"""The names that `Host` was released with, which now belong to the controller and the shared screen."""

from typing import Any

from game.control.controller import Controller
from game.control.shared_screen import SharedScreen


class _Moved:
    def __init__(self, to: str) -> None:
        self._to = to

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, host: object, owner: type) -> Any:
        return self if host is None else getattr(getattr(host, self._to), self._name)

    def __set__(self, host: object, value: object) -> None:
        setattr(getattr(host, self._to), self._name, value)


class ReleasedNames:
    table: Controller
    screen: SharedScreen

    hurrying = _Moved("table")
    paused = _Moved("table")
    peeker = _Moved("screen")
    on_paper = _Moved("screen")
    viewer = _Moved("screen")

    def automate(self, seats: set[int], on: bool) -> None:
        self.table.automate(seats, on)

    def toggle_hurry(self) -> None:
        self.table.toggle_hurry()

    def forswear_cheating(self) -> None:
        self.table.forswear_cheating()

    def is_npc(self, seat: int | None) -> bool:
        return self.table.is_npc(seat)

    def goes_by_itself(self) -> bool:
        return self.screen.goes_by_itself()
