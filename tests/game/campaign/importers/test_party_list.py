import io
import zipfile

import pytest
from openpyxl import load_workbook

from game.campaign.importers import read_characters, read_pasted
from game.campaign.importers.grids import xlsx_grid
from rules.abilities import Ability, Skill
from rules.errors import MalformedError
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


FOES = [["Name", "AC", "HP", "Str", "Dex"], ["Rat", 9, 1, 2, 11], ["Rat", 9, 2, 2, 11]]
FRIENDS = [["Name", "Class", "AC"], ["Ann", "Bard", 13]]


@pytest.mark.parametrize(("foes", "friends"), [("Monsters", "Players"), ("Sheet1", "Sheet2")])
def test_the_players_tab_is_preferred_and_another_can_be_chosen(tmp_path, foes, friends):
    (path := tmp_path / "book.xlsx").write_bytes(workbook(**{foes: FOES[:2], friends: FRIENDS}))
    [ann] = read_characters(path)
    assert (ann.character.name, ann.tab, ann.tabs) == ("Ann", friends, (friends, foes))
    assert f"Tab “{foes}”" in ann.ignored
    assert read_characters(path, tab=foes.upper())[0].character.name == "Rat"
    with pytest.raises(MalformedError, match=f"no tab of characters called “Loot”, only “{friends}”"):
        read_characters(path, tab="Loot")


def test_a_long_tab_of_monsters_does_not_keep_the_players_out(sheet):
    assert sheet(workbook(Monsters=FOES + FOES[1:] * 600, Party=FRIENDS)).name == "Ann"


def test_monsters_listed_under_the_players_are_a_tab_of_npcs():
    text = table([*FRIENDS, [], ["Enemies"], *FOES])
    assert [one.character.name for one in read_pasted(text)] == ["Ann"]
    rats = [one.character for one in read_pasted(text, "Enemies")]
    assert [(one.name, one.npc) for one in rats] == [("Rat", True), ("Rat (2)", True)]


@pytest.mark.parametrize("save", [table, lambda rows: workbook(Party=rows)])
@pytest.mark.parametrize("beside", [[], ["", "Gold", 500], ["", "Name", "AC"]])
def test_notes_beside_the_table_are_reported(read, save, beside):
    [ann] = read(save([["Name", "AC", *beside], ["Ann", 13, "", "Rent", 4], ["", "", "", "Owed", 7]]))
    assert (ann.character.armor_class, ann.has_purse) == (13, False)
    assert {"“Rent”, beside the table", "Row 3, “Owed”"} <= set(ann.ignored)


def test_an_empty_column_may_lie_within_the_table(sheet):
    assert sheet("Name,AC,,STR\nAnn,13,,17").abilities[Ability.STR] == 17


def test_one_cell_may_give_several_totals(read):
    [found] = read(
        'Name,Dex,Skills,Saves\nAnn,14,"Perception +4, Stealth (+6), Arcana −1, Insight, Darts +2",Dex +4'
    )
    totals = [
        found.character.skill_total(Skill(one)) for one in ("perception", "stealth", "arcana", "insight")
    ]
    assert (totals, found.character.saves) == ([4, 6, -1, 2], ("dex",))
    assert found.ignored == ("“Darts” among the skills",)


@pytest.mark.parametrize(
    ("rating", "level"), [("9", 9), ("1/2", 1), ("¼", 1), ("0.5", 1), ("13 (10,000 XP)", 13)]
)
def test_a_challenge_rating_makes_an_npc_of_that_level(sheet, rating, level):
    rat = sheet(f"Name;CR\nRat;{rating}")
    assert (rat.level, rat.npc) == (level, True)


@pytest.mark.parametrize("heading", ["Stealth", "Dex Save", "Standing", "NPC", "CR", "Proficiency Bonus"])
def test_a_cell_that_is_not_needed_and_cannot_be_read_is_reported(read, heading):
    [found] = read(f"Name,HP,{heading}\nAnn,9,ask Sam")
    assert found.character.max_hp == 9
    assert found.ignored[0].startswith(f"Under “{heading}”: “ask Sam” is not")


def test_passive_scores_are_not_taken_for_bonuses_or_platinum(read):
    ann, _ = read("Name,Gold,PP,Perception,Insight\nAnn,1,14,14,+9\nBo,1,9,9,+11")
    assert (ann.character.purse_cp, ann.ignored) == (100, ("Column “PP”", "Column “Perception”"))
    assert ann.character.skill_total(Skill.INSIGHT) == 9


@pytest.mark.parametrize("heading", ["", "Player", "Party member"])
def test_names_need_no_heading_of_their_own_and_the_dm_is_nobody(read, heading):
    [found] = read(f"{heading},Class,AC,HP\nAnn,Bard,13/15,9\nDM,-,,")
    assert (found.character.name, found.character.armor_class) == ("Ann", 13)


def test_a_list_of_things_is_refused(refusal):
    assert "not those of a list of characters" in refusal("Name,Price,Weight\nRope,1,10")


def test_several_classes_each_bring_their_own_features(sheet):
    ann = sheet("Name,Class,Edition\nAnn,Rogue 7 (Thief) / Fighter 4,2024")
    assert (ann.level, ann.level_in("rogue"), ann.max_hp, ann.features) == (11, 7, 62, ("reliable_talent",))


def test_a_formatted_cell_in_the_last_column_is_never_walked_to():
    book = load_workbook(io.BytesIO(workbook(Party=PARTY)))
    book["Party"]["XFD2"].number_format = "0.00"
    book.save(saved := io.BytesIO())
    assert {len(cells) for _, cells in xlsx_grid(saved.getvalue()).rows} == {len(PARTY[0])}


def test_a_row_that_holds_headings_words_starts_no_new_table(read):
    found = read(
        workbook(
            Encounter=[["Name", "Kind", "Skills", "Class"], *([n, "PC", "Stealth", "Bard"] for n in "ABC")]
        )
    )
    assert [(one.character.name, one.character.npc) for one in found] == [(name, False) for name in "ABC"]
