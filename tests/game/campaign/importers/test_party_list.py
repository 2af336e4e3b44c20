import io
import zipfile

import pytest

from rules.abilities import Ability, Skill
from tests.game.campaign.importers.sample_files import PARTY, table, workbook

CLEAN = table()
AS_PEOPLE_SAVE_IT = {
    "semicolons and a decimal comma": table(delimiter=";").replace("12.5", "12,5"),
    "tabs": table(delimiter="\t"),
    "a separator line": "sep=;\n" + table(delimiter=";"),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": table(delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "other headings": table(
        [
            ["CHARACTER", "class", "Lvl", "Strength", "Dexterity (DEX)", "Hit Points", "armor_class", "GP"],
            *PARTY[1:],
        ]
    ),
    "scientific notation": CLEAN.replace("1250", "1.250E+03"),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "spaces": table(delimiter=" , "),
    "blank rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "a title": "Our party; winter, year two\n\n" + CLEAN,
    "a bracketed title": "[2nd table]\n" + CLEAN,
    "totals and a footnote": CLEAN + "Total,,,,,65,,1262.5\n\nLast updated on Friday\n",
    "repeated headings": table([PARTY[0], PARTY[1], PARTY[0], PARTY[2]]),
    "modifiers and units": CLEAN.replace(",16,", ",16 (+3),")
    .replace(",8,", ",8 (−1),")
    .replace("1250", '"1,250 gp"'),
    "European thousands": table(delimiter=";").replace("1250", "1.250,00").replace("12.5", "12 gp 5 sp"),
    "a character to a column": table(zip(*PARTY, strict=True)),
    "a workbook": workbook(Notes=[["Bring snacks"]], Party=[["Our party"], [], *PARTY]),
}


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
def test_a_list_reads_the_same_however_it_is_saved(read, way):
    found = [one.character for one in read(AS_PEOPLE_SAVE_IT[way])]
    assert found == [one.character for one in read(CLEAN)]
    assert [(one.name, one.level, one.abilities[Ability.STR], one.max_hp, one.purse_cp) for one in found] == [
        ("Zoë", 5, 16, 44, 125_000),
        ("René", 3, 8, 21, 1250),
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",8,", ",eight,", "row 3, “STR”: “eight” is not an ability score"),
        (",8,", ",31,", "row 3, “STR”: 31 is not between 1 and 30"),
        (",8,", ",+3,", "row 3, “STR”: “+3” is a modifier"),
        (",21,", ",21.5,", "row 3, “HP”: “21.5” is not a whole number"),
        ("12.5", "1.250", "row 3, “Gold”: “1.250” could mean 1250 or 1.25"),
        ("12.5", "-4", "row 3, “Gold”: An amount cannot be negative"),
        ("1250", "1,250 gp", "row 2 has more cells than there are headings"),
        ("René", "", "row 3, “Name”: the name is blank"),
        ("René", "ZOË", "row 3: the name “ZOË” is also in row 2"),
        ("René", '"René', "row 3 opens a quotation mark"),
        ("DEX", "Strength", "row 2, “STR”: two columns give it"),
        ("DEX", "PP", "“PP” could be platinum or passive Perception"),
        ("Name", "Who", "needs a row of headings"),
    ],
)
def test_a_wrong_or_unclear_cell_is_named(refusal, old, new, message):
    assert message in refusal(CLEAN.replace(old, new))


def test_an_exact_heading_beats_a_vague_one(read):
    [found] = read("Name,Character,HP,Max HP,AC (current),SP,PP\nSam,Ann,3,20,5,4,1\n")
    ann = found.character
    assert (ann.name, ann.max_hp, ann.armor_class, ann.purse_cp) == ("Ann", 20, 10, 1040)
    assert found.ignored == ("Column “Name”", "Column “HP”", "Column “AC (current)”")


def test_a_character_with_only_a_name_is_not_a_footnote(read):
    assert [one.character.name for one in read("Name,HP\nAnn,5\n\nBo the Bold\n")] == ["Ann", "Bo the Bold"]


def test_cells_may_list_training(sheet):
    ann = sheet(
        "Name;Class;Skills;Stealth;Arcana;Saves;Weapons;Games;Board games;Feats\n"
        "Ann;Thief 5;Insight, Sleight of Hand;+7;expertise;Dex/Int;Darts, whip;dice set;Chess;Sharpshooter\n"
    )
    assert [ann.skill_total(one) for one in (Skill.SLEIGHT_OF_HAND, Skill.STEALTH, Skill.ARCANA)] == [3, 7, 6]
    assert (ann.saves, ann.weapons, ann.board_games) == (("dex", "int"), ("dart", "whip"), ("chess",))
    assert (list(ann.games), ann.features) == (["dice"], ("sharpshooter",))


def test_the_class_fills_gaps_and_the_preview_says_so(read):
    [found] = read("Name,Class,Level,Con\nAnn,Fighter,5,14\n")
    assert (found.character.max_hp, found.has_purse) == (44, False)
    assert found.read == ("Con 14", "Fighter", "Level 5")
    assert {"Str, Dex, Int, Wis, Cha 10", "44 HP", "Features: Extra Attack"} <= set(found.defaulted)


def test_a_workbooks_numbers_are_never_ambiguous(sheet):
    assert sheet(workbook(Party=[["Name", "Platinum"], ["Ann", 1.125]])).purse_cp == 1125


def test_a_formula_with_no_saved_result_is_refused(refusal):
    assert "row 2, “HP”: “=5+5”" in refusal(workbook(Party=[["Name", "HP"], ["Ann", "=5+5"]]))


def test_a_workbook_that_unpacks_too_large_is_refused(refusal):
    packed = io.BytesIO(workbook(Party=PARTY))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(21 * 1024 * 1024))
    assert "unpacks to over 20 MB" in refusal(packed.getvalue())
