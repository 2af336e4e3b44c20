"""Changing one value of a contest, and with it whatever would no longer make sense."""

from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar, cast

from rules.abilities import Ability, Skill
from rules.engine import AnyContest
from rules.homebrew.amounts import handful
from rules.homebrew.definition import D20_TESTS, RIVALS, Definition
from rules.homebrew.reading import Brew, read_document
from rules.homebrew.variant import Variant

B = TypeVar("B", Definition, Variant)
Place: TypeAlias = tuple[str | int, ...]
"""The keys that lead to a value in a file, such as `("step", 0, "against")`."""
_Table: TypeAlias = dict[str, Any]
_USUAL_STRIKES = 3


def edited(brew: B, place: Place, value: object) -> B:
    """None takes the value out. A `MalformedError` says why a change cannot be made."""
    document = brew.written()
    _put(document, place, value)
    if isinstance(brew, Definition):
        _follow_through(document, place, value)
    return cast(B, read_document(document))


def renamed(brew: Brew, name: str) -> Brew:
    return read_document(brew.written() | {"name": name})


def own_settings(contest: AnyContest, settings: Mapping[str, Any]) -> dict[str, Any]:
    """Only those that differ from the rules as written, so that a file says no more than it must."""
    usual = contest.options().settings()
    return {key: value for key, value in settings.items() if value != usual[key]}


def _put(document: _Table, place: Place, value: object) -> None:
    *path, key = place
    holder: Any = document
    for each, following in zip(path, place[1:], strict=True):
        holder = (
            holder[each]
            if isinstance(each, int)
            else holder.setdefault(each, [] if isinstance(following, int) else {})
        )
    if isinstance(key, int):
        holder[key : key + 1] = [] if value is None else [value]
    elif value is None:
        holder.pop(key, None)
    else:
        holder[key] = value


def _follow_through(document: _Table, place: Place, value: object) -> None:
    if place == ("scene",):
        document.pop("prop")
    elif place[0] == "seats":
        least, most = document["seats"]
        document["seats"] = [value, value] if least > most else [least, most]
    elif place[0] == "step":
        for step in document["step"]:
            _mend_the_roll(step)
            _mend_the_choices(step)
        strikes = value if place[-1] == "strikes" else isinstance(value, dict) and value.get("strikes")
        if strikes:
            document["end"].setdefault("strikes", _USUAL_STRIKES)


def _mend_the_roll(step: _Table) -> None:
    roll = step["roll"]
    _drop(step, roll != "attack", "weapon")
    _drop(step, roll != "save", "poison")
    if roll not in D20_TESTS:
        _drop(step, True, "using")
        _drop(step, not _is_one_d20(roll), "natural_20", "natural_1")
    elif roll != "check" or not step.get("using"):
        named = [Skill(each).ability if each in tuple(Skill) else each for each in step.get("using", ())]
        step["using"] = named or [Ability.DEX]


def _mend_the_choices(step: _Table) -> None:
    opposed, bold = step.get("against") == RIVALS, step.get("bold", {})
    _drop(step, opposed, "press_on")
    _drop(bold, opposed, "against")
    _drop(step, not bold.keys() - {"label"}, "bold")
    _drop(step, opposed or ("against" not in step and "against" not in bold), "rise", "press_rise")
    _drop(step, not step.get("press_on"), "press_rise", "bust_above")


def _is_one_d20(roll: str) -> bool:
    try:
        return handful(roll).sides == (20,)
    except ValueError:  # reading the whole will say what is wrong with it
        return True


def _drop(table: _Table, needless: bool, *keys: str) -> None:
    for key in keys if needless else ():
        table.pop(key, None)
