"""Cheating: a covert choice, a covert roll, and a scene if anyone notices."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from pydantic import Field

from rules.abilities import Ability, GamingSet, Skill
from rules.character import Character, Temperament
from rules.engine import (
    Attempt,
    Choose,
    HouseRule,
    Option,
    Play,
    Result,
    Seat,
    Table,
    View,
    check,
    exposure,
    passive,
    roll_together,
    secret_picks,
)
from rules.engine.chances import ways_to_total
from rules.engine.events import Caught as Caught
from rules.engine.events import Unseen as Unseen
from rules.engine.exposure import BANISH, REPAY, rule_on, rulings_at
from rules.engine.requests import DECLINE, OFFERS
from rules.engine.sheet import _once_a_sheet
from rules.engine.suspicion import alert_the_watchers, is_discreet, notice, sleight_clue

CHEAT, FAIR = OFFERS, DECLINE
RULING = exposure.RULING
_CAUGHT_IN = {Temperament.CROOKED: 0.12, Temperament.BOLD: 0.04}  # at most, as a share of hands
_DISGRACE = 0.02  # what being caught costs besides the hand, as a share of the pot
CHEATING_RULES = "A cheat's Sleight of Hand must beat every rival's passive score."
CAUGHT_RULE = HouseRule(
    "A player who notices a cheat is told in private, and may cry foul, keep quiet or demand a cut. "
    "A cheat who is exposed forfeits, unless the DM rules otherwise."
)


CHEATING_HINT = "A cheat rolls Sleight of Hand, and may be caught."


def cheating_field() -> Any:
    return Field(
        True,
        title="Cheating",
        description="Everyone gets a secret chance to cheat, at the risk of being caught.",
    )


class Ruling(StrEnum):
    FORFEIT = "forfeit"
    SLIDE = "slide"
    STOP = "stop"


_IN_EFFECT = {REPAY: Ruling.STOP, BANISH: Ruling.FORFEIT}


@dataclass
class Tricks:
    """What came of one chance to cheat. The contest must honour the forfeits and the stop."""

    unseen: list[Seat]
    forfeits: list[Seat]
    stopped: bool = False
    tried: dict[Seat, str] = field(default_factory=dict)  # the key of each cheat's trick
    thrown: list[Result] = field(default_factory=list)
    asked: Sequence[Attempt] = ()  # for each of those, since the screen gives a result a copy of its own

    def result(self, attempt: Attempt) -> Result:
        asked = self.asked or [result.attempt for result in self.thrown]
        return next(result for each, result in zip(asked, self.thrown, strict=True) if each is attempt)


class Cover(NamedTuple):
    """The rolls that are made under the cup, honest or not, so that the throw tells nothing."""

    prompt: str
    attempts: Sequence[Attempt]
    sleights: Mapping[Seat, Attempt]  # those of them that a cheat relies on
    watchers: Mapping[Seat, Attempt] | None = None  # and those that might notice; by default, passive scores
    game: GamingSet | None = None


def watchfulness(character: Character, game: GamingSet | None = None) -> int:
    """Passive Perception, or passive Wisdom with the gaming set if that is higher."""
    perception = passive(character, check(0, Skill.PERCEPTION))
    return max(perception, passive(character, check(0, Ability.WIS, game=game))) if game else perception


def sleight(seat: Seat, disadvantage: str = "") -> Attempt:
    attempt = check(seat, Skill.SLEIGHT_OF_HAND, disadvantage=disadvantage, private=True)
    attempt.sham = True
    return attempt


def covert_attempt(
    table: Table,
    tricks: Mapping[Seat, Sequence[Option]],
    cover: Cover,
    forfeit: Callable[[Seat], None] | None = None,
) -> Play[Tricks]:
    """Each seat picks one of its tricks, or none, in secret. The cover is thrown, and cheats are judged."""
    return (yield from carry_out(table, (yield from _offer(table, tricks)), cover, forfeit))


def carry_out(
    table: Table, tried: Mapping[Seat, Option], cover: Cover, forfeit: Callable[[Seat], None] | None = None
) -> Play[Tricks]:
    """The same, of tricks that have been picked already."""
    thrown = yield from roll_together(table, cover.attempts, cover.prompt)
    verdict = Tricks(
        [], [], tried={seat: trick.key for seat, trick in tried.items()}, thrown=thrown, asked=cover.attempts
    )
    for seat, trick in tried.items():
        if cover.watchers is not None:
            eyes = {rival: verdict.result(watch).total for rival, watch in cover.watchers.items()}
        elif seat in table.playing:
            eyes = passive_eyes(table, table.rivals(seat), cover.game)
        else:
            continue
        total = verdict.result(cover.sleights[seat]).total if eyes else 0
        yield from pass_judgement(table, verdict, seat, trick.label, total, eyes, cover.watchers is None)
        if verdict.stopped:
            break
        if forfeit and seat in verdict.forfeits:
            forfeit(seat)
    return verdict


def offer_cheat(table: Table, seats: Iterable[Seat], trick: str) -> Play[list[Seat]]:
    """The first part of `covert_attempt`. Returns the cheats."""
    return list((yield from _offer(table, {seat: [Option(CHEAT, trick)] for seat in seats})))


def judge(
    table: Table, totals: Mapping[Seat, int], seats: list[Seat], trick: str, game: GamingSet | None = None
) -> Play[Tricks]:
    """The last part: each cheat's total must beat the most watchful rival among `seats`."""
    verdict = Tricks([], [])
    for seat, total in totals.items():
        eyes = passive_eyes(table, [rival for rival in seats if rival != seat], game)
        yield from pass_judgement(table, verdict, seat, trick, total, eyes, True)
        if verdict.stopped:
            return Tricks([], [], stopped=True)
    return verdict


