"""The line that stays up between throws: the last result, and whatever has been done since."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rules.engine.events import Event, Summed
from rules.engine.side_bets import SideBetPlaced
from rules.engine.stakes import Pledged
from rules.engine.table import listed

LONGEST_BULLETIN = 80  # letters
_COUNTS = ("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight")


class Fate(NamedTuple):
    """What a throw did, as said of one and of several."""

    of_one: str
    of_several: str


def bulletin(latest_first: Iterable[Event], said_elsewhere: str = "", room: int = LONGEST_BULLETIN) -> str:
    """The last result always. Then, as they fit, the latest routine line and that throw's other results."""
    results: list[str] = []
    since = ""
    for event in latest_first:
        routine = _is_routine(event)
        if results and (isinstance(event, Summed) or (routine and event.text)):
            break
        if routine:
            since = since or event.text
        elif event.text:
            results.append(event.brief or event.text)
    results = [line for line in results if line != said_elsewhere]
    lines = results[:1]
    if since not in ("", said_elsewhere) and (not lines or _fits([*lines, since], room)):
        lines.append(since)
    for earlier in results[1:]:
        if not _fits([earlier, *lines], room):
            break
        lines.insert(0, earlier)
    return " ".join(lines)


def abridged(event: Event, brief: str) -> Event:
    """The log keeps the whole text."""
    event.brief = "" if _fits([event.text]) else brief
    return event


def roll_call(event: Event, fates: Iterable[tuple[str, Fate]]) -> Event:
    """Abridges a line about everyone: like fates go together, and the largest groups are only counted."""
    if _fits([event.text]):
        return event
    groups: dict[Fate, list[str]] = {}
    for name, fate in fates:
        groups.setdefault(fate, []).append(name)
    lines = {fate: _sentence(listed(names), fate, groups) for fate, names in groups.items()}
    for fate in sorted(groups, key=lambda fate: -len(groups[fate])):
        if _fits(list(lines.values())):
            break
        lines[fate] = _sentence(_COUNTS[len(groups[fate]) - 1], fate, groups)
    return abridged(event, " ".join(lines.values()))


def _sentence(who: str, fate: Fate, groups: Mapping[Fate, Sequence[str]]) -> str:
    return f"{who} {fate.of_several if groups[fate][1:] else fate.of_one}."


def _fits(lines: Sequence[str], room: int = LONGEST_BULLETIN) -> bool:
    return len(" ".join(lines)) <= room


def _is_routine(event: Event) -> bool:
    return event.routine or isinstance(event, SideBetPlaced | Pledged)
