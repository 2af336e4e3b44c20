"""What lies on the table in a game of Cardinals, and what can happen there."""

from dataclasses import dataclass, field

from rules.abilities import Skill
from rules.cardinals.wheel import WHEEL, Matchup, matchup
from rules.engine import Die, Event, Revealed, Seat

LIFE = 3
PUSH, CHANNEL = "push", "channel"
"""The topics of its two decisions."""

SKILL_KEYS = dict(
    zip(sorted(Skill, key=lambda skill: WHEEL.index(skill.ability)), "qwertyuioasdfghjkl", strict=True)
)
"""The skills in the order of the wheel, laid along two rows of the keyboard."""


@dataclass
class Side:
    modifiers: dict[Skill, int]  # all that each unburned skill adds to the d20
    life: int = LIFE
    reserve: list[Die] = field(default_factory=list)
    committed: Die | None = None
    skill: Skill | None = None  # once it is revealed
    first: str = ""  # the id of the first of this round's two dice


@dataclass
class Bout:
    sides: list[Side]
    stake: int
    rounds: int
    most_rounds: int  # more than `rounds` if a level game goes on
    wound: str = ""  # the dice of real damage, in Blood Cardinals
    round: int = 0
    phase: str = "A"
    attacker: Seat | None = None
    locked: list[Seat] = field(default_factory=list)
    last_clash: tuple[str, ...] = ()  # why it went as it did, and how

    @property
    def matchup(self) -> Matchup | None:
        """Known once both skills are revealed."""
        if self.attacker is None:
            return None
        attack, defence = self.sides[self.attacker].skill, self.sides[1 - self.attacker].skill
        return matchup(attack.ability, defence.ability) if attack and defence else None

    def counts_die(self, seat: Seat) -> bool:
        return (clash := self.matchup) is None or clash.counts_die(seat == self.attacker)


class Gathered(Event):
    """Both take up their two d10s for the round."""

    routine = True


class Pushed(Event):
    """The seat commits a d10; with no seat, both commit the one that they have left."""

    routine = True


class Channelled(Revealed):
    """Both skills are shown, and burn."""


class Landed(Event):
    """The seat loses a life token."""


class Parried(Event):
    """The seat's defence holds."""


@dataclass(kw_only=True)
class Wounded(Event):
    hp: int
    routine = True
