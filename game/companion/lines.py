"""One browser's connection, as the window's thread sees it. Nothing here ever waits."""

from collections import deque
from collections.abc import Callable, Iterator

from pydantic import BaseModel

from game.companion.pages import Notice

_MOST_UNSENT = 16


class Line:
    def __init__(self, peer: str, nudge: Callable[[], object] = lambda: None) -> None:
        self.peer = peer
        self.closing = False
        self._nudge = nudge
        self._told = deque[str](maxlen=_MOST_UNSENT)
        self._newest = deque[str](maxlen=1)
        self._shown = ""

    def show(self, page: BaseModel) -> None:
        """A slow phone skips to the newest page. An unchanged one is not sent, since that would tell."""
        if (text := page.model_dump_json()) != self._shown:
            self._shown = text
            self._newest.append(text)
            self._nudge()

    def tell(self, message: BaseModel) -> None:
        self._told.append(message.model_dump_json())
        self._nudge()

    def hang_up(self, reason: str) -> None:
        self._newest.clear()
        self._told.append(Notice(text=reason, final=True).model_dump_json())
        self.closing = True
        self._nudge()

    def unsent(self) -> Iterator[str]:
        for waiting in (self._told, self._newest):
            try:
                while True:
                    yield waiting.popleft()
            except IndexError:
                continue
