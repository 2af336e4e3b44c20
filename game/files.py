"""Writing files so that nothing is lost."""

import os
import shutil
from itertools import count
from pathlib import Path

from rules.errors import UserError


def write_whole(path: Path, data: bytes) -> None:
    """If the disk fills, an ordinary file that was there stays as it was."""
    try:
        if not _can_be_swapped(path):
            path.write_bytes(data)
            return
        draft = path.with_name(f".flagon-{os.getpid()}.part")
        try:
            draft.write_bytes(data)
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None


def spare_name(path: Path) -> Path:
    """Where a damaged file is kept."""
    return next(name for n in count(1) if not (name := path.with_suffix(f".damaged-{n}")).exists())


def _can_be_swapped(path: Path) -> bool:
    """Devices, pipes and links are written through."""
    ordinary = not path.exists() or (path.is_file() and os.access(path, os.W_OK))
    return ordinary and not path.is_symlink() and os.access(path.parent, os.W_OK)
