"""What a contest can ask for. Each decision knows its own legal answers."""

from abc import abstractmethod
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rules.character import one_line
from rules.engine.attempts import Result
from rules.engine.pieces import Die, Seat, Viewer, sees
from rules.errors import IllegalError, MalformedError, UserError
from rules.money import coins

Answer: TypeAlias = str | int | tuple[str, ...] | dict[str, int]
FOLD = "fold"
OFFERS, DECLINE = "cheat", "fair"
"""The topic under which a policy is shown a look's offers, and its answer if it takes none."""


def notation(dice: Sequence[Die]) -> str:
    """`2d6 + d20`."""
    runs = [(len(list(run)), sides) for sides, run in groupby(sorted(die.sides for die in dice))]
    return " + ".join(f"{count if count > 1 else ''}d{sides}" for count, sides in reversed(runs))


@dataclass(slots=True)
class Roll:
    """Throw these dice together. `staying` are left lying on the felt."""

    prompt: str
    dice: list[Die]
    results: Sequence[Result]
    staying: Sequence[Die] = ()
    revisable: bool = False
    typed: bool = False  # these dice lie under real cups


@dataclass
class Decision:  # abstract to mypy, but no ABC, which would slow every `isinstance` in the runner
    """A question for a seat, or for the DM if the seat is None. The prompt and the options are public."""

    seat: Seat | None
    prompt: str
    secret: bool = field(default=False, kw_only=True)  # the answer is not
    advice: Answer | None = field(default=None, kw_only=True)  # stands in for the contest's policy
    topic: str = field(default="", kw_only=True)  # which question this is: a key, never reworded
    look: bool = field(default=False, kw_only=True)  # the seat has something new to see first
    offers: Sequence["Option"] = field(default=(), kw_only=True)  # what it may do unseen, while it looks
    aside: str = field(default="", kw_only=True)  # what it is told there
    urged: str = field(default="", kw_only=True)  # an offer that stands in for the contest's policy
    confidant: Viewer | None = field(
        default=None, kw_only=True
    )  # an onlooker who is asked, in the DM's place
    hint: str = field(default="", kw_only=True)  # what answering would do, in a player's words
    offers_hint: str = field(default="", kw_only=True)  # and what taking an offer would
    revisable = False  # asked afresh after the DM amends anything

    @property
    def identity(self) -> str:
        """Saved with the answer, so that a replay cannot give it to another question."""
        return f"{'dm' if self.seat is None else self.seat}/{type(self).__name__.lower()}/{self.topic}"

    @property
    def eyes(self) -> Viewer | None:
        """Who may see its private part."""
        return self.seat if self.confidant is None else self.confidant

    def withhold(self, viewer: Viewer) -> None:
        if not sees(viewer, self.eyes):
            self.offers, self.offers_hint, self.aside, self.urged = (), "", "", ""
            self.advice = None if self.secret else self.advice

    def explain(self) -> str:
        """The line that goes under the prompt."""
        return self.hint

    @abstractmethod
    def describe(self, answer: Answer) -> str:
        """The answer in words, raising a `UserError` that explains it if it is not allowed."""

    def allows(self, answer: Answer) -> bool:
        try:
            self.describe(answer)
        except UserError:
            return False
        return True

    @abstractmethod
    def passive(self) -> Answer:
        """The answer that does least."""

    @abstractmethod
    def at_random(self, rng: Random) -> Answer: ...


class Option(NamedTuple):
    key: str
    label: str
    hotkey: str = ""  # a letter or digit; by default its place in the list


@dataclass
class Choose(Decision):
    """One of the options, the most passive of which comes first."""

    options: Sequence[Option]
    hints: Mapping[str, str] = field(default_factory=dict, kw_only=True)  # a few words on each, by key

    def describe(self, answer: Answer) -> str:
        for option in self.options:
            if option.key == answer:
                return option.label
        raise IllegalError(f"Choose one of: {', '.join(option.label for option in self.options)}.")

    def passive(self) -> str:
        return self.options[0].key

    def at_random(self, rng: Random) -> str:
        return rng.choice(self.options).key


