"""Who has seen what at a table, and who has been found out."""

from dataclasses import dataclass, field

from rules.engine.journal import Onlooker
from rules.engine.pieces import Seat, Viewer, eyes_of


def viewer_of(who: Seat | Onlooker) -> Viewer:
    return eyes_of(who.id or 0) if isinstance(who, Onlooker) else who


@dataclass
class Sighting:
    """Somebody knows of a cheat, and the rest of the table does not."""

    witness: Seat | Onlooker
    culprit: Seat | None
    clue: str
    told: bool = False
    bought: bool = False  # they have demanded a cut
    paid: int | None = None  # and what it came to


@dataclass
class Intrigue:
    sightings: list[Sighting] = field(default_factory=list)
    watching: dict[Seat | Onlooker, int] = field(
        default_factory=dict
    )  # with the total that a cheat must beat
    exposed: dict[Seat | None, int] = field(default_factory=dict)  # with how many events there had been
    caught: dict[Seat | None, str] = field(default_factory=dict)  # and not let off, with the DM's ruling
    must_repay: list[Seat | None] = field(default_factory=list)

    def known_to(self, viewer: Viewer | None) -> list[Sighting]:
        return [each for each in self.sightings if viewer_of(each.witness) == viewer]
