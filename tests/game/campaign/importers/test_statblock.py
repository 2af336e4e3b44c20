import pytest

from rules.abilities import Ability, Skill
from rules.features import Feature
from tests.game.campaign.importers.sample_files import STAT_BLOCKS


@pytest.mark.parametrize("source", STAT_BLOCKS)
def test_every_source_gives_the_same_creature(read, source):
    [found] = read(STAT_BLOCKS[source])
    bravo = found.character
    assert (bravo.npc, bravo.proficiency, bravo.max_hp, bravo.armor_class) == (True, 3, 40, 15)
    assert (bravo.skills, bravo.skill_total(Skill.STEALTH)) == ({"sleight_of_hand": "expertise"}, 3)
    assert (bravo.saves, bravo.weapons) == ((Ability.CON,), ("rapier",))
    assert bravo.features == (Feature.EXTRA_ATTACK, Feature.POISON_IMMUNITY)
    assert not found.has_purse


def test_a_page_keeps_namesakes_apart(read):
    page = {"count": 2, "results": [STAT_BLOCKS["Open5e v1"]] * 2}
    assert [one.character.name for one in read(page)] == ["Bravo", "Bravo (2)"]


def test_odd_totals_and_fractional_challenges_are_kept_exactly(sheet):
    bravo = sheet(
        STAT_BLOCKS["Open5e v1"] | {"challenge_rating": "1/4", "skills": {"stealth": 4, "arcana": 3}}
    )
    assert (bravo.level, bravo.skill_total(Skill.STEALTH), bravo.skill_total(Skill.ARCANA)) == (1, 4, 3)
