"""What the campaign remembers of cheats: who is in disgrace, and what they have taken this evening."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.campaign.campaign import Campaign, Document
from rules.engine import Gravity, Notice
from rules.engine.exposure import BANISH
from rules.registry import contest_of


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
    """What each character is down to a cheat this evening, loans apart.

    A table's losses are set against its winners in proportion. The House answers to the players.
    """
    nets: dict[int, dict[int | None, int]] = {}
    sums = "table_id, character_id, sum(iif(asset = 'debt', -amount, amount))"
    lines = _tonight(
        campaign, culprit, contest_id, table_id, sums, "'money', 'debt'", "table_id, character_id"
    )
    for table, key, net in lines:
        nets.setdefault(table, {})[key] = net
    down: Counter[int] = Counter()
    setup = campaign.records.setup(table_id)
    takes_no_stakes = culprit is None and not contest_of(setup).seating(len(setup.characters)).against_house
    for table in nets.values():
        taken, moved = table.get(culprit, 0), sum(net for net in table.values() if net > 0)
        for key, net in table.items():
            if key is None or key == culprit or (culprit is None and campaign.roster[key].npc):
                continue
            if takes_no_stakes:
                down[key] -= net
            elif net * taken < 0:
                down[key] += abs(net) * taken // moved
    return {key: copper for key, copper in down.items() if copper > 0}


def things_lost_to(campaign: Campaign, culprit: int | None, contest_id: str, table_id: int) -> dict[str, int]:
    """What a cheat has won this evening and still has, with the id of whoever lost it."""
    sums = "detail, character_id, sum(amount)"
    lines = _tonight(
        campaign, culprit, contest_id, table_id, sums, "'thing', 'pledge'", "detail, character_id"
    )
    won = {thing for thing, key, count in lines if key == culprit and count > 0}
    held = won if culprit is None else won & set(campaign.roster[culprit].things)
    return {thing: key for thing, key, count in lines if thing in held and count < 0 and key is not None}


def _tonight(
    campaign: Campaign,
    culprit: int | None,
    contest_id: str,
    table_id: int,
    sums: str,
    assets: str,
    groups: str,
) -> list[Any]:
    """Of the evening's finished tables and this one. For the House, only those of this contest."""
    tables = (
        "SELECT id FROM tables WHERE id = ? OR (evening = ? AND facts IS NOT NULL AND (? OR contest = ?))"
    )
    query = (
        f"SELECT {sums} FROM ledger WHERE asset IN ({assets}) AND table_id IN ({tables}) GROUP BY {groups}"
    )
    return campaign.file.rows(query, table_id, campaign.evening, culprit is not None, contest_id)
