"""What a hand of Three-Dragon Ante is worth, and how an NPC plays one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from random import Random
from statistics import fmean

from rules.abilities import Ability, GamingSet
from rules.cheating import FAIR, _ever_cheats, chance_unseen, is_worth_cheating, sleight
from rules.engine import (
    Answer,
    Attempt,
    Bet,
    Choose,
    Decision,
    Die,
    Pick,
    Seat,
    Secret,
    View,
    bonus_of,
    check,
)
from rules.gamblers import Prospect, settled, wager_on, win_chance
from rules.hands import (
    Deal,
    Score,
)

GAMBITS = 3
KEPT = 2
FULL_HAND = GAMBITS * KEPT
RIG = "rig"
KEEP, OWN, TOWER, STAND = "keep", "own", "tower", "stand"
_WORTH_OF_A_THIRD_DIE = 0.6  # in each of a rival's three draws, as a share of one more rival
_WORTH_OF_A_PLUS_ONE = 0.004  # on the gambit, as a share of the pot
OWN_DICE = {"one": 1, "two": 2}


@dataclass(kw_only=True)
class Ante(Deal):
    tower: list[Die] = field(default_factory=list)
    gambits: list[Seat | None] = field(default_factory=list)  # who won each, if anyone did
    drawn: Secret[list[Die]] | None = None  # the new dice of whoever is looking

    @property
    def tower_faces(self) -> tuple[int, ...]:
        return tuple([die.face for die in self.tower])


def flights(faces: tuple[int, ...]) -> Score:
    """How many dice are in flights, and the size of the largest."""
    sizes = [size for face in set(faces) if (size := faces.count(face)) > 1]
    return sum(sizes), max(sizes, default=0)


def gambit_check(seat: Seat, *, private: bool = False) -> Attempt:
    return check(seat, Ability.INT, "gambit", game=GamingSet.THREE_DRAGON_ANTE, private=private)


def _worth(tower: tuple[int, ...], held: Iterable[Die], rivals: int = 1) -> float:
    """The chance of winning with these dice, when the rest of the hand is left to luck."""
    return _chance(tower, tuple(sorted([die.face for die in held])), rivals)


@lru_cache(maxsize=50_000)
def _chance(tower: tuple[int, ...], faces: tuple[int, ...], rivals: int) -> float:
    mine = Prospect(_pattern(tower + faces), (6,) * (FULL_HAND - len(faces)))
    return win_chance(flights, mine, (Prospect(_pattern(tower), (6,) * FULL_HAND),) * rivals)


def _pattern(faces: tuple[int, ...]) -> tuple[int, ...]:
    """Flights of the same sizes, in the lowest faces. No face is worth more than another."""
    sizes = sorted(map(faces.count, set(faces)))
    return tuple([face for face, size in enumerate(sizes, 1) for _ in range(size)])


def _best_rerolls(game: Ante, held: Sequence[Die], count: int) -> tuple[float, tuple[str, ...]]:
    tower = game.tower_faces
    return max(
        (_worth(tower, [die for die in held if die.id not in ids]), ids)
        for ids in combinations([die.id for die in held], count)
    )


def _best_tower_reroll(game: Ante, held: Sequence[Die]) -> tuple[float, tuple[str, ...]]:
    return max(
        (settled(fmean(_worth((other.face, face), held) for face in range(1, 7))), (die.id,))
        for die, other in (game.tower, game.tower[::-1])
    )


def _picked(game: Ante, held: Sequence[Die], decision: Pick) -> tuple[str, ...]:
    if decision.topic == TOWER:
        return _best_tower_reroll(game, held)[1]
    if decision.topic == OWN:
        return _best_rerolls(game, held, decision.counts[0])[1]
    return tuple(die.id for die in _best_pair(game, held, decision.dice))


def _best_pair(game: Ante, held: Sequence[Die], new: Sequence[Die]) -> tuple[Die, ...]:
    return max(combinations(new, KEPT), key=lambda pair: _worth(game.tower_faces, [*held, *pair]))


def _trick(view: View[Ante], decision: Choose, rng: Random) -> str:
    """Whichever adds most to its chance of the pot, if that is worth the risk."""
    game, seat = view.state, view.viewer
    tower, rivals, character = game.tower_faces, len(game.live(view.playing)) - 1, view.characters[seat]
    held = game.hands[seat].dice
    held = [*held, *_best_pair(game, held, game.drawn.known)] if game.drawn else held
    now, deftness = _worth(tower, held, rivals), bonus_of(character, sleight(seat))
    gains = {RIG: _WORTH_OF_A_PLUS_ONE * (deftness - bonus_of(character, gambit_check(seat)))}
    for die in held:
        rest = [each for each in held if each is not die]
        gains[str(die.face) if game.drawn else die.id] = _worth(tower, rest, rivals) - now
    gain, key = max((gains.get(option.key, 0), option.key) for option in decision.options)
    return key if is_worth_cheating(character, rng, chance_unseen(view, seat), now, gain, GAMBITS) else FAIR


def policy(view: View[Ante], decision: Decision, rng: Random) -> Answer:
    game = view.state
    held = game.hands[view.viewer].dice
    if isinstance(decision, Bet):
        rivals = [rival for rival in game.live(view.playing) if rival != view.viewer]
        skill = max(view.characters[rival].training(GamingSet.THREE_DRAGON_ANTE).rank for rival in rivals)
        picked_over = _WORTH_OF_A_THIRD_DIE * skill * len(held) / FULL_HAND  # their dice are no random ones
        chance = _worth(game.tower_faces, held, len(rivals)) ** (1 + picked_over)
        return wager_on(view, decision, chance, rng, rounds_left=GAMBITS - game.round)
    if isinstance(decision, Pick):
        return _picked(game, held, decision)
    assert isinstance(decision, Choose)
    if decision.secret:
        return _trick(view, decision, rng) if _ever_cheats(view.characters[view.viewer]) else FAIR
    worths = {STAND: _worth(game.tower_faces, held), TOWER: _best_tower_reroll(game, held)[0]}
    worths |= {key: _best_rerolls(game, held, count)[0] for key, count in OWN_DICE.items() if held}
    return max(worths, key=worths.__getitem__)
