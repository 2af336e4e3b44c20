"""What a hand of Three-Dragon Ante is worth, and how an NPC plays one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from random import Random
from statistics import fmean

from rules.abilities import Ability, GamingSet
from rules.character import Character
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
from rules.engine.sheet import _once_a_sheet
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
    return _chance(tower, _faces(held), rivals)


def _faces(held: Iterable[Die]) -> tuple[int, ...]:
    """From the highest down, as a hand lies, so that like hands are remembered once."""
    return tuple(sorted([die.face for die in held], reverse=True))


@lru_cache(maxsize=50_000)
def _chance(tower: tuple[int, ...], faces: tuple[int, ...], rivals: int) -> float:
    return _chance_by_pattern(_pattern(tower), _pattern(tower + faces), rivals)


def _pattern(faces: tuple[int, ...]) -> tuple[int, ...]:
    """How many there are of each face. No face is worth more than another, so that is all that counts."""
    return tuple(sorted(map(faces.count, set(faces))))


@lru_cache(maxsize=1024)
def _chance_by_pattern(tower: tuple[int, ...], with_mine: tuple[int, ...], rivals: int) -> float:
    def prospect(pattern: tuple[int, ...]) -> Prospect:
        faces = tuple(face for face, count in enumerate(pattern, 1) for _ in range(count))
        return Prospect(faces, (6,) * (sum(tower) + FULL_HAND - len(faces)))

    return win_chance(flights, prospect(with_mine), (prospect(tower),) * rivals)


def _best_rerolls(game: Ante, held: Sequence[Die], count: int) -> tuple[float, tuple[str, ...]]:
    chance, places = _best_places(game.tower_faces, tuple([die.face for die in held]), count)
    return chance, tuple([held[place].id for place in places])


@lru_cache(maxsize=8192)
def _best_places(tower: tuple[int, ...], faces: tuple[int, ...], count: int) -> tuple[float, tuple[int, ...]]:
    """Where the dice lie that are best rerolled. Of equally good ones, the last."""
    places = range(len(faces))
    return max(
        (_chance(tower, tuple([faces[place] for place in places if place not in going]), 1), going)
        for going in combinations(places, count)
    )


def _best_tower_reroll(game: Ante, held: Sequence[Die]) -> tuple[float, tuple[str, ...]]:
    faces = _faces(held)
    return max(
        (_chance_beside(other.face, faces), (die.id,)) for die, other in (game.tower, game.tower[::-1])
    )


@lru_cache(maxsize=4096)
def _chance_beside(standing: int, faces: tuple[int, ...]) -> float:
    """When one die of the tower stands, and the other is thrown again."""
    return settled(fmean([_chance((standing, face), faces, 1) for face in range(1, 7)]))


def _picked(game: Ante, held: Sequence[Die], decision: Pick) -> tuple[str, ...]:
    if decision.topic == TOWER:
        return _best_tower_reroll(game, held)[1]
    if decision.topic == OWN:
        return _best_rerolls(game, held, decision.counts[0])[1]
    return tuple(die.id for die in _best_pair(game, held, decision.dice))


def _best_pair(game: Ante, held: Sequence[Die], new: Sequence[Die]) -> tuple[Die, ...]:
    tower = game.tower_faces
    return max(combinations(new, KEPT), key=lambda pair: _worth(tower, [*held, *pair]))


@_once_a_sheet
def _worth_of_rigging(character: Character) -> float:
    return _WORTH_OF_A_PLUS_ONE * (bonus_of(character, sleight(0)) - bonus_of(character, gambit_check(0)))


def _trick(view: View[Ante], decision: Choose, rng: Random) -> str:
    """Whichever adds most to its chance of the pot, if that is worth the risk."""
    game, seat = view.state, view.viewer
    tower, rivals, character = game.tower_faces, len(game.live(view.playing)) - 1, view.characters[seat]
    held = game.hands[seat].dice
    held = [*held, *_best_pair(game, held, game.drawn.known)] if game.drawn else held
    now, gains = _worth(tower, held, rivals), {RIG: _worth_of_rigging(character)}
    for die in held:
        rest = [each for each in held if each is not die]
        gains[str(die.face) if game.drawn else die.id] = _worth(tower, rest, rivals) - now
    gain, key = max((gains.get(option.key, 0), option.key) for option in decision.options)
    tempted = gain > 0 and is_worth_cheating(character, rng, chance_unseen(view, seat), now, gain, GAMBITS)
    return key if tempted else FAIR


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
