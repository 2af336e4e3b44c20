"""What is served besides messages: the page's own files, its fonts, and pictures that the window paints."""

import io
from collections import OrderedDict, deque
from collections.abc import Callable, Generator, Hashable, Mapping
from concurrent.futures import Future
from hashlib import blake2s
from importlib.resources import files
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple, TypeAlias

from PIL import Image

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
}
_MOST_PICTURES = 400


class File(NamedTuple):
    body: bytes
    kind: str


def page_files(fonts: Mapping[str, Path]) -> dict[str, File]:
    """By name. A request is looked up here, and never becomes a path."""
    own = {each.name: each for each in files("assets").joinpath("companion").iterdir()}
    return {
        name: File(source.read_bytes(), _TYPES[suffix])
        for name, source in (own | dict(fonts)).items()
        if (suffix := PurePosixPath(name).suffix) in _TYPES
    }


class Pixels(NamedTuple):
    size: tuple[int, int]
    mode: Literal["RGB", "RGBA"]
    data: bytes

    def encoded(self) -> File:
        picture, out = Image.frombytes(self.mode, self.size, self.data), io.BytesIO()
        if self.mode == "RGB":
            picture.save(out, "JPEG", quality=88)
            return File(out.getvalue(), "image/jpeg")
        picture.save(out, "PNG", compress_level=3)
        return File(out.getvalue(), "image/png")


Painting: TypeAlias = Generator[None, None, Pixels]
"""It yields whenever the window should have a frame."""


class Gallery:
    """A picture can be fetched only by a name that was on a page. It is painted when it is first wanted."""

    def __init__(self, salt: bytes) -> None:
        self._salt = salt
        self._painters: OrderedDict[str, Callable[[], Painting]] = OrderedDict()
        self._orders: deque[tuple[Painting, Future[Pixels]]] = deque()

    def hang(self, subject: Hashable, paint: Callable[[], Painting], name: str = "") -> str:
        name = name or blake2s(repr(subject).encode(), digest_size=10, key=self._salt).hexdigest()
        self._painters[name] = paint
        self._painters.move_to_end(name)
        if len(self._painters) > _MOST_PICTURES:
            self._painters.popitem(last=False)
        return f"/pictures/{name}"

    def order(self, name: str) -> Future[Pixels] | None:
        """From the server's thread."""
        if not (paint := self._painters.get(name)):
            return None
        self._orders.append((paint(), done := Future[Pixels]()))
        return done

    @property
    def has_orders(self) -> bool:
        return bool(self._orders)

    def paint_a_little(self) -> None:
        painting, done = self._orders.popleft()
        try:
            next(painting)
        except StopIteration as end:
            if done.set_running_or_notify_cancel():
                done.set_result(end.value)
        else:
            self._orders.appendleft((painting, done))
