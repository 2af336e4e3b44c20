"""How much of something follows from a roll: a whole number, dice, or the roll's own total."""

import re
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Amount: TypeAlias = int | str
TOTAL = "total"
DIE_SIDES = (4, 6, 8, 10, 12, 20)
MOST_DICE, LARGEST_BONUS = 10, 99

_TERM = r"([+-])(?:([0-9]{0,4})d([0-9]{1,4})|([0-9]{1,4}))"


class Handful(NamedTuple):
    """Dice that are thrown together and added up. `-1d4` takes its sum away."""

    sides: tuple[int, ...]
    bonus: int = 0
    sign: int = 1

    @property
    def least(self) -> int:
        return min(self.sign * len(self.sides), self.sign * sum(self.sides)) + self.bonus

    @property
    def most(self) -> int:
        return max(self.sign * len(self.sides), self.sign * sum(self.sides)) + self.bonus

    def __str__(self) -> str:
        sign = "+" if self.sign > 0 else "-"
        groups = "".join(f"{sign}{self.sides.count(sides)}d{sides}" for sides in dict.fromkeys(self.sides))
        return groups.removeprefix("+") + f"{self.bonus:+}" * bool(self.bonus)


@lru_cache(maxsize=256)
def handful(text: str) -> Handful:
    """From `2d6+1`. A `ValueError` says what is wrong with it."""
    signed = "".join(text.lower().split()).replace("−", "-").replace("–", "-")
    signed = signed if signed.startswith(("+", "-")) else f"+{signed}"
    terms = re.findall(_TERM, signed) if len(signed) <= 60 and re.fullmatch(f"(?:{_TERM})+", signed) else []
    if not (groups := [(sign, int(count or 1), int(sides)) for sign, count, sides, _ in terms if sides]):
        raise ValueError("dice are written like 2d6 or 1d4+1")
    if strange := [sides for _, _, sides in groups if sides not in DIE_SIDES]:
        raise ValueError(f"there is no d{strange[0]}. The dice are d4, d6, d8, d10, d12 and d20")
    if len({sign for sign, _, _ in groups}) > 1:
        raise ValueError("dice are either all added or all taken away")
    if not all(count for _, count, _ in groups) or sum(count for _, count, _ in groups) > MOST_DICE:
        raise ValueError(f"one roll has 1 to {MOST_DICE} dice")
    if abs(bonus := sum(int(sign + number) for sign, _, _, number in terms if number)) > LARGEST_BONUS:
        raise ValueError(f"at most {LARGEST_BONUS} can be added to dice, or taken from them")
    sides = tuple(sides for _, count, sides in groups for _ in range(count))
    return Handful(sides, bonus, int(f"{groups[0][0]}1"))


def is_dice(amount: Amount) -> bool:
    return isinstance(amount, str) and amount != TOTAL


def bounds(amount: Amount, totals: tuple[int, int]) -> tuple[int, int]:
    """The least and the most that it comes to, after a roll whose total lies within these."""
    if isinstance(amount, int):
        return amount, amount
    return totals if amount == TOTAL else (handful(amount).least, handful(amount).most)
