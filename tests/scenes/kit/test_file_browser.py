import pytest

from scenes.kit.file_browser import FileBrowser, file_name
from tests.scenes.user import text_faults


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "Sheets").mkdir()
    for name in ("Sheets/Ζωή.CSV", "notes.md", ".hidden.csv", "old.csv"):
        (tmp_path / name).write_text("old")
    return tmp_path


def browse(user, accept, **options):
    user.app.push(browser := FileBrowser(user.app, "Files", accept, suffixes=(".csv",), **options))
    user.send()
    return browser


def enter(user, text):
    user.app.top.field.set(text)
    user.press("return")


def test_clicking_through_a_folder_opens_a_file_and_the_folder_is_remembered(user, folder):
    browser = browse(user, (taken := []).append)
    assert "notes" not in user.words
    user.click("All files")
    assert ("notes" in user.words, "hidden" in user.words, text_faults(user.app)) == (True, False, [])
    user.click("Sheets")
    user.click("Ζωή")
    assert taken == [folder / "Sheets" / "Ζωή.CSV"]
    assert browser not in user.app.scenes
    assert browse(user, taken.append).folder == folder / "Sheets"


def test_a_typed_path_may_be_quoted_or_start_at_home(user, folder):
    browse(user, (taken := []).append)
    enter(user, ' "~/notes.md" ')
    assert taken == [folder / "notes.md"]


@pytest.mark.parametrize(
    ("typed", "save_as", "cause"),
    [
        ("nope.csv", "", "no file"),
        ("", "", "Pick a file"),
        ("no/where", "a", "no folder"),
        ("x" * 300, "a", "Cannot use"),
    ],
)
def test_a_bad_path_says_why_and_stays_typed(user, folder, typed, save_as, cause):
    browser = browse(user, lambda path: path.write_text("new"), save_as=save_as)
    enter(user, typed)
    assert (user.app.top, browser.field.text) == (browser, typed)
    assert cause in browser.message


def test_saving_adds_the_suffix_and_asks_before_it_overwrites(user, folder):
    browser = browse(user, lambda path: path.write_text("new"), save_as="old")
    user.press("return")
    assert "already" in user.words
    user.press("escape")
    assert (user.app.top, (folder / "old.csv").read_text()) == (browser, "old")
    user.press("return", "r")
    assert (browser in user.app.scenes, (folder / "old.csv").read_text()) == (False, "new")


def test_any_title_makes_a_plain_file_name():
    assert [file_name(title, ".x") for title in ("../a: b?", "..")] == ["a b.x", "Untitled.x"]
