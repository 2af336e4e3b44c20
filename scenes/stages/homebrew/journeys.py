"""Scenes in which points are ground gained: along a track, up a climb, or on a rope."""

from collections.abc import Sequence
from math import pi, sin

from rules.people.looks import Appearance
from scenes.cast.person import Person
from scenes.cast.stance import STANDING, Stance, running
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.tween import along, ease, lerp, span, there_and_back, wobble
from scenes.stages.homebrew.performer import FLOOR, Performer, height_in, lanes
from scenes.stages.layout import STAGE
from scenes.stages.props.figure import figure
from scenes.stages.props.furniture import CHALK, dust
from scenes.stages.props.horse import COATS
from scenes.stages.props.track import kicked_dust, rider

_FAR_LANE, _START, _FINISH = FLOOR - 92, 110, 760
_SET = Stance(14, 36, 110, -34, 40, 34, -6, -16, -40, -8)
_IN_A_SACK = Stance(6, 14, 30, -12, 26, 2, 0, -2, 0)
_BOWLING = Stance(30, 60, 60, 40, 56, 34, -6, -16, -40, -22)
_SUMMIT = 104
_CLINGING = Stance(4, 140, 190, 52, 96, 70, -20, 40, -30, -12)
_SHINNING = Stance(4, 110, 170, 66, 108, 34, -24, 76, -16, -12)
_HAULING = Stance(-24, 74, 86, 56, 92, 40, 34, -4, -34, 18)
_THE_HOUSES_MAN = Appearance("goliath", "brawny", "masculine", skin="grey", hair="bald", outfit="pit_fighter")


