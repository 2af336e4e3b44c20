"""Stat blocks as they are printed, in the 2014 and 2024 layouts, and characters jotted down like them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.campaign.importers import cells, statblock
from game.campaign.importers.draft import Draft
from game.campaign.importers.node import Node
from game.campaign.importers.pages import scores, tables
from game.campaign.importers.pages.markup import plain
from game.campaign.importers.vocabulary import SKILLS, class_in, key
from rules.abilities import Ability
from rules.errors import MalformedError

_NUMBERED = {
    "ac": "armou?r class|ac",
    "hp": "max(?:imum)? hp|hit point maximum|(?:max(?:imum)? )?hit points|hp",
    "cr": "challenge rating|challenge|cr",
    "pb": "proficiency bonus|pb",
    "level": "level|lvl",
    "initiative": "initiative",
    "speed": "speed",
    "gold": "gold",
}
_WORDED = {
    "saves": "saving throws|saves",
    "skills": "skill proficiencies|skills",
    "immunities": "damage immunities|immunities",
    "gear": "gear",
}
_AFTER_A_COLON = {
    "name": "character name|character|name",
    "class": "class (?:&|and) level|class ?/ ?level|class",
    "race": "race|species|ancestry",
    "background": "background",
    "features": "features|feats",
    "other": r"[a-z][a-z ]{1,20}",
}
_LABELS = [
    *(
        (name, re.compile(rf"(?:{words})(?:[\s:.=]|- )*([-+]?[\d½¼⅛].*|$)", re.I))
        for name, words in _NUMBERED.items()
    ),
    *((name, re.compile(rf"(?:{words})\b[\s:.-]*(.*)", re.I)) for name, words in _WORDED.items()),
    *((name, re.compile(rf"(?:{words}) ?:[\s:]*(.*)", re.I)) for name, words in _AFTER_A_COLON.items()),
]
_NEXT_LABEL = re.compile(
    r"(?<!armor)(?<!armour)(?<!max)(?<!maximum)(?<!temp)(?<!current)(?<!&)(?<!and)(?<![\s,;•·])"
    rf"[\s,;•·]+(?=(?:{'|'.join(_NUMBERED.values())}|str)\b[\s:]*[-+]?\d|(?:class|race|species):)(?![^(]*\))",
    re.I,
)
_SIZE = re.compile(
    r"(?:tiny|small|medium|large|huge|gargantuan)\b.{0,30}\b(?:aberration|beast|celestial|construct|dragon|"
    r"elemental|fey|fiend|giant|humanoid|monstrosit|ooze|plant|undead|swarm|, ?(?:any|un|law|neu|cha|typ))",
    re.I,
)
_SECTION = re.compile(
    r"(?:core |combat |basic )?(?:stat(?:istic)?s|stat ?block|abilit(?:ies|y scores)|"
    r"attributes|combat|basics|overview)",
    re.I,
)
_TRAIT = re.compile(r"([A-Z][\w'’ -]{1,40}?) ?(?:\([^()]*\))?(?:[.:]\s|\.?$)")
_REACH = 12  # lines, from a name down to its first number
_LONGEST_BLOCK = 150  # lines


class _Line(NamedTuple):
    kind: str  # a label, or: heading, size, scores, text
    text: str


@dataclass
class _Block:
    first: int
    last: int
    kinds: set[str] = field(default_factory=set)


def blocks(page: list[str]) -> list[tuple[str, Callable[[], Draft]]]:
    """Each one's name and reader."""
    lines = _classified(page)
    found = _find(lines)
    floors = [0, *(block.last + 1 for block in found)]
    starts = [_name_line(lines, block.first, floor) for block, floor in zip(found, floors, strict=False)]
    readers: list[tuple[str, Callable[[], Draft]]] = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        own = lines[start : min(end, start + _LONGEST_BLOCK)]
        name = own[0].text if own[0].kind in ("heading", "name", "text") else ""
        readers.append((name, partial(_read, name, own)))
    return readers


def first_scores(page: list[str]) -> dict[Ability, int]:
    return next((scores.read(line.text).scores for line in _classified(page) if line.kind == "scores"), {})


def _upright(page: list[str]) -> Iterator[str]:
    """A table of one row, as of HP, AC and speed, becomes a line for each."""
    lines = [*page, "", "", ""]
    done = 0
    for at, line in enumerate(page):
        if at < done:
            continue
        heads = tables.cells(line) if tables.is_rule(lines[at + 1]) and "|" not in lines[at + 3] else []
        if any(_labelled(head).kind in ("ac", "hp") for head in heads):
            yield from (
                f"{head}: {value}" for head, value in zip(heads, tables.cells(lines[at + 2]), strict=False)
            )
            done = at + 3
        elif line.count("|") < 4 and (pair := re.fullmatch(r"\|?([^|\d]+)\|([^|]+)\|?", line)):
            yield f"{pair[1].strip()}: {pair[2]}"
        else:
            yield line


