import pytest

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
