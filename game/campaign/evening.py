"""One evening's figures. They come from running totals and samples, so a long evening is no slower."""

from collections import Counter
from datetime import date
from functools import cached_property
from typing import NamedTuple

from pydantic import BaseModel

from game.campaign.campaign import Campaign, Document, Header
from game.campaign.ledger import Occasion, stored_effect
from game.campaign.records import Record
from game.campaign.tournament import Payment, Tournaments
from rules.engine import Effect
from rules.errors import MalformedError

_SAMPLES = 48


class Settlement(BaseModel):
    day: date
    in_pots: dict[int, int]


class Settlements(Document):
    key = "settlements"
    evenings: dict[int, Settlement] = {}  # noqa: RUF012


class Total(NamedTuple):
    effect: Effect
    in_play: bool  # as against a change made on the sheet
    is_loss: bool  # an undone loss is a loss with a positive amount


class Evening:
    """Every ledger line belongs to the evening on which it was written, and so is counted once."""

    def __init__(self, campaign: Campaign, number: int | None = None) -> None:
        self.campaign = campaign
        self.number = campaign.evening if number is None else number
        if not 1 <= self.number <= campaign.evening:
            raise MalformedError(f"There is no evening {number}. The latest is {campaign.evening}.")
        self.settlement = campaign.read(Settlements).evenings.get(self.number)
        self._rows = campaign.file.rows

    def settle(self, day: date) -> None:
        """Closes the books. Open tables carry on, and what they pay belongs to the next evening."""
        assert not self.settlement
        evenings = self.campaign.read(Settlements).evenings
        settlement = Settlement(day=day, in_pots=self.in_pots())
        with self.campaign.file.transaction():
            self.campaign.write(Settlements(evenings=evenings | {self.number: settlement}))
            self.campaign.amend(Header, evening=self.number + 1)

    def totals(self) -> dict[int, list[Total]]:
        """By character id. Opening purses are left out."""
        totals: dict[int, list[Total]] = {}
        query = "SELECT character_id, asset, amount, detail, note, at_table, is_loss FROM totals"
        for character_id, asset, amount, detail, note, at_table, is_loss in self._rows(
            f"{query} WHERE evening = ? AND (at_table OR note != ?) AND amount", self.number, Occasion.OPENING
        ):
            effect = stored_effect(self.campaign.file, asset, amount, detail)
            total = Total(effect, at_table or note in (*Payment, Occasion.LOAN), bool(is_loss))
            totals.setdefault(character_id, []).append(total)
        return totals

    def tallies(self) -> dict[int, tuple[int, int]]:
        """Contests played and won, by character id."""
        query = "SELECT character_id, played, won FROM tallies WHERE evening = ? AND played"
        return {key: (played, won) for key, played, won in self._rows(query, self.number)}

    def in_pots(self) -> dict[int, int]:
        """What each character has riding on open tables and the tournament, or had when it was settled."""
        if self.settlement:
            return self.settlement.in_pots
        riding: dict[int, int] = {}
        if (tournament := self.campaign.read(Tournaments).current) and not tournament.paid:
            riding = dict.fromkeys(tournament.entrants, tournament.buy_in)
            for key, copper in (side for bet in tournament.bets for side in bet.held.items()):
                if key is not None:
                    riding[key] = riding.get(key, 0) + copper
        query = """SELECT character_id, sum(amount), sum(sum(amount)) OVER (PARTITION BY table_id) FROM ledger
            WHERE table_id IN (SELECT id FROM tables WHERE facts IS NULL) AND asset = 'money'
            GROUP BY table_id, character_id"""
        for character_id, net, everyone in self._rows(query):
            if character_id is not None:
                riding[character_id] = riding.get(character_id, 0) + max(0, min(-net, -everyone))
        return {character_id: copper for character_id, copper in riding.items() if copper}

    def extreme(self, character_id: int, column: str, *, highest: bool) -> tuple[int, Record] | None:
        """A character's highest or lowest value in a column of `results`, and where it came."""
        query = f"""SELECT {column}, table_id FROM results
            WHERE evening = ? AND character_id = ? AND {column} IS NOT NULL
            ORDER BY {column} {"DESC" if highest else "ASC"} LIMIT 1"""
        rows = self._rows(query, self.number, character_id)
        return (rows[0][0], self.campaign.records[rows[0][1]]) if rows else None

    def bets_on_champions(self) -> dict[int, int]:
        """Won or lost by each character, leaving out bets laid since the last were paid."""
        if not any(each.evening == self.number for each in self.campaign.read(Tournaments).honours):
            return {}
        query = """SELECT character_id, sum(amount) FROM ledger
            WHERE evening = ?1 AND table_id IS NULL AND character_id IS NOT NULL AND note IN (?2, ?3, ?4)
            AND id <= (SELECT max(id) FROM ledger WHERE evening = ?1 AND table_id IS NULL AND note = ?4)
            GROUP BY character_id HAVING sum(amount)"""
        return dict(self._rows(query, self.number, Payment.BET, Payment.BET_RETURNED, Payment.BET_WON))

    def changes_since(self, character_id: int) -> Counter[str]:
        """By asset: what later evenings have done to a sheet."""
        query = "SELECT asset, sum(amount) FROM totals WHERE evening > ? AND character_id = ? GROUP BY asset"
        return Counter(dict(self._rows(query, self.number, character_id)))

    def closing_purse(self, character_id: int) -> int:
        [(line,)] = self._rows(
            "SELECT id FROM ledger WHERE evening <= ? ORDER BY evening DESC, id DESC LIMIT 1", self.number
        ) or [(0,)]
        return self._purse(character_id, line) or 0

    @cached_property
    def _milestones(self) -> list[int]:
        """Ledger lines spread through the evening, each the last of one table's run of lines."""
        query = "SELECT id FROM ledger WHERE evening = ? AND (table_id OR note != ?) ORDER BY id {} LIMIT 1"
        ends = [
            row
            for way in ("ASC", "DESC")
            for row in self._rows(query.format(way), self.number, Occasion.OPENING)
        ]
        if not ends:
            return [0, 0]
        (first,), (last,) = ends
        run_end = """SELECT next.id - 1 FROM ledger AS this JOIN ledger AS next ON next.id > this.id
            WHERE this.id = ? AND (next.table_id IS NOT this.table_id OR next.note != this.note)
            ORDER BY next.id LIMIT 1"""
        lines = [first - 1]
        while lines[-1] < last:
            line = min(last, lines[-1] + 1 + (last - first) // _SAMPLES)
            [(end,)] = self._rows(run_end, line) or [(last,)]
            lines.append(min(end, last))
        return lines

    def purses(self, character_id: int, opening: int) -> list[int]:
        """Samples through the evening, at the same moments for everyone. Latecomers wait at their opening."""
        purses = (self._purse(character_id, line) for line in self._milestones)
        return [opening if purse is None else purse for purse in purses]

    def contest_count(self) -> int:
        return int(self._rows("SELECT count(*) FROM tables WHERE evening = ?", self.number)[0][0])

    def contests(self, skip: int, most: int) -> list[Record]:
        """The latest first."""
        page = "id IN (SELECT id FROM tables WHERE evening = ? ORDER BY id DESC LIMIT ? OFFSET ?)"
        return self.campaign.records.where(page, self.number, most, skip)[::-1]

    def _purse(self, character_id: int, line: int) -> int | None:
        query = "SELECT purse FROM balances WHERE character_id = ? AND line <= ? ORDER BY line DESC LIMIT 1"
        return next((int(purse) for (purse,) in self._rows(query, character_id, line)), None)
