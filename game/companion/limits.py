"""How much anybody on the network may ask of the game."""

from time import monotonic

MOST_BYTES = 4096
MOST_CONNECTIONS = 240
MOST_CONNECTIONS_EACH = 80
MOST_STRANGERS = 16
MOST_JOINERS = 8
MOST_LINES_A_DEVICE = 3
MOST_DEVICES = 24
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 10, 40
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 60, 600
PATIENCE_SECONDS = 10.0


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._rate, self._most = a_second, at_once
        self._left, self._then = at_once, monotonic()

    def spend(self) -> bool:
        now = monotonic()
        self._left, self._then = min(self._most, self._left + (now - self._then) * self._rate), now
        if allowed := self._left >= 1:
            self._left -= 1
        return allowed
