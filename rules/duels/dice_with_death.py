"""Dice with Death: one round of Shambles in limbo, in place of a saving throw."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Literal

from pydantic import Field

from rules.character import Character
from rules.duels.shambles import BRINK, ROUND_RULES, Tally, play_round
from rules.engine import (
    Asset,
    Contest,
    Effect,
    Event,
    Family,
    Gravity,
    HouseRule,
    Notice,
    Options,
    Outcome,
    Play,
    Switch,
    Table,
    Term,
    Tip,
    confirm,
)

MORTAL = 0
ORDINARY_DEATH_SAVES = 0.595
_NEGLIGIBLE = 1e-8


class DeathOptions(Options):
    aided: Switch = Field(
        False, title="Aided", description="Friends are at your side, so you do not take 1 off every roll."
    )
    peril: Literal["death", "disease", "poison"] = Field(
        "death",
        title="Peril",
        description="What a loss means: death, or only a failed save against disease or poison.",
    )

    @property
    def bonus(self) -> int:
        return 0 if self.aided else -1


@dataclass
class Limbo:
    options: DeathOptions
    tally: Tally = field(default_factory=Tally)
    lost: bool = False  # by the dice, whatever the DM then says


class Claimed(Event):
    """The dice have gone Death's way, and he reaches across the table."""


@cache
def chance_of_winning(bonus: int, mine: int = 0, theirs: int = 0, overtime: bool = False) -> float:
    """The chance of taking a round of Shambles from this tally, with this much added to each roll."""
    margins = [own + bonus - other for own, other in product(range(6), repeat=2)]
    higher, match = sum(margin > 0 for margin in margins) / 36, margins.count(0) / 36
    next_lead = higher / (1 - match)
    if overtime:
        return next_lead
    won, tallies = 0.0, {(mine, theirs): 1.0}
    while tallies:
        following: dict[tuple[int, int], float] = defaultdict(float)
        for (own, other), chance in tallies.items():
            following[own + 1, other] += chance * higher
            following[own, other + 1] += chance * (1 - higher - match)
            if max(own, other) < BRINK:
                following[own + 1, other + 1] += chance * match
            else:
                won += chance * match * (next_lead if own == other else own > other)
        tallies = {tally: chance for tally, chance in following.items() if chance > _NEGLIGIBLE}
    return won


def play(table: Table, limbo: Limbo) -> Play[Outcome]:
    name, peril = table.name(MORTAL), limbo.options.peril
    bonuses = Term(limbo.options.bonus, "alone"), Term(0, "")
    table.tell("The world stands still." + table.aloud(f" {_odds(table[MORTAL], limbo.options)}"))
    limbo.lost = (yield from play_round(table, limbo.tally, (MORTAL, None), bonuses)) != MORTAL
    _take_the_toll(table, limbo)
    reprieve = _reprieve(limbo.options)
    if not limbo.lost:
        return Outcome.win(MORTAL, f"Death puts away his die. {name} {reprieve}.")
    table.tell(Claimed("Death has won the round, and holds out his hand."))
    prompt = f"The DM has the last word on {name}."
    fate = "they die" if peril == "death" else "the save fails"
    hint = f"Let it stand, and {fate}. Stay his hand, and they are spared."
    if (yield from confirm(None, prompt, "Stay his hand", "Let it stand", topic="last_word", hint=hint)):
        return Outcome.stopped(f"The DM stays Death's hand. {name} {reprieve}.")
    if peril == "death":
        return Outcome((), f"Death leads {name} down into the dark. The sheet stays with the party.")
    return Outcome((), f"{name} fails the save, and the {peril} takes hold.")


def cut_short(table: Table, limbo: Limbo, outcome: Outcome) -> Outcome:
    _take_the_toll(table, limbo)
    if not outcome.winners:
        return outcome
    return Outcome.win(MORTAL, f"The DM calls it. {table.name(MORTAL)} {_reprieve(limbo.options)}.")


def _take_the_toll(table: Table, limbo: Limbo) -> None:
    if limbo.options.peril == "death":
        table.affect(MORTAL, Effect(Asset.HP, -table[MORTAL].hp))


def _reprieve(options: DeathOptions) -> str:
    return (
        "is barely alive: stable at 0 HP" if options.peril == "death" else f"shakes off the {options.peril}"
    )


def _odds(mortal: Character, options: DeathOptions) -> str:
    return f"{mortal.name} wins this game {chance_of_winning(options.bonus):.0%} of the time."


def advise(characters: Sequence[Character], options: DeathOptions) -> list[Notice]:
    mortal = characters[MORTAL]
    notices: list[Notice] = [Tip(_odds(mortal, options), Gravity.WARNING)]
    if options.peril == "death":
        notices.append(Notice(f"Ordinary death saves are survived {ORDINARY_DEATH_SAVES:.1%} of the time."))
        if mortal.hp:
            notices.append(Notice(f"{mortal.name} has {mortal.hp} HP, and will end at 0.", Gravity.WARNING))
    return notices


DICE_WITH_DEATH = Contest(
    id="dice-with-death",
    name="Dice with Death",
    family=Family.DUELS,
    pitch="One round in limbo, with a life on the table.",
    seats=(1, 1),
    minutes=4,
    rules=(
        "Play one round against the Lord of the Underworld, at −1 unless companions give aid.",
        *ROUND_RULES,
        "Win, and you are barely alive: stable at 0 HP.",
        "A loss waits for the DM's word, and never deletes the character.",
        HouseRule("Against disease or poison the round is only the save, and costs no hit points."),
    ),
    options=DeathOptions,
    start=lambda table, options: Limbo(options),
    play=play,
    advise=advise,
    cut_short=cut_short,
    against_house=True,
    house="Death",
    rematch=False,
    for_the_fallen=True,
)
