"""The screens that the hall leads to, other than contests."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.window.app import App, Scene
from scenes.free_roll.screen import FreeRollScreen
from scenes.kit.widgets import Button
from scenes.ledger.screen import LedgerScreen
from scenes.party.campaigns import CampaignsScreen
from scenes.party.screen import PartyScreen
from scenes.tournament.screen import tournament_screen


class Destination(NamedTuple):
    name: str  # for `flagon screenshot`
    label: str
    key: str
    screen: Callable[[App], Scene]


DESTINATIONS: tuple[Destination, ...] = (
    Destination("party", "Party", "p", PartyScreen),
    Destination("campaigns", "Campaigns", "c", CampaignsScreen),
    Destination("free-roll", "Free roll", "r", FreeRollScreen),
    Destination("tournament", "Tournament", "t", tournament_screen),
    Destination("ledger", "Ledger", "l", LedgerScreen),
)


def destinations(app: App) -> list[Button]:
    return [Button(each.label, partial(_go, app, each), each.key) for each in DESTINATIONS]


def _go(app: App, destination: Destination) -> None:
    app.push(destination.screen(app))
