from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaign.campaign import Header
from game.campaign.evening import Evening
from game.campaign.recap import Recap
from game.campaign.recap_formats import RecapFormat
from game.campaign.sitting import Sitting
from game.campaign.steward import Steward
from game.campaign.stories import MOST_STORIES, Story, StoryKind, headlines
from game.campaign.tournament import Billing, ChampionBet
from game.rigs import tricks_for
from rules.engine import Asset, Effect
from rules.engine.events import Caught, Covert
from rules.engine.journal import Accuse, Adjust, Decided, Onlooker, Pledge, Prize, Rigging, SideBet, Stop
from rules.registry import CONTESTS
from tests.support import hero, wild_entry

BRUTE, SHARP, YEOMAN = 1, 2, 3
HOUSE = Onlooker(None, "The House")


@pytest.fixture(autouse=True)
def _quick(campaign):
    campaign.file.skip_syncing()


def sit(campaign, seats=(BRUTE, SHARP), stake=100, contest="arm-wrestling"):
    return Sitting.begin(campaign, CONTESTS[contest], seats, {"stake": stake}, seed=1)


def throw(table, *faces):
    table.type_dice(dict(zip([die.id for die in table.to_throw()], faces, strict=True)))


def played(table, rng):
    while table.match.request:
        table.add(wild_entry(table.match, rng))
    return table


def told(campaign, kind, evening=None):
    return [story.text for story in Recap.of(Evening(campaign, evening)).stories if story.kind is kind]


def takings(campaign, key):
    return next(each for each in Recap.of(Evening(campaign)).takings if each.character_id == key)


def test_cheats_are_told_of_only_if_caught_even_once_forgiven_and_renamed(campaign):
    rng, caught, tricks = Random(4), set(), 0
    while len(caught) < 3:
        table = played(sit(campaign, (1, 2, 3), 1, "peaks"), rng)
        events = table.match.table.events
        caught |= {table.seats[event.seat] for event in events if isinstance(event, Caught)}
        tricks += sum(isinstance(event, Covert) for event in events)
        named = {
            part.character_id
            for story in Recap.of(Evening(campaign)).stories
            if story.kind is StoryKind.CHEAT
            for part in story.parts
            if not part.good
        }
        assert named == caught
    assert tricks
    sit(campaign, (1, 2, 3), 1, "peaks").add(Stop())
    campaign.revise(key := min(caught), campaign.roster[key].changed(name="Alias"))
    said = " ".join(told(campaign, StoryKind.CHEAT))
    assert all(campaign.roster[each].name in said for each in caught)
    assert takings(campaign, key).worst.startswith("was caught cheating")


def test_all_who_passed_out_share_one_story_that_displaces_their_bad_dice(campaign):
    twin = campaign.enrol(hero("Big Brute"))
    table = sit(campaign, (twin, SHARP, BRUTE), contest="drinking-competition")
    throw(table, 1, 2, 20)
    assert told(campaign, StoryKind.PASSED_OUT) == ["Big Brute and Sharp passed out at Drinking Competition."]
    assert (
        takings(campaign, twin).worst
        == "passed out at Drinking Competition and lost 1 gp at Drinking Competition"
    )


@pytest.mark.parametrize(
    ("contest", "seats", "kind"),
    [
        ("drinking-contest", (1, 2), StoryKind.PASSED_OUT),
        ("pit-fighting", (1, 2), StoryKind.KNOCKOUT),
    ],
)
def test_the_words_of_the_rules_are_recognised(campaign, contest, seats, kind):
    played(sit(campaign, seats, contest=contest), Random(1))
    [text] = told(campaign, kind)
    assert text.endswith(f" at {CONTESTS[contest].name}.")


def test_both_ends_of_dice_with_death_are_told(campaign):
    rng = Random(1)
    for number in range(12):
        played(
            Sitting.begin(campaign, CONTESTS["dice-with-death"], [campaign.enrol(hero(f"M{number}"))]), rng
        )
    said = " ".join(each.best + each.worst for each in Recap.of(Evening(campaign)).takings)
    assert "led into the dark" in said
    assert "diced with Death and won" in said


def test_a_contest_that_is_unknown_still_has_stories_and_keeps_them_after_a_rest(campaign):
    table = sit(campaign)
    table.add(Adjust(1, Effect(Asset.DRUNKENNESS, 4)))
    table.add(Adjust(0, Effect(Asset.HP, -50)))
    table.add(Stop(0))
    campaign.file.write("UPDATE tables SET contest = 'goblin-toss'")
    Evening(campaign).settle(date(2026, 3, 7))
    for key in (BRUTE, SHARP):
        campaign.revise(key, campaign.roster[key].changed(drunkenness=0, hp_lost=0))
    assert [story.text for story in Recap.of(Evening(campaign, 1)).stories] == [
        "Sharp passed out.",
        "Brute won 1 gp at goblin-toss.",
        "Brute got knocked out.",
    ]
    assert not Recap.of(Evening(campaign)).stories


