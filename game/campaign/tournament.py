"""The campaign's tournament. It stores which table each bout was played at, and never a result."""

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, Field

from game.campaign.campaign import Campaign, Document, StoredContest
from game.campaign.records import Facts
from rules.engine import AnyContest, listed
from rules.engine.journal import Prize
from rules.errors import IllegalError
from rules.homebrew.contest import ID_PREFIX
from rules.registry import brewed, find_contest, written_down
from rules.tournaments import Format, Key, Leg, Places, Progress, Scorebook, Split, progress


class Payment(StrEnum):
    """Why money passed through the prize pot. These are stored as notes: keys, and never shown."""

    BUY_IN = "Buy-in"
    REFUND = "Buy-in returned"
    PRIZE = "Prize"
    BET = "Bet on the champion"
    BET_RETURNED = "Bet returned"
    BET_WON = "Bet won"


class Billing(BaseModel):
    """A contest on the programme."""

    contest: str
    settings: dict[str, Any] = {}
    homebrew: StoredContest | None = None  # the event's own copy

    @classmethod
    def of(cls, contest: AnyContest, settings: dict[str, Any]) -> Self:
        return cls(contest=contest.id, settings=settings, homebrew=written_down(contest))

    @property
    def rules(self) -> AnyContest:
        return find_contest(self.contest) if self.homebrew is None else brewed(self.homebrew)


class ChampionBet(NamedTuple):
    """The backer puts a stake on an entrant, and the layer covers it. None is the House."""

    backer: int | None
    layer: int | None
    entrant: int
    stake: int
    cover: int

    @property
    def held(self) -> dict[int | None, int]:
        return {self.backer: self.stake, self.layer: self.cover}

    def winner(self, champion: int) -> int | None:
        return self.backer if champion == self.entrant else self.layer


class Tournament(BaseModel):
    number: int
    programme: tuple[Billing, ...]
    legs: tuple[Leg, ...] = Field(min_length=1)
    buy_in: int
    added: int  # by the House
    split: Split
    sittings: list[tuple[Key, int]] = []  # each bout's tables, replays included, oldest first
    withdrawn: list[int] = []
    paid: bool = False
    name: str = ""
    bets: list[ChampionBet] = []
    prize: Prize | None = None  # for the champion, on top of the pot

    @property
    def entrants(self) -> Sequence[int]:
        return self.legs[0].order

    @property
    def pot(self) -> int:
        return self.buy_in * len(self.entrants) + self.added

    @property
    def is_festival(self) -> bool:
        return len(self.legs) > 1

    @property
    def title(self) -> str:
        return self.name or usual_title([each.contest for each in self.programme], self.legs[0].format)

    @property
    def takes_bets(self) -> bool:
        return not (self.sittings or self.withdrawn or self.paid)

    def may_arrange(self, leg: int) -> bool:
        """A draw that decides who meets whom, until its first bout sits down."""
        if self.paid or leg >= len(self.legs) or any(key.leg >= leg for key, _ in self.sittings):
            return False
        form, order, seats = self.legs[leg]
        return form is Format.KNOCKOUT or (form is Format.HEATS and len(order) > seats)

    def require_no_bets_on_the_draw(self) -> None:
        if self.bets and self.takes_bets:
            raise IllegalError("Bets have been laid on this draw. Take them back first.")

    def billing(self, leg: int) -> Billing:
        """A play-off is at the last contest that two can win from each other."""
        if leg < len(self.programme):
            return self.programme[leg]
        return next(each for each in reversed(self.programme) if is_a_duel(each.rules))


class Honour(NamedTuple):
    evening: int
    champion: int
    title: str


class Tournaments(Document):
    key = "tournaments"
    current: Tournament | None = None
    held: int = 0
    honours: tuple[Honour, ...] = ()


class Attempt(NamedTuple):
    """One table at which a bout was played."""

    table_id: int
    seats: tuple[int, ...]
    facts: Facts | None


