from threading import Event

import pygame

from rules.registry import CONTESTS
from scenes.kit import clipboard
from scenes.party import importing
from scenes.rehearsal import rehearsal, sit_down
from tests.game.campaign.importers.sample_files import workbook
from tests.game.campaign.importers.sample_programs import WRITTEN
from tests.scenes.user import User, text_faults

ANN = "Name,Level,Hat\nAnn,3,red"
RICHER = "Name,Level,Gold\nHessa,6,999\nCalloway,7,888"


def test_files_dropped_on_any_screen_share_one_preview(app, user, drop):
    user.press("s")
    settings = app.top
    drop({"a.csv": ANN, "b.json": '{"name": "Bo"}'})
    user.click("Ann")
    for phrase in ("Level 3", "10 HP", "Hat", "Import 2"):
        assert phrase in user.words
    assert app.campaign.roster.find("Ann") is None
    user.press("space")
    assert app.top is settings
    assert app.campaign.roster.find("Ann")
    assert app.campaign.roster.find("Bo")


def test_a_bad_file_holds_up_the_rest_until_it_is_mended_or_left_out(app, user, drop):
    drop({"a.csv": ANN, "b.csv": "Name,STR\nBo,x", "c.csv": "Name,STR\nCy,y"})
    assert "row 2" in user.words
    user.press("space")
    assert app.campaign.roster.find("Ann") is None
    drop({"b.csv": "Name,STR\nBo,9"})
    user.press("delete", "space")
    assert [bool(app.campaign.roster.find(name)) for name in ("Ann", "Bo", "Cy")] == [True, True, False]


def test_importing_again_shows_what_is_kept_and_asks_about_each_purse(app, user, drop):
    roster = app.campaign.roster
    hessa, calloway = roster.find("Hessa"), roster.find("Calloway")
    before = roster[hessa]
    drop({"party.csv": RICHER})
    assert f"{before.max_hp} HP" in user.words
    user.press("space")
    assert roster[hessa] == before
    user.click("Take the file’s 888")
    user.press("space")
    assert roster[hessa] == before.changed(level=6, class_levels={"Fighter": 6})
    assert (roster[calloway].level, roster[calloway].purse_cp) == (7, 88_800)


def test_a_purse_in_play_is_not_offered(app, user, drop):
    table = sit_down(app, CONTESTS["arm-wrestling"], 2)
    drop({"party.csv": RICHER})
    user.press("space")
    assert ("999" in user.words, "888" in user.words) == (False, True)
    user.press("space")
    assert app.top is table


def test_the_window_answers_while_a_file_is_read(app, user, monkeypatch):
    finish = Event()
    monkeypatch.setattr(importing, "read_characters", lambda *_: finish.wait(20) and [])
    user.send((pygame.DROPFILE, {"file": "slow.pdf"}))
    assert "Reading slow.pdf" in user.words
    user.press("escape")
    assert len(app.scenes) == 1
    finish.set()


def test_a_file_is_picked_in_the_browser_and_the_preview_is_legible(tmp_path):
    name = "Wilhelmina Marchbanks-Waldegra"
    (tmp_path / "a.csv").write_text(f"Name,Class,Level\n{name},Bard,9")
    with rehearsal((1280, 720)) as app:
        user = User(app)
        user.send()
        user.press("p", "i")
        app.top.field.set(str(tmp_path / "a.csv"))
        user.press("return")
        while app.top.animating:
            user.send()
        assert text_faults(app) == []
        user.press("space")
        assert app.top.editor.sheet.name == name


def settle(user):
    while user.app.top.animating:
        user.send()


def test_a_doubtful_file_waits_for_its_spelling(app, user, drop, tmp_path):
    (tmp_path / "b.csv").write_bytes("Name\nJiří".encode("cp1250"))
    drop({"a.csv": ANN, "b.csv": None})
    assert "Which is spelled right?" in user.words
    user.press("space")
    assert app.campaign.roster.find("Ann") is None
    user.click("Jiří")
    settle(user)
    user.press("space")
    assert app.campaign.roster.find("Jiří")


def test_only_a_legacy_file_offers_other_letters(app, user, drop, tmp_path):
    (tmp_path / "b.csv").write_bytes("Name\nEglė".encode("cp1257"))
    drop({"a.csv": "Name\nZoë"})
    assert "Wrong letters?" not in user.words
    drop({"b.csv": None})
    user.click("Eglë")
    user.press("l")
    user.click("Eglė")
    settle(user)
    user.press("space")
    assert [bool(app.campaign.roster.find(name)) for name in ("Zoë", "Eglė", "Eglë")] == [True, True, False]


def test_a_doubtful_file_can_be_left_out(app, user, drop, tmp_path):
    (tmp_path / "b.csv").write_bytes("Name\nJiří".encode("cp1250"))
    drop({"a.csv": ANN, "b.csv": None})
    user.press("delete", "space")
    assert app.campaign.roster.find("Ann")


def test_a_stat_block_is_pasted_by_key_and_a_table_by_button(app, user, monkeypatch):
    held = [" "]
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1])
    user.press("p", "ctrl+v")
    assert "no text on the clipboard" in app.top.message
    for text, paste in (
        ("Last orders!", lambda: user.press("ctrl+v")),
        (WRITTEN["2024"], lambda: user.press("ctrl+v")),
        ("Name\tHP\nAnn\t9", lambda: user.click("Paste")),
    ):
        held.append(text)
        paste()
        settle(user)
        assert ("This text cannot be read" in user.words) == (text == "Last orders!")
    user.press("space")
    roster = app.campaign.roster
    assert [roster[roster.find(name)].max_hp for name in ("Mother Quill", "Ann")] == [58, 9]


def test_another_tab_can_be_chosen_even_if_the_likeliest_is_refused(app, user, drop, tmp_path):
    book = workbook(Foes=[["Name", "HP"], ["Rat", 2]], Party=[["Name", "HP"], ["Ann", "lots"]])
    (tmp_path / "book.xlsx").write_bytes(book)
    drop({"book.xlsx": None})
    assert "“lots”" in user.words
    user.press("t")
    user.click("Foes")
    settle(user)
    assert "tab “Foes”" in user.words
    user.press("space")
    assert app.campaign.roster[app.campaign.roster.find("Rat")].npc


def test_class_levels_and_edition_are_set_on_the_sheet(app, user, fill):
    user.press("p")
    editor = app.top.editor
    fill("Class", "Fighter 10 / Monk 1")
    fill("Level", "12")
    assert (editor.sheet.class_name, editor.sheet.class_levels) == (
        "Fighter / Monk",
        {"Fighter": 11, "Monk": 1},
    )
    user.click("Features")
    user.click("2024 rules")
    assert editor.sheet.edition == 2024
    assert "Three blows" in user.words
    assert "a d6 for fists" in user.words
