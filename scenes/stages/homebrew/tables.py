"""Scenes at one long table: a feast, or a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from scenes.cast.line_up import bust
from scenes.cast.person import Person
from scenes.cast.stance import REACHING, WATCHING, Joints, Stance
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.tokens import coin_stack
from scenes.kit.tween import along, ease, span, there_and_back, wobble
from scenes.stages.homebrew.performer import DECIDED_AT, Performer, facing_in, lanes
from scenes.stages.layout import STAGE
from scenes.stages.props.figure import breathing
from scenes.stages.props.furniture import sparks

_TOP = 548
_RAISING = Stance(-4, 12, 16, 44, 150, nod=-8)
_FACE_DOWN = Stance(34, 80, 90, 50, 96, nod=30)
_FARE = {
    "pie": ("feast/pie", "feast/tin", 0.44, 0.05),
    "tankard": ("tankard", "feast/drained-tankard", 0.26, 0.2),
    "pepper": ("brew/pepper", "brew/pepper", 0.3, 0.05),
}
"""What is served and what is left of it, then its width and the pitch of a pile, as shares of a diner."""
_TALLEST_PILE = 5


def draw_feast(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    served, left, width, pitch = _FARE[prop]

    def bite(each: Performer) -> float:
        return ease(span(each.attempt, 0, 0.3)) - ease(span(each.attempt, DECIDED_AT, 0.9))

    def stance(each: Performer) -> Stance:
        sitting = WATCHING.towards(_RAISING, bite(each))
        return (
            each.at_the_end(sitting)
            if each.won or not each.out
            else sitting.towards(_FACE_DOWN, ease(each.out))
        )

    ill = [each._replace(person=_the_worse_for(each, prop)) for each in cast]
    for each, (place, joints) in zip(cast, _seat(c, ill, "feast/gingham", stance), strict=True):
        size, facing = place.h * width, facing_in(place)
        for level in range(min(_TALLEST_PILE, each.hits - (each.trying and each.success))):
            at = place.middle - facing * place.h * 0.3, _TOP + 18 - level * place.h * pitch * 0.8
            c.art(left, at, size * 0.66, anchor=(0.5, 1), shadow=2)
        if not (each.out or each.won or each.lost):
            plate = place.middle + facing * place.h * 0.14, _TOP + 16 - size * 0.36
            mouth = joints.head[0] + facing * place.h * 0.16, joints.head[1] + place.h * 0.2
            gone = span(each.attempt, 0.4, DECIDED_AT) * each.trying
            c.art(served, along(plate, mouth, bite(each)), size, flip=facing < 0, alpha=1 - gone, shadow=3)
        if prop == "pepper" and each.trying and not each.success:
            flare = there_and_back(span(each.attempt, DECIDED_AT - 0.1, 1))
            mouth = joints.head[0] + facing * place.h * 0.1, joints.head[1] + place.h * 0.16
            c.art(
                "props/flame",
                mouth,
                place.h * 0.26,
                anchor=(0.5, 1),
                angle=facing * 76,
                zoom=max(0.05, flare),
            )


def _the_worse_for(each: Performer, prop: str) -> Person:
    if prop == "pie":
        return replace(each.person, queasy=round(3 * each.peril))
    return replace(each.person, drunk=each.person.drunk or each.peril > 0)


def draw_gaming_table(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    def stance(each: Performer) -> Stance:
        return each.reacting(WATCHING.towards(REACHING, there_and_back(span(each.attempt, 0, DECIDED_AT))))

    for each, (place, _) in zip(cast, _seat(c, cast, "gaming/baize", stance), strict=True):
        size, facing, colour = place.h * 0.26, facing_in(place), each.person.colour
        x, play = place.middle + facing * place.h * 0.16, span(each.attempt, 0, DECIDED_AT)
        coin_stack(
            c, (place.middle - facing * place.h * 0.26, _TOP + 12), round(9 * each.progress), size * 0.8
        )
        if prop == "dice":
            at = x, _TOP + 18 - size * there_and_back(play)
            c.art(
                "gaming/cup",
                at,
                size,
                tint=colour,
                anchor=(0.5, 1),
                angle=4 * round(6 * wobble(play, 4)),
                shadow=3,
            )
        elif prop == "cards":
            for card in range(-1, 2):
                shown = each.trying and play == 1
                name = f"gaming/card-{('spade', 'heart', 'club')[card] if shown else 'back'}"
                spread = round(card * (16 + 12 * there_and_back(play)))
                c.art(
                    name,
                    (x, _TOP + 30),
                    size * 0.9,
                    tint=None if shown else colour,
                    anchor=(0.5, 1.1),
                    angle=spread,
                    shadow=2,
                )
        else:
            at = x, _TOP + 4 - place.h * 0.9 * there_and_back(play)
            c.art("coin", at, size * 0.8, angle=45 * round(16 * play) % 360, shadow=3)
        if each.success:
            sparks(c, (x, _TOP - size / 2), size * 2, span(each.attempt, DECIDED_AT, 1))


def _seat(
    c: Canvas, cast: Sequence[Performer], table: str, stance: Callable[[Performer], Stance]
) -> list[tuple[Box, Joints]]:
    seated = []
    for each, lane in zip(cast, lanes(len(cast)), strict=True):
        tall = min(300, lane.w * 1.3)
        place = Box(lane.x - 6, _TOP - tall, lane.w + 12, tall)
        seated.append((place, bust(c, place, each.who, breathing(c, stance(each), lane.x), facing_in(lane))))
    c.art(table, (STAGE.middle, _TOP - 22), 1300, anchor=(0.5, 0), grain=0.12, shadow=6)
    return seated
