"""A table with one character to a row, from a CSV file or a workbook."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from game.campaign.importers import cells, vocabulary
from game.campaign.importers.draft import LONGEST_NAME, Draft
from game.campaign.importers.grids import CSV, Grid
from game.campaign.importers.layout import Layout, layout_of
from game.campaign.importers.source import MOST_CHARACTERS, check_count, quoted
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
    "armor_class": (cells.armour, 1, 40),
}
_TRUTH = dict.fromkeys(("yes", "y", "true", "x", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_CHOICES: dict[str, Mapping[str, object]] = {
    "standing": {key(standing): standing for standing in Standing},
    "temperament": {key(temperament): temperament for temperament in Temperament},
    "npc": _TRUTH,
    "edition": {"2014": 2014, "2024": 2024, "5e": 2014, "55e": 2024},
}
_MARKS = {
    **dict.fromkeys(("proficient", "prof", "p", "yes", "y", "x", "true", "✓", "✔", "•"), Training.PROFICIENT),
    **dict.fromkeys(("expertise", "expert", "e"), Training.EXPERTISE),
    **dict.fromkeys(("no", "n", "false"), Training.NONE),
    "half": Training.HALF,
}
_NEEDED = ("name", "level", "max_hp", "armor_class", *COIN_VALUES)
_SUMMARIES = ("total", "totals", "sum", "average", "avg", "grandtotal", "partytotal", "partyaverage")
_NOTE = re.compile(r":( |$)")
_PROSE = re.compile(r"\d{4}|[.!]$|(\S+ ){3}")


def read(grid: Grid) -> list[Draft]:
    start, score = grid.header()
    if not score:
        raise MalformedError(
            "it is not a stat block or a character file that we know. A party list needs a row of headings, "
            "with Name among them."
        )
    if grid.cut_short:
        check_count(MOST_CHARACTERS + 1)
    top_row = grid.rows[start][1]
    body = [(number, row) for number, row in grid.rows[start + 1 :] if row != top_row]
    layout = layout_of(top_row, [row for _, row in body])
    npcs = grid.lists_npcs
    drafts, skipped = [], []
    for position, (number, whole_row) in enumerate(body):
        place, (row, beside) = grid.place(number), layout.parted(whole_row)
        set_apart = position > 0 and number > body[position - 1][0] + 1
        if _is_nobody(row, layout.columns) or _is_remark(row, layout, set_apart=set_apart):
            skipped.append(f"{place.title()}, {quoted(next(filter(None, [*row, *beside])))}")
            continue
        if grid.format == CSV and any(whole_row[len(top_row) :][:1]):
            raise MalformedError(
                f"{place} has more cells than there are headings. "
                'Put quotation marks round a value that holds a comma, as in "1,250 gp".'
            )
        draft = Draft(grid.format, {"npc": True} if npcs else {}, place=place, guess_from_class=True)
        drafts.append(draft)
        check_count(len(drafts))
        _read_row(row, layout.headings, layout.columns, draft)
        draft.ignored += [f"{quoted(note)}, beside the table" for note in beside[:1]]
    skipped += [f"Worksheet {quoted(title)}" for title in grid.unread]
    skipped += [f"Column {quoted(text)}" for text in layout.unused]
    for draft in drafts:
        draft.ignored += skipped
    return drafts


def _is_nobody(row: list[str], columns: dict[str, list[int]]) -> bool:
    """The DM's own row, or that of a player who has no character yet."""
    stated = [row[index] for indexes in columns.values() for index in indexes if index < len(row)]
    name = "".join(row[index] for index in columns["name"] if index < len(row))
    others = [cell for cell in stated if cell != name and not cells.is_blank(cell)]
    unnamed = not name.strip("-—? ") or key(name) == "tbd"
    return not others and (unnamed or bool(re.match(r"(DM|GM|Dungeon Master|Game Master)\b", name)))


