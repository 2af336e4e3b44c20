"""The few choices that earn more than a label: Cardinals' match-ups, chess's chart, and spots to bet on."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.companion.pages import Choice
from rules.abilities import Ability, Skill
from rules.cardinals.state import CHANNEL, Bout
from rules.cardinals.wheel import WHEEL, Matchup, matchup
from rules.carnival.crown_and_anchor import SQUARES
from rules.carnival.horse_racing import HORSES, PURPOSES
from rules.engine import Decision, Option, Seat, View, listed
from rules.matches.chess import STRATEGIES, WHITE, Game
from scenes.phones.painting import Painter, css
from scenes.stages.cardinals.wheel import ABILITY_COLOURS
from scenes.stages.moment import Cast


def choices(
    painter: Painter, cast: Cast, view: View[Any], asked: Decision, options: Sequence[Option]
) -> list[Choice]:
    plain = [Choice(key=option.key, label=option.label) for option in options]
    if isinstance(view.state, Bout) and asked.topic == CHANNEL and asked.seat is not None:
        return [_skill(view.state, asked.seat, Skill(option.key)) for option in options]
    for place, choice in enumerate(plain):
        if isinstance(view.state, Game) and asked.topic == "strategy":
            choice.hint = _strategy(view.state, asked.seat, place)
        elif tuple(options) == SQUARES:
            choice.picture = painter.art(f"crown/{choice.label.lower()}")
        elif tuple(options) == HORSES:
            silks = cast.liveries[PURPOSES[place]].colour
            choice.picture, choice.colour = painter.art("props/pennant", silks), css(silks)
    return plain


def groups(asked: Decision) -> dict[str, str]:
    if asked.topic != CHANNEL:
        return {}
    wins, losses = Matchup.EFFECTIVE, Matchup.INEFFECTIVE
    return {
        ability.label: f"beats {_short(ability, wins)} · loses to {_short(ability, losses)}"
        for ability in WHEEL
    }


def _short(ability: Ability, result: Matchup) -> str:
    return ", ".join(other.value.title() for other in WHEEL if matchup(ability, other) is result)


def _skill(bout: Bout, seat: Seat, skill: Skill) -> Choice:
    """The wheel is the same in attack and in defence: the die of whoever is beaten does not count."""
    results = Counter(matchup(skill.ability, other.ability) for other in bout.sides[1 - seat].modifiers)
    beats, loses = results[Matchup.EFFECTIVE], results[Matchup.INEFFECTIVE]
    own, theirs = (die.face if (die := bout.sides[each].committed) else "d10" for each in (seat, 1 - seat))
    return Choice(
        key=skill.value,
        label=skill.label,
        figure=_signed(bout.sides[seat].modifiers[skill]),
        hint=f"Beats {beats} of their skills, voiding their {theirs}. Loses to {loses}, voiding your {own}.",
        group=skill.ability.label,
        colour=css(ABILITY_COLOURS[skill.ability]),
    )


def _strategy(game: Game, seat: Seat | None, place: int) -> str:
    gains = game.chart[place] if seat == WHITE else [-row[place] for row in game.chart]
    named = list(zip(gains, STRATEGIES, strict=True))
    lines = [
        f"{verb} {listed(found)}."
        for verb, sign in (("Beats", 1), ("Loses to", -1))
        if (found := [f"{name.lower()} ({_signed(gain)})" for gain, name in named if gain * sign > 0])
    ]
    return " ".join(lines)


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
