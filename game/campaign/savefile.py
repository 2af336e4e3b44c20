"""One SQLite file: opening it safely, writing it atomically, and backing it up."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from pydantic import ValidationError

from game.campaign.schema import APPLICATION_ID, FORMAT_VERSION, MIGRATIONS
from rules.errors import UserError, explain

BACKUPS_KEPT = 5
T = TypeVar("T")


class SaveError(UserError):
    """The campaign cannot be read or written just now. The file is as it was."""


class DamagedSaveError(SaveError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"The campaign file {path} is damaged ({cause}). It has been left as it is.")
        self.path = path


class SaveFile:
    """Holds the campaign's lock until closed."""

    def __init__(self, path: Path, fill: Callable[["SaveFile"], None] | None = None) -> None:
        """`fill` gives a new file its first contents, which are there whole or not at all."""
        self.path = path
        self._lock = FileLock(path.with_name(f"{path.name}.lock"), thread_local=False)
        try:
            with explained(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire(blocking=False)
                if not path.exists():
                    self._create(fill)
                self._open()
        except BaseException:
            self._lock.release()
            raise

    def rows(self, query: str, *values: object) -> list[Any]:
        with explained(self.path):
            return self._db.execute(query, values).fetchall()

    def write(self, statement: str, *values: object) -> int:
        """Returns the id of the row that it inserted, if any."""
        with explained(self.path):
            return self._db.execute(statement, values).lastrowid or 0

    def skip_syncing(self) -> None:
        """Faster, and unsafe in a power cut: only for a campaign that will be thrown away."""
        self.write("PRAGMA synchronous = OFF")

    def parsed(self, parse: Callable[[str], T], text: str) -> T:
        return parsed(self.path, parse, text)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another joins it."""
        if self._db.in_transaction:
            yield
            return
        self.write("BEGIN IMMEDIATE")
        try:
            yield
            self.write("COMMIT")
        finally:
            self._db.rollback()

    def copy_to(self, target: Path) -> None:
        draft = target.with_name(f"{target.name}.part")
        with explained(target):
            try:
                draft.unlink(missing_ok=True)
                with closing(sqlite3.connect(draft)) as copy:
                    self._db.backup(copy)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)

    def close(self, back_up: bool = True) -> None:
        if self._lock.is_locked:
            if back_up:
                with suppress(SaveError):
                    self._check_and_back_up()
            self._db.close()
            self._lock.release()

    def _create(self, fill: Callable[["SaveFile"], None] | None) -> None:
        if backups(self.path):
            raise DamagedSaveError(self.path, "it is missing, though its backups are here")
        draft = self.path.with_name(f"{self.path.name}.part")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as self._db:
            self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self._migrate(0)
            if fill:
                with self.transaction():
                    fill(self)
        draft.replace(self.path)

    def _open(self) -> None:
        self._db = sqlite3.connect(self.path, isolation_level=None)
        try:
            version = format_of(self._db, self.path)
            self._db.execute("PRAGMA foreign_keys = ON")
            self._check_and_back_up()
            self._migrate(version)
        except BaseException:
            self._db.close()
            raise

    def _migrate(self, version: int) -> None:
        for reached, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT;")

    def _check_and_back_up(self) -> None:
        """A backup bears its source's time, so a cleanly closed file opens without being read whole."""
        with explained(self.path):
            stamp, kept = self.path.stat().st_mtime_ns, backups(self.path)
            if kept and kept[0].stat().st_mtime_ns == stamp:
                return
            require_sound(self._db, self.path)
        # A full disk must not keep a sound campaign shut: the next answer will report it.
        with suppress(SaveError, OSError):
            number = int(kept[0].stem) + 1 if kept else 1
            target = _backup_folder(self.path) / f"{number:06}{self.path.suffix}"
            target.parent.mkdir(parents=True, exist_ok=True)
            self.copy_to(target)
            os.utime(target, ns=(stamp, stamp))
            for old in kept[BACKUPS_KEPT - 1 :]:
                old.unlink()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns whatever the disk or SQLite raises into a message."""
    try:
        yield
    except Timeout:
        raise SaveError(f"Another copy of Felt & Flagon has {path} open. Close that one first.") from None
    except OSError as error:
        raise SaveError(f"Cannot use {path}: {error.strerror or error}. Nothing has been lost.") from None
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorname", "SQLITE_ERROR") == "SQLITE_ERROR":  # garbled text has no code
            raise DamagedSaveError(path, str(error)) from None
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
    if application != APPLICATION_ID or version < 1:
        raise DamagedSaveError(path, "it is empty, or not a campaign")
    if version > FORMAT_VERSION:
        raise SaveError(f"{path} was saved by a newer Felt & Flagon (format {version}). Update to open it.")
    if path.stat().st_size < pages * page_size:
        raise DamagedSaveError(path, "its end is missing")
    return int(version)


def require_sound(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedSaveError(path, "it fails its integrity check")


def parsed(path: Path, parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except ValidationError as error:
        raise DamagedSaveError(path, explain(error)) from None


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    with explained(path):
        address = f"{path.resolve(strict=True).as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as db:
            format_of(db, path)
            yield db


def verify(path: Path) -> None:
    """Checks a whole campaign file without touching it."""
    with read_only(path) as db:
        require_sound(db, path)


def backups(path: Path) -> Sequence[Path]:
    """Newest first."""
    return sorted(_backup_folder(path).glob(f"{'[0-9]' * 6}{path.suffix}"), reverse=True)


def last_good_backup(path: Path) -> Path | None:
    for backup in backups(path):
        with suppress(SaveError):
            verify(backup)
            return backup
    return None


def restore(path: Path, backup: Path) -> Path:
    """Puts a backup in a damaged file's place, and returns the name that the damaged one now has."""
    aside = next(name for n in count(1) if not (name := path.with_suffix(f".damaged-{n}")).exists())
    with explained(path):
        draft = Path(shutil.copy(backup, path.with_name(f"{path.name}.part")))
        for ending in ("", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        draft.replace(path)
    return aside


def _backup_folder(path: Path) -> Path:
    return path.parent / "backups" / path.stem
