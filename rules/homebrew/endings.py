"""After each whole round: who goes out, and whether anybody has won."""

from collections.abc import Sequence

from rules.character import MOST_DRUNKENNESS
from rules.engine import Outcome, Seat, Table, leaders
from rules.engine.figures import typeset
from rules.homebrew.card import counted
from rules.homebrew.definition import MOST_ROUNDS
from rules.homebrew.state import Proceedings, WentOut


def after_a_round(table: Table, state: Proceedings) -> Outcome | None:
    for seat in state.still_in(table.playing):
        if why := _why_out(table, state, seat):
            _put_out(table, state, [seat], why)
    outcome = _alone(table, state) if len(table.seats) == 1 else _among_rivals(table, state)
    if not outcome and state.round == MOST_ROUNDS:
        return Outcome.draw(f"Nobody has won after {MOST_ROUNDS} rounds.")
    return outcome


def _why_out(table: Table, state: Proceedings, seat: Seat) -> str:
    end, strikes = state.definition.end, state.contestants[seat].strikes
    if end.strikes and strikes >= end.strikes:
        return f"is out, with {counted(strikes, 'strike')}"
    if end.collapse and (not table[seat].hp or table[seat].drunkenness == MOST_DRUNKENNESS):
        return "collapses"
    return ""


def _put_out(table: Table, state: Proceedings, seats: Sequence[Seat], why: str) -> None:
    for seat in seats:
        state.contestants[seat].out, state.contestants[seat].last_round = True, state.round
        table.tell(WentOut(f"{table.name(seat)} {why}.", seat))


def _alone(table: Table, state: Proceedings) -> Outcome | None:
    definition, name, [contestant] = state.definition, table.name(0), state.contestants
    end, score = definition.end, counted(contestant.points, "point")
    if contestant.out:
        return Outcome((), f"{name} goes out in round {state.round}.")
    if end.points and contestant.points >= end.points:
        return Outcome.win(0, f"{name} reaches {score}.")
    if state.round != end.rounds:
        return None
    if end.points:
        return Outcome((), f"{name} ends with {score}, and needed {end.points}.")
    if definition.prizes:
        reached = definition.reward_for(contestant.points)
        return Outcome(
            (0,) if reached else (), f"{name} ends with {score}, {'for a' if reached else 'and no'} prize."
        )
    return Outcome.win(0, f"{name} lasts {counted(state.round, 'round')}.")


def _among_rivals(table: Table, state: Proceedings) -> Outcome | None:
    points = {seat: state.contestants[seat].points for seat in state.still_in(table.playing)}
    if not points:
        return _all_out(table, state)
    best = leaders(points)
    if len(points) == 1:
        return _ranked(table, state, f"{table.names(best)} is the last one in.")
    if not (state.playing_on or _time_is_up(state, sorted(points.values(), reverse=True))):
        return None
    score = counted(points[best[0]], "point")
    if len(best) == 1:
        runner_up = typeset(sorted(points.values())[-2])
        return _ranked(table, state, f"{table.names(best)} ends in front, by {score} to {runner_up}.")
    if state.definition.end.ties == "draw":
        return _ranked(table, state, f"{table.names(best)} are level on {score}.")
    _put_out(table, state, [seat for seat in points if seat not in best], "falls behind, and is out")
    if not state.playing_on:
        state.playing_on = True
        table.tell(f"{table.names(best)} are level on {score}, and play on.")
    return None


def _all_out(table: Table, state: Proceedings) -> Outcome:
    fallen = {seat: state.contestants[seat] for seat in table.playing}
    best = leaders({seat: each.last_roll for seat, each in fallen.items() if each.last_round == state.round})
    if not state.definition.end.last_roll_wins or len(best) != 1:
        return Outcome.draw("The last of them go out together.")
    merits = {seat: (each.last_round, seat in best, each.points) for seat, each in fallen.items()}
    return Outcome.ranked(merits, f"Nobody is left, but {table.names(best)} made the best last roll.")


def _time_is_up(state: Proceedings, scores: Sequence[int]) -> bool:
    end = state.definition.end
    reached = end.points and scores[0] >= end.points
    return bool(reached or (end.lead and scores[0] - scores[1] >= end.lead) or state.round == end.rounds)


def _ranked(table: Table, state: Proceedings, reason: str) -> Outcome:
    """Those who are out are placed by how long they lasted, and then by their points."""
    merits = {
        seat: (not each.out, each.last_round, each.points)
        for seat, each in enumerate(state.contestants)
        if seat in table.playing
    }
    return Outcome.ranked(merits, reason)
