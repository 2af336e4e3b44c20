"""`FLAGON_KILLS=200` makes this the long run."""

import os
import subprocess
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from game.campaign.campaign import Campaign
from game.campaign.sitting import Sitting
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS
from tests.support import company

KILLS = int(os.environ.get("FLAGON_KILLS", "4"))


def play_for_ever(path, seed):
    """Prints each step once it has been saved."""
    rng = Random(seed)
    campaign = Campaign.open(Path(path), founders=[one.changed(purse_cp=10**8) for one in company(8)])
    for _ in count():
        contest = rng.choice(list(CONTESTS.values()))
        unfinished = campaign.records.unfinished()
        seats = rng.sample(range(1, 9), contest.seats[0])
        sitting = (
            Sitting.resume(campaign, unfinished[0].id)
            if unfinished
            else Sitting.begin(campaign, contest, seats)
        )
        while sitting.match.request:
            sitting.add(next_entry(sitting.match, rng))
            print(sitting.id, len(sitting.match.journal), flush=True)


def test_the_campaign_opens_with_every_saved_answer_and_its_money_adds_up(tmp_path):
    path, rng = tmp_path / "killed.flagon", Random(1)
    for seed in range(KILLS):
        script = f"from {__name__} import play_for_ever; play_for_ever({str(path)!r}, {seed})"
        root = Path(__file__).parents[3]
        with subprocess.Popen(
            [sys.executable, "-c", script], stdout=subprocess.PIPE, text=True, cwd=root
        ) as game:
            first = game.stdout.readline()
            time.sleep(rng.uniform(0, 0.25))
            game.kill()
            table_id, steps = map(int, (first + game.stdout.read()).split("\n")[-2].split())
        with closing(Campaign.open(path)) as campaign:
            assert len(campaign.records.journal(table_id)) in (steps, steps + 1)
            pots = sum(Sitting.resume(campaign, r.id).match.table.pot for r in campaign.records.unfinished())
            money = "SELECT character_id, sum(amount) FROM ledger WHERE asset = 'money' GROUP BY 1"
            balances = dict(campaign.file.rows(money))
            assert sum(balances.values()) + pots == 0
            assert all(one.purse_cp == balances[key] for key, one in campaign.roster.active().items())
