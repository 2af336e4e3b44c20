"""Telling whether the picture on a sheet is whole."""

import base64
import zlib

_PNG_START = "iVBORw0KGgo"
_PNG_ENDS = ("SuQmCC", "rkJggg==", "K5CYII=")  # the last chunk, at each of base64's three alignments


def is_damaged(portrait: str) -> bool:
    """A PNG that fails its own checksums. A character file may put any other text there, to no effect."""
    if not (portrait.startswith(_PNG_START) and portrait.endswith(_PNG_ENDS)):
        return False
    try:
        chunks = memoryview(base64.b64decode(portrait))[8:]
    except ValueError:
        return True
    while chunks:
        end = 8 + int.from_bytes(chunks[:4])
        if chunks[end : end + 4] != zlib.crc32(chunks[4:end]).to_bytes(4):
            return True
        chunks = chunks[end + 4 :]
    return False
