"""The system's own dialog, which needs nothing that a bundle holds."""

import os
import subprocess
import sys
import textwrap
from contextlib import suppress

_TITLE = "Felt & Flagon"
_ERROR_ICON, _INFORMATION_ICON = 0x10, 0x40


def show_message(text: str, *, is_error: bool = True) -> None:
    """Waits until it is dismissed. On a desktop that has no way to show one, does nothing."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON if is_error else _INFORMATION_ICON)
        return
    # PyInstaller points this at the bundle's libraries, which the system's programs must not load.
    environment = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    for command in _commands(text, is_error):
        with suppress(OSError):
            subprocess.run(command, env=environment, capture_output=True)
            return


def _commands(text: str, is_error: bool) -> list[list[str]]:
    if sys.platform == "darwin":
        alert = f'display alert "{_TITLE}" message (item 1 of words_given)'
        return [["osascript", "-e", "on run words_given", "-e", alert, "-e", "end run", "--", text]]
    wrapped = "\n".join(textwrap.fill(line, 90) for line in text.splitlines())
    return [
        ["zenity", "--error" if is_error else "--info", "--no-markup", "--title", _TITLE, "--text", text],
        ["kdialog", "--title", _TITLE, "--error" if is_error else "--msgbox", text],
        ["xmessage", "-center", "-title", _TITLE, "-default", "okay", wrapped],
    ]
