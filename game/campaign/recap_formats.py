"""A recap as plain text, Markdown or CSV. In each, what players typed stays text."""

import csv
import io
import os
import re
from enum import StrEnum
from pathlib import Path

from game.campaign.recap import Recap, Takings
from game.files import write_whole
from rules.errors import UserError
from rules.money import signed_coins

_NOTHING = "Nobody has played yet."
_STORIES = "Stories of the night"
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$!:@=^]|\.(?=\w)")
_FORMULA_STARTS = tuple("=+-@")
_MONEY_COLUMNS = ("opening", "closing", "net", "edited", "in_pots")
_OTHER_COLUMNS = (
    *("played", "won", "hp_lost", "hp_regained"),
    *("conditions", "features_spent", "gained", "souvenirs", "best", "worst"),
)
_LATER_COLUMNS = ("things_won", "things_lost", "owes", "is_owed")


class RecapFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    CSV = "csv"

    @property
    def suffix(self) -> str:
        return {"text": ".txt", "markdown": ".md", "csv": ".csv"}[self]

    def render(self, recap: Recap) -> str:
        return {"text": _text, "markdown": _markdown, "csv": _csv}[self](recap)

    def save(self, recap: Recap, path: Path) -> None:
        """Spreadsheets need the byte order mark to read a CSV file as UTF-8."""
        if path.suffix.lower() == ".flagon":
            raise UserError(f"{path} would overwrite a campaign. Choose a name that ends in {self.suffix}.")
        text = self.render(recap).replace("\n", os.linesep)
        write_whole(path, text.encode("utf-8-sig" if self is RecapFormat.CSV else "utf-8"))


def _lines(takings: Takings) -> list[tuple[str, str]]:
    return [("Net gold", signed_coins(takings.net)), *takings.details()]


def _text(recap: Recap) -> str:
    """No line starts with a name, so that none is a formula when pasted into a spreadsheet."""
    blocks = [
        "\n".join([f"For {each.character.name}", *(f"  {label:<14}{text}" for label, text in _lines(each))])
        for each in recap.takings
    ]
    if recap.stories:
        stories = (f"  {story.kind.heading:<14}{story.text}" for story in recap.stories)
        blocks.insert(0, "\n".join([_STORIES, *stories]))
    return "\n\n".join([f"{recap.heading}: {recap.campaign}", *(blocks or [_NOTHING])]) + "\n"


def _markdown(recap: Recap) -> str:
    blocks = [
        f"## {_escaped(each.character.name)}\n\n"
        + "\n".join(f"- **{label}:** {_escaped(text)}" for label, text in _lines(each))
        for each in recap.takings
    ]
    if recap.stories:
        stories = (f"- **{story.kind.heading}:** {_escaped(story.text)}" for story in recap.stories)
        blocks.insert(0, "\n".join([f"## {_STORIES}\n", *stories]))
    return "\n\n".join([f"# {_escaped(recap.campaign)}", f"{recap.heading}.", *(blocks or [_NOTHING])]) + "\n"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _csv(recap: Recap) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        [
            "name",
            *(f"{column}_cp" for column in _MONEY_COLUMNS),
            *_OTHER_COLUMNS,
            *_LATER_COLUMNS,
            "borrowed_cp",
        ]
    )
    for each in recap.takings:
        values = [
            getattr(each, column)
            for column in (*_MONEY_COLUMNS, *_OTHER_COLUMNS, *_LATER_COLUMNS, "borrowed")
        ]
        if each.purse_is_hidden:
            values[:2] = "", ""
        writer.writerow(map(_cell, [each.character.name, *values]))
    return out.getvalue()


def _cell(value: int | str) -> int | str:
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
