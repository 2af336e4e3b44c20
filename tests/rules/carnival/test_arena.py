from dataclasses import replace
from random import Random

import pytest

from assets import read_art, read_data
from game.presets import class_presets, sample_party
from game.setups import make_setup
from rules.carnival.arena import ARENA, advise, next_match
from rules.carnival.beast_fight import BESTIARY, Form, best_weapon, fight_beasts
from rules.engine import Outcome
from rules.engine.journal import Concede, Stop
from rules.engine.match import Match
from rules.engine.simulation import play_out
from tests.support import BRUTE, SHARP, YEOMAN, begin, decide, hero, throw

THROUGH, OUT = (20, 20, 1), (20, 1, 1)


def at_the_table(*party, **settings):
    return begin("arena", *(party or (BRUTE, SHARP)), fight="table", **settings)


def fight_match(match, report, *rivals):
    decide(match, report)
    for faces in rivals:
        throw(match, *faces)


def nets(match):
    return [match.table.net(seat) for seat in match.table.seats]


def survival(party, matches, games):
    """How often the party wins these matches in a row, however long its rivals would have lasted."""

    def gauntlet(table, state):
        for number in matches:
            while state.match < number:
                next_match(table, state)
            if not (yield from fight_beasts(table, state.fight)):
                return Outcome((), "lost")
        return Outcome((0,), "won")

    contest, rng = replace(ARENA, play=gauntlet), Random(1)
    setup = make_setup(ARENA, party)
    return sum(bool(play_out(Match(contest, setup), rng).outcome.winners) for _ in range(games)) / games


def classic_party(level):
    wanted = ("Fighter", "Rogue", "Cleric", "Wizard")
    return [preset.make(preset.label, level) for preset in class_presets() if preset.label in wanted]


def test_the_sample_party_usually_survives_its_first_match_and_rarely_its_fifth_even_when_fresh():
    assert survival(sample_party(), [1], 100) > 0.8
    assert survival(sample_party(), [5], 100) < 0.3
    assert survival(sample_party(), range(1, 6), 40) < 0.05


@pytest.mark.parametrize("level", [1, 7, 16])
def test_a_party_of_any_level_usually_wins_one_match_and_rarely_five(level):
    assert survival(classic_party(level), [1], 50) > 0.55
    assert survival(classic_party(level), range(1, 6), 30) < 0.15


def test_the_bestiary_has_a_different_beast_for_every_cr_and_a_picture_for_every_form():
    beasts = BESTIARY.parse(read_data("bestiary"))
    assert list(beasts) == list(range(1, 31))
    assert len({beast.name for beast in beasts.values()}) == 30
    assert len({read_art(f"beasts/{beast.form}") for beast in beasts.values()}) == len(Form)


@pytest.mark.parametrize(("levels", "crs"), [((4, 5), [5, 6]), ((4, 4, 5), [4, 5]), ((30,), [30, 30])])
def test_cr_starts_at_the_rounded_average_level_and_climbs(levels, crs):
    match = at_the_table(*(hero(level=level) for level in levels))
    assert f"CR {crs[0]} " in match.request.prompt
    fight_match(match, "won", THROUGH, THROUGH)
    decide(match, "fight")
    assert f"CR {crs[1]} " in match.request.prompt


def test_rivals_need_two_of_three_at_the_partys_proficiency_and_the_dc_rises_by_five():
    match = at_the_table()
    fight_match(match, "won", (7, 7, 1), (7, 6, 6))
    assert [rival.out for rival in match.state.rivals] == [False, True]
    decide(match, "fight")
    fight_match(match, "won", (12, 11, 11))
    assert match.outcome.winners == (0, 1)
    assert nets(match) == [10_000, 10_000]


def test_a_party_that_loses_while_a_rival_goes_on_gets_nothing():
    match = at_the_table()
    fight_match(match, "lost", OUT, THROUGH)
    assert (match.outcome.winners, match.outcome.drawn, nets(match)) == ((), False, [-5000, -5000])


def test_only_the_teams_that_fall_together_share():
    match = at_the_table()
    fight_match(match, "won", OUT, THROUGH)
    decide(match, "fight")
    fight_match(match, "lost", OUT)
    assert match.outcome.drawn
    assert nets(match) == [2500, 2500]


@pytest.mark.parametrize("between_matches", [False, True])
def test_withdrawing_forfeits_the_buy_in(between_matches):
    match = at_the_table()
    if between_matches:
        fight_match(match, "won", THROUGH, THROUGH)
    decide(match, "withdrew")
    assert (match.outcome.winners, nets(match)) == ((), [-5000, -5000])


def test_fuller_purses_cover_for_a_short_one_and_winnings_follow_the_shares():
    match = at_the_table(BRUTE, SHARP.changed(purse_cp=999), YEOMAN, rivals=1)
    assert list(match.table.staked.values()) == [4500, 999, 4501, 10_000]
    fight_match(match, "won", OUT)
    assert nets(match) == [4500, 999, 4501]


def test_a_seat_that_concedes_leaves_its_share_behind():
    match = at_the_table()
    match.add(Concede(0))
    fight_match(match, "won", OUT, OUT)
    assert (match.outcome.winners, nets(match)) == ((1,), [-5000, 10_000])


def test_a_table_fight_is_still_waiting_after_a_restart():
    match = at_the_table()
    fight_match(match, "won", THROUGH, OUT)
    decide(match, "fight")
    resumed = Match(ARENA, match.setup, match.journal)
    assert [option.key for option in resumed.request.options] == ["won", "lost", "withdrew"]
    assert resumed.state.match == 2


def test_beasts_go_for_the_healthiest_and_real_hp_is_untouched():
    match = begin("arena", YEOMAN, BRUTE)
    throw(match, 1, 1, 20)
    throw(match, 19)
    throw(match, *[1] * len(match.request.dice))
    assert [track.left < track.most for track in match.state.fight.party] == [False, True]
    assert [fighter.hp_lost for fighter in play_out(match, Random(1)).table.characters] == [0, 0]


def test_everyone_regains_half_their_hp_between_matches():
    match = begin("arena", BRUTE, SHARP)
    match.state.fight.party[0].lose(10)
    match.state.fight.party[1].lose(99)
    next_match(match.table, match.state)
    assert [track.left for track in match.state.fight.party] == [50, 17]


def test_each_fights_with_their_best_weapon():
    monk = hero(level=11, dex=18, features=["martial_arts"], weapons=["dart"])
    assert [best_weapon(each) for each in (BRUTE, SHARP, monk)] == ["lance", "rapier", "unarmed"]


def test_set_up_weighs_purses_against_a_share_of_the_buy_in():
    party = [hero(purse_cp=2500)] * 4
    assert ARENA.notices(party, ARENA.options()) == advise(party, ARENA.options())


def test_a_winner_called_by_the_dm_wins_the_buy_ins_for_the_whole_team():
    match = at_the_table()
    match.add(Stop(1))
    assert (match.outcome.winners, nets(match)) == ((0, 1), [10_000, 10_000])
