"""Who may do what at a table, and what it does by itself."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, TypeAlias

from game.campaign.campaign import Header
from game.campaign.sitting import Sitting
from game.control.viewpoint import Viewpoint
from rules.between import INTERLUDE
from rules.character import Character
from rules.cheating import CHEAT
from rules.engine import Answer, Decision, Outcome, Roll, Seat
from rules.engine.journal import Accepted, Concede, Decided, Entry, Screening
from rules.engine.pieces import ALL_SEEING, DM, PUBLIC, Viewer, eyes_of
from rules.engine.presses import is_a_hidden_throw, is_an_npcs_secret
from rules.engine.simulation import next_entry
from rules.engine.view import Beat
from rules.errors import IllegalError
from rules.hidden.looks import LOOK

Beats: TypeAlias = Sequence[Beat[Any]]
"""What followed from an act, as whoever did it may see."""


class StaleError(IllegalError):
    """An answer to a question that has been answered, undone or changed."""


class Controller:
    """A seat acts for itself. The shared screen (`PUBLIC` or `ALL_SEEING`) and the `DM` act for anyone.

    Whatever is read here, and not through `seen_by`, is known to all.
    """

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.contest = sitting.contest
        self.character_ids = sitting.seats
        self.settings = sitting.match.setup.options
        self.edition = sitting.match.setup.edition
        self.hurrying = False  # "play it out"
        self.paused = False  # after an undo or a failed step, automatic seats wait to be asked
        self.dm_plays_secrets = False  # or else NPCs make their own secret choices
        self.hands_are_open = False  # so that a hidden throw is worth making by hand
        self._all_fair = False  # while it is played out, players are not asked whether they cheat

    def seen_by(self, viewer: Viewer) -> Viewpoint:
        return Viewpoint(self._sitting, viewer)

    def viewer_of(self, character_id: int) -> Viewer:
        seats = self.character_ids
        return seats.index(character_id) if character_id in seats else eyes_of(character_id)

    @property
    def request_id(self) -> str:
        """It lasts through a restart, and is never used again, even for the same question after an undo."""
        return f"{self._sitting.id}.{self._sitting.notes.turn}"

    @property
    def characters(self) -> Sequence[Character]:
        return self._sitting.match.characters(PUBLIC)

    @property
    def playing(self) -> Sequence[Seat]:
        return tuple(self._sitting.match.table.playing)

    @property
    def outcome(self) -> Outcome | None:
        return self._sitting.match.outcome

    @property
    def finished(self) -> bool:
        """Decided, with no prize being drawn."""
        return self._sitting.match.request is None

    @property
    def wants_dice(self) -> bool:
        return isinstance(self._sitting.match.request, Roll)

    @property
    def dice_in_the_air(self) -> bool:
        return self._sitting.notes.flight is not None

    @property
    def in_a_tournament(self) -> bool:
        return self._sitting.notes.tournament is not None

    @property
    def takes_side_bets(self) -> bool:
        return self._sitting.takes_side_bets

    @property
    def takes_acts(self) -> bool:
        return self._sitting.match.takes_acts

    @property
    def takes_suspicions(self) -> bool:
        return self._sitting.match.takes_suspicions

    @property
    def is_an_interlude(self) -> bool:
        return self.contest is INTERLUDE

    @property
    def screened(self) -> bool:
        return self._sitting.match.table.screened

    @property
    def may_reopen_side_bets(self) -> bool:
        return self._sitting.may_reopen_side_bets

    @property
    def automatic(self) -> frozenset[Seat]:
        return frozenset(self._sitting.notes.automatic)

    @property
    def claimants(self) -> list[Seat]:
        """Winners who have yet to take their prize."""
        return [seat for seat in self._sitting.match.table.seats if self._sitting.match.may_claim(seat)]

    @property
    def prize_claimed(self) -> bool:
        return bool(self._sitting.match.claimed)

    @property
    def can_undo(self) -> bool:
        return self._sitting.can_undo

    @property
    def undo_gives_hindsight(self) -> bool:
        return self._sitting.undo_gives_hindsight

    @property
    def undo_passes_a_reveal(self) -> bool:
        return self._sitting.match.just_revealed

    @property
    def own_dice(self) -> set[Seat]:
        """The seats whose players throw real dice."""
        marked = self._sitting.campaign.read(Header).own_dice
        return {seat for seat, key in enumerate(self.character_ids) if key in marked}

    @property
    def dice_to_call_out(self) -> list[str]:
        """The ids of those seats' pending dice, if they are thrown in the open."""
        dice = self._sitting.to_throw() if (seats := self.own_dice) else []
        return [die.id for die in dice if die.seat in seats and die.private_to is None]

    def mark_own_dice(self, seat: Seat, on: bool) -> None:
        campaign, key = self._sitting.campaign, {self.character_ids[seat]}
        marked = campaign.read(Header).own_dice
        campaign.amend(Header, own_dice=marked | key if on else marked - key)

    def is_npc(self, seat: Seat | None) -> bool:
        return seat is not None and self._sitting.match.table[seat].npc

    def last_wager(self, seat: Seat | None) -> dict[str, int]:
        return self._sitting.last_wager(seat)

    def awaited(self) -> set[Seat | None]:
        """Whose turn it is. None is the DM, or the House."""
        request = self._sitting.match.request
        if isinstance(request, Roll):
            return {die.seat for die in self._sitting.to_throw() or request.dice}
        return {request.seat} if request else set()

    def may_answer(self, viewer: Viewer) -> bool:
        asked = self._sitting.match.request
        confided_in = isinstance(asked, Decision) and asked.confidant == viewer
        return not self.finished and (_acts_for_all(viewer) or confided_in or viewer in self.awaited())

    @contextmanager
    def answering(self, viewer: Viewer, request_id: str | None = None) -> Iterator[None]:
        """Refuses an answer that is late or out of turn. Without an id it is for whatever is asked now."""
        if request_id not in (None, self.request_id):
            raise StaleError("The table has moved on since that was asked.")
        if not self.may_answer(viewer):
            raise IllegalError("There is nothing to decide." if self.finished else "It is not your turn.")
        with self._stepping():
            yield

    def decide(self, viewer: Viewer, answer: Answer, request_id: str | None = None) -> Beats:
        with self.answering(viewer, request_id):
            return self._npc_offers(viewer) or self._sitting.add(Decided(answer), viewer)

    def take_the_suggestion(self, viewer: Viewer, request_id: str | None = None) -> Beats:
        """Plays it, whether or not the viewer may know what it is."""
        with self.answering(viewer, request_id):
            if caught := self._npc_offers(viewer):
                return caught
            match = self._sitting.match
            if isinstance(match.request, Decision) and self._forsworn(match.request):
                return self._sitting.add(Decided(match.request.passive()), viewer)
            return self._sitting.add(Decided(match.suggest()), viewer)

    def accept(self, viewer: Viewer, offer: str, request_id: str | None = None) -> Beats:
        """Takes up one of a look's offers. Its question then stands, unless someone notices."""
        with self.answering(viewer, request_id):
            self._sitting.note_a_look()
            return self._sitting.add(Accepted(offer), viewer)

    def begin_a_look(self, seat: Seat) -> None:
        request = self._sitting.match.request
        if isinstance(request, Decision) and request.look and request.seat == seat:
            self._sitting.note_a_look()

    def type_dice(self, viewer: Viewer, faces: Mapping[str, int], request_id: str | None = None) -> Beats:
        others = {die.id for die in self._sitting.to_throw() if die.seat != viewer}
        if not _acts_for_all(viewer) and others & faces.keys():
            raise IllegalError("Those are somebody else’s dice.")
        with self.answering(viewer, request_id):
            return self._sitting.type_dice(faces, viewer)

    def land(self, viewer: Viewer, faces: Sequence[int]) -> Beats:
        with self._ruling(viewer):
            return self._sitting.land(faces, viewer)

    def amend(self, viewer: Viewer, entry: Entry) -> Beats:
        """The DM's acts, side bets and prizes. A seat may only concede."""
        with self._stepping() if entry == Concede(viewer) else self._ruling(viewer):
            return self._sitting.add(entry, viewer)

    def follow_the_switch(self, even_if_over: bool = False) -> bool:
        """Puts an open table's screen up or down as the campaign has it. Says whether that changed it."""
        up = self._sitting.campaign.read(Header).screened
        if (
            differs := up != self.screened
            and not self.dice_in_the_air
            and (even_if_over or not self.finished)
        ):
            self._sitting.add(Screening(up))
        return differs

    def abandon(self, viewer: Viewer) -> Beats:
        with self._ruling(viewer):
            return self._sitting.abandon(viewer)

    def undo(self, viewer: Viewer) -> None:
        with self._ruling(viewer):
            self._sitting.undo()
        self.hurrying, self.paused = False, True

    def simulated_step(self, rng: Random) -> Entry:
        """Faces from a generator, or a policy's answer. It is only for a table that nobody sees."""
        return next_entry(self._sitting.match, rng)

    def automate(self, seats: set[Seat], on: bool) -> None:
        self._sitting.set_automatic(seats, on)
        self.paused = False

    def toggle_hurry(self) -> None:
        self.hurrying, self.paused, self._all_fair = not self.hurrying, False, False

    def forswear_cheating(self) -> None:
        self._all_fair, self.paused = True, False

    def goes_by_itself(self) -> bool:
        request = self._sitting.match.request
        if self.paused or request is None or (isinstance(request, Roll) and request.typed):
            return False
        if self.dice_to_call_out:
            return False
        if self.awaited() <= self.automatic or self._needs_nobody():
            return True
        return self.hurrying and (
            isinstance(request, Roll) or self.is_npc(request.seat) or self._forsworn(request)
        )

    def _forsworn(self, decision: Decision) -> bool:
        return (
            self.hurrying
            and self._all_fair
            and decision.topic in (CHEAT, LOOK)
            and not self.is_npc(decision.seat)
        )

    def _needs_nobody(self) -> bool:
        match = self._sitting.match
        if is_an_npcs_secret(match):
            return not self.dm_plays_secrets
        return is_a_hidden_throw(match) and not self.hands_are_open

    def _npc_offers(self, viewer: Viewer) -> Beats:
        """An NPC does whatever it would do unseen in the same step as its answer. Returns any uproar."""
        sitting, seats = self._sitting, self.awaited()
        by_itself = seats <= self.automatic or not self.dm_plays_secrets
        while by_itself and all(map(self.is_npc, seats)) and (offer := sitting.match.suggest_offer()):
            beats = sitting.add(offer, viewer)
            if self.awaited() != seats:
                return beats
        return ()

    @contextmanager
    def _ruling(self, viewer: Viewer) -> Iterator[None]:
        if not _acts_for_all(viewer):
            raise IllegalError("Only the DM can do that.")
        with self._stepping():
            yield

    @contextmanager
    def _stepping(self) -> Iterator[None]:
        self.paused = True  # until the step is saved, so that a failing disk is not asked again and again
        yield
        self.paused = False
        self.hurrying &= not self.finished


def _acts_for_all(viewer: Viewer) -> bool:
    return viewer in (PUBLIC, ALL_SEEING, DM)
