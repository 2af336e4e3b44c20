"""Switching phones on and off. A table without them imports nothing of theirs."""

import time
from contextlib import suppress
from pathlib import Path
from traceback import walk_tb

from game.paths import settings_dir
from game.window.app import App
from rules.errors import UserError
from scenes.kit.screen import Screen

_SAME_EVENING_SECONDS = 12 * 3600


def invite_phones(app: App) -> None:
    from scenes.phones.invitation import Invitation
    from scenes.phones.service import Phones

    app.push(Invitation(Phones.of(app)))


def open_the_dms_screen(app: App) -> None:
    from scenes.phones.service import Phones

    Phones.of(app).open_the_dms_screen()


def switch_phones_off(app: App) -> None:
    if app.phones:
        app.phones.close()
    if app.reaches_out:
        with suppress(OSError):
            reminder().unlink()


def resume_phones(app: App, address: str | None = None) -> None:
    """At this address, or else wherever they were served when the game stopped, earlier this evening."""
    if not (wanted := [address] if address else _left_on() if app.reaches_out else []):
        return
    from game.companion.addresses import parse_address
    from scenes.phones.service import Phones

    phones = Phones.of(app)
    phones.pinned = address is not None
    for each in wanted:
        try:
            phones.listen(parse_address(each))
        except UserError as error:
            if isinstance(app.top, Screen):
                app.top.say(f"{error} Invite the phones again.")


def raised_by_phones(error: Exception) -> bool:
    """They then stay off, or a phone that came back might cause it again and again."""
    return any(
        frame.f_globals["__name__"] == "scenes.phones.service" for frame, _ in walk_tb(error.__traceback__)
    )


def reminder() -> Path:
    """It lists the addresses being served, for as long as they are."""
    return settings_dir() / "phones.txt"


def _left_on() -> list[str]:
    with suppress(OSError, ValueError):
        if time.time() - reminder().stat().st_mtime < _SAME_EVENING_SECONDS:
            return reminder().read_text(encoding="utf-8").split()
    return []
