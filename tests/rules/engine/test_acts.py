import pytest

from game.deeds import under_effects, usual_deeds
from rules.abilities import Ability, Skill
from rules.character import Influence
from rules.engine import Effect, check, passive
from rules.engine.chances import spread
from rules.engine.deeds import Deed
from rules.engine.journal import Act, Adjust, Onlooker, Stop, Watcher, before_last_step
from rules.engine.match import Match
from rules.errors import IllegalError, MalformedError
from tests.support import begin, decide, hero, odds, throw

DEEDS = {deed.key: deed for deed in usual_deeds()}
BARD = Watcher(7, hero("Calloway", cha=18, dex=14, level=5, skills={"persuasion": "proficient"}))


def wrestling(**ash):
    return begin("arm-wrestling", hero("Ash", **ash), hero("Bo"))


def do(match, key, target, doer=BARD, ability=Ability.STR, copper=0, quietly=False):
    match.add(Act(doer, target, DEEDS[key].filled_in("Calloway", ability, copper=copper), quietly))


def dice_of(match, seat):
    return [die.sides for die in match.request.dice if die.seat == seat]


def test_help_is_a_check_and_then_advantage_on_one_roll_by_name():
    do(match := wrestling(), "help", 0)
    throw(match, 10)
    assert "Calloway, Strength check: 10" in match.log()
    throw(match, 3, 12, 9)
    assert any("advantage: Calloway’s help" in line for line in match.log())
    assert dice_of(match, 0) == [20]


def test_a_failed_check_changes_nothing_and_the_contest_goes_on_where_it_was():
    throw(match := wrestling(), 12, 9)
    before = match.request, match.view().felt
    do(match, "help", 0)
    assert match.view().of_the_contest().felt == before[1]
    throw(match, 9)
    assert (match.request, match.view().felt) == before


@pytest.mark.parametrize(("face", "dice"), [(14, [20, 20]), (15, [20])])
def test_a_save_is_against_the_casters_dc(face, dice):
    do(match := wrestling(), "reduce", 1)
    throw(match, face)
    assert dice_of(match, 1) == dice


@pytest.mark.parametrize(("ability", "dice"), [(Ability.STR, [20, 20]), (Ability.DEX, [20])])
def test_enhance_ability_lasts_the_contest_for_its_own_ability(ability, dice):
    do(match := wrestling(), "enhance-ability", 0, ability=ability)
    throw(match, *[9] * len(match.request.dice))
    assert dice_of(match, 0) == dice
    assert match.table.lasting(0) == []


def test_a_spell_does_not_stack_with_itself_or_with_the_same_boon():
    match = wrestling(boons={"guidance": 1})
    for _ in range(2):
        do(match, "guidance", 0)
    assert sorted(dice_of(match, 0)) == [4, 20]


@pytest.mark.parametrize(("face", "paid"), [(3, 0), (4, 500)])
def test_a_bribe_must_beat_passive_insight_and_is_paid_only_if_taken(face, paid):
    do(match := wrestling(), "bribe", 1, copper=500)
    throw(match, face)
    assert (match.table.net(Onlooker(7, "Calloway")), match.table.net(1) + 100) == (-paid, paid)
    assert len(dice_of(match, 1)) == 1 + bool(paid)


@pytest.mark.parametrize(("face", "ruling", "dice"), [(9, (), 2), (8, ("yes",), 1), (8, ("no",), 2)])
def test_a_quiet_spell_may_be_noticed_and_the_dm_rules(face, ruling, dice):
    do(match := wrestling(), "enlarge", 0, quietly=True)
    throw(match, face)
    decide(match, *ruling)
    assert len(dice_of(match, 0)) == dice


def test_lesser_restoration_sobers():
    do(match := wrestling(drunkenness=2), "lesser-restoration", 0)
    assert (match.table[0].drunkenness, dice_of(match, 0)) == (0, [20])


def test_refusals_and_an_ending_in_the_middle_of_an_act():
    match = wrestling()
    for why, act in (
        ("themselves", ("heckle", 0, 0)),
        ("does not have", ("bribe", 1, BARD, Ability.STR, 10**7)),
    ):
        with pytest.raises(IllegalError, match=why):
            do(match, *act)
    do(match, "help", 0)
    with pytest.raises(IllegalError, match="already acting"):
        do(match, "bless", 0)
    assert Match(match.contest, match.setup, before_last_step(match.journal)).takes_acts
    match.add(Stop(1))
    assert (match.outcome.winners, match.request, match.view().set_aside) == ((1,), None, None)


def test_another_skill_stands_in_for_one_subject_alone():
    match = wrestling(dex=18, skills={"acrobatics": "expertise"})
    usual = match.request.results[0].attempt.subject
    swap = Influence(
        name="Acrobatics", lasts="contest", rolls=["check"], only=usual, instead=Skill.ACROBATICS
    )
    match.add(Adjust(0, Effect.of(swap)))
    throw(match, 5, 5)
    assert [result.total for result in match.table.sums] == [13, 5]
    assert passive(match.table[0], check(0, Skill.PERCEPTION)) == 10


def test_exact_chances_and_passive_scores_count_what_lasts():
    hexed = hero(influences=[Influence(name="Hex", lasts="contest", only="wis", edge=-1, die=-4)])
    helped = hero(influences=[Influence(name="Help", edge=1, bonus=2)])
    assert [passive(each, check(0, Skill.PERCEPTION)) for each in (hexed, helped)] == [5, 10]
    assert (min(spread(hexed, check(0, Skill.INSIGHT))), min(spread(hexed, check(0, Ability.STR)))) == (-3, 1)


def test_only_what_lasts_until_a_rest_is_owed_to_the_ledger():
    match = wrestling()
    for lasts in ("roll", "contest", "rest"):
        match.add(Act(1, 0, Deed(name=lasts, gives=Influence(name=lasts, lasts=lasts, bonus=1))))
    assert [str(effect) for effect in match.table.lasting(0)] == ["gains rest"]


def test_effects_count_in_the_odds():
    seated = under_effects([hero("Ash"), hero("Bo")], ["1:enhance-ability:str"])
    assert odds("arm-wrestling", *seated, games=300).win(0) > 0.7


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ("3:bless", "seat from 1 to 2"),
        ("bless", "seat"),
        ("1:fly", "no effect"),
        ("1:hex", "needs"),
        ("1:bane:str", "no ability"),
    ],
)
def test_a_bad_effect_is_explained(spec, why):
    with pytest.raises(MalformedError, match=why):
        under_effects([hero("Ash"), hero("Bo")], [spec])


def test_a_seat_may_cast_on_itself_but_not_help_itself():
    with pytest.raises(IllegalError, match="themselves"):
        do(match := wrestling(), "help", 0, doer=0)
    do(match, "mage-hand", 0, doer=0)
    throw(match, 11)
    assert dice_of(match, 0) == [20, 20]
