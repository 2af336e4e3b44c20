"""Plays a campaign that has something of everything, to keep as a release's sample.

Run it on the release: `python -m tests.released.write_campaign FOLDER`. It uses only released names.
"""

import json
import lzma
import sys
from collections import deque
from contextlib import closing, suppress
from datetime import date
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.campaign import party
from game.campaign.campaign import Campaign, Header, HouseRules
from game.campaign.evening import Evening
from game.campaign.recap import Recap
from game.campaign.sitting import Sitting
from game.campaign.steward import Steward
from game.campaign.tournament import Billing
from game.campaign.undrawn import play_undrawn
from rules.engine import Asset, Decision, Effect, Roll
from rules.engine.journal import Adjust, Claim, Concede, Disclose, Onlooker, Overrule, SideBet, Stop
from rules.engine.options import choices_of
from rules.engine.simulation import next_entry
from rules.errors import IllegalError
from rules.features import Boon
from rules.registry import CONTESTS
from tests.support import BRUTE, SHARP, YEOMAN, hero, wild_entry

RICH = 50_000_000
EXPERT = dict.fromkeys(["dice", "three_dragon_ante", "cards", "dragonchess", "cardinals"], "expertise")
COMPANY = [
    BRUTE.changed(purse_cp=RICH, features=["extra_attack", "rage", "dwarven_resilience"]),
    SHARP.changed(purse_cp=RICH, features=["lucky", "halfling_luck", "reliable_talent"]),
    YEOMAN.changed(purse_cp=RICH, features=["jack_of_all_trades", "martial_arts", "sharpshooter"]),
    SHARP.changed(name="Shark", purse_cp=RICH, npc=True, temperament="crooked", games=EXPERT),
    BRUTE.changed(name="Ogre", purse_cp=RICH, npc=True, temperament="bold", features=["poison_immunity"]),
    hero("Pauper", purse_cp=250),
    hero("Onlooker", purse_cp=RICH),
]
PLAYERS, PAUPER, ONLOOKER = range(1, 7), 6, Onlooker(7, "Onlooker")
WILD_GAMES, WILD_GAMES_WITH_SECRETS = 2, 8


def sit(campaign, contest, rng, settings=None):
    party.rest(campaign, PLAYERS)
    campaign.adjust(PAUPER, Effect(Asset.MONEY, 250 - campaign.roster[PAUPER].purse_cp), "Edited")
    party.give(campaign, rng.choice(PLAYERS), rng.choice(list(Boon)), 1)
    seats = rng.sample(PLAYERS, rng.randint(contest.seats[0], min(4, contest.seats[1])))
    return Sitting.begin(campaign, contest, seats, settings, rng.getrandbits(32))


def any_settings(contest, rng):
    fields = contest.options.model_fields
    settings = {key: rng.choice(choices) for key, field in fields.items() if (choices := choices_of(field))}
    return settings | ({"crowd": rng.choice([1, 1, 3])} if "crowd" in fields else {})


def any_ruling(match, rng):
    seat = rng.choice(match.table.playing)
    acts = [Adjust(seat, Effect(Asset.MONEY, 30)), Adjust(seat, Effect(Asset.BOON, 1, "bless")), Disclose()]
    acts += [Concede(seat), Stop(rng.choice([None, seat]))] * (len(match.journal) > 6)
    for result in match.table.sums[:1]:
        acts += [Overrule(result.id, **act) for act in ({"edge": 1}, {"bonus": 3}, {"again": True})]
    return rng.choice(acts)


def play(sitting, rng, choose=next_entry, meddling=0.0):
    while sitting.match.request:
        if len(sitting.match.journal) < 40 and rng.random() < meddling:
            with suppress(IllegalError):
                sitting.add(any_ruling(sitting.match, rng))
        else:
            sitting.add(choose(sitting.match, rng))
    return sitting


def finished(campaign, contest, rng):
    sitting = play(sit(campaign, contest, rng), rng)
    for seat in filter(sitting.match.may_claim, sitting.match.table.seats):
        sitting.add(Claim(seat))
        play(sitting, rng, wild_entry)
    for game in range(WILD_GAMES_WITH_SECRETS if contest.secrets else WILD_GAMES):
        sitting = sit(campaign, contest, rng, any_settings(contest, rng) if game % 4 < 2 else None)
        sitting.add(SideBet(ONLOOKER, Onlooker(None, "the House"), 0, 100, 150))
        play(sitting, rng, wild_entry, meddling=0.1 * (game % 2))


def left_early(campaign, contest, rng):
    """With a side bet placed, and the first throw in the air."""
    sitting = sit(campaign, contest, rng)
    sitting.add(SideBet(ONLOOKER, Onlooker(None, "the House"), 0, 100, 100))
    while isinstance(sitting.match.request, Decision):
        sitting.add(next_entry(sitting.match, rng))
    deque(islice(play_undrawn(sitting, rng), 1), 0)
    assert sitting.notes.flight
    return sitting


def left_late(campaign, contest, rng):
    """A step from the end, after a ruling, with the last throw undone."""
    sitting = sit(campaign, contest, rng)
    if isinstance(request := sitting.match.request, Roll):
        sitting.add(Overrule(request.results[0].id, again=True))
    deque(play_undrawn(sitting, rng), 0)
    sitting.undo()


def half_a_festival(campaign, rng):
    party.rest(campaign, PLAYERS)
    steward = Steward(campaign)
    programme = [Billing(contest=each) for each in ("arm-wrestling", "darts-20s", "peaks")]
    steward.proclaim(range(1, 6), programme, rng, buy_in=200, added=500)
    for _ in range(4):
        play(steward.seat(steward.standing().progress.ready[0].key, rng), rng)
    sitting = steward.seat(steward.standing().progress.ready[0].key, rng)
    sitting.add(next_entry(sitting.match, rng))


def summary(campaign):
    """What the campaign says of itself, in figures that no later release may change."""
    figures = ("closing", "net", "edited", "in_pots", "played", "won", "hp_lost", "hp_regained")
    evenings = [Recap.of(Evening(campaign, number)) for number in range(1, campaign.evening + 1)]
    return {
        "purses": {member.name: member.purse_cp for member in campaign.roster.active().values()},
        "open": len(campaign.records.unfinished()),
        "evenings": [
            {each.character.name: {key: getattr(each, key) for key in figures} for each in recap.takings}
            for recap in evenings
        ],
    }


def write(folder):
    rng = Random(38)
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "released.flagon"
        with closing(Campaign.open(path, "Something of Everything", COMPANY)) as campaign:
            campaign.file.write("PRAGMA synchronous = OFF")
            campaign.write(HouseRules(options={"darts-20s": {"ac": 12}}))
            for contest in CONTESTS.values():
                finished(campaign, contest, rng)
            Evening(campaign).settle(date(2026, 12, 24))
            half_a_festival(campaign, rng)
            for contest in CONTESTS.values():
                left_late(campaign, contest, rng)
                campaign.amend(Header, at_table=left_early(campaign, contest, rng).id)
            text = json.dumps(summary(campaign), indent=1)
        (folder / "campaign.flagon.xz").write_bytes(lzma.compress(path.read_bytes()))
        (folder / "campaign.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
