import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.campaign.importers import read_characters, read_pasted
from rules.errors import MalformedError
from tests.game.campaign.importers.sample_programs import SCORES, WRITTEN

PARTY = "| Name | Class | HP |\n|---|:-:|--:|\n| Ann | Bard 2 | 14 |\n"
NAMES = [name.upper() for name in SCORES]


def names(found):
    return [one.character.name for one in found]


def shown(score):
    return f"{(score - 10) // 2:+}"


LAYOUTS = [
    lambda scores: " ".join(NAMES) + "\n" + " ".join(map(str, scores)),
    lambda scores: "\n".join([*NAMES, *(f"{n} ({shown(n)})" for n in scores)]),
    lambda scores: (
        "\t".join(NAMES) + "\n" + "\t".join(map(shown, scores)) + "\n" + "\t".join(map(str, scores))
    ),
    lambda scores: ", ".join(f"{name}: {n}" for name, n in zip(NAMES, scores, strict=True)),
    lambda scores: "\n".join(f"{name}\n{shown(n)} ({n})" for name, n in zip(NAMES, scores, strict=True)),
    lambda scores: "\n".join(
        f"|{name}|{n}|{shown(n)}|{shown(n)}|" for name, n in zip(NAMES, scores, strict=True)
    ),
]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(LAYOUTS), st.lists(st.integers(1, 30), min_size=6, max_size=6))
def test_scores_are_read_however_they_are_laid_out(layout, scores):
    [found] = read_pasted(f"Ann\nAC 12\nHP 9\n{layout(scores)}\nCR 1/2")
    assert (list(found.character.abilities.values()), found.character.save_bonuses) == (scores, {})


def test_blocks_on_one_page_keep_their_own_lines():
    second = WRITTEN["2024"].replace("Mother Quill", "Pot Boy").replace("Skills", "Senses")
    broken = WRITTEN["2014"].replace("Mother Quill", "Lodger").replace("8 (−1) ", "")
    boy, quill = read_pasted(f"The inn's door has\nAC 15\n\n{second}\n{broken}\n{WRITTEN['2014']}")
    assert names([boy, quill]) == ["Pot Boy", "Mother Quill"]
    assert (boy.character.skills, len(quill.character.skills)) == ({}, 2)
    assert boy.ignored[0].startswith("Left out “Lodger”: no score can be read")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WRITTEN["2014"].partition("\n")[2], "no name above it"),
        ("Ann\nAC 12\nHP 9\nSTR +2 DEX +1 CON +0 INT +0 WIS +1 CHA -1", "no score can be read"),
        ("```statblock\nmonster: Ogre\n```", "only points to Obsidian's bestiary"),
        ("https://example.org/characters/1", "a link"),
        ("Bring snacks, and dice.", "not a stat block"),
        ("# Spells\n| Name | Level |\n|-|-|\n| Glow | 1 |", "no table of characters"),
    ],
)
def test_a_paste_that_cannot_be_read_says_why(text, message):
    with pytest.raises(MalformedError, match=f"^Pasted text: .*{message}"):
        read_pasted(text)


def test_yaml_aliases_are_reported_and_not_followed():
    [found] = read_pasted("name: Ann\nstats: [9, 9, 9, 9, 9, 9]\nhp: 4\nskills: [&a [x, x], *a]")
    assert "“skills”, which is not valid YAML" in found.ignored


def test_a_note_that_names_nobody_is_about_its_title(tmp_path):
    (path := tmp_path / "Ann.md").write_text("---\nlevel: 3\nhp: 20\nac: 14\n---\n# Childhood\n")
    ann = read_characters(path)[0].character
    assert (ann.name, ann.level, ann.max_hp, ann.npc) == ("Ann", 3, 20, False)


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ("**Ann**", "Ann"),
        ("[_Ann_](people/ann_(bard).md)", "Ann"),
        ("[[People/Ann]]", "Ann"),
        (r"[[ann-bard\|Ann]]", "Ann"),
        ("<b>Ann</b> &amp; Bo", "Ann & Bo"),
        (r"Ann_the_Red \| 2 * 3 <3", "Ann_the_Red | 2 * 3 <3"),
    ],
)
def test_a_table_is_found_far_down_a_page_and_its_names_are_plain(cell, name):
    page = (
        'Rain, "all day.\n\n' * 80
        + PARTY.replace("Ann", cell)
        + "\nThey slept.\n\n| Day | Miles |\n|-|-|\n| 1 | 9 |"
    )
    [found] = read_pasted(page)
    assert (found.character.name, found.character.level, found.character.max_hp) == (name, 2, 14)


def test_a_page_prefers_its_players_and_offers_the_rest():
    page = "## Foes\n| Name | AC | HP | STR |\n|-|-|-|-|\n| Rat | 9 | 1 | 2 |\n\n"
    page += f"{WRITTEN['2014']}\n## Us\n{PARTY}"
    [ann] = read_pasted(page)
    assert (ann.character.name, ann.tabs) == ("Ann", ("Us", "Stat blocks", "Foes"))
    assert [names(read_pasted(page, tab)) for tab in ("foes", "Stat blocks")] == [["Rat"], ["Mother Quill"]]


@pytest.mark.parametrize("gap", ["\t", "   "])
def test_cells_copied_from_a_spreadsheet_or_lined_up_with_spaces(gap):
    [found] = read_pasted(f"Name{gap}Max HP\r\nAnn Lee{gap}14\r\n")
    assert (found.character.name, found.character.max_hp) == ("Ann Lee", 14)


def test_a_level_with_no_challenge_rating_makes_a_player():
    ann, quill = read_pasted(f"Name: Ann\nLevel: 3\nHP: 28\nAC: 16\n\n{WRITTEN['2014']}")
    assert (ann.read, quill.read[1]) == (("Level 3", "28 HP", "AC 16"), "An NPC")
