"""Whose eyes are on the one screen that the whole table shares."""

from typing import NamedTuple

from game.control.controller import Controller
from game.control.viewpoint import Viewpoint
from game.settings import Settings
from rules.engine import Decision, Pick, Seat
from rules.engine.pieces import ALL_SEEING, PUBLIC, Viewer


class Elsewhere(NamedTuple):
    """The seats and onlookers that have a screen of their own. An NPC's is the DM's."""

    viewers: frozenset[Viewer] = frozenset()
    asleep: frozenset[Viewer] = frozenset()
    together: tuple[Seat, ...] = ()  # the players among them who are picking or wagering at once
    undecided: tuple[Seat, ...] = ()


class SharedScreen:
    def __init__(self, controller: Controller, settings: Settings) -> None:
        self._controller = controller
        self._settings = settings
        self.peeker: Seat | None = None
        self.on_paper = False  # secret picks are entered openly, until the last of them is in
        self._looked = ""  # the id of a request whose look has been had, or waived
        self.elsewhere = Elsewhere()
        self._taken_over = ""  # the id of a request that is answered here, though its seat is elsewhere
        self.catch_up()

    @property
    def room(self) -> Viewer:
        """What may be shown when everyone is looking."""
        return ALL_SEEING if self._settings.open_hands else PUBLIC

    @property
    def viewer(self) -> Viewer:
        return self.room if self.peeker is None or self._settings.open_hands else self.peeker

    @property
    def seen(self) -> Viewpoint:
        return self._controller.seen_by(self.viewer)

    def called(self) -> Decision | None:
        """The question of a seat that should come and look first."""
        return None if self.left_to_a_device() else self._private_question()

    def left_to_a_device(self) -> Decision | None:
        """The question of a seat that answers on its own screen. An NPC's open ones are asked here too."""
        if not self.elsewhere.viewers or self.answering_here or self.peeker is not None:
            return None
        asked = self.seen.request()
        if not isinstance(asked, Decision) or asked.eyes not in self.elsewhere.viewers:
            return None
        if self._controller.is_npc(asked.seat):
            return asked if asked.secret and self._controller.dm_plays_secrets else None
        return asked

    @property
    def answering_here(self) -> bool:
        return self._taken_over == self._controller.request_id

    def answer_here(self) -> None:
        self._taken_over = self._controller.request_id

    def _private_question(self) -> Decision | None:
        asked, table = self.seen.request(), self._controller
        if not isinstance(asked, Decision) or asked.seat is None or self.viewer != PUBLIC:
            return None
        if table.goes_by_itself() or (table.is_npc(asked.seat) and not table.dm_plays_secrets):
            return None
        if asked.secret:
            return asked if asked.look or isinstance(asked, Pick) else None
        if table.is_npc(asked.seat) and asked.seat in self.elsewhere.viewers and not self.answering_here:
            return None
        return asked if asked.look and self._looked != table.request_id else None

    def peek(self, seat: Seat | None) -> None:
        if self.peeker is not None and self._controller.awaited() == {self.peeker}:
            self.waive_the_look()
        if seat is not None:
            self._controller.begin_a_look(seat)
        self.peeker = seat

    def waive_the_look(self) -> None:
        self._looked = self._controller.request_id

    def still_looking(self, seat: Seat | None) -> bool:
        """Whether the next question belongs to the same private moment."""
        asked = self.seen.request()
        return isinstance(asked, Decision) and asked.seat == seat and (asked.look or asked.secret)

    def goes_by_itself(self) -> bool:
        """Nothing moves while somebody is looking at a hand."""
        return self.peeker is None and self._controller.goes_by_itself()

    def catch_up(self) -> None:
        self._controller.dm_plays_secrets = self._settings.npc_secrets
        self._controller.hands_are_open = self._settings.open_hands
        request = self.seen.request()
        self.on_paper &= isinstance(request, Decision) and request.secret