def test_things_are_told_of_once_they_have_changed_hands_and_seals_are_kept(campaign):
    table = sit(campaign)
    for entry in (Pledge(0, "a map"), Pledge(1, "my horse"), Prize("the crown jewels", sealed=True)):
        table.add(entry)
    assert not told(campaign, StoryKind.THING)
    table.add(Stop(0))
    assert told(campaign, StoryKind.THING) == [
        "Brute won Sharp’s horse at Arm Wrestling.",
        "Brute won a sealed prize at Arm Wrestling.",
    ]
    assert takings(campaign, SHARP).worst.startswith("lost Sharp’s horse to Brute")
    table.undo()
    assert not told(campaign, StoryKind.THING)


@pytest.mark.parametrize("screen", ["never", "then", "now"])
def test_an_upset_is_told_from_open_rolls_alone(campaign, screen):
    campaign.revise(BRUTE, campaign.roster[BRUTE].changed(npc=True))
    campaign.amend(Header, screened=screen == "then")
    table = sit(campaign)
    table.type_dice({die.id: 10 for die in table.to_throw()})
    table.add(Stop(1))
    campaign.amend(Header, screened=screen == "now")
    upset = "Sharp beat Brute at Arm Wrestling with +0 against +4."
    assert told(campaign, StoryKind.UPSET) == [upset] * (screen == "never")


def test_side_bets_are_best_and_worst_moments_and_long_odds_make_an_upset(campaign):
    yeoman = Onlooker(YEOMAN, "Yeoman")
    sit(campaign, (YEOMAN, BRUTE), 100).add(Stop(0))
    for stake, cover, winner in ((200, 1000, 1), (300, 300, 0), (5000, 5000, None)):
        table = sit(campaign)
        table.add(SideBet(yeoman, HOUSE, 1, stake, cover))
        table.add(Stop(winner))
    punter = takings(campaign, YEOMAN)
    assert (punter.best, punter.worst) == (
        "won 10 gp betting on Arm Wrestling",
        "lost 3 gp betting on Arm Wrestling",
    )
    assert told(campaign, StoryKind.UPSET) == ["Sharp won at Arm Wrestling against odds of 5 to 1."]


def test_a_bet_on_the_champion_counts_once_it_is_paid(campaign):
    steward, rng, punter = Steward(campaign), Random(0), campaign.enrol(hero("Punter"))
    for stake in (700, 900):
        steward.proclaim([1, 2, 3], [Billing(contest="arm-wrestling", settings={"stake": 0})], rng)
        steward.take_bet(ChampionBet(punter, None, BRUTE, stake, stake))
        if stake == 700:
            while ready := steward.standing().progress.ready:
                table = steward.seat(ready[0].key, rng)
                table.add(Stop(table.seats.index(min(table.seats))))
            steward.award()
    assert (takings(campaign, punter).best, takings(campaign, punter).worst) == (
        "won 7 gp betting on the champion",
        "",
    )


def test_comebacks_streaks_and_empty_purses(campaign):
    for _ in range(3):
        sit(campaign).add(Stop(0))
    assert not told(campaign, StoryKind.COMEBACK)
    sit(campaign, stake=400).add(Stop(1))
    sit(campaign, (campaign.enrol(hero("Pauper", purse_cp=100)), YEOMAN)).add(Stop(1))
    assert told(campaign, StoryKind.COMEBACK) == ["Sharp came all the way back from 3 gp down at the tables."]
    assert told(campaign, StoryKind.STREAK) == ["Brute won 3 in a row."]
    assert told(campaign, StoryKind.RUIN) == ["Pauper lost every last coin."]
    for form in (RecapFormat.TEXT, RecapFormat.MARKDOWN):
        assert "Pauper lost every last coin." in form.render(Recap.of(Evening(campaign)))


@given(st.lists(st.tuples(st.sampled_from(StoryKind), st.integers(0, 10**9)), max_size=40))
def test_trivia_never_crowds_out_a_story(found):
    chosen = [story.kind for story in headlines(Story(kind, "Words.", (), size) for kind, size in found)]
    kinds = {kind for kind, _ in found}
    assert len(chosen) <= MOST_STORIES
    assert kinds & {StoryKind.CHAMPION, StoryKind.CHEAT, StoryKind.PASSED_OUT} <= set(chosen)
    if StoryKind.LUCK in chosen:
        assert (set(chosen), chosen[-1]) == (kinds, StoryKind.LUCK)


def test_the_house_can_be_caught_and_a_rig_that_is_not_leaves_no_trace(campaign):
    campaign.amend(Header, screened=True)
    contest = CONTESTS["crown-and-anchor"]
    for accused in (False, True):
        table = Sitting.begin(campaign, contest, [SHARP], seed=1)
        table.add(Rigging(tricks_for(contest)[0].aimed(None, False, "", 1)))
        if accused:
            table.add(Accuse(0, None))
            throw(table, 20)
            table.add(Decided("banish"))
        else:
            played(table, Random(1))
        expected = f"{contest.house} was caught cheating at {contest.name} by Sharp, and thrown out."
        assert told(campaign, StoryKind.CHEAT) == [expected] * accused
