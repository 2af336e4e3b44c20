"""What the felt is told about a die."""

from dataclasses import dataclass

from scenes.kit.theme import Colour


@dataclass(frozen=True)
class DieLook:
    id: str
    sides: int
    colour: Colour
    style: str = ""
    face: int = 0
    """0 while the number is not known, or is not to be shown."""
    dropped: bool = False
    hidden: bool = False
    typed: bool = False
    natural: bool = False
    """A d20 whose 20 or 1 deserves its moment."""
    numerals: tuple[str, ...] = ()
    """What is cut into each face from 1 up, on a die that is not numbered as usual."""
    counts_as: str = ""
    """What its badge says, if not its face."""
