"""Doing something with no contest open."""

from game.campaign.sitting import Sitting
from game.window.app import App
from rules.between import INTERLUDE
from rules.errors import IllegalError
from scenes.acts.dialog import ActsDialog
from scenes.table.screen import TableScreen


def open_an_interlude(app: App) -> None:
    """The party is seated first, and then whichever NPCs played last or there is room for."""
    members, last = app.campaign.roster.active(), app.campaign.records.latest_contest()
    if not members:
        raise IllegalError("There is nobody to make a check. Add a character first.")
    order = sorted(members, key=lambda key: (members[key].npc, not last or key not in last.seats))
    table = TableScreen(app, Sitting.begin(app.campaign, INTERLUDE, order[: INTERLUDE.seats[1]]))
    app.push(table)
    app.push(ActsDialog(table.host))
