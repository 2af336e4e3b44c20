"""Whoever holds a device, as one table knows them."""

from typing import NamedTuple, Self

from game.control.controller import Controller
from rules.engine import Seat
from rules.engine.pieces import ALL_SEEING, PUBLIC, Viewer


class Guest(NamedTuple):
    character: int | None  # None is the DM
    seat: Seat | None
    viewer: Viewer

    @classmethod
    def at(cls, table: Controller, character: int | None) -> Self:
        if character is None:
            return cls(None, None, ALL_SEEING)
        seat = table.character_ids.index(character) if character in table.character_ids else None
        return cls(character, seat, PUBLIC if seat is None else seat)

    @property
    def is_dm(self) -> bool:
        return self.character is None
