"""The evening's company in the taproom, each with a name plate."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.recap import Recap, Takings
from rules.money import signed_coins
from scenes.cast.person import Person
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.ledger.poses import draw_posed, person_for, pose_for
from scenes.stages.props.furniture import bunting
from scenes.stages.props.melee import picture_frame

MOST_PORTRAYED = 12
_TAPROOM_ASPECT, _FLOOR = 1068 / 708, 560 / 708
_NARROWEST_PLATE, _WIDEST_PLATE = 220, 400
_NAME_LINE, _SUM_LINE = 34, 40
_ELBOW_ROOM = 0.6  # of a human's height


class _Sitter(NamedTuple):
    takings: Takings
    person: Person


class _Place(NamedTuple):
    sitter: _Sitter
    ground: Point
    plate: Box


def company_colours(recap: Recap, colour_blind: bool) -> list[Colour]:
    characters, ids = (
        [each.character for each in recap.takings],
        [each.character_id for each in recap.takings],
    )
    return theme.seat_colours(characters, colour_blind, ids)


def draw_group_portrait(c: Canvas, box: Box, recap: Recap) -> None:
    title, room = box.inset(26, 22).cut_top(118, 10)
    height, places = _arranged(c, room, _sitters(recap, c.settings.colour_blind))
    furthest = min(place.ground[1] for place in places)
    with c.clipped(box.inset(3)):
        _draw_taproom(c, box, furthest - 0.08 * height)
        _draw_title(c, title, recap)
        for (each, who), ground, plate in places:
            _draw_plate(c, plate, each, who.colour)
            facing = 1 if ground[0] < room.middle + 1 else -1
            draw_posed(c, ground, who.fitting(height), each, who, facing, screening=ground[1] > furthest)
    picture_frame(c.within(box))


def _draw_taproom(c: Canvas, box: Box, floor: float) -> None:
    """As large as it must be for its floor to begin there, so that nobody stands in the air."""
    tall = max((floor - box.y) / _FLOOR, (box.bottom - floor) / (1 - _FLOOR))
    c.art(
        "props/taproom",
        (box.middle, floor),
        max(box.w, tall * _TAPROOM_ASPECT),
        anchor=(0.5, _FLOOR),
        grain=0.07,
    )
    c.fill(box, theme.SOOT, alpha=0.22)
    for left in (0, 0.5):
        bunting(c, box.at(left, 0.035), box.at(left + 0.5, 0.035), 36, box.w / 34)


def _sitters(recap: Recap, colour_blind: bool) -> list[_Sitter]:
    """The players, and then whoever is in the best stories. The heroes of the night stand in the middle."""
    billed = [part.character_id for story in recap.stories for part in story.parts[:1]]

    def billing(each: Takings) -> int:
        return billed.index(each.character_id) if each.character_id in billed else len(billed)

    everyone = zip(recap.takings, company_colours(recap, colour_blind), strict=True)
    chosen = sorted(everyone, key=lambda pair: (pair[0].character.npc, billing(pair[0])))[:MOST_PORTRAYED]
    sitters = [_Sitter(each, person_for(each, colour)) for each, colour in chosen]
    sitters.sort(key=lambda sitter: billing(sitter.takings))
    return sitters[1::2][::-1] + sitters[::2]


def _draw_title(c: Canvas, top: Box, recap: Recap) -> None:
    unseen = len(recap.takings) - MOST_PORTRAYED
    under = recap.heading.removesuffix(", not yet settled") + f" · {unseen} more out of the picture" * (
        unseen > 0
    )
    width = max(c.measure(recap.campaign, 52, Face.TITLE), c.measure(under, 28)) + 90
    board = Box.around(top.centre, min(top.w, width), top.h)
    c.halo(board.moved(2, 6), theme.BLACK, reach=16)
    c.fill(board, (theme.WALNUT, theme.SOOT), radius=14, edge=theme.GOLD, line=3)
    name, date = board.inset(24, 8).cut_top(62)
    c.text(recap.campaign, name, theme.GOLD, 52, Face.TITLE, "centre")
    c.text(under, date, theme.INK, 28, align="centre")


def _arranged(c: Canvas, room: Box, sitters: Sequence[_Sitter]) -> tuple[float, list[_Place]]:
    """A human's height, and everyone's place. If the plates need two rows, the taller half stands behind."""
    front, back = list(sitters), list[_Sitter]()
    if len(sitters) * _NARROWEST_PLATE > room.w:
        tallest = sorted(sitters, key=_reach, reverse=True)[: len(sitters) // 2]
        front, back = ([each for each in sitters if (each in tallest) is behind] for behind in (False, True))
    places = len(front) + 0.5 * (len(front) == len(back))
    pitch = min(room.w / places, _WIDEST_PLATE + 20)
    lines = max(len(c.wrapped(each.takings.character.name, pitch - 36, 26, Face.BOLD)) for each in sitters)
    plate_height = _NAME_LINE * min(2, lines) + _SUM_LINE + 14
    lower, room = room.cut_bottom(plate_height, 22)
    upper, room = room.cut_top(plate_height * bool(back), 6)
    step = 0.2 * room.h * bool(back)
    bulk = max(1.12, *(each.person.bulk * each.person.fitting(1) for each in back or front))
    height = min((room.h - step) / bulk, pitch / _ELBOW_ROOM / (1.12 if back else 1), 0.8 * room.h)
    upper = upper.moved(0, max(0, room.h - step - height * bulk - 16))
    left = room.middle - pitch * places / 2
    rows = (back, upper, 1, room.bottom - step), (front, lower, 0.5, room.bottom)
    return height, [
        _Place(sitter, (x, ground), Box.around((x, plates.centre[1]), pitch - 12, plates.h))
        for row, plates, shift, ground in rows
        for number, sitter in enumerate(row)
        for x in [left + pitch * (number + shift)]
    ]


def _reach(sitter: _Sitter) -> float:
    """Something held aloft in the front row would hide a face."""
    return sitter.person.stature + pose_for(sitter.takings).holds_aloft


def _draw_plate(c: Canvas, box: Box, each: Takings, colour: Colour) -> None:
    c.halo(box.moved(2, 4), theme.BLACK, reach=12, alpha=0.5)
    c.fill(box, (theme.mix(theme.WALNUT, colour, 0.22), theme.SOOT), radius=12, edge=colour, line=3)
    net, name = box.inset(10, 7).cut_bottom(_SUM_LINE)
    c.text(each.character.name, name, theme.INK, 30, Face.BOLD, "centre", wraps=True)
    ink = theme.GOOD if each.net > 0 else theme.BAD if each.net else theme.MUTED
    c.text(signed_coins(each.net) if each.net else "Broke even", net, ink, 28, Face.BOLD, "centre")
