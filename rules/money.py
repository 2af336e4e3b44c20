"""Whole copper pieces, as people read and type them."""

import re
from fractions import Fraction
from functools import lru_cache

from rules.errors import MalformedError

CP, SP, EP, GP, PP = 1, 10, 50, 100, 1000
COIN_VALUES = {"cp": CP, "sp": SP, "ep": EP, "gp": GP, "pp": PP}
MOST_COPPER = 1_000_000_000 * GP
MOST_IN_A_PURSE = 1000 * MOST_COPPER

_UNITS = {
    name: value
    for metal, value in {"copper": CP, "silver": SP, "electrum": EP, "gold": GP, "platinum": PP}.items()
    for name in (metal, metal[0], f"{metal[0]}p")
}
_PART = re.compile(r"([0-9][0-9.,]*(?<!,)|[.,][0-9]+)\s*([a-z]*)[\s,]*")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_CHANGE = re.compile(r"([+−]?)((?:[0-9][0-9,]* [gs]p )(?:[0-9] sp )?[0-9] [sc]p)\b")


@lru_cache(maxsize=1024)
@lru_cache(maxsize=1024)
def coins(copper: int) -> str:
    """`1234` as `12 gp 3 sp 4 cp`."""
    gold, rest = divmod(abs(copper), GP)
    counts = ((gold, "gp"), (rest // SP, "sp"), (rest % SP, "cp"))
    text = " ".join(f"{count:,} {unit}" for count, unit in counts if count) or "0 gp"
    return f"−{text}" if copper < 0 else text


def gold(copper: int) -> str:
    """`1230` as `12.3 gp`. Screens show `coins` instead."""
    whole, rest = divmod(abs(copper), GP)
    return f"{'−' * (copper < 0)}{whole:,}{f'.{rest:02}'.rstrip('.0') if rest else ''} gp"


def signed_coins(copper: int) -> str:
    return f"+{coins(copper)}" if copper > 0 else coins(copper)


def signed_gold(copper: int) -> str:
    return f"+{gold(copper)}" if copper > 0 else gold(copper)


def brief_coins(copper: int) -> str:
    """As `coins`, but `152g 3s 4c` once that is long: for where it shares a line with a name."""
    text = coins(copper)
    return text if len(text) <= len("12 gp 5 sp") else [*tighter(text), text][0]


def tighter(text: str) -> list[str]:
    """The text with each `152 gp 3 sp 4 cp` in it as `152g 3s 4c`, and then as `≈152 gp`."""

    def lettered(found: re.Match[str]) -> str:
        return re.sub(r" ([gsc])p", r"\1", found[0])

    def rounded(found: re.Match[str]) -> str:
        if "gp" not in found[0]:
            return lettered(found)
        whole, _, change = found[2].partition(" gp ")
        return f"≈{found[1]}{int(whole.replace(',', '')) + (2 * parse_coins(change) >= GP):,} gp"

    return [_CHANGE.sub(form, text) for form in (lettered, rounded)] if _CHANGE.search(text) else []


def parse_coins(text: str) -> int:
    """Copper from `5`, `2.5 gp`, `2,5`, `1,250 gp` or `3gp 5sp`. A bare number is gold."""
    cleaned = text.strip().lower()
    if cleaned.startswith(("-", "−")):
        raise MalformedError("An amount cannot be negative.")
    parts = _PART.findall(cleaned) if len(cleaned) <= 60 and not _PART.sub("", cleaned) else []
    if not parts or (len(parts) > 1 and not all(unit for _, unit in parts)):
        raise MalformedError(f"“{text[:30]}” is not an amount. Try 5, 25 sp or 3gp 5sp.")
    copper = sum(_number(number) * _unit(unit) for number, unit in parts)
    if copper != int(copper):
        raise MalformedError(f"“{text}” is not a whole number of copper pieces.")
    if copper > MOST_COPPER:
        raise MalformedError(f"The largest amount is {coins(MOST_COPPER)}.")
    return int(copper)


def _number(text: str) -> Fraction:
    try:
        return Fraction(text.replace(",", "" if _THOUSANDS.fullmatch(text) else "."))
    except ValueError:
        raise MalformedError(f"“{text}” is not a number.") from None


def _unit(name: str) -> int:
    if name and name not in _UNITS:
        raise MalformedError(f"“{name}” is not a coin. Use cp, sp, ep, gp or pp.")
    return _UNITS.get(name, GP)


def names_a_thing(text: str) -> bool:
    """Whether what was typed for an amount is something else to stake, and not a slip."""
    words = text.strip()
    return words[:1].isalpha() and len(words) > 3
