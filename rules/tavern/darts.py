"""Three games of darts: an attack roll to hit the board, then dice to score."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pydantic import Field

from rules.abilities import Ability
from rules.character import Character
from rules.engine import (
    POT_RULE,
    Contest,
    Die,
    Event,
    Family,
    Gravity,
    HouseRule,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    attack,
    dice,
    leaders,
    listed,
    pick,
    roll,
)
from rules.engine.chances import additions

GOAL = 20
FINE_THROW = 21
WORLD = (1, 2, 3, 4)


class DartsOptions(Staked):
    ac: int = Field(10, ge=1, le=30, title="Board AC", description="The attack total that hits the board.")


class PerfectOptions(DartsOptions):
    finish: Literal["subset", "bust"] = Field(
        "subset",
        title="Finish",
        description="Subset: any of your dice make 20. Bust: a running total, and overshooting is void.",
    )


O = TypeVar("O", bound=DartsOptions)  # noqa: E741


@dataclass
class Dart:
    total: int
    faces: tuple[int, ...] = ()  # those that count
    wasted: tuple[int, ...] = ()

    @property
    def hit(self) -> bool:
        return bool(self.faces or self.wasted)


@dataclass
class Leg(Generic[O]):
    options: O
    darts: list[list[Dart]]
    round: int = 0

    def faces(self, seat: Seat) -> list[int]:
        return [face for dart in self.darts[seat] for face in dart.faces]

    def score(self, seat: Seat) -> int:
        return sum(self.faces(seat))


class DartLanded(Event):
    """The seat's newest dart reaches the board, or the wall."""


def start(table: Table, options: O) -> Leg[O]:
    return Leg(options, [[] for _ in table.seats])


def throw_dart(table: Table, ac: int, seat: Seat, sides: int) -> Play[tuple[int, list[Die]]]:
    """The attack's total, and the scoring dice if it hits."""
    name = table.name(seat)
    aim = yield from roll(table, attack(seat, "dart", ac), f"{name} takes aim, and needs {ac} to hit.")
    if not aim.meets(ac):
        return aim.total, []
    fine = aim.total >= FINE_THROW
    prompt = f"Over 20! {name} scores with two dice." if fine else f"A hit! {name} rolls to score."
    score = yield from roll(table, dice(seat, "score", *[sides] * (2 if fine else 1)), prompt)
    return aim.total, score.dice


def _faces(thrown: Sequence[Die]) -> tuple[int, ...]:
    return tuple(die.face for die in thrown)


def _land(table: Table, leg: Leg[O], seat: Seat, dart: Dart, verdict: str) -> None:
    leg.darts[seat].append(dart)
    table.tell(DartLanded(f"{table.name(seat)} {verdict if dart.hit else 'misses'}.", seat))


def _play_round(
    table: Table, leg: Leg[O], throwers: Sequence[Seat], throw: Callable[[Table, Leg[O], Seat], Play[None]]
) -> Play[None]:
    leg.round += 1
    for seat in throwers:
        if seat in table.playing:
            yield from throw(table, leg, seat)


def play_twenties(table: Table, leg: Leg[DartsOptions]) -> Play[Outcome]:
    table.ante(leg.options.stake)
    throwers = list(table.seats)
    while True:
        yield from _play_round(table, leg, throwers, _throw_for_points)
        scores = {seat: leg.score(seat) for seat in table.playing}
        if max(scores.values()) < GOAL:
            throwers = list(scores)
        elif len(throwers := leaders(scores)) > 1:
            table.tell(f"{table.names(throwers)} are level, and throw on.")
        else:
            return Outcome.ranked(scores, f"{table.names(throwers)} finishes on {scores[throwers[0]]}.")


def _throw_for_points(table: Table, leg: Leg[DartsOptions], seat: Seat) -> Play[None]:
    total, thrown = yield from throw_dart(table, leg.options.ac, seat, 6)
    points = sum(faces := _faces(thrown))
    _land(table, leg, seat, Dart(total, faces), f"scores {points}, for {leg.score(seat) + points}")


def _finish(table: Table, has_finished: Callable[[Seat], object], feat: str) -> Outcome | None:
    """How a round leaves a game in which those who finish together draw."""
    finished = {seat: bool(has_finished(seat)) for seat in table.playing}
    if not any(finished.values()):
        return None
    first = leaders(finished)
    how = "is first to" if len(first) == 1 else "take the same round to"
    return Outcome.ranked(finished, f"{table.names(first)} {how} {feat}.")


def subset_sums(faces: Sequence[int]) -> dict[int, tuple[int, ...]]:
    """Every total up to 20 that some of these faces make, with the places of those faces."""
    sums: dict[int, tuple[int, ...]] = {0: ()}
    for place, face in enumerate(faces):
        sums = {total + face: (*used, place) for total, used in sums.items() if total + face <= GOAL} | sums
    return sums


def can_score_one(thrower: Character, ac: int) -> bool:
    """Whether any hit is poor enough to roll a single die, which is the only way on from 19."""
    return any(
        natural + added < FINE_THROW and (natural == 20 or natural + added >= ac)
        for added in additions(thrower, attack(0, "dart"))
        for natural in range(2, 21)
    )


