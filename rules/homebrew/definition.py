"""What a homebrew contest is made of. `docs/homebrew.md` gives the meaning of every key."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from rules.abilities import Ability, Skill
from rules.engine.prices import EVENS, Price, parse_price
from rules.errors import MalformedError
from rules.homebrew.amounts import Amount, Handful, handful
from rules.homebrew.spelling import (
    COINS,
    SUBJECTS,
    SWITCH,
    Section,
    amount_between,
    as_key,
    between,
    one_of,
    shown,
    suggestion,
    whole_number,
    word_among,
    words_up_to,
)
from rules.homebrew.staging import PROPS, Backdrop, SceneName, scene_for
from rules.money import GP, coins

FORMAT = 1
MOST_SEATS, MOST_STEPS, MOST_PRIZES, MOST_ROUNDS, MOST_TRIES = 8, 8, 8, 200, 20
MOST_POINTS, MOST_STRIKES, HIGHEST_TARGET, STEEPEST_RISE = 999, 20, 200, 20
LONGEST_NAME, LONGEST_LINE = 40, 120
D20_TESTS = ("check", "save", "attack")
RIVALS = "rivals"


def _format(value: object) -> int:
    if (number := whole_number(value, 1, 999)) > FORMAT:
        raise ValueError(f"it is in format {number}, from a newer Felt & Flagon. Update to play it")
    return number


def _roll(value: object) -> str:
    if isinstance(value, str) and re.search("[0-9]", value):
        if (dice := handful(value)).sign < 0:
            raise ValueError("dice that are rolled cannot be negative")
        return str(dice)
    if not isinstance(value, str) or as_key(value) not in D20_TESTS:
        hint = suggestion(value, D20_TESTS, {"saving_throw": "save", **dict.fromkeys(SUBJECTS, "check")})
        raise ValueError(f"{shown(value)} is neither a d20 test nor dice such as 3d6. {hint}")
    return as_key(value)


def _using(value: object) -> tuple[Skill | Ability, ...]:
    words = (
        value
        if isinstance(value, list | tuple)
        else re.split(",| or ", value)
        if isinstance(value, str)
        else [value]
    )
    return tuple(dict.fromkeys(word_among(word, SUBJECTS, "a skill or an ability") for word in words))


def _against(value: object) -> int | str:
    if isinstance(value, str) and not re.search("[0-9]", value):
        return word_among(value, {RIVALS: RIVALS}, "a number or “rivals”")
    bare = re.sub(r"(?i)^\s*[ad]c", "", value) if isinstance(value, str) else value
    return whole_number(bare, 0, HIGHEST_TARGET)


def _seats(value: object) -> tuple[int, int]:
    given = re.split("-|–| to ", value) if isinstance(value, str) else value
    counts = given if isinstance(given, list | tuple) else [given]
    if len(counts) not in (1, 2):
        raise ValueError("give the fewest and the most, such as [2, 8]")
    least, most = (whole_number(count, 1, MOST_SEATS) for count in (counts[0], counts[-1]))
    if least > most:
        raise ValueError(f"the fewest comes first: [{most}, {least}]")
    return least, most


def _price(value: object) -> Price:
    try:
        return value if isinstance(value, Price) else parse_price(shown(value).strip("“”"))
    except MalformedError as error:
        raise ValueError(str(error)) from None


def sections(least: int, most: int) -> BeforeValidator:
    """One `[table]` is as good as a list of one `[[table]]`."""

    def listed(value: object) -> object:
        tables = value if isinstance(value, list | tuple) else [value]
        if not least <= len(tables) <= most:
            raise ValueError(f"there must be {least} to {most} of these, not {len(tables)}")
        return tables

    return BeforeValidator(listed)


FormatNumber = Annotated[int, BeforeValidator(_format)]
ContestName = Annotated[str, words_up_to(LONGEST_NAME, 1)]
Sentence = Annotated[str, words_up_to(LONGEST_LINE)]
Coins = Annotated[int, COINS, PlainSerializer(coins)]
Flag = Annotated[bool, SWITCH]
_Points = Annotated[int, between(1, MOST_POINTS)]
_Rise = Annotated[int, between(-STEEPEST_RISE, STEEPEST_RISE)]


class Consequence(Section):
    """What follows from a roll."""

    mistaken: ClassVar[Mapping[str, str]] = {"score": "points", "hp": "damage", "text": "say"}

    points: Annotated[Amount, amount_between(-MOST_POINTS, MOST_POINTS, or_total=True)] = 0
    strikes: Annotated[int, between(-MOST_STRIKES, MOST_STRIKES)] = 0
    next: Annotated[
        Literal["advantage", "disadvantage"] | None,
        one_of(("advantage", "disadvantage"), "advantage or disadvantage"),
    ] = None
    damage: Annotated[Amount, amount_between(0, MOST_POINTS)] = 0
    drunkenness: Annotated[Amount, amount_between(0, 4)] = 0
    say: Sentence = ""


NOTHING = Consequence()


class Bold(Section):
    """The riskier way to take a step. Whatever it leaves out is as the step has it."""

    mistaken: ClassVar[Mapping[str, str]] = {"dc": "against", "ac": "against", "name": "label"}

    label: Annotated[str, words_up_to(30)] = ""
    against: Annotated[int | None, between(0, HIGHEST_TARGET)] = None
    success: Consequence | None = None
    failure: Consequence | None = None


class Step(Section):
    mistaken: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("dc", "ac", "target", "vs", "difficulty"), "against"),
        **dict.fromkeys(("skill", "skills", "ability", "abilities"), "using"),
        **dict.fromkeys(("hit", "win", "pass", "points"), "success"),
        **dict.fromkeys(("miss", "lose", "strikes"), "failure"),
        "name": "label",
        "dice": "roll",
        "crit": "natural_20",
        "critical": "natural_20",
        "fumble": "natural_1",
        "nat1": "natural_1",
        "nat20": "natural_20",
    }

    roll: Annotated[str, BeforeValidator(_roll)]
    label: Annotated[str, words_up_to(30)] = ""
    using: Annotated[tuple[Skill | Ability, ...], BeforeValidator(_using)] = ()
    weapon: Annotated[str, words_up_to(60)] = ""
    poison: Flag = False
    against: Annotated[int | Literal["rivals"] | None, BeforeValidator(_against)] = None
    rise: _Rise = 0
    success: Consequence = NOTHING
    failure: Consequence = NOTHING
    natural_20: Consequence | None = None
    natural_1: Consequence | None = None
    press_on: Flag = False
    press_rise: _Rise = 0
    bust_above: Annotated[int | None, between(1, MOST_POINTS)] = None
    bold: Bold | None = None

    @property
    def dice(self) -> Handful | None:
        """Unless it is a d20 test."""
        return None if self.roll in D20_TESTS else handful(self.roll)

    @property
    def subjects(self) -> tuple[Skill | Ability, ...]:
        return self.using or ((Ability.STR, Ability.DEX) if self.roll == "attack" else ())

    @property
    def consequences(self) -> list[Consequence]:
        """All that could follow. With nothing to roll against, nobody fails."""
        bold = self.bold or Bold()
        failures = (self.failure, bold.failure) if (self.against, bold.against) != (None, None) else ()
        return [
            each for each in (self.success, bold.success, self.natural_20, self.natural_1, *failures) if each
        ]

    def target(self, round_number: int, presses: int = 0, bold: bool = False) -> int | None:
        """The number to meet, if there is one."""
        base = self.bold.against if bold and self.bold and self.bold.against is not None else self.against
        if not isinstance(base, int):
            return None
        return base + self.rise * max(0, round_number - 1) + self.press_rise * presses

    def after(self, success: bool, bold: bool = False) -> Consequence:
        own = (self.bold.success if success else self.bold.failure) if bold and self.bold else None
        return own or (self.success if success else self.failure)

    @model_validator(mode="after")
    def _hold_together(self) -> Self:
        dice, bold, roll, opposed = self.dice, self.bold or Bold(), self.roll, self.against == RIVALS
        numbered = isinstance(self.against, int) or bold.against is not None
        skills = [each for each in self.using if isinstance(each, Skill)]
        no_d20 = dice and dice.sides != (20,)
        idle_bold = self.bold and (bold.against, bold.success, bold.failure) == (None, None, None)
        faults = [
            (dice and self.using, "using: plain dice add no skill or ability. Leave it out, or roll a check"),
            (roll == "save" and not self.using, "using: a save needs an ability, such as “con”"),
            (roll != "check" and skills, f"using: only a check takes a skill. Give this {roll} an ability"),
            (self.weapon and roll != "attack", "weapon: only an attack has one"),
            (self.poison and roll != "save", "poison: only a save can be against it"),
            (self.rise and not numbered, "rise: there is no number in “against” to rise"),
            (self.natural_20 and no_d20, "natural_20: only a single d20 has one"),
            (self.natural_1 and no_d20, "natural_1: only a single d20 has one"),
            (self.press_on and opposed, "press_on: nobody can press on against rivals. Give a number"),
            (self.press_rise and not self.press_on, "press_rise: it needs press_on = true"),
            (self.press_rise and not numbered, "press_rise: there is no number in “against” to rise"),
            (self.bust_above and not self.press_on, "bust_above: it needs press_on = true"),
            (opposed and numbered, "bold.against: the step is against rivals, so leave it out"),
            (idle_bold, "bold: give it an “against”, a “success” or a “failure”"),
        ]
        if fault := next((words for found, words in faults if found), None):
            raise ValueError(fault)
        return self


class End(Section):
    mistaken: ClassVar[Mapping[str, str]] = {"score": "points", "target": "points", "lives": "strikes"}

    rounds: Annotated[int | None, between(1, MOST_ROUNDS)] = None
    points: Annotated[int | None, between(1, MOST_POINTS)] = None
    lead: Annotated[int | None, between(1, MOST_POINTS)] = None
    strikes: Annotated[int | None, between(1, MOST_STRIKES)] = None
    ties: Annotated[Literal["play_on", "draw"], one_of(("play_on", "draw"), "a way to settle ties")] = (
        "play_on"
    )
    collapse: Flag = False  # those at 0 HP, or dead drunk, go out
    last_roll_wins: Flag = False  # when the last of them go out together

    @model_validator(mode="after")
    def _have_an_end(self) -> Self:
        if not (self.rounds or self.points or self.lead or self.strikes):
            raise ValueError("give at least one of rounds, points, lead and strikes")
        return self


class Reward(Section):
    """One line of the prize table."""

    mistaken: ClassVar[Mapping[str, str]] = {"score": "points", "gold": "coins", "item": "thing"}

    points: _Points
    coins: Coins = 0
    thing: Sentence = ""

    @model_validator(mode="after")
    def _be_worth_something(self) -> Self:
        if not (self.coins or self.thing):
            raise ValueError("a prize needs coins, a thing or both")
        return self


class Definition(Section):
    mistaken: ClassVar[Mapping[str, str]] = {
        "title": "name",
        "description": "pitch",
        "players": "seats",
        "entry_fee": "fee",
        "entry": "fee",
        **dict.fromkeys(End.model_fields, "[end]"),
        **dict.fromkeys(("roll", "using", "against"), "[[step]]"),
    }

    format: FormatNumber
    name: ContestName
    pitch: Sentence = ""
    scene: Annotated[SceneName, one_of(SceneName, "a scene")] = SceneName.TABLE
    prop: Annotated[str, words_up_to(30)] = ""
    backdrop: Annotated[Backdrop, one_of(Backdrop, "a backdrop")] = Backdrop.TAVERN
    seats: Annotated[tuple[int, int], BeforeValidator(_seats)] = (2, MOST_SEATS)
    stake: Coins = GP
    fee: Coins = 0
    payout: Coins = 0
    pays: Annotated[Price, BeforeValidator(_price), PlainSerializer(str)] = EVENS
    steps: Annotated[tuple[Step, ...], sections(1, MOST_STEPS), Field(alias="step")]
    end: End
    prizes: Annotated[tuple[Reward, ...], sections(0, MOST_PRIZES), Field(alias="prize")] = ()

    @property
    def subjects(self) -> tuple[Skill | Ability, ...]:
        return tuple(dict.fromkeys(subject for step in self.steps for subject in step.subjects))

    def reward_for(self, points: int) -> Reward | None:
        """The best prize that a score reaches."""
        reached = (prize for prize in self.prizes if prize.points <= points)
        return max(reached, key=lambda prize: prize.points, default=None)

    def written(self) -> dict[str, Any]:
        """Whatever would otherwise be chosen afresh is spelled out."""
        whole = super().written() | {"scene": self.scene.value, "seats": list(self.seats)}
        whole |= {"stake": coins(self.stake)}
        return {
            key: whole[key]
            for name, field in type(self).model_fields.items()
            if (key := field.alias or name) in whole
        }

    @model_validator(mode="after")
    def _fill_in(self) -> Self:
        """What is left out follows from the rest. A fee takes the place of the usual stake."""
        if len({prize.points for prize in self.prizes}) < len(self.prizes):
            raise ValueError("prize: two prizes are for the same points")
        first, prop = self.steps[0], as_key(self.prop)
        scene = self.scene if "scene" in self.model_fields_set else _likely_scene(first, prop)
        if prop and prop not in PROPS[scene]:
            hint = suggestion(prop, PROPS[scene])
            raise ValueError(f"prop: the scene “{scene}” has no {shown(self.prop)}. {hint}")
        held = [each for each in PROPS[scene] if each in first.weapon.lower().replace("dagger", "knife")]
        stake = 0 if self.fee and "stake" not in self.model_fields_set else self.stake
        self.__dict__.update(scene=scene, prop=prop or (held or PROPS[scene])[0], stake=stake)
        return self


def _likely_scene(first: Step, prop: str) -> SceneName:
    suited = SceneName.TARGETS if first.roll == "attack" else scene_for(next(iter(first.using), None))
    return next((scene for scene in (suited, *SceneName) if prop in PROPS[scene]), suited)
