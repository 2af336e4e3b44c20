"""What lies on the table, and who may see it."""

from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar, cast

from rules.errors import IllegalError

T = TypeVar("T")

Seat: TypeAlias = int
"""A player's place at the table, from 0. Where a seat may be None, None is the House."""

SidePot: TypeAlias = dict[Seat | None, int]
"""The seats that can win one layer of the pot, and what each paid into it."""

Viewer: TypeAlias = int
"""A seat, `PUBLIC` or `ALL_SEEING`."""
PUBLIC: Viewer = -1
ALL_SEEING: Viewer = -2


def sees(viewer: Viewer, private_to: Seat | None) -> bool:
    return private_to is None or viewer in (private_to, ALL_SEEING)


@dataclass(slots=True)
class Die:
    """One throw of one die. Its face is 0 before it lands, and to anyone who may not see it."""

    id: str
    sides: int
    seat: Seat | None
    private_to: Seat | None = None
    face: int = 0
    dropped: bool = False
    typed: bool = False

    @property
    def roll(self) -> str:
        return roll_of(self.id)

    def require_face(self, face: int) -> None:
        if not 1 <= face <= self.sides:
            raise IllegalError(f"A d{self.sides} shows 1 to {self.sides}, not {face}.")


def roll_of(die_id: str) -> str:
    return die_id.rpartition("#")[0]


@dataclass(slots=True)
class Secret(Generic[T]):
    """A part of a contest's state that only its owner sees. To anyone else the value is None."""

    owner: Seat
    value: T | None

    @property
    def known(self) -> T:
        """The value, for the rules and for its owner's policy."""
        if self.value is None:
            raise LookupError(f"only seat {self.owner} may see this")
        return self.value


def censored(thing: T, viewer: Viewer) -> T:
    """A deep copy of dataclasses and containers, without what the viewer may not see."""
    return cast(T, _censor(thing, viewer))


def _censor(thing: Any, viewer: Viewer) -> Any:
    kind: Any = type(thing)
    if not _has_parts(kind):
        return thing
    if kind is Die:
        if sees(viewer, thing.private_to):
            return Die(thing.id, thing.sides, thing.seat, None, thing.face, thing.dropped, thing.typed)
        return Die(thing.id, thing.sides, thing.seat, thing.private_to)
    if kind is Secret and not sees(viewer, thing.owner):
        return Secret(thing.owner, None)
    if kind in (list, tuple, set):
        return kind([_censor(item, viewer) for item in thing])
    if kind is dict:
        return {key: _censor(value, viewer) for key, value in thing.items()}
    return kind(**{name: _censor(getattr(thing, name), viewer) for name in _field_names(kind)})


@cache
def _has_parts(kind: type) -> bool:
    return kind in (list, tuple, set, dict) or is_dataclass(kind)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))
