"""Editions of the rules. A table finishes under the edition that it began in.

A change to what a table is asked or paid raises `LATEST`, and keeps the old way behind a test of
`table.edition`, beside the rule itself.
"""

from rules.errors import UserError

FIRST, SECOND = 1, 2
LATEST = SECOND


class NewerEditionError(UserError):
    """Nothing is wrong with the table, but this release does not know its rules."""


def require_known(edition: int) -> None:
    if edition > LATEST:
        newer = f"That table was begun by a newer Felt & Flagon (rules edition {edition})."
        raise NewerEditionError(f"{newer} Update to play it.")
