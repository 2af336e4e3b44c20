import sys

import pygame
import pytest

from scenes.kit import fonts
from scenes.kit.fonts import Face, covers

find = fonts.file_of.__wrapped__


def test_a_face_knows_what_it_lacks():
    assert covers(Face.BODY, "Łoś Ярослав − ½\n")
    assert not any(covers(Face.BODY, letter) for letter in "龍א✧🐉\ud800")


def test_the_files_are_found_wherever_a_package_keeps_them(tmp_path, monkeypatch):
    names = ["Cinzel[opsz,wght].ttf", "FiraSans-Regular.otf", "FiraSans-SemiBold.ttf"]
    (folder := tmp_path / "data" / "static").mkdir(parents=True)
    for name in (*names, "FiraSans-SemiBoldItalic.ttf", "CinzelDecorative-Regular.ttf"):
        (folder / name).touch()
    monkeypatch.setattr(fonts, "files", lambda package: tmp_path)
    assert [find(face) for face in Face] == [str(folder / name) for name in names]


@pytest.mark.parametrize("system_fonts", [True, False])
def test_another_font_stands_in_for_a_missing_package(system_fonts, monkeypatch):
    pygame.font.init()
    monkeypatch.setitem(sys.modules, "fontpkg_fira_sans", None)
    if not system_fonts:
        monkeypatch.setattr(pygame.font, "match_font", lambda *_, **__: None)
    assert "fontpkg" not in find(Face.BODY)
    assert pygame.font.Font(find(Face.BODY), 20).render("Ann", True, "white").get_bounding_rect()
