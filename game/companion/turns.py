"""What each guest is being asked, and what comes of their answer."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

from game.companion.guest import Guest
from game.companion.messages import Accept, Decide, Flick, Move, TakeSuggestion, TypeFaces
from game.companion.pages import AnyQuestion, FacesQuestion, ThrowQuestion
from game.companion.questions import present_decision, present_own_dice, present_throw
from game.companion.window import BigScreen, Dressing
from game.control.together import Together
from game.dice import Gesture
from rules.character import one_line
from rules.engine import Answer, Decision, Pick, Roll, Seat, Wager, Write
from rules.errors import IllegalError


class Turn(NamedTuple):
    question: AnyQuestion
    mark: Hashable
    decision: Decision | None = None


class Turns:
    def __init__(self, host: BigScreen, together: Together, dress: Dressing) -> None:
        self._host, self._table, self._together, self._dress = host, host.table, together, dress

    def of(self, guest: Guest) -> Turn | None:
        table, seen = self._table, self._table.seen_by(guest.viewer)
        if guest.seat is not None and (early := self._together.questions().get(guest.seat)):
            if self._together.held(guest.seat) is not None:
                return None
            question = present_decision(table, self._dress, seen.view(), early, None)
            return Turn(question.model_copy(update={"together": True}), self._together.mark(early), early)
        asked = seen.request()
        if isinstance(asked, Roll):
            return None if table.goes_by_itself() else self._roll(guest, asked)
        if asked is None or table.goes_by_itself() or not table.may_answer(guest.viewer):
            return None
        if guest.is_dm and asked.eyes is not None and not table.is_npc(asked.seat):
            return None  # a player's own, whose hand the DM is not shown
        advised = table.is_npc(asked.seat) or (isinstance(asked, Pick) and asked.look)
        question = present_decision(
            table, self._dress, seen.view(), asked, seen.suggestion() if advised else None
        )
        return Turn(question, self._together.mark(asked), asked)

    def answered(self, guest: Guest) -> str:
        if guest.seat is None or (held := self._together.held(guest.seat)) is None:
            return ""
        return self._together.questions()[guest.seat].describe(held)

    def take(self, guest: Guest, turn: Turn, move: Move) -> None:
        """The turn must be the guest's own, and current."""
        host, table, question = self._host, self._table, turn.question
        if isinstance(move, Flick) and isinstance(question, ThrowQuestion | FacesQuestion):
            host.throw(_gesture(move))
        elif isinstance(move, TypeFaces) and isinstance(question, FacesQuestion):
            if move.faces.keys() - {die.id for die in question.dice}:
                raise IllegalError("Those are somebody else’s dice.")
            host.step(lambda room: table.type_dice(room, move.faces))
        elif isinstance(move, Decide) and turn.decision:
            self._decide(guest, turn, _tidied(turn.decision, move.answer))
        elif isinstance(move, Accept) and move.offer in (offer.key for offer in question.offers):
            host.step(lambda room: table.accept(room, move.offer))
        elif isinstance(move, TakeSuggestion) and question.suggestion:
            host.step(table.take_the_suggestion)
        else:
            raise IllegalError("That does not answer this question.")

    def undecided(self, seats: Collection[Seat]) -> list[Seat]:
        """Those of these seats who have yet to make a pick or wager that all make at once."""
        return [
            seat for seat in self._together.questions() if seat in seats and self._together.held(seat) is None
        ]

    def play_what_is_held(self, on_phones: Collection[Seat]) -> None:
        """Wagers wait for each other, unless the big screen will wait no longer."""
        impatient = self._host.screen.answering_here
        while coming := self._together.questions():
            seat, asked = next(iter(coming.items()))
            waits = isinstance(asked, Wager) and self.undecided(on_phones) and not impatient
            if waits or self._together.held(seat) is None:
                return
            self._play(self._together.release(seat))

    def _roll(self, guest: Guest, roll: Roll) -> Turn | None:
        """Real dice are called out before the rest are thrown. An onlooker borrows the House's."""
        name = guest.sheet.name if guest.sheet else None
        borrowed = {result.id for result in roll.results if result.attempt.roller == name}
        if not (borrowed or self._table.may_answer(guest.viewer)):
            return None
        dice, real = self._table.seen_by(guest.viewer).to_throw(), self._table.dice_to_call_out
        called = [die for die in dice if roll.typed or die.id in real]
        own = [
            die for die in called or dice if guest.is_dm or die.seat == guest.viewer or die.roll in borrowed
        ]
        mark = self._together.rewinds, tuple(die.id for die in own or roll.dice)
        if called:
            return Turn(present_own_dice(self._dress, roll, own), mark) if own else None
        return Turn(present_throw(self._dress, roll, own), mark)

    def _decide(self, guest: Guest, turn: Turn, answer: Answer) -> None:
        if turn.question.together and guest.seat is not None:
            self._together.hold(guest.seat, answer)
        else:
            self._play(answer)

    def _play(self, answer: Answer) -> None:
        self._host.step(lambda room: self._table.decide(room, answer))


def _tidied(asked: Decision, answer: Answer) -> Answer:
    if isinstance(asked, Write) and isinstance(answer, str):
        return one_line(answer)
    return {spot: copper for spot, copper in answer.items() if copper} if isinstance(answer, dict) else answer


def _gesture(flick: Flick) -> Gesture | None:
    """Up the phone is along the felt, from its left end."""
    if flick.direction is None:
        return None
    right, down = flick.direction
    return Gesture((0.0 if down <= 0 else 1.0, flick.across), (-down, right), flick.force)
