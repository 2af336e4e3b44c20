import sys
from pathlib import Path

import platformdirs
import pytest

from scenes.kit import places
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


def test_a_name_that_windows_keeps_for_a_device_is_changed():
    names = [file_name(title, ".x") for title in ("Con", "nul.2", "Conan")]
    assert names == ["Con_.x", "nul_.2.x", "Conan.x"]


def test_the_usual_folders_are_found_wherever_they_have_been_moved(user, folder, monkeypatch):
    (moved := folder / "OneDrive" / "Dokumente").mkdir(parents=True)
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: moved)
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: folder / "gone")
    browser = browse(user, print)
    user.click("Documents")
    assert (browser.folder, "Desktop" in user.words) == (moved, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has letters")
def test_mounted_drives_are_listed_even_if_put_in_while_browsing(user, folder, monkeypatch):
    monkeypatch.setenv("LOGNAME", "dm")
    monkeypatch.setattr(places, "_MOUNT_FOLDERS", [folder / each[1:] for each in places._MOUNT_FOLDERS])
    browser = browse(user, print)
    drives = ["Volumes/STICK", "media/dm/STICK", "media/usb0", "run/media/dm/Maps", "mnt/nas"]
    for drive in drives:
        (folder / drive).mkdir(parents=True)
    (folder / "Volumes" / "Macintosh HD").symlink_to("/")
    user.click("Sheets")
    assert [path for _, path in places.places()][-6:] == [Path("/"), *(folder / each for each in drives)]
    user.click("Maps")
    assert browser.folder == folder / "run/media/dm/Maps"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has letters")
def test_the_drive_that_holds_a_folder_is_listed(user, folder):
    browser = browse(user, print)
    user.click(f"Drive {folder.drive}")
    assert browser.folder == Path(folder.anchor)


def test_all_26_drive_letters_can_be_reached(user, folder, monkeypatch):
    assert list(places._lettered(0b10100).values()) == ["Drive C:", "Drive E:"]
    monkeypatch.setattr(places, "_drives", lambda: places._lettered(2**26 - 1))
    browse(user, print)
    assert ("Drive A:" in user.words, text_faults(user.app)) == (True, [])
    user.press(*["page down"] * 3)
    assert "Drive Z:" in user.words
