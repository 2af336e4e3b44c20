"""How an NPC chooses between safe and bold, and when to stop."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from rules.character import Temperament
from rules.engine import Answer, Decision, Kind, Seat, View
from rules.homebrew.amounts import TOTAL, Amount, bounds
from rules.homebrew.definition import RIVALS, Consequence
from rules.homebrew.interpreter import BOLD, PRESS, SAFE, STOP
from rules.homebrew.rolls import next_attempt, ways_to_roll
from rules.homebrew.state import Proceedings

_DARING = {Temperament.CAUTIOUS: 1.0, Temperament.CROOKED: 1.05, Temperament.BOLD: 1.2}


class _Outlook(NamedTuple):
    """Of one more roll."""

    chance: float  # of a success that does not bust
    gain: float  # the points that such a success brings, on average
    worth: float  # of that success, strikes and all
    cost: float  # of a failure, apart from unbanked points

    def value(self, at_risk: int) -> float:
        return self.chance * self.worth - (1 - self.chance) * (self.cost + at_risk)


def policy(view: View[Proceedings], decision: Decision, rng: Random) -> Answer:
    """The better average, unless the finish is in sight."""
    if decision.seat is None or decision.topic not in (BOLD, PRESS):
        return decision.passive()
    if decision.topic == BOLD:
        return BOLD if _dares(view, decision.seat) else SAFE
    return PRESS if _presses_on(view, decision.seat) else STOP


def _dares(view: View[Proceedings], seat: Seat) -> bool:
    state, contestant = view.state, view.state.contestants[seat]
    safe, bold = _outlook(view, seat, False), _outlook(view, seat, True)
    score = contestant.points + contestant.unbanked
    goal = state.definition.end.points
    if goal and score + safe.gain >= goal and safe.chance > bold.chance and len(view.seats) == 1:
        return False
    if not state.current_step.press_on and safe.gain < _must_reach(view, seat) - score <= bold.gain:
        return True
    keen = bold._replace(worth=bold.worth * _DARING[view.characters[seat].temperament])
    return keen.value(contestant.unbanked) > safe.value(contestant.unbanked)


def _presses_on(view: View[Proceedings], seat: Seat) -> bool:
    state, contestant = view.state, view.state.contestants[seat]
    ways = (False, True) if state.current_step.bold else (False,)
    ahead = max(
        (_outlook(view, seat, bold, 1) for bold in ways), key=lambda each: each.value(contestant.unbanked)
    )
    score, goal = contestant.points + contestant.unbanked, state.definition.end.points
    if score < _must_reach(view, seat) and ahead.chance and ahead.gain > 0:
        return True
    if goal and score >= goal and (len(view.seats) == 1 or score > _must_reach(view, seat)):
        return False
    secure = score > _must_reach(view, seat) and _rivals_are_done(view, seat)
    if secure and _is_the_last_chance(state) and not state.definition.prizes:
        return False
    keen = ahead._replace(worth=ahead.worth * _DARING[view.characters[seat].temperament])
    return keen.value(contestant.unbanked) > 0


def _is_the_last_chance(state: Proceedings) -> bool:
    last_round = state.playing_on or state.round == state.definition.end.rounds
    return last_round and state.step == len(state.definition.steps) - 1


def _rivals_are_done(view: View[Proceedings], seat: Seat) -> bool:
    rivals = [view.state.contestants[other] for other in view.state.still_in(view.playing) if other != seat]
    return all(rival.stopped or rival.bust for rival in rivals)


def _must_reach(view: View[Proceedings], seat: Seat) -> float:
    """The score without which the seat will lose after this step, if its rivals bank what they hold."""
    state, definition = view.state, view.state.definition
    others = [state.contestants[other] for other in state.still_in(view.playing) if other != seat]
    rivals = [each.points + each.unbanked for each in others]
    if not rivals:
        needed = definition.end.points or min((prize.points for prize in definition.prizes), default=0)
        return needed if needed and _is_the_last_chance(state) else float("-inf")
    closing = definition.end.points and max(rivals) >= definition.end.points
    return max(rivals) if closing or _is_the_last_chance(state) else float("-inf")


def _outlook(view: View[Proceedings], seat: Seat, bold: bool, further: int = 0) -> _Outlook:
    state, character = view.state, view.characters[seat]
    step, contestant = state.current_step, state.contestants[seat]
    attempt = next_attempt(state, character, seat, bold)
    target, ways = (
        step.target(state.round, contestant.presses + further, bold),
        ways_to_roll(character, attempt),
    )
    good = {total: count for total, count in ways.items() if target is None or total >= target}
    chance = sum(good.values()) / sum(ways.values())
    if step.against == RIVALS:
        chance = 1 / len(state.still_in(view.playing))
    elif attempt.kind is Kind.ATTACK and target is not None:
        chance = min(0.95, max(0.05, chance))
    success, failure = step.after(True, bold), step.after(False, bold)
    gains = _spread(success.points, good or ways)
    room = step.bust_above - contestant.unbanked if step.bust_above else max(gains)
    kept = {points: count for points, count in gains.items() if points <= room}
    chance *= sum(kept.values()) / sum(gains.values())
    gain, consolation = (_mean(kept), _mean(_spread(failure.points, ways))) if _points_count(view) else (0, 0)
    loss = _harm(view, seat, failure) - consolation
    return _Outlook(chance, gain, gain - _harm(view, seat, success), loss)


def _points_count(view: View[Proceedings]) -> bool:
    """They do not where all that matters is to last."""
    definition, end = view.state.definition, view.state.definition.end
    return bool(definition.prizes or end.points or (len(view.seats) > 1 and (end.rounds or end.lead)))


def _spread(amount: Amount, totals: Mapping[int, int]) -> Mapping[int, int]:
    """Dice are taken to be as likely at either end as in the middle."""
    if amount == TOTAL:
        return totals
    least, most = bounds(amount, (0, 0))
    return dict.fromkeys(range(least, most + 1), 1)


def _mean(ways: Mapping[int, int]) -> float:
    return sum(value * count for value, count in ways.items()) / (sum(ways.values()) or 1)


def _harm(view: View[Proceedings], seat: Seat, follows: Consequence) -> float:
    """In points. The last strike weighs as much as several good rolls."""
    state = view.state
    good_roll = max(1, *(bounds(each.points, (10, 10))[1] for each in state.current_step.consequences))
    limit = state.definition.end.strikes
    left = max(1, limit - state.contestants[seat].strikes) if limit else 0
    strikes = 2 * min(follows.strikes, left) / left if left else 0
    edge = {"advantage": -0.15, "disadvantage": 0.15, None: 0}[follows.next]
    wounds = bounds(follows.damage, (0, 0))[1] / max(1, view.characters[seat].hp)
    return good_roll * (strikes + edge + wounds + 0.2 * bool(follows.drunkenness))
