"""Racing, on foot or in the saddle: checks add up until someone is over the line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import Field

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
    best_total,
    check,
    leaders,
    roll_each,
)
from rules.engine.attempts import EVERY_POINT

_SUBJECTS: dict[str, Ability | Skill] = {
    "athletics": Skill.ATHLETICS,
    "animal_handling": Skill.ANIMAL_HANDLING,
    "dex": Ability.DEX,
}


class RaceOptions(Staked):
    skill: Literal["athletics", "animal_handling", "dex"] = Field(
        "athletics",
        title="Skill",
        description="Athletics for a sprint, Dexterity for hurdles, Animal Handling to ride.",
    )
    distance: int = Field(30, ge=1, le=500, title="Distance", description="The total that reaches the line.")

    @property
    def subject(self) -> Ability | Skill:
        return _SUBJECTS[self.skill]

    @property
    def mounted(self) -> bool:
        return self.subject is Skill.ANIMAL_HANDLING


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
    options = race.options
    table.ante(options.stake)
    while len(runners := race.runners(table.playing)) > 1:
        if not any(can_move(table[seat], options) for seat in runners):
            return Outcome.draw("Nobody in the race can take a step.")
        level = race.covered[runners[0]] >= options.distance
        prompt = (
            "A dead heat! The leaders run on."
            if level
            else f"{options.subject.label} checks, to {options.distance}."
        )
        checks = [replace(check(seat, options.subject), marks=EVERY_POINT) for seat in runners]
        results = yield from roll_each(table, checks, prompt)
        race.round += 1
        for seat, result in results.items():
            race.covered[seat] += max(0, result.total)
        standings = {seat: race.covered[seat] for seat in table.playing}
        news = f"In front, on {max(standings.values())}: {table.names(leaders(standings))}."
        table.tell(Rode(news) if options.mounted else Ran(news))
    best, second = sorted(standings.values(), reverse=True)[:2]
    return Outcome.ranked(standings, f"{table.names(runners)} is first home, {best} to {second}.")


def can_move(runner: Character, options: RaceOptions) -> bool:
    return best_total(runner, check(0, options.subject)) > 0


def advise(characters: Sequence[Character], options: RaceOptions) -> list[Notice]:
    return [
        Notice(f"{runner.name} cannot win: no roll moves them.", Gravity.WARNING)
        for runner in characters
        if not can_move(runner, options)
    ]


RACING = Contest(
    id="racing",
    name="Racing",
    family=Family.CARNIVAL,
    pitch="On foot or in the saddle, add up checks to the line.",
    seats=(2, 8),
    minutes=2,
    abilities=(Ability.STR, Ability.DEX, Ability.WIS),
    rules=(
        "Each round, everyone makes the race's check: Athletics, Animal Handling or Dexterity.",
        "Move on by your total. A total below zero moves nothing.",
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
