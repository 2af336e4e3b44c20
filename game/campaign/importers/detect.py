"""Telling from a file's content which reader it needs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from game.campaign.importers import (
    beyond,
    encodings,
    foundry,
    grids,
    native,
    party_list,
    pdf,
    source,
    statblock,
)
from game.campaign.importers.draft import LONGEST_NAME, Draft
from game.campaign.importers.imported import Imported, finish
from game.campaign.importers.node import Node
from rules.character import one_line
from rules.errors import MalformedError

_WRAPPERS = ("data", "character", "actor", "results", "characters", "actors", "monsters", "party")
_OPENS_AS_JSON = re.compile(r'\s*(?://.*\n\s*)*(?:\{|\[\s*(?:[\[\]{"]|$))')
_CODE_FENCE = re.compile(r"\s*```\w*(\n.*)```\s*", re.DOTALL)
_ZIP, _PDF = b"PK\x03\x04", re.compile(rb"%PDF-\d")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_characters(path: Path | str, encoding: str | None = None) -> list[Imported]:
    """Everyone in a file, or a `MalformedError` that says what is wrong and where.

    The encoding is for text that is not Unicode. Without one, such a file may raise `UnsureEncodingError`.
    """
    if encoding:
        encodings.check_known(encoding)
    file = one_line(Path(path).name or str(path))
    with _blaming(file):
        content = source.read_bytes(Path(path))
        guess = encodings.Guess() if _is_binary(content) else encodings.guess(content)
        legacy = (encoding or guess.readings[0].encoding) if guess.readings else ""
        drafts = _drafts(content, legacy)
        if not drafts:
            raise MalformedError("it holds no characters.")
        found = []
        for draft in drafts:
            with _blaming(draft.place):
                found.append(replace(finish(draft), encoding=legacy))
        _check_names_differ(found)
    if not (guess.sure or encoding or all(one.character.model_dump_json().isascii() for one in found)):
        raise encodings.UnsureEncodingError(file, guess.readings)
    return found


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise MalformedError(one_line(f"{place}: {error}" if place else str(error))) from None


def _is_binary(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL)) or bool(_PDF.search(content[:1024]))


def _drafts(content: bytes, encoding: str) -> list[Draft]:
    if content.startswith(_ZIP):
        return party_list.read(grids.xlsx_grid(content))
    if _PDF.search(content[:1024]):
        return [pdf.read(content)]
    if content.startswith(_OLD_EXCEL):
        raise MalformedError("it is an old or password-protected Office file. Save it as xlsx or CSV.")
    text = source.decode(content, encoding)
    if pasted := _CODE_FENCE.fullmatch(text):
        text = pasted[1]
    if not text.strip():
        raise MalformedError("it is empty.")
    if _OPENS_AS_JSON.match(text[:2000]):
        return _json_drafts(Node(source.parse_json(text)))
    return party_list.read(grids.csv_grid(text))


def _json_drafts(document: Node) -> list[Draft]:
    document = _unwrapped(document)
    if not isinstance(document.value, list):
        return [_json_draft(document)]
    source.check_count(len(document.value))
    drafts = []
    for number, member in enumerate(document.value, 1):
        with _blaming(f"character {number}"):
            drafts.append(_json_draft(_unwrapped(Node(member))))
            drafts[-1].place = f"character {number}"
    _number_namesakes([draft for draft in drafts if draft.format == statblock.FORMAT])
    return drafts


def _unwrapped(document: Node) -> Node:
    """Services and macros put an envelope round what we want."""
    if foundry.recognises(document) or beyond.recognises(document):
        return document
    if document["success"].value is False:
        raise MalformedError(
            "it is an error page, not a character. Make the character public and save it again."
        )
    for wrapper in _WRAPPERS:
        inner = document[wrapper]
        is_sheet = "name" in inner or (isinstance(inner.value, list) and any("name" in one for one in inner))
        if is_sheet or ("name" not in document and isinstance(inner.value, dict | list)):
            return _unwrapped(Node(inner.value))
    return document


def _json_draft(sheet: Node) -> Draft:
    if not isinstance(sheet.value, dict):
        raise MalformedError(
            f'{source.quoted(sheet.value)} is not a character. The least one needs is {{"name": "Ann"}}.'
        )
    if beyond.recognises(sheet):
        return beyond.read(sheet)
    if foundry.recognises(sheet):
        return foundry.read(sheet)
    return statblock.read(sheet) if statblock.recognises(sheet) else native.read(sheet)


def _number_namesakes(drafts: list[Draft]) -> None:
    """A page of monsters may hold one creature from several books."""
    seen: dict[str, int] = {}
    for draft in drafts:
        name = draft.fields["name"]
        seen[name.casefold()] = count = seen.get(name.casefold(), 0) + 1
        if count > 1:
            draft.fields["name"] = f"{name[: LONGEST_NAME - 7]} ({count})"


def _check_names_differ(found: list[Imported]) -> None:
    """A name is how a second import finds its character, so two alike would overwrite each other."""
    places: dict[str, str] = {}
    for one in found:
        name, place = one.character.name, one.draft.place
        if places.setdefault(name.casefold(), place) != place:
            raise MalformedError(
                f"{place}: the name {source.quoted(name)} is also in {places[name.casefold()]}."
            )
