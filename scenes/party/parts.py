"""The pieces that the party's screens are drawn from."""

from collections.abc import Sequence

from rules.abilities import Ability, Training
from rules.character import Character
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Action
from scenes.kit.dice import die_sprite, tray_picture
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.pictures import remembered
from scenes.kit.theme import Colour
from scenes.kit.tokens import token
from scenes.party.entries import signed

_tray = remembered(tray_picture)
_SHIELD = 150, 176


def split(room: Box, *shares: float, gap: float = 12) -> list[Box]:
    """Columns of unequal widths."""
    unit, boxes = (room.w - gap * (len(shares) - 1)) / sum(shares), []
    for share in shares:
        box, room = room.cut_left(share * unit, gap)
        boxes.append(box)
    return boxes


def section(c: Canvas, room: Box, title: str, height: float, gap: float = 14) -> Sequence[Box]:
    """A ruled heading at the top of the room. Returns the box under it, and the rest."""
    head, room = room.cut_top(38, 6)
    width = c.text(title, head, theme.GOLD, 28, Face.TITLE)
    c.line((head.x + width + 16, head.centre[1]), (head.right, head.centre[1]), theme.EDGE)
    return room.cut_top(height, gap)


def tile(c: Canvas, box: Box, label: str, action: Action, lit: bool, wash: Colour = theme.BRASS) -> None:
    """Something to click, on which the caller draws."""
    hot = c.control(box, action, label)
    top = theme.mix(theme.WALNUT, wash, 0.5 if lit else 0.18 if hot else 0.04)
    edge = theme.GOLD if hot else theme.lighter(wash, 0.3) if lit else theme.EDGE
    c.fill(box, (top, theme.darker(top, 0.4)), radius=11, edge=edge)


def pip(c: Canvas, centre: Point, training: Training) -> None:
    """An empty ring, a dot, a stud, or a stud with a star."""
    c.disc(centre, 14, theme.SOOT, edge=theme.BRASS)
    if training is not Training.NONE:
        c.disc(centre, 6 if training is Training.HALF else 13, ((255, 236, 170), (192, 136, 40)))
    if training is Training.EXPERTISE:
        x, y = centre
        c.disc(centre, 18, None, edge=theme.GOLD)
        for wide, tall in ((10, 3.5), (3.5, 10)):
            c.polygon([(x - wide, y), (x, y - tall), (x + wide, y), (x, y + tall)], theme.SOOT)


def chip(c: Canvas, box: Box, label: str, state: Training | bool, action: Action, name: str = "") -> Box:
    """A label behind its pip. Returns the room after it."""
    training = state if isinstance(state, Training) else Training.PROFICIENT if state else Training.NONE
    lit = training is not Training.NONE
    tile(c, box, name or label, action, lit)
    mark, room = box.inset(6, 4).cut_left(42, 4)
    pip(c, mark.centre, training)
    width = c.text(label, room, theme.INK if lit else theme.MUTED, face=Face.BOLD if lit else Face.BODY)
    return room.cut_left(width, 8)[1].inset(6, 0)


def score_shield(c: Canvas, cell: Box, ability: Ability, modifier: int | None) -> Box:
    """Returns the place for the score itself."""
    shield = Box.around(cell.centre, *_SHIELD)
    c.art("party/score", shield.centre, shield.w, shadow=4)
    c.text(
        ability.short.upper(),
        Box.around(shield.at(0.5, 0.235), 110, 34),
        theme.GOLD,
        27,
        Face.TITLE,
        "centre",
    )
    if modifier is not None:
        c.text(
            signed(modifier), Box.around(shield.at(0.5, 0.74), 70, 36), theme.GOLD, 30, Face.BOLD, "centre"
        )
    return Box.around(shield.at(0.5, 0.485), 84, 48)


def banner(c: Canvas, top: Point, width: float, character: Character, colour: Colour) -> None:
    """Their token, on a hanging in their colour."""
    c.glow(Box.around((top[0], top[1] + width * 0.6), width * 1.25, width * 1.4), theme.GOLD, 0.22)
    c.art("party/banner", top, width, tint=theme.darker(colour, 0.25), anchor=(0.5, 0), shadow=8, grain=0.08)
    token(c, (top[0], top[1] + width * 0.56), width * 0.33, character, colour)


def dice_tray(c: Canvas, box: Box, colour: Colour, style: str, sides: Sequence[int], size: float) -> None:
    """A small felt on which each die shows its best face."""
    c.place(_tray(c.rect(box).size, c.length(10), theme.BAIZE), box.centre)
    for each, cell in zip(sides, box.inset(14).columns(len(sides)), strict=True):
        c.place(die_sprite(each, each, colour, style, c.length(size)), cell.centre)
