"""The table's menu: leaving, conceding and abandoning."""

from functools import partial

from game.campaign.refunds import RefundedError
from rules.engine.journal import Concede
from scenes.kit.controls import Action
from scenes.kit.dialog import Menu
from scenes.kit.widgets import Button
from scenes.phones.switch import invite_phones, open_the_dms_screen, switch_phones_off
from scenes.settings import KeyReference, SettingsScreen
from scenes.table.host import Host
from scenes.talk.dictation import SPEAK_KEY, ask_for_a_line


def abandon(host: Host, leave: Action) -> None:
    try:
        host.abandon()
    except RefundedError:
        leave()  # the rules could not end it, so there is no result to show
        raise


def table_menu(host: Host, leave: Action) -> Menu:
    app, table = host.app, host.table
    in_play = table.outcome is None
    away = "the draw" if table.in_a_tournament else "the hall"
    concessions = [
        Button(f"{table.characters[seat].name} concedes", partial(host.add, Concede(seat)), str(seat + 1))
        for seat in table.playing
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
            Button("Abandon, and return the stakes", partial(abandon, host, leave) if in_play else None, "a"),
            Button(
                "Speak for an NPC…", partial(ask_for_a_line, app, host.patter, table.characters), SPEAK_KEY
            ),
            Button("Invite phones", partial(invite_phones, app), "i"),
            Button("Open the DM’s screen", partial(open_the_dms_screen, app), "d"),
            *[Button("Switch phones off", partial(switch_phones_off, app), "o")] * bool(app.phones),
            Button("Settings", lambda: app.push(SettingsScreen(app)), "s"),
            Button("Keys", lambda: app.push(KeyReference(app)), "k"),
            Button("Quit the game (everything is saved)", app.quit, "q"),
        ],
    )
