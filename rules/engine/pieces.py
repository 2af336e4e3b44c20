"""What lies on the table, and who may see it."""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, is_dataclass
from enum import Enum
from fractions import Fraction
from types import FunctionType, NoneType
from typing import Any, Generic, NoReturn, TypeAlias, TypeVar, cast

from pydantic import BaseModel

from rules.errors import IllegalError

T = TypeVar("T")

Seat: TypeAlias = int
"""A player's place at the table, from 0. Where a seat may be None, None is the House."""

SidePot: TypeAlias = dict[Seat | None, int]
"""The seats that can win one layer of the pot, and what each paid into it."""

Viewer: TypeAlias = int
"""A seat, an onlooker's `eyes_of`, or one of these three."""
PUBLIC: Viewer = -1
ALL_SEEING: Viewer = -2
"""A room that plays with open hands. It does not see behind the DM's screen."""
DM: Viewer = -4
SEALED: Seat = -3
"""What a die is private to while nobody at all may see it."""

_Copier: TypeAlias = Callable[[Any, Viewer], Any]


def sees(viewer: Viewer, private_to: Seat | None) -> bool:
    if private_to is None:
        return True
    return private_to != SEALED and (
        viewer in (private_to, DM) or (viewer == ALL_SEEING and private_to != DM)
    )


def eyes_of(onlooker_id: int) -> Viewer:
    """The viewer who is this character of the campaign, when they have no seat."""
    return -100 - onlooker_id


class Unconcealed:
    """Marks an immutable value that everyone may see whole, so that the censor need not look into it."""


class Figure(int):
    """A number from behind the DM's screen. It prints as `?`, and is 0 to all but the DM and its owner."""

    owner: Seat | None = None

    def __format__(self, spec: str) -> str:
        return "?"

    def __str__(self) -> str:
        return "?"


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
    purpose: str = field(default="", compare=False)  # its roll's
    origin: str = field(default="", compare=False)  # the thrown die that this stands for: never in a view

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

    def withhold(self, viewer: Viewer) -> None:
        if not sees(viewer, self.owner):
            self.value = None


def censored(thing: T, viewer: Viewer) -> T:
    """A deep copy without what the viewer may not see. It refuses whatever it cannot see into.

    A dataclass with secrets of its own has a method `withhold(viewer)`, which is called on a shallow copy.
    """
    return cast(T, _censor(thing, viewer))


def _censor(thing: Any, viewer: Viewer) -> Any:
    copy = _copiers[type(thing)]
    return copy(thing, viewer) if copy else thing


class _Copiers(dict[type, _Copier | None]):
    """By kind of value, and None for those that can hold no secret. It is quicker than `functools.cache`."""

    def __missing__(self, kind: type) -> _Copier | None:
        self[kind] = copier = _choose_copier(kind)
        return copier


_copiers = _Copiers()


def _choose_copier(kind: Any) -> _Copier | None:
    if issubclass(kind, Figure):
        return lambda figure, viewer: int(figure) if viewer in (DM, figure.owner) else Figure()
    if issubclass(kind, _PLAIN):
        return None
    if issubclass(kind, Die):
        return _copy_die
    if is_dataclass(kind):
        return _dataclass_copier(kind)
    if issubclass(kind, tuple) and hasattr(kind, "_make"):
        return lambda thing, viewer: thing._make(_copy_list(thing, viewer))
    return _copy_model if issubclass(kind, BaseModel) else _COPIERS.get(kind, _refuse)


def _are_plain(values: Iterable[object]) -> bool:
    return not any(map(_copiers.__getitem__, set(map(type, values))))


def _copy_die(die: Die, viewer: Viewer) -> Die:
    if sees(viewer, die.private_to):
        return Die(die.id, die.sides, die.seat, None, die.face, die.dropped, die.typed, die.purpose)
    return Die(die.id, die.sides, die.seat, die.private_to, purpose=die.purpose)


def _dataclass_copier(kind: Any) -> _Copier:
    names, withholds = [each.name for each in fields(kind)], hasattr(kind, "withhold")
    only_a_dict = not hasattr(kind, "__slots__") and not hasattr(kind, "__post_init__")

    def made_of(values: dict[str, Any]) -> Any:
        if not only_a_dict:
            return kind(**values)
        made = object.__new__(kind)  # its `__init__` would only do the same, more slowly
        object.__setattr__(made, "__dict__", values)
        return made

    def copy_dataclass(thing: Any, viewer: Viewer) -> Any:
        if withholds:
            thing = made_of({name: getattr(thing, name) for name in names})
            thing.withhold(viewer)
        values = {}
        for name in names:
            value = getattr(thing, name)
            copy = _copiers[type(value)]
            values[name] = copy(value, viewer) if copy else value
        return made_of(values)

    return copy_dataclass


def _copy_model(model: BaseModel, viewer: Viewer) -> BaseModel:
    frozen = model.model_config.get("frozen")
    if frozen and _are_plain(model.__dict__.values()):
        return model
    values = _copy_mapping(model.__dict__, viewer)
    return model if frozen and values == model.__dict__ else model.model_construct(**values)


def _copy_list(items: Iterable[Any], viewer: Viewer) -> list[Any]:
    copied = []
    for item in items:
        copy = _copiers[type(item)]
        copied.append(copy(item, viewer) if copy else item)
    return copied


def _copy_items(items: Any, viewer: Viewer) -> Any:
    return type(items)(_copy_list(items, viewer))


def _copy_mapping(mapping: dict[Any, Any], viewer: Viewer) -> dict[Any, Any]:
    copy = mapping.copy()
    if mapping and not _are_plain([*mapping, *mapping.values()]):
        copy.clear()
        for key, value in mapping.items():
            copy[_censor(key, viewer)] = _censor(value, viewer)
    return copy


def _copy_function(function: FunctionType, viewer: Viewer) -> FunctionType:
    return _refuse(function, viewer) if function.__closure__ else function


def _refuse(thing: object, viewer: Viewer) -> NoReturn:
    raise TypeError(f"a {type(thing).__name__} might hold a secret, and cannot be censored")


_PLAIN = (NoneType, int, float, str, bytes, range, Fraction, Enum, Unconcealed)
_COPIERS: dict[type, _Copier] = {
    list: _copy_list,
    **dict.fromkeys((tuple, set, frozenset, deque), _copy_items),
    **dict.fromkeys((dict, Counter, defaultdict, OrderedDict), _copy_mapping),
    FunctionType: _copy_function,
}
