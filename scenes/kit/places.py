"""Where on this computer people keep their files: their own folders, and every drive."""

import getpass
import os
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

import platformdirs

from rules.character import one_line

_MOUNT_FOLDERS = ("/Volumes", "/media", "/run/media", "/mnt")


def places() -> list[tuple[str, Path]]:
    """Each with its label. No drive is touched, since a disconnected one can take a minute to say so."""
    found: dict[Path, str] = {}
    for label, find in {
        "Home": Path.home,
        "Desktop": platformdirs.user_desktop_path,
        "Documents": platformdirs.user_documents_path,
        "Downloads": platformdirs.user_downloads_path,
        "Started in": Path.cwd,
    }.items():
        with suppress(OSError, ValueError):
            if (folder := find()).is_dir():
                found.setdefault(folder, label)
    return [(label, folder) for folder, label in (found | _drives()).items()]


def _drives() -> dict[Path, str]:
    if sys.platform == "win32":
        from ctypes import windll

        return _lettered(windll.kernel32.GetLogicalDrives())
    mounted = [drive for folder in _MOUNT_FOLDERS for drive in _mounted_in(Path(folder))]
    return {Path("/"): "Whole disk"} | {drive: one_line(drive.name) for drive in mounted}


def _lettered(bits: int) -> dict[Path, str]:
    return {
        Path(f"{name}:\\"): f"Drive {name}:" for bit, name in enumerate(ascii_uppercase) if bits >> bit & 1
    }


def _mounted_in(folder: Path) -> list[Path]:
    """Linux mounts a stick in a folder named for the user. macOS lists its own disk as a link."""
    drives: list[Path] = []
    with suppress(OSError, KeyError), os.scandir(folder) as listing:
        for entry in listing:
            if entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                path = Path(entry)
                holds_sticks = folder.name == "media" and entry.name == getpass.getuser()
                drives += _mounted_in(path) if holds_sticks else [path]
    return sorted(drives)
