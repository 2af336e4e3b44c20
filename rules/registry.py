"""Every contest. Each family's package lists its own."""

from difflib import get_close_matches

from rules import cardinals, carnival, duels, matches, tavern
from rules.between import INTERLUDE
from rules.engine import AnyContest
from rules.errors import MalformedError

CONTESTS: dict[str, AnyContest] = {
    contest.id: contest
    for family in (tavern, carnival, duels, matches, cardinals)
    for contest in family.CONTESTS
}


def rules_of(table: str) -> AnyContest:
    """Of a saved table, which may be no contest at all."""
    return INTERLUDE if table == INTERLUDE.id else find_contest(table)


def find_contest(contest_id: str) -> AnyContest:
    if contest_id not in CONTESTS:
        near = get_close_matches(contest_id, CONTESTS, n=1)
        hint = f"Did you mean {near[0]}?" if near else "`flagon games` lists them."
        raise MalformedError(f"There is no contest “{contest_id}”. {hint}")
    return CONTESTS[contest_id]
