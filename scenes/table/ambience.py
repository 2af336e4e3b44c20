"""When a stage that is at rest is drawn again, to keep it alive without keeping the computer busy."""

from scenes.kit.breeze import Breeze

_AWAKE_SECONDS, _DROWSY_SECONDS = 60, 3
_MOST_FRAMES_A_SECOND = 24
_SHARE_OF_A_CORE = 0.07


class Ambience:
    def __init__(self) -> None:
        self.clock = 0.0  # it stands still between drawings
        self.cost = 0.0  # of the last of them, in seconds
        self.due = False
        self.breeze = Breeze()
        self._undrawn = 0.0

    @staticmethod
    def liveliness(idle: float) -> float:
        return max(0, min(1, (_AWAKE_SECONDS - idle) / _DROWSY_SECONDS))

    def advance(self, seconds: float, idle: float | None) -> None:
        """`idle` is how long the table has waited, or None while its events play."""
        self._undrawn += seconds
        pause = max(1 / _MOST_FRAMES_A_SECOND, min(1, self.cost / _SHARE_OF_A_CORE))
        self.due = idle is None or self._undrawn >= pause
        if self.due:
            self.clock, self._undrawn = self.clock + self._undrawn, 0
            strength = 0 if idle is None else min(idle, self.liveliness(idle))
            self.breeze = Breeze(self.clock, strength, self.breeze.felt)
