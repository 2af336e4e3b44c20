"""Improved Initiative: a stat block, a character, or the export of a whole library."""

from functools import partial

from game.campaign.importers import statblock
from game.campaign.importers.draft import Draft
from game.campaign.importers.node import Node
from game.campaign.importers.source import check_count, parse_json

_SHELVES = ("PersistentCharacters", "PlayerCharacters", "Creatures")


def recognises(document: Node) -> bool:
    block = document["StatBlock"] or document
    return ("Abilities" in block and "Value" in block["HP"]) or bool(_library(document))


def read(document: Node) -> list[Draft]:
    entries = _library(document) or [document]
    check_count(len(entries))
    return statblock.read_all([(one["Name"].text, partial(_read, one)) for one in entries])


def _library(document: Node) -> list[Node]:
    """An export is the browser's storage, in which a value may itself be JSON."""
    return [
        Node(parse_json(one.value) if isinstance(one.value, str) else one.value)
        for shelf in _SHELVES
        for name, one in (document.entries() if isinstance(document.value, dict) else ())
        if name.removeprefix("ImprovedInitiative.").startswith(f"{shelf}.")
    ]


def _read(entry: Node) -> Draft:
    block = entry["StatBlock"] or entry
    player = block["Player"].text == "player"  # whose `Challenge` is their level
    return statblock.read(block, "Improved Initiative", player=player)
