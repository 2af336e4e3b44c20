"""Three games of darts: an attack roll to hit the board, then dice to score."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pydantic import Field

from rules.abilities import Ability
from rules.character import Character
from rules.engine import (
    POT_RULE,
    Contest,
    Die,
    Difficulty,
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
    Tip,
    attack,
    dice,
    editions,
    leaders,
    listed,
    pick,
    roll_each,
)
from rules.engine.chances import additions
from rules.engine.volleys import Throws, thrown_together, throws_field, volleys

GOAL = 20
FINE_THROW = 21
WORLD = (1, 2, 3, 4)


class DartsOptions(Staked):
    ac: Difficulty = Field(
        10,
        ge=1,
        le=30,
        title="Board AC",
        description="What an attack roll must reach for a dart to hit the board.",
    )
    throws: Throws = throws_field()


class PerfectOptions(DartsOptions):
    finish: Literal["subset", "bust"] = Field(
        "subset",
        title="Finish",
        description="Make 20 from any of your dice (subset), or from all without going over (bust).",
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
    together: bool = False

    def faces(self, seat: Seat) -> list[int]:
        return [face for dart in self.darts[seat] for face in dart.faces]

    def score(self, seat: Seat) -> int:
        return sum(self.faces(seat))


class DartLanded(Event):
    """The seat's newest dart reaches the board, or the wall."""


def start(table: Table, options: O) -> Leg[O]:
    return Leg(options, [[] for _ in table.seats], together=thrown_together(table, options.throws))


def throw_dart(table: Table, ac: int, seat: Seat, sides: int) -> Play[tuple[int, list[Die]]]:
    """The attack's total, and the scoring dice if it hits."""
    [(_, total, thrown)] = yield from _throw_darts(table, ac, [seat], sides)
    return total, thrown


def _throw_darts(
    table: Table, ac: int, seats: Sequence[Seat], sides: int
) -> Play[list[tuple[Seat, int, list[Die]]]]:
    """The same for each seat: one throw for the attacks, and one for all that hit."""
    who = f"{table.name(seats[0])} takes aim, and needs" if len(seats) == 1 else "Take aim! Each dart needs"
    attacks = [attack(seat, "dart", ac).marked((FINE_THROW,)) for seat in seats]
    aims = yield from roll_each(table, attacks, table.aloud(f"{who} {ac} to hit.", "Take aim!"))
    hits = {seat: 2 if aim.total >= FINE_THROW else 1 for seat, aim in aims.items() if aim.meets(ac)}
    scoring = [dice(seat, "score", *[sides] * count) for seat, count in hits.items()]
    scores = yield from roll_each(table, scoring, _call_to_score(table, hits))
    if len(seats) > 1:  # or the misses would fly with nothing to show why
        table.sums = [each for seat in seats for each in (aims[seat], scores.get(seat)) if each]
    return [
        (seat, table.figure(seat, aim.total), scores[seat].dice if seat in hits else [])
        for seat, aim in aims.items()
    ]


def _call_to_score(table: Table, hits: dict[Seat, int]) -> str:
    fine = 2 in hits.values()
    if len(hits) > 1:
        return f"{len(hits)} hits! Roll to score{', with two dice for those over 20' * fine}."
    name = table.names(hits)
    return f"Over 20! {name} scores with two dice." if fine else f"A hit! {name} rolls to score."


def _faces(thrown: Sequence[Die]) -> tuple[int, ...]:
    return tuple(die.face for die in thrown)


def _land(table: Table, leg: Leg[O], seat: Seat, dart: Dart, verdict: str) -> None:
    leg.darts[seat].append(dart)
    table.tell(DartLanded(f"{table.name(seat)} {verdict if dart.hit else 'misses'}.", seat))


def _new_round(table: Table, leg: Leg[O], throwers: Sequence[Seat]) -> Iterator[list[Seat]]:
    leg.round += 1
    return volleys(table, throwers, leg.together)


def play_twenties(table: Table, leg: Leg[DartsOptions]) -> Play[Outcome]:
    table.ante(leg.options.stake)
    throwers = list(table.seats)
    while True:
        for volley in _new_round(table, leg, throwers):
            for throw in (yield from _throw_darts(table, leg.options.ac, volley, 6)):
                _score_points(table, leg, *throw)
        scores = {seat: leg.score(seat) for seat in table.playing}
        if max(scores.values()) < GOAL:
            throwers = list(scores)
        elif len(throwers := leaders(scores)) > 1:
            table.tell(f"{table.names(throwers)} are level, and throw on.")
        else:
            return Outcome.ranked(scores, f"{table.names(throwers)} finishes on {scores[throwers[0]]}.")


def _score_points(table: Table, leg: Leg[DartsOptions], seat: Seat, total: int, thrown: list[Die]) -> None:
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
        for volley in _new_round(table, leg, table.seats):
            for throw in (yield from _throw_darts(table, leg.options.ac, volley, 6)):
                _add_to_twenty(table, leg, *throw)
    return outcome


def _add_to_twenty(table: Table, leg: Leg[PerfectOptions], seat: Seat, total: int, thrown: list[Die]) -> None:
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
        Tip(f"{thrower.name} only ever hits with two dice, and cannot finish from 19.", Gravity.WARNING)
        for thrower in characters
        if options.finish == "bust" and not can_score_one(thrower, options.ac)
    ]


def play_world(table: Table, leg: Leg[DartsOptions]) -> Play[Outcome]:
    table.ante(leg.options.stake)
    while not (
        outcome := _finish(table, lambda seat: len(leg.faces(seat)) == len(WORLD), "collect all four")
    ):
        for volley in _new_round(table, leg, table.seats):
            for throw in (yield from _throw_darts(table, leg.options.ac, volley, len(WORLD))):
                yield from _collect(table, leg, *throw)
    return outcome


def _collect(table: Table, leg: Leg[DartsOptions], seat: Seat, total: int, thrown: list[Die]) -> Play[None]:
    kept = list({die.face: die for die in thrown if die.face not in leg.faces(seat)}.values())
    if table.edition >= editions.SECOND:
        kept = kept[:1]  # one new number is as good as another
    elif len(kept) > 1:
        prompt = f"Both numbers are new. Which does {table.name(seat)} keep?"
        kept = yield from pick(seat, prompt, kept, [1], topic="keep", advice=kept[:1])
    dart = Dart(total, _faces(kept), _faces([die for die in thrown if die not in kept]))
    _land(table, leg, seat, dart, f"collects the {kept[0].face}" if kept else "hits nothing new")


_THROWING = (
    "Each round, attack with a dart: the better of Strength and Dexterity, plus proficiency with darts.",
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
    bodily=True,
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
    bodily=True,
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
    bodily=True,
    rules=(
        *_THROWING,
        "A hit rolls 1d4. When the attack totals 21 or more, roll 2d4 and keep one that is new.",
        "Collect 1, 2, 3 and 4, in any order, to finish.",
        _TOGETHER,
        POT_RULE,
    ),
    options=DartsOptions,
    start=start,
    play=play_world,
)
