import shutil
from collections import deque
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.campaign import shelf
from game.campaign.campaign import Campaign, Header, HouseRules
from game.campaign.records import contest_name
from game.campaign.savefile import DamagedSaveError, verify
from game.campaign.sitting import Sitting
from game.campaign.steward import Steward
from game.campaign.tipster import Prospectus, champion_odds
from game.campaign.tournament import Billing
from game.homebrew import library
from game.homebrew.editing import edited
from game.homebrew.files import examples, patterns
from game.rigs import tricks_for
from rules.engine.journal import Stop
from rules.engine.simulation import next_entry
from rules.errors import IllegalError
from rules.homebrew.flaws import warnings_about
from rules.homebrew.reading import read_document
from rules.registry import CONTESTS
from tests.rules.homebrew.brewing import SCORING, define

TOSS = define(SCORING, end={"rounds": 2}, name="Boot’; DROP TABLE tables; --")
CUPS = read_document(
    {
        "format": 1,
        "name": "Crooked Cups",
        "based_on": "shell-game",
        "rigs": ["palmed-pea"],
        "options": {"stake": 5},
        "prize": {"thing": "a tin cup"},
    }
)


def finish(sitting):
    rng = Random(1)
    while sitting.match.request:
        sitting.add(next_entry(sitting.match, rng))


def test_the_examples_and_patterns_have_no_flaws_and_show_every_scene():
    assert (len(examples()), len(patterns())) == (8, 6)
    assert [warnings_about(each) for each in (*examples(), *patterns())] == [[]] * 14
    assert len({each.homebrew.scene for each in (*examples(), *patterns())}) == 9


def test_an_open_table_and_the_history_outlive_editing_and_deleting(campaign):
    sitting = Sitting.begin(campaign, library.keep(campaign, TOSS), [1, 2])
    library.keep(campaign, edited(TOSS, ("step", 0, "against"), 25), replacing=TOSS.name)
    library.forget(campaign, TOSS.name)
    again = Sitting.reopen(campaign, sitting.id)
    assert again.match.request.results[0].attempt.target == 10
    finish(again)
    assert contest_name(campaign.records[sitting.id]) == TOSS.name
    assert campaign.file.rows("SELECT DISTINCT note FROM ledger WHERE table_id") == [(TOSS.name,)]
    verify(campaign.file.path)


def test_a_namesake_is_never_written_over(campaign):
    library.keep(campaign, TOSS)
    library.keep(campaign, CUPS)
    with pytest.raises(IllegalError, match="already a contest called Crooked Cups"):
        library.keep(campaign, edited(TOSS, ("name",), "crooked cups"), replacing=TOSS.name)
    assert [each.name for each in library.own_contests(campaign)] == ["Crooked Cups", TOSS.name]


def test_a_new_version_is_played_for_its_own_stake(campaign):
    contest = library.keep(campaign, TOSS)
    campaign.amend(HouseRules, options={contest.id: {"stake": "9gp"}, "twins": {"stake": "2gp"}})
    library.keep(campaign, edited(TOSS, ("stake",), 3), replacing=TOSS.name)
    assert list(campaign.read(HouseRules).options) == ["twins"]


def test_it_travels_with_an_export(campaign, tmp_path):
    library.keep(campaign, TOSS)
    shelf.export(campaign, tmp_path / "away.flagon")
    with closing(Campaign.open(shelf.restore_export(tmp_path / "away.flagon"))) as restored:
        assert [each.homebrew.written() for each in library.own_contests(restored)] == [TOSS.written()]


def test_a_garbled_contest_is_damage(campaign):
    library.keep(campaign, TOSS)
    campaign.file.write("UPDATE documents SET body = replace(body, 'rounds', 'rounqs')")
    with pytest.raises(DamagedSaveError):
        verify(campaign.file.path)


def test_a_variant_sits_down_with_its_options_rig_and_prize_and_leaves_the_original_honest(campaign):
    cups = library.keep(campaign, CUPS)
    assert tricks_for(cups) == tricks_for(CONTESTS["shell-game"])
    sitting = Sitting.reopen(campaign, Sitting.begin(campaign, cups, [1]).id)
    assert campaign.read(Header).screened
    assert (sitting.match.table.pot, [rig.name for rig in sitting.match.table.rigs]) == (
        500,
        ["A palmed pea"],
    )
    assert "palm" not in " ".join([*sitting.match.log(), *cups.rules])
    sitting.add(Stop(0))
    assert campaign.roster[1].things == ("a tin cup",)
    assert Sitting.begin(campaign, CONTESTS["shell-game"], [1]).match.table.rigs == []


def test_a_festival_keeps_its_own_copy_and_finds_a_champion(campaign):
    campaign.file.skip_syncing()
    steward, rng = Steward(campaign), Random(1)
    programme = [Billing.of(library.keep(campaign, TOSS), {}), Billing.of(examples()[-1], {})]
    steward.proclaim([1, 2, 3], programme, rng, buy_in=100)
    library.forget(campaign, TOSS.name)
    [odds] = deque(champion_odds(Prospectus.of(campaign, steward.standing().tournament), 5), 1)
    assert sum(odds.wins) == 5
    while ready := steward.standing().progress.ready:
        finish(steward.seat(ready[0].key, rng))
    steward.award()
    assert contest_name(campaign.records[1]) == TOSS.name


def test_a_knockout_is_named_after_it(campaign):
    Steward(campaign).proclaim([1, 2, 3], [Billing.of(examples()[0], {})], Random(1))
    assert Steward(campaign).standing().tournament.title == "The Axe Throwing Cup"


def test_the_kept_sample_plays_on(tmp_path):
    sample = Path(__file__).parent.parent / "campaign" / "samples" / "format-2-homebrew.flagon"
    with closing(Campaign.open(Path(shutil.copy(sample, tmp_path)))) as campaign:
        assert [each.name for each in library.own_contests(campaign)] == ["Crooked Cups", "Greasy Pole"]
        assert Steward(campaign).standing().tournament.title == "The Greasy Pole Cup"
        table = Sitting.reopen(campaign, 1)
        assert [(each.points, each.unbanked) for each in table.match.state.contestants] == [(3, 0), (0, 6)]
        finish(table)
        assert [rig.name for rig in Sitting.reopen(campaign, 2).match.table.rigs] == ["A palmed pea"]
