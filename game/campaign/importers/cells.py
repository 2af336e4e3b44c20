"""Numbers as people type them into a spreadsheet or a form."""

import re
import unicodedata
from decimal import Decimal

from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import listed
from rules.errors import MalformedError
from rules.money import parse_coins

_BLANKS = (
    "",
    "-",
    "--",
    "—",
    "?",
    "n/a",
    "na",
    "none",
    "null",
    "nan",
    "??",
    "???",
    "tbd",
    "unknown",
    "varies",
)
_WHOLE = r"(\d{1,3}(?:[, ]\d{3})+|\d{1,9})(?:[.,]0{1,2})?"
_EXPONENT = re.compile(r"-?\d(\.\d+)?e[-+]\d\d?")
_REMARK = r"(?: ?\(.*\))?"


def tidy(cell: str) -> str:
    """Lower case, with plain digits, spaces and minus signs."""
    plain = unicodedata.normalize("NFKC", cell[:200]).lower().replace("−", "-").replace("–", "-")
    visible = "".join(char for char in plain if unicodedata.category(char) != "Cf")
    text = " ".join(visible.split()).removeprefix("'").removeprefix('="').removesuffix('"')
    return f"{Decimal(text):.6f}".removesuffix(".000000") if _EXPONENT.fullmatch(text) else text


def is_blank(cell: str) -> bool:
    return tidy(cell) in _BLANKS


def count(cell: str) -> int:
    """`16`, `16.0`, `16 (chain mail)`, `45 hp`, `5th` or `Level 5`."""
    units = r"(?:st|nd|rd|th)?(?: ?(?:hp|ac|level))?"
    return _matched(rf"(?:(?:level|lvl|lv|ac|hp)\.? ?)?{_WHOLE}{units}{_REMARK}", cell, "a whole number")


def hit_points(cell: str) -> int:
    """The maximum, also from `27/35`."""
    both = re.fullmatch(rf"(\d+) ?/ ?(\d+)(?: ?hp)?{_REMARK}", tidy(cell))
    return max(map(int, both.groups())) if both else count(cell)


def armour(cell: str) -> int:
    """The usual one, also from `16/18`, `15*` or `13 with shield, 11 without`."""
    usual = re.fullmatch(r"(\d{1,2})(?: ?[/*(].*|,? [a-z]{2}.*|, \d+ [a-z(].*)", tidy(cell))
    return int(usual[1]) if usual else count(cell)


def challenge(cell: str) -> int:
    """The level that stands for a rating such as `9`, `1/2`, `0.25` or `CR 2 (450 XP)`."""
    rating = re.fullmatch(r"(?:cr ?)?(\d{1,2})(?:[.,]\d+|[/⁄]([248]))?(?![\d/.:-])(?:[ (,;].*)?", tidy(cell))
    if not rating:
        raise MalformedError(f"{quoted(cell)} is not a challenge rating.")
    return max(1, int(rating[1]) // int(rating[2] or 1))


def with_bonuses(cell: str) -> list[tuple[str, int | None]]:
    """Each name in `Perception +4, Stealth (+6), Arcana`, with its bonus if it has one."""
    text = unicodedata.normalize("NFKC", cell[:2000]).replace("−", "-").replace("–", "-")
    text = re.sub(r"\(\s*([-+] ?\d{1,2})\s*\)", r" \1", text)
    *pieces, rest = re.split(r"([-+]? ?\d{1,3})(?!\d)", re.sub(r"\([^()]*\)", "", text))
    found: list[tuple[str, int | None]] = []
    for before, number in zip(pieces[::2], pieces[1::2], strict=True):
        *bare, name = listed(before) or [number]
        found += [*((each, None) for each in bare), (name, int(number.replace(" ", "")))]
    return [*found, *((each, None) for each in listed(rest))]


def score(cell: str) -> int:
    """`16`, `16 (+3)`, `16 / +3` or `+3 (16)`."""
    if turned := re.fullmatch(r"[-+]\d+ ?\((\d+)\)", tidy(cell)):
        return int(turned[1])
    if re.fullmatch(r"[-+] ?\d+", tidy(cell)):
        raise MalformedError(f"{quoted(cell)} is a modifier. Give the score, such as 16.")
    return _matched(
        rf"{_WHOLE}(?: ?[(\[] ?[-+]? ?\d+ ?[)\]]| ?/ ?[-+]\d+| [-+]\d+)?", cell, "an ability score"
    )


def bonus(cell: str) -> int:
    """`+5`, `5` or `−1`."""
    size = _matched(rf"[-+]? ?{_WHOLE}\*?{_REMARK}", cell, "a bonus such as +5")
    return -size if tidy(cell).startswith("-") else size


def copper(cell: str, coin: str) -> int:
    """An amount in which a bare number counts this coin."""
    text = re.sub(r"(?<=\d)[ '’](?=\d{3}(?!\d))", "", tidy(cell))
    text = re.sub(r" ?\b(pieces?|coins?)\b|(?<=[cspeg]p)\.", "", text)
    if unclear := re.search(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.]|,\d)", text):
        thousands, decimal = unclear[0].replace(".", ""), f"{float(unclear[0]):g}"
        raise MalformedError(
            f"{quoted(cell)} could mean {thousands} or {decimal}. Write {thousands}, or use coins."
        )
    text = re.sub(
        r"(?<![\d.,])[1-9]\d{0,2}(\.\d{3})+(?![\d.])", lambda found: found[0].replace(".", ""), text
    )
    return parse_coins(f"{text} {coin}" if re.fullmatch(r"[\d.,]+", text) else text)


def within(number: int, least: int, most: int) -> int:
    if not least <= number <= most:
        raise MalformedError(f"{number} is not between {least} and {most}.")
    return number


def _matched(pattern: str, cell: str, expected: str) -> int:
    if match := re.fullmatch(pattern, tidy(cell)):
        return int(re.sub("[, ]", "", match[1]))
    raise MalformedError(f"{quoted(cell)} is not {expected}.")
