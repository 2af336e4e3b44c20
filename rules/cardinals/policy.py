"""How an NPC plays Cardinals: each pick is drawn from the equilibrium of the clash at hand."""

from collections import Counter
from functools import cache
from random import Random

from rules.abilities import Ability, Skill
from rules.cardinals.state import PUSH, Bout, Side
from rules.cardinals.wheel import WHEEL, Matchup, matchup
from rules.engine import Answer, Decision, Die, View
from rules.mixing import solve

_matchup = cache(matchup)
_SWAYS = {Matchup.EFFECTIVE: 1, Matchup.NORMAL: 0, Matchup.INEFFECTIVE: -1}
_WORTH_OF_A_POINT = 0.04  # in the chance of landing a blow
_MEAN_D10 = 5.5
_PHASES_PER_LIFE = 1.6  # how long a game has to run


def policy(view: View[Bout], decision: Decision, rng: Random) -> Answer:
    bout = view.state
    assert bout.attacker is not None
    attacker, defender = bout.sides[bout.attacker], bout.sides[1 - bout.attacker]
    if decision.topic == PUSH:
        return _die_to_push(attacker, defender).id
    attacks, defences = _best_skills(attacker), _best_skills(defender)
    mixes = solve(_gains(attacker, defender, attacks, defences))
    skills, weights = (attacks, mixes.rows) if view.viewer == bout.attacker else (defences, mixes.columns)
    return rng.choices(list(skills.values()), weights)[0].value


def _gains(
    attacker: Side, defender: Side, attacks: dict[Ability, Skill], defences: dict[Ability, Skill]
) -> list[list[float]]:
    """For each pair of picks, the chance that this blow lands, and what the hands left will be worth.

    Without the second part, a rival who kept to one ability could run the NPC out of answers to it.
    """
    assert attacker.committed and defender.committed
    dice = attacker.committed.face, defender.committed.face
    left = max(1, len(attacker.modifiers) - 1)
    to_come = min(len(attacker.modifiers) - 1, _PHASES_PER_LIFE * (attacker.life + defender.life))
    foresight = _WORTH_OF_A_POINT * to_come / left
    attack_sway, defence_sway = _sways(defender), _sways(attacker)

    def gain(attack: Ability, defence: Ability) -> float:
        edge = attacker.modifiers[attacks[attack]] - defender.modifiers[defences[defence]]
        clash = _matchup(attack, defence)
        sway_spent = attack_sway[attack] - defence_sway[defence] - _SWAYS[clash]
        return _chance_to_land(edge, clash, *dice) - foresight * (edge + _MEAN_D10 * sway_spent / left)

    return [[gain(attack, defence) for defence in defences] for attack in attacks]


def _sways(rival: Side) -> dict[Ability, int]:
    """How many of the rival's unburned skills each ability beats, less how many beat it."""
    counts = Counter(skill.ability for skill in rival.modifiers)
    return {
        ability: sum(count * _SWAYS[_matchup(ability, other)] for other, count in counts.items())
        for ability in WHEEL
    }


def _best_skills(side: Side) -> dict[Ability, Skill]:
    """The strongest skill left in each ability."""
    return {skill.ability: skill for skill in sorted(side.modifiers, key=side.modifiers.__getitem__)}


@cache
def _chance_to_land(edge: int, clash: Matchup, attack_die: int, defence_die: int) -> float:
    edge += attack_die * clash.counts_die(True) - defence_die * clash.counts_die(False)
    return sum(max(0, min(20, roll + edge - 1)) for roll in range(1, 21)) / 400


def _die_to_push(attacker: Side, defender: Side) -> Die:
    """Weighs this phase against the next, in which the roles and the other two dice are swapped."""

    def threat(attack: Die, defence: Die, victim: Side) -> float:
        return sum(_chance_to_land(0, clash, attack.face, defence.face) for clash in Matchup) / victim.life

    def gain(attack: Die, defence: Die) -> float:
        kept = next(die for die in attacker.reserve if die is not attack)
        riposte = next(die for die in defender.reserve if die is not defence)
        return threat(attack, defence, defender) - threat(riposte, kept, attacker)

    if pushed := attacker.committed:
        return min(defender.reserve, key=lambda defence: gain(pushed, defence))
    return max(attacker.reserve, key=lambda attack: min(gain(attack, die) for die in defender.reserve))
