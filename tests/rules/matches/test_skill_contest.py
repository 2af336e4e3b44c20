import pytest

from rules.engine.journal import Concede
from rules.errors import MalformedError
from rules.matches.skill_contest import SKILL_CONTEST, SkillOptions
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, decide, hero, throw


def played(*rolls, **settings):
    match = begin("skill-contest", *(hero(name) for name in "ABCD"[: len(rolls[0])]), **settings)
    for faces in rolls:
        throw(match, *faces)
    return match


@pytest.mark.parametrize(
    ("faces", "points"),
    [
        ((15, 6), [1, 0]),
        ((15, 5), [2, 0]),
        ((9, 9), [0, 0]),
        ((20, 11, 1), [1, 0, 0]),
        ((1, 20, 20), [0, 0, 0]),
    ],
)
def test_the_sole_top_check_scores_by_its_margin_over_the_second(faces, points):
    assert played(faces).state.score.points == points


def test_it_takes_a_lead_of_three_over_everyone():
    match = played((1, 3, 1), (20, 1, 1), (3, 1, 1))
    assert match.outcome is None
    throw(match, 3, 1, 1)
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(("at_limit", "winners"), [("draw", ()), ("leader", (0,))])
def test_a_tied_phase_counts_towards_the_limit(at_limit, winners):
    assert played((5, 4), (7, 7), phases=2, at_limit=at_limit).outcome.winners == winners


def test_sudden_death_is_among_the_top_two_scores_and_repeats_on_a_tie():
    match = played((20, 1, 1), (1, 1, 3), phases=2)
    throw(match, 8, 8)
    assert [die.seat for die in match.request.dice] == [0, 2]
    throw(match, 8, 9)
    assert match.outcome.winners == (2,)


def test_a_finalist_who_concedes_leaves_it_to_the_other():
    match = played((20, 1, 1), (1, 1, 3), phases=2)
    match.add(Concede(0))
    throw(match, 8, 8)
    assert match.outcome.winners == (2,)


def test_a_single_check_is_thrown_again_on_a_tie():
    assert played((7, 7), (3, 4), method="single").outcome.winners == (1,)


@pytest.mark.parametrize(
    ("skill", "winners"), [("wis", (1,)), ("animal_handling", (0,)), ("insight", (0, 1))]
)
def test_with_no_dice_abilities_compare_scores_and_skills_compare_bonuses(skill, winners):
    match = begin("skill-contest", BRUTE, SHARP, method="higher_score", skill=skill)
    decide(match, "go")
    assert (match.outcome.winners, match.throws) == (winners, 0)


@pytest.mark.parametrize("settings", [{"skill": "juggling"}, {"title": "x" * 41}, {"phases": 51}])
def test_bad_options_are_named(settings):
    with pytest.raises(MalformedError, match=next(iter(settings))):
        SkillOptions.parse(settings)


def test_set_up_suggests_a_limit_for_three_or_more():
    assert "6 phases" in SKILL_CONTEST.notices([BRUTE, SHARP, YEOMAN], SkillOptions(phases=0))[0].text
    assert not SKILL_CONTEST.notices([BRUTE, SHARP], SkillOptions())


def test_win_rates():
    assert_win_rates("skill-contest", [BRUTE, YEOMAN], [0.831, 0.169], games=500)
    rates = [0.511, 0.004, 0.092]
    assert_win_rates("skill-contest", [BRUTE, SHARP, YEOMAN], rates, games=500, phases=6, at_limit="draw")


@pytest.mark.parametrize("method", ["points", "single"])
def test_a_check_by_someone_who_has_just_conceded_counts_for_nothing(method):
    match = begin("skill-contest", *map(hero, "ABC"), method=method)
    match.add(Concede(0))
    throw(match, 20, 3, 5)
    assert match.state.score.points == [0, 0, 1] if method == "points" else match.outcome.winners == (2,)


def test_a_single_checks_side_pot_goes_to_the_runner_up():
    match = begin("skill-contest", hero("A", purse_cp=10), hero("B"), hero("C"), method="single")
    throw(match, 20, 3, 5)
    assert [match.table.net(seat) for seat in range(3)] == [20, -100, 80]


@pytest.mark.parametrize(
    ("seats", "settings", "limit"),
    [
        (3, {}, 6),
        (2, {}, 0),
        (3, {"phases": 9}, 9),
        (3, {"phases": "0"}, 0),
        (3, {"crowd_limit": "off"}, 0),
        (3, {"edition": 1}, 0),
    ],
)
def test_three_or_more_have_a_limit_unless_they_ask_for_none_or_began_without(seats, settings, limit):
    assert begin("skill-contest", *[BRUTE, SHARP, YEOMAN][:seats], **settings).state.options.phases == limit
