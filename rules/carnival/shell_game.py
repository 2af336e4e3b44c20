"""The shell game: every watcher's eye against one operator's hands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from pydantic import Field

from rules.abilities import Ability, Skill
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.carnival.stall import percent, settle
from rules.character import Character
from rules.engine import (
    Contest,
    Difficulty,
    Event,
    Family,
    Gravity,
    HouseRule,
    Money,
    Notice,
    Options,
    Outcome,
    Play,
    Seat,
    Table,
    Term,
    Tip,
    best_total,
    check,
    roll,
    roll_each,
    stake_field,
)
from rules.engine.chances import faces_below, spread

CUPS = 3


class ShellOptions(Options):
    stake: Money = stake_field(description="What each player bets, and wins if they pick the right cup.")
    bonus: Difficulty = Field(
        7,
        ge=-5,
        le=20,
        title="Operator",
        description="The shuffler's Sleight of Hand bonus: the higher, the harder to follow.",
    )


@dataclass
class Shells:
    options: ShellOptions
    sleight: int | None = None
    checks: dict[Seat, int] = field(default_factory=dict)
    pea: int | None = None  # under no cup at all until the checks are made
    lifted: bool = False
    sharp: list[Seat] = field(default_factory=list)

    def spotted(self, seat: Seat) -> bool:
        return seat in self.sharp

    def pointing_at(self, seat: Seat) -> int:
        """The pea's cup for those who beat the operator, and one of the others for the rest."""
        assert self.pea is not None
        return self.pea if self.spotted(seat) else (self.pea + 1 + seat % 2) % CUPS


class Shuffled(Event):
    """The cups go round."""


class Pointed(Event):
    """Each watcher picks a cup."""


class Lifted(Event):
    """The cups come up."""


def play(table: Table, shells: Shells) -> Play[Outcome]:
    table.ante(shells.options.stake)
    hands = check(None, None, "shuffle", plus=(Term(shells.options.bonus, "Sleight of Hand"),))
    sleight = (yield from roll(table, hands, "Watch the pea! The operator shuffles.")).total
    shells.sleight = table.figure(None, sleight)
    table.tell(Shuffled("Round and round they go."))
    looks = [check(seat, Skill.PERCEPTION, target=sleight + 1).marked(()) for seat in table.playing]
    results = yield from roll_each(
        table, looks, "Where is the pea?" + table.aloud(f" Perception must beat {sleight}.")
    )
    shells.checks = {seat: table.figure(seat, result.total) for seat, result in results.items()}
    shells.sharp = [seat for seat, result in results.items() if result.meets(sleight + 1)]
    shells.pea = sum(result.natural for seat, result in results.items() if not table.hides(seat)) % CUPS
    table.tell(Pointed("The choices are made."))
    shells.lifted = True
    table.tell(Lifted("Up come the cups."))
    sharp = [seat for seat in table.playing if shells.spotted(seat)]
    reason = (
        f"{table.names(sharp) or 'Nobody'} found the pea{table.aloud(f', against a shuffle of {sleight}')}."
    )
    return settle(table, lambda seat: 2 * table.staked[seat] * (seat in sharp), reason, sharp)


def chance(watcher: Character, bonus: int) -> Fraction:
    totals = spread(watcher, check(0, Skill.PERCEPTION))
    return Fraction(sum(share * faces_below(total - bonus) for total, share in totals.items()), 20)


def advise(characters: Sequence[Character], options: ShellOptions) -> list[Notice]:
    edges = [(1 - 2 * chance(watcher, options.bonus), watcher.name) for watcher in characters]
    against = [f"{percent(edge)} against {name}" for edge, name in sorted(edges) if edge >= 0]
    notices: list[Notice] = [Tip(f"House edge: {'; '.join(against)}.")] if against else []
    notices += [
        Tip(f"{name} has an edge of {percent(-edge)} on the House.") for edge, name in edges if edge < 0
    ]
    return notices + [
        Tip(f"{watcher.name} cannot win: no roll beats the operator.", Gravity.WARNING)
        for watcher in characters
        if best_total(watcher, check(0, Skill.PERCEPTION)) <= 1 + options.bonus
    ]


SHELL_GAME = Contest(
    id="shell-game",
    name="Shell Game",
    family=Family.CARNIVAL,
    pitch="Three cups, one pea, and hands quicker than yours.",
    seats=(1, 8),
    minutes=1,
    abilities=(Ability.WIS,),
    rules=(
        "The operator shuffles once for everybody: d20 + Sleight of Hand, usually 7.",
        "Each watcher makes a Perception check, and finds the pea by beating that. A tie loses.",
        "The check alone decides. Following the cups on the screen will not help you.",
        HouseRule("Finding the pea returns the stake and as much again."),
        SOUVENIR_RULE,
    ),
    options=ShellOptions,
    start=lambda table, options: Shells(options),
    play=play,
    advise=advise,
    tables=(SOUVENIRS,),
    prize=souvenir,
    against_house=True,
)
