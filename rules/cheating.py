"""Cheating: a covert choice, a covert roll, and a scene if anyone notices."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any

from pydantic import Field

from rules.abilities import Ability, GamingSet, Skill
from rules.character import Character, Temperament
from rules.engine import (
    Attempt,
    Choose,
    Covert,
    HouseRule,
    Option,
    Play,
    Revealed,
    Seat,
    Table,
    View,
    ask,
    bonus_of,
    check,
    passive,
    secret_picks,
)

CHEAT = "cheat"
FAIR = "fair"
RULING = "ruling"
CHEATING_RULES = "A cheat's Sleight of Hand must beat every rival's passive score."
CAUGHT_RULE = HouseRule(
    "A cheat who is caught forfeits, unless the DM lets it slide or stops the game with a refund."
)


def cheating_field() -> Any:
    return Field(True, title="Cheating", description="Offer every seat a covert chance to cheat.")


class Ruling(StrEnum):
    FORFEIT = "forfeit"
    SLIDE = "slide"
    STOP = "stop"


_RULINGS = {
    Ruling.FORFEIT: ("Forfeit", "{} forfeits."),
    Ruling.SLIDE: ("Let it slide", "The table lets it slide, and {} plays on."),
    Ruling.STOP: ("Stop and refund", "{} has spoiled the game."),
}


@dataclass(kw_only=True)
class Caught(Revealed):
    witness: Seat


@dataclass
class Tricks:
    """What came of one chance to cheat. The contest must honour the forfeits and the stop."""

    unseen: list[Seat]
    forfeits: list[Seat]
    stopped: bool = False


def watchfulness(character: Character, game: GamingSet | None = None) -> int:
    """Passive Perception, or passive Wisdom with the gaming set if that is higher."""
    perception = passive(character, check(0, Skill.PERCEPTION))
    return max(perception, passive(character, check(0, Ability.WIS, game=game))) if game else perception


def sleight(seat: Seat, disadvantage: str = "") -> Attempt:
    attempt = check(seat, Skill.SLEIGHT_OF_HAND, disadvantage=disadvantage, private=True)
    attempt.sham = True
    return attempt


def offer_cheat(table: Table, seats: Iterable[Seat], trick: str) -> Play[list[Seat]]:
    """Asks everyone in secret, so that being asked says nothing. Returns the cheats."""
    options = (Option(FAIR, "Play fair"), Option(CHEAT, trick))
    asks = {seat: Choose(seat, f"{table.name(seat)}, fair or foul?", options, topic=CHEAT) for seat in seats}
    picks = yield from secret_picks(table, asks)
    return [seat for seat, picked in picks.items() if picked == CHEAT]


def judge(
    table: Table, totals: Mapping[Seat, int], seats: list[Seat], trick: str, game: GamingSet | None = None
) -> Play[Tricks]:
    """Each cheat's total must beat the most watchful rival among `seats`."""
    tricks = Tricks([], [])
    for seat, total in totals.items():
        eyes = {rival: watchfulness(table[rival], game) for rival in seats if rival != seat}
        witness = max(eyes, key=eyes.__getitem__)
        if total > eyes[witness]:
            tricks.unseen.append(seat)
            table.tell(Covert(f"{table.name(seat)} cheated unseen: {trick.lower()}.", seat, private_to=seat))
            continue
        ruling = yield from catch(table, seat, witness, f"{total} against a passive {eyes[witness]}")
        if ruling is Ruling.STOP:
            return Tricks([], [], stopped=True)
        if ruling is Ruling.FORFEIT:
            tricks.forfeits.append(seat)
    return tricks


def catch(table: Table, cheat: Seat, witness: Seat, evidence: str) -> Play[Ruling]:
    """The scene: the trick has failed, and the DM rules."""
    accusation = f"{table.name(witness)} catches {table.name(cheat)} cheating"
    table.tell(Caught(f"{accusation}: {evidence}!", cheat, witness=witness))
    options = [Option(ruling, label) for ruling, (label, _) in _RULINGS.items()]
    ruling = Ruling((yield from ask(Choose(None, f"{accusation}! Your ruling, DM?", options, topic=RULING))))
    table.tell(_RULINGS[ruling][1].format(table.name(cheat)))
    return ruling


def is_tempted(
    view: View[Any], seat: Seat, rng: Random, game: GamingSet | None = None, rolls: int = 1
) -> bool:
    """Whether an NPC cheats: the crooked at good odds, the bold at near certainty, the cautious never.

    `rolls` is 2 where the trick is made at disadvantage.
    """
    character = view.characters[seat]
    eyes = max(watchfulness(view.characters[rival], game) for rival in view.playing if rival != seat)
    chance = min(1, max(0, (20 + bonus_of(character, sleight(seat)) - eyes) / 20)) ** rolls
    nerve = {Temperament.CROOKED: 0.6, Temperament.BOLD: 0.9}.get(character.temperament)
    return nerve is not None and chance >= nerve and rng.random() < chance
