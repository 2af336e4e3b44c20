"""What the campaign remembers of cheats: who is in disgrace, and what they have taken this evening."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.campaign.campaign import Campaign, Document
from rules.engine import Gravity, Notice
from rules.engine.exposure import BANISH


class Mark(NamedTuple):
    table_id: int
    evening: int
    thrown_out: bool


class Disgrace(Document):
    key = "disgrace"
    marks: dict[int, Mark] = {}  # noqa: RUF012


def in_disgrace(campaign: Campaign) -> dict[int, Mark]:
    """By character id. It is forgotten by the next evening."""
    marks = campaign.read(Disgrace).marks
    return {key: mark for key, mark in marks.items() if mark.evening == campaign.evening}


def objections(campaign: Campaign, character_ids: Sequence[int]) -> list[Notice]:
    """Entry conditions, for those of these who have been caught."""
    return [
        Notice(
            f"{campaign.roster[key].name} was {'thrown out for' if mark.thrown_out else 'caught'} cheating.",
            Gravity.ENTRY,
        )
        for key, mark in in_disgrace(campaign).items()
        if key in character_ids
    ]


def remember(campaign: Campaign, table_id: int, rulings: Mapping[int, str]) -> None:
    """Makes this table's marks these, so that undoing a ruling takes its mark away."""
    before = campaign.read(Disgrace).marks
    marks = {key: mark for key, mark in before.items() if mark.table_id != table_id}
    marks |= {key: Mark(table_id, campaign.evening, ruling == BANISH) for key, ruling in rulings.items()}
    if marks != before:
        campaign.write(Disgrace(marks=marks))


def forgive(campaign: Campaign, character_ids: Sequence[int]) -> None:
    """They have been dealt in again. Someone who was thrown out is asked about every time."""
    before = campaign.read(Disgrace).marks
    marks = {key: mark for key, mark in before.items() if mark.thrown_out or key not in character_ids}
    if marks != before:
        campaign.write(Disgrace(marks=marks))


def losses_to(campaign: Campaign, culprit: int | None, contest_id: str, table_id: int) -> dict[int, int]:
    """What each character is down to a cheat this evening, at finished tables and at this one.

    A table's losses are set against its winners in proportion. The House answers for one contest only.
    """
    query = """SELECT table_id, character_id, sum(amount) FROM ledger
        WHERE asset = 'money' AND table_id IN (
            SELECT id FROM tables
            WHERE id = ?1 OR (evening = ?2 AND facts IS NOT NULL AND (?3 OR contest = ?4))
        ) GROUP BY table_id, character_id"""
    tables: dict[int, dict[int | None, int]] = {}
    for table, key, net in campaign.file.rows(
        query, table_id, campaign.evening, culprit is not None, contest_id
    ):
        tables.setdefault(table, {})[key] = net
    down: Counter[int] = Counter()
    for nets in tables.values():
        taken, moved = nets.get(culprit, 0), sum(net for net in nets.values() if net > 0)
        for key, net in nets.items():
            if key is not None and key != culprit and culprit is None and not campaign.roster[key].npc:
                down[key] -= net
            elif key is not None and culprit is not None and net * taken < 0:
                down[key] += abs(net) * taken // moved
    return {key: copper for key, copper in down.items() if copper > 0}
