"""5etools' bestiaries and homebrew files."""

from functools import partial

from game.campaign.importers import statblock
from game.campaign.importers.draft import Draft
from game.campaign.importers.node import Node
from game.campaign.importers.source import check_count, quoted
from rules.errors import MalformedError

_BOOKS_OF_2024 = ("XMM", "XPHB", "XDMG")


def recognises(document: Node) -> bool:
    return isinstance(document["monster"].value, list) or "_copy" in document


def read(document: Node) -> list[Draft]:
    creatures = [Node(one.value) for one in document["monster"]] or [document]
    check_count(len(creatures))
    originals = {one["name"].text: one for one in creatures if "_copy" not in one}
    return statblock.read_all([(one["name"].text, partial(_read, one, originals)) for one in creatures])


def _read(creature: Node, originals: dict[str, Node]) -> Draft:
    copied = creature["_copy.name"].text
    original = originals.get(copied, Node({}))
    whole = Node({name: one.value for part in (original, creature) for name, one in part.entries()})
    if copied and not statblock.recognises(whole):
        raise MalformedError(f"it is a 5etools copy of {quoted(copied)}, who is not in the file.")
    draft = statblock.read(whole, "5etools")
    if creature["_copy._mod"] or creature["_copy._templates"] or creature["_copy._trait"]:
        draft.ignored.append(f"The edits that it makes to its original, {quoted(copied)}")
    if creature["source"].text in _BOOKS_OF_2024:
        draft.fields["edition"] = 2024
    return draft
