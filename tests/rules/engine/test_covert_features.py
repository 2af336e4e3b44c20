"""Features work under the cup, and give nothing away."""

import pytest

from rules.cheating import CHEAT, FAIR
from rules.engine.pieces import PUBLIC, censored
from rules.features import Boon
from tests.support import begin, decide, hero, throw

pytestmark = pytest.mark.usefixtures("first_edition")


def checking(choice=FAIR, **fields):
    """The dice come as Ash's wits, Bo's wits, Ash's sleight and Bo's sleight."""
    match = begin("speed-dragonchess", hero("Ash", **fields), hero("Bo"))
    decide(match, choice, FAIR)
    return match


@pytest.mark.parametrize(("wits", "leader"), [(1, 0), (2, 1)])
def test_a_halfling_always_throws_spare_dice_and_uses_one_only_on_a_one(wits, leader):
    match = checking(features=["halfling_luck"])
    throw(match, wits, 10, 5, 5)
    throw(match, 19, 19)
    assert match.state.leader == leader


@pytest.mark.parametrize("choice", [FAIR, CHEAT])
@pytest.mark.parametrize(("boon", "face"), [(Boon.LUCKY, 14), (Boon.BARDIC_INSPIRATION, 6)])
def test_one_use_covers_whichever_check_counts(choice, boon, face):
    match = checking(choice, boons={boon: 2})
    throw(match, 8, 10, 8, 8)
    decide(match, "yes")
    throw(match, face, face)
    assert (match.state.leader, match.table[0].holds(boon)) == (0, 1)


def test_heroic_inspiration_is_spent_once_for_both_checks():
    match = checking(boons={"heroic_inspiration": 2})
    assert [result.edge for result in match.request.results] == [1, 0, 1, 0]
    throw(match, *[5] * 6)
    assert match.table[0].holds(Boon.HEROIC_INSPIRATION) == 1


def test_heroic_inspiration_is_not_wasted_on_a_sham():
    match = begin("peaks", hero("Ash", boons={"heroic_inspiration": 1}), hero("Bo"))
    decide(match, FAIR, FAIR)
    throw(match, 5, 5, 5, 5)
    assert match.table[0].holds(Boon.HEROIC_INSPIRATION) == 1


def test_the_table_sees_the_same_whatever_was_chosen_and_however_the_dice_fell():
    def story(choice, face):
        features, skills = ["halfling_luck", "reliable_talent", "lucky"], {"sleight_of_hand": "proficient"}
        match = checking(choice, features=features, skills=skills, boons={"bardic_inspiration": 1})
        for step in ((face, 10, face, 10), (3, 3), "yes", (3, 3), "yes"):
            decide(match, step) if step == "yes" else throw(match, *step)
            yield match.view(), match.log(), censored(match.request, PUBLIC), list(match.table.effects)

    assert list(story(FAIR, 1)) == list(story(CHEAT, 20))
