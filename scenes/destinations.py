"""The screens that the hall leads to, other than contests."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.window.app import App, Scene
from scenes.free_roll.screen import FreeRollScreen
from scenes.kit.widgets import Button


class Destination(NamedTuple):
    name: str  # for `flagon screenshot`
    label: str
    key: str
    screen: Callable[[App], Scene]


DESTINATIONS: tuple[Destination, ...] = (Destination("free-roll", "Free roll", "r", FreeRollScreen),)


def destinations(app: App) -> list[Button]:
    return [Button(each.label, partial(_go, app, each), each.key) for each in DESTINATIONS]


def _go(app: App, destination: Destination) -> None:
    app.push(destination.screen(app))