def _is_remark(row: list[str], layout: Layout, *, set_apart: bool) -> bool:
    """A comment, a rule, a row of totals or a footnote, rather than a character."""
    filled = [cell for cell in row if cell]
    name = "".join(row[layout.columns["name"][0] :][:1])
    if not key("".join(filled)) and all(set(cell) <= set("-=_:") for cell in filled):
        return True
    if key(filled[0]) in _SUMMARIES and name in ("", filled[0]):
        return True
    if filled[0].startswith(("#", "//")) and not re.fullmatch(r"#\d*", filled[0]):
        return len(filled) == 1 or filled[0].startswith(("# ", "//"))
    if len(filled) > 1 or sum(map(bool, layout.headings)) == 1:
        return False
    return bool(_NOTE.search(filled[0][:200]) or (set_apart and _PROSE.search(filled[0][:200])))


def _read_row(row: list[str], headings: list[str], columns: dict[str, list[int]], draft: Draft) -> None:
    padded = row + [""] * len(headings)
    described = dict[str, str]()
    for field, indexes in columns.items():
        values = [padded[index] for index in indexes if field == "name" or not cells.is_blank(padded[index])]
        if field.startswith("looks:"):  # free text, which is never a reason to refuse a row
            described[field.removeprefix("looks:")] = " ".join(values)
            continue
        heading = quoted(headings[indexes[0]] or "Name")
        try:
            if len(set(values)) > 1:
                raise MalformedError(f"two columns give it, as {quoted(values[0])} and {quoted(values[-1])}.")
            if values:
                _read_cell(field, values[0], draft)
        except MalformedError as error:
            if field in _NEEDED or field.startswith("score:"):
                raise MalformedError(f"{draft.place}, {heading}: {error}") from None
            draft.ignored.append(f"Under {heading}: {error}")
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
    elif field in ("name", "class_name", "background", "challenge"):
        _read_identity(field, cell, draft)
    else:
        (_read_training if field in ("skills", "expertise", "saves") else _read_names)(field, cell, draft)


def _read_identity(field: str, cell: str, draft: Draft) -> None:
    if field == "background":
        if "standing" not in draft.fields:
            draft.set_background(cell)
    elif field == "class_name":
        draft.set_class_text(cell)
    elif field == "challenge":
        draft.fields.setdefault("npc", True)
        draft.fields.setdefault("level", min(30, cells.challenge(cell)))
    elif not cell:
        raise MalformedError("the name is blank.")
    else:
        draft.fields["name"] = cell


def _read_training(field: str, cell: str, draft: Draft) -> None:
    """A cell that lists skills or saves, each with or without its total."""
    if field == "skills":
        draft.fields["skills"] = {}
    experts = [key(name) for name in re.findall(r"([a-z ]+)\((?:e|exp|expert|expertise)\)", cells.tidy(cell))]
    for name, total in cells.with_bonuses(cell):
        skill, ability = vocabulary.SKILLS.get(key(name)), vocabulary.ABILITIES.get(key(name))
        if field == "saves" and ability and total is not None:
            draft.save_totals[ability] = cells.within(total, -20, 30)
        elif field == "saves" and ability:
            draft.add("saves", [ability])
        elif field == "saves" or not skill:
            draft.ignored.append(f"{quoted(name)} among the {field}")
        elif field == "expertise" or key(name) in experts:
            draft.train(name, Training.EXPERTISE)
        elif total is None:
            draft.train(name)
        if skill and field != "saves" and total is not None:
            draft.skill_totals[skill] = cells.within(total, -20, 30)


def _read_names(field: str, cell: str, draft: Draft) -> None:
    draft.ignored += [
        f"{quoted(name)} among the {field.replace('_', ' ')}"
        for name in listed(cell)
        if not _learn(field, name, draft)
    ]


def _learn(field: str, name: str, draft: Draft) -> bool:
    """False if the name has no bearing on any contest."""
    if field in ("features", "board_games"):
        known: Mapping[str, object] = vocabulary.FEATURES if field == "features" else vocabulary.BOARD_GAMES
        draft.add(field, [known[singular(name)]] if singular(name) in known else [])
        return singular(name) in known
    if field not in ("weapons", "instruments"):
        return draft.train(name)
    if not draft.add_proficiency(name):
        draft.add(field, [name[:LONGEST_NAME]])
    return True


def _one_of(choices: Mapping[str, T], text: str, expected: str) -> T:
    if key(text) not in choices:
        raise MalformedError(f"{quoted(text)} is not {expected}.")
    return choices[key(text)]
