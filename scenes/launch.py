"""Opening the game, and getting it back on its feet when something goes wrong."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame

from game.campaign.campaign import Header
from game.campaign.savefile import DamagedSaveError, SaveError, last_good_backup, restore, verify
from game.campaign.shelf import open_current, unused_stem
from game.settings import load_settings
from game.window.app import App
from game.window.displays import remember_place
from game.window.loop import open_window, run, write_error_log
from rules.errors import UserError
from scenes.hall import Hall
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Question
from scenes.kit.geometry import Box
from scenes.kit.pictures import art_picture
from scenes.kit.screen import Screen
from scenes.kit.widgets import Button, button_row, panel
from scenes.learning.welcome import welcome_a_newcomer
from scenes.phones.switch import raised_by_phones, resume_phones


def launch(first: Callable[[Hall], object] = Hall.reopen, phones: str | None = None) -> None:
    """`phones` is the `HOST:PORT` to serve them at."""
    settings, notice = load_settings()
    app = App(open_window(settings.full_screen, art_picture("icon", 128), settings), settings)
    app.reaches_out = True
    try:
        enter(app, first, phones)
        if first is Hall.reopen and isinstance(app.top, Hall) and not notice:
            welcome_a_newcomer(app)
        if notice:
            _tell_of_settings(app, notice)
        run(app, partial(recover, app))
        remember_place(settings)
    finally:
        if app.phones:
            app.phones.close()
        _close_campaign(app)
        pygame.quit()


def enter(app: App, first: Callable[[Hall], object] = Hall.reopen, phones: str | None = None) -> None:
    """Opens the campaign and the hall, or else says why not."""
    app.quit()
    _close_campaign(app)
    try:
        app.campaign = open_current(app.settings)
        app.campaign.roster.active()
        app.push(hall := Hall(app))
        try:
            first(hall)
        except DamagedSaveError:
            raise
        except UserError as error:
            hall.say(str(error))
        resume_phones(app, phones)
    except UserError as error:
        _show_trouble(app, error)
    except Exception as error:
        if not (damage := _damage_behind(app, error)):
            raise
        _show_trouble(app, damage)


def recover(app: App, error: Exception) -> None:
    if damage := _damage_behind(app, error):
        _show_trouble(app, damage)
        return
    log = write_error_log(error)
    with suppress(UserError):
        app.campaign.amend(Header, at_table=None)
    app.quit()
    app.push(Hall(app))
    if not raised_by_phones(error):
        resume_phones(app)
    where = f"The details are in {log}" if log else f"The details could not be written down: {error!r}"
    text = f"Everything up to the last answer is saved, and any open table can be resumed.\n{where}"
    app.push(Question(app, "Something went wrong", text, refusal="Back to the hall"))


def _damage_behind(app: App, error: Exception) -> DamagedSaveError | None:
    """Damage that comes while the file is open can cause any error at all."""
    if isinstance(error, DamagedSaveError):
        return error
    if hasattr(app, "campaign"):
        with suppress(SaveError):
            try:
                verify(app.campaign.file.path)
            except DamagedSaveError as damage:
                return damage
    return None


def _tell_of_settings(app: App, notice: str) -> None:
    text = f"{notice}\nSaving writes the file afresh, and keeps a damaged one beside it."
    save = Button("Save the settings as they are now", app.prefer, "space", main=True)
    app.push(Question(app, "About your settings", text, save, refusal="Not now"))


def _show_trouble(app: App, error: UserError) -> None:
    app.quit()
    _close_campaign(app, back_up=False)
    app.push(Trouble(app, error))


def _close_campaign(app: App, back_up: bool = True) -> None:
    if hasattr(app, "campaign"):
        app.campaign.file.close(back_up)


class Trouble(Screen):
    """The campaign will not open. Nothing here writes over it."""

    def __init__(self, app: App, error: UserError) -> None:
        super().__init__(app)
        self.text = str(error)
        self._ways = [
            Button("Quit", app.quit, "escape"),
            Button("Start a new campaign", self._start_anew, "n"),
        ]
        retry = Button("Try again", partial(enter, app), "space", main=True)
        if isinstance(error, DamagedSaveError) and (backup := last_good_backup(error.path)):
            when = datetime.fromtimestamp(backup.stat().st_mtime)
            self.text += f"\nThe last good backup is from {when:%d %B %Y, %H:%M}."
            self.text += " The damaged file will be kept beside it."
            retry = retry._replace(
                label="Restore the backup", action=partial(self._restore, error.path, backup)
            )
        self._ways.append(retry)

    def draw(self, c: Canvas) -> None:
        foot, room = panel(
            c, Box.around(c.box.centre, 1400, 560), "The campaign will not open", lit=True
        ).cut_bottom(70, 16)
        c.text(self.text, room, theme.INK, 30, wraps=True)
        button_row(c, foot, self._ways)

    def _start_anew(self) -> None:
        self.app.prefer(campaign=unused_stem())
        enter(self.app)

    def _restore(self, path: Path, backup: Path) -> None:
        restore(path, backup)
        enter(self.app)
