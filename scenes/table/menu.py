"""The table's menu: leaving, conceding and abandoning."""

from functools import partial

from rules.engine.journal import Concede, Stop
from scenes.kit.controls import Action
from scenes.kit.dialog import Menu
from scenes.kit.widgets import Button
from scenes.settings import KeyReference, SettingsScreen
from scenes.table.host import Host


def table_menu(host: Host, leave: Action) -> Menu:
    app, match = host.app, host.sitting.match
    in_play = match.outcome is None
    away = "the draw" if host.sitting.notes.tournament else "the hall"
    concessions = [
        Button(f"{match.table.name(seat)} concedes", partial(host.add, Concede(seat)), str(seat + 1))
        for seat in match.table.playing
    ]
    return Menu(
        app,
        "Menu",
        [
            Button(f"Suspend this table, and go to {away}" if in_play else f"Go to {away}", leave, "h"),
            Button(
                "Concede…",
                (lambda: app.push(Menu(app, "Who concedes?", concessions))) if in_play else None,
                "c",
            ),
            Button("Abandon, and return the stakes", partial(host.add, Stop()) if in_play else None, "a"),
            Button("Settings", lambda: app.push(SettingsScreen(app)), "s"),
            Button("Keys", lambda: app.push(KeyReference(app)), "k"),
            Button("Quit the game (everything is saved)", app.quit, "q"),
        ],
    )
