"""All that one viewer may know of a table. A screen reads it through this, and through nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from game.campaign.sitting import Sitting
from game.control.accounts import Accounts
from game.control.secrets import Secrets
from game.control.suspense import trial_endings
from game.setups import for_simulation
from rules.between import INTERLUDE
from rules.engine import Answer, Decision, Die, Event, Result, Revealed, Roll, View
from rules.engine.bulletin import LONGEST_BULLETIN
from rules.engine.journal import Accepted, Decided, Entry, Setup, in_force, steps_in
from rules.engine.match import Match
from rules.engine.pieces import DM, PUBLIC, Viewer, censored, sees
from rules.engine.requests import Request
from rules.engine.view import Beat
from rules.errors import IllegalError

E = TypeVar("E", bound=Event)


class KnownRoll(NamedTuple):
    result: Result
    pending: bool
    thrown: bool
    lying: bool  # some of its dice have a face already, whether or not the rules have it yet


class Position(NamedTuple):
    """Where to work out the odds from."""

    setup: Setup
    journal: list[Entry]


class Viewpoint:
    def __init__(self, sitting: Sitting, viewer: Viewer = PUBLIC) -> None:
        self._sitting = sitting
        self.viewer = viewer

    def view(self) -> View[Any]:
        return self._match.view(self.viewer)

    def request(self) -> Request | None:
        return censored(self._match.request, self.viewer)

    def log(self) -> list[str]:
        return self._match.log(self.viewer)

    def news(self) -> str:
        return self._match.news(self.viewer)

    def bulletin(self, said_elsewhere: str = "", room: int = LONGEST_BULLETIN) -> str:
        return self._match.bulletin(self.viewer, said_elsewhere, room)

    def events(self, kind: type[E]) -> list[E]:
        told = [event for event in self._match.table.events if isinstance(event, kind)]
        return censored([event for event in told if sees(self.viewer, event.private_to)], self.viewer)

    def opening(self) -> list[Beat[Any]]:
        """What happened before the first question, such as the antes, unless play has begun."""
        return [] if self._match.journal else self._match.replay(self.viewer)

    def suggestion(self) -> Answer | None:
        """None where it would give a hand away."""
        request = self._match.request
        if not isinstance(request, Decision):
            return None
        betrays = (self._match.contest.secrets or request.look) and not sees(self.viewer, request.eyes)
        return None if betrays else self._match.suggest()

    def to_throw(self) -> list[Die]:
        return censored(self._sitting.to_throw(), self.viewer)

    def next_throw(self) -> list[Die]:
        return censored(self._sitting.next_throw(), self.viewer)

    @property
    def roll_has_begun(self) -> bool:
        return bool(self._sitting.lying())

    def lying(self) -> list[Die]:
        """The dice that stay on the felt for the pending roll, and those of its own that have a face."""
        request = self._match.request
        if not isinstance(request, Roll):
            return []
        faces, by_hand = self._sitting.lying(), self._sitting.by_hand()
        known = [
            replace(die, face=faces[die.id], typed=die.id in by_hand)
            for die in request.dice
            if die.id in faces
        ]
        return censored([*request.staying, *known], self.viewer)

    def rolls(self, most_past: int) -> list[KnownRoll]:
        """The latest rolls, and then those that are pending."""
        request, lying = self._match.request, self._sitting.lying()
        pending = {result.id: result for result in request.results} if isinstance(request, Roll) else {}
        past = {result.id: result for result in self._match.rolls()[-most_past:]}
        return [
            KnownRoll(
                censored(result, self.viewer),
                pending=result.id in pending,
                thrown=all(die.face for die in result.dice),
                lying=any(die.face or die.id in lying for die in result.dice),
            )
            for result in (past | pending).values()
        ]

    def accounts(self) -> Accounts:
        return Accounts.of(self._match.table)

    def trial_endings(self) -> Iterator[bool]:
        return trial_endings(self._match)

    def secrets(self) -> Secrets:
        if self.viewer != DM:
            raise IllegalError("Only the DM may look behind the screen.")
        return Secrets.of(self._match)

    def position(self) -> Position | None:
        """Rulings and all, but short of any pick that is still secret.

        None once there are hidden dice, or the screen is up. The DM's has everything.
        """
        match = self._match
        if match.contest is INTERLUDE:
            return None
        if self.viewer == DM:
            simulated = for_simulation(match.setup)
            real_cups = simulated.options != match.setup.options
            return None if real_cups and steps_in(match.journal) else Position(simulated, list(match.journal))
        if match.table.screened:
            return None
        if not match.contest.secrets:
            return Position(match.setup, list(match.journal))
        if match.throws:
            return None
        journal = in_force(match.journal)
        known = _before_the_secret(Match(match.contest, match.setup), journal)
        return Position(
            for_simulation(match.setup),
            journal[:known] + [e for e in journal[known:] if not isinstance(e, Decided | Accepted)],
        )

    @property
    def _match(self) -> Match[Any]:
        return self._sitting.match


def _before_the_secret(match: Match[Any], journal: list[Entry]) -> int:
    """How many entries come before the first secret answer that has not been revealed."""
    known = len(journal)
    for place, entry in enumerate(journal):
        secret = isinstance(entry, Decided) and isinstance(match.request, Decision) and match.request.secret
        if secret or isinstance(entry, Accepted):
            known = min(known, place)
        if any(isinstance(beat.event, Revealed) for beat in match.add(entry, PUBLIC)) and isinstance(
            entry, Decided
        ):
            known = len(journal)
    return known
