"""How an NPC plays Cardinals: each pick is drawn from the equilibrium of the clash at hand."""

from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from random import Random

from rules.abilities import Ability, Skill
from rules.cardinals.state import PUSH, Bout, Side
from rules.cardinals.wheel import WHEEL, Matchup, matchup
from rules.engine import Answer, Decision, Die, View, beats_all
from rules.mixing import Mixes, solve

_SWAYS = {Matchup.EFFECTIVE: 1, Matchup.NORMAL: 0, Matchup.INEFFECTIVE: -1}
_WORTH_OF_A_POINT = 0.04  # in the chance of landing a blow
_MEAN_D10 = 5.5
_PHASES_PER_LIFE = 1.6  # how long a game has to run


@dataclass(frozen=True, eq=False, slots=True)
class _Hand:
    """A side's unburned skills. Like hands are one object, and so quick to look up."""

    size: int
    best: tuple[tuple[Skill, int], ...]  # the strongest left in each ability, with its modifier
    sways: dict[Ability, int]  # how many of the skills each ability beats, less how many beat it


def policy(view: View[Bout], decision: Decision, rng: Random) -> Answer:
    bout = view.state
    assert bout.attacker is not None
    attacker, defender = bout.sides[bout.attacker], bout.sides[1 - bout.attacker]
    if decision.topic == PUSH:
        return _die_to_push(attacker, defender).id
    assert attacker.committed and defender.committed
    attacks, defences = _hand_of(attacker), _hand_of(defender)
    faces = attacker.committed.face, defender.committed.face
    mixes = _equilibrium(attacks, defences, *faces, attacker.life + defender.life)
    hand, mix = (attacks, mixes.rows) if view.viewer == bout.attacker else (defences, mixes.columns)
    skill, _ = rng.choices(hand.best, mix)[0]
    return str(skill)


def _hand_of(side: Side) -> _Hand:
    return _hand(tuple(side.modifiers), tuple(side.modifiers.values()))


@lru_cache(maxsize=4096)
def _hand(skills: tuple[Skill, ...], modifiers: tuple[int, ...]) -> _Hand:
    weakest_first = sorted(zip(skills, modifiers, strict=True), key=itemgetter(1))
    best = {skill.ability: (skill, modifier) for skill, modifier in weakest_first}
    return _Hand(len(skills), tuple(best.values()), _sways(tuple([skill.ability for skill in skills])))


@lru_cache(maxsize=4096)
def _equilibrium(attacks: _Hand, defences: _Hand, attack_die: int, defence_die: int, lives: int) -> Mixes:
    """A pair of picks is worth the chance that this blow lands, and what the hands left will be worth.

    Without the second part, a rival who kept to one ability could run the NPC out of answers to it.
    """
    left = max(1, attacks.size - 1)
    foresight = _WORTH_OF_A_POINT * min(attacks.size - 1, _PHASES_PER_LIFE * lives) / left
    gains = []
    for attack, thrust in attacks.best:
        attack_sway, row = defences.sways[attack.ability], []
        for defence, guard in defences.best:
            clash, edge = matchup(attack.ability, defence.ability), thrust - guard
            sway_spent = attack_sway - attacks.sways[defence.ability] - _SWAYS[clash]
            landing = _chance_to_land(edge, clash, attack_die, defence_die)
            row.append(landing - foresight * (edge + _MEAN_D10 * sway_spent / left))
        gains.append(row)
    return solve(gains)


@lru_cache(maxsize=2048)
def _sways(abilities: tuple[Ability, ...]) -> dict[Ability, int]:
    return {ability: sum(_SWAYS[matchup(ability, other)] for other in abilities) for ability in WHEEL}


@lru_cache(maxsize=16_384)
def _chance_to_land(edge: int, clash: Matchup, attack_die: int, defence_die: int) -> float:
    return beats_all(edge + attack_die * clash.counts_die(True), defence_die * clash.counts_die(False))


@lru_cache(maxsize=100)
def _threat(attack_die: int, defence_die: int) -> float:
    return sum(_chance_to_land(0, clash, attack_die, defence_die) for clash in Matchup)


def _die_to_push(attacker: Side, defender: Side) -> Die:
    """Weighs this phase against the next, in which the roles and the other two dice are swapped."""
    one, other = defender.reserve

    def gain(attack: Die, kept: Die, defence: Die, riposte: Die) -> float:
        return (
            _threat(attack.face, defence.face) / defender.life
            - _threat(riposte.face, kept.face) / attacker.life
        )

    def replies(attack: Die, kept: Die) -> tuple[float, float]:
        return gain(attack, kept, one, other), gain(attack, kept, other, one)

    if pushed := attacker.committed:
        gains = replies(pushed, *attacker.reserve)
        return defender.reserve[gains.index(min(gains))]
    first, second = attacker.reserve
    return first if min(replies(first, second)) >= min(replies(second, first)) else second
