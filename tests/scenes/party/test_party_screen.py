import base64
import io

import pygame
import pytest

from assets import read_art
from game.presets import class_presets, npc_presets, sample_company
from game.settings import TextSize
from rules.abilities import Ability, Skill
from rules.character import Character, Influence
from rules.features import Boon
from rules.registry import CONTESTS
from scenes.kit.tokens import EMBLEMS
from scenes.party.pages import PAGES
from scenes.party.screen import PartyScreen
from scenes.rehearsal import rehearsal
from scenes.setup import SetupScreen
from tests.scenes.user import User, text_faults

LONG_NAME = "Wilhelmina Marchbanks-Waldegra"


@pytest.fixture
def screen(user):
    user.press("p")
    return user.app.top


def first(app):
    return app.campaign.roster[1]


def test_a_character_is_made_by_keyboard_alone(app, user, screen):
    user.press("space")
    user.type("Ζωή")
    for number in (5, 18, 12, 16, 8, 10, 9):
        user.press("tab", *str(number))
    user.press("return")
    made = app.campaign.roster[screen.editor.id]
    assert (made.name, made.class_name, made.level, made.max_hp) == ("Ζωή", "Fighter", 5, 49)
    assert list(made.abilities.values()) == [18, 12, 16, 8, 10, 9]
    assert app.top is screen


def test_characters_are_made_by_mouse_alone(app, user, screen):
    for name in ("Bard", "Bard 2"):
        user.click("New character")
        user.click("Bard")
        level, strength, *_ = (each.rect.center for each in app.top.controls.visible if each.label == "+")
        before = int(next(each.editor.text for each in app.top.controls.visible if each.label == "Strength"))
        for place in (level, level, strength):
            user.click_at(place)
        user.click("Add")
        made = screen.editor.sheet
        assert (made.name, made.level, made.abilities[Ability.STR]) == (name, 3, before + 1)
    colours = [member.colour for member in app.campaign.roster.active().values() if not member.npc]
    assert len(set(colours) - {None}) == len(colours)


def test_a_clicked_number_can_be_nudged_by_mouse(app, user, screen):
    before = first(app)
    for box, sign in (("Level", "+"), ("Purse", "−"), ("Dexterity", "+")):
        user.click(box)
        user.click(sign)
        assert not text_faults(app)
    after = first(app)
    assert (after.level, after.purse_cp) == (before.level + 1, before.purse_cp - 100)
    assert after.abilities[Ability.DEX] == before.abilities[Ability.DEX] + 1
    user.click("Name")
    assert "+" not in [control.label for control in screen.controls.visible]


def test_changing_class_keeps_typed_scores_and_a_mistake_keeps_everything(app, user, screen, fill):
    user.click("New character")
    fill("Strength", "31")
    user.click("Wizard")
    user.type("hessa")
    user.click("Add")
    assert app.top.message == "Strength can be 30 at most."
    fill("Strength", "13")
    user.click("Add")
    assert "already a character" in app.top.message
    fill("Name", "Bo")
    user.click("Add")
    made = screen.editor.sheet
    assert (made.name, made.abilities[Ability.STR], made.abilities[Ability.INT]) == ("Bo", 13, 17)


def test_every_field_of_a_character_can_be_changed(app, user, screen, fill):
    before = first(app)
    typed = {
        "1": {"Name": "Ann", "Class": "Cook", "Level": "9", "Wisdom": "20", "Wisdom save total": "+7"}
        | {"Max HP": "60", "AC": "12", "Unarmoured AC": "13", "Proficiency": "6", "Purse": "3gp 5sp"},
        "2": {"Stealth total": "−4"},
        "3": {"Other weapons": "Net; whip", "Instruments": "Lute, drum", "Cardinals Board": "a thimble"},
        "5": {"Hit points": "7"},
    }
    clicked = {
        "1": ["Dexterity save", "Renowned", "The DM", "Crooked"],
        "2": ["Arcana"],
        "3": ["Cards", "Board game: Go", "Dart"],
        "4": ["Sharpshooter", "2024 rules"],
        "5": ["Reeling", "Bless", "d10", "+"],
        "6": ["Colour 4", "Shuffle"],
        "7": ["Wolf", "Bone"],
    }
    for page, labels in clicked.items():
        user.click(PAGES[int(page) - 1].label)
        for label, text in typed.get(page, {}).items():
            fill(label, text)
        for label in labels:
            user.click(label)
    after = first(app)
    same = {name for name in Character.model_fields if getattr(before, name) == getattr(after, name)}
    assert same == {"portrait", "souvenirs", "from_items", "influences", "things", "debts"}
    assert (after.skill_total(Skill.STEALTH), after.save_bonuses, after.hp) == (-4, {"wis": 2}, 7)
    assert after.weapons == ("shortbow", "rapier", "lance", "net", "whip")
    assert after.boons == {Boon.BLESS: 1, Boon.BARDIC_INSPIRATION: 1}
    money = app.campaign.ledger.standing("character_id = 1 AND asset = 'money'")
    assert sum(line.effect.amount for line in money) == after.purse_cp == 350


