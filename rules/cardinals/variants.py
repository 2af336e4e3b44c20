"""Cardinals, Speed Cardinals and Blood Cardinals."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from pydantic import Field

from rules.abilities import Skill
from rules.cardinals.bout import BOARDS, play, sides_of
from rules.cardinals.policy import policy
from rules.cardinals.state import LIFE, Bout
from rules.cardinals.wheel import WHEEL
from rules.cardinals.wounds import BOUNDS, Wound, wound_roll
from rules.character import Character
from rules.engine import Contest, Family, Gravity, HouseRule, Notice, Staked, Table, editions

SPEED_ROUNDS = 3
MOST_ROUNDS = len(Skill) // 2


class CardinalsOptions(Staked):
    rounds: int = Field(
        8,
        ge=8,
        le=MOST_ROUNDS,
        title="Rounds",
        description="The most rounds that a game can last: eight by tradition, or nine.",
    )


class SpeedOptions(Staked):
    at_limit: Literal["draw", "play_on"] = Field(
        "draw",
        title="If level",
        description="Whether a game that is level after three rounds is a draw, or goes on.",
    )


class BloodOptions(CardinalsOptions):
    wound: Wound = Field("1d6", title="Wound", description=f"Real damage for each life lost: {BOUNDS}.")


def _start(table: Table, options: CardinalsOptions) -> Bout:
    wound = options.wound if isinstance(options, BloodOptions) else ""
    return Bout(sides_of(table), options.stake, options.rounds, options.rounds, wound)


def _start_speed(table: Table, options: SpeedOptions) -> Bout:
    plays_on = options.at_limit == "play_on" or table.edition < editions.SECOND
    return Bout(sides_of(table), options.stake, SPEED_ROUNDS, MOST_ROUNDS if plays_on else SPEED_ROUNDS)


def _warn_of_blood(characters: Sequence[Character], options: BloodOptions) -> list[Notice]:
    wound = wound_roll(0, options.wound)
    worst = LIFE * (sum(wound.sides) + sum(term.value for term in wound.plus))
    notices = [Notice(f"The wounds are real: a player can lose up to {worst} HP.", Gravity.WARNING)]
    for character in characters:
        if not character.hp:
            notices.append(Notice(f"{character.name} is at 0 HP already.", Gravity.ENTRY))
        elif character.hp <= worst:
            notices.append(Notice(f"{character.name} has {character.hp} HP, and could die.", Gravity.WARNING))
    return notices


_RULES = (
    f"Each player has {LIFE} life tokens. Each round, both throw 2d10 and leave them in sight.",
    "In phase A the attacker pushes a d10 forward, and then the defender does. In phase B the roles swap, "
    "and both use the other die. The first attack changes sides each round.",
    "In each phase both pick a skill in secret. Once shown, it is burned for that player.",
    "Each ability beats the next two round the wheel: Strength, Dexterity, Charisma, Wisdom, Intelligence. "
    "The beaten side loses its d10; with the same ability, both keep theirs.",
    "Both roll d20 + skill + any d10 kept. Proficiency with Cardinals adds its bonus once.",
    "If the attacker is higher, the defender loses a token. A tie goes to the defender.",
    "Breaking the last token wins at once.",
)
_HOUSE_RULES = (
    HouseRule("A plain d20 each decides who attacks first. The winner takes the pot."),
    HouseRule("Each character keeps a Board: their own, or one of our twenty."),
)
_AT_THE_CAP = HouseRule("After the last round, more life wins, and level is a draw.")

_variant = partial(
    Contest,
    family=Family.CARDINALS,
    seats=(2, 2),
    abilities=WHEEL,
    play=play,
    policy=policy,
    tables=(BOARDS,),
    secrets=True,
)

CARDINALS: Contest[CardinalsOptions, Bout] = _variant(
    id="cardinals",
    name="Cardinals",
    pitch="A duel of illusions. Every skill works just once.",
    minutes=12,
    rules=(*_RULES, _AT_THE_CAP, *_HOUSE_RULES),
    options=CardinalsOptions,
    start=_start,
)
SPEED_CARDINALS: Contest[SpeedOptions, Bout] = _variant(
    id="speed-cardinals",
    name="Speed Cardinals",
    pitch="The Hive Hustle: three rounds, and most life wins.",
    minutes=6,
    rules=(
        f"The Hive Hustle lasts {SPEED_ROUNDS} rounds, and then more life wins.",
        *_RULES,
        HouseRule("Level is a draw, unless you choose to play on while the skills last."),
        *_HOUSE_RULES,
    ),
    options=SpeedOptions,
    start=_start_speed,
)
BLOOD_CARDINALS: Contest[BloodOptions, Bout] = _variant(
    id="blood-cardinals",
    name="Blood Cardinals",
    pitch="The Board feeds on you. These wounds are real.",
    minutes=14,
    rules=(
        HouseRule("Each life token lost costs real hit points. At 0 HP you lose, and may dice with Death."),
        *_RULES,
        _AT_THE_CAP,
        *_HOUSE_RULES,
    ),
    options=BloodOptions,
    start=_start,
    advise=_warn_of_blood,
)
