from random import Random

from game.campaign.sitting import Sitting
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS
from scenes.table.screen import TableScreen
from tests.support import hero


def test_the_fallen_keep_their_wound_and_board_and_are_offered_dice_with_death(app, user):
    seats = app.campaign.admit([hero("Ash", max_hp=1), hero("Bea", max_hp=1)])
    sitting, rng = Sitting.begin(app.campaign, CONTESTS["blood-cardinals"], seats), Random(1)
    while sitting.match.request:
        sitting.add(next_entry(sitting.match, rng))
    fallen = seats[1 - sitting.match.outcome.winners[0]]
    app.push(TableScreen(app, sitting))
    user.wait(0)
    user.click("Dice with Death")
    assert (app.top.host.sitting.contest.id, list(app.top.host.sitting.seats)) == (
        "dice-with-death",
        [fallen],
    )
    assert "12%" in user.words
    assert app.campaign.roster[fallen].hp == 0
    assert app.campaign.roster[fallen].board
