import pytest

from rules.abilities import Ability, Skill
from rules.features import Feature
from tests.game.campaign.importers.sample_files import beyond, beyond_class, beyond_item, mod


@pytest.mark.parametrize("wrapper", [None, "data", "character"])
def test_totals_are_worked_out_whatever_the_envelope(sheet, wrapper):
    ann = sheet({wrapper: beyond()} if wrapper else beyond())
    assert (ann.class_name, ann.level, ann.max_hp, ann.armor_class, ann.purse_cp) == (
        "Rogue",
        5,
        35,
        13,
        1371,
    )


@pytest.mark.parametrize(
    ("item", "strength"),
    [
        (beyond_item(7, attuned=True, canAttune=True), 19),
        (beyond_item(7, canAttune=True), 14),
        (beyond_item(7, equipped=False), 14),
        (beyond_item(7, filterType="Potion"), 14),
    ],
)
def test_an_item_counts_only_while_in_use(sheet, item, strength):
    gauntlets = mod("set", "strength-score", 19, componentId=7, restriction="if not already higher")
    assert sheet(beyond(inventory=[item], modifiers={"item": [gauntlets]})).abilities[Ability.STR] == strength


def test_increases_stop_at_the_maximum_and_typed_values_do_not(sheet):
    def dexterity(*more, **changes):
        modifiers = {"feat": [mod("bonus", "dexterity-score", 8), *more]}
        return sheet(beyond(modifiers=modifiers, **changes)).abilities[Ability.DEX]

    assert dexterity() == 20
    assert dexterity(mod("bonus", "ability-score-maximum", 2, statId=2)) == 22
    assert dexterity(bonusStats=[{"id": 2, "value": 1}]) == 21
    assert dexterity(overrideStats=[{"id": 2, "value": 7}]) == 7


def test_a_2024_background_replaces_the_species_increase(sheet):
    modifiers = {
        "race": [mod("bonus", "strength-score", 2)],
        "feat": [mod("bonus", "wisdom-score", 2, componentId=9)],
    }
    background = {"definition": {"name": "Noble", "grantedFeats": [{"featIds": [9]}]}}
    ann = sheet(beyond(modifiers=modifiers, background=background))
    assert (ann.abilities[Ability.STR], ann.abilities[Ability.WIS], ann.standing) == (14, 15, "noble")
    assert sheet(beyond(modifiers=modifiers)).abilities[Ability.STR] == 16


def test_skills_follow_training_bonuses_and_manual_edits(sheet):
    modifiers = [
        mod("half-proficiency", "ability-checks"),
        mod("expertise", "sleight-of-hand"),
        mod("expertise", "history", restriction="about stonework"),
        mod("bonus", "arcana", statId=5),
    ]
    edits = [{"typeId": 26, "valueId": "2", "value": 3}, {"typeId": 27, "valueId": 17, "value": 1}]
    ann = sheet(beyond(modifiers={"class": modifiers}, characterValues=edits))
    skills = (Skill.SLEIGHT_OF_HAND, Skill.HISTORY, Skill.ARCANA, Skill.ATHLETICS, Skill.INTIMIDATION)
    assert [ann.skill_total(skill) for skill in skills] == [9, 1, 2, 5, 3]
    assert ann.skills == {"sleight_of_hand": "expertise", "athletics": "proficient"}


def test_a_second_class_brings_its_own_levels_of_toughness_but_no_saves(sheet):
    classes = [
        beyond_class("Fighter", 3, [(1, "Proficiencies", 1), (3, "Extra Attack", 5)]),
        beyond_class("Sorcerer", 2, [(2, "Proficiencies", 1)], starting=False),
    ]
    modifiers = [
        mod("proficiency", "strength-saving-throws", componentId=1, availableToMulticlass=False),
        mod("proficiency", "charisma-saving-throws", componentId=2, availableToMulticlass=False),
        mod("bonus", "hit-points-per-level", 1, componentId=2),
        mod("set", "extra-attacks", 1, componentId=3),
    ]
    ann = sheet(beyond(classes=classes, modifiers={"class": modifiers}))
    assert (ann.saves, ann.max_hp, ann.features) == ((Ability.STR,), 37, ())


SHIELD = beyond_item(1, armorTypeId=4, armorClass=2)


