"""Somebody on a stage, which any stage can pose."""

from typing import Any, TypeAlias

from rules.engine import Ended, Seat
from rules.people.looks import Appearance
from scenes.cast import person
from scenes.cast.person import Expression, Person
from scenes.cast.stance import (
    CHEERING,
    COWERING,
    FALLEN,
    GUARD,
    LUNGE,
    POINTING,
    REELING,
    SLUMPED,
    STANDING,
    Joints,
    Stance,
    running,
)
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Point
from scenes.kit.theme import Colour
from scenes.kit.tween import ease
from scenes.stages.moment import Moment

__all__ = [
    "CHEERING",
    "COWERING",
    "FALLEN",
    "GUARD",
    "LUNGE",
    "POINTING",
    "REELING",
    "SLUMPED",
    "STANDING",
    "Joints",
    "Stance",
    "Who",
    "breathing",
    "colour_of",
    "extra",
    "figure",
    "running",
    "somebody",
    "staged_height",
    "taking_the_result",
]

Who: TypeAlias = Person | Colour
"""A bare colour is worn by an extra."""

_EXTRAS = (
    Appearance("human", "brawny", "masculine", skin="tan", beard="short", outfit="fighter"),
    Appearance(
        "elf", "average", "feminine", skin="fair", hair="ponytail", hair_colour="blond", outfit="bard"
    ),
    Appearance(
        "human", "average", "feminine", skin="dark", hair="curls", hair_colour="black", outfit="commoner"
    ),
    Appearance(
        "orc", "average", "masculine", skin="green", hair="topknot", hair_colour="black", outfit="dockhand"
    ),
)
_MOST_ROOM = 1.12  # of the height that a stage has left for them


def taking_the_result(stance: Stance, now: Moment[Any], seat: Seat) -> Stance:
    """Once there are winners, they cheer and the others slump."""
    if not (now.view.outcome and now.view.outcome.winners):
        return stance
    return stance.towards(
        CHEERING if seat in now.view.outcome.winners else SLUMPED, ease(now.progress(Ended))
    )


def somebody(who: Who) -> Person:
    return who if isinstance(who, Person) else extra(sum(who), who)


def extra(number: int, colour: Colour, expression: Expression = "intent") -> Person:
    return Person(_EXTRAS[number % len(_EXTRAS)], colour, expression)


def colour_of(who: Who) -> Colour:
    return somebody(who).colour


def staged_height(who: Who, height: float) -> float:
    """A stage is laid out for humans, so it brings the very small and the very large nearer their size."""
    person = somebody(who)
    return height * min(float(person.stature**-0.45), _MOST_ROOM / person.bulk**0.8)


def figure(
    c: Canvas,
    ground: Point,
    height: float,
    colour: Who,
    stance: Stance = STANDING,
    facing: int = 1,
    *,
    seated: bool = False,
) -> Joints:
    """Stands a figure on a point, facing right (1) or left (-1). If `seated`, the point is its hip."""
    who, stance = somebody(colour), breathing(c, stance, ground[0])
    return person.figure(c, ground, staged_height(who, height), who, stance, facing, seated=seated)


def breathing(c: Canvas, stance: Stance, phase: float) -> Stance:
    breath = c.breeze(1.6, phase)
    return stance._replace(lean=stance.lean + 0.8 * breath, nod=stance.nod - 2 * breath)
