import pytest
from pypdf.generic import RectangleObject, TextStringObject

from rules.abilities import Ability, Skill
from rules.features import Feature
from tests.game.campaign.importers.sample_files import form

ANN = {"CharacterName": "Ann", "ClassLevel": "Rogue 3 / Bard 2", "DEX": "16", "DEXmod ": "+3"}


@pytest.mark.parametrize("boxes", [("16", "+3"), ("+3", "16"), ("3", "16"), ("16", ""), ("+3", "")])
def test_the_score_may_be_in_either_box(sheet, boxes):
    assert sheet(form(ANN | {"DEX": boxes[0], "DEXmod ": boxes[1]})).abilities[Ability.DEX] == 16


def test_the_official_form(read):
    [found] = read(
        form(
            ANN
            | {"Race ": "Stout Halfling", "Background": "Guild Artisan", "HPMax": "31", "AC": "14"}
            | {"Check Box 18": "/Yes", "Check Box 19": "/Off", "Check Box 23": "/Yes", "Check Box 39": "/Yes"}
            | {"Stealth ": "+9", "Arcana": "+1", "GP": "1,250", "SP": "3", "CP": "some"}
            | {"ProficienciesLang": "Weapons: Rapiers, darts\nTools: dice set and lute"}
            | {"Features and Traits": "Lucky: reroll ones\nI fly into a rage at cheats"}
        )
    )
    ann = found.character
    assert (ann.class_name, ann.level, ann.max_hp, ann.armor_class) == ("Rogue / Bard", 5, 31, 14)
    assert ann.skills == {"acrobatics": "proficient", "stealth": "expertise"}
    assert (ann.skill_total(Skill.ARCANA), ann.saves, ann.purse_cp) == (1, (Ability.DEX,), 125_030)
    assert (ann.weapons, ann.instruments, list(ann.games)) == (("rapier", "dart"), ("lute",), ["dice"])
    assert (ann.features, ann.standing) == ((Feature.HALFLING_LUCK,), "guild_member")
    assert "“some” in the CP box" in found.ignored


def test_the_beyond_form_has_its_own_marks(sheet):
    fields = {"CharacterName": "Ann", "CLASS  LEVEL": "Monk 5", "MaxHP": "38", "StrProf": "•"}
    marks = {"AnimalHandlingProf": "E", "ArcanaProf": "H", "Check Box 23": "/Yes"}
    ann = sheet(form(fields | marks | {"FeaturesTraits1": "=== MONK ===\r* Martial Arts • PHB 78"}))
    assert ann.skills == {"animal_handling": "expertise", "arcana": "half"}
    assert (ann.max_hp, ann.saves, ann.features) == (38, (Ability.STR,), (Feature.MARTIAL_ARTS,))


def test_unusable_pdfs_say_why(refusal):
    assert "no filled-in boxes" in refusal(form({}))
    assert "name is blank" in refusal(form({"STR": "12"}))
    assert "password" in refusal(form(ANN, password="secret"))
    assert "damaged" in refusal(form(ANN)[:200])


MPMB = {
    "PC Name": "Ann",
    "Class and Levels": "Fighter 3, Rogue 2",
    "Str": "16",
    "Str Mod": "3",
    "Str ST Prof": "/True",
    "Acr": "9",
    "Acr Prof": "/True",
    "Acr Exp": "/True",
    "HP Max": "40",
    "Gold Pieces": "4",
    "Silver": "2",
    "Proficiency Weapon Martial": "/True",
    "Class Features": "◆ Second Wind (Fighter 1)",
    "Racial Traits": "Dwarven Resilience: tough",
    "Check Box 19": "/Yes",
    "SkillsNames": "",
}


@pytest.mark.parametrize(("order", "first"), [("alphabeta", "acrobatics"), ("abilities", "athletics")])
def test_mpmbs_boxes_follow_its_order_of_skills(sheet, order, first):
    ann = sheet(form(MPMB, more={"SkillsNames": {"/TU": TextStringObject(order)}}))
    assert (ann.class_levels, ann.max_hp, ann.purse_cp) == ({"Fighter": 3, "Rogue": 2}, 40, 420)
    assert (ann.skills, ann.skill_total(Skill(first)), ann.saves) == ({first: "expertise"}, 9, ("str",))
    assert ("lance" in ann.weapons, ann.features) == (True, ("dwarven_resilience",))


def test_the_2024_sheets_boxes_are_known_by_where_they_lie(sheet):
    places = {
        (130, 751): "Ann",
        (195, 727): "Monk",
        (275, 736): "5",
        (340, 724): "15",
        (403, 712): "2",  # current hit points
        (459, 709): "33",
        (73, 545): "8",
        (72, 427): "17",
        (72, 281): "12",
        (179, 621): "10",
        (22, 344): "/Yes",
        (36, 344): "+9",
        (300, 300): "Martial Arts",
    }
    fields = {f"Text{number}": value for number, value in enumerate(places.values())}
    more = {
        name: {"/Rect": RectangleObject((x - 5, y - 5, x + 5, y + 5))}
        for name, (x, y) in zip(fields, places, strict=True)
    }
    ann = sheet(form(fields, size=(603, 774), more=more))
    assert (ann.name, ann.edition, ann.level, ann.armor_class, ann.max_hp) == ("Ann", 2024, 5, 15, 33)
    assert list(ann.abilities.values())[:3] == [8, 17, 12]
    assert (ann.skills, ann.features) == ({"stealth": "expertise"}, ("martial_arts",))


def test_a_form_whose_figures_are_in_unknown_boxes_is_refused(refusal):
    assert "no filled-in boxes that we know" in refusal(
        form({"Name": "Ann"} | {f"Feld{n}": "12" for n in range(20)})
    )
