"""Drawing the table: title bar, stage, felt, seat plates and prompt."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules.money import brief_coins
from scenes.kit import theme
from scenes.kit.canvas import SCREEN, Canvas
from scenes.kit.dice import tray_picture
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.tokens import coin_stack, coins_high
from scenes.kit.widgets import Button, button_row, foot_bar, link_row, title_bar
from scenes.odds_panel import odds_bar
from scenes.stages.moment import Moment
from scenes.stakes.art import draw_what_is_at_stake
from scenes.table.host import Host
from scenes.table.occasion import draw_occasion
from scenes.table.plates import PLATES, draw_flying_coins, draw_plate, draw_watchers, plate_boxes
from scenes.table.prompts.prompt import Prompt
from scenes.table.sums import draw_sums
from scenes.talk.bubble import draw_bubble

_TICKER = Box(0, 930, SCREEN.w, 44)


def draw_table(
    c: Canvas, host: Host, prompt: Prompt, links: Sequence[Button], aids: Sequence[Button]
) -> None:
    now = host.moment()
    now.spots = prompt.spots()
    c.unmoving("felt", partial(_draw_felt, c, host, now))
    for die_id in now.spots:
        if rect := host.thrower.felt.bounds(die_id):
            now.mark_die(c, die_id, c.box_of(rect))
    with c.clipped(host.layout.stage.inset(-18, -12)):
        stage = c.within(host.layout.stage)
        stage.breeze = host.ambience.breeze
        host.stage.draw(stage, _for_the_stage(now))
    pot = c.unmoving("frame", partial(_draw_round_the_stage, c, host, now, prompt, links, aids))
    if host.stage.pot:
        pot = host.layout.stage.x + host.stage.pot[0], host.layout.stage.y + host.stage.pot[1]
    draw_flying_coins(c, now, pot)
    spotlight = host.stage.spotlight(now.view, stage.box).moved(*host.layout.stage[:2])
    draw_occasion(c, spotlight, now, pot, solemn=host.stage.solemn)
    if remark := host.patter.remark:
        draw_bubble(c, remark, now, plate_boxes(len(now.view.seats))[remark.speaker])
    if host.screen.peeker is not None:
        c.fill(c.window, None, edge=now.colour(host.screen.peeker), line=8)


def _draw_round_the_stage(
    c: Canvas, host: Host, now: Moment[Any], prompt: Prompt, links: Sequence[Button], aids: Sequence[Button]
) -> Point:
    """Returns where the pot is."""
    if (host.stage.adds_up or now.view.set_aside) and not (
        host.thrower.hides_sums or (now.request and host.screen.seen.roll_has_begun)
    ):
        draw_sums(c, host.layout.sums, now)
    draw_what_is_at_stake(c, host.layout.felt, now)
    if not prompt.draw_options(c, PLATES, now):
        _draw_plates(c, host, now)
    _draw_prompt(c, host, prompt, now, aids)
    return _draw_heading(c, host, now, links)


def _for_the_stage(now: Moment[Any]) -> Moment[Any]:
    """It stands still through an act, whose dice are none of its business."""
    if not now.view.set_aside:
        return now
    view = now.view.of_the_contest()
    return replace(now, view=view, before=view, event=None, t=1, request=None)


def _draw_felt(c: Canvas, host: Host, now: Moment[Any]) -> None:
    layout, felt = host.layout, host.thrower.felt
    c.halo(layout.felt.moved(3, 6), theme.BLACK, reach=20)
    cloth = c.rect(layout.felt)
    c.stamp(tray_picture(cloth.size, c.length(layout.rail), host.stage.cloth), cloth.topleft)
    felt.place(c.rect(layout.tray), c.scale)
    if layout.cups:
        felt.seated.place(c.rect(layout.cups), c.scale, len(now.view.seats), open_dice=layout.open_dice)
    boxes = layout.homes or plate_boxes(len(now.view.seats))
    host.thrower.plate_of = lambda seat: c.rect(boxes[seat])


def _draw_plates(c: Canvas, host: Host, now: Moment[Any]) -> None:
    if host.stage.has_a_rail:
        draw_watchers(c, now)
    for seat, box in enumerate(plate_boxes(len(now.view.seats))):
        automatic = seat in host.table.automatic
        draw_plate(c, box, now, seat, host.stage.status(now.view.of_the_contest(), seat), automatic)
        if now.view.characters[seat].npc:
            c.control(box, partial(host.table.automate, {seat}, not automatic), "Automatic play")


def _draw_heading(c: Canvas, host: Host, now: Moment[Any], links: Sequence[Button]) -> Point:
    """Returns where the pot is."""
    contest = host.table.contest
    title = contest.name if contest.variant_of else host.stage.title(now.view) or contest.name
    room = title_bar(c, "Practice: " * host.app.campaign.file.scratch + title, links, widest=470)
    label = f"Pot {brief_coins(now.view.pot)}" if now.view.pot else ""
    width = c.measure(label, 28, Face.BOLD) / c.settings.text_size.factor  # the headline needs the room more
    pot, room = room.cut_right(width + 60, 10)
    stack, amount = pot.cut_left(48, 6)
    coin_stack(c, stack.at(0.5, 0.78), coins_high(now.view.pot, 4) + bool(now.view.pot), 38)
    c.text(label, amount, theme.GOLD, 28, Face.BOLD)
    c.text(host.stage.headline(now.view.of_the_contest()), room, theme.MUTED, 28, align="centre")
    return stack.centre


def _draw_prompt(c: Canvas, host: Host, prompt: Prompt, now: Moment[Any], aids: Sequence[Button]) -> None:
    ticker = _TICKER.moved(0, c.window.bottom - SCREEN.h)
    c.fill(ticker._replace(x=c.window.x, w=c.window.w), theme.SOOT, alpha=0.8)
    room = link_row(c, ticker.inset(36, 5).moved(0, -1), aids)
    if odds := host.live_odds.odds:
        bar, room = room.cut_right(min(520, room.w / 2), 16)
        odds_bar(c, bar, odds, now.cast.colours)
    c.text(prompt.news(), room, theme.MUTED, 26)
    room = button_row(c, foot_bar(c), prompt.buttons(), most=1240)
    c.text(prompt.text(), prompt.draw_in_bar(c, room, now), theme.INK, 36, Face.BOLD, wraps=True)
