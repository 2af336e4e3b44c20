"""Reading a file's keys and values as people write them, and saying plainly what is wrong with one."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, ClassVar, TypeVar
from unicodedata import normalize

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from rules.abilities import Ability, Skill
from rules.character import one_line
from rules.engine.pieces import Unconcealed
from rules.errors import MalformedError
from rules.homebrew.amounts import TOTAL, Amount, handful
from rules.money import parse_coins

T = TypeVar("T")
_MOST_LISTED = 14


def as_key(text: object) -> str:
    """`Sleight of Hand` as `sleight_of_hand`."""
    return "_".join(one_line(normalize("NFKC", str(text))).casefold().replace("-", " ").split())


def shown(value: object) -> str:
    """A value from the file, fit for a one-line message."""
    if isinstance(value, list | tuple | dict):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**40:
        return "a huge number"
    line = str(value).lower() if isinstance(value, bool) else one_line(str(value)[:200])
    return f"“{line[:40]}…”" if len(line) > 40 else f"“{line}”"


def suggestion(word: object, known: Iterable[str], aliases: Mapping[str, str] | None = None) -> str:
    """The nearest right word, or else all of them."""
    known, key = list(known), as_key(word[:60]) if isinstance(word, str) else ""
    if near := (aliases or {}).get(key) or next(iter(get_close_matches(key, known, n=1)), None):
        return f"Did you mean “{near}”?"
    return f"Use one of: {', '.join(known[:_MOST_LISTED])}{'…' if known[_MOST_LISTED:] else '.'}"


def word_among(value: object, words: Mapping[str, T], kind: str) -> T:
    if not isinstance(value, str) or as_key(value) not in words:
        raise ValueError(f"{shown(value)} is not {kind}. {suggestion(value, words)}")
    return words[as_key(value)]


def one_of(words: Iterable[str], kind: str) -> BeforeValidator:
    known = {str(word): word for word in words}
    return BeforeValidator(lambda value: word_among(value, known, kind))


def whole_number(value: object, least: int, most: int) -> int:
    if isinstance(value, str) and re.fullmatch(r"[-+−–]?[0-9]{1,9}", value.strip()):
        value = int(re.sub("[−–]", "-", value))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise ValueError(f"it must be a whole number from {least} to {most:,}, not {shown(value)}")
    return value


def between(least: int, most: int) -> BeforeValidator:
    return BeforeValidator(lambda value: whole_number(value, least, most))


def words_up_to(longest: int, shortest: int = 0) -> BeforeValidator:
    def tidy(value: object) -> str:
        if not isinstance(value, str):
            raise ValueError(f"it must be words in quotation marks, not {shown(value)}")
        if not shortest <= len(line := one_line(value)) <= longest:
            raise ValueError(
                f"it must be {shortest or 'at most'}{' to' * shortest} {longest} characters long"
            )
        return line

    return BeforeValidator(tidy)


def amount_between(least: int, most: int, *, or_total: bool = False) -> BeforeValidator:
    def read(value: object) -> Amount:
        if not isinstance(value, str) or not re.search("[a-zA-Z]", value):
            return whole_number(value, least, most)
        if or_total and as_key(value) == TOTAL:
            return TOTAL
        try:
            dice = handful(value)
        except ValueError as error:
            ways = "a number, dice or “total”" if or_total else "a number or dice"
            raise ValueError(f"{shown(value)} is not {ways}: {error}") from None
        if dice.sign < 0 <= least:
            raise ValueError(f"it cannot be negative, as {shown(value)} is")
        return str(dice)

    return BeforeValidator(read)


def _switch(value: object) -> bool:
    words = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
    return value if isinstance(value, bool) else word_among(value, words, "true or false")


def _copper(value: object) -> int:
    """A bare number is gold, as it is wherever an amount is typed."""
    if isinstance(value, bool) or not isinstance(value, str | int | float) or shown(value) == "a huge number":
        raise ValueError(f"it must be an amount such as “5 sp”, not {shown(value)}")
    try:
        return parse_coins(one_line(str(value)))
    except MalformedError as error:
        raise ValueError(str(error)) from None


SWITCH, COINS = BeforeValidator(_switch), BeforeValidator(_copper)
SUBJECTS: dict[str, Skill | Ability] = {
    **{str(each): each for each in Ability},
    **{str(each): each for each in Skill},
    **{as_key(each.label): each for each in Ability},
}


class Section(BaseModel, Unconcealed):
    """One table of a file. Its keys may be in any case."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    mistaken: ClassVar[
        Mapping[str, str]
    ] = {}  # likely wrong keys that are spelled nothing like the right one

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, given: Any) -> Any:
        if isinstance(given, cls):
            return given
        known = [field.alias or name for name, field in cls.model_fields.items()]
        if not isinstance(given, dict):
            raise ValueError(f"it must be a table, such as {{ {known[0]} = … }}, not {shown(given)}")
        tidied: dict[str, Any] = {}
        for key, value in given.items():
            if as_key(key) not in known:
                raise ValueError(f"there is no key {shown(key)}. {suggestion(key, known, cls.mistaken)}")
            if as_key(key) in tidied:
                raise ValueError(f"the key {shown(as_key(key))} is given twice")
            tidied[as_key(key)] = value
        return tidied

    def written(self) -> dict[str, Any]:
        """As a file would have it, without whatever is as usual."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
