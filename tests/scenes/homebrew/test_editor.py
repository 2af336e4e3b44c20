from contextlib import closing
from random import Random

import pygame
import pytest

from game.campaign import shelf
from game.campaign.campaign import Campaign
from game.homebrew import library
from game.homebrew.editing import renamed
from game.homebrew.files import examples, patterns, read_file, write_file
from game.settings import TextSize
from rules.registry import CONTESTS
from scenes.hall import Hall
from scenes.homebrew.editor import ContestEditor
from scenes.homebrew.menus import start_from
from scenes.rehearsal import play_steps, rehearsal, settle
from scenes.setup import SetupScreen
from scenes.table.screen import TableScreen
from tests.rules.homebrew.brewing import SCORING, define
from tests.scenes.test_monkey import SlowWorker
from tests.scenes.user import WINDOW, User, text_faults

TOSS = define(SCORING, end={"rounds": 2}, name="Boot Toss")


def kept(app):
    return [each.homebrew for each in library.own_contests(app.campaign)]


def drop(user, path):
    user.send((pygame.DROPFILE, {"file": str(path)}))


def begin_one(user, pattern="3", name="Barrel Dance"):
    user.press("6", "n", pattern)
    user.type(name)
    user.press("return")


def test_a_named_contest_is_made_and_thrown_in_seven_keys(app, user):
    begin_one(user)
    user.press("space", "space")
    app.top.host.skip()
    user.wait(1)
    user.press("space")
    assert app.top.host.thrower.in_flight
    assert app.top.host.table.contest.name == kept(app)[0].name == "Barrel Dance"


def test_the_mouse_fills_in_slots(app, user):
    clicks = "Homebrew; Invent; A Race; Rolled with; Stealth; The number to meet; 15; Failure; A strike"
    for (
        label
    ) in f"{clicks}; More about money; An entry fee; The scene; A feast; The prop; Peppers; Save".split("; "):
        user.click(label)
    [made] = kept(app)
    assert made.steps[0].written() == {
        "roll": "check",
        "using": ["stealth"],
        "against": 15,
        "success": {"points": 3},
        "failure": {"strikes": 1},
    }
    assert (made.end.strikes, made.fee, made.prop) == (3, 50, "pepper")
    assert "A Race" in user.words


def test_the_keyboard_keeps_its_place_as_a_sentence_changes_and_can_undo(app, user):
    begin_one(user)
    user.press("return", "3")
    assert app.top.controls.focused.label == "Rolled with"
    user.press("tab", "tab", "-", "-", "-", "ctrl+z")
    assert "Constitution save against 8" in user.words


def test_a_refused_value_stays_to_be_mended(app, user):
    begin_one(user)
    user.click("The number to meet")
    user.type("999")
    user.press("return")
    assert "from 0 to 200" in user.words
    user.press("backspace", "return")
    assert app.top.brew.steps[0].against == 99


def test_a_flaw_is_shown_as_it_is_made(user):
    begin_one(user)
    user.click("Failure")
    user.press("0")
    assert "It can never end" in user.words


def test_tuning_changes_the_contest_once_it_is_accepted(app, user):
    app.push(editor := ContestEditor(app, define(SCORING, end={"rounds": 1, "points": 1})))
    user.wait(0)
    user.press("t")
    while app.top.animating:
        app.top.advance(0)
    assert editor.brew.steps[0].against == 10
    user.wait(0)
    user.press("space")
    assert editor.brew.steps[0].against in (14, 15)
    assert "Who wins, alone" in user.words


def test_a_trial_and_its_rematch_leave_nothing_behind(app, user):
    real, sheets = app.campaign, app.campaign.roster.active()
    app.push(editor := ContestEditor(app, define(SCORING | {"failure": {"damage": 3}}, end={"rounds": 1})))
    writes = real.file.writes
    user.wait(0)
    user.press("g")
    for way_on in ("Rematch", "Leave"):
        assert "Practice: Test" in user.words
        app.top.host.skip()
        play_steps(app.top, 200)
        assert app.campaign.roster.active() != sheets
        user.wait(1, 2)
        user.click(way_on)
    user.wait(0)
    assert (app.top, app.campaign, real.file.writes) == (editor, real, writes)


def test_leaving_asks_and_quitting_keeps_the_work(app, user):
    begin_one(user)
    user.press("escape", "d")
    assert isinstance(app.top, Hall) and not kept(app)
    begin_one(user)
    user.press("g")
    app.quit()
    assert [each.name for each in kept(app)] == ["Barrel Dance"]