def _bare(line: str) -> str:
    """Also without Homebrewery's braces, and emphasis that was never closed."""
    line = re.sub(
        r"`dice:[^`]*`|\{\{[\w,:=#%-]*|\}\}|^```.*|^\\\w+$|^\[!\w+\][-+]?|^[-*+•] |^title:", " ", line
    )
    line = re.sub(r"[*|]|::|(?<![^\W_])_+|_+(?![^\W_])", " ", plain(line))
    return " ".join(line.translate(str.maketrans("−–—‑‒", "-----", "\xad\u200b")).split())


def _classified(page: list[str]) -> list[_Line]:
    lines: list[_Line] = []
    for raw in _upright(page):
        text = _bare(raw.lstrip("#"))
        if not key(text):
            continue
        if lines and not lines[-1].text and lines[-1].kind != "other":  # a label, with its value below it
            lines[-1] = lines[-1]._replace(text=text)
        elif _SIZE.match(text) and len(text) < 120:
            lines.append(_Line("size", text))
        elif raw.startswith("#") and not scores.is_score_line(text):
            lines.append(_Line("heading", text))
        else:
            several = _labelled(text).kind in (*_NUMBERED, "class", "race")
            lines += map(_labelled, _NEXT_LABEL.split(text) if several else [text])
    merged: list[_Line] = []
    for kind, run in groupby(lines, key=lambda line: line.kind):
        alike = list(run)
        merged += [_joined(alike)] if kind == "scores" else alike
    return merged


def _labelled(text: str) -> _Line:
    if scores.is_score_line(text):
        return _Line("scores", text)
    matches = (_Line(name, found[1]) for name, label in _LABELS if (found := label.fullmatch(text)))
    return next(matches, _Line("text", text))


def _joined(run: list[_Line]) -> _Line:
    text = "\n".join(line.text for line in run)
    return _Line("scores" if len(scores.read(text).scores) > 1 else "other", text)


def _find(lines: list[_Line]) -> list[_Block]:
    """A block has each of these once, and near each other. Prose may mention any one of them."""
    found: list[_Block] = []
    for index, line in enumerate(lines):
        if line.kind in ("size", "ac", "hp", "scores"):
            if not found or line.kind in ("size", *found[-1].kinds) or index > found[-1].last + 2 * _REACH:
                found.append(_Block(index, index))
            found[-1].last = index
            found[-1].kinds.add(line.kind)
    return [one for one in found if len(one.kinds) > 1 or "scores" in one.kinds]


def _name_line(lines: list[_Line], first: int, floor: int) -> int:
    """`Name:` if there is one; or the nearest heading; or the nearest line that is not a figure."""
    above = range(first - 1, max(floor, first - _REACH) - 1, -1)
    usable = [at for at in above if not _SECTION.fullmatch(lines[at].text) and not _class_of(lines[at])]
    for at in usable:
        kind, text = lines[at]
        like_a_name = len(text) <= 60 and not text.endswith((".", ":"))
        if kind == "text" and like_a_name and lines[first].kind == "size" and at == usable[0]:
            return at
        if kind in ("name", "heading"):
            return at
    return next((at for at in usable if lines[at].kind == "text" and len(lines[at].text) <= 60), first)


def _class_of(line: _Line) -> str:
    """From a line such as `Level 3 Dwarf Fighter`."""
    named = {"text": line.text, "level": f"Level {line.text}"}.get(line.kind, "")
    return found if re.search(r"\d", found := class_in(named)) else ""


def _read(name: str, lines: list[_Line]) -> Draft:
    if not name:
        raise MalformedError("the stat block has no name above it. Copy the name too.")
    values: dict[str, object] = {line.kind: line.text for line in reversed(_unwrapped(lines))}
    stated = scores.read(str(values.get("scores", "")))
    for line in filter(_class_of, lines[1:5]):
        values.setdefault("class", _class_of(line))
        values.setdefault("race", line.text)
        if line.kind == "level":
            values.pop("level", None)
    player = "cr" not in values and ("class" in values or "level" in values)
    if len(stated.scores) < len(Ability) and (stated.scores or not player):
        absent = ", ".join(one.short for one in Ability if one not in stated.scores)
        raise MalformedError(f"no score can be read for {absent}. Write them as in “STR 16 DEX 12”.")
    if bonus := re.search(r"\bPB ?(\+\d+)", str(values.get("cr"))):
        values["pb"] = bonus[1]
    traits = [found[1] for line in lines[1:] if (found := _TRAIT.match(line.text))]
    values |= {"name": name, "scores": stated.scores, "type": values.get("size"), "traits": traits}
    if stated.saves:
        values |= {"saving throws": stated.saves, "edition": 2024 if "initiative" in values else None}
    return statblock.read(Node(values), player=player)


def _unwrapped(lines: list[_Line]) -> list[_Line]:
    """A narrow column breaks a list of skills over several lines."""
    whole: list[_Line] = []
    for line in lines:
        if whole and whole[-1].kind in ("skills", "saves") and line.kind in ("text", "other", "scores"):
            joined = f"{whole[-1].text} {line.text}"
            names = [key(name) for name, bonus in cells.with_bonuses(joined)]
            if all(name in SKILLS or len(name) == 3 for name in names) and line.kind != "scores":
                whole[-1] = whole[-1]._replace(text=joined)
                continue
        whole.append(line)
    return whole
