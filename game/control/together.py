"""Secret picks and wagers, which the rules ask for in turn, answered by everyone at once."""

from collections.abc import Hashable
from operator import is_
from typing import Any, TypeGuard

from game.campaign.sitting import Sitting
from rules.engine import Answer, Choose, Decision, Revealed, Seat, Wager
from rules.engine.journal import Decided, in_force
from rules.engine.match import Match
from rules.engine.pieces import censored
from rules.engine.requests import Request


class Together:
    """Finds the coming questions on a trial copy of the match, and holds each answer until its turn."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._turn, self._journal = sitting.notes.turn, in_force(sitting.match.journal)
        self._rewinds = 0
        self._questions: dict[Seat, Decision] | None = None
        self._held: dict[Hashable, Answer] = {}

    @property
    def rewinds(self) -> int:
        """How often play has gone back, by an undo or a ruling."""
        self._catch_up()
        return self._rewinds

    def questions(self) -> dict[Seat, Decision]:
        """In turn, each as its own seat may see it. There are none unless they can be answered at once."""
        self._catch_up()
        if self._questions is None:
            self._questions = _coming(self._sitting.match)
        return self._questions

    def mark(self, decision: Decision) -> Hashable:
        """The same for as long as this question stands, whatever others do meanwhile, and never again."""
        rewinds, identity = self.rewinds, decision.identity
        answered = sum(isinstance(entry, Decided) and entry.asked == identity for entry in self._journal)
        # A purse may change under a wager, and quietly.
        return (
            rewinds,
            answered,
            repr((identity, decision.spots) if isinstance(decision, Wager) else decision),
        )

    def hold(self, seat: Seat, answer: Answer) -> None:
        question = self.questions()[seat]
        question.describe(answer)
        self._held[self.mark(question)] = answer

    def held(self, seat: Seat) -> Answer | None:
        """One that is no longer allowed is forgotten, so that its seat is asked again."""
        question = self.questions().get(seat)
        if question is None or (answer := self._held.get(self.mark(question))) is None:
            return None
        if question.allows(answer):
            return answer
        self.release(seat)
        return None

    def release(self, seat: Seat) -> Answer:
        return self._held.pop(self.mark(self.questions()[seat]))

    def _catch_up(self) -> None:
        if self._turn == self._sitting.notes.turn:
            return
        journal = in_force(self._sitting.match.journal)
        went_on = len(journal) > len(self._journal) or bool(self._sitting.notes.typed)
        if not (went_on and all(map(is_, self._journal, journal))):
            self._rewinds += 1
            self._held.clear()
        self._turn, self._journal, self._questions = self._sitting.notes.turn, journal, None


def _is_made_at_once(request: Request | None) -> TypeGuard[Decision]:
    return isinstance(request, Wager) or (isinstance(request, Choose) and request.secret and not request.look)


def _coming(match: Match[Any]) -> dict[Seat, Decision]:
    """It stops at any reveal, since what is asked after that depends on the secrets."""
    if not _is_made_at_once(first := match.request):
        return {}
    trial, questions = Match(match.contest, match.setup, match.journal), dict[Seat, Decision]()
    while _is_made_at_once(asked := trial.request) and asked.topic == first.topic:
        if asked.seat is None or asked.seat in questions:
            break
        questions[asked.seat], told = censored(asked, asked.seat), len(trial.table.events)
        trial.add(Decided(asked.passive()))
        if any(isinstance(event, Revealed) for event in trial.table.events[told:]):
            break
    return questions
