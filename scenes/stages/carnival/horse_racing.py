"""Five horses in their silks, the bookmaker's slate, and the judge's view of a close finish."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.horse_racing import HORSES, LEGS, NAMES, Galloped, Meeting, Photographed, Placed
from rules.carnival.stall import BetsPlaced
from rules.engine import Ended, Event, Seat, View
from rules.money import gold
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.theme import Colour
from scenes.kit.tween import ease, lerp, span
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.bets import draw_stakes, stakes_on
from scenes.stages.props.booth import rosette
from scenes.stages.props.furniture import CHALK, plaque, slate
from scenes.stages.props.horse import COATS
from scenes.stages.props.track import FINISH, START, TURF, course, dust, footing, rider, track_poster
from scenes.stages.stage import Cue, Stage

_SILKS = ((138, 70, 196), (236, 232, 220), (52, 112, 214), (240, 200, 56), (204, 48, 52))
_LENGTH = 164
_A_PIP = (FINISH - START) / (4 * LEGS)
_PLACES = ("1st", "2nd")


class HorseRacingStage(Stage[Meeting]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        BetsPlaced: Cue(0.4, Sound.COIN, 0.5),
        Galloped: Cue(2.2, Sound.HOOVES),
        Photographed: Cue(1.8, Sound.CARD),
        Placed: Cue(0.7, Sound.TICK),
    }
    scenery = Scenery.FAIRGROUND
    liveries: ClassVar[Mapping[str, Colour]] = dict(zip(NAMES, _SILKS, strict=True))

    def layout(self, view: View[Meeting]) -> Layout:
        return beside(len(HORSES))

    def draw(self, c: Canvas, now: Moment[Meeting]) -> None:
        meeting = now.state
        cheer = now.t if now.during(Galloped) or now.during(Ended) else bool(meeting.placed)
        for number, lane in enumerate(course(c, 520, len(HORSES), TURF, cheer)):
            _draw_horse(c, lane, now, number)
        for number, column in enumerate(slate(c, Box(0, 520, 1068, 190)).inset(-8, -4).columns(len(HORSES))):
            _draw_entry(c, column, now, number)
        if now.during(Photographed):
            _draw_photo(c, now, now.before.state.front(), ease(span(now.t, 0.1, 0.6)))
        elif meeting.leg == LEGS and now.request and not now.view.outcome:
            _draw_photo(c, now, meeting.front(), 0)

    def poster(self, c: Canvas) -> None:
        track_poster(c, TURF)
        for number, nose in enumerate(((230, 172), (530, 186), (372, 212))):
            rider(c, nose, 186, _SILKS[number], COATS[number], 0.33 + 0.3 * number)

    def headline(self, view: View[Meeting]) -> str:
        if not view.state.leg:
            return "Win 2:1 · 2nd half back"
        return f"Leg {view.state.leg} of {LEGS} run"

    def status(self, view: View[Meeting], seat: Seat) -> str:
        if seat not in view.state.bets:
            return "Yet to bet"
        return f"Back: {gold(view.state.returns(seat))}" if view.outcome else f"Bet {gold(view.staked[seat])}"


def _nose(meeting: Meeting, number: int) -> float:
    """The last leg brings the leaders to the line, whatever their total."""
    if meeting.leg < LEGS:
        return START + meeting.lengths[number] * _A_PIP
    by_a_head = 16 * (len(_PLACES) - meeting.placed.index(number)) if number in meeting.placed else 0
    return FINISH + 14 - (max(meeting.lengths) - meeting.lengths[number]) * _A_PIP + by_a_head


def _draw_horse(c: Canvas, lane: Box, now: Moment[Meeting], number: int) -> None:
    meeting, t = now.state, now.progress(Galloped)
    x = lerp(_nose(now.before.state, number), _nose(meeting, number), ease(now.progress(Galloped, Placed)))
    stride = 5 * t + number * 0.3 if meeting.leg and not now.view.outcome else None
    won = meeting.placed[:1] == [number]
    dust(c, (x - _LENGTH * 0.8, footing(lane)), _LENGTH, t)
    joints = rider(c, (x, footing(lane)), _LENGTH, _SILKS[number], COATS[number], stride, won)
    rosette(c, joints.hip, 44, _SILKS[number], now.progress(Ended) if won and now.view.outcome else 0)
    _draw_number(c, (34, lane.centre[1]), number)
    run = (meeting if t > 0.8 else now.before.state).lengths[number]
    if run:
        leading = run == max(meeting.lengths) and t > 0.8
        plaque(
            c,
            Box.around((1016, lane.centre[1]), 72, 42),
            str(run),
            theme.GOLD if leading else theme.INK,
            30,
            lit=leading,
        )


def _draw_number(c: Canvas, centre: Point, number: int) -> None:
    c.disc(centre, 19, theme.SOOT, edge=_SILKS[number], line=5)
    c.text(HORSES[number].key, Box.around(centre, 36), theme.INK, 26, Face.BOLD, "centre")


def _draw_entry(c: Canvas, box: Box, now: Moment[Meeting], number: int) -> None:
    meeting, spot = now.state, HORSES[number]
    place = _PLACES[meeting.placed.index(number)] if number in meeting.placed else ""
    if now.offer(c, spot.key, box) or place:
        c.fill(box.inset(2), theme.GOLD, radius=6, alpha=0.16)
        c.fill(box.inset(2), None, radius=6, edge=theme.GOLD)
    if number:
        c.line(box.at(0, 0.05), box.at(0, 0.95), CHALK, 2, 0.35)
    head, rest = box.inset(6, 2).cut_top(44)
    badge, name = head.cut_left(42, 4)
    _draw_number(c, badge.centre, number)
    c.text(spot.label, name, theme.lighter(_SILKS[number], 0.6), 28, Face.BOLD)
    stakes = stakes_on(now, meeting.bets, spot.key)
    line, coins = rest.cut_top(32)
    price = f"{place}: {'2 to 1' if place == _PLACES[0] else 'half back'}" if place else "2 to 1"
    c.text(
        gold(sum(stakes.values())) if stakes and not place else price,
        line,
        theme.GOLD if place or stakes else CHALK,
        26,
        align="centre",
    )
    draw_stakes(c, coins.inset(4, 8), now, stakes)


def _draw_photo(c: Canvas, now: Moment[Meeting], level: Sequence[int], parted: float) -> None:
    """Heads on the line, which draw apart by their dice as `parted` runs to 1."""
    frame = Box(70, 64, 470, 430)
    c.halo(frame.moved(4, 8), theme.BLACK, reach=24)
    c.fill(frame, (theme.GOLD, theme.BRASS), radius=10, edge=theme.SOOT)
    caption, plate = frame.inset(14).cut_bottom(48, 6)
    c.fill(plate, ((232, 210, 164), (176, 142, 96)), edge=theme.SOOT)
    line = plate.x + 300
    with c.clipped(plate):
        for number, row in zip(level, plate.inset(0, 14).rows(len(level)), strict=True):
            pips = now.state.photos[number][-1] if parted else 0
            nose = line + 20 * pips * parted, row.centre[1] + 8
            c.art(
                "horse/body",
                nose,
                420 if len(level) < 4 else 300,
                tint=COATS[number],
                anchor=(0.97, 0.44),
                shadow=5,
            )
            _draw_number(c, (plate.right - 34, row.centre[1]), number)
    c.line((line, plate.y), (line, plate.bottom), (176, 30, 30), 3)
    c.fill(plate, theme.WHITE, alpha=0.8 * (1 - span(now.progress(Photographed), 0, 0.2)))
    plaque(c, caption, "Photo finish", theme.GOLD, 32)
