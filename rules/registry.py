"""Every contest. Each family's package lists its own."""

import json
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from rules import cardinals, carnival, duels, matches, tavern
from rules.between import INTERLUDE
from rules.engine import AnyContest
from rules.engine.journal import Setup
from rules.errors import MalformedError
from rules.homebrew.contest import contest_from
from rules.homebrew.reading import Brew, read_document
from rules.homebrew.variant import Variant, vary

CONTESTS: dict[str, AnyContest] = {
    contest.id: contest
    for family in (tavern, carnival, duels, matches, cardinals)
    for contest in family.CONTESTS
}


def contest_of(setup: Setup) -> AnyContest:
    """What a table plays: its own copy of a homebrew contest, or else the one with its id."""
    return rules_of(setup.contest) if setup.homebrew is None else brewed(setup.homebrew)


def brewed(document: Mapping[str, Any]) -> AnyContest:
    """From a homebrew file's keys, as `written_down` gives them."""
    return _brewed(json.dumps(document))


def written_down(contest: AnyContest) -> dict[str, Any] | None:
    """What is stored of a contest besides its id, which is nothing if it is built in."""
    return brew_of(contest).written() if contest.homebrew else None


def brew_of(contest: AnyContest) -> Brew:
    assert isinstance(contest.homebrew, Brew)
    return contest.homebrew


@lru_cache(maxsize=256)
def _brewed(document: str) -> AnyContest:
    brew = read_document(json.loads(document))
    return vary(brew, CONTESTS) if isinstance(brew, Variant) else contest_from(brew)


def rules_of(table: str) -> AnyContest:
    """Of a saved table, which may be no contest at all."""
    return INTERLUDE if table == INTERLUDE.id else find_contest(table)


def find_contest(contest_id: str, other_names: Sequence[str] = ()) -> AnyContest:
    """A near miss may be told of one of the `other_names`."""
    if contest_id not in CONTESTS:
        near = get_close_matches(contest_id, [*CONTESTS, *other_names], n=1)
        hint = f"Did you mean {near[0]}?" if near else "`flagon games` lists them."
        raise MalformedError(f"There is no contest “{contest_id}”. {hint}")
    return CONTESTS[contest_id]
