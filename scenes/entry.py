"""Entry conditions, which only the DM can waive."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.window.app import App
from rules.character import MOST_DRUNKENNESS, Character
from rules.engine import AnyContest, Gravity, Notice
from scenes.kit.controls import Action
from scenes.kit.dialog import Question
from scenes.kit.widgets import Button

_MOST_LISTED = 8


def admit(app: App, notices: Iterable[Notice], go_on: Action, other_ways: Sequence[Button] = ()) -> None:
    """Goes on at once if nobody is barred, and otherwise asks the DM. The last way on is the obvious one."""
    barred = list(dict.fromkeys(notice.text for notice in notices if notice.gravity is Gravity.ENTRY))
    if not barred:
        go_on()
        return
    lines = barred[:_MOST_LISTED] + [f"And {len(barred) - _MOST_LISTED} more."] * (len(barred) > _MOST_LISTED)
    ways = [Button("The DM waives it", go_on, "w"), *other_ways]
    ways[-1] = ways[-1]._replace(key="space", main=True)
    app.push(Question(app, "Entry conditions", "\n".join(lines), *ways))


def on_their_feet(members: Mapping[int, Character]) -> dict[int, Character]:
    """Those who may be seated unasked: neither at 0 HP nor out cold."""
    return {key: each for key, each in members.items() if each.hp and each.drunkenness < MOST_DRUNKENNESS}


def worse_for_wear(
    contest: AnyContest, characters: Sequence[Character], settings: Mapping[str, Any]
) -> list[Notice]:
    """What drink and wounds have brought about in those who were admitted before."""
    options = contest.options.parse(settings)
    rested = contest.notices([each.changed(hp_lost=0, drunkenness=0) for each in characters], options)
    return [notice for notice in contest.notices(characters, options) if notice not in rested]
