import json

import pytest

from game.campaign.importers.formula import evaluate
from rules.abilities import Ability, Skill
from rules.features import Feature
from tests.game.campaign.importers.sample_files import effect, foundry, foundry_item


@pytest.mark.parametrize(
    "document", [foundry(), {"actor": foundry()}, json.dumps(foundry()).replace('"system"', '"data"')]
)
def test_old_new_and_wrapped_actors_read_alike(sheet, document):
    ann = sheet(document)
    assert (ann.level, ann.max_hp, ann.armor_class, ann.purse_cp, ann.saves) == (
        5,
        30,
        13,
        350,
        (Ability.DEX,),
    )
    assert [ann.skill_total(one) for one in (Skill.PERCEPTION, Skill.PERSUASION, Skill.PERFORMANCE)] == [
        4,
        5,
        0,
    ]


@pytest.mark.parametrize(
    ("values", "athletics"),
    [
        ({"equipped": True, "attunement": "required", "attuned": True}, 3),
        ({"equipped": True, "attunement": 2}, 3),
        ({"equipped": True, "attunement": 1}, 2),
        ({"equipped": False}, 2),
    ],
)
def test_an_items_effect_needs_it_worn_and_attuned(sheet, values, athletics):
    stone = foundry_item("equipment", "Stone", [effect("system.bonuses.abilities.check", "+1")], **values)
    assert sheet(foundry(stone)).skill_total(Skill.ATHLETICS) == athletics


def test_an_effect_copied_to_the_actor_counts_once(sheet):
    boost = effect("system.abilities.str.value", "2", origin="Actor.a.Item.Belt")
    actor = foundry(foundry_item("equipment", "Belt", [boost], equipped=True)) | {"effects": [boost]}
    assert sheet(actor).abilities[Ability.STR] == 16


def test_effects_apply_formulas_flags_and_armour(sheet):
    effects = [
        effect("system.abilities.str.value", "19", mode=4),
        effect("system.abilities.dex.value", "4", disabled=True),
        effect("system.abilities.cha.bonuses.check", "@abilities.wis.mod + 1d4"),
        effect("flags.dnd5e.jackOfAllTrades", "true", mode=5),
        effect("system.attributes.ac.calc", "unarmoredMonk", mode=5),
        effect("system.attributes.hp.bonuses.level", "2"),
    ]
    ann = sheet(foundry() | {"effects": effects})
    assert (ann.skill_total(Skill.ATHLETICS), ann.skill_total(Skill.DECEPTION)) == (5, 1)
    assert (ann.armor_class, ann.unarmored_ac, ann.max_hp) == (14, 14, 40)
    assert ann.features == (Feature.JACK_OF_ALL_TRADES, Feature.UNARMORED_DEFENSE)


@pytest.mark.parametrize(
    ("ac", "total"),
    [
        ({"calc": "default", "bonus": "1"}, 20),
        ({"calc": "flat", "flat": 12}, 12),
        ({"calc": "natural", "flat": 12}, 14),
        ({"calc": "custom", "formula": "@attributes.ac.armor + @prof"}, 20),
        ({"value": 11}, 11),
    ],
)
def test_armour_class(sheet, ac, total):
    mail = {"value": 14, "dex": 2, "magicalBonus": 1}
    items = (
        foundry_item("equipment", "Mail", equipped=True, type={"value": "medium"}, armor=mail),
        foundry_item("equipment", "Shield", equipped=True, armor={"value": 2, "type": "shield"}),
    )
    assert sheet(foundry(*items, attributes={"ac": ac})).armor_class == total


def test_training_comes_from_proficiencies_and_not_from_owning_a_tool(sheet):
    traits = {"weaponProf": {"value": ["sim"], "custom": "Rapiers; knives"}}
    tools = {"chess": {"value": 2}, "lute": {"value": 1}, "dice": {"value": 0}}
    ann = sheet(foundry(foundry_item("tool", "Flute"), traits=traits, tools=tools))
    assert ann.weapons == ("dagger", "dart", "shortbow", "rapier")
    assert (ann.games, ann.instruments) == ({"dragonchess": "expertise"}, ("lute",))


def test_an_npcs_proficiency_follows_its_challenge(sheet):
    ogre = sheet(foundry(details={"cr": 9}) | {"type": "npc", "items": []})
    assert (ogre.npc, ogre.proficiency) == (True, 4)


def test_other_documents_and_circular_formulas_are_refused(refusal):
    assert "“weapon”, not a character" in refusal(foundry_item("weapon", "Sword"))
    assert "depends on itself" in refusal(
        foundry(bonuses={"abilities": {"check": "@bonuses.abilities.check"}})
    )


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("+ 1 + -2", -1),
        ("floor(@prof / 2)[luck]", 1),
        ("1d4 + 2", 2),
        ("2 ** 8", None),
        ("1/0", None),
        ("open(1)", None),
    ],
)
def test_formulas_are_arithmetic_only(formula, value):
    assert evaluate(formula, lambda _: 3) == value


def test_what_gear_adds_is_traced_and_what_a_feat_adds_is_not(sheet):
    belt = foundry_item(
        "equipment", "Belt", [effect("system.abilities.str.value", "21", mode=4)], equipped=True
    )
    feat = foundry_item("feat", "Athlete", [effect("system.abilities.dex.value", "1")])
    ann = sheet(foundry(belt, feat))
    assert {key: (boost.worn, boost.bare) for key, boost in ann.from_items.items()} == {"str": (21, 14)}


@pytest.mark.parametrize(
    ("armour", "total"),
    [
        ({"calc": "default", "min": 17}, 17),
        ({"calc": "default", "min": 11}, 13),
        ({"calc": "x", "flat": 15}, 15),
    ],
)
def test_a_floor_or_an_unknown_method_for_ac(sheet, armour, total):
    assert sheet(foundry(attributes={"ac": armour})).armor_class == total


@pytest.mark.parametrize(("rules", "athletics"), [("2014", 4), ("2024", 2)])
def test_remarkable_athlete_adds_half_proficiency_only_under_the_2014_rules(sheet, rules, athletics):
    document = foundry() | {"flags": {"dnd5e": {"remarkableAthlete": True}}}
    document["items"][0]["system"]["source"] = {"rules": rules}
    ann = sheet(document)
    assert (ann.edition, ann.skill_total(Skill.ATHLETICS)) == (int(rules), athletics)
