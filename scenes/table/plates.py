"""The row of seat plates, and the coins that slide between them and the pot."""

from collections.abc import Sequence
from typing import Any

from rules.character import Influence
from rules.engine import CoinsMoved, Seat
from rules.money import coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tokens import coins_high, purse
from scenes.kit.tween import along, ease, span
from scenes.kit.widgets import panel
from scenes.stages.moment import Moment
from scenes.stages.props.crowd import onlooker
from scenes.stages.props.players import rail

PLATES = Box(36, 818, 1848, 104)


def plate_boxes(count: int) -> list[Box]:
    if count == 2:
        return [PLATES.cut_left(620)[0], PLATES.cut_right(620)[0]]
    return PLATES.columns(count, 20 if count <= 4 else 8, widest=620)


def draw_watchers(c: Canvas, now: Moment[Any]) -> None:
    """The rest of the party lean on a rail, where the plates leave room for one."""
    seats, watchers = len(now.view.seats), now.watchers
    if seats > 2 or not watchers:
        return
    gap = PLATES.inset(640, 0) if seats == 2 else PLATES.cut_right(594)[0]
    places = gap.columns(len(watchers), 0, 110)
    for place, who in zip(places, watchers, strict=True):
        facing = 1 if place.middle < PLATES.middle else -1
        onlooker(c, place.at(0.5, 0.92), 92, who, who.expression == "delighted", facing)
    rail(c, Box.around(gap.at(0.5, 0.93), places[0].w * len(places) + 20, 14))


def draw_plate(
    c: Canvas,
    box: Box,
    now: Moment[Any],
    seat: Seat,
    status: str,
    automatic: bool = False,
    ink: Colour = theme.MUTED,
) -> None:
    character = now.view.characters[seat]
    panel(c, box, lit=seat in now.acting or now.victory(seat) > 0)
    if seat not in now.view.playing and not now.view.outcome:
        status = "forfeits" if seat in now.view.caught else "conceded"
    role = "auto" if automatic else "NPC" if character.npc else ""
    if box.w > 400:
        centre, radius = (box.x + 54, box.centre[1]), 38
        top, bottom = box.inset(16, 10).cut_left(88)[1].rows(2)
        c.text(
            character.name,
            top if now.view.hides(seat) else purse(c, top, character.purse_cp, 28 if box.w > 500 else 26),
            theme.INK,
            30,
            Face.BOLD,
        )
        drunk = f"drunk {character.drunkenness}" if character.drunkenness and box.w > 600 else ""
        if role:
            bottom = bottom.cut_right(c.text(role, bottom, theme.FADED, 26, align="right"), 8)[1]
        c.text(" · ".join(filter(None, (status, drunk))), bottom, ink, 26)
    else:
        centre, radius = (box.x + 32, box.y + 37), 24
        name, money, line = box.inset(10, 5).rows(3)
        c.text(character.name, name.cut_left(52)[1], theme.INK, 26, Face.BOLD)
        c.text(now.view.about(seat, coins(character.purse_cp)), money.cut_left(52)[1], theme.GOLD, 26)
        c.text(status or role, line, ink, 26)
    now.token(c, seat, centre, radius)
    for level in range(character.drunkenness):
        at = centre[0] - radius * 0.8 + level * radius * 0.5, box.y + 4
        c.art("tankard", at, 30, angle=-14 + 9 * level, shadow=2)
    if character.influences and not now.view.outcome:
        _draw_influences(
            c, box.cut_left(2 * radius + 24 if character.drunkenness else 8)[1], character.influences
        )


def _draw_influences(c: Canvas, box: Box, influences: Sequence[Influence]) -> None:
    """Tags along the top edge: by name if there is room, and otherwise by number."""
    room = Box(box.x, box.y - 28, box.w - 8, 34)
    tags = [(each.label, theme.BAD if each.harms else theme.GOOD) for each in influences]
    if sum(c.measure(name, 26) + 30 for name, _ in tags) > room.w:
        inks = {ink for _, ink in tags}
        tags = [(f"{len(tags)} effect{'s' * (len(tags) > 1)}", theme.GOLD if len(inks) > 1 else inks.pop())]
    for words, ink in tags:
        tag, room = room.cut_right(c.measure(words, 26) + 24, 6)
        c.fill(tag, theme.mix(theme.SOOT, ink, 0.22), radius=17, edge=ink, line=2)
        c.text(words, tag, theme.INK, 26, align="centre")


def draw_flying_coins(c: Canvas, now: Moment[Any], pot: Point) -> None:
    if not (moved := now.during(CoinsMoved)) or now.t >= 1:
        return
    owner = (pot[0], -40) if moved.seat is None else plate_boxes(len(now.view.seats))[moved.seat].centre
    start, end = (pot, owner) if moved.copper > 0 else (owner, pot)
    count = coins_high(abs(moved.copper)) + 2
    for coin in range(count):
        delay = 0.35 * coin / count
        if 0 < (t := span(now.t, delay, delay + 0.65)) < 1:
            x, y = along(start, end, ease(t))
            c.art("coin", (x + (coin * 37 % 50 - 25) * (1 - abs(2 * t - 1)), y), 46, shadow=6)
