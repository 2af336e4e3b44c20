"""A job for the worker: the one number that gives a contest the odds, or the length, that is wanted."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from game.homebrew.chances import Company, Tryout
from game.homebrew.editing import Place, edited
from rules.engine import listed
from rules.homebrew.card import counted
from rules.homebrew.contest import contest_from
from rules.homebrew.definition import HIGHEST_TARGET, MOST_POINTS, Definition
from rules.homebrew.reading import read_section

_HEATS = (20, 40, 100, 250, 700)  # the games that a candidate has had by the end of each
_PRESSES_A_GAME = 60  # beyond this, a candidate gets fewer games
_WIDEST_SHIFT = 14
_SCALES = (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5, 3, 4)


class Goal(NamedTuple):
    """A party member's chance of winning or, with no member, a number of rounds."""

    member: int | None
    wanted: float

    def miss(self, found: float) -> float:
        """Up to 1 is near enough."""
        return abs(found - self.wanted) / (max(0.4, self.wanted / 10) if self.member is None else 0.035)


class Candidate(NamedTuple):
    definition: Definition
    change: str  # in words; none for the contest as it is
    distance: int

    @property
    def handicap(self) -> float:
        """So that luck alone does not recommend a change, or a larger one."""
        return 0.02 * self.distance + 0.4 * bool(self.change)


class Tuned(NamedTuple):
    """The best so far."""

    document: dict[str, Any]
    change: str
    found: float
    searched: float  # how much of the search is done


def tune(document: Mapping[str, Any], company: Company, seats: int, goal: Goal) -> Iterator[Tuned]:
    """Tries one kind of number after another, and stops at the first that comes near enough."""
    definition = read_section(Definition, dict(document))
    targets, limits = _targets(definition), list(_limits(definition))
    kinds = list(filter(None, [*limits, targets] if goal.member is None else [targets, *limits]))
    best: Tuned | None = None
    for done, candidates in enumerate(kinds):
        for tuned in _hold_heats([Candidate(definition, "", 0), *candidates], company, seats, goal):
            yield (best or tuned)._replace(searched=(done + tuned.searched) / len(kinds))
        best = tuned if not best or goal.miss(tuned.found) < goal.miss(best.found) - 0.5 else best
        if goal.miss(best.found) <= 1:
            break
    assert best
    yield best._replace(searched=1)


def _hold_heats(candidates: Sequence[Candidate], company: Company, seats: int, goal: Goal) -> Iterator[Tuned]:
    """The worse half drops out after each. Among rivals a harder roll may help, so it cannot bisect."""
    field = [(each, Tryout(contest_from(each.definition), company, seats)) for each in candidates]

    def found(tryout: Tryout) -> float:
        return tryout.showing.mean_rounds if goal.member is None else tryout.showing.chance(goal.member)

    def leader(searched: float) -> Tuned:
        candidate, tryout = field[0]
        return Tuned(candidate.definition.written(), candidate.change, found(tryout), searched)

    for heat, games in enumerate(_HEATS):
        for place, (_, tryout) in enumerate(field):
            while tryout.showing.games < games and tryout.showing.presses < games * _PRESSES_A_GAME:
                tryout.play(goal.member)
                if not tryout.showing.games % 20:
                    yield leader((heat + place / len(field)) / len(_HEATS))
        field.sort(key=lambda each: goal.miss(found(each[1])) + each[0].handicap)
        field = [each for place, each in enumerate(field) if 2 * place <= len(field) or not each[0].change]
    yield leader(1)


def _targets(definition: Definition) -> list[Candidate]:
    """Every number to beat moves together, bold ones too."""
    numbers: dict[Place, int] = {}
    for place, step in enumerate(definition.steps):
        if isinstance(step.against, int):
            numbers["step", place, "against"] = step.against
        if step.bold and step.bold.against is not None:
            numbers["step", place, "bold", "against"] = step.bold.against
    candidates = []
    for shift in range(-_WIDEST_SHIFT, _WIDEST_SHIFT + 1) if numbers else ():
        if shift and all(1 <= number + shift <= HIGHEST_TARGET for number in numbers.values()):
            moved = definition
            for where, number in numbers.items():
                moved = edited(moved, where, number + shift)
            new, old = (listed([str(number + by) for number in numbers.values()]) for by in (shift, 0))
            candidates.append(Candidate(moved, f"Roll against {new}, instead of {old}.", abs(shift)))
    return candidates


def _limits(definition: Definition) -> Iterator[list[Candidate]]:
    wordings = {
        "points": "Play to {new}, instead of {old}.",
        "lead": "Play to a lead of {new}, instead of {old}.",
        "strikes": "Go out after {new}, instead of {old}.",
        "rounds": "Play {new}, instead of {old}.",
    }
    for key, wording in wordings.items():
        if now := getattr(definition.end, key):
            scaled = {min(MOST_POINTS, max(1, round(now * scale))) for scale in _SCALES}
            values = sorted(
                scaled | {*range(1, 9)} if key == "points" else range(1, 31 if key == "rounds" else 11)
            )
            unit = "point" if key == "lead" else key.removesuffix("s")
            yield [
                Candidate(
                    edited(definition, ("end", key), value),
                    wording.format(new=counted(value, unit), old=now),
                    round(8 * abs(value - now) / max(value, now)),
                )
                for value in values
                if value != now
            ]
