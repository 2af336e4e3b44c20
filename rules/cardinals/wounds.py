"""The dice of a wound in Blood Cardinals."""

import re
from typing import Annotated

from pydantic import AfterValidator

from rules.engine import Attempt, Seat, Term, dice

_WOUND = re.compile(r"([1-9]|10)?d(4|6|8|10|12|20)(?:\+([1-9]|1[0-9]|20))?")
BOUNDS = "1 to 10 dice of one kind, from d4 to d20, plus at most 20"


def _checked(text: str) -> str:
    wound = "".join(text.lower().split())
    if not _WOUND.fullmatch(wound):
        raise ValueError(f"Write it like 1d6 or 2d4+1: {BOUNDS}.")
    return wound


Wound = Annotated[str, AfterValidator(_checked)]


def wound_roll(seat: Seat, wound: Wound) -> Attempt:
    parts = _WOUND.fullmatch(wound)
    assert parts
    count, sides, bonus = int(parts[1] or 1), int(parts[2]), int(parts[3] or 0)
    return dice(seat, "wound", *[sides] * count, plus=(Term(bonus, ""),), adjustable=True)
