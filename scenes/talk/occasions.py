"""Who has cause to speak. It reads only what the whole room has seen."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.campaign.records import Records
from rules.betting import Betting, Dropped
from rules.character import MOST_DRUNKENNESS
from rules.engine import CoinsMoved, Ended, Event, Seat, Summed, View
from rules.engine.events import Caught
from scenes.stages.luck import Luck, luck_of
from scenes.talk.script import Occasion

_AT_THEIR_OWN = {
    Luck.TRIUMPH: Occasion.TRIUMPH,
    Luck.BLUNDER: Occasion.BLUNDER,
    Luck.BAD_BEAT: Occasion.BAD_BEAT,
}
_AT_A_RIVALS = {Luck.TRIUMPH: Occasion.GRUMBLE, Luck.BLUNDER: Occasion.TAUNT, Luck.BAD_BEAT: Occasion.TAUNT}


class Cause(NamedTuple):
    speaker: Seat
    occasion: Occasion
    rival: Seat | None = None


def on_sitting_down(records: Records, character_ids: Sequence[int], view: View[Any]) -> list[Cause]:
    """What they remember of an adventurer at this table, or else a greeting."""
    past = records.lately_finished()
    npcs, seat_of = _npcs(view), {key: seat for seat, key in enumerate(character_ids)}
    for record in reversed(past):
        assert record.facts
        won = {seat_of.get(record.seats[seat]) for seat in record.facts.winners}
        met = [seat_of[key] for key in record.seats if key in seat_of]
        if remembered := [
            Cause(npc, Occasion.GLOAT if npc in won else Occasion.GRUDGE, rival)
            for npc in met
            for rival in met
            if npc in npcs and rival not in npcs and (npc in won) != (rival in won) and not record.facts.drawn
        ]:
            return remembered
    return [Cause(npc, Occasion.GREETING, _rival_of(view, npc)) for npc in npcs]


def on_event(event: Event, before: View[Any], view: View[Any]) -> Iterator[Cause]:
    for npc in _npcs(view):
        rival = _rival_of(view, npc)
        if isinstance(event, Ended):
            yield from (Cause(npc, occasion, rival) for occasion in _at_the_end(view, npc))
        elif isinstance(event, Summed) and npc in view.playing:
            for seat in {result.attempt.seat for _, result in event.results}:
                if seat is not None and (luck := luck_of(view, seat)):
                    occasions = _AT_THEIR_OWN if seat == npc else _AT_A_RIVALS
                    if seat == npc or not view.characters[seat].npc:
                        yield Cause(npc, occasions[luck], rival if seat == npc else seat)
        elif view.characters[npc].drunkenness > before.characters[npc].drunkenness:
            yield Cause(npc, Occasion.DRUNK, rival)
        elif event.seat == npc and (occasion := _of_their_deed(event, before, view)):
            yield Cause(npc, occasion, rival)


def _of_their_deed(event: Event, before: View[Any], view: View[Any]) -> Occasion | None:
    if isinstance(event, Caught):
        return Occasion.CAUGHT
    if isinstance(event, Dropped) and event.seat not in view.caught:
        return Occasion.FOLD
    raised = isinstance(view.state, Betting) and view.staked[event.seat] > max(before.staked.values()) > 0
    return Occasion.BET if isinstance(event, CoinsMoved) and raised else None


def _at_the_end(view: View[Any], npc: Seat) -> list[Occasion]:
    outcome = view.outcome
    if not outcome or outcome.void or npc in view.caught:
        return []
    if npc in outcome.level or (outcome.drawn and npc in (outcome.winners or view.seats)):
        return [Occasion.DREW]
    return [Occasion.WON if npc in outcome.winners else Occasion.LOST]


def _npcs(view: View[Any]) -> list[Seat]:
    """Those who are in a state to talk."""
    return [
        seat
        for seat, each in enumerate(view.characters)
        if each.npc and each.hp and each.drunkenness < MOST_DRUNKENNESS
    ]


def _rival_of(view: View[Any], npc: Seat) -> Seat | None:
    winners = view.outcome.winners if view.outcome else ()
    others = [seat for seat in view.seats if seat != npc]
    return min(others, key=lambda seat: (seat not in winners, view.characters[seat].npc), default=None)
