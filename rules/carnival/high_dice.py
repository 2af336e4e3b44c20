"""High Dice: two dice each, and the highest takes the pot."""

from dataclasses import dataclass, field

from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.engine import (
    POT_RULE,
    Contest,
    Event,
    Family,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    dice,
    leaders,
    roll_each,
)


@dataclass
class Throws:
    options: Staked
    round: int = 0
    faces: dict[Seat, list[int]] = field(default_factory=dict)  # each seat's latest throw
    last_round: dict[Seat, int] = field(default_factory=dict)

    def standing(self, seat: Seat) -> tuple[int, int]:
        """Whoever threw in a later round stands above all who were out by then."""
        return self.last_round.get(seat, 0), sum(self.faces.get(seat, ()))


class Struck(Event):
    """The totals go up."""


def play(table: Table, throws: Throws) -> Play[Outcome]:
    table.ante(throws.options.stake)
    best, prompt = list(table.playing), "Two dice each. The highest takes the pot."
    while len(best) > 1:
        results = yield from roll_each(table, [dice(seat, "throw", 6, 6) for seat in best], prompt)
        throws.round += 1
        for seat, result in results.items():
            throws.faces[seat], throws.last_round[seat] = result.faces, throws.round
        standings = {seat: throws.standing(seat) for seat in table.playing}
        best = leaders(standings)
        total = standings[best[0]][1]
        table.tell(Struck(f"{table.names(best)} tie on {total}." if len(best) > 1 else ""))
        prompt = f"A tie on {total}! The tied throw again."
    return Outcome.ranked(standings, f"{table.names(best)} is highest, with {total}.")


HIGH_DICE = Contest(
    id="high-dice",
    name="High Dice",
    family=Family.CARNIVAL,
    pitch="Two dice each. The highest rings the bell.",
    seats=(2, 8),
    minutes=1,
    rules=(
        "Everyone throws two dice at once, and the highest total wins.",
        "If the highest is shared, only those seats throw again.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=Staked,
    start=lambda table, options: Throws(options),
    play=play,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
