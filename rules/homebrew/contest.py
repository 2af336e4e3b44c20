"""A definition, made into a contest like any other."""

from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from rules.abilities import Ability, Skill
from rules.engine import Contest, Family, Money, Staked, stake_field
from rules.engine.options import EachSeat
from rules.homebrew import flaws, payments
from rules.homebrew.card import rules_in_words, usual_pitch
from rules.homebrew.definition import Definition
from rules.homebrew.interpreter import play
from rules.homebrew.policy import policy
from rules.homebrew.state import Contestant, Proceedings

ID_PREFIX = "homebrew:"
"""An id is this and the contest's name, so the history needs nothing else to name it by."""
_BODILY = (Ability.STR, Ability.DEX, Ability.CON)
_USUAL_ROUNDS = 5


def contest_from(definition: Definition) -> Contest[Staked, Proceedings]:
    subjects = definition.subjects
    abilities = tuple(dict.fromkeys(each.ability if isinstance(each, Skill) else each for each in subjects))
    choices = dict.fromkeys(
        str(each) for step in definition.steps if step.subjects[1:] for each in step.subjects
    )
    return Contest(
        id=ID_PREFIX + definition.name,
        name=definition.name,
        family=Family.HOMEBREW,
        pitch=definition.pitch or usual_pitch(definition),
        seats=definition.seats,
        minutes=_minutes(definition),
        abilities=abilities,
        bodily=any(ability in _BODILY for ability in abilities),
        rules=rules_in_words(definition),
        options=_options(definition.stake, definition.fee, tuple(choices)),
        start=lambda table, options: Proceedings(definition, options, [Contestant() for _ in table.seats]),
        play=play,
        policy=policy,
        advise=lambda characters, options: flaws.notices(definition, characters),
        cut_short=payments.settle,
        alone_against_house=True,
        homebrew=definition,
    )


def _minutes(definition: Definition) -> int:
    """Roughly, for the hall's filter. Set-up has the simulated figure."""
    presses = sum((1 + 2 * bool(step.bold)) * (1 + 5 * step.press_on) for step in definition.steps)
    return max(1, round(presses * min(definition.end.rounds or _USUAL_ROUNDS, 20) / 6))


@cache
def _options(stake: int, fee: int, choices: tuple[str, ...]) -> type[Staked]:
    class Entered(Staked):
        def stake_each(self, seats: int) -> int:
            return self.stake + fee

    fields: dict[str, Any] = {"stake": (Money, stake_field(stake))}
    if choices:
        mark = EachSeat(choices)
        about = "What a seat must roll with, where there is a choice. It usually takes its best."
        fields["using"] = (
            Annotated[str, mark, BeforeValidator(mark.tidy)],
            Field("", title="Own skills", description=about),
        )
    return create_model("HomebrewOptions", __base__=Entered, **fields)
