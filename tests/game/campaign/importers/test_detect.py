import copy
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.campaign.importers import read_characters
from game.presets import sample_party
from rules.errors import MalformedError
from tests.game.campaign.importers import sample_files as files
from tests.game.campaign.importers import sample_programs as programs


def test_our_own_file_round_trips(read):
    party = sample_party()
    assert [one.character for one in read([one.model_dump(mode="json") for one in party])] == party


def test_only_a_name_is_needed_and_unknown_keys_are_reported(read):
    [found] = read({"name": "Ann", "Max HP": "12", "level": None, "luck": 3, "abilities": {"Strength": 15}})
    assert (found.read, found.ignored) == (("Str 15", "12 HP"), ("Unknown field “luck”",))
    assert "Level 1" in found.defaulted


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        ([], "holds no characters"),
        ("Name,HP\n", "holds no characters"),
        ('{"name": "Ann",\n}', "broken at line"),
        ('{"name": "Ann", "level": 1, "level": 2}', "“level” is given twice"),
        ([{"name": "Ann"}, {"name": "Bo", "abilities": {"str": 31}}], "character 2: abilities.str"),
        ([{"name": "Ann"}, 7], "character 2: “7” is not a character"),
        ({"level": 3}, "name: Field required"),
        ({"name": "Ann", "level": True}, "level: “True”"),
        (files.beyond(baseHitPoints="lots"), "baseHitPoints: “lots” is not a number"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is a picture"),
        (b"\x01\0\0\x02\xff" * 9, "not text, a PDF or an xlsx workbook"),
        ({"name": "left-pad", "version": "1.0", "main": "x.js"}, "JSON of a kind that we do not know"),
        (
            {"name": "Ann", "level": 3, "hp": 9, "sheet": [{"dex_mod": 2}]},
            "no ability scores that we can read",
        ),
        ({"name": "Ann", "str": 12, "dex": 9}, "constitution is missing"),
        ({"name": "Ann", "strPoints": 12}, "Tetra-cube"),
        ({"build": {"name": "Ann", "keyability": "str"}}, "Pathbuilder"),
        (
            {"name": "Ann", "attribs": [{"name": "store", "current": {}}]},
            "Roll20 character on its 2024 sheet",
        ),
        ({"name": "Ann", "type": "character", "system": {}, "_stats": {"systemId": "pf2e"}}, "“pf2e” system"),
        ("<?xml version='1.0'?><recipe>a, b</recipe>", "XML that begins with “<recipe>”"),
        ("<pc><character></pc>", "the XML is broken at line 1"),
        ("<html><body><p>Sign in</p></body></html>", "a web page"),
        (b"\xd0\xcf\x11\xe0", "Save it as xlsx or CSV"),
    ],
)
def test_a_refusal_names_the_cause(refusal, content, message):
    assert message in refusal(content)


def test_our_own_file_may_say_hp_and_ac(sheet):
    ann = sheet({"name": "Ann", "hp": 20, "ac": 15, "abilities": {"str": 16}, "purse_cp": 7})
    assert (ann.max_hp, ann.armor_class, ann.purse_cp) == (20, 15, 7)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    with pytest.raises(MalformedError, match=r"gone\.json: there is no such file"):
        read_characters(tmp_path / "gone.json")
    with pytest.raises(MalformedError, match="not a file"):
        read_characters(tmp_path)


def test_the_limits(read, refusal):
    def nested(levels):
        return '{"name": "Ann", "x": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}"

    def names(count):
        return "Name\n" + "".join(f"N{number}\n" for number in range(count))

    assert len(read(nested(100))) == 1
    assert "100 levels" in refusal(nested(101))
    assert "100 levels" in refusal(nested(200_000))
    assert len(read(names(1000))) == 1000
    assert "1,000 characters" in refusal(names(1001))
    assert "1,000 characters" in refusal([{"name": "Ann"}] * 1001)
    assert "over 20 MB" in refusal(b" " * (20 * 1024 * 1024 + 1))


OTHERS = [
    *programs.INNKEEPER.values(),
    *programs.WRITTEN.values(),
    *programs.PLAYER.values(),
    programs.FIGHT_CLUB,
    programs.AURORA,
]
DOCUMENTS = [
    sample_party()[0].model_dump(mode="json"),
    files.beyond(
        classes=[files.beyond_class("Monk", 5, [(1, "Martial Arts", 1)])],
        modifiers={"class": [files.mod("set", "unarmored-armor-class", 1, statId=5, componentId=1)]},
        inventory=[files.beyond_item(1, armorTypeId=2, armorClass=14)],
        characterValues=[{"typeId": 24, "valueId": 2, "value": 1}],
    ),
    files.foundry(files.foundry_item("feat", "Knack", [files.effect("system.skills.ath.value", "@prof")])),
    *files.STAT_BLOCKS.values(),
    *(one for one in OTHERS if isinstance(one, dict)),
]
BYTES = [
    files.table().encode(),
    files.workbook(Party=files.PARTY),
    files.form({"CharacterName": "Ann", "STR": "12", "ClassLevel": "Bard 2"}),
    files.as_bytes(files.foundry()),
    *(one.encode() for one in OTHERS if isinstance(one, str)),
]
ODD_VALUES = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        0.5,
        10**400,
        1e308,
        float("nan"),
        "",
        "x",
        "1/0",
        "@prof",
        "\ud800",
        [],
        [[]],
        {},
        {"a": 1},
    ]
)


def slots(value):
    """Every (container, key) in a JSON document."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [slot for key in keys for slot in ((value, key), *slots(value[key]))]


def assert_read_or_refused(read, content):
    with suppress(MalformedError):
        found = read(content)
        assert found
        for one in found:
            assert one.character.model_validate_json(one.character.model_dump_json()) == one.character


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.sampled_from(DOCUMENTS), st.lists(st.tuples(st.integers(0, 999), ODD_VALUES), min_size=1, max_size=3)
)
def test_any_value_anywhere_is_read_or_refused(read, document, damage):
    document = copy.deepcopy(document)
    places = slots(document)
    for index, value in damage:
        container, key = places[index % len(places)]
        container[key] = value
    assert_read_or_refused(read, document)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.sampled_from(BYTES), st.floats(0, 1), st.integers(0, 20), st.binary(max_size=6))
def test_damaged_bytes_are_read_or_refused(read, content, where, lost, junk):
    cut = int(where * len(content))
    assert_read_or_refused(read, content[:cut] + junk + content[cut + lost :])
