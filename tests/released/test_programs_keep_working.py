"""All that each release offered to programs is still there."""

from pathlib import Path

import pytest

from tests.released import surface

RELEASES = [folder.parent for folder in sorted(Path(__file__).parent.glob("*/names.txt"))]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def pinned(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    assert lines
    return lines


@each_release
def test_every_released_name_takes_its_released_arguments(release):
    now = surface.names()
    broken = [
        path
        for path, *parameters in map(str.split, pinned(release / "names.txt"))
        if path not in now or not surface.accepts(now[path][0], parameters)
    ]
    assert broken == []


@each_release
def test_every_released_flag_json_key_id_and_option_is_still_there(release):
    assert set(pinned(release / "facts.txt")) - set(surface.facts()) == set()


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a b= * c=", True),
        ("a= b= d= * e= c=", True),
        ("a b= c=", True),
        ("b= a= * c=", False),
        ("a b * c=", False),
        ("a * b= c=", False),
        ("a b= * c= d", False),
        ("a b=", False),
    ],
)
def test_what_counts_as_the_same_arguments(now, fits):
    assert surface.accepts(now.split(), ["a", "b=", "*", "c="]) is fits
