"""The way from a table to all that can be staked, offered or borrowed there."""

from scenes.kit.dialog import Menu
from scenes.kit.widgets import Button
from scenes.stakes.forms import PrizeForm, ThingForm
from scenes.stakes.loans import loan_at_the_table
from scenes.table.host import Host

STAKES_KEY = "f7"


def stakes_menu(host: Host) -> Menu:
    app, prize = host.app, host.playback.view.prize
    contested = host.table.outcome is None and not host.table.is_an_interlude
    items = [
        Button("Stake a thing or a favour…", lambda: app.push(ThingForm(host)), "t"),
        Button("Put up a prize…", lambda: app.push(PrizeForm(app, prize, host.add)), "p"),
    ]
    borrow = Button("Borrow, or pay back…", lambda: app.push(loan_at_the_table(host)), "b")
    return Menu(app, "Stakes and loans", [*items * contested, borrow])
