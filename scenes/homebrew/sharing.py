"""A contest's ways in and out of a campaign."""

from contextlib import closing
from functools import partial
from pathlib import Path

from game.campaign import shelf
from game.homebrew import library
from game.homebrew.editing import renamed
from game.homebrew.files import SUFFIX, read_file, write_file
from game.window.app import App
from rules.character import one_line
from rules.errors import UserError
from rules.homebrew.flaws import warnings_about
from rules.homebrew.reading import Brew
from rules.registry import brew_of
from scenes.kit.dialog import Menu, Question
from scenes.kit.file_browser import FileBrowser, file_name
from scenes.kit.screen import Screen
from scenes.kit.widgets import Button


def share(app: App, brew: Brew) -> None:
    def save(path: Path) -> None:
        write_file(path, brew)
        say(one_line(f"Saved to {path}. Drop it on any Felt & Flagon window to add it."))

    say = partial(_say, app.top)
    app.push(
        FileBrowser(app, "Save it as a file", save, suffixes=(SUFFIX,), save_as=file_name(brew.name, SUFFIX))
    )


def browse_for_a_contest(app: App) -> None:
    app.push(FileBrowser(app, "Add a contest", partial(add_from, app, screen=app.top), suffixes=(SUFFIX,)))


def add_from(app: App, path: Path, screen: object = None) -> None:
    """It tells of what it did on this screen, or else on the top one."""
    contest, campaign = read_file(path), app.campaign
    brew, namesake = brew_of(contest), library.kept_as(app.campaign, contest.name)
    say = partial(_say, screen or app.top)

    def keep(name: str, replacing: str = "") -> None:
        library.keep(campaign, renamed(brew, name), replacing)
        say(" ".join([f"{name} is in the Homebrew tab.", *warnings_about(contest)[:2]]))

    if not namesake:
        keep(brew.name)
    elif namesake.homebrew == brew:
        say(f"{brew.name} is in the Homebrew tab already.")
    else:
        both = Button("Keep both", partial(keep, library.free_name(campaign, brew.name)), "space", main=True)
        replace = Button("Replace it", partial(keep, brew.name, namesake.name), "r")
        text = f"There is already a different contest called {namesake.name}."
        app.push(Question(app, "Add a contest", text, replace, both))


def copy_to_a_campaign(app: App, brew: Brew) -> None:
    def copy(volume: shelf.Volume) -> None:
        with shelf.elsewhere(), closing(shelf.take_down(volume.path)) as other:
            namesake = library.kept_as(other, brew.name)
            name = (
                library.free_name(other, brew.name) if namesake and namesake.homebrew != brew else brew.name
            )
            library.keep(other, renamed(brew, name), replacing=name)
        _say(app.top, f"{volume.header.name} now has {name}.")

    others = [each for each in shelf.volumes() if each.path != app.campaign.file.path and not each.problem]
    if not others:
        raise UserError("There is no other campaign on this computer. Make one under Campaigns.")
    app.push(Menu(app, "Copy it to", [Button(each.header.name, partial(copy, each)) for each in others]))


def _say(screen: object, message: str) -> None:
    if isinstance(screen, Screen):
        screen.say(message)
