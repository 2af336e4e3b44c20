"""What a long history costs: a campaign with many contests, against one with a tenth as many."""

from collections import deque
from statistics import median
from time import perf_counter

from game.campaign.campaign import Campaign
from game.campaign.padding import copy_table
from game.campaign.sitting import Sitting
from game.campaign.undrawn import play_undrawn
from game.window.app import App
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS
from scenes.ledger.screen import LedgerScreen
from scenes.rehearsal import rehearsal

_ORIGINALS = 8


def history_ms(contests: int) -> dict[str, dict[str, float]]:
    """To open the file, save an answer and draw the ledger's three pages, all in one unsettled evening."""
    with rehearsal((1920, 1080)) as app:
        for seat in range(1, _ORIGINALS + 1):
            sitting = Sitting.begin(app.campaign, CONTESTS["arm-wrestling"], [seat, seat + 1])
            deque(play_undrawn(sitting, app.rng), 0)
        figures, played = {}, _ORIGINALS
        for wanted in (contests // 10, contests):
            with app.campaign.file.transaction():
                for number in range(played, wanted):
                    copy_table(app.campaign, 1 + number % _ORIGINALS)
            played = wanted
            figures[str(wanted)] = {
                "open": median(_reopen(app) for _ in range(9)),
                "save": _saving(app),
                "ledger": median(_show_ledger(app) for _ in range(9)),
            }
        return figures


def _reopen(app: App) -> float:
    app.campaign.close()
    began = perf_counter()
    app.campaign = Campaign.open(app.campaign.file.path)
    app.campaign.roster.active()
    app.campaign.records.unfinished()
    return (perf_counter() - began) * 1000


def _saving(app: App) -> float:
    sitting, times = Sitting.begin(app.campaign, CONTESTS["darts-20s"], range(1, 9)), []
    while sitting.match.request:
        entry, began = next_entry(sitting.match, app.rng), perf_counter()
        sitting.add(entry)
        times.append((perf_counter() - began) * 1000)
    return median(times)


def _show_ledger(app: App) -> float:
    began = perf_counter()
    app.push(screen := LedgerScreen(app))
    for screen.tab in range(3):
        screen.stale = True
        app.frame([], 0)
    app.pop()
    return (perf_counter() - began) * 1000
