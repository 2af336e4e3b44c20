"""Reading a campaign's SQLite file, and saying what is wrong when that fails."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import TypeVar
from urllib.parse import quote

from filelock import FileLock, Timeout
from pydantic import ValidationError

from game.campaign import schema
from rules.errors import UserError, explain

T = TypeVar("T")


class SaveError(UserError):
    """The campaign cannot be read or written just now. The file is as it was."""


class DamagedSaveError(SaveError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"The campaign file {path} is damaged ({cause}). It has been left as it is.")
        self.path = path
        self.cause = cause


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns whatever the disk or SQLite raises into a message."""
    try:
        yield
    except Timeout:
        raise SaveError(f"Another copy of Felt & Flagon has {path} open. Close that one first.") from None
    except OSError as error:
        raise SaveError(f"Cannot use {path}: {error.strerror or error}. Nothing has been lost.") from None
    except UnicodeDecodeError:  # SQLite's own complaint quoted the garbled text
        raise DamagedSaveError(path, "some of its text is garbled") from None
    except sqlite3.OperationalError as error:
        name = getattr(error, "sqlite_errorname", None)
        if name in (None, "SQLITE_ERROR"):
            raise DamagedSaveError(path, str(error) if name else "some of its text is garbled") from None
        if name == "SQLITE_READONLY_ROLLBACK":
            advice = "Make it and its folder writable, and it will mend itself."
            raise SaveError(f"{path} was cut off in the middle of a save. {advice}") from None
        raise SaveError(f"Cannot save to {path}: {error}. Everything before this is safe.") from None
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        raise DamagedSaveError(path, str(error)) from None


def format_of(db: sqlite3.Connection, path: Path) -> int:
    """The file's format version, if it is a campaign that this release can open."""
    application, version, pages, page_size = (
        db.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "page_count", "page_size")
    )
    if application != schema.APPLICATION_ID or version < 1:
        raise DamagedSaveError(path, "it is empty, or not a campaign")
    if version > schema.FORMAT_VERSION:
        raise SaveError(f"{path} was saved by a newer Felt & Flagon (format {version}). Update to open it.")
    if path.stat().st_size < pages * page_size:
        raise DamagedSaveError(path, "its end is missing")
    return int(version)


def require_sound(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA main.integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedSaveError(path, "it fails its integrity check")
    if db.execute("PRAGMA main.foreign_key_check").fetchone():
        raise DamagedSaveError(path, "it refers to something that is not in it")


def parsed(path: Path, parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except ValidationError as error:
        raise DamagedSaveError(path, explain(error)) from None


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """The file as of one moment, without the campaign's lock."""
    with explained(path):
        path.stat()  # says that a file is missing more clearly than SQLite does
        # Not mode=ro: SQLite must be free to roll back a commit that was cut off. Its own locks
        # tell that from a commit that another copy of the game is making now.
        address = address_of(path.absolute(), "rw")
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as db:
            db.execute("PRAGMA query_only = ON")
            db.execute("BEGIN")
            format_of(db, path)
            yield db


def address_of(path: PurePath, mode: str) -> str:
    """`as_uri` would give a network drive's server as the host, and SQLite refuses any host."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{'' if name.startswith('/') else '/'}{name}?mode={mode}"


def header_of(path: Path) -> bytes:
    """See sqlite.org/fileformat.html. On POSIX this drops the process's locks: use it between reads."""
    with explained(path), path.open("rb") as file:
        return file.read(96)


def lock_of(path: Path) -> FileLock:
    return FileLock(path.with_name(f"{path.name}.lock"), timeout=0, thread_local=False)
