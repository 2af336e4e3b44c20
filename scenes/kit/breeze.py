"""Idle motion that any prop can take up: a flame, a flag, a crowd, a breath."""

from dataclasses import dataclass
from math import sin


@dataclass
class Breeze:
    clock: float = 0
    strength: float = 0
    felt: bool = False  # something has asked for it, so it is worth drawing again

    def __call__(self, speed: float, phase: float = 0) -> float:
        """From -1 to 1, and 0 while anything else is going on."""
        self.felt = True
        return sin(self.clock * speed + phase) * self.strength
