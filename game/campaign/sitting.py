"""A match tied to its campaign: every step is saved before anyone sees it."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import compress, takewhile
from operator import is_
from typing import Any, Self

from game.campaign import cheats, intrigues
from game.campaign.belongings import require_theirs_to_stake
from game.campaign.campaign import Campaign, Header, HouseRules
from game.campaign.ledger import Cause, Posting
from game.campaign.records import Facts, Flight, Record, contest_name
from game.campaign.refunds import RefundedError as RefundedError
from game.campaign.refunds import UnplayableError, refund
from game.campaign.savefile import SaveError
from game.campaign.tournament import require_result_may_change
from game.dice.cup import Shake
from game.setups import make_setup, with_missing_tables
from rules.between import INTERLUDE
from rules.engine import AnyContest, Die, Roll, Seat, Wager
from rules.engine.amendments import carried_by
from rules.engine.editions import NewerEditionError
from rules.engine.journal import (
    Accuse,
    Act,
    Decided,
    Entry,
    Onlooker,
    Overrule,
    Pledge,
    Probe,
    Refresh,
    Reopen,
    Repay,
    Rigging,
    Setup,
    SideBet,
    Stop,
    Thrown,
    before_last_step,
    last_step,
    steps_in,
)
from rules.engine.match import Match
from rules.engine.pieces import PUBLIC, Viewer
from rules.engine.view import Beat
from rules.errors import IllegalError
from rules.registry import brewed, rules_of

MOST_IN_ONE_THROW = 40
_CHOICES = (Decided, SideBet)


class Sitting:
    def __init__(self, campaign: Campaign, record: Record) -> None:
        self.campaign = campaign
        self.id = record.id
        self.seats = record.seats
        self.notes = record.notes
        setup = campaign.records.setup(self.id)
        self.match = Match(_rules_at(record, setup), setup, campaign.records.journal(self.id))
        self.contest = self.match.contest
        self._shake = Shake(())

    @classmethod
    def begin(
        cls,
        campaign: Campaign,
        contest: AnyContest,
        seats: Sequence[int],
        settings: Mapping[str, Any] | None = None,
        seed: int | None = None,
    ) -> Self:
        if len(set(seats)) < len(seats):
            raise IllegalError("Nobody can take two seats.")
        characters = campaign.records.still_affected(seats, [campaign.roster[key] for key in seats])
        seed = secrets.randbits(48) if seed is None else seed
        setup = make_setup(contest, characters, settings, seed, campaign.read(HouseRules).tables)
        usual, records = campaign.read(Header), campaign.records
        rigs = intrigues.rigs_at(campaign, contest.id, seats) if usual.screened else ()
        screened, rigs = usual.screened or setup.screened, tuple(dict.fromkeys((*setup.rigs, *rigs)))
        tonight = {"habits": records.habits(usual.evening, seats), "screened": screened, "rigs": rigs}
        setup = setup.model_copy(update=tonight)
        with campaign.file.transaction():
            if screened != usual.screened:
                campaign.amend(Header, screened=True)
            sitting = cls(campaign, campaign.records[campaign.records.create(setup, campaign.evening, seats)])
            cheats.forgive(campaign, () if contest is INTERLUDE else seats)
            npcs = {seat: key for seat, key in enumerate(seats) if characters[seat].npc}
            sitting.notes.automatic = {
                s for s, key in npcs.items() if usual.automatic.get(key, usual.npcs_automatic)
            }
            sitting._save([])
        return sitting

    @classmethod
    def reopen(cls, campaign: Campaign, table_id: int) -> Self:
        """Changes nothing, and raises `UnplayableError`, if an open table does not replay for any reason."""
        record = campaign.records[table_id]
        try:
            with campaign.file.transaction():
                _complete_the_setup(campaign, record)
                sitting = cls(campaign, record)
                sitting._require_as_recorded(record)
                if not record.facts:
                    with sitting._step():
                        sitting._refresh()
        except (SaveError, NewerEditionError):
            raise
        except Exception as error:
            if record.facts:
                raise IllegalError("That contest was played under older rules. Its result stands.") from error
            raise UnplayableError(table_id, contest_name(record), error) from error
        return sitting

    @classmethod
    def resume(cls, campaign: Campaign, table_id: int) -> Self:
        """The same, where there is no DM to ask: a table that does not replay is refunded at once."""
        try:
            return cls.reopen(campaign, table_id)
        except UnplayableError as trouble:
            raise refund(campaign, trouble) from None

    def add(self, entry: Entry, viewer: Viewer = PUBLIC) -> list[Beat[Any]]:
        self._require_landed()
        if isinstance(entry, SideBet) and not self.takes_side_bets:
            raise IllegalError("Side bets close once the dice have been thrown.")
        if isinstance(entry, Act | Probe | Accuse) and self.notes.typed:
            raise IllegalError("Some of this throw has been typed in. Finish it, or undo that, first.")
        if isinstance(entry, Pledge) and entry.seat in self.match.table.seats:
            require_theirs_to_stake(self.campaign, self.seats[entry.seat], entry.thing)
        if entry == Reopen(side_bets=True) and not self.may_reopen_side_bets:
            raise IllegalError("Side bets can be reopened only once every throw has been undone.")
        with self._step():
            if entry == Reopen(side_bets=True):
                self.notes.faces_bets_allow = len(self.notes.seen)
            if not self.match.request:
                self._refresh()  # looking back at a finished table did not
            request = self.match.request
            beats = self.match.add(entry, viewer)
            if isinstance(entry, Decided) and isinstance(entry.answer, dict) and isinstance(request, Wager):
                self.notes.wagers[self.seats[request.seat or 0]] = entry.answer
            for culprit in list(self.match.table.intrigue.must_repay):
                beats += self.match.add(self._repayment(culprit), viewer)
            if isinstance(entry, Overrule):
                self._refresh()
                beats = self._answer_roll(viewer, carried=True)
        return beats

    def abandon(self, viewer: Viewer = PUBLIC) -> list[Beat[Any]]:
        """Dice in the air land first. If the rules cannot stop it, the ledger does: a `RefundedError`."""
        try:
            if self.notes.flight:
                self.in_the_air().finish()
                self.land(self.in_the_air().faces)
            return [] if self.match.outcome else self.add(Stop(), viewer)
        except SaveError:
            raise
        except Exception as error:
            raise refund(self.campaign, UnplayableError(self.id, self.contest.name, error)) from error

    def undo(self) -> None:
        self._require_landed()
        if not self.can_undo:
            raise IllegalError("There is nothing to undo.")
        with self._step():
            if self.notes.typed:
                self.notes.typed, self.notes.choices_before_dice = {}, self._choices
                return
            hindsight, undone = self.undo_gives_hindsight, last_step(self.match.journal)
            self.match = Match(self.contest, self.match.setup, before_last_step(self.match.journal))
            if hindsight:
                self.match.add(Reopen())
                self.notes.looked_after = None
            if hindsight or isinstance(undone, Thrown):
                self.notes.choices_before_dice = self._choices
            self._refresh()

    @property
    def can_undo(self) -> bool:
        return bool(self.notes.typed or last_step(self.match.journal))

    @property
    def undo_gives_hindsight(self) -> bool:
        """Whether an undo would take back a choice that was made before dice that have been seen."""
        if self.notes.typed:
            return False
        if self.notes.looked_after == steps_in(self.match.journal):
            return True
        if not isinstance(last_step(self.match.journal), _CHOICES):
            return False
        return bool(self.lying()) or self._choices <= self.notes.choices_before_dice

    @property
    def takes_side_bets(self) -> bool:
        """Once the felt has given a face, not even after an undo, unless the DM reopens them."""
        return self._before_any_throw and len(self.notes.seen) == self.notes.faces_bets_allow

    @property
    def may_reopen_side_bets(self) -> bool:
        return self._before_any_throw and not self.takes_side_bets

    @property
    def _before_any_throw(self) -> bool:
        begun = self.match.outcome or self.match.throws or self.notes.flight or self.notes.typed
        return not begun and self.contest is not INTERLUDE

    def note_a_look(self) -> None:
        """Undoing past it would take back any cheating, so that is hindsight whether or not there was any."""
        with self._step():
            self.notes.looked_after = steps_in(self.match.journal)

    def set_automatic(self, seats: set[Seat], on: bool) -> None:
        with self._step():
            self.notes.automatic = self.notes.automatic | seats if on else self.notes.automatic - seats
            if seats == {seat for seat in self.match.table.seats if self.match.table[seat].npc}:
                self.campaign.amend(Header, npcs_automatic=on, automatic={})
            else:
                changed = {self.seats[seat]: on for seat in seats}
                self.campaign.amend(Header, automatic=self.campaign.read(Header).automatic | changed)

    def last_wager(self, seat: Seat | None) -> dict[str, int]:
        """What this seat's character bet in the table before, if that was the same contest."""
        before = self.campaign.records.where("id = ? AND contest = ?", self.id - 1, self.contest.id)
        return before[0].notes.wagers.get(self.seats[seat], {}) if before and seat is not None else {}

    def lying(self) -> dict[str, int]:
        """The pending dice that have a face already: thrown before an undo or a ruling, or set by the DM."""
        known = self.notes.seen | self.by_hand()
        return {die.id: known[die.id] for die in self._pending() if die.id in known}

    def to_throw(self) -> list[Die]:
        lying = self.lying()
        return [die for die in self._pending() if die.id not in lying]

    def next_throw(self) -> list[Die]:
        """A roll of more dice than the felt holds comfortably takes several throws."""
        return self.to_throw()[:MOST_IN_ONE_THROW]

    def release(self, flight: Flight) -> None:
        """Commits a throw before it is seen, so that a restart runs the same one."""
        with self._step():
            self.notes.flight = flight

    def in_the_air(self) -> Shake:
        """The physics of the flight. It is shared, so that what has been played is not worked out again."""
        assert self.notes.flight
        releases = self.notes.flight.release, *self.notes.flight.others
        if self._shake.releases != releases:
            self._shake = Shake(releases)
        return self._shake

    def land(self, faces: Sequence[int], viewer: Viewer = PUBLIC) -> list[Beat[Any]]:
        """Takes the resting faces of the dice in flight, and answers the roll once it has them all."""
        assert self.notes.flight
        with self._step():
            landed = dict(zip(self.notes.flight.dice, faces, strict=True))
            self.notes.seen |= landed
            self.notes.faces_bets_allow += len(landed) * self.match.in_an_act
            if self.notes.flight.cupped:
                (shake := self.in_the_air()).finish()
                self.notes.poses |= compress(zip(landed, shake.poses, strict=True), shake.cupped)
            self.notes.flight = None
            shown = [die for die in self._pending() if die.id in landed and die.private_to is None]
            self.campaign.count_faces((die.sides, landed[die.id]) for die in shown)
            return self._answer_roll(viewer)

    def type_dice(self, typed: Mapping[str, int], viewer: Viewer = PUBLIC) -> list[Beat[Any]]:
        """Takes faces from players' own dice, and answers the roll once it has them all."""
        self._require_landed()
        unthrown = {die.id: die for die in self.to_throw()}
        for die_id, face in typed.items():
            if die_id not in unthrown:
                raise IllegalError("That die has been thrown already.")
            unthrown[die_id].require_face(face)
        with self._step():
            self.notes.typed |= typed
            return self._answer_roll(viewer)

    def _answer_roll(self, viewer: Viewer, carried: bool = False) -> list[Beat[Any]]:
        if self.to_throw() or not (faces := self.lying()):
            return []
        typed = tuple(filter(self.by_hand().__contains__, faces))
        self.notes.typed = {}
        return self.match.add(Thrown(faces, typed, carried), viewer)

    def _repayment(self, culprit: Seat | None) -> Repay:
        def who(key: int) -> Seat | Onlooker:
            return (
                self.seats.index(key) if key in self.seats else Onlooker(key, self.campaign.roster[key].name)
            )

        self._reconcile()
        case = self.campaign, self._id_of(culprit), self.contest.id, self.id
        losses = tuple((who(key), copper) for key, copper in cheats.losses_to(*case).items())
        return Repay(
            culprit, losses, tuple((who(key), thing) for thing, key in cheats.things_lost_to(*case).items())
        )

    def _pending(self) -> Sequence[Die]:
        return self.match.request.dice if isinstance(self.match.request, Roll) else ()

    def by_hand(self) -> dict[str, int]:
        faces = dict(self.notes.typed)
        for entry in self.match.journal:
            if isinstance(entry, Thrown):
                faces |= {die: entry.faces[die] for die in entry.typed}
            elif isinstance(entry, Overrule):
                faces |= entry.faces
        return faces

    def _postings(self) -> list[Posting]:
        return [(self._id_of(who), effect) for who, effect in self.match.table.effects]

    def _unseen(self) -> dict[int, int]:
        slipped = self.match.table.unseen.items()
        return {key: copper for who, copper in slipped if copper and (key := self._id_of(who)) is not None}

    def _id_of(self, who: Seat | Onlooker | None) -> int | None:
        return self.seats[who] if isinstance(who, int) else who.id if who else None

    def _require_landed(self) -> None:
        if self.notes.flight:
            raise IllegalError("Dice have been thrown, and must land first.")

    def _require_as_recorded(self, record: Record) -> None:
        if self._postings() != [line[2:4] for line in self.campaign.ledger.standing("table_id = ?", self.id)]:
            raise IllegalError("its stakes come out differently")
        facts = Facts.of(self.match)
        if (facts and facts.verdict) != (record.facts and record.facts.verdict):
            raise IllegalError("it ends differently")

    @property
    def _choices(self) -> int:
        return sum(isinstance(entry, _CHOICES) for entry in self.match.journal)

    def _refresh(self) -> None:
        """Journals whatever has changed about the characters away from this table."""
        self._reconcile()
        for seat, character_id in enumerate(self.seats):
            if (now := carried_by(self.campaign.roster[character_id])) != carried_by(self.match.table[seat]):
                self.match.add(Refresh(seat, now))

    @contextmanager
    def _step(self) -> Iterator[None]:
        """Saves what happens inside, or puts everything back as it was."""
        journal, notes = list(self.match.journal), self.notes.model_copy(deep=True)
        rigs, unseen = list(self.match.table.rigs), self._unseen()
        try:
            with self.campaign.file.transaction():
                yield
                changed = self.match.journal != journal
                rigged = (
                    self.match.journal[:-1] == journal
                    and changed
                    and isinstance(self.match.journal[-1], Rigging)
                )
                self.notes.turn += (changed and not rigged) or self.notes.typed != notes.typed
                if self.match.table.rigs != rigs:
                    intrigues.leave_rigs(self.campaign, self.contest.id, self.seats, self.match.table.rigs)
                if self._unseen() != unseen:
                    intrigues.note_unseen(self.campaign, self.id, self._unseen())
                if changed or self.match.request:
                    self._save(journal)
                else:
                    self.campaign.records.store_notes(self.id, self.notes)
        except BaseException:
            self.match, self.notes = Match(self.contest, self.match.setup, journal), notes
            raise

    def _reconcile(self) -> None:
        cause = Cause(self.campaign.evening, self.contest.name, self.id, len(self.match.journal))
        self.campaign.ledger.reconcile(self._postings(), cause)

    def _save(self, saved: Sequence[Entry]) -> None:
        journal = self.match.journal
        unchanged = sum(1 for _ in takewhile(bool, map(is_, saved, journal)))
        self._reconcile()
        self.campaign.records.write_journal(self.id, journal, unchanged)
        caught = self.match.table.intrigue.caught
        rulings = {self.seats[seat]: ruling for seat, ruling in caught.items() if seat is not None}
        cheats.remember(self.campaign, self.id, rulings)
        before = self.campaign.records[self.id].facts if self.notes.tournament else None
        self.campaign.records.update(self.id, self.campaign.evening, self.notes, Facts.of(self.match))
        if self.notes.tournament and before:
            require_result_may_change(self.campaign, self.notes.tournament, self.id, before)


def _rules_at(record: Record, setup: Setup) -> AnyContest:
    return rules_of(record.contest) if setup.homebrew is None else brewed(setup.homebrew)


def _complete_the_setup(campaign: Campaign, record: Record) -> None:
    saved = campaign.records.setup(record.id)
    if (setup := with_missing_tables(_rules_at(record, saved), saved)) is not saved:
        campaign.records.store_setup(record.id, setup)