class Standing(NamedTuple):
    """A tournament, and all that follows from its tables."""

    tournament: Tournament
    attempts: dict[Key, list[Attempt]]
    progress: Progress

    def open_table(self, key: Key) -> int | None:
        return next((each.table_id for each in self.attempts.get(key, ()) if not each.facts), None)

    def draws_in(self, key: Key) -> int:
        return sum(bool(each.facts and each.facts.drawn) for each in self.attempts.get(key, ()))


def usual_title(contest_ids: Sequence[str], duels: Format) -> str:
    if contest_ids[1:]:
        return "The Festival"
    [only] = contest_ids
    name = only.removeprefix(ID_PREFIX) if only.startswith(ID_PREFIX) else find_contest(only).name
    return f"The {name.removeprefix('The ')} {'Cup' if duels is Format.KNOCKOUT else 'League'}"


def suits_a_duel(contest_id: str) -> bool:
    return is_a_duel(find_contest(contest_id))


def is_a_duel(contest: AnyContest) -> bool:
    """Whether two can win it from each other."""
    fewest, most = contest.seats
    takes_two = fewest == 2 or (contest.alone_against_house and fewest < 2 <= most)
    return takes_two and not contest.against_house


def standing_of(campaign: Campaign, tournament: Tournament) -> Standing:
    query = """SELECT id, seats, json_remove(facts, '$.log', '$.d20s') FROM tables
        WHERE id IN (SELECT value FROM json_each(?))"""
    rows = campaign.file.rows(query, json.dumps([table_id for _, table_id in tournament.sittings]))
    tables = {
        key: Attempt(
            key, tuple(json.loads(seats)), facts and campaign.file.parsed(Facts.model_validate_json, facts)
        )
        for key, seats, facts in rows
    }
    attempts: dict[Key, list[Attempt]] = {}
    for key, table_id in tournament.sittings:
        attempts.setdefault(key, []).append(tables[table_id])
    results = {key: places_of(tried[-1].seats, tried[-1].facts) for key, tried in attempts.items()}
    book = Scorebook(results, tournament.withdrawn)
    return Standing(tournament, attempts, progress(tournament.legs, book))


def require_result_may_change(campaign: Campaign, number: int, table_id: int, before: Facts) -> None:
    """Refuses a bout's new ending, already written, if anything has been built on the old one."""
    record = campaign.records[table_id]
    if record.facts and places_of(record.seats, before) == places_of(record.seats, record.facts):
        return
    tournament = campaign.read(Tournaments).current
    if tournament and tournament.number == number and not tournament.paid:
        reason = _contradiction(campaign, standing_of(campaign, tournament), table_id)
    elif tournament and tournament.number == number:
        reason = "the prizes have been paid"
    else:
        reason = "its tournament is over"
    if reason:
        raise IllegalError(f"That result stands: {reason}.")


def _contradiction(campaign: Campaign, standing: Standing, table_id: int) -> str:
    bouts = {bout.key: bout for draw in standing.progress.draws for bout in draw.bouts}
    for key, (*earlier, last) in standing.attempts.items():
        if any(attempt.table_id == table_id for attempt in earlier):
            return "the bout has been replayed since"
        if key not in bouts or not set(bouts[key].entrants) <= set(last.seats):
            names = [campaign.roster[seat].name for seat in last.seats]
            return f"{listed(names) if len(names) == 2 else 'others'} have since sat down to a later bout"
        if not last.facts and (gone := set(last.seats) & set(standing.tournament.withdrawn)):
            return f"{campaign.roster[min(gone)].name} has since withdrawn"
    return ""


def places_of(seats: Sequence[int], facts: Facts | None) -> Places:
    """Nothing, if the table is open or was abandoned."""
    if not facts or facts.void:
        return ()
    places, unplaced = [], dict(enumerate(seats))
    for tier in (facts.winners, *facts.ranks, range(len(seats))):
        places.append(tuple(unplaced.pop(seat) for seat in tier if seat in unplaced))
    return tuple(filter(None, places))
