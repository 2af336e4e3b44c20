"""A table with one character to a row, from a CSV file or a workbook."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from game.campaign.importers import cells, vocabulary
from game.campaign.importers.columns import meaning_of
from game.campaign.importers.draft import Draft
from game.campaign.importers.grids import Grid
from game.campaign.importers.source import check_count, quoted
from game.campaign.importers.vocabulary import key, listed, singular
from rules.abilities import Ability, Skill, Training
from rules.character import Standing, Temperament
from rules.errors import MalformedError
from rules.money import COIN_VALUES

T = TypeVar("T")

_NUMBERS: dict[str, tuple[Callable[[str], int], int, int]] = {
    "level": (cells.count, 1, 30),
    "proficiency_bonus": (cells.bonus, 0, 12),
    "max_hp": (cells.hit_points, 1, 9999),
    "armor_class": (cells.count, 1, 40),
}
_TRUTH = dict.fromkeys(("yes", "y", "true", "x", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_CHOICES: dict[str, Mapping[str, object]] = {
    "standing": {key(standing): standing for standing in Standing},
    "temperament": {key(temperament): temperament for temperament in Temperament},
    "npc": _TRUTH,
}
_MARKS = {
    **dict.fromkeys(("proficient", "prof", "p", "yes", "y", "x", "true", "✓", "✔", "•"), Training.PROFICIENT),
    **dict.fromkeys(("expertise", "expert", "e"), Training.EXPERTISE),
    **dict.fromkeys(("no", "n", "false"), Training.NONE),
    "half": Training.HALF,
}
_SUMMARIES = ("total", "totals", "sum", "average", "avg", "grandtotal", "partytotal", "partyaverage")
_NOTE = re.compile(r":( |$)")
_PROSE = re.compile(r"\d{4}|[.!]$|(\S+ ){3}")


def read(grid: Grid) -> list[Draft]:
    start, score = grid.header()
    if not score:
        raise MalformedError(
            "it is not a character file that we know. A party list needs a row of headings, "
            "with Name among them."
        )
    headings = grid.rows[start][1]
    columns = _columns(headings)
    used = {index for indexes in columns.values() for index in indexes}
    ignored = [f"Worksheet {quoted(title)}" for title in grid.unread]
    ignored += [f"Column {quoted(text)}" for index, text in enumerate(headings) if text and index not in used]
    body = [(number, row) for number, row in grid.rows[start + 1 :] if row != headings]
    drafts, skipped = [], []
    for position, (number, row) in enumerate(body):
        set_apart = position > 0 and number > body[position - 1][0] + 1
        if _is_remark(row, headings, columns["name"][0], set_apart=set_apart):
            skipped.append(f"{grid.place(number).title()}, {quoted(next(filter(None, row)))}")
        else:
            drafts.append(Draft(grid.format, place=grid.place(number), guess_from_class=True))
            check_count(len(drafts))
            _read_row(row, headings, columns, drafts[-1])
    for draft in drafts:
        draft.ignored += skipped + ignored
    return drafts


def _columns(headings: list[str]) -> dict[str, list[int]]:
    """Each field's columns."""
    meanings = {index: meaning for index, text in enumerate(headings) if (meaning := meaning_of(text))}
    exact = {meaning.field for meaning in meanings.values() if not meaning.vague}
    coins = {meaning.field for meaning in meanings.values()} & {"cp", "sp", "ep", "gp"}
    columns: dict[str, list[int]] = {}
    for index, meaning in meanings.items():
        if key(headings[index]) == "pp" and coins == {"gp"}:
            raise MalformedError("the heading “PP” could be platinum or passive Perception. Spell it out.")
        passive_perception = key(headings[index]) == "pp" and not coins
        if not passive_perception and not (meaning.vague and meaning.field in exact):
            columns.setdefault(meaning.field, []).append(index)
    return columns


def _is_remark(row: list[str], headings: list[str], name_column: int, *, set_apart: bool) -> bool:
    """A comment, a rule, a row of totals or a footnote, rather than a character."""
    filled = [cell for cell in row if cell]
    name = row[name_column] if name_column < len(row) else ""
    if not key("".join(filled)) and all(set(cell) <= set("-=_:") for cell in filled):
        return True
    if key(filled[0]) in _SUMMARIES and name in ("", filled[0]):
        return True
    if filled[0].startswith(("#", "//")) and not re.fullmatch(r"#\d*", filled[0]):
        return len(filled) == 1 or filled[0].startswith(("# ", "//"))
    if len(filled) > 1 or sum(map(bool, headings)) == 1:
        return False
    return bool(_NOTE.search(filled[0][:200]) or (set_apart and _PROSE.search(filled[0][:200])))


