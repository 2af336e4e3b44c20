"""Playing a table to its end unwatched, on the same felt, a little at a time."""

from collections.abc import Iterator
from random import Random

from game.campaign.campaign import Campaign
from game.campaign.records import Flight
from game.campaign.sitting import Sitting
from game.campaign.steward import Steward
from game.campaign.tournament import Standing
from game.dice import Gesture, Release, Tray
from rules.engine import Roll
from rules.engine.journal import Decided
from rules.errors import IllegalError
from rules.tournaments import Bout

MOST_TRIES = 12
_ASPECT = 1.4
_SLICE_SECONDS = 0.05


def play_undrawn(sitting: Sitting, rng: Random) -> Iterator[None]:
    """Pauses after each small piece of work. It can be dropped at any pause, and the table resumed."""
    while request := sitting.match.request:
        if not isinstance(request, Roll):
            sitting.add(sitting.match.suggest_offer() or Decided(sitting.match.suggest()))
        elif sitting.notes.flight:
            throw = sitting.in_the_air()
            while not throw.settled:
                throw.advance(_SLICE_SECONDS)
                yield
            sitting.land(throw.faces)
        elif dice := sitting.next_throw():
            sides, tray = tuple(die.sides for die in dice), Tray.fitting(_ASPECT, len(dice))
            release = Release(seed=rng.getrandbits(63), tray=tray, gesture=Gesture.toss(rng), sides=sides)
            sitting.release(Flight(dice=tuple(die.id for die in dice), release=release))
        else:
            sitting.type_dice({})
        yield


def npc_bouts(campaign: Campaign, standing: Standing) -> list[Bout]:
    """Those that are ready, and seat no player's character."""
    npcs = {entrant for entrant in standing.tournament.entrants if campaign.roster[entrant].npc}
    return [bout for bout in standing.progress.ready if npcs.issuperset(bout.seated)]


def resolve_npc_bouts(steward: Steward, rng: Random) -> Iterator[bool]:
    """Plays them all, and any that they lead to. Each pause says whether a table has just finished."""
    while bouts := npc_bouts(steward.campaign, standing := steward.standing()):
        hopeful = [bout for bout in bouts if len(standing.attempts.get(bout.key, ())) < MOST_TRIES]
        if not hopeful:
            raise IllegalError(f"A bout is undecided after {MOST_TRIES} tries. Play it, and call a winner.")
        for _ in play_undrawn(steward.seat(hopeful[0].key, rng), rng):
            yield False
        yield True
