"""The private moment: a seat is called up to see its hand, and is offered its tricks while it looks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from rules.abilities import GamingSet
from rules.betting import Exit, drop
from rules.cheating import CHEATING_HINT, Tricks, pass_judgement, passes_for_now, passive_eyes
from rules.engine import Answer, Choose, Decision, Option, Play, Result, Seat, Table, ask_afresh
from rules.engine.journal import Accepted
from rules.engine.sealed import OpenedRoll
from rules.hands import Deal

LOOK = "look"
_BRAZEN = Option("brazen", "Chance it")


def just_looking(table: Table, seat: Seat) -> Choose:
    """The question of a look that has no other."""
    prompt = f"{table.name(seat)} takes a look."
    return Choose(seat, prompt, [Option("done", "Done")], topic=LOOK, advice="done", secret=True)


@dataclass
class Moment:
    """What a seat may do unseen while a question waits. To the rest, nothing happens until it answers."""

    aside: str = field(default="", kw_only=True)

    def offers(self) -> Sequence[Option]:
        return ()

    def take(self, key: str) -> bool:
        """Says whether the look goes on."""
        return True

    def explain(self) -> str:
        """What taking an offer would do."""
        return ""

    def urged(self) -> str:
        return ""

    def ask(self, question: Callable[[], Decision]) -> Play[Answer | None]:
        """None if an offer broke it off."""
        while True:
            decision = question()
            decision.look, decision.offers = True, self.offers()
            decision.aside, decision.urged = self.aside, self.urged()
            decision.offers_hint = self.explain() if decision.offers else ""
            answer: Answer | Accepted | None = yield decision
            if not isinstance(answer, Accepted):
                if answer is not None:
                    return answer
            elif not self.take(answer.offer):
                return None


@dataclass
class Chance(Moment):
    """One chance to cheat, whose cover is already under the cup."""

    table: Table
    sleight: Result
    tricks: Callable[[], Sequence[Option]]
    perform: Callable[[str, int], None]  # given the trick's key, and the Sleight of Hand total
    game: GamingSet | None = None
    watchers: Mapping[Seat, Result] | None = None  # their rolled Perception; by default, passive scores
    honest: OpenedRoll | None = None  # the seat's own roll, which it sees first
    tried: Option | None = None
    judged: bool = False

    def __post_init__(self) -> None:
        assert self.sleight.attempt.seat is not None
        self.seat = self.sleight.attempt.seat
        self.aside = f"Your {self.honest}." if self.honest else ""

    @property
    def failing(self) -> bool:
        """Tried, and about to be caught."""
        return self.tried is not None and not self.judged

    def offers(self) -> Sequence[Option]:
        if self.failing:
            return [*self._roll.boosts(), _BRAZEN]
        tricks = [Option(key, f"Cheat: {label[0].lower()}{label[1:]}") for key, label, _ in self.tricks()]
        return [] if self.tried else [*tricks, *(self.honest.boosts() if self.honest else ())]

    def explain(self) -> str:
        if self.failing:
            return "Spend something to better the roll, or chance it and be seen."
        return CHEATING_HINT

    def urged(self) -> str:
        return self.offers()[0].key if self.failing else ""

    def take(self, key: str) -> bool:
        if trick := None if self.tried else next((each for each in self.tricks() if each.key == key), None):
            self.tried, self._roll = trick, OpenedRoll(self.table, self.sleight)
        elif self.honest and not self.tried:
            self.honest.boost(key)
            self.aside = f"Your {self.honest}."
            return True
        elif key != _BRAZEN.key:
            self._roll.boost(key)
        assert self.tried
        total, eyes = self._roll.result.total, self._eyes()
        if seen := total <= max(eyes.values()):
            self.aside = f"{self._roll}. Someone is about to notice!"
            if key != _BRAZEN.key and self._roll.boosts():
                return True
        if not passes_for_now(self.table, self.seat, self.tried.label, total, eyes):
            return False
        self.perform(self.tried.key, total)
        self.judged = True
        self.aside = f"{self._roll}. {'Someone saw, but has not spoken' if seen else 'Nobody noticed'}."
        return True

    def judge(self, verdict: Tricks) -> Play[None]:
        """Of a cheat who has given up on the roll. The DM may have changed who is watching, meanwhile."""
        assert self.tried
        self.judged, total = True, self._roll.result.total
        passively = self.watchers is None
        yield from pass_judgement(
            self.table, verdict, self.seat, self.tried.label, total, self._eyes(), passively
        )
        if verdict.unseen:
            self.perform(self.tried.key, total)

    def _eyes(self) -> dict[Seat, int]:
        if self.watchers is None:
            return passive_eyes(self.table, self.table.rivals(self.seat), self.game)
        return {rival: OpenedRoll(self.table, watch).result.total for rival, watch in self.watchers.items()}


class Looks:
    """Calls each seat up along with its next question, which is usually its bet."""

    def __init__(self, table: Table, deal: Deal) -> None:
        self._table, self._deal = table, deal
        self._called: set[Seat] = set()
        self.chances: dict[Seat, Chance] = {}

    def call(self, seats: Iterable[Seat]) -> None:
        """These have something new to see, unless it is under a cup of their own."""
        self._called.update(seat for seat in seats if seat not in self._deal.own_cups)

    def ask(self, seat: Seat, question: Callable[[], Decision]) -> Play[Answer]:
        if seat not in self._called:
            return (yield from ask_afresh(question))
        self._called.remove(seat)
        chance = self.chances.get(seat)
        answer = yield from (chance or Moment()).ask(question)
        if chance and chance.failing and seat in self._table.playing:
            hushed = yield from self._catch(chance)
            if not hushed or answer is None or not question().allows(answer):  # asking again is a tell
                still_in = seat in self._deal.contenders(self._table.playing) and question().topic != LOOK
                return (yield from ask_afresh(question)) if still_in else question().passive()
        if chance:
            chance.aside = ""
        return question().passive() if answer is None else answer

    def look(self, seat: Seat) -> Play[None]:
        """A look by itself."""
        self.call([seat])
        if seat in self._called and seat in self._deal.contenders(self._table.playing):
            yield from self.ask(seat, partial(just_looking, self._table, seat))

    def finish(self) -> Play[None]:
        """Those who had no bet to make still get their chance."""
        for seat in sorted(self._called & self.chances.keys()):
            yield from self.look(seat)

    def _catch(self, chance: Chance) -> Play[bool]:
        """Says whether the table heard nothing of it."""
        verdict = Tricks([], [])
        yield from chance.judge(verdict)
        self._deal.stopped |= verdict.stopped
        if verdict.forfeits:
            drop(self._table, self._deal, chance.seat, Exit.FORFEITED, "")
        return bool(verdict.unseen)