def _read_row(row: list[str], headings: list[str], columns: dict[str, list[int]], draft: Draft) -> None:
    if any(row[len(headings) :]):
        raise MalformedError(
            f"{draft.place} has more cells than there are headings. "
            'Put quotation marks round a value that holds a comma, as in "1,250 gp".'
        )
    padded = row + [""] * len(headings)
    described = dict[str, str]()
    for field, indexes in columns.items():
        values = [padded[index] for index in indexes if field == "name" or not cells.is_blank(padded[index])]
        if field.startswith("looks:"):  # free text, which is never a reason to refuse a row
            described[field.removeprefix("looks:")] = " ".join(values)
            continue
        try:
            if len(set(values)) > 1:
                raise MalformedError(f"two columns give it, as {quoted(values[0])} and {quoted(values[-1])}.")
            if values:
                _read_cell(field, values[0], draft)
        except MalformedError as error:
            raise MalformedError(f"{draft.place}, {quoted(headings[indexes[0]])}: {error}") from None
    draft.describe(**described)


def _read_cell(field: str, cell: str, draft: Draft) -> None:
    kind, _, subject = field.partition(":")
    if field in _NUMBERS:
        parse, least, most = _NUMBERS[field]
        draft.fields[field] = cells.within(parse(cell), least, most)
    elif field in COIN_VALUES:
        draft.fields["purse_cp"] = draft.fields.get("purse_cp", 0) + cells.copper(cell, field)
    elif field in _CHOICES:
        draft.fields[field] = _one_of(_CHOICES[field], cell, f"one of {', '.join(_CHOICES[field])}")
    elif kind == "score":
        draft.scores[Ability(subject)] = cells.within(cells.score(cell), 1, 30)
    elif kind == "skill" and cells.tidy(cell) in _MARKS:
        draft.training[Skill(subject)] = _MARKS[cells.tidy(cell)]
    elif kind == "skill":
        draft.skill_totals[Skill(subject)] = cells.within(cells.bonus(cell), -20, 30)
    elif kind == "save" and cells.tidy(cell) in _MARKS:
        draft.add("saves", [Ability(subject)] if _MARKS[cells.tidy(cell)].rank else [])
    elif kind == "save":
        draft.save_totals[Ability(subject)] = cells.within(cells.bonus(cell), -20, 30)
    elif field in ("name", "class_name", "background"):
        _read_identity(field, cell, draft)
    else:
        _read_names(field, listed(cell), draft)


def _read_identity(field: str, cell: str, draft: Draft) -> None:
    if field == "background":
        if "standing" not in draft.fields:
            draft.set_background(cell)
    elif field == "class_name":
        class_name, level = vocabulary.class_levels(cell)
        draft.fields["class_name"] = class_name[:120]
        if level:
            draft.fields.setdefault("level", level)
    elif not cell:
        raise MalformedError("the name is blank.")
    else:
        draft.fields["name"] = cell


def _read_names(field: str, names: list[str], draft: Draft) -> None:
    """A cell that lists things."""
    if field == "skills":
        draft.fields["skills"] = {}
    if field in ("skills", "expertise"):
        for name in names:
            skill = _one_of(vocabulary.SKILLS, name, "a skill")
            if draft.training.get(skill) is not Training.EXPERTISE:
                draft.training[skill] = Training.PROFICIENT if field == "skills" else Training.EXPERTISE
    elif field == "saves":
        draft.add("saves", [_one_of(vocabulary.ABILITIES, name, "an ability") for name in names])
    else:
        draft.ignored += [
            f"{quoted(name)} among the {field.replace('_', ' ')}"
            for name in names
            if not _learn(field, name, draft)
        ]


def _learn(field: str, name: str, draft: Draft) -> bool:
    """False if the name has no bearing on any contest."""
    if field in ("features", "board_games"):
        known: Mapping[str, object] = vocabulary.FEATURES if field == "features" else vocabulary.BOARD_GAMES
        draft.add(field, [known[singular(name)]] if singular(name) in known else [])
        return singular(name) in known
    if draft.add_proficiency(name):
        return True
    if field in ("weapons", "instruments"):
        draft.add(field, [name])
    elif key(name) in vocabulary.SKILLS:
        draft.training.setdefault(vocabulary.SKILLS[key(name)], Training.PROFICIENT)
    else:
        return False
    return True


def _one_of(choices: Mapping[str, T], text: str, expected: str) -> T:
    if key(text) not in choices:
        raise MalformedError(f"{quoted(text)} is not {expected}.")
    return choices[key(text)]