def _offer(table: Table, tricks: Mapping[Seat, Sequence[Option]]) -> Play[dict[Seat, Option]]:
    """Asks everyone, so that being asked says nothing."""
    asks = {
        seat: Choose(
            seat,
            f"{table.name(seat)}, fair or foul?",
            [Option(FAIR, "Play fair"), *own],
            topic=CHEAT,
            hint=CHEATING_HINT,
        )
        for seat, own in tricks.items()
    }
    picks = yield from secret_picks(table, asks)
    return {seat: trick for seat, own in tricks.items() for trick in own if trick.key == picks[seat]}


def passive_eyes(table: Table, rivals: Iterable[Seat], game: GamingSet | None) -> dict[Seat, int]:
    return {rival: watchfulness(table[rival], game) for rival in rivals}


def get_away(table: Table, seat: Seat, trick: str, total: int) -> None:
    deed = f"{table.name(seat)} cheated unseen: {trick.lower()}."
    table.tell(Unseen(deed, seat, private_to=seat, sleight=total))
    alert_the_watchers(table, seat, total)


def passes_for_now(table: Table, seat: Seat, trick: str, total: int, eyes: Mapping[Seat, int]) -> bool:
    """Whether the trick goes through: unseen, or seen by someone who has yet to say so."""
    witness = max(eyes, key=eyes.__getitem__) if any(total <= score for score in eyes.values()) else None
    if witness is not None and not is_discreet(table, witness):
        return False
    get_away(table, seat, trick, total)
    if witness is not None:
        notice(table, witness, seat, sleight_clue(table, seat))
    return True


def pass_judgement(
    table: Table,
    verdict: Tricks,
    seat: Seat,
    trick: str,
    total: int,
    eyes: Mapping[Seat, int],
    passively: bool,
) -> Play[None]:
    if passes_for_now(table, seat, trick, total, eyes):
        verdict.unseen.append(seat)
        return
    witness = max(eyes, key=eyes.__getitem__)
    ruling = yield from catch(
        table,
        seat,
        witness,
        table.aloud(f"{total} against {'a passive ' * passively}{eyes[witness]}", "a die slips"),
    )
    verdict.stopped = ruling is Ruling.STOP
    if ruling is Ruling.FORFEIT:
        verdict.forfeits.append(seat)


def catch(table: Table, cheat: Seat, witness: Seat, evidence: str) -> Play[Ruling]:
    """The scene: the trick has failed, and the DM rules."""
    ruling = yield from rule_on(table, witness, cheat, f": {evidence}!", rulings_at(table))
    return _IN_EFFECT.get(ruling) or Ruling(ruling)


def chance_unseen(
    view: View[Any], seat: Seat, game: GamingSet | None = None, disadvantage: str = ""
) -> float:
    """Of beating every rival's passive score."""
    eyes = max([_eyes(view.characters[rival])[game] for rival in view.playing if rival != seat])
    ways = ways_to_total(view.characters[seat], sleight(seat, disadvantage))
    return sum([count for total, count in ways.items() if total > eyes]) / sum(ways.values())


@_once_a_sheet
def _eyes(character: Character) -> Mapping[GamingSet | None, int]:
    return {game: watchfulness(character, game) for game in (None, *GamingSet)}


def _ever_cheats(character: Character) -> bool:
    """An NPC that does not has no tricks to weigh."""
    return character.temperament in _CAUGHT_IN


def is_worth_cheating(
    character: Character, rng: Random, unseen: float, held: float, gain: float, tries: int = 1
) -> bool:
    """Whether an NPC risks a `held` chance of winning to add `gain` to it, at one of a hand's `tries`.

    Its temperament limits how often it can bear to be caught, however good the odds.
    """
    risk = 1 - unseen
    bearable = _CAUGHT_IN.get(character.temperament, 0) / tries
    return bool(bearable) and unseen * gain > risk * (held + _DISGRACE) and rng.random() * risk < bearable


def is_tempted(
    view: View[Any], seat: Seat, rng: Random, game: GamingSet | None = None, rolls: int = 1
) -> bool:
    """Whether an NPC would try a trick that doubles a poor hand's chances. `rolls` is 2 at disadvantage."""
    unseen = chance_unseen(view, seat, game, "the trick" * (rolls > 1))
    return is_worth_cheating(view.characters[seat], rng, unseen, held=0.25, gain=0.25)
