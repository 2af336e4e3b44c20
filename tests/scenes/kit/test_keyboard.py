import pygame
import pytest

from rules.cardinals.state import SKILL_KEYS
from rules.registry import CONTESTS
from scenes.hall import Hall
from scenes.kit import clipboard, keyboard
from scenes.kit.controls import key_name
from scenes.kit.dialog import TextPrompt
from scenes.kit.widgets import key_label
from scenes.rehearsal import play_steps, sit_down
from scenes.screenshots import SCREENS, staged
from scenes.settings import KEYS, KeyReference
from tests.scenes.keyboards import LAYOUTS, Typist
from tests.scenes.user import WINDOW, User, text_faults

CTRL, CMD, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT
ALT_GR = {"X": pygame.KMOD_RALT, "Windows": pygame.KMOD_LCTRL | pygame.KMOD_RALT}


@pytest.fixture(autouse=True)
def pc(monkeypatch):
    monkeypatch.setattr(keyboard, "on_a_mac", lambda: False)
    yield
    keyboard.layout_changed()


@pytest.fixture
def mac(pc, monkeypatch):
    monkeypatch.setattr(keyboard, "on_a_mac", lambda: True)


@pytest.fixture
def typist(user, monkeypatch):
    typist = Typist(user, monkeypatch)
    typist.use("us")
    return typist


@pytest.fixture
def field(app, user):
    """In a dialog that has heard no key."""
    app.push(TextPrompt(app, "Name", "", lambda text: None))
    user.send()
    return app.top.field


def test_the_layout_is_read_from_sdl(app):
    assert "".join(char for _, char in sorted(keyboard._read_layout().items())).startswith(LAYOUTS["us"][:36])


@pytest.mark.parametrize(
    ("layout", "place", "name", "cap"),
    [
        ("us", "/", "/", "/"),
        ("us", "[", "[", "["),
        ("de", "/", "/", "-"),
        ("de", ",", "[", ","),
        ("de", ".", "]", "."),
        ("de", "y", "z", "Z"),
        ("de", ";", "ö", "Ö"),
        ("fr", "/", "/", "!"),
        ("fr", ",", "[", ";"),
        ("fr", ".", "]", ":"),
        ("fr", "q", "a", "A"),
        ("fr", ";", "m", "M"),
        ("fr", "2", "2", "2"),
        ("ru", "/", "/", "/"),
        ("ru", "]", "]", "]"),
        ("ru", "t", "t", "T"),
        ("ru on Windows", "[", "[", "["),
        ("dvorak", "[", "/", "/"),
    ],
)
def test_a_cap_shows_the_key_that_does_it(typist, layout, place, name, cap):
    typist.use(layout)
    assert (key_name(typist.event(place)), key_label(name)) == (name, cap)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_hotkey_has_a_key(typist, layout):
    typist.use(layout)
    names = [key_name(typist.event(place)) for place in LAYOUTS["us"]]
    assert [key for key in "abcdefghijklmnopqrstuvwxyz1234567890/[]" if key not in names] == []


@pytest.mark.parametrize(
    ("layout", "strokes", "hint"),
    [
        ("de", [("j", "j"), (";", "ö"), ("=", ""), ("e", "é")], "(-)"),
        ("fr", [("[", ""), ("e", "ê"), ("2", "é"), ("9", "ç")], "(!)"),
        ("ru", [("z", "Я", SHIFT), ("h", "р"), ("[", "х")], "(/)"),
    ],
)
def test_the_search_opens_and_takes_letters_and_dead_keys(user, typist, layout, strokes, hint):
    typist.use(layout)
    assert hint in user.words
    typist.strike("/", LAYOUTS[layout][-1])
    for stroke in strokes:
        typist.strike(*stroke)
    assert user.app.top.controls.focus.text == "".join(stroke[1] for stroke in strokes)


@pytest.mark.parametrize("system", ALT_GR)
def test_alt_gr_types_and_fires_nothing(app, typist, system):
    typist.use("de")
    typist.strike("s", "ſ", ALT_GR[system])
    assert isinstance(app.top, Hall)
    typist.strike("/", "-")
    typist.strike("q", "@", ALT_GR[system])
    assert app.top.controls.focus.text == "@"


def test_russian_shortcuts_edit_and_their_letters_are_not_typed(field, typist, monkeypatch):
    held = []
    monkeypatch.setattr(clipboard, "copy", held.append)
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1])
    typist.use("ru")
    field.set("Яр")
    for place, letter in zip("axvvvz", "фчмммя", strict=True):
        typist.strike(place, letter, CTRL)
    assert field.text == "ЯрЯр"


