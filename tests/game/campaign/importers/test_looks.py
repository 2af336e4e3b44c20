import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaign.importers import merge_sheet
from game.campaign.importers.looks import PARTS, described
from rules.character import Character
from rules.people.looks import Looks
from tests.game.campaign.importers.sample_files import beyond, form, foundry, table

SAID = {"gender": "Female", "age": "320", "hair": "Long, silver", "skin": "Dark blue"}
MEANT = Looks(
    ancestry="elf", features="feminine", age="middle_aged", hair="long", hair_colour="grey", skin="blue"
)
FILES = {
    "beyond": lambda: beyond(race={"fullName": "Wood Elf"}, **SAID),
    "foundry": lambda: foundry(details={"race": "Wood Elf", **SAID}),
    "pdf": lambda: form(
        {"CharacterName": "Ann", "Race ": "Wood Elf", **{key.title(): SAID[key] for key in SAID}}
    ),
    "list": lambda: table([["Name", "Species", *SAID], ["Ann", "Wood Elf", *SAID.values()]], ";"),
    "own": lambda: {"name": "Ann", "looks": MEANT.stated},
}


@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_each_format_gives_the_looks_that_it_states(read, file):
    [found] = read(file())
    assert found.character.looks == MEANT
    assert "Looks: middle-aged, feminine, elf, blue skin, grey hair, long" in found.read


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ({"ancestry": "Half-Orc", "age": "60 years"}, {"ancestry": "orc", "age": "old"}),
        ({"ancestry": "Hill Dwarf", "age": "60"}, {"ancestry": "dwarf", "age": "young"}),
        ({"ancestry": "Warforged", "gender": "they/them"}, {"features": "androgynous"}),
        (
            {"hair": "long red braids", "skin": "dark"},
            {"hair": "braids", "hair_colour": "red", "skin": "dark"},
        ),
        ({"age": "unknown", "gender": "?"}, {}),
    ],
)
def test_words_are_understood_or_left_alone(said, meant):
    assert described(**said).stated == meant


@given(st.sampled_from(PARTS), st.text())
def test_no_words_are_refused_or_speak_for_another_part(part, text):
    allowed = {"gender": {"features"}, "hair": {"hair", "hair_colour"}}.get(part, {part})
    assert described(**{part: text}).stated.keys() <= allowed


def test_a_second_import_fills_gaps_in_looks_and_changes_no_choice(read):
    [found] = read(FILES["beyond"]())
    merged = merge_sheet(Character(name="Ann", looks={"skin": "green"}), found, take_purse=False)
    assert merged.looks == MEANT.model_copy(update={"skin": "green"})


def test_a_wrong_part_in_our_own_file_is_named(refusal):
    assert "ancestry" in refusal({"name": "Ann", "looks": {"ancestry": "robot"}})


def test_looks_written_as_prose_in_our_own_file_are_passed_over(read):
    [found] = read({"name": "Ann", "looks": "tall, with a limp"})
    assert (found.character.looks, found.ignored) == (None, ("Unknown field “looks”",))
