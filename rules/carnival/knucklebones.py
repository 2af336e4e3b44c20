"""Knucklebones: four bones each, and a doubled bet buys two of them again."""

from dataclasses import dataclass, field
from functools import cache
from itertools import product
from random import Random

from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.engine import (
    Answer,
    Choose,
    Contest,
    Decision,
    Die,
    Event,
    Family,
    HouseRule,
    Option,
    Outcome,
    Pick,
    Play,
    Revealed,
    Seat,
    Staked,
    Table,
    View,
    dice,
    leaders,
    pick,
    roll_each,
    roll_together,
    secret_picks,
)
from rules.engine.events import Routine

CASTS = {
    4: "Dog's Ear",
    5: "Beggar's Bowl",
    6: "Lame Mule",
    7: "Crow's Foot",
    8: "Thin Soup",
    9: "Tinker's Luck",
    10: "Plain Bread",
    11: "Full Ladle",
    12: "Fat Goose",
    13: "Fox's Grin",
    14: "Stag's Leap",
    15: "King's Ransom",
    16: "Fortuna",
}
STAND, DOUBLE = Option("stand", "Stand"), Option("double", "Double, and cast two again")
_HINTS = {STAND.key: "Keep your four bones", DOUBLE.key: "Both stakes double, and you may roll worse"}
_TWO_BONES = [sum(pair) for pair in product(range(1, 5), repeat=2)]


@dataclass
class Bones:
    options: Staked
    hands: dict[Seat, list[Die]] = field(default_factory=dict)
    doublers: list[Seat] | None = None  # until both have decided

    def total(self, seat: Seat) -> int:
        return sum(bone.face for bone in self.hands[seat])

    @property
    def multiple(self) -> int:
        return 1 << len(self.doublers or ())


class BonesCast(Event):
    """The bones are down, and their totals are named."""


def play(table: Table, bones: Bones) -> Play[Outcome]:
    bet = bones.options.stake
    table.ante(bet)
    casts = yield from roll_each(
        table, [dice(seat, "cast", 4, 4, 4, 4) for seat in table.seats], "Cast the bones: four each."
    )
    bones.hands = {seat: list(cast.dice) for seat, cast in casts.items()}
    _name_casts(table, bones)
    bones.doublers = doublers = yield from _who_doubles(table, bet)
    told = (f"{table.name(seat)} {'doubles' if seat in doublers else 'stands'}." for seat in table.seats)
    table.tell(Revealed(" ".join(told)))
    if doublers:
        table.ante(bet * (bones.multiple - 1))
        yield from _cast_again(table, bones, doublers)
        _name_casts(table, bones)
    totals = {seat: bones.total(seat) for seat in table.seats}
    low, high = sorted(totals.values())
    if low == high:
        return Outcome.draw(f"Both have {_named(high)}, and the stakes go back.")
    (winner,) = leaders(totals)
    return Outcome.win(winner, f"{table.name(winner)} wins: {_named(high)} beats {_named(low)}.")


def _who_doubles(table: Table, bet: int) -> Play[list[Seat]]:
    questions = {}
    for seat in table.seats:
        if table[seat].purse_cp >= bet:
            questions[seat] = Choose(
                seat,
                f"{table.name(seat)}: stand or double?",
                (STAND, DOUBLE),
                topic="double",
                hint="The higher total wins.",
                hints=_HINTS,
            )
        else:
            table.tell(Routine(f"{table.name(seat)} cannot afford to double."))
    picks = yield from secret_picks(table, questions)
    return [seat for seat, choice in picks.items() if choice == DOUBLE.key]


def _cast_again(table: Table, bones: Bones, doublers: list[Seat]) -> Play[None]:
    lifted: list[Die] = []
    for seat in doublers:
        prompt = f"{table.name(seat)}: which two bones?"
        hint = "They are thrown again. High is good."
        lifted += yield from pick(seat, prompt, bones.hands[seat], [2], "Recast", topic="recast", hint=hint)
    staying = [bone for bone in table.felt if bone not in lifted]
    attempts = [dice(seat, "two bones again", 4, 4) for seat in doublers]
    results = yield from roll_together(table, attempts, "Two bones go again.", staying)
    for seat, result in zip(doublers, results, strict=True):
        fresh = iter(result.dice)
        bones.hands[seat] = [next(fresh) if bone in lifted else bone for bone in bones.hands[seat]]


def _named(total: int) -> str:
    return f"{CASTS[total]} ({total})"


def _name_casts(table: Table, bones: Bones) -> None:
    table.tell(BonesCast(" ".join(f"{table.name(s)} has {_named(bones.total(s))}." for s in table.seats)))


def policy(view: View[Bones], decision: Decision, rng: Random) -> Answer:
    if isinstance(decision, Pick):
        return tuple(bone.id for bone in sorted(decision.dice, key=lambda bone: bone.face)[:2])
    mine, theirs = (
        tuple(sorted(bone.face for bone in view.state.hands[seat])) for seat in (view.viewer, 1 - view.viewer)
    )
    return (DOUBLE if rng.random() < doubling_rate(mine, theirs) else STAND).key


@cache
def doubling_rate(mine: tuple[int, ...], theirs: tuple[int, ...]) -> float:
    """How often to double so that the rival's best reply gains least. Both hands are sorted."""

    def worth(i_double: bool, they_double: bool) -> float:
        lead = _lead(sum(mine[2 * i_double :]) - sum(theirs[2 * they_double :]), i_double, they_double)
        return lead * (1 << (i_double + they_double))

    replies = [(worth(False, reply), worth(True, reply) - worth(False, reply)) for reply in (False, True)]
    (base, gain), (other_base, other_gain) = replies
    rates = [0.0, 1.0]
    if gain != other_gain and 0 < (balance := (other_base - base) / (gain - other_gain)) < 1:
        rates.append(balance)
    return max(rates, key=lambda rate: min(standing + rate * slope for standing, slope in replies))


@cache
def _lead(kept: int, i_recast: bool, they_recast: bool) -> float:
    """The chance of winning less that of losing, when the bones that are kept put me this far ahead."""
    casts = product(_TWO_BONES if i_recast else [0], _TWO_BONES if they_recast else [0])
    margins = [kept + mine - theirs for mine, theirs in casts]
    return sum((margin > 0) - (margin < 0) for margin in margins) / len(margins)


KNUCKLEBONES = Contest(
    id="knucklebones",
    name="Knucklebones",
    family=Family.CARNIVAL,
    pitch="Four bones each. Double the bet to cast two again.",
    seats=(2, 2),
    minutes=2,
    rules=(
        HouseRule(
            "Both cast four bones, which are d4s. The higher total wins, and a tie returns the stakes."
        ),
        "Once, if you can afford it, you may double the bet to cast exactly two of your bones again.",
        HouseRule("Both decide in secret, and a doubling must be matched. Two make four times the stake."),
        "A total of 4 is the Dog's Ear, and 16 is Fortuna.",
        HouseRule("The totals between have names of our own, painted on the stall's hide."),
        SOUVENIR_RULE,
    ),
    options=Staked,
    start=lambda table, options: Bones(options),
    play=play,
    policy=policy,
    tables=(SOUVENIRS,),
    prize=souvenir,
    secrets=True,
)
