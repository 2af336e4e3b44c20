import pytest

from rules.abilities import Ability, Skill
from rules.features import Feature
from tests.game.campaign.importers import sample_programs as samples
from tests.game.campaign.importers.sample_programs import FIVETOOLS, INNKEEPER, PLAYER, SCORES, WRITTEN

BLOCKS = INNKEEPER | WRITTEN


@pytest.mark.parametrize("source", BLOCKS)
def test_every_source_gives_the_same_innkeeper(read, source):
    [found] = read(BLOCKS[source])
    quill = found.character
    assert (quill.name, quill.npc, quill.abilities) == ("Mother Quill", True, SCORES)
    assert (quill.level, quill.proficiency, quill.max_hp, quill.armor_class) == (5, 3, 58, 12)
    assert quill.skills == {"sleight_of_hand": "proficient", "insight": "expertise"}
    assert (quill.saves, quill.skill_bonuses, quill.save_bonuses) == ((Ability.CON,), {}, {})
    assert (quill.features, quill.weapons) == ((Feature.EXTRA_ATTACK,), ("dart",))
    assert quill.edition == (2024 if source == "2024" else 2014)


@pytest.mark.parametrize("source", PLAYER)
def test_every_source_gives_the_same_player(read, source):
    [found] = read(PLAYER[source])
    tam = found.character
    assert (tam.name, tam.npc, tam.abilities, tam.looks.ancestry) == ("Tam", False, SCORES, "dwarf")
    assert (tam.level, tam.class_levels) == (6, {"Monk": 5, "Rogue": 1})
    assert (tam.max_hp, tam.armor_class, tam.purse_cp) == (41, 13, 1250)
    assert (tam.skills, tam.skill_total(Skill.INSIGHT), tam.saves) == ({"insight": "expertise"}, 7, ("str",))
    assert {Feature.MARTIAL_ARTS, Feature.EXTRA_ATTACK} <= set(tam.features)


def test_fight_clubs_totals_are_worked_out_from_what_is_reached_and_worn(read):
    [found] = read(samples.FIGHT_CLUB)
    tam = found.character
    assert (tam.abilities[Ability.STR], tam.abilities[Ability.DEX], tam.armor_class) == (16, 16, 18)
    assert (tam.level, tam.max_hp, tam.purse_cp, tam.features) == (3, 28, 1250, (Feature.HALFLING_LUCK,))
    assert (tam.saves, tam.skills, "lance" in tam.weapons) == (("str",), {"athletics": "proficient"}, True)
    assert "stores no totals" in found.defaulted[0]


def test_a_game_masters_player_is_known_by_their_label(sheet):
    values = {"label": "Tam", "name": "Elf (Wood) Ranger 7", "hp": "3/50 (7d10)"} | SCORES
    tam = sheet(f"<characters><pc>{samples.tags(values)}</pc></characters>")
    assert (tam.name, tam.class_name, tam.level, tam.max_hp, tam.npc) == ("Tam", "Ranger", 7, 50, False)


def test_aurora_gives_what_it_states_and_says_what_it_lacks(read):
    [found] = read(samples.AURORA)
    tam = found.character
    assert (tam.abilities, tam.class_levels) == (SCORES | {"dex": 10}, {"Monk": 5, "Rogue": 1})
    assert tam.skills == {"sleight_of_hand": "proficient", "insight": "expertise"}
    assert (tam.saves, list(tam.games), tam.features) == (("str",), ["dice"], (Feature.MARTIAL_ARTS,))
    assert "does not store" in found.defaulted[0]
    assert "45 HP" in found.defaulted


def test_a_bestiary_reports_whoever_it_leaves_out(read):
    heir = {
        "name": "Young Quill",
        "_copy": {"name": "Mother Quill"},
        "hp": {"special": "9 + twice her level"},
    }
    stray = {"name": "Lodger", "_copy": {"name": "Nobody"}}
    mother, young = read({"monster": [FIVETOOLS, heir, stray]})
    assert (young.character.abilities, young.character.max_hp) == (SCORES, 9)
    assert "Only the first number" in young.defaulted[0]
    assert mother.ignored[0].startswith("Left out “Lodger”: it is a 5etools copy of “Nobody”")


def test_ranks_are_not_taken_for_totals(read):
    [found] = read(PLAYER["a home-made app's JSON"] | {"skills": {"insight": 2, "stealth": 0}})
    assert found.character.skill_bonuses == {}
    assert "could be totals or degrees of training" in found.ignored[0]


def test_xml_is_read_in_the_encoding_that_it_declares(sheet):
    assert sheet(PLAYER["Fantasy Grounds"].replace("Tam", "Þórð").encode("latin-1")).name == "Þórð"


def test_xml_entities_are_refused(refusal):
    assert "defines entities" in refusal('<!DOCTYPE pc [<!ENTITY a "Tam">]><pc>&a;</pc>')
