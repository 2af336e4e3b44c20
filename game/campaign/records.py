"""What is stored about each table, open or finished."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, TypeAdapter

from game.campaign.savefile import SaveFile
from game.dice import Pose, Release
from rules.between import INTERLUDE
from rules.character import Character, Influence
from rules.engine import Effect, Kind, Seat, Summed
from rules.engine.habits import Habit
from rules.engine.journal import Entry, Setup
from rules.engine.match import Match
from rules.homebrew.contest import ID_PREFIX
from rules.registry import CONTESTS

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)
_SEATS = TypeAdapter(tuple[int, ...])
_HABITS = TypeAdapter(dict[Seat, Habit])
_TABLES_REMEMBERED = 30
# Bribes, loans and cuts pass through a table, but are no part of its result.
_NET_OF_GIFTS = """UPDATE results SET net = (
        SELECT sum(amount) FROM ledger
        WHERE table_id = ?1 AND character_id = results.character_id AND asset = 'money'
    ) - ?3
    WHERE table_id = ?1
    AND character_id = (SELECT json_extract(seats, '$[' || ?2 || ']') FROM tables WHERE id = ?1)"""


class Flight(BaseModel):
    """Dice that have left the hand. Running the release again gives the same faces."""

    dice: tuple[str, ...]
    release: Release
    others: tuple[Release, ...] = ()  # where cups keep the dice apart; `dice` runs through them in order

    @property
    def cupped(self) -> bool:
        return any(release.tray.circular for release in (self.release, *self.others))


class Notes(BaseModel):
    """What a table remembers outside its journal, and so through undo."""

    seen: dict[str, int] = {}  # every face that the felt has given, by die id
    poses: dict[str, Pose] = {}  # how each die thrown in a seat's cup lies, by die id
    typed: dict[str, int] = {}  # own dice, waiting for the rest of their throw
    flight: Flight | None = None
    automatic: set[Seat] = set()
    wagers: dict[int, dict[str, int]] = {}  # by character id, for "same bets again"
    tournament: int | None = None  # the number of the one that this is a bout of
    turn: int = 0  # goes up whenever the question may have changed, and never comes back
    choices_before_dice: int = 0  # how many of the journal's choices came before dice that are now undone
    faces_bets_allow: int = (
        0  # how many of those seen were an act's, or came before the DM reopened side bets
    )
    looked_after: int | None = None  # how many steps had been taken when a seat last came to look


class D20Roll(NamedTuple):
    seat: Seat
    purpose: str
    natural: int
    total: int


class Facts(BaseModel):
    """A finished contest as the table saw it, which no later change of rules can rewrite."""

    reason: str
    winners: tuple[Seat, ...] = ()
    ranks: tuple[tuple[Seat, ...], ...] = ()
    drawn: bool = False
    void: bool = False
    log: tuple[str, ...] = ()
    d20s: tuple[D20Roll, ...] = ()
    habits: dict[Seat, Habit] = {}
    handed: dict[Seat, int] = {}  # the part of each seat's net that was neither won nor lost
    lingering: dict[Seat, tuple[Influence, ...]] = {}  # from between games, for the next table

    @property
    def verdict(self) -> tuple[object, ...]:
        return self.winners, self.drawn, self.void

    @classmethod
    def of(cls, match: Match[Any]) -> Self | None:
        if match.request or not (outcome := match.outcome):
            return None
        sums = [
            event for event in match.table.events if isinstance(event, Summed) and event.private_to is None
        ]
        d20s = tuple(
            D20Roll(result.attempt.seat, result.attempt.purpose, result.natural, result.total)
            for event in sums
            for _, result in event.results
            if result.attempt.kind is not Kind.PLAIN and result.attempt.seat is not None
        )
        verdict = {name: getattr(outcome, name) for name in ("reason", "winners", "ranks", "drawn", "void")}
        table = match.table
        handed = {seat: table.handed[seat] for seat in table.seats if table.handed[seat]}
        log = tuple(match.log())
        lingering = {
            seat: tuple(each for each in table[seat].influences if each.lasts != "rest")
            for seat in table.seats
            if match.contest is INTERLUDE
        }
        return cls(**verdict, log=log, d20s=d20s, habits=table.habits, handed=handed, lingering=lingering)


class Record(NamedTuple):
    id: int
    contest: str
    evening: int
    seats: tuple[int, ...]  # character ids
    notes: Notes
    facts: Facts | None


def contest_name(record: Record) -> str:
    known = CONTESTS | {INTERLUDE.id: INTERLUDE}
    return known[record.contest].name if record.contest in known else record.contest.removeprefix(ID_PREFIX)


class Records:
    def __init__(self, file: SaveFile) -> None:
        self._file = file

    def __getitem__(self, table_id: int) -> Record:
        return self.where("id = ?", table_id)[0]

    def unfinished(self) -> list[Record]:
        return self.where("facts IS NULL")

    def lately_finished(self) -> list[Record]:
        return self.where("id > (SELECT max(id) FROM tables) - ? AND facts IS NOT NULL", _TABLES_REMEMBERED)

    def latest(self) -> Record | None:
        return next(iter(self.where("id = (SELECT max(id) FROM tables)")), None)

    def habits(self, evening: int, character_ids: Sequence[int]) -> dict[Seat, Habit]:
        """How these characters have bet at the evening's latest tables, by their place in the list."""
        query = """SELECT seats, json_extract(facts, '$.habits') FROM tables
            WHERE evening = ? AND facts IS NOT NULL ORDER BY id DESC LIMIT ?"""
        seen: dict[int, Habit] = {}
        for seats, habits in self._file.rows(query, evening, _TABLES_REMEMBERED):
            ids = self._file.parsed(_SEATS.validate_json, seats)
            for seat, habit in self._file.parsed(_HABITS.validate_json, habits or "{}").items():
                seen[ids[seat]] = seen.get(ids[seat], Habit()).plus(habit)
        return {seat: seen[key] for seat, key in enumerate(character_ids) if key in seen}

    def latest_contest(self) -> Record | None:
        return next(
            iter(self.where("id = (SELECT max(id) FROM tables WHERE contest != ?)", INTERLUDE.id)), None
        )

    def still_affected(self, character_ids: Sequence[int], sheets: Sequence[Character]) -> list[Character]:
        """With whatever was done to them between games, if no table has begun since."""
        affected = dict(zip(character_ids, sheets, strict=True))
        for record in self.where("id = (SELECT max(id) FROM tables) AND contest = ?", INTERLUDE.id):
            for seat, influences in record.facts.lingering.items() if record.facts else ():
                for influence in influences if (key := record.seats[seat]) in affected else ():
                    affected[key] = (
                        Effect.of(influence).within_bounds(affected[key]).applied_to(affected[key])
                    )
        return list(affected.values())

    def where(self, condition: str, *values: object) -> list[Record]:
        parsed = self._file.parsed
        return [
            Record(
                key,
                contest,
                evening,
                seats=parsed(_SEATS.validate_json, seats),
                notes=parsed(Notes.model_validate_json, notes),
                facts=facts and parsed(Facts.model_validate_json, facts),
            )
            for key, contest, evening, seats, notes, facts in self._file.rows(
                f"SELECT id, contest, evening, seats, notes, facts FROM tables WHERE {condition} ORDER BY id",
                *values,
            )
        ]

    def create(self, setup: Setup, evening: int, seats: Sequence[int]) -> int:
        return self._file.write(
            "INSERT INTO tables (contest, evening, seats, notes, setup) VALUES (?, ?, ?, '{}', ?)",
            *(setup.contest, evening, _SEATS.dump_json(tuple(seats)).decode(), setup.model_dump_json()),
        )

    def update(self, table_id: int, evening: int, notes: Notes, facts: Facts | None) -> None:
        """A table belongs to the evening on which it ended, however often it is looked at afterwards."""
        self._file.write(
            "UPDATE tables SET evening = iif(facts IS NULL OR ?, ?, evening),"
            " notes = ?, facts = ? WHERE id = ?",
            *(facts is None, evening, notes.model_dump_json(), facts and facts.model_dump_json(), table_id),
        )
        for seat, copper in facts.handed.items() if facts else ():
            self._file.write(_NET_OF_GIFTS, table_id, seat, copper)

    def store_notes(self, table_id: int, notes: Notes) -> None:
        self._file.write("UPDATE tables SET notes = ? WHERE id = ?", notes.model_dump_json(), table_id)

    def store_setup(self, table_id: int, setup: Setup) -> None:
        self._file.write("UPDATE tables SET setup = ? WHERE id = ?", setup.model_dump_json(), table_id)

    def setup(self, table_id: int) -> Setup:
        [(text,)] = self._file.rows("SELECT setup FROM tables WHERE id = ?", table_id)
        return self._file.parsed(Setup.model_validate_json, text)

    def journal(self, table_id: int) -> list[Entry]:
        rows = self._file.rows("SELECT entry FROM journal WHERE table_id = ? ORDER BY step", table_id)
        return [self._file.parsed(_ENTRY.validate_json, text) for (text,) in rows]

    def write_journal(self, table_id: int, journal: Sequence[Entry], unchanged: int) -> None:
        self._file.write("DELETE FROM journal WHERE table_id = ? AND step >= ?", table_id, unchanged)
        for step, entry in enumerate(journal[unchanged:], unchanged):
            self._file.write(
                "INSERT INTO journal VALUES (?, ?, ?)", table_id, step, _ENTRY.dump_json(entry).decode()
            )
