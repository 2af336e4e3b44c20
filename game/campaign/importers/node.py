"""Walking other programs' JSON, where anything may be missing and nothing can be trusted."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import key
from rules.errors import MalformedError

LARGEST_NUMBER = 10**12


@dataclass(frozen=True, slots=True)
class Node:
    """A value and the path to it. What is missing reads as empty; a wrong number names its path."""

    value: object
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        """The descendant at a dotted path such as `attributes.hp.max`."""
        found = self.value
        for step in key.split("."):
            found = found.get(step) if isinstance(found, dict) else None
        return Node(found, self._below(key))

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def __iter__(self) -> Iterator["Node"]:
        """The members of a list or an object."""
        return (member for _, member in self.entries())

    def __bool__(self) -> bool:
        return bool(self.value)

    def first(self, *names: str) -> "Node":
        """The first of these members that is given, however its name is spaced or capitalised."""
        spellings = {key(name): name for name in self.value} if isinstance(self.value, dict) else {}
        members = (self[spellings.get(key(name), name)] for name in names)
        return next((member for member in members if member.given), Node(None, self._below(names[0])))

    def entries(self) -> list[tuple[str, "Node"]]:
        if isinstance(self.value, dict):
            return [(key, Node(member, self._below(key))) for key, member in self.value.items()]
        members = self.value if isinstance(self.value, list) else []
        return [(str(index), Node(member, f"{self.path}[{index}]")) for index, member in enumerate(members)]

    @property
    def given(self) -> bool:
        """Unlike truth, this counts a zero."""
        return self.value is not None and self.value != ""

    @property
    def text(self) -> str:
        if isinstance(self.value, float) and self.value.is_integer():
            return str(int(self.value))
        return str(self.value).strip() if isinstance(self.value, str | int | float) else ""

    @property
    def flag(self) -> bool:
        return self.text.lower() in ("true", "1")

    def number(self, default: float = 0) -> float:
        if not self.given:
            return default
        try:
            number = float(self.text)
        except ValueError:
            raise self.wrong("is not a number") from None
        if not abs(number) <= LARGEST_NUMBER:
            raise self.wrong("is out of range")
        return number

    def whole(self, default: int = 0) -> int:
        number = self.number(default)
        if number != int(number):
            raise self.wrong("is not a whole number")
        return int(number)

    def required(self) -> "Node":
        if not self.given:
            raise MalformedError(f"{self.path} is missing.")
        return self

    def wrong(self, complaint: str) -> MalformedError:
        return MalformedError(f"{self.path}: {quoted(self.value)} {complaint}.")

    def _below(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key