@dataclass
class Pick(Decision):
    """Some of these dice, by id; as many as one of `counts`."""

    dice: Sequence[Die]
    counts: Sequence[int]
    verb: str = "Keep"

    @property
    def ids(self) -> list[str]:
        return [die.id for die in self.dice]

    def describe(self, answer: Answer) -> str:
        if not isinstance(answer, tuple) or len(set(answer) & set(self.ids)) != len(answer):
            raise MalformedError("Those dice are not on offer.")
        if len(answer) not in self.counts:
            raise IllegalError(f"Pick {' or '.join(map(str, self.counts))} of the dice.")
        return f"{self.verb} {len(answer) or 'none'}"

    def passive(self) -> tuple[str, ...]:
        return tuple(self.ids[: min(self.counts)])

    def at_random(self, rng: Random) -> tuple[str, ...]:
        return tuple(rng.sample(self.ids, rng.choice([n for n in self.counts if n <= len(self.dice)])))


@dataclass
class Bet(Decision):
    """`FOLD`, or the copper to put in now: what is owed, plus any raise."""

    owed: int
    purse: int
    least_raise: int
    most_raise: int  # 0 when the raising is closed
    step: int = 1  # a crowd raises in multiples of its size
    chip: int = 1  # the usual raise
    revisable = True

    @property
    def call(self) -> int:
        return min(self.owed, self.purse)

    @property
    def raises(self) -> range:
        """Every legal amount above a call. A purse too short for the least raise may go all in."""
        if not self.most_raise or self.purse <= self.owed:
            return range(0)
        most = min(self.owed + self.most_raise, self.purse)
        return range(min(self.owed + self.least_raise, most), most + 1, self.step)

    def describe(self, answer: Answer) -> str:
        if answer == FOLD:
            return "Fold"
        if not isinstance(answer, int):
            raise MalformedError("A bet is an amount of money.")
        all_in = answer == self.purse and self.call <= answer <= self.owed + self.most_raise
        if answer and all_in:
            return f"All in, {coins(answer)}"
        if answer == self.call:
            return f"Call {coins(answer)}" if answer else "Check"
        if answer not in self.raises:
            raise IllegalError(self._objection(answer))
        return f"{'Raise' if self.owed else 'Bet'} {coins(answer - self.owed)}"

    def explain(self) -> str:
        if not self.owed:
            return "Check to stay in for free" + (
                ". A bet must be matched by all who stay." if self.raises else "."
            )
        raising = " raise to make the others pay more," * bool(self.raises)
        return f"Call to stay in,{raising} or fold and give up the pot."

    def _objection(self, amount: int) -> str:
        if amount > self.purse:
            return f"That takes {coins(amount)}, and the purse holds {coins(self.purse)}."
        if amount < self.owed:
            return f"It takes {coins(self.owed)} to call."
        if not self.most_raise:
            return "There is no more raising in this round."
        if self.least_raise <= amount - self.owed <= self.most_raise:
            return f"A crowd of {self.step} bets in equal shares of whole copper."
        return f"A bet or raise runs from {coins(self.least_raise)} to {coins(self.most_raise)}."

    def passive(self) -> Answer:
        return FOLD if self.owed else 0

    def at_random(self, rng: Random) -> Answer:
        answers: list[Answer] = [self.passive(), self.call, rng.choice(self.raises or [self.call])]
        return rng.choice(answers)


@dataclass
class Wager(Decision):
    """Copper on any of the spots, by key. `chip` is what one click puts down."""

    spots: Sequence[Option]
    purse: int
    chip: int
    revisable = True

    def describe(self, answer: Answer) -> str:
        labels = {spot.key: spot.label for spot in self.spots}
        if not isinstance(answer, dict) or answer.keys() - labels or any(n < 0 for n in answer.values()):
            raise MalformedError(f"Bets go on {', '.join(labels.values())}.")
        if (total := sum(answer.values())) > self.purse:
            raise IllegalError(f"That takes {coins(total)}, and the purse holds {coins(self.purse)}.")
        return ", ".join(f"{coins(copper)} on {labels[key]}" for key, copper in answer.items()) or "No bet"

    def passive(self) -> dict[str, int]:
        return {}

    def at_random(self, rng: Random) -> dict[str, int]:
        return {rng.choice(self.spots).key: min(self.chip, self.purse)}


@dataclass
class Write(Decision):
    """A line of someone's own words."""

    example: str

    def describe(self, answer: Answer) -> str:
        if not isinstance(answer, str) or not 0 < len(answer) <= 120 or answer != one_line(answer):
            raise MalformedError("Type one line of up to 120 characters.")
        return answer

    def passive(self) -> str:
        return self.example

    def at_random(self, rng: Random) -> str:
        return self.example


Request: TypeAlias = Roll | Decision
T = TypeVar("T")
Play: TypeAlias = Generator[Request, Any, T]
"""Rules in motion. A revisable request is answered with None when it must be asked afresh."""
