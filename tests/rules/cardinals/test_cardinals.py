from itertools import product

import pytest

from assets import read_data
from rules.abilities import Skill
from rules.cardinals.variants import BLOOD_CARDINALS, BloodOptions
from rules.cardinals.wheel import WHEEL
from rules.engine import Gravity, Roll
from rules.engine.match import Match
from rules.errors import IllegalError, MalformedError
from tests.support import begin, decide, hero, throw

BEATS = {"str": "dex cha", "dex": "wis cha", "int": "str dex", "wis": "str int", "cha": "int wis"}
ASH, BEA = hero("Ash", board="a spoon"), hero("Bea", board="a fork")


def seated(contest="cardinals", first=ASH, second=BEA, **settings):
    """The first seat has won the roll-off."""
    match = begin(contest, first, second, **settings)
    if contest == "blood-cardinals":
        decide(match, match.request.passive())
    throw(match, 20, 1)
    return match


def phase(match, lands=False):
    """Plays one phase with equal dice and skills, and says who attacked."""
    if isinstance(match.request, Roll):
        throw(match, 5, 5, 5, 5)
    attacker = match.state.attacker
    for _ in range(2):
        decide(match, match.request.passive())
    throw(match, *(10 + (lands and seat == attacker) for seat in (0, 1)))
    return attacker


def lives(match):
    return [side.life for side in match.state.sides]


@pytest.mark.parametrize(("attack", "defence"), list(product(WHEEL, repeat=2)))
def test_the_beaten_ability_loses_its_d10(attack, defence):
    match = seated()
    throw(match, 7, 7, 4, 4)
    decide(match, *(next(skill for skill in Skill if skill.ability is each) for each in (attack, defence)))
    throw(match, 10, 10)
    expected = [10 if attack in BEATS[defence] else 17, 10 if defence in BEATS[attack] else 14]
    assert [result.total for result in match.table.sums] == expected


def test_the_attack_runs_1_2_2_1_1_2():
    match = seated()
    assert [phase(match) for _ in range(6)] == [0, 1, 1, 0, 0, 1]


def test_a_tied_roll_off_is_thrown_again():
    match = begin("cardinals", ASH, BEA)
    throw(match, 9, 9)
    throw(match, 1, 2)
    assert phase(match) == 1


def test_the_attacker_commits_first_and_phase_b_uses_the_other_dice():
    match = seated()
    throw(match, 2, 9, 3, 8)
    for seat, option in ((0, 1), (1, 0)):
        assert (match.request.seat, match.request.secret) == (seat, False)
        decide(match, match.request.options[option].key)
    assert [side.committed.face for side in match.state.sides] == [9, 3]
    phase(match)
    assert [side.committed.face for side in match.state.sides] == [2, 8]


def test_a_skill_burns_only_for_the_player_who_used_it():
    match = seated()
    throw(match, 5, 5, 5, 5)
    decide(match, "arcana", "stealth")
    throw(match, 1, 20)
    with pytest.raises(IllegalError):
        decide(match, "stealth")
    decide(match, "arcana", "stealth")
    assert [len(side.modifiers) for side in match.state.sides] == [16, 16]


@pytest.mark.parametrize("training", ["proficient", "expertise"])
def test_cardinals_proficiency_adds_once_even_when_the_d10_is_lost(training):
    match = seated(first=ASH.changed(games={"cardinals": training}, skills={"stealth": "proficient"}))
    throw(match, 5, 5, 5, 5)
    assert match.state.sides[0].modifiers[Skill.STEALTH] == 4
    decide(match, "stealth", "athletics")
    throw(match, 10, 1)
    assert match.table.sums[0].total == 14


def test_neither_a_tie_nor_a_winning_defence_does_damage():
    match = seated()
    phase(match)
    decide(match, "arcana", "arcana")
    throw(match, 20, 1)
    assert lives(match) == [3, 3]


def test_a_knockout_in_phase_a_ends_the_game():
    match = seated()
    for lands in (True, False, False, True, True):
        phase(match, lands)
    assert (lives(match), match.state.phase, match.outcome.winners) == ([3, 0], "A", (0,))


@pytest.mark.parametrize(("rounds", "hit", "winners"), [(8, False, ()), (9, False, ()), (8, True, (0,))])
def test_at_the_cap_more_life_wins_or_it_is_a_draw(rounds, hit, winners):
    match = seated(rounds=rounds)
    for index in range(2 * rounds):
        phase(match, hit and not index)
    assert (match.outcome.winners, match.outcome.drawn) == (winners, not winners)


@pytest.mark.parametrize(("hit_in", "phases"), [(0, 6), (6, 8), (None, 18)])
def test_speed_cardinals_can_play_more_whole_rounds_while_level(hit_in, phases):
    match = seated("speed-cardinals", at_limit="play_on")
    for index in range(phases):
        phase(match, index == hit_in)
    assert match.outcome.drawn == (hit_in is None)


@pytest.mark.parametrize(("edition", "over"), [(1, False), (2, True)])
def test_speed_cardinals_level_after_three_rounds_is_a_draw_from_the_second_edition(edition, over):
    match = seated("speed-cardinals")
    for _ in range(6):
        phase(match, False)
    replayed = Match(match.contest, match.setup.model_copy(update={"edition": edition}), match.journal)
    assert bool(replayed.outcome and replayed.outcome.drawn) == over


def test_a_board_is_typed_or_rolled_and_then_kept():
    match = begin("cardinals", hero("Ash"), hero("Bea", npc=True))
    decide(match, "yes", "a <b>ent</b> nail")
    throw(match, 20)
    assert [each.board for each in match.table.characters] == ["a <b>ent</b> nail", read_data("boards")[19]]


def test_two_players_never_roll_the_same_board():
    match = begin("cardinals", hero("Ash", npc=True), hero("Bea", npc=True))
    throw(match, 1, 1)
    throw(match, 2)
    assert [each.board for each in match.table.characters] == read_data("boards")[:2]


def test_blood_costs_real_hit_points_and_0_hp_leads_to_dice_with_death():
    match = seated("blood-cardinals", wound="2d4 + 1")
    phase(match, lands=True)
    throw(match, 2, 3)
    assert (match.table[1].hp, match.outcome) == (4, None)
    for lands in (False, False, True):
        phase(match, lands)
    throw(match, 4, 4)
    assert (match.table[1].hp, lives(match)) == (0, [3, 1])
    assert (match.outcome.winners, match.outcome.sequel) == ((0,), ("dice-with-death", 1))


def test_blood_warns_before_anyone_pays():
    notices = BLOOD_CARDINALS.notices([ASH, BEA.changed(hp_lost=10)], BloodOptions())
    assert [notice.gravity for notice in notices] == [Gravity.WARNING, Gravity.WARNING, Gravity.ENTRY]
    match = begin("blood-cardinals", ASH, BEA)
    decide(match, next(key for key, label, _ in match.request.options if label == "Call it off"))
    assert (match.outcome.void, match.table.effects) == (True, [])


@pytest.mark.parametrize(
    "wound", ["", "6", "0d6", "11d6", "1d7", "1d6+21", "1d6-1", "9" * 5000 + "d6"], ids=len
)
def test_a_wound_is_bounded(wound):
    with pytest.raises(MalformedError, match=r"wound: Write it like 1d6"):
        BloodOptions.parse({"wound": wound})
