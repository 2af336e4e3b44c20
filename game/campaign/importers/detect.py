"""Telling from a file's content which reader it needs."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.campaign.importers import documents, encodings, foreign, grids, party_list, pdf, source, tabs
from game.campaign.importers.draft import LONGEST_NAME, Draft
from game.campaign.importers.elements import declared_encoding
from game.campaign.importers.imported import OWN_FORMAT, Imported, finish
from game.campaign.importers.pages import page
from game.campaign.importers.pages.markup import OPENS_AS_HTML
from game.campaign.importers.source import blaming, quoted
from game.campaign.importers.tabs import Tab
from rules.character import one_line
from rules.errors import MalformedError

PASTED = "Pasted text"
_OPENS_AS_JSON = re.compile(r'\s*(?://.*\n\s*)*(?:\{(?!\{)|\[\s*(?:\[(?![^\W\d])|[\]{"]|$))')
_OPENS_AS_XML = re.compile(r"\s*<(?:\?xml|!|[A-Za-z][\w:.-]*[\s/>])")
_CODE_FENCE = re.compile(r"\s*```(?!\s?statblock)\w*(\n(?:(?!```).)*+)```\s*", re.DOTALL)
_ZIP, _PDF = b"PK\x03\x04", re.compile(rb"%PDF-\d")


def read_characters(path: Path | str, encoding: str | None = None, tab: str | None = None) -> list[Imported]:
    """Everyone in a file, or a `MalformedError` that says what is wrong and where.

    The encoding is for text that is not Unicode. Without one, such a file may raise `UnsureEncodingError`.
    Of several worksheets or tables, the one most like a party is read, unless `tab` names another.
    """
    if encoding:
        encodings.check_known(encoding)
    file = one_line(Path(path).name or str(path))
    with blaming(file):
        content = source.read_bytes(Path(path))
        foreign.check_bytes(content)
        guess = encodings.Guess() if _is_binary(content) else encodings.guess(content)
        encoding = encoding or declared_encoding(content)
        legacy = (encoding or guess.readings[0].encoding) if guess.readings else ""
        found = _read(_tabs(content, legacy, Path(path).stem), tab)
    if not (guess.sure or encoding or all(one.character.model_dump_json().isascii() for one in found)):
        raise encodings.UnsureEncodingError(file, guess.readings)
    return [replace(one, encoding=legacy) for one in found]


def read_pasted(text: str, tab: str | None = None) -> list[Imported]:
    """The same, from the clipboard."""
    with blaming(PASTED):
        content = text.encode(errors="replace")
        source.check_size(content)
        foreign.check_bytes(content)
        return _read(_tabs(content, "", ""), tab)


def _is_binary(content: bytes) -> bool:
    return content.startswith(_ZIP) or bool(_PDF.search(content[:1024]))


def _tabs(content: bytes, encoding: str, title: str) -> list[Tab]:
    if content.startswith(_ZIP):
        worksheets = grids.xlsx_grids(content)
        return tabs.of_grids(worksheets) or [
            Tab("", partial(party_list.read, max(worksheets, key=grids.Grid.rank)))
        ]
    if _PDF.search(content[:1024]):
        return [Tab("", lambda: [pdf.read(content)])]
    text = source.decode(content, encoding)
    if pasted := _CODE_FENCE.fullmatch(text):
        text = pasted[1]
    if not text.strip():
        raise MalformedError("it is empty.")
    if _OPENS_AS_JSON.match(text[:2000]):
        return [Tab("", partial(documents.json_drafts, text))]
    if _OPENS_AS_XML.match(text[:2000]) and not OPENS_AS_HTML.match(text[:2000]):
        return [Tab("", partial(documents.xml_drafts, text))]
    return page.tabs_of(text, title)


def _read(found: list[Tab], wanted: str | None) -> list[Imported]:
    """A lone tab is read whatever is wanted, since one choice may be given for several files."""
    named = tabs.distinct(found)
    if len(named) == 1:
        return _finished(found[0].read(), [])
    title, titles = tabs.choose(list(named), wanted), tuple(named)
    try:
        characters = _finished(named[title].read(), [other for other in titles if other != title])
    except MalformedError as error:
        raise tabs.TabError(str(error), title, titles) from None
    return [replace(one, tab=title, tabs=titles) for one in characters]


def _finished(drafts: list[Draft], other_tabs: list[str]) -> list[Imported]:
    if not drafts:
        raise MalformedError("it holds no characters.")
    source.check_count(len(drafts))
    _number_namesakes([one for one in drafts if one.fields.get("npc") and one.format != OWN_FORMAT])
    found = []
    for draft in drafts:
        draft.ignored += [f"Tab {quoted(title)}" for title in other_tabs]
        with blaming(draft.place):
            found.append(finish(draft))
    _check_names_differ(found)
    return found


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
            raise MalformedError(f"{place}: the name {quoted(name)} is also in {places[name.casefold()]}.")