def test_totals_follow_training_and_an_empty_box_drops_an_override(app, user, screen, fill):
    user.press("2")
    fill("Stealth total", "9")
    user.click("Stealth")
    assert "+12" in user.words
    fill("Stealth total", "")
    assert (first(app).skill_bonuses, first(app).skill_total(Skill.STEALTH)) == ({}, 4)


@pytest.mark.parametrize(
    ("label", "text", "cause"),
    [
        ("Name", "calloway", "already a character called"),
        ("Name", " ", "Name cannot be empty."),
        ("Level", "0", "Level must be at least 1."),
        ("Strength", "x9", "Strength needs a whole number"),
        ("Purse", "12 cows", "not a coin"),
        ("Wisdom save total", "99", "from −29 to +31"),
    ],
)
def test_bad_input_names_its_cause_and_stays_typed(app, user, screen, fill, label, text, cause):
    before = first(app)
    fill(label, text)
    user.click("Tamsin")
    user.click("Hessa")
    assert cause in user.words
    assert text in user.words
    user.press("escape")
    assert "not saved" in user.words
    assert first(app) == before


@pytest.mark.parametrize("leave", [lambda user: user.press("escape"), lambda user: user.app.quit()])
def test_leaving_saves_what_is_being_typed(app, user, screen, leave):
    user.click("Level")
    user.press("ctrl+a", "7")
    leave(user)
    assert first(app).level == 7
    assert screen not in app.scenes


def test_a_dropped_picture_becomes_a_small_portrait(app, user, screen, drop, tmp_path):
    picture = pygame.Surface((600, 900))
    picture.fill((10, 200, 30))
    pygame.image.save(picture, tmp_path / "face.png")
    drop({"face.png": None})
    stored = pygame.image.load(io.BytesIO(base64.b64decode(kept := first(app).portrait)))
    assert stored.get_size() == (192, 192)
    assert stored.get_at((90, 90))[:3] == pytest.approx((10, 200, 30), abs=4)
    drop({"bad.jpg": "not a picture"})
    assert "bad.jpg cannot be read" in screen.message
    assert first(app).portrait == kept


def test_one_rests_or_the_party_does(app, user):
    for key, member in app.campaign.roster.active().items():
        app.campaign.revise(key, member.changed(drunkenness=2))

    def sober():
        return [member.name for member in app.campaign.roster.active().values() if not member.drunkenness]

    user.press("p")
    user.click("Rest")
    assert sober() == ["Hessa"]
    user.press("r", "space")
    assert sober() == ["Hessa", "Calloway", "Tamsin", "Idris"]


def test_deleting_asks_first_keeps_history_and_may_empty_the_benches(app, user, screen):
    lines = app.campaign.ledger.standing("1")
    user.press("delete", "escape")
    assert 1 in app.campaign.roster.active()
    user.press(*["delete", "y"] * len(app.campaign.roster.active()))
    assert "benches are empty" in user.words
    assert (first(app).name, app.campaign.ledger.standing("1")) == ("Hessa", lines)


def test_one_click_makes_an_npc_here_and_at_set_up(app, user, screen):
    user.press("n")
    user.click("Ogre")
    assert (app.top, screen.editor.sheet.class_name, screen.editor.sheet.npc) == (screen, "Ogre", True)
    app.push(setup := SetupScreen(app, CONTESTS["arm-wrestling"]))
    user.send()
    user.press("2")
    user.click("Card Sharp")
    seated = app.campaign.roster[setup.seats[1]]
    assert (app.top, seated.class_name, seated.temperament) == (setup, "Card Sharp", "crooked")


def test_dice_with_death_seats_the_character(app, user, screen):
    user.click("Tamsin")
    user.click("Dice with Death")
    assert (app.top.contest.id, app.top.seats[:1]) == ("dice-with-death", [screen.editor.id])


def test_every_emblem_in_use_has_its_picture():
    wearers = [*class_presets(), *sample_company(), *(preset.character for preset in npc_presets())]
    assert {each.emblem for each in wearers} <= set(EMBLEMS)
    assert all("<path" in read_art(f"emblems/{emblem}") for emblem in EMBLEMS)


@pytest.mark.parametrize("size", [TextSize.NORMAL, TextSize.LARGEST])
def test_every_page_and_dialog_is_legible_with_a_long_name(size):
    sheet = sample_company()[0].changed(
        name=LONG_NAME, drunkenness=2, max_hp=9999, souvenirs=["a tin owl"] * 9
    )
    with rehearsal((1280, 720), company=[sheet]) as app:
        app.settings.text_size = size
        app.push(PartyScreen(app))
        user = User(app)
        user.send()
        for key in [
            *"123456",
            "space",
            "escape",
            "n",
            "escape",
            "r",
            "escape",
            "delete",
            "escape",
            "escape",
            "c",
        ]:
            user.press(key)
            if len(app.scenes) > 1:
                assert text_faults(app, lambda text: text.startswith("Wilhelmina M")) == [], key


def test_a_lasting_effect_is_on_the_sheet_and_a_click_ends_it(app, user, screen):
    app.campaign.revise(1, first(app).changed(influences=[Influence(name="Chalk", lasts="rest", bonus=1)]))
    user.press("escape", "p")
    user.click("Tonight")
    assert not text_faults(app)
    user.click("Chalk")
    assert first(app).influences == ()