@pytest.mark.parametrize(
    ("inventory", "modifiers", "armor_class", "unarmored_ac"),
    [
        ([beyond_item(2, armorTypeId=2, armorClass=14), SHIELD], [], 18, None),
        ([beyond_item(2, armorTypeId=3, armorClass=18)], [mod("bonus", "armored-armor-class", 1)], 19, None),
        ([SHIELD], [mod("set", "unarmored-armor-class", statId=3)], 16, 14),
        ([SHIELD], [mod("set", "unarmored-armor-class", statId=5)], 15, 14),
        ([], [mod("set", "minimum-base-armor", 17)], 17, 17),
        ([], [mod("set", "unarmored-armor-class", 7), mod("ignore", "unarmored-dex-ac-bonus")], 17, 17),
    ],
)
def test_armour_class(sheet, inventory, modifiers, armor_class, unarmored_ac):
    ann = sheet(beyond(inventory=inventory, modifiers={"class": modifiers}))
    assert (ann.armor_class, ann.unarmored_ac) == (armor_class, unarmored_ac)


def test_weapons_tools_and_the_two_kinds_of_lucky(sheet):
    lucky = [{"definition": {"name": "Lucky"}}]
    trained = [mod("proficiency", name) for name in ("simple-weapons", "rapier", "lute", "playing-card-set")]
    ann = sheet(beyond(modifiers={"class": trained}, race={"racialTraits": lucky}))
    assert ann.weapons == ("dagger", "dart", "shortbow", "rapier")
    assert (ann.instruments, ann.games, ann.features) == (
        ("lute",),
        {"cards": "proficient"},
        (Feature.HALFLING_LUCK,),
    )
    assert sheet(beyond(feats=lucky)).features == (Feature.LUCKY,)


def test_an_id_may_have_a_decimal_point_and_a_name_may_be_long(sheet):
    stats = [{"id": float(number), "value": 12.0} for number in range(1, 7)]
    ann = sheet(beyond(stats=stats, name="A" * 70))
    assert (ann.abilities[Ability.CHA], ann.name) == (12, "A" * 60)


def test_a_private_characters_error_page_says_what_to_do(refusal):
    assert "public" in refusal({"success": False, "message": "Unauthorized", "data": {}})


def test_what_items_add_is_traced_and_a_manual_that_was_read_is_not(sheet):
    modifiers = {
        "class": [mod("set", "unarmored-armor-class", statId=3)],
        "item": [
            mod("set", "constitution-score", 19, componentId=7),
            mod("bonus", "strength-score", 2, componentId=8),
        ],
    }
    ann = sheet(beyond(inventory=[beyond_item(7), beyond_item(8, isConsumable=True)], modifiers=modifiers))
    traced = {key: (boost.worn, boost.bare) for key, boost in ann.from_items.items()}
    assert traced == {"con": (19, 12), "max_hp": (50, 35), "unarmored_ac": (17, 14)}
    assert (ann.without_items().abilities[Ability.STR], sheet(beyond()).from_items) == (16, {})


@pytest.mark.parametrize(("kind", "hit_points"), [(1, 12 + 7 + 4), (2, 5)])
def test_fixed_hit_points_come_from_the_hit_dice(sheet, kind, hit_points):
    classes = [
        {"level": 1, "definition": {"name": "Wizard", "hitDice": 6}},
        {
            "level": 2,
            "isStartingClass": True,
            "definition": {"name": "Barbarian", "hitDice": 12, "sources": [{"sourceId": 145}]},
        },
    ]
    ann = sheet(beyond(classes=classes, baseHitPoints=5, preferences={"hitPointType": kind}))
    assert ann.max_hp == hit_points + 3 * ann.modifier(Ability.CON)
    assert (ann.edition, ann.class_levels) == (2024, {"Wizard": 1, "Barbarian": 2})


def test_weapons_and_tools_added_by_hand_count(sheet):
    typed = [(33, 24, 3), (33, 28, 1), (34, "449", 4)]
    ann = sheet(
        beyond(characterValues=[{"typeId": t, "valueId": which, "value": v} for t, which, v in typed])
    )
    assert (ann.weapons, ann.games) == (("lance",), {"dice": "expertise"})
