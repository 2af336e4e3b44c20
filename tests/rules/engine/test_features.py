"""What features, boons and drink do to a roll, by its kind."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from game.campaign import party
from game.campaign.sitting import Sitting
from game.setups import make_setup
from rules.abilities import Ability, GamingSet, Skill
from rules.engine import UNARMED, Choose, Outcome, Roll, attack, check, dice, passive, roll, save
from rules.engine.chances import best_total, spread
from rules.engine.journal import Decided, Thrown
from rules.engine.match import Match
from rules.features import Boon, Feature
from rules.registry import CONTESTS
from tests.support import decide, hero, throw

STRENGTH, ATHLETICS, STEALTH = check(0, Ability.STR), check(0, Skill.ATHLETICS), check(0, Skill.STEALTH)
DRINK, BRACE = save(0, Ability.CON, 15, poison=True), save(0, Ability.STR, 15)
SHOT, FAR_SHOT = attack(0, "shortbow", 15), attack(0, "shortbow", 15, long_range=True)
FISTS = attack(0, UNARMED, 15)


class Trial:
    """One roll by a level 5 character with +2 Strength and +3 Dexterity, who is trained in Athletics."""

    def __init__(self, attempt, *features, **fields):
        def play(table, state):
            self.result = yield from roll(table, attempt)
            return Outcome.draw("Rolled.")

        contest = replace(CONTESTS["arm-wrestling"], play=play)
        sheet = hero(level=5, str=14, dex=16, skills={"athletics": "proficient"}, features=features, **fields)
        self.match = Match(contest, make_setup(contest, [sheet, hero("Rival")]))

    def throw(self, *faces):
        throw(self.match, *faces)
        return self

    def spend(self, spent=True):
        answer(self.match.request, spent, lambda choice: decide(self.match, choice))
        return self

    @property
    def sides(self):
        return [die.sides for die in self.match.request.dice]

    @property
    def sum(self):
        """As the log gives it, once nothing more is asked."""
        assert self.match.request is None
        assert str(self.result) in " ".join(self.match.log())
        return str(self.result)

    def holds(self, boon):
        return self.match.table[0].holds(boon)


def answer(request, spent, give):
    assert isinstance(request, Choose)
    give(next(option.key for option in request.options if option.label.startswith("Use") == spent))


@pytest.mark.parametrize(
    ("feature", "attempt", "faces", "expected"),
    [
        ("jack_of_all_trades", STEALTH, [9], "9 + 3 Dex + 1 Jack of All Trades = 13"),
        (
            "jack_of_all_trades",
            check(0, Ability.INT, game=GamingSet.DICE),
            [9],
            "9 + 1 Jack of All Trades = 10",
        ),
        ("jack_of_all_trades", ATHLETICS, [9], "9 + 2 Str + 3 proficiency = 14"),
        ("jack_of_all_trades", BRACE, [9], "9 + 2 Str = 11"),
        ("jack_of_all_trades", SHOT, [9], "9 + 3 Dex = 12"),
        ("reliable_talent", ATHLETICS, [3], "3 + 7 Reliable Talent + 2 Str + 3 proficiency = 15"),
        ("reliable_talent", ATHLETICS, [10], "10 + 2 Str + 3 proficiency = 15"),
        ("reliable_talent", STEALTH, [3], "3 + 3 Dex = 6"),
        ("reliable_talent", FISTS, [3], "3 + 2 Str + 3 proficiency = 8"),
        ("halfling_luck", STEALTH, [2], "2 + 3 Dex = 5"),
        ("dwarven_resilience", DRINK, [4, 16], "16 (advantage: Dwarven Resilience; dropped 4)"),
        ("dwarven_resilience", save(0, Ability.CON, 15), [4], "4"),
        ("poison_immunity", DRINK, [2], "2 (Poison Immunity)"),
        ("sharpshooter", FAR_SHOT, [9], "9 + 3 Dex = 12 (Sharpshooter)"),
        ("sharpshooter", SHOT, [9], "9 + 3 Dex = 12"),
        ("martial_arts", FISTS, [9], "9 + 3 Dex + 3 proficiency = 15 (Martial Arts)"),
        ("rage", STRENGTH, [9], "9 + 2 Str = 11"),
        ("extra_attack", FAR_SHOT, [18, 9], "9 + 3 Dex = 12 (disadvantage: long range; dropped 18)"),
    ],
)
def test_an_automatic_feature_acts_by_the_kind_of_roll_and_never_pauses(feature, attempt, faces, expected):
    assert Trial(attempt, feature).throw(*faces).sum == expected


@pytest.mark.parametrize(
    ("boon", "attempt", "faces", "expected"),
    [
        ("rage", STRENGTH, [4, 12], "12 + 2 Str = 14 (advantage: Rage; dropped 4)"),
        ("rage", BRACE, [4, 12], "12 + 2 Str = 14 (advantage: Rage; dropped 4)"),
        ("rage", STEALTH, [4], "4 + 3 Dex = 7"),
        ("rage", FISTS, [4], "4 + 2 Str + 3 proficiency = 9"),
        ("guidance", STEALTH, [4, 2], "4 + 2 Guidance + 3 Dex = 9"),
        ("guidance", BRACE, [4], "4 + 2 Str = 6"),
        ("guidance", SHOT, [4], "4 + 3 Dex = 7"),
        ("bless", BRACE, [4, 3], "4 + 3 Bless + 2 Str = 9"),
        ("bless", SHOT, [4, 3], "4 + 3 Bless + 3 Dex = 10"),
        ("bless", STEALTH, [4], "4 + 3 Dex = 7"),
    ],
)
def test_a_switched_boon_acts_by_the_kind_of_roll_and_stays_on(boon, attempt, faces, expected):
    trial = Trial(attempt, boons={boon: 1}).throw(*faces)
    assert (trial.sum, trial.holds(Boon(boon))) == (expected, 1)


def test_poison_immunity_passes_a_save_against_poison_and_no_other():
    assert Trial(DRINK, "poison_immunity").throw(2).result.meets(15)
    assert not Trial(BRACE, "poison_immunity").throw(2).result.meets(15)


@pytest.mark.parametrize("attempt", [STEALTH, DRINK, SHOT])
def test_halfling_luck_rerolls_a_one_once(attempt):
    assert "(Halfling Luck; dropped 1)" in Trial(attempt, "halfling_luck").throw(1).throw(14).sum
    twice = Trial(attempt, "halfling_luck").throw(1).throw(1)
    assert (twice.match.request, twice.result.natural) == (None, 1)


def test_halfling_luck_with_disadvantage_still_keeps_the_lower_die():
    assert Trial(FAR_SHOT, "halfling_luck").throw(1, 6).throw(19).result.natural == 6


def test_heroic_inspiration_is_spent_for_advantage_and_kept_if_there_is_some_already():
    spent = Trial(STEALTH, boons={"heroic_inspiration": 1}).throw(4, 12)
    assert spent.sum == "12 + 3 Dex = 15 (advantage: Heroic Inspiration; dropped 4)"
    assert spent.holds(Boon.HEROIC_INSPIRATION) == 0
    raging = Trial(STRENGTH, boons={"heroic_inspiration": 1, "rage": 1}).throw(4, 12)
    assert raging.holds(Boon.HEROIC_INSPIRATION) == 1


def test_bardic_inspiration_is_offered_after_the_dice_land():
    trial = Trial(STEALTH, boons={"bardic_inspiration": 2}, bardic_die=8)
    assert trial.sides == [20]
    assert "has 12" in trial.throw(9).match.request.prompt
    assert trial.spend().sides == [8]
    assert trial.throw(7).sum == "9 + 7 Bardic Inspiration + 3 Dex = 19"
    assert trial.holds(Boon.BARDIC_INSPIRATION) == 1


@pytest.mark.parametrize(("second", "expected"), [(17, "17 (Lucky; dropped 9)"), (2, "9 (Lucky; dropped 2)")])
def test_lucky_throws_another_d20_and_keeps_the_better(second, expected):
    trial = Trial(DRINK, "lucky").throw(9).spend().throw(second)
    assert (trial.sum, trial.holds(Boon.LUCKY)) == (expected, 2)


def test_a_use_that_is_declined_is_kept():
    trial = Trial(DRINK, "lucky", boons={"bardic_inspiration": 1}).throw(9).spend(False).spend(False)
    assert (trial.sum, trial.holds(Boon.LUCKY), trial.holds(Boon.BARDIC_INSPIRATION)) == ("9", 3, 1)


def test_nothing_pauses_once_the_uses_are_gone():
    assert Trial(DRINK, "lucky", boons={"lucky": 0, "bardic_inspiration": 0}).throw(9).sum == "9"


@pytest.mark.parametrize("sides", [(20,), (6, 6), (4,)])
def test_nothing_touches_plain_dice(sides):
    trial = Trial(dice(0, "gamble", *sides), *Feature, boons=dict.fromkeys(Boon, 1))
    assert trial.sides == list(sides)
    assert trial.throw(*[1] * len(sides)).match.request is None
    assert (trial.result.total, trial.result.remarks) == (len(sides), [])
    assert [trial.holds(boon) for boon in Boon] == [1] * len(Boon)
    assert Trial(dice(0, "gamble", *sides), drunkenness=3).sides == list(sides)


@pytest.mark.parametrize(
    ("level", "hindered"),
    [(0, []), (1, [STEALTH, SHOT]), (2, [STEALTH, SHOT, BRACE]), (3, [STEALTH, SHOT, BRACE])],
)
def test_drink_hinders_more_kinds_of_roll_as_it_mounts(level, hindered):
    attempts = [STEALTH, SHOT, BRACE, DRINK]
    assert [each for each in attempts if Trial(each, drunkenness=level).sides == [20, 20]] == hindered


def test_drink_is_named_and_cancels_advantage_and_spares_the_immune():
    assert Trial(STEALTH, drunkenness=1).throw(15, 4).sum == "4 + 3 Dex = 7 (disadvantage: drunk; dropped 15)"
    assert Trial(STRENGTH, drunkenness=1, boons={"rage": 1}).sides == [20]
    assert Trial(STEALTH, "poison_immunity", drunkenness=2).sides == [20]
    assert passive(hero(drunkenness=1), STEALTH) == 5


def push(sitting, face):
    sitting.type_dice({die.id: face for die in sitting.to_throw()})


@pytest.mark.parametrize("boon", [Boon.LUCKY, Boon.BARDIC_INSPIRATION])
def test_a_use_is_tracked_restored_by_undo_and_refreshed_by_a_rest(campaign, boon):
    party.give(campaign, 2, boon, 2)
    sitting = Sitting.begin(campaign, CONTESTS["arm-wrestling"], [1, 2])
    push(sitting, 5)
    assert sitting.match.request.seat == 1

    def spend():
        answer(sitting.match.request, True, lambda choice: sitting.add(Decided(choice)))
        assert isinstance(sitting.match.request, Roll)
        assert campaign.roster[2].holds(boon) == 1

    spend()
    sitting.undo()
    assert campaign.roster[2].holds(boon) == 2
    spend()
    for _ in range(2):
        party.rest(campaign, [2])
        assert campaign.roster[2].holds(boon) == 2


def test_undo_gives_back_heroic_inspiration_and_a_rest_does_not(campaign):
    party.give(campaign, 1, Boon.HEROIC_INSPIRATION, 1)
    sitting = Sitting.begin(campaign, CONTESTS["arm-wrestling"], [1, 2])
    push(sitting, 5)
    assert campaign.roster[1].holds(Boon.HEROIC_INSPIRATION) == 0
    sitting.undo()
    assert campaign.roster[1].holds(Boon.HEROIC_INSPIRATION) == 1
    push(sitting, 5)
    party.rest(campaign, [1])
    assert campaign.roster[1].holds(Boon.HEROIC_INSPIRATION) == 0


def test_halfling_luck_rerolls_the_one_that_advantage_would_drop():
    assert Trial(STRENGTH, "halfling_luck", boons={"rage": 1}).throw(1, 6).throw(19).result.natural == 19


@pytest.mark.parametrize(
    ("features", "fields"),
    [
        (["halfling_luck", "reliable_talent"], {"boons": {"guidance": 1}}),
        (["halfling_luck"], {"drunkenness": 1}),
        (["halfling_luck"], {"boons": {"heroic_inspiration": 1}}),
        ([], {"drunkenness": 1, "boons": {"rage": 1}}),
    ],
)
def test_the_worked_out_spread_is_that_of_every_possible_throw(features, fields):
    trial, found = Trial(ATHLETICS, *features, **fields), Counter()
    contest, setup = trial.match.contest, trial.match.setup

    def explore(journal, chance):
        if not (request := Match(contest, setup, journal).request):
            found[trial.result.total] += chance
            return
        throws = list(product(*(range(1, die.sides + 1) for die in request.dice)))
        for faces in throws:
            thrown = Thrown({die.id: face for die, face in zip(request.dice, faces, strict=True)})
            explore([*journal, thrown], chance / len(throws))

    explore([], Fraction(1))
    assert spread(setup.characters[0], ATHLETICS) == found
    assert best_total(setup.characters[0], ATHLETICS) == max(found)


def test_heroic_inspiration_is_a_reroll_offered_afterwards_under_the_2024_rules():
    trial = Trial(STEALTH, boons={"heroic_inspiration": 1}, edition=2024)
    assert trial.sides == [20]
    assert trial.throw(4).spend().throw(12).sum == "12 + 3 Dex = 15 (Heroic Inspiration; dropped 4)"
    assert trial.holds(Boon.HEROIC_INSPIRATION) == 0
    worse = Trial(STEALTH, boons={"heroic_inspiration": 1}, edition=2024).throw(4).spend().throw(2)
    assert worse.result.natural == 2
    kept = Trial(STEALTH, boons={"heroic_inspiration": 1}, edition=2024).throw(4).spend(False)
    assert kept.holds(Boon.HEROIC_INSPIRATION) == 1


@pytest.mark.parametrize(("edition", "on_a_bare_ability"), [(2014, True), (2024, False)])
def test_jack_of_all_trades_needs_a_skill_under_the_2024_rules(edition, on_a_bare_ability):
    def helps(attempt):
        return "Jack" in Trial(attempt, "jack_of_all_trades", edition=edition).throw(9).sum

    assert (helps(STEALTH), helps(STRENGTH)) == (True, on_a_bare_ability)
