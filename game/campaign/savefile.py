"""One SQLite file: opening it safely, and writing it atomically."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from game.campaign.backups import BACKUPS_KEPT, backups, check_and_back_up, last_good_backup, restore, verify
from game.campaign.database import (
    DamagedSaveError,
    SaveError,
    T,
    explained,
    format_of,
    lock_of,
    parsed,
    read_only,
    require_sound,
)
from game.campaign.schema import APPLICATION_ID, FORMAT_VERSION, MIGRATIONS

__all__ = [
    "BACKUPS_KEPT", "DamagedSaveError", "SaveError", "SaveFile", "T", "backups", "explained", "format_of",
    "last_good_backup", "parsed", "read_only", "require_sound", "restore", "verify",
]  # fmt: skip


class SaveFile:
    """Holds the campaign's lock until closed."""

    def __init__(
        self, path: Path, fill: Callable[["SaveFile"], None] | None = None, *, scratch: bool = False
    ) -> None:
        """`fill` gives a new file its first contents, which are there whole or not at all.

        A `scratch` file is a passing copy of one that has been checked, and gets no check or backup.
        """
        self.path = path
        self.scratch = scratch
        self._lock = lock_of(path)
        try:
            with explained(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire()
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

    @property
    def writes(self) -> int:
        """How many rows have changed since it was opened."""
        return self._db.total_changes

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
            try:
                if back_up:
                    with suppress(SaveError):  # the next opening reports it
                        self._check_and_back_up()
            finally:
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
            self._db.execute("PRAGMA foreign_keys = ON")
            self._check_and_back_up()
            if (version := format_of(self._db, self.path)) < FORMAT_VERSION:
                self._migrate(version)
        except BaseException:
            self._db.close()
            raise

    def _migrate(self, version: int) -> None:
        for reached, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT;")

    def _check_and_back_up(self) -> None:
        if not self.scratch:
            # Leaves the file whole in itself: a cut-off commit is rolled back, and any log folded in.
            with explained(self.path):
                self._db.rollback()
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            check_and_back_up(self.path, played=bool(self.writes))
