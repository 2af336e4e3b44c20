import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.presets import appearance, casting, class_presets, npc_presets, sample_company
from rules.character import Character
from rules.people.looks import Appearance, Looks, choices

NAMES = st.text(st.characters(categories=["L"]), min_size=1, max_size=12)


def test_everyone_who_ships_is_designed_in_full_and_no_two_alike():
    designs = [casting().people[f"{each.name}, {each.class_name}"] for each in sample_company()]
    designs += [casting().sorts[preset.label] for preset in npc_presets()]
    everyone = [*sample_company(), *(preset.character for preset in npc_presets())]
    assert [design.stated for design in designs] == [appearance(each)._asdict() for each in everyone]
    assert len(set(designs)) == len(everyone)


def test_a_sheet_with_no_looks_gets_the_same_ones_in_every_release():
    sheet = Character(name="Brakka", class_name="Barbarian", abilities={"str": 18})
    assert appearance(sheet) == (
        "human",
        "brawny",
        "feminine",
        "middle_aged",
        "brown",
        "bob",
        "black",
        "none",
        "none",
        (),
        "barbarian",
    )


@pytest.mark.parametrize("preset", class_presets(), ids=lambda preset: preset.label)
def test_each_class_wears_its_own_outfit(preset):
    assert (
        appearance(Character(name="Ann", class_name=f"{preset.label} / Rogue")).outfit == preset.label.lower()
    )


def test_npcs_of_a_sort_dress_alike_and_look_like_their_names():
    lord, lady = (
        appearance(Character(name=name, class_name="Noble")) for name in ("Lord Ferrant", "Lady Ombrey")
    )
    assert (lord.outfit, lord.features) == ("noble", "masculine")
    assert (lady.outfit, lady.features, lady.beard) == ("noble", "feminine", "none")


@given(NAMES, st.sampled_from(choices("hair")), st.sampled_from(choices("build")))
def test_a_stated_part_stands_and_moves_no_other(name, hair, build):
    plain, styled = (Character(name=name, looks=looks) for looks in (None, Looks(hair=hair, build=build)))
    assert appearance(styled) == appearance(plain)._replace(hair=hair, build=build)


def test_a_change_of_ancestry_brings_a_skin_and_hair_that_suit_it():
    goliath = casting().reborn(Appearance(hair="long"), "goliath")
    human = casting().reborn(goliath, "human")
    assert (goliath.skin, goliath.hair, human.skin, human.hair) == ("grey", "bald", "olive", "tousled")
