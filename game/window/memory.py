"""Tidying memory between screens, when nobody is watching a frame."""

import ctypes
import gc
import sys
from contextlib import suppress


def tidy() -> None:
    """A full collection takes several frames, so its survivors are spared the next."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    if sys.platform == "linux":
        with suppress(AttributeError):  # only glibc has it, and keeps the holes that freed pictures leave
            ctypes.CDLL(None).malloc_trim(0)
