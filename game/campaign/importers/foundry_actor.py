"""A Foundry actor's values as Foundry would show them: exports leave the effects unapplied."""

import math

from game.campaign.importers.draft import modifier, proficiency_at
from game.campaign.importers.formula import LONGEST_FORMULA, evaluate
from game.campaign.importers.node import Node
from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import key

_MODES = ("custom", "multiply", "add", "downgrade", "upgrade", "override")
_COMBINED = {"multiply": "({})*({})", "add": "{}+({})", "downgrade": "min({},{})", "upgrade": "max({},{})"}
_MOST_NESTED_FORMULAS = 10
_GEAR = ("equipment", "weapon", "consumable", "tool", "loot", "container", "backpack")


def values_of(document: Node) -> Node:
    return document["system" if "system" in document else "data"]


def lacks_attunement(item: Node) -> bool:
    values = values_of(item)
    return values["attunement"].text in ("1", "required") and not values["attuned"].flag


class Actor:
    def __init__(self, document: Node, with_items: bool = True) -> None:
        self.document = document
        self.stored = values_of(document)
        self.classes = {item["name"].text: values_of(item) for item in self.items("class")}
        levels = sum(taken["levels"].whole(1) for taken in self.classes.values())
        if not levels and document["type"].text != "npc":
            levels = (self.stored["details.level.value"] or self._plain_level()).whole()
        self.level = max(1, levels, int(self.stored["details.cr"].number()))
        self.ignored: list[str] = []
        self.derived: dict[str, float] = {"details.level": self.level} | {
            f"classes.{key(name)}.levels": taken["levels"].whole(1) for name, taken in self.classes.items()
        }
        self._changed: dict[str, object] = {"attributes.prof": proficiency_at(self.level)}
        self._working_out: list[str] = []
        for change in sorted(self._changes(with_items), key=_priority):
            self._apply(change)

    def items(self, *kinds: str) -> list[Node]:
        return [item for item in self.document["items"] if item["type"].text in kinds]

    def get(self, path: str) -> Node:
        stored = self.document[path] if path.startswith("flags.") else self.stored[path]
        return Node(self._changed[path], stored.path) if path in self._changed else stored

    def changed_below(self, path: str) -> list[str]:
        """The keys under `path` that only an effect may have put there."""
        return [
            name.removeprefix(f"{path}.").split(".")[0]
            for name in self._changed
            if name.startswith(f"{path}.")
        ]

    def whole(self, *paths: str) -> int:
        return sum(math.floor(self.number(path)) for path in paths)

    def number(self, path: str) -> float:
        """A stored number, or the value of a stored formula."""
        path = "attributes.prof" if path == "prof" else path
        if path not in self.derived:
            if path in self._working_out or len(self._working_out) > _MOST_NESTED_FORMULAS:
                raise self.get(path).wrong("depends on itself")
            self._working_out.append(path)
            self.derived[path] = self._work_out(path)
            self._working_out.pop()
        return self.derived[path]

    def _work_out(self, path: str) -> float:
        if path.startswith("abilities.") and path.endswith(".mod"):
            return modifier(self.whole(path.removesuffix("mod") + "value"))
        node = self.get(path)
        if not isinstance(node.value, str):
            return float(node.value) if isinstance(node.value, bool) else node.number()
        value = evaluate(node.text, self._reference)
        if value is None:
            self.ignored.append(f"The formula {quoted(node.text)} in {node.path}")
        return value or 0

    def _reference(self, path: str) -> float:
        if path.startswith("scale."):
            self.ignored.append(f"The class scale {quoted(path)}")
        return self.number(path)

    def _plain_level(self) -> Node:
        level = self.stored["details.level"]
        return Node(None) if isinstance(level.value, dict) else level

    def _changes(self, with_items: bool) -> list[Node]:
        items = {item["_id"].text: item for item in self.document["items"] if item["_id"]}
        effects = [
            (one, items.get(one["origin"].text.rpartition(".")[2])) for one in self.document["effects"]
        ]
        # Before 3.0 an item's effects were copied to the actor, and reading both would count them twice.
        version = self.document["_stats.systemVersion"].text
        if "system" in self.document and not version.startswith(("1.", "2.")):
            copied = {(_name(effect), item["_id"].text) for effect, item in effects if item}
            effects += [
                (effect, item)
                for item in self.document["items"]
                for effect in item["effects"]
                if effect["transfer"].flag and (_name(effect), item["_id"].text) not in copied
            ]
        return [
            change
            for effect, item in effects
            if not effect["disabled"].flag and effect["type"].text != "enchantment" and not _dormant(item)
            if with_items or not (item and item["type"].text in _GEAR)
            for change in effect["changes"] or effect["system.changes"]
        ]

    def _apply(self, change: Node) -> None:
        path = change["key"].text.removeprefix("system.").removeprefix("data.")
        mode, value, current = _mode(change), change["value"].text, self.get(path)
        if isinstance(current.value, list):
            self._changed[path] = [*current.value, value]
        elif (
            mode == "override"
            or path.startswith("flags.")
            or path.endswith((".calc", ".ability", ".formula"))
        ):
            self._changed[path] = value
        elif mode in _COMBINED and len(current.text) <= LONGEST_FORMULA:
            if evaluate(value, lambda _: 1) is not None:
                self._changed[path] = _COMBINED[mode].format(current.text or 0, value or 0)
            elif path.startswith(
                ("abilities.", "skills.", "bonuses.abilities", "attributes.ac", "attributes.hp")
            ):
                self.ignored.append(f"The effect {quoted(value)} on {quoted(path)}")


def _name(effect: Node) -> str:
    return (effect["name"] or effect["label"]).text


def _dormant(item: Node | None) -> bool:
    return item is not None and (values_of(item)["equipped"].value is False or lacks_attunement(item))


def _mode(change: Node) -> str:
    numbered = {str(number): mode for number, mode in enumerate(_MODES)}
    return numbered.get(change["mode"].text, change["type"].text)


def _priority(change: Node) -> float:
    mode = _mode(change)
    return change["priority"].number(10 * _MODES.index(mode) if mode in _MODES else 0)
