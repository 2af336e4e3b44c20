"""Telling which program wrote a JSON or XML document."""

from game.campaign.importers import beyond, foreign, foundry, native, source, statblock
from game.campaign.importers.draft import Draft
from game.campaign.importers.elements import parse_xml
from game.campaign.importers.node import Node
from game.campaign.importers.programs import (
    aurora,
    avrae,
    fantasy_grounds,
    fight_club,
    fivetools,
    improved_initiative,
    roll20,
)
from rules.errors import MalformedError

_WRAPPERS = (
    "data",
    "character",
    "actor",
    "results",
    "characters",
    "actors",
    "monsters",
    "party",
    "players",
    "creatures",
)
_SHEETS = (beyond, foundry, roll20, avrae)


def xml_drafts(text: str) -> list[Draft]:
    root = parse_xml(text)
    for program in (aurora, fantasy_grounds, fight_club):
        if program.recognises(root):
            drafts: list[Draft] = program.read(root)
            return drafts
    raise foreign.unknown_xml(root.tag)


def json_drafts(text: str) -> list[Draft]:
    document = _unwrapped(Node(source.parse_json(text)))
    if not isinstance(document.value, list):
        return _drafts(document)
    source.check_count(len(document.value))
    drafts = []
    for number, member in enumerate(document.value, 1):
        with source.blaming(f"character {number}"):
            for draft in _drafts(_unwrapped(Node(member))):
                draft.place = ", ".join(filter(None, (f"character {number}", draft.place)))
                drafts.append(draft)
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


def _drafts(sheet: Node) -> list[Draft]:
    if not isinstance(sheet.value, dict):
        raise MalformedError(
            f'{source.quoted(sheet.value)} is not a character. The least one needs is {{"name": "Ann"}}.'
        )
    for program in _SHEETS:
        if program.recognises(sheet):
            return [program.read(sheet)]
    if fivetools.recognises(sheet):
        return fivetools.read(sheet)
    if improved_initiative.recognises(sheet):
        return improved_initiative.read(sheet)
    if statblock.recognises(sheet) and not native.recognises(sheet):
        return [statblock.read(sheet)]
    foreign.check_json(sheet)
    return [native.read(sheet)]
