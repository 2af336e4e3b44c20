"""The six scores of a written stat block, be they across the page, down it, or in the 2024 grid."""

import re
from typing import NamedTuple

from game.campaign.importers.vocabulary import ABILITIES, key
from rules.abilities import Ability

# Copying from a PDF can part a small-capital name from its first letter.
_NAME = "|".join(f"{name[0]} ?{name[1:]}" for name in sorted(ABILITIES, key=len, reverse=True))
_TOKEN = re.compile(rf"(?<![a-z])({_NAME})(?![a-z])|(\( ?)?([-+]?) ?(\d+)", re.I)
_FILLER = re.compile(r"\b(?:mod(?:ifier)?s?|saves?|scores?|abilit(?:y|ies)|stats?|value)\b|[\W_]", re.I)
_SAVES = re.compile(rf"saves[\s:]+(?:{_NAME})\b", re.I)


class Number(NamedTuple):
    value: int
    signed: bool
    bracketed: bool


class Scores(NamedTuple):
    scores: dict[Ability, int]
    saves: dict[Ability, int]


def is_score_line(line: str) -> bool:
    """It holds nothing but abilities, numbers and the words that head them."""
    return len(line) < 300 and not _SAVES.match(line) and not _FILLER.sub("", _TOKEN.sub(" ", line))


def read(text: str) -> Scores:
    """Those that can be told apart from modifiers. `text` is a run of score lines."""
    found = Scores({}, {})
    groups: list[tuple[list[Ability], list[Number]]] = []
    for name, bracket, sign, digits in _TOKEN.findall(text):
        if name and (not groups or groups[-1][1]):
            groups.append(([], []))
        if name:
            groups[-1][0].append(ABILITIES[key(name)])
        elif groups:
            groups[-1][1].append(Number(int(sign + digits[:4]), bool(sign), bool(bracket)))
    for abilities, numbers in groups:
        _read_group(abilities, numbers, "save" in text.lower(), found)
    return found


def _read_group(abilities: list[Ability], numbers: list[Number], has_saves: bool, found: Scores) -> None:
    unsigned = [one for one in numbers if not one.signed and one.value]
    scores = [one.value for one in unsigned if not one.bracketed] or [one.value for one in unsigned]
    size = len(abilities)
    if len(scores) > size > 1 and numbers[:size] != unsigned[:size]:
        return
    for ability, score in zip(abilities, scores, strict=False) if len(scores) >= size else ():
        found.scores.setdefault(ability, score)
    if scores and len(numbers) == 3 * size and (has_saves or not any(one.bracketed for one in numbers)):
        in_rows = [one.value for one in numbers[:size]] == scores[:size]
        saves = numbers[2 * size :] if in_rows else numbers[2::3]
        for ability, score, save in zip(abilities, scores, saves, strict=False):
            lost_its_minus = not save.signed and save.value == -((score - 10) // 2)
            found.saves.setdefault(ability, -save.value if lost_its_minus else save.value)
