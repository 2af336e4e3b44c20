"""Players seen from the waist up, who act out whatever the whole table knows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rules.engine import Ended, Seat
from scenes.cast.line_up import bust
from scenes.cast.person import Hand
from scenes.cast.stance import CHEERING, DESPAIRING, EXULTING, SULKING, WATCHING, Joints, Stance
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.tween import ease, span
from scenes.stages.moment import Moment
from scenes.stages.props.figure import breathing
from scenes.stages.props.furniture import LAMPLIGHT

_WOOD = ((176, 120, 62), (84, 50, 22))


def reacting(stance: Stance, now: Moment[Any], seat: Seat, *, robbed: bool = False) -> Stance:
    """For somebody whose hands are free. One who was `robbed` takes a loss harder."""
    jolt = now.jolt(seat)
    stance = stance.towards(EXULTING if jolt > 0 else DESPAIRING, abs(jolt))
    outcome = now.view.outcome
    if not outcome or outcome.void or seat in outcome.level or (outcome.drawn and not outcome.winners):
        return stance
    taken = CHEERING if seat in outcome.winners else DESPAIRING if robbed else SULKING
    return stance.towards(taken, ease(span(now.progress(Ended), 0, 0.5)))


def player(
    c: Canvas,
    room: Box,
    now: Moment[Any],
    seat: Seat,
    stance: Stance = WATCHING,
    facing: int = 1,
    *,
    out: bool = False,
    robbed: bool = False,
    hand: Hand = "fist",
) -> Joints:
    """Cut off by the foot of the room, and lit on their turn."""
    who = now.actor(seat, "intent" if seat in (*now.acting, now.event and now.event.seat) else "calm")
    if out and not now.victory(seat):
        who, stance = replace(who, expression="calm", colour=theme.darker(who.colour, 0.45)), SULKING
    else:
        stance = breathing(c, reacting(stance, now, seat, robbed=robbed), room.x)
    if now.acting == {seat} or now.victory(seat):
        c.glow(Box.around(room.at(0.5, 0.42), room.h * 1.3, room.h * 1.15), LAMPLIGHT, 0.85)
    return bust(c, room, who, stance, facing, (hand, "fist"))


def front_row(
    c: Canvas,
    room: Box,
    now: Moment[Any],
    stance: Callable[[Seat], Stance] = lambda seat: WATCHING,
    out: Sequence[Seat] = (),
) -> list[Box]:
    """Everyone side by side, facing the middle. Says where each one is."""
    places = room.columns(len(now.view.seats), 0, room.h * 1.7)
    for seat, place in enumerate(places):
        facing = 1 if place.middle <= room.middle + 1 else -1
        player(c, place, now, seat, stance(seat), facing, out=seat in out, hand="pointing")
    return places


def rail(c: Canvas, box: Box) -> None:
    """Something to lean on."""
    c.fill(box, _WOOD, radius=box.h * 0.3, edge=(40, 22, 10))
    c.fill(box.inset(box.h * 0.4, 0).moved(0, 3)._replace(h=2), theme.IVORY, alpha=0.3)
