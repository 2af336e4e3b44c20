"""The ways into the editor from the hall."""

from functools import partial

from game.campaign.campaign import HouseRules
from game.homebrew import library
from game.homebrew.editing import own_settings, renamed
from game.homebrew.files import patterns
from game.window.app import App
from rules.engine import AnyContest
from rules.homebrew.definition import FORMAT, Definition
from rules.homebrew.reading import Brew, read_section
from rules.homebrew.variant import Variant
from rules.registry import CONTESTS, brew_of
from scenes.homebrew.editor import ContestEditor
from scenes.homebrew.prompts import Pictured, PosterChoice
from scenes.homebrew.sharing import browse_for_a_contest, copy_to_a_campaign, share
from scenes.homebrew.variant_editor import VariantEditor
from scenes.kit.dialog import Menu, Question
from scenes.kit.widgets import Button
from scenes.options_form import OptionsForm
from scenes.picker import Picker


def ways_to_start(app: App) -> PosterChoice:
    def pick(title: str, contests: list[AnyContest]) -> None:
        app.push(Picker(app, title, contests, lambda contest: contest.name, partial(start_from, app)))

    choices = [
        Pictured(each.name, each.pitch, each.homebrew, partial(start_from, app, each))
        for each in patterns()
        if isinstance(each.homebrew, Definition)
    ]
    others = [
        Button(
            "A copy of…",
            partial(pick, "Start from a copy of", library.with_examples(library.own_contests(app.campaign))),
            "c",
        ),
        Button("A built-in, your way…", partial(pick, "Which contest?", list(CONTESTS.values())), "b"),
        Button("From a file…", partial(browse_for_a_contest, app), "f"),
    ]
    return PosterChoice(app, "What kind of contest?", choices, others)


def start_from(app: App, contest: AnyContest) -> None:
    """A pattern's pitch would not stay true. A built-in has the options it was last played with."""
    name = library.free_name(app.campaign, contest.name)
    if not contest.homebrew:
        usual = OptionsForm(
            app, contest.options, app.campaign.read(HouseRules).options.get(contest.id, {})
        ).options
        keys = {
            "format": FORMAT,
            "name": name,
            "based_on": contest.id,
            "options": own_settings(contest, usual.settings()),
        }
        brew: Brew = read_section(Variant, keys)
    else:
        brew = renamed(brew_of(contest), name)
    _open(app, brew.model_copy(update={"pitch": ""}) if contest in patterns() else brew).ask_for_a_name()


def contest_menu(app: App, contest: AnyContest) -> Menu:
    """An example can be changed, but is there again once the changed one is deleted."""
    brew, own = brew_of(contest), library.kept_as(app.campaign, contest.name) is not None
    delete = Button("Delete it", partial(library.forget, app.campaign, contest.name), "d", main=True)
    text = f"Delete {contest.name}? Its open tables and its history stay as they are."
    items = [
        Button("Edit", partial(_open, app, brew, own), "e"),
        Button("Make a copy", partial(start_from, app, contest), "c"),
        Button("Save it as a file, to share…", partial(share, app, brew), "s"),
        Button("Copy it to another campaign…", partial(copy_to_a_campaign, app, brew), "o"),
        *[Button("Delete…", lambda: app.push(Question(app, "Delete it?", text, delete)), "d")] * own,
    ]
    return Menu(app, contest.name, items)


def _open(app: App, brew: Brew, kept: bool = False) -> ContestEditor | VariantEditor:
    editor = VariantEditor(app, brew, kept) if isinstance(brew, Variant) else ContestEditor(app, brew, kept)
    app.push(editor)
    return editor