def draw_track(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    """The lanes slant, so that those who are level do not hide one another."""
    count = len(cast)
    slant, height = min(230, 70 * count), 290 - 14 * count

    def at(share: float, lane: float) -> Point:
        return lerp(_START, _FINISH, share) + slant * lane, lerp(_FAR_LANE, FLOOR + 14, lane)

    c.polygon([at(-1, 0), at(2, 0), at(2, 1), at(-1, 1)], (150, 104, 62), 0.55)
    for share, width in ((0.08, 5), (1.08, 12)):
        c.line(at(share, 0), at(share, 1), CHALK, width)
    c.art("track/post", at(1.08, 0), 84, anchor=(0.5, 1), shadow=4)
    for number, each in enumerate(cast):
        _draw_racer(c, at(each.progress, (number + 0.7) / count), height, each, prop, number)
    if prop == "pig":
        lead = max(each.progress for each in cast)
        bolt = max(there_and_back(each.attempt) for each in cast)
        x, y = at(min(1.02, lead + 0.4), 0.75)
        c.glow(Box.around((x, y), 170, 30), theme.BLACK, 0.6)
        c.art("brew/pig", (x, y - 44 * bolt), 160, anchor=(0.5, 0.95), angle=-round(14 * bolt))


def _draw_racer(c: Canvas, ground: Point, height: float, each: Performer, prop: str, number: int) -> None:
    (x, y), t = ground, each.attempt
    dash = there_and_back(t) ** 0.5 if each.trying else 0
    stumble = Stance(44, 90, 110, 70, 100, 30, -30, -40, -70, -20)
    moving = running(3 * t) if each.success else stumble
    kicked_dust(c, (x - 40, y), height * 0.6, t)
    if prop == "horse":
        stride = 4 * t if each.trying else None
        rider(c, (x + 110, y), height * 0.9, each.who, COATS[number % len(COATS)], stride, each.won > 0)
    elif prop == "sack":
        y -= height * 0.2 * abs(sin(3 * pi * t)) * each.success
        hip = figure(c, (x, y), height, each.who, each.at_the_end(_IN_A_SACK)).hip
        width = round(max(y - hip[1] + height * 0.08, height * 0.4 * each.person.bulk) * 0.82, -1)
        c.art("brew/sack", (x, y + 4), width, tint=each.person.colour, anchor=(0.5, 1))
    elif prop == "barrel":
        legs = moving._replace(lean=30, arm=60, forearm=60, far_arm=40, far_forearm=56)
        figure(c, ground, height, each.who, each.at_the_end(_BOWLING.towards(legs, dash)))
        spin = 20 * round(40 * each.progress) % 360
        c.art("brew/barrel", (x + height * 0.5, y - height * 0.17), height * 0.32, angle=spin + 90, shadow=3)
    else:
        figure(c, ground, height, each.who, each.at_the_end(_SET.towards(moving, dash)))


def draw_climb(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    for each, lane in zip(cast, lanes(len(cast)), strict=True):
        height, colour = height_in(lane, 230) - 3 * len(cast), each.person.colour
        x = lane.middle + height * 0.1
        if prop == "rope":
            c.art("feats/rope", (x, FLOOR - 330), 660, angle=90, shadow=4)
        else:
            c.art(f"brew/{prop}", (x, FLOOR + 6), 124 if prop == "wall" else 38, anchor=(0.5, 1), shadow=5)
        if prop == "pole":
            c.art("brew/ham", (x + 8, _SUMMIT - 4), 58, tint=colour, anchor=(0.5, 0), angle=-20, shadow=3)
        else:
            c.art("gaming/flag", (x, _SUMMIT + 30), 52, tint=colour, anchor=(0.1, 1))
        up = lerp(each.progress, 1, ease(each.won)) * (1 - ease(each.out))
        slip = 0 if each.success else 26 * there_and_back(each.attempt) * min(1, 8 * up)
        ground = x - height * 0.2, lerp(FLOOR, _SUMMIT + height * 0.92, up) + slip
        heave = abs(sin(2 * pi * each.attempt))
        aloft = _CLINGING.towards(_SHINNING, heave)
        below = each.at_the_end(_CLINGING._replace(thigh=8, shin=0, far_thigh=-8, far_shin=-10))
        stance = below.towards(aloft, min(1, 12 * up + heave))
        if each.won:
            stance = stance._replace(far_arm=-128, far_forearm=-160)
        if up > 0.05:
            figure(c, (ground[0], ground[1] - height * 0.34), height, each.who, stance, seated=True)
        else:
            figure(c, ground, height, each.who, stance)
        dust(c, (x, FLOOR), 120, each.out)


def draw_tug(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    """The two best placed hold the rope. Somebody alone pulls against the House's man."""
    ranked = sorted(
        range(len(cast)), key=lambda number: (-cast[number].won, cast[number].out, -cast[number].progress)
    )
    ends = [cast[number] for number in sorted(ranked[:2])]
    if len(ends) == 1:
        ends.append(
            Performer(Person(_THE_HOUSES_MAN, theme.FADED, "smug"), won=ends[0].lost, lost=ends[0].won)
        )
    waiting = [cast[number] for number in sorted(ranked[2:])]
    for each, place in zip(waiting, Box(300, FLOOR - 70, 468, 0).columns(len(waiting), 0, 110), strict=True):
        figure(c, place.centre, 170, each.who, each.reacting(STANDING))
    edge = [max(each.progress - each.peril, -1) + ease(each.won) for each in ends]
    middle = STAGE.middle + 130 * max(-1, min(1, edge[1] - edge[0]))
    c.art("brew/mud", (STAGE.middle, FLOOR), 280)
    hands = []
    for each, side in zip(ends, (-1, 1), strict=True):
        heave = there_and_back(each.attempt) * (-10 if each.success else 22) + 2 * wobble(each.attempt, 5)
        stance = _HAULING._replace(lean=_HAULING.lean + heave + 40 * ease(span(each.lost, 0, 0.6)))
        ground = middle + side * 230, FLOOR + 6
        hands.append(figure(c, ground, 350, each.who, stance, -side).hand)
        dust(c, ground, 170, each.attempt)
    (left, right), name = hands, "brew/chain" if prop == "chain" else "feats/rope"
    rise = round(57 * (right[1] - left[1]) / (right[0] - left[0]))
    with c.clipped(Box(left[0] - 60, 0, right[0] - left[0] + 120, STAGE.h)):
        c.art(name, along(left, right, 0.5), 700, angle=rise, shadow=3)
    c.art("feats/favour", along(left, right, 0.5), 46, tint=theme.IVORY, anchor=(0.5, 0.26), shadow=3)
