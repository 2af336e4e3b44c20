import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenes.kit import clipboard
from scenes.kit.field import TextField
from scenes.kit.fonts import Face, font
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.widgets import Button, button


class Form(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.heard = []
        self.first = TextField(longest=80, on_leave=self.heard.append, label="First")
        self.second = TextField("old", label="Second")
        self.focus(self.first)

    def draw_backdrop(self, c):
        pass

    def draw(self, c):
        self.first.draw(c, Box(100, 100, 500, 60))
        self.second.draw(c, Box(100, 200, 500, 60), centred=True)
        button(c, Box(100, 300, 500, 60), Button("Go", lambda: self.heard.append("go"), "a"))


@pytest.fixture
def form(app, monkeypatch):
    held = [""]
    monkeypatch.setattr(clipboard, "copy", held.append)
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1])
    app.push(Form(app))
    app.frame([], 0)
    return app.top


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("left left x", "Old Pellxam"),
        ("home delete end backspace", "ld Pella"),
        ("home backspace end delete right x", "Old Pellamx"),
        ("ctrl+left x", "Old xPellam"),
        ("home ctrl+right x", "Old xPellam"),
        ("ctrl+backspace", "Old "),
        ("home ctrl+delete", "Pellam"),
        ("shift+left shift+left x", "Old Pellx"),
        ("shift+home backspace", ""),
        ("ctrl+shift+left left x", "Old xPellam"),
        ("ctrl+a x", "x"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "PellamOld "),
        ("ctrl+a ctrl+c right ctrl+v", "Old PellamOld Pellam"),
        ("ctrl+a ctrl+c right shift+insert", "Old PellamOld Pellam"),
        ("ctrl+a x y ctrl+z ctrl+z", "Old Pellam"),
    ],
)
def test_keys_edit_as_people_expect(form, user, keys, expected):
    form.first.set("Old Pellam")
    user.press(*keys.split())
    assert form.first.text == expected


@pytest.mark.parametrize("name", ["Éowyn Ñúñez Łoś", "Αριάδνη", "Ярослав Ёж"])
def test_other_alphabets_are_typed_and_drawn_and_fire_no_hotkey(form, user, name):
    user.type(name)
    assert (form.first.text, form.heard) == (name, [])
    assert name in user.words
    assert None not in font(Face.BODY, 20).metrics(name)


def test_a_combining_accent_joins_its_letter(form, user):
    user.type("Zoe\u0308")
    assert form.first.text == "Zoë"
    user.press("backspace")
    assert form.first.text == "Zo"


def test_a_paste_becomes_one_line_and_stops_at_the_limit(form, user):
    clipboard.copy(" Old\tPellam\n")
    user.press("ctrl+v")
    assert form.first.text == "Old Pellam"
    clipboard.copy("x" * 10**6)
    user.press("home", "ctrl+v")
    assert form.first.text == "x" * 70 + "Old Pellam"


def test_tab_reports_the_text_and_selects_the_next_field(form, user):
    user.press("x", "tab", "y", "shift+tab", "z")
    assert (form.heard, form.first.text, form.second.text) == (["x"], "z", "y")


def test_the_mouse_places_the_cursor_drags_a_selection_and_double_clicks(form, user):
    box = form.controls.visible[1].rect
    left, right = (box.left + 3, box.centery), (box.right - 3, box.centery)
    user.click_at(left)
    user.press("b")
    assert form.second.text == "bold"
    user.app.clock += 1
    user.send((pygame.MOUSEBUTTONDOWN, {"pos": right, "button": 1}), (pygame.MOUSEMOTION, {"pos": left}))
    user.send((pygame.MOUSEBUTTONUP, {"pos": left, "button": 1}))
    user.press("x", "y")
    assert form.second.text == "xy"
    user.click_at(right)
    user.click_at(right, pause=0.1)
    user.press("z")
    assert form.second.text == "z"


def test_long_text_scrolls_to_the_cursor(form, user):
    form.first.set("START" + "m" * 60 + "END")
    user.press("end")
    assert "END" in user.words
    assert "START" not in user.words
    user.press("home")
    assert "START" in user.words


@given(st.lists(st.text(max_size=8)))
def test_any_typing_stays_one_short_line(pieces):
    field = TextField(longest=12)
    for piece in pieces:
        field.handle(pygame.event.Event(pygame.TEXTINPUT, text=piece))
    assert len(field.text) <= 12
    assert not set(field.text) & set("\0\n\r\t")
