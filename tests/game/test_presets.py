from random import Random

import pytest

from game.presets import class_presets, find_preset, npc_presets, regulars, sample_party
from rules.abilities import Ability, Skill
from rules.character import Character, Standing
from rules.features import Boon, Feature
from rules.money import GP


def class_called(label):
    return next(preset for preset in class_presets() if preset.label == label)


def test_the_sample_party_can_enter_every_contest_and_holds_no_luck():
    party = sample_party()
    assert len({one.colour for one in party}) == len(party) == 4
    assert {"dart", "shortbow", "rapier", "lance"} <= {weapon for one in party for weapon in one.weapons}
    assert any(one.instruments for one in party)
    assert any("chess" in one.board_games for one in party)
    assert any(one.standing is Standing.NOBLE for one in party)
    assert not any(one.holds(boon) or Feature.HALFLING_LUCK in one.features for one in party for boon in Boon)


def test_every_ready_made_character_is_found_by_a_name_of_their_own():
    everyone = [*sample_party(), *regulars(), *(preset.character for preset in npc_presets())]
    assert [find_preset(one.name.upper()) for one in everyone] == everyone
    assert find_preset("card-sharp").name == "Card Sharp"
    assert find_preset("nobody") is None


def test_regulars_are_npcs_who_can_afford_the_lists():
    assert [one.npc and one.purse_cp >= 120 * GP for one in regulars()] == [True] * 5


def test_npc_sheets_use_only_real_fields():
    assert {field for preset in npc_presets() for field in preset.sheet} <= set(Character.model_fields)


def test_npcs_get_fresh_names_after_the_pool_runs_dry():
    rng = Random(1)
    for preset in npc_presets():
        taken = []
        for _ in range(len(preset.names) + 3):
            npc = preset.make(rng, [name.upper() for name in taken])
            assert npc.name not in taken
            assert preset.purse_gp[0] * GP <= npc.purse_cp <= preset.purse_gp[1] * GP
            taken.append(npc.name)


@pytest.mark.parametrize("score", [1, 30])
@pytest.mark.parametrize("level", [1, 30])
def test_every_class_makes_a_sheet_at_the_extremes(level, score):
    for preset in class_presets():
        assert preset.make("A", level, dict.fromkeys(Ability, score)).max_hp >= level


def test_a_class_grows_with_its_level():
    novice, master = (class_called("Rogue").make("A", level) for level in (1, 11))
    assert (novice.max_hp, master.max_hp) == (9, 69)
    assert (novice.skill_total(Skill.DECEPTION), master.skill_total(Skill.DECEPTION)) == (4, 10)
    assert (novice.features, master.features) == ((), (Feature.RELIABLE_TALENT,))


@pytest.mark.parametrize(
    ("label", "armor_class"), [("Monk", 16), ("Cleric", 18), ("Paladin", 18), ("Wizard", 14)]
)
def test_armour_takes_the_dexterity_it_allows(label, armor_class):
    assert class_called(label).make("A", 1, {Ability.DEX: 18}).armor_class == armor_class
