"""A campaign's backups. A good one reads through, and has not changed since it did."""

import os
import shutil
import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path

from game.campaign.database import (
    DamagedSaveError,
    SaveError,
    explained,
    format_of,
    header_of,
    lock_of,
    read_only,
)
from game.files import spare_name

BACKUPS_KEPT = 5
_CHECKED_ON_EVERY_OPENING = 4 * 2**20  # bytes; a few milliseconds' work
_PAGE = 4096


def backups(path: Path) -> Sequence[Path]:
    """Newest first."""
    return sorted(_folder(path).glob(f"{'[0-9]' * 6}{path.suffix}"), reverse=True)


def verify(path: Path, copy: Path | None = None) -> None:
    """Checks a whole campaign file, or a copy that stands for it, without touching it."""
    try:
        _read_through(copy or path, next(filter(_is_unchanged, backups(path)), None))
    except DamagedSaveError as error:
        raise DamagedSaveError(path, error.cause) from None


def last_good_backup(path: Path) -> Path | None:
    for backup in backups(path):
        with suppress(SaveError):
            _require_good(backup)
            return backup
    return None


def restore(path: Path, backup: Path) -> Path:
    """Puts a backup in a damaged file's place, and returns the name that the damaged one now has."""
    try:
        _require_good(backup)
    except DamagedSaveError as error:
        raise SaveError(str(error)) from None
    with explained(path), lock_of(path):
        aside, draft = spare_name(path), _draft(backup, path)
        for ending in ("", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        draft.replace(path)
    return aside


def check_and_back_up(path: Path, *, played: bool) -> None:
    """Raises if the file is damaged, and otherwise copies it if it is new. The caller holds its lock."""
    with explained(path):
        if not played and _is_large_and_as_it_was_closed(path):
            return
        last, seal = next(_good_backups(path), None), _seal_name(path)
        if last and last.with_suffix(seal).exists():
            return
        if last and _has_changed_by_itself(path, last):
            raise DamagedSaveError(path, "it has changed since the game last saved it")
        _read_through(path, last)
    # A full disk must not keep a sound campaign shut: the next answer will report it.
    with suppress(SaveError, OSError):
        if played or not last or not _say_the_same(path, last):
            _add(path, seal)
            _prune(path)


def _read_through(path: Path, checked: Path | None = None) -> None:
    from game.campaign.soundness import read_through  # it reads with classes that are built on this module

    read_through(path, checked)


def _is_large_and_as_it_was_closed(path: Path) -> bool:
    """A backup bears its source's time, so a long campaign opens without being read whole."""
    now = path.stat()
    return now.st_size > _CHECKED_ON_EVERY_OPENING and any(
        _seals(newest) and newest.stat().st_mtime_ns == now.st_mtime_ns for newest in backups(path)[:1]
    )


def _has_changed_by_itself(path: Path, backup: Path) -> bool:
    """SQLite counts its commits, in two places. Damage that still parses leaves the count as it was."""
    ours, theirs = header_of(path), header_of(backup)
    counts_commits = theirs[18] == 1  # not if some tool has given it a write-ahead log
    if not counts_commits or (ours[24:28] != theirs[24:28] and ours[92:96] != theirs[92:96]):
        return False
    if sum(a != b for a, b in zip_longest(_blocks(path, _PAGE), _blocks(backup, _PAGE))) > 1:
        return False  # perhaps another campaign, put here by hand
    return ours != theirs or not _say_the_same(path, backup)  # a rollback can leave litter in a free page


def _say_the_same(path: Path, backup: Path) -> bool:
    with closing(_contents(path)) as ours, closing(_contents(backup)) as theirs:
        return all(a == b for a, b in zip_longest(ours, theirs))


def _contents(path: Path) -> Generator[object, None, None]:
    with read_only(path) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        yield format_of(db, path), tables
        for (name,) in tables:
            yield from db.execute(f'SELECT * FROM "{name}"').fetchall()


def _add(path: Path, seal: str) -> None:
    number = max((int(backup.stem) for backup in backups(path)), default=0) + 1
    target = _folder(path) / f"{number:06}{path.suffix}"
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove(target)
    draft = _draft(path, target)
    target.with_suffix(seal).touch()
    draft.replace(target)


def _prune(path: Path) -> None:
    """Only good backups count, so none goes until there are enough good ones that are newer."""
    for oldest_kept in islice(_good_backups(path), BACKUPS_KEPT - 1, BACKUPS_KEPT):
        for backup in backups(path):
            if backup < oldest_kept:
                _remove(backup)


def _remove(backup: Path) -> None:
    for file in (backup, *_seals(backup)):
        file.unlink(missing_ok=True)


def _draft(source: Path, target: Path) -> Path:
    """An exact copy, with the source's time, safely on the disk beside the target."""
    draft, stamp = target.with_name(f"{target.name}.part"), source.stat().st_mtime_ns
    try:
        shutil.copyfile(source, draft)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        os.utime(draft, ns=(stamp, stamp))
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
    return draft


def _good_backups(path: Path) -> Iterator[Path]:
    """Newest first. One with no seal is read through, once, and given one."""
    for backup in backups(path):
        if not _seals(backup):
            with suppress(SaveError, OSError):
                _read_through(backup)
                backup.with_suffix(_seal_name(backup)).touch()
        if _is_unchanged(backup):
            yield backup


def _require_good(backup: Path) -> None:
    if _seals(backup) and not _is_unchanged(backup):
        raise DamagedSaveError(backup, "it has changed since it was made")
    _read_through(backup)


def _is_unchanged(backup: Path) -> bool:
    with suppress(OSError):
        return backup.with_suffix(_seal_name(backup)).exists()
    return False


def _seals(backup: Path) -> list[Path]:
    return [seal for seal in backup.parent.glob("*.crc-*") if seal.stem == backup.stem]


def _seal_name(path: Path) -> str:
    """A seal is an empty file that is named for a backup's checksum, and so has nothing in it to damage."""
    checksum = 0
    for block in _blocks(path, 2**20):
        checksum = zlib.crc32(block, checksum)
    return f".crc-{checksum:08x}"


def _blocks(path: Path, size: int) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(partial(file.read, size), b"")


def _folder(path: Path) -> Path:
    return path.parent / "backups" / path.stem
