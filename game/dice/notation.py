"""Reads dice as players write them: 2d6+1d20-2."""

import re
from dataclasses import dataclass

from game.dice.release import check_count
from game.dice.solids import check_sides
from rules.errors import MalformedError

LARGEST_BONUS = 9999

_LONGEST = 400
_TERM = r"([+-])\s*(?:([0-9]*)d([0-9]+)|([0-9]+))\s*"


@dataclass(frozen=True)
class DiceExpression:
    sides: tuple[int, ...]
    bonus: int = 0


def parse_dice(text: str) -> DiceExpression:
    if len(text) > _LONGEST:
        raise MalformedError(f"Write the dice in at most {_LONGEST} characters.")
    signed = text.strip().lower().replace("−", "-")
    if not signed.startswith(("+", "-")):
        signed = "+" + signed
    if not re.fullmatch(f"(?:{_TERM})+", signed):
        raise MalformedError(f"Cannot read {text[:40]!r} as dice. Write them like 2d6+1d20-2.")
    groups, bonus = [], 0
    for sign, count, sides, number in re.findall(_TERM, signed):
        if number:
            bonus += int(sign + number)
        elif sign == "-":
            raise MalformedError(f"Only a number can be subtracted, not {count}d{sides}.")
        else:
            check_sides(int(sides))
            groups.append((int(count or 1), int(sides)))
    check_count(sum(count for count, _ in groups))
    if abs(bonus) > LARGEST_BONUS:
        raise MalformedError(f"A bonus is at most {LARGEST_BONUS:,} either way, not {bonus:,}.")
    return DiceExpression(tuple(sides for count, sides in groups for _ in range(count)), bonus)
