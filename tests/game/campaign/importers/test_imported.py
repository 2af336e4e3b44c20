import pytest

from game.campaign.importers import merge_sheet
from game.presets import sample_party
from rules.abilities import Ability, Skill
from tests.game.campaign.importers.sample_files import beyond, mod

PLAYED = {
    "colour": 5,
    "emblem": "owl",
    "hp_lost": 4,
    "drunkenness": 2,
    "boons": {"bless": 1},
    "souvenirs": ("A ribbon",),
    "board": "A tea tray",
}


@pytest.fixture
def veteran():
    return sample_party()[0].changed(name="Ann", **PLAYED)


@pytest.mark.parametrize(("take_purse", "purse"), [(True, 1371), (False, 24_000)])
def test_a_full_sheet_replaces_the_old_one_but_not_what_it_cannot_state(read, veteran, take_purse, purse):
    [found] = read(beyond(modifiers={"class": [mod("proficiency", "stealth")]}))
    merged = merge_sheet(veteran, found, take_purse)
    assert (merged.class_name, merged.skills, merged.features) == ("Rogue", {"stealth": "proficient"}, ())
    assert (merged.games, merged.board_games) == ({"chess": "proficient"}, veteran.board_games)
    assert (merged.standing, merged.purse_cp) == ("noble", purse)
    assert {name: getattr(merged, name) for name in PLAYED} == PLAYED


def test_a_short_list_changes_only_its_own_columns(read, veteran):
    [found] = read("Name,Class,Str\nANN,Wizard,20\n")
    scores = veteran.abilities | {Ability.STR: 20}
    expected = veteran.changed(class_name="Wizard", class_levels={"Wizard": 5}, abilities=scores)
    assert merge_sheet(veteran, found, take_purse=True) == expected


def test_a_total_stays_exact_on_scores_that_the_list_lacks(read, veteran):
    [found] = read("Name,Athletics\nAnn,+7\n")
    assert merge_sheet(veteran, found, take_purse=False).skill_total(Skill.ATHLETICS) == 7


def test_a_column_of_skills_replaces_the_old_ones(read, veteran):
    [found] = read("Name,Skills\nAnn,Arcana\n")
    assert merge_sheet(veteran, found, take_purse=False).skills == {"arcana": "proficient"}


def test_our_own_file_leaves_looks_and_conditions_alone(read, veteran):
    [found] = read(sample_party()[1].model_dump(mode="json"))
    assert merge_sheet(veteran, found, take_purse=True) == sample_party()[1].changed(name="Ann", **PLAYED)