def test_a_built_in_is_saved_with_its_options_rig_and_prize(app, user):
    user.press("6", "n", "b")
    user.click("Shell Game")
    user.type("Crooked Cups")
    for label in (
        "+",
        "Rig it with",
        "A palmed pea",
        "The prize, in coins",
        "5 gp",
        "Save and play",
    ):
        user.click(label)
    assert "The odds are behind the DM’s screen" in user.words
    user.click("Begin")
    table = app.top.host.sitting.match.table
    assert (table.pot, table.prize.copper, table.rigs[0].name) == (200, 500, "A palmed pea")
    assert "Crooked Cups" in user.words


def test_a_shared_file_is_dropped_in_found_by_search_and_never_overwrites_unasked(app, user, tmp_path):
    app.push(ContestEditor(app, TOSS))
    user.click("Share")
    app.top.field.set(str(path := tmp_path / "toss.toml"))
    user.press("return", "escape")
    assert read_file(path).homebrew.written() == TOSS.written()
    drop(user, path)
    drop(user, path)
    assert "already" in user.words
    write_file(path, define(SCORING, end={"rounds": 9}, name=TOSS.name))
    drop(user, path)
    user.click("Keep both")
    assert [(each.name, each.end.rounds) for each in kept(app)] == [("Boot Toss 2", 9), ("Boot Toss", 2)]
    user.press("/")
    user.type("boot 2")
    user.press("return")
    assert isinstance(app.top, SetupScreen) and app.top.contest.name == "Boot Toss 2"


def test_a_bad_file_that_is_dropped_is_explained(app, user, tmp_path):
    (path := tmp_path / "bad.toml").write_text("format = 1\nnmae = 'x'")
    drop(user, path)
    assert "bad.toml: there is no key “nmae”. Did you mean “name”?" in user.words


def test_it_is_copied_to_another_campaign_and_deleted(app, user):
    other = shelf.create("Elsewhere")
    library.keep(app.campaign, TOSS)
    for label in (
        "Homebrew",
        "Edit Boot Toss",
        "Copy it",
        "Elsewhere",
        "Edit Boot Toss",
        "Delete",
        "Delete it",
    ):
        user.click(label)
    assert not kept(app)
    with closing(Campaign.open(other)) as campaign:
        assert [each.name for each in library.own_contests(campaign)] == ["Boot Toss"]


def test_it_can_be_picked_for_a_tournament(app, user):
    library.keep(app.campaign, TOSS)
    user.press("t", "c")
    user.click("Boot Toss")
    user.press("space")
    assert "The Boot Toss Cup" in user.words
    user.press("space")
    assert isinstance(app.top, TableScreen) and app.top.host.table.contest.name == "Boot Toss"


def test_a_letter_finds_a_contest_that_is_scrolled_out_of_sight(app, user):
    for number in range(30):
        library.keep(app.campaign, renamed(TOSS, f"Another {number}"))
    library.keep(app.campaign, renamed(TOSS, "zigzag"))
    user.press("t", "c", "z", "return")
    assert "The zigzag Cup" in user.words


def test_the_text_of_every_pattern_and_example_fits():
    with rehearsal(WINDOW) as app:
        for contest in (*patterns(), *examples(), CONTESTS["horse-racing"]):
            start_from(app, contest)
            app.top.focus(None)
            settle(app, 2)
            for app.settings.text_size in (TextSize.LARGEST, TextSize.NORMAL):
                app.top.paint(app.surface)
                assert not text_faults(app), contest.name
            app.pop()


@pytest.mark.parametrize(
    "start", [patterns()[0], examples()[1], CONTESTS["horse-racing"]], ids=lambda each: each.name
)
def test_whatever_is_clicked_the_contest_stays_playable(start):
    rng, ways_out = Random(1), ("Hall", "Save", "Share", "Trial", "Tune", "Cancel", "Close", "Undo")
    with rehearsal((480, 270)) as app:
        app.worker, user = SlowWorker(), User(app)
        start_from(app, start)
        editor, versions = app.top, set()
        for _ in range(150):
            user.wait(0)
            user.click_at(
                rng.choice(
                    [each for each in app.top.controls.visible if not each.label.startswith(ways_out)]
                ).rect.center
            )
            if rng.random() < 0.1:
                user.type(rng.choice(["0", "7", "-2", "2d6", "total", "é{name}", "9" * 30]))
            versions.add(repr(editor.brew))
        assert len(versions) > 10
        assert library.keep(app.campaign, editor.brew).rules
