"""What is behind the DM's screen."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from rules.character import Character
from rules.engine import Covert, Die, Seat
from rules.engine.events import Unseen
from rules.engine.match import Match
from rules.engine.pieces import DM, censored
from rules.engine.rigs import Rig
from rules.hands import Deal


class SeatSecrets(NamedTuple):
    character: Character
    hand: list[Die]  # an NPC's: the DM plays against the players, and is not shown theirs
    cheated: bool
    knows_of: list[Seat | None]  # the cheats that it has seen, and not exposed


@dataclass(frozen=True)
class Secrets:
    seats: list[SeatSecrets]
    rigs: list[Rig]
    deeds: list[str]  # cheating and cuts, oldest first
    log: list[str]  # all that the DM has been told and the players have not

    @classmethod
    def of(cls, match: Match[Any]) -> Self:
        table, state = match.table, match.state
        cheats = {event.seat for event in table.events if isinstance(event, Unseen)}
        seats = [
            SeatSecrets(
                character,
                censored(state.hands[seat].dice, DM) if character.npc and isinstance(state, Deal) else [],
                seat in cheats,
                [each.culprit for each in table.intrigue.known_to(seat)],
            )
            for seat, character in enumerate(table.characters)
        ]
        deeds = [event.text for event in table.events if isinstance(event, Covert)]
        return cls(seats, list(table.rigs), deeds, _private_log(match))


def _private_log(match: Match[Any]) -> list[str]:
    """Without the players' own hidden dice."""
    players = {seat for seat in match.table.seats if not match.table[seat].npc}
    return [
        line
        for event in match.told(DM)
        if event.private_to is not None and (event.text or event.private_to not in players)
        for line in event.lines()
    ]
