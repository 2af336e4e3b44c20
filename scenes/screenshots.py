"""Any real screen, played to a point."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from game.campaign.steward import Steward
from game.campaign.tournament import Billing
from game.campaign.undrawn import play_undrawn
from game.homebrew.files import examples
from game.homebrew.lookup import is_a_path, named_contest
from game.window.app import App, Scene
from rules.character import Character
from rules.engine import AnyContest, Family
from rules.errors import MalformedError, UserError
from rules.homebrew.definition import Definition
from rules.homebrew.reading import read_section
from rules.money import GP
from rules.registry import CONTESTS, written_down
from scenes.cast.contact_sheet import ContactSheet
from scenes.destinations import DESTINATIONS
from scenes.hall import Hall
from scenes.homebrew.editor import ContestEditor
from scenes.homebrew.menus import ways_to_start
from scenes.ledger.screen import LedgerScreen
from scenes.rehearsal import play_steps, rehearsal, settle, sit_down
from scenes.settings import KeyReference, SettingsScreen
from scenes.setup import SetupScreen
from scenes.table.dm_panel import DmPanel
from scenes.table.screen import TableScreen
from scenes.tournament.screen import TournamentScreen

_MOST_STEPS = 5000
_SHOWPIECE = "darts-20s"


class Point(StrEnum):
    START = "start"
    MIDDLE = "middle"
    END = "end"


def _table_after(app: App, steps: int) -> TableScreen:
    table = sit_down(app, CONTESTS[_SHOWPIECE], 2)
    play_steps(table, steps)
    return table


def _cup_after(app: App, bouts: int) -> TournamentScreen:
    steward, entrants = Steward(app.campaign), list(app.campaign.roster.active())[:8]
    steward.proclaim(entrants, [Billing(contest="arm-wrestling")], app.rng, buy_in=2 * GP)
    for _ in range(min(bouts, len(entrants) - 1)):
        deque(play_undrawn(steward.seat(steward.standing().progress.ready[0].key, app.rng), app.rng), 0)
    return TournamentScreen(app)


def _ledger_after_a_cup(app: App) -> LedgerScreen:
    _cup_after(app, _MOST_STEPS).steward.award()
    return LedgerScreen(app)


def _homebrew_tab(app: App) -> Hall:
    hall = Hall(app)
    hall.family = Family.HOMEBREW
    return hall


SCREENS: dict[str, Callable[[App], Scene]] = {
    "hall": Hall,
    "setup": lambda app: SetupScreen(app, CONTESTS[_SHOWPIECE]),
    "table": lambda app: _table_after(app, 6),
    "result": lambda app: _table_after(app, _MOST_STEPS),
    "dm": lambda app: DmPanel(_table_after(app, 6).host, app.pop),
    "settings": SettingsScreen,
    "keys": KeyReference,
    **{destination.name: destination.screen for destination in DESTINATIONS},
    "bracket": lambda app: _cup_after(app, 5),
    "champion": lambda app: _cup_after(app, _MOST_STEPS),
    "ledger": _ledger_after_a_cup,
    "cast": ContactSheet,
    "homebrew": _homebrew_tab,
    "patterns": ways_to_start,
    "editor": lambda app: ContestEditor(app, read_section(Definition, written_down(examples()[0]) or {})),
}


@contextmanager
def staged(
    name: str,
    size: tuple[int, int],
    at: Point = Point.MIDDLE,
    players: int | None = None,
    seed: int = 0,
    settings: Mapping[str, Any] | None = None,
    company: Sequence[Character] = (),
) -> Iterator[App]:
    """An app whose surface shows a screen, or a contest."""
    contest = None if name in SCREENS else _contest(name)
    with rehearsal(size, seed, company) as app:
        if contest:
            seats = max(contest.seats[0], min(2, contest.seats[1])) if players is None else players
            contest.check_seats(seats)
            _play_to(app, at, lambda: sit_down(app, contest, seats, settings))
        elif (screen := SCREENS[name](app)) not in app.scenes:
            app.push(screen)
        settle(app)
        yield app


def _play_to(app: App, at: Point, begin: Callable[[], TableScreen]) -> None:
    """The middle is found by playing to the end, and then playing the same throws again part of the way."""
    luck = app.rng.getstate() if at is Point.MIDDLE else None
    sheets = app.campaign.roster.active()
    table = begin()
    steps = 0 if at is Point.START else play_steps(table, _MOST_STEPS)
    if luck:
        table.leave()
        for character_id, sheet in sheets.items():
            app.campaign.revise(character_id, sheet)
        app.rng.setstate(luck)
        play_steps(begin(), int(steps * 0.6))


def _contest(name: str) -> AnyContest:
    try:
        return named_contest(name)
    except UserError as error:
        if is_a_path(name):
            raise
        raise MalformedError(f"{error} The other screens are: {', '.join(SCREENS)}.") from None
