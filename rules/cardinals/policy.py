"""How an NPC plays Cardinals: each pick is drawn from the equilibrium of the clash at hand."""

from functools import cache, lru_cache
from operator import itemgetter
from random import Random
from typing import NamedTuple, Self

from rules.abilities import Ability, Skill
from rules.cardinals.state import PUSH, Bout, Side
from rules.cardinals.wheel import WHEEL, Matchup, matchup
from rules.engine import Answer, Decision, Die, View, beats_all
from rules.mixing import Mixes, solve

_matchup = cache(matchup)
_SWAYS = {Matchup.EFFECTIVE: 1, Matchup.NORMAL: 0, Matchup.INEFFECTIVE: -1}
_WORTH_OF_A_POINT = 0.04  # in the chance of landing a blow
_MEAN_D10 = 5.5
_PHASES_PER_LIFE = 1.6  # how long a game has to run


class _Position(NamedTuple):
    """A side as it stands once its d10 is committed."""

    skills: tuple[tuple[Skill, int], ...]  # those unburned, with their modifiers
    life: int
    die: int

    @classmethod
    def of(cls, side: Side) -> Self:
        assert side.committed
        return cls(tuple(side.modifiers.items()), side.life, side.committed.face)

    def best_skills(self) -> list[tuple[Skill, int]]:
        """The strongest skill left in each ability."""
        weakest_first = sorted(self.skills, key=itemgetter(1))
        return list({skill.ability: (skill, modifier) for skill, modifier in weakest_first}.values())

    def sways(self) -> dict[Ability, int]:
        """How many of these skills each ability beats, less how many beat it."""
        return _sways(tuple([skill.ability for skill, _ in self.skills]))


def policy(view: View[Bout], decision: Decision, rng: Random) -> Answer:
    bout = view.state
    assert bout.attacker is not None
    attacker, defender = bout.sides[bout.attacker], bout.sides[1 - bout.attacker]
    if decision.topic == PUSH:
        return _die_to_push(attacker, defender).id
    positions = _Position.of(attacker), _Position.of(defender)
    mixes, defending = _equilibrium(*positions), view.viewer != bout.attacker
    skill, _ = rng.choices(positions[defending].best_skills(), mixes.columns if defending else mixes.rows)[0]
    return skill.value


@lru_cache(maxsize=1024)
def _equilibrium(attacker: _Position, defender: _Position) -> Mixes:
    """A pair of picks is worth the chance that this blow lands, and what the hands left will be worth.

    Without the second part, a rival who kept to one ability could run the NPC out of answers to it.
    """
    left = max(1, len(attacker.skills) - 1)
    to_come = min(len(attacker.skills) - 1, _PHASES_PER_LIFE * (attacker.life + defender.life))
    foresight = _WORTH_OF_A_POINT * to_come / left
    attack_sway, defence_sway = defender.sways(), attacker.sways()

    def gain(attack: Ability, defence: Ability, edge: int) -> float:
        clash = _matchup(attack, defence)
        sway_spent = attack_sway[attack] - defence_sway[defence] - _SWAYS[clash]
        landing = _chance_to_land(edge, clash, attacker.die, defender.die)
        return landing - foresight * (edge + _MEAN_D10 * sway_spent / left)

    defences = defender.best_skills()
    return solve(
        [
            [gain(attack.ability, defence.ability, thrust - guard) for defence, guard in defences]
            for attack, thrust in attacker.best_skills()
        ]
    )


@cache
def _sways(abilities: tuple[Ability, ...]) -> dict[Ability, int]:
    return {ability: sum(_SWAYS[_matchup(ability, other)] for other in abilities) for ability in WHEEL}


@cache
def _chance_to_land(edge: int, clash: Matchup, attack_die: int, defence_die: int) -> float:
    return beats_all(edge + attack_die * clash.counts_die(True), defence_die * clash.counts_die(False))


@cache
def _threat(attack_die: int, defence_die: int) -> float:
    return sum(_chance_to_land(0, clash, attack_die, defence_die) for clash in Matchup)


def _die_to_push(attacker: Side, defender: Side) -> Die:
    """Weighs this phase against the next, in which the roles and the other two dice are swapped."""

    def gain(attack: Die, defence: Die) -> float:
        kept = next(die for die in attacker.reserve if die is not attack)
        riposte = next(die for die in defender.reserve if die is not defence)
        return (
            _threat(attack.face, defence.face) / defender.life
            - _threat(riposte.face, kept.face) / attacker.life
        )

    if pushed := attacker.committed:
        return min(defender.reserve, key=lambda defence: gain(pushed, defence))
    return max(attacker.reserve, key=lambda attack: min(gain(attack, die) for die in defender.reserve))
