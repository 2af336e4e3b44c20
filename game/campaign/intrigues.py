"""The DM's secrets that outlast a table: rigs left standing, and coins that changed hands unseen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.campaign.campaign import Campaign, Document
from rules.engine.rigs import Rig


class _Left(NamedTuple):
    contest: str
    character_id: int | None  # in place of the rig's seat
    rig: Rig


class Rigs(Document):
    key = "rigs"
    evening: int = 0
    standing: tuple[_Left, ...] = ()


class _Slipped(NamedTuple):
    evening: int
    coppers: dict[int, int]  # by character id


class UnderTheTable(Document):
    key = "under_the_table"
    tables: dict[int, _Slipped] = {}  # noqa: RUF012


def rigs_at(campaign: Campaign, contest_id: str, seats: Sequence[int]) -> tuple[Rig, ...]:
    """Those left on this contest earlier in the evening, so far as they concern these characters."""
    return tuple(
        each.rig.model_copy(
            update={"seat": None if each.character_id is None else seats.index(each.character_id)}
        )
        for each in _tonights(campaign)
        if _concerns(each, contest_id, seats)
    )


def leave_rigs(campaign: Campaign, contest_id: str, seats: Sequence[int], rigs: Sequence[Rig]) -> None:
    others = [each for each in _tonights(campaign) if not _concerns(each, contest_id, seats)]
    own = [_Left(contest_id, None if rig.seat is None else seats[rig.seat], rig) for rig in rigs]
    campaign.write(Rigs(evening=campaign.evening, standing=(*others, *own)))


def note_unseen(campaign: Campaign, table_id: int, coppers: Mapping[int, int]) -> None:
    tables = campaign.read(UnderTheTable).tables | {table_id: _Slipped(campaign.evening, dict(coppers))}
    campaign.write(UnderTheTable(tables={key: each for key, each in tables.items() if each.coppers}))


def unseen_on(campaign: Campaign, evening: int) -> Counter[int]:
    total: Counter[int] = Counter()
    for each in campaign.read(UnderTheTable).tables.values():
        total.update(each.coppers if each.evening == evening else {})
    return total


def _tonights(campaign: Campaign) -> tuple[_Left, ...]:
    rigs = campaign.read(Rigs)
    return rigs.standing * (rigs.evening == campaign.evening)


def _concerns(standing: _Left, contest_id: str, seats: Sequence[int]) -> bool:
    return standing.contest == contest_id and standing.character_id in (None, *seats)