def test_an_ime_shows_what_it_composes_and_commits_it_without_a_key(field, user):
    user.send(*((pygame.TEXTEDITING, {"text": text}) for text in ("", "ㅎ", "하", "한")))
    assert (field.text, "한" in user.words) == ("", True)
    user.send((pygame.TEXTINPUT, {"text": "한"}), (pygame.TEXTEDITING, {"text": "글"}))
    assert (field.text, "한글" in user.words) == ("한", True)
    user.send((pygame.TEXTINPUT, {"text": "契"}), (pygame.TEXTEDITING, {"text": ""}))
    assert (field.text, "글" in user.words) == ("한契", False)


def test_keys_are_the_imes_while_it_composes(app, field, user):
    field.set("Al")
    user.send((pygame.TEXTEDITING, {"text": "ni"}))
    user.press("backspace", "return", "escape")
    assert (app.top.field.text, "Alni" in user.words) == ("Al", False)
    user.press("escape")
    assert isinstance(app.top, Hall)


def test_a_held_hotkey_stays_out_of_the_field_that_it_opened(app, user):
    assert app.top.typing_area is None
    user.hold("/")
    again = {"key": pygame.K_SLASH, "mod": 0, "repeat": True}
    user.send((pygame.KEYDOWN, again), (pygame.TEXTINPUT, {"text": "/"}))
    assert app.top.controls.focus.text == ""
    assert app.top.typing_area == app.top.controls.focused.rect


@pytest.mark.parametrize(
    ("layout", "rows"),
    [("de", "QWERTZUIOASDFGHJKL"), ("fr", "AZERTYUIOQSDFGHJKL"), ("ru", "QWERTYUIOASDFGHJKL")],
)
def test_the_cardinals_skills_keep_their_two_rows(app, user, typist, layout, rows):
    table = sit_down(app, CONTESTS["cardinals"], 2)
    while getattr(table.host.request, "topic", "") != "channel" or table.host.screen.goes_by_itself():
        assert play_steps(table, 1)
    typist.use(layout)
    assert rows in "".join(mark.text for mark in table.controls.lettered if mark.text in set(rows))
    pressed = [table.controls.for_key(key_name(typist.event(place))).key for place in SKILL_KEYS.values()]
    assert pressed == list(SKILL_KEYS.values())


def test_rows_that_would_take_another_hotkey_go_by_letter(typist):
    typist.use("dvorak")
    assert keyboard.in_the_places_of("qwer") == dict(zip("qwer", "qwer", strict=True))


def test_a_key_let_go_is_known_whatever_came_down_meanwhile(typist):
    assert key_name(typist.event("v", CTRL, pygame.KEYUP)) == "v"


@pytest.mark.parametrize("layout", ["us", "fr"])
def test_every_function_key_has_a_second_key(typist, layout):
    typist.use(layout)
    reached = {key_name(typist.event(place, CTRL)) for place in "12345678f"}
    assert reached == {key for key in KEYS if key[0] == "f" and key[1:].isdigit()}


def test_the_windows_key_is_not_ctrl(app, typist):
    typist.strike("q", mod=CMD)
    typist.strike("s", mod=CMD)
    assert isinstance(app.top, Hall)


def test_a_mac_uses_cmd_and_says_so(mac, app, user, typist):
    assert "Cmd+1" in user.words
    assert "F1" not in user.words
    typist.strike("1", mod=CMD)
    assert isinstance(app.top, KeyReference)
    assert "Ctrl" not in user.words
    typist.strike("q", mod=CMD)
    assert not app.scenes


@pytest.mark.parametrize(
    ("key", "mod", "expected"),
    [
        (pygame.K_LEFT, pygame.KMOD_LALT, "Old xPellam"),
        (pygame.K_LEFT, CMD, "xOld Pellam"),
        (pygame.K_BACKSPACE, pygame.KMOD_LALT, "Old x"),
        (pygame.K_BACKSPACE, CMD, "x"),
    ],
)
def test_a_mac_moves_by_word_with_option_and_by_line_with_cmd(mac, field, user, key, mod, expected):
    field.set("Old Pellam")
    user.send((pygame.KEYDOWN, {"key": key, "mod": mod}))
    user.press("x")
    assert field.text == expected


@pytest.mark.parametrize("name", [*SCREENS, "cardinals"])
def test_each_screen_fits_a_macs_caps_and_quits_on_ctrl_q(mac, name):
    with staged(name, WINDOW) as app:
        assert text_faults(app) == []
        User(app).press("ctrl+q")
        assert not app.scenes


def test_ctrl_q_quits_from_a_text_field(app, field, user):
    user.press("ctrl+q")
    assert not app.scenes
