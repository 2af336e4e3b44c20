"""An evening's finished tables, as the room saw them. Nothing is replayed, so any contest will do."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from pydantic import TypeAdapter

from game.campaign.campaign import Campaign
from game.campaign.evening import Evening
from game.campaign.records import Facts, Record, contest_name
from rules.between import INTERLUDE
from rules.engine import Asset, Effect
from rules.engine.journal import SideBet

TABLES_READ = 200
"""Far more than a night holds. It keeps the ledger quick in a campaign that is never settled."""

_NAMES = TypeAdapter(list[str])
_SIDE_BET = TypeAdapter(SideBet)


class PaidBet(NamedTuple):
    """None is the House."""

    bet: SideBet
    winner: int | None
    loser: int | None
    copper: int


class Handover(NamedTuple):
    """None is the House."""

    thing: str
    winner: int | None
    loser: int | None


class PublicTable:
    """Everyone is given by character id."""

    def __init__(self, campaign: Campaign, record: Record, facts: Facts) -> None:
        self._campaign, self._file, self._id = campaign, campaign.file, record.id
        self.name, self.seats, self.facts = contest_name(record), record.seats, facts
        self.decided = not (facts.drawn or facts.void or record.contest == INTERLUDE.id)
        self.winners = [record.seats[seat] for seat in facts.winners] * self.decided
        self.losers = [key for key in record.seats if key not in self.winners] * self.decided
        self.log = "\n".join(facts.log)

    @cached_property
    def called(self) -> dict[str, int]:
        """The names in its log, which may have been changed since."""
        query = """SELECT json_group_array(json_extract(sheet.value, '$.name'))
            FROM tables, json_each(setup, '$.characters') AS sheet WHERE tables.id = ?"""
        names = self._file.parsed(_NAMES.validate_json, self._file.rows(query, self._id)[0][0])
        return dict(zip(names, self.seats, strict=False))

    @cached_property
    def nets(self) -> Counter[int]:
        """Won or lost, by those who sat and those who only bet. Loans, gifts and secret cuts are left out."""
        nets: Counter[int] = Counter()
        for paid in self.side_bets:
            sides = ((paid.winner, paid.copper), (paid.loser, -paid.copper))
            nets.update({key: copper for key, copper in sides if key is not None})
        for key, net in self._file.rows("SELECT character_id, net FROM results WHERE table_id = ?", self._id):
            nets[key] = net
        return nets

    @cached_property
    def side_bets(self) -> list[PaidBet]:
        """Only those that the ledger shows to have been paid."""
        query = """SELECT entry FROM journal WHERE table_id = ? AND instr(entry, '"type":"side_bet"')"""
        paid = []
        for (entry,) in self._file.rows(query, self._id) if self.decided else ():
            bet = self._file.parsed(_SIDE_BET.validate_json, entry)
            backer, layer = bet.backer.id, bet.layer.id
            won = bet.seat in self.facts.winners
            result = PaidBet(bet, backer, layer, bet.cover) if won else PaidBet(bet, layer, backer, bet.stake)
            if (result.winner, Effect(Asset.MONEY, bet.stake + bet.cover)) in self._postings("'money'"):
                paid.append(result)
        return paid

    def handovers(self) -> Iterator[Handover]:
        moved: dict[str, Counter[int | None]] = {}
        for key, effect in self._postings("'thing', 'pledge'"):
            moved.setdefault(effect.detail, Counter())[key] += effect.amount
        for thing, counts in moved.items():
            said = thing if thing in self.log else "a sealed prize"
            yield from (Handover(said, winner, loser) for winner in +counts for loser in -counts)

    def _postings(self, assets: str) -> list[tuple[int | None, Effect]]:
        lines = self._campaign.ledger.standing(f"table_id = ? AND asset IN ({assets})", self._id)
        return [(line.character_id, line.effect) for line in lines]


def public_tables(evening: Evening) -> list[PublicTable]:
    """The oldest first."""
    records = reversed(evening.contests(0, TABLES_READ))
    return [PublicTable(evening.campaign, record, record.facts) for record in records if record.facts]
