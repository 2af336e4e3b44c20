"""Racing, on foot or in the saddle: checks add up until someone is over the line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.abilities import Ability, Skill
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import Character
from rules.engine import (
    POT_RULE,
    Contest,
    Event,
    Family,
    Gravity,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    Tip,
    best_total,
    check,
    editions,
    leaders,
    roll_each,
)
from rules.engine.attempts import EVERY_POINT
from rules.engine.options import EachSeat
from rules.features import Feature

_SUBJECTS: dict[str, Ability | Skill] = {
    "athletics": Skill.ATHLETICS,
    "animal_handling": Skill.ANIMAL_HANDLING,
    "dex": Ability.DEX,
}
_EACH_SEAT = EachSeat(tuple(_SUBJECTS))
_STAGGERING = 3  # the drunkenness that halves a runner's pace


class RaceOptions(Staked):
    skill: Literal["athletics", "animal_handling", "dex"] = Field(
        "athletics",
        title="Skill",
        description="What racers roll: Athletics to sprint, Dexterity to hurdle, Animal Handling to ride.",
    )
    distance: int = Field(
        30,
        ge=1,
        le=500,
        title="Distance",
        description="What a racer's rolls must add up to, so more makes a longer race.",
    )
    skills: Annotated[str, _EACH_SEAT, BeforeValidator(_EACH_SEAT.tidy)] = Field(
        "",
        title="Own skills",
        description="Lets some racers roll a different skill from the rest, seat by seat.",
    )

    @property
    def subject(self) -> Ability | Skill:
        return _SUBJECTS[self.skill]

    @property
    def mounted(self) -> bool:
        return self.subject is Skill.ANIMAL_HANDLING

    def subject_of(self, seat: Seat) -> Ability | Skill:
        return _SUBJECTS[EachSeat.pick(self.skills, seat) or self.skill]

    def rides(self, seat: Seat) -> bool:
        return self.subject_of(seat) is Skill.ANIMAL_HANDLING

    def billing(self, seats: Iterable[Seat]) -> str:
        """The skill, if they all use the same one."""
        subject, *others = {self.subject_of(seat) for seat in seats}
        return "Mixed" if others else subject.label


@dataclass
class Race:
    options: RaceOptions
    covered: list[int]
    round: int = 0

    def runners(self, playing: Sequence[Seat]) -> list[Seat]:
        """Everyone until the line is crossed, and then only whoever is furthest past it."""
        front = leaders({seat: self.covered[seat] for seat in playing})
        return front if self.covered[front[0]] >= self.options.distance else list(playing)


class Ran(Event):
    """The field moves up."""


class Rode(Ran):
    """The same, on horseback."""


def play(table: Table, race: Race) -> Play[Outcome]:
    def halved(seat: Seat) -> bool:
        return table.edition >= editions.SECOND and _staggers(table[seat], options, seat)

    options = race.options
    table.ante(options.stake)
    while len(runners := race.runners(table.playing)) > 1:
        if not any(can_move(table[seat], options, seat, halved(seat)) for seat in runners):
            return Outcome.draw("Nobody in the race can take a step.")
        level = race.covered[runners[0]] >= options.distance
        prompt = (
            "A dead heat! The leaders run on."
            if level
            else f"{options.billing(runners)} checks, to {options.distance}."
        )
        checks = [check(seat, options.subject_of(seat)).marked(EVERY_POINT) for seat in runners]
        results = yield from roll_each(table, checks, prompt)
        strides = {seat: max(0, result.total) for seat, result in results.items()}
        for seat in filter(halved, runners):
            table.tell(f"{table.name(seat)} staggers, and {strides[seat]} is halved to {strides[seat] // 2}.")
            strides[seat] //= 2
        race.round += 1
        for seat, stride in strides.items():
            race.covered[seat] += stride
        standings = {seat: race.covered[seat] for seat in table.playing}
        news = f"In front, on {max(standings.values())}: {table.names(leaders(standings))}."
        table.tell(Rode(news) if any(map(options.rides, runners)) else Ran(news))
    best, second = sorted(standings.values(), reverse=True)[:2]
    return Outcome.ranked(standings, f"{table.names(runners)} is first home, {best} to {second}.")


def _staggers(runner: Character, options: RaceOptions, seat: Seat) -> bool:
    drunk = runner.drunkenness >= _STAGGERING and Feature.POISON_IMMUNITY not in runner.features
    return drunk and not options.rides(seat)


def can_move(runner: Character, options: RaceOptions, seat: Seat = 0, halved: bool = False) -> bool:
    return best_total(runner, check(seat, options.subject_of(seat))) >= (2 if halved else 1)


def advise(characters: Sequence[Character], options: RaceOptions) -> list[Notice]:
    notices: list[Notice] = []
    for seat, runner in enumerate(characters):
        halved = _staggers(runner, options, seat)
        if not can_move(runner, options, seat, halved):
            notices.append(Tip(f"{runner.name} cannot win: no roll moves them.", Gravity.WARNING))
        elif halved:
            notices.append(
                Notice(f"{runner.name} is too drunk to run at more than half pace.", Gravity.WARNING)
            )
    return notices


RACING = Contest(
    id="racing",
    name="Racing",
    family=Family.CARNIVAL,
    pitch="On foot or in the saddle, add up checks to the line.",
    seats=(2, 8),
    minutes=2,
    abilities=(Ability.STR, Ability.DEX, Ability.WIS),
    bodily=True,
    rules=(
        "Each round, everyone makes a check: Athletics, Animal Handling or Dexterity.",
        "Each seat may use its own skill, so a rider can race a runner.",
        "Move on by your total. A total below zero moves nothing.",
        f"At drunkenness {_STAGGERING}, a runner moves only half as far, rounded down. A horse is sober.",
        "The first to the distance wins. If several cross in one round, the furthest wins.",
        "Leaders who are level past the line run on alone.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=RaceOptions,
    start=lambda table, options: Race(options, [0] * len(table.seats)),
    play=play,
    advise=advise,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
