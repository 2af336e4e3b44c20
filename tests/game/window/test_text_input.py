import pygame
import pytest

from game.window.text_input import TextInput

FIELD = pygame.Rect(10, 20, 300, 40)


@pytest.fixture
def told(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    return calls


def test_an_ime_is_on_only_in_a_field_and_is_told_once_where_it_is(told):
    text_input = TextInput()
    for area in (None, FIELD, FIELD.copy(), None):
        text_input.aim(area)
    assert told == ["off", "off", "on", FIELD, "off"]


def test_keys_that_came_before_text_input_was_on_get_their_text(told):
    keys = [(pygame.K_d, "D"), (ord("в"), ""), (pygame.K_LEFT, ""), (pygame.K_RETURN, "\r")]
    events = [pygame.event.Event(pygame.KEYDOWN, key=key, unicode=text) for key, text in keys]
    text_input = TextInput()
    assert [each.text for each in text_input.completed(events) if each.type == pygame.TEXTINPUT] == ["D", "в"]
    text_input.aim(FIELD)
    assert list(text_input.completed(events)) == events
