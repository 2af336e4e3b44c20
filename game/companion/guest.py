"""Whoever holds a device, as one table knows them."""

from typing import NamedTuple, Self

from game.campaign.roster import Roster
from game.control.controller import Controller
from rules.character import Character
from rules.engine import Seat
from rules.engine.journal import Watcher
from rules.engine.pieces import DM, Viewer


class Guest(NamedTuple):
    """The viewer is never the room's, which acts for everyone."""

    viewer: Viewer
    character: int | None = None  # None is the DM
    seat: Seat | None = None
    sheet: Character | None = None  # an onlooker's, since the table has no copy

    @classmethod
    def at(cls, table: Controller, roster: Roster, character: int | None) -> Self:
        if character is None:
            return cls(DM)
        viewer = table.viewer_of(character)
        if character in table.character_ids:
            return cls(viewer, character, seat=viewer)
        return cls(viewer, character, sheet=roster[character])

    @property
    def is_dm(self) -> bool:
        return self.viewer == DM

    def doer(self) -> Seat | Watcher:
        if self.seat is not None:
            return self.seat
        assert self.sheet and self.character is not None
        return Watcher(self.character, self.sheet.changed(portrait=""))
