import subprocess
import sys
from itertools import groupby

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.settings import Settings
from scenes.kit import pictures, text
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.fallback import glyphs, installed, line, notice
from scenes.kit.fallback.scripts import phrases
from scenes.kit.fonts import Face, font
from scenes.kit.geometry import Box
from scenes.kit.text import carets, fit, initial, lettering, rise, silhouette, width_of, wrap
from tests.scenes.kit.tiny_fonts import write_fonts

RED = (255, 0, 0)
FIERY = "🐉\u200d🔥"


@pytest.fixture(autouse=True)
def tiny_fonts(tmp_path, monkeypatch):
    """In place of whatever this computer has."""

    def forget():
        for module in (installed, glyphs, line, text):
            for each in vars(module).values():
                if hasattr(each, "cache_clear") and each.__module__ == module.__name__:
                    each.cache_clear()

    write_fonts(tmp_path)
    monkeypatch.setattr(installed, "_folders", lambda: [str(tmp_path), str(tmp_path / "absent")])
    monkeypatch.setattr(installed, "_home_language", lambda: "zh")
    monkeypatch.setattr(notice, "_wanted", {})
    monkeypatch.setattr(pictures, "_album", pictures._Album())
    forget()
    yield
    forget()


def heights(words, face=Face.BODY):
    """Of the bars, from left to right. Our own letters are too thin to count."""
    inked = (pygame.surfarray.array_alpha(lettering(words, face, 100, RED)) > 127).sum(axis=1)
    return [height for height, columns in groupby(inked) if height and len(list(columns)) > 55]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("龍✧", [80, 65]),
        ("אבג", [40, 30, 20]),
        ("אב ג", [40, 30, 20]),
        ("אב pays 1 gp to גא.", [30, 20, 20, 40]),
        ("א, ב and ג", [20, 30, 40]),
        ("א 12 + 3 ב", [20, 30]),
        ("ب بب", [55, 50, 45]),
        ("ب ١٢", [12, 16, 45]),
        ("山", [75]),
        ("さ 山", [35, 25]),
    ],
)
def test_letters_are_found_joined_and_put_in_order(words, expected):
    assert heights(words) == expected


def test_bold_text_and_titles_take_a_bold_font():
    assert heights("龍", Face.BOLD) == heights("龍", Face.TITLE) == [90]


@pytest.mark.parametrize("name", ["ג'ורג'", "דוד (הגדול)", 'דוד "הגדול" כהן', "עמי-אל", "عَلِيّ ۱۲", "دانة…"])
def test_a_name_keeps_its_own_punctuation(name):
    assert list(phrases(f"({name}’s 3)")) == [("(", False), (name, True), ("’s 3)", False)]


def test_borrowed_letters_share_our_baseline_and_colour_and_leave_ours_alone():
    def drawn(words):
        c = Canvas.fitted(
            pygame.Surface((400, 200), pygame.SRCALPHA), Box(0, 0, 400, 200), Controls(), Settings()
        )
        c.text(words, c.box, RED, 100)
        return c.surface

    ours, mixed = drawn("H"), drawn("H龍")
    letter = ours.get_bounding_rect()
    bar = mixed.subsurface(letter.right, 0, 200, 200).get_bounding_rect()
    assert bar.bottom == letter.bottom
    assert mixed.get_at((letter.right + bar.centerx, bar.centery)) == (*RED, 255)
    assert len({pygame.image.tobytes(each.subsurface(letter), "RGBA") for each in (ours, mixed)}) == 1


@pytest.mark.parametrize(("emoji", "colour"), [("🐉", (0, 255, 0)), ("🎲", (0, 0, 255))])
def test_emoji_keep_their_colours_except_in_a_shadow(emoji, colour):
    middle = 30, rise(emoji, Face.BODY, 100) - 25
    assert lettering(emoji, Face.BODY, 100, RED).get_at(middle) == (*colour, 255)
    assert silhouette(emoji, Face.BODY, 100, RED).get_at(middle) == (*RED, 255)


def test_text_is_never_cut_inside_a_grapheme():
    assert wrap(FIERY * 3, Face.BODY, 100, 50) == (FIERY,) * 3
    for width in range(300, 700, 50):
        [short] = fit(FIERY * 9, Face.BODY, 100, 100, width, 200, False).lines
        assert short.replace(FIERY, "") == "…"
    names = (f"{FIERY} Smaug", "🇯🇵🇰🇷", "\u200fאב", "és", "и\u0301ра")
    assert [initial(name) for name in names] == [FIERY, "🇯🇵", "א", "É", "И\u0301"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.text('aW 1(…"אבب١龍山さ✧🐉ก\u200d\u0301\ufe0f\u202e<&', max_size=30),
    st.sampled_from(Face),
    st.booleans(),
)
def test_any_mixture_is_drawn_as_wide_as_it_measures_and_fits(words, face, wraps):
    fitted = fit(words, face, 40, 26, 300, 120, wraps)
    for each in fitted.lines:
        width = width_of(each, fitted.face, fitted.pixels)
        assert lettering(each, fitted.face, fitted.pixels, RED).get_width() == max(1, width) <= 302
    assert len(carets(words, face, 40)) == len(words) + 1


def test_the_cursor_runs_leftwards_through_a_hebrew_name():
    a = width_of("a", Face.BODY, 100)
    assert carets("aאב", Face.BODY, 100) == [0, a + 200, a + 100, a]


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("linux", "apt install fonts-noto-cjk"), ("win32", "Sans KR"), ("darwin", "Font Book")],
)
def test_a_missing_font_is_named_once(platform, advice, monkeypatch):
    monkeypatch.setattr(notice, "sys", type("sys", (), {"platform": platform}))
    lettering("龍 \u200e\ue000", Face.BODY, 30, RED)
    assert notice.font_notice() == ""
    assert lettering("김", Face.BODY, 30, RED).get_bounding_rect()
    assert advice in notice.font_notice()
    lettering("민준", Face.BOLD, 40, RED)
    assert notice.font_notice() == ""


def test_the_notice_appears_on_the_screen_that_lacks_a_letter(app, user):
    app.campaign.enrol(app.campaign.roster[1].changed(name="ก"))
    user.press("p")
    assert "Noto Sans Thai" in user.words
    user.press("2")
    assert "Noto Sans Thai" not in user.words


@pytest.mark.parametrize("face", Face)
def test_our_own_letters_are_drawn_by_our_own_face(face):
    drawn, expected = lettering("Zoë − 3…", face, 30, RED), font(face, 30).render("Zoë − 3…", True, RED)
    assert pygame.image.tobytes(drawn, "RGBA") == pygame.image.tobytes(expected, "RGBA")


def test_our_own_letters_load_nothing_more():
    script = (
        "import sys; from scenes.rehearsal import rehearsal; from scenes.kit.text import *\n"
        "with rehearsal((960, 540)) as app: app.frame([], 0)\n"
        "fit('Ярослав Łoś', Face.TITLE, 30, 30, 90, 40, True)\n"
        "assert not {'uharfbuzz', 'regex', 'charset_normalizer'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