def play_perfect(table: Table, leg: Leg[PerfectOptions]) -> Play[Outcome]:
    def stuck(seat: Seat) -> bool:
        return leg.score(seat) == GOAL - 1 and not can_score_one(table[seat], leg.options.ac)

    table.ante(leg.options.stake)
    while not (outcome := _finish(table, lambda seat: GOAL in subset_sums(leg.faces(seat)), "make 20")):
        if leg.options.finish == "bust" and all(map(stuck, table.playing)):
            return Outcome.draw("Everyone is on 19, and nobody can score with a single die.")
        yield from _play_round(table, leg, table.seats, _throw_for_twenty)
    return outcome


def _throw_for_twenty(table: Table, leg: Leg[PerfectOptions], seat: Seat) -> Play[None]:
    total, thrown = yield from throw_dart(table, leg.options.ac, seat, 6)
    faces = _faces(thrown)
    dart, held = Dart(total, faces), [*leg.faces(seat), *faces]
    if leg.options.finish == "subset":
        verdict = f"adds {listed([f'a {face}' for face in faces])}"
        if places := subset_sums(held).get(GOAL):
            verdict += f": {' + '.join(str(held[place]) for place in places)} = {GOAL}"
    elif sum(held) > GOAL:
        dart, verdict = Dart(total, wasted=faces), f"is bust with {sum(held)}, and stays on {leg.score(seat)}"
    else:
        verdict = f"scores {sum(faces)}, for {sum(held)}"
    _land(table, leg, seat, dart, verdict)


def advise_perfect(characters: Sequence[Character], options: PerfectOptions) -> list[Notice]:
    return [
        Notice(f"{thrower.name} only ever hits with two dice, and cannot finish from 19.", Gravity.WARNING)
        for thrower in characters
        if options.finish == "bust" and not can_score_one(thrower, options.ac)
    ]


def play_world(table: Table, leg: Leg[DartsOptions]) -> Play[Outcome]:
    table.ante(leg.options.stake)
    while not (
        outcome := _finish(table, lambda seat: len(leg.faces(seat)) == len(WORLD), "collect all four")
    ):
        yield from _play_round(table, leg, table.seats, _throw_for_a_number)
    return outcome


def _throw_for_a_number(table: Table, leg: Leg[DartsOptions], seat: Seat) -> Play[None]:
    total, thrown = yield from throw_dart(table, leg.options.ac, seat, len(WORLD))
    kept = list({die.face: die for die in thrown if die.face not in leg.faces(seat)}.values())
    if len(kept) > 1:
        prompt = f"Both numbers are new. Which does {table.name(seat)} keep?"
        kept = yield from pick(seat, prompt, kept, [1], topic="keep", advice=kept[:1])
    dart = Dart(total, _faces(kept), _faces([die for die in thrown if die not in kept]))
    _land(table, leg, seat, dart, f"collects the {kept[0].face}" if kept else "hits nothing new")


_THROWING = (
    "In turn, attack with a dart: the better of Strength and Dexterity, plus proficiency with darts.",
    HouseRule("The board's AC is 10 unless you change it."),
)
_TOGETHER = "The round is always finished. Those who finish in the same round draw, and share the pot."

DARTS_20S = Contest(
    id="darts-20s",
    name="Darts: 20’s",
    family=Family.TAVERN,
    pitch="Hit the board, roll your score, and race to twenty.",
    seats=(2, 8),
    minutes=5,
    abilities=(Ability.DEX, Ability.STR),
    rules=(
        *_THROWING,
        "A hit scores 1d6, or 2d6 when the attack totals 21 or more.",
        "Reach 20 to win. The round is always finished: the highest score wins, and tied leaders throw on.",
        POT_RULE,
    ),
    options=DartsOptions,
    start=start,
    play=play_twenties,
)

DARTS_PERFECT_20 = Contest(
    id="darts-perfect-20",
    name="Darts: Perfect 20",
    family=Family.TAVERN,
    pitch="Keep every die until some of them make exactly twenty.",
    seats=(2, 8),
    minutes=6,
    abilities=(Ability.DEX, Ability.STR),
    rules=(
        *_THROWING,
        "A hit rolls 1d6, or 2d6 when the attack totals 21 or more. Keep every die.",
        "You finish as soon as any of your dice add up to exactly 20.",
        "With the bust finish, keep a running total instead. A throw that takes it past 20 is void.",
        _TOGETHER,
        POT_RULE,
    ),
    options=PerfectOptions,
    start=start,
    play=play_perfect,
    advise=advise_perfect,
)

DARTS_AROUND_THE_WORLD = Contest(
    id="darts-around-the-world",
    name="Around the World",
    family=Family.TAVERN,
    pitch="Darts for collectors: hit a 1, 2, 3 and 4, in any order.",
    seats=(2, 8),
    minutes=6,
    abilities=(Ability.DEX, Ability.STR),
    rules=(
        *_THROWING,
        "A hit rolls 1d4. When the attack totals 21 or more, roll 2d4 and keep one.",
        "Collect 1, 2, 3 and 4, in any order, to finish.",
        _TOGETHER,
        POT_RULE,
    ),
    options=DartsOptions,
    start=start,
    play=play_world,
)
