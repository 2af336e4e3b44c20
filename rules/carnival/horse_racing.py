"""Horse racing: back any of five horses over three legs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.carnival.stall import Bets, percent, settle, take_bets
from rules.character import Character
from rules.engine import (
    Contest,
    Event,
    Family,
    HouseRule,
    Money,
    Notice,
    Option,
    Options,
    Outcome,
    Play,
    Result,
    Seat,
    Table,
    Tip,
    dice,
    leaders,
    listed,
    roll_together,
    stake_field,
)

PURPOSES = ("Bramble", "Grey Friar", "Nightjar", "Marigold", "Tinderbox")  # saved dice bear these
NAMES = ("Bramble", "Grey Friar", "Nightjar", "Marigold", "Tinderbox")
HORSES = tuple(Option(str(number), name) for number, name in enumerate(NAMES, 1))
LEGS = 3
RETURNS = (Fraction(3), Fraction(1, 2))
"""What comes back for each coin on the first horse, and on the second."""
_TERMS = "If your horse wins, three times your bet comes back. If it is second, half."


class BookOptions(Options):
    stake: Money = stake_field(
        description="What one click bets on a horse, which you can change as you play."
    )


@dataclass
class Meeting:
    options: BookOptions
    bets: Bets = field(default_factory=dict)
    leg: int = 0
    lengths: list[int] = field(default_factory=lambda: [0] * len(HORSES))
    photos: list[list[int]] = field(default_factory=lambda: [[] for _ in HORSES])
    placed: list[int] = field(default_factory=list)  # the first horse and the second, once known

    def front(self) -> list[int]:
        """The horses that are level for the best place still open."""
        unplaced = (horse for horse in range(len(HORSES)) if horse not in self.placed)
        return leaders({horse: (self.lengths[horse], self.photos[horse]) for horse in unplaced})

    def returns(self, seat: Seat) -> int:
        paid = zip(self.placed, RETURNS, strict=False)
        return sum(int(self.bets[seat].get(HORSES[horse].key, 0) * share) for horse, share in paid)


class Galloped(Event):
    """A leg is run."""


class Photographed(Event):
    """The judge looks again at horses that finished level."""


class Placed(Event):
    """A horse's number goes up."""


def play(table: Table, meeting: Meeting) -> Play[Outcome]:
    yield from take_bets(table, meeting.bets, HORSES, meeting.options.stake, _TERMS)
    for prompt in ("And they're off! A d4 for each horse.", "Down the back straight!", "The last leg!"):
        strides = yield from _roll_for(table, range(len(HORSES)), prompt)
        meeting.leg += 1
        meeting.lengths = [run + stride for run, stride in zip(meeting.lengths, strides, strict=True)]
        table.tell(Galloped(f"In front after leg {meeting.leg}: {_named(meeting.front())}."))
    for place in ("first", "second"):
        while len(level := meeting.front()) > 1:
            noses = yield from _roll_for(table, level, f"A photo finish for {place}: {_named(level)}.")
            for horse, nose in zip(level, noses, strict=True):
                meeting.photos[horse].append(nose)
            table.tell(Photographed("The judge peers at the line."))
        meeting.placed += level
        table.tell(Placed(f"{_named(level)} is {place}."))
    first, second = meeting.placed
    return settle(table, meeting.returns, f"{NAMES[first]} wins, with {NAMES[second]} second.")


def _roll_for(table: Table, horses: Sequence[int], prompt: str) -> Play[list[int]]:
    strides = [dice(None, PURPOSES[horse], 4, label=NAMES[horse]) for horse in horses]
    results = yield from roll_together(table, strides, prompt)
    return [result.total for result in results]


def _fortune(meeting: Meeting, stride: Result, seat: Seat) -> float:
    """A punter wants speed from a horse that carries more than its share of their money."""
    bets = meeting.bets[seat]
    horse = HORSES[PURPOSES.index(stride.attempt.purpose)]
    return stride.total * (len(HORSES) * bets.get(horse.key, 0) - sum(bets.values()))


def _named(horses: Sequence[int]) -> str:
    return listed([NAMES[horse] for horse in horses])


def advise(characters: Sequence[Character], options: BookOptions) -> list[Notice]:
    edge = 1 - Fraction(sum(RETURNS), len(HORSES))
    return [Tip(f"House edge: {percent(edge)} of every coin staked, whichever horse you back.")]


HORSE_RACING = Contest(
    id="horse-racing",
    name="Horse Racing",
    family=Family.CARNIVAL,
    pitch="Five horses, three legs. Back the winner at two to one.",
    seats=(1, 8),
    minutes=2,
    rules=(
        "Put any stakes on any of the five horses. The book closes before the off.",
        "Each horse runs a d4 in each of three legs, and the highest total wins.",
        HouseRule(
            "Horses level for first or second each roll a d4 in a photo finish, until they are parted."
        ),
        "The winner returns its stake plus twice as much. The second horse returns half its stake.",
        SOUVENIR_RULE,
    ),
    options=BookOptions,
    start=lambda table, options: Meeting(options),
    play=play,
    advise=advise,
    fortune=_fortune,
    runners=PURPOSES,
    tables=(SOUVENIRS,),
    prize=souvenir,
    against_house=True,
)
