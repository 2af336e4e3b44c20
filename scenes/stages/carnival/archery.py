"""A field with a near butt and a far one, where every arrow stays as close as its roll put it."""

from collections.abc import Mapping
from math import atan2, degrees
from typing import ClassVar, NamedTuple

from game.window.sounds import Sound
from rules.carnival.archery import BULLSEYE, SHOTS, SHOTS_A_ROUND, Bullseye, Butts, Loosed, MovedBack
from rules.engine import Event, Seat, View, attack, bonus_of, leaders
from scenes.cast.stance import SULKING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.scenery import Scenery
from scenes.kit.tween import along, ease, lerp, scatter, span, wobble
from scenes.stages.layout import AREA, STAGE, TALL_SUM, Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props import melee
from scenes.stages.props.crowd import crowd
from scenes.stages.props.figure import CHEERING, SLUMPED, STANDING, Stance, Who, colour_of, figure
from scenes.stages.props.furniture import CHALK, bunting, plaque, slate, sparks
from scenes.stages.stage import Cue, Stage

_LOOSED_AT, _STRIKES_AT = 0.1, 0.5
_FIELD = STAGE
_MARK, _HEIGHT = (150, 690), 330
_STAND, _FAR_STAND = Box(40, 174, 440, 100), Box(580, 176, 250, 60)  # the second leaves room for the slate
_LINE = Box(52, 520, 420, 170)  # where the feet go, when all shoot together
_AIMING = Stance(-3, 100, 102, -84, 96, 16, 6, -16, -18, -4)
_LOOSED = _AIMING._replace(far_arm=-92, far_forearm=-130)
_THROWING = Stance(-8, 70, 90, -110, -190, 20, 6, -16, -22)
_THROWN = Stance(14, -30, 10, -260, -260, 26, 4, -22, -34)


class Butt(NamedTuple):
    centre: Point
    radius: float  # of the painted face, from top to bottom

    def draw(self, c: Canvas) -> None:
        c.art("tourney/butt", self.centre, self.radius * 300 / 106, anchor=(0.5, 130 / 330), grain=0.12)

    def landing(self, score: int, *key: object) -> Point:
        """The higher the score, the nearer the gold. Nothing at all is in the grass."""
        x, y = self.centre
        if not score:
            return x + self.radius * lerp(-1.5, -0.7, scatter(*key)), y + self.radius * 1.6
        dx, dy = polar((0, 0), self.radius * lerp(1, 0.03, score / BULLSEYE), 360 * scatter(*key, score))
        return x + dx * 0.88, y + dy


BUTTS = NEAR, FAR = Butt((664, 440), 142), Butt((944, 232), 88)


class ArcheryStage(Stage[Butts]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Loosed: Cue(1.2, Sound.DART, _STRIKES_AT),
        Bullseye: Cue(1.7, Sound.CHEER, _STRIKES_AT),
        MovedBack: Cue(1.2, Sound.FANFARE),
    }
    scenery = Scenery.FAIRGROUND
    has_a_rail = False

    def layout(self, view: View[Butts]) -> Layout:
        """The slate hangs over the felt, unless a whole round's dice and sums need the room."""
        if view.state.together:
            return beside(len(view.seats))
        felt = AREA.cut_left(_FIELD.w, 20)[1].cut_top(_slate_box(view.state).h, 14)[1]
        sums, tray = felt.inset(24).cut_bottom(TALL_SUM + 8)
        return Layout(AREA, felt, 24, tray, sums.inset(8, 4))

    def draw(self, c: Canvas, now: Moment[Butts]) -> None:
        landed = span(now.progress(Loosed), _STRIKES_AT, 1)
        self._draw_field(c.within(_FIELD), now, landed)
        _draw_slate(c, now, now.state if landed else now.before.state)
        _draw_shooting(c.within(_FIELD), now)

    def _draw_field(self, c: Canvas, now: Moment[Butts], landed: float) -> None:
        butts = now.state
        melee.setting(c, "field")
        cheer = max(landed if now.during(Bullseye) else 0, *map(now.victory, now.view.seats))
        with c.clipped(c.box):
            stand = _FAR_STAND if butts.together else _STAND
            crowd(c, stand, cheer=cheer, rows=2, guests=now.watchers)
            c.art("tourney/gallery", stand.at(0.5, 1.18), stand.w + 20, shadow=2)
            for left in (0, c.box.middle):
                bunting(c, (left, 6), (left + c.box.middle, 6), 26, 40)
        moved_back = butts.far * now.progress(MovedBack)
        for far, butt in enumerate(BUTTS):
            in_use = far == butts.far
            light = moved_back if far else 1 - moved_back
            c.glow(Box.around(butt.centre, butt.radius * 4), theme.IVORY, 0.5 * light)
            butt.draw(c)
            sign = Box.around((butt.centre[0], butt.centre[1] + butt.radius * 1.66), 116, 42)
            plaque(
                c,
                sign,
                f"{butts.options.feet(bool(far))} ft",
                theme.GOLD if in_use else theme.MUTED,
                lit=in_use,
            )
        melee.callout(c, "The far butt", (FAR.centre[0] - 30, 130), moved_back)

    def poster(self, c: Canvas) -> None:
        melee.setting(c, "field", 0.35)
        butt = Butt((440, 100), 76)
        butt.draw(c)
        for seat, score in enumerate((25, 17, 12)):
            at, tint = butt.landing(score, seat), theme.SEAT_COLOURS[seat]
            c.art("tourney/shaft", at, 76, tint=tint, anchor=(1, 0.5), angle=8 * seat - 6, shadow=4)
        archer(c, (130, 290), 260, theme.SEAT_COLOURS[0], 0)

    def headline(self, view: View[Butts]) -> str:
        butts = view.state
        shot = f"Shot {butts.shot + 1} of {SHOTS}" if butts.shot < SHOTS else "Shoot-off"
        return f"{shot} · {butts.options.feet(butts.far)} feet"

    def status(self, view: View[Butts], seat: Seat) -> str:
        weapon = view.state.options.weapon
        return view.about(seat, f"{weapon.title()} {bonus_of(view.characters[seat], attack(seat, weapon)):+}")


def archer(c: Canvas, ground: Point, height: float, colour: Who, loosed: float, joy: float = 0) -> Point:
    """At full draw until `loosed` rises from 0. Returns the bow hand."""
    stance = _AIMING.towards(_LOOSED, loosed).towards(CHEERING, joy)
    joints = figure(c, ground, height, colour, stance)
    grip, tilt, unit = joints.hand, round(98 - stance.forearm), height / 310
    tips = [polar(polar(grip, 46 * unit, tilt - 90), 104 * unit, tilt + end) for end in (0, 180)]
    nock = along(tips[0], tips[1], 0.5) if loosed or joy else joints.far_hand
    for tip in tips:
        c.line(tip, nock, theme.IVORY, 2)
    c.art("tourney/bow", grip, 64 * unit, anchor=(0.8, 0.5), angle=tilt)
    if not (loosed or joy):
        c.art(
            "tourney/arrow",
            nock,
            160 * unit,
            tint=colour_of(colour),
            anchor=(0.04, 0.5),
            angle=_bearing(nock, grip),
        )
    return grip


def _bearing(start: Point, end: Point) -> int:
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])))


def _at_the_mark(now: Moment[Butts]) -> Seat:
    return now.view.playing[0] if now.focus is None or now.during(MovedBack) else now.focus


def _draw_shooting(c: Canvas, now: Moment[Butts]) -> None:
    butts, loosed = now.state, now.during(Loosed)
    hand = _draw_line(c, now) if butts.together else _draw_one_at_the_mark(c, now)
    for shot in range(max(map(len, butts.shots))):
        for seat, shots in enumerate(butts.shots):
            if shot < len(shots):
                flying = loosed and loosed.seat == seat and shot == len(shots) - 1
                _draw_shot(c, now, seat, shot, hand, now.t if flying else 1)
    melee.picture_frame(c)


def _draw_line(c: Canvas, now: Moment[Butts]) -> Point:
    """In two ranks, each at full draw until their own shot is away. Returns the hand that is shooting."""
    butts, count, hands = now.state, len(now.view.seats), {}
    height = 260 - 11 * count
    for seat in sorted(now.view.playing, key=lambda seat: seat % 2):
        ground = _LINE.at((seat + 0.5) / (count + 0.6), seat % 2)
        loosed = float(len(butts.shots[seat]) > butts.shot)
        if now.during(Loosed) and seat == _at_the_mark(now):
            c.glow(Box.around((ground[0], ground[1] - height / 2), height, height * 1.4), theme.WHITE, 0.75)
            loosed = _release(now)
        hands[seat] = _draw_archer(c, now, seat, ground, height, loosed)
    return hands.get(_at_the_mark(now), _MARK)


def _draw_one_at_the_mark(c: Canvas, now: Moment[Butts]) -> Point:
    seat = _at_the_mark(now)
    _draw_queue(c, now)
    hand = _draw_archer(c, now, seat, _MARK, _HEIGHT, _release(now))
    plaque(c, Box(236, 644, 300, 48), now.name(seat), now.ink(seat))
    return hand


def _release(now: Moment[Butts]) -> float:
    return span(now.t, _LOOSED_AT, _LOOSED_AT + 0.1) if now.during(Loosed) else 0


def _draw_queue(c: Canvas, now: Moment[Butts]) -> None:
    """The others wait their turn by the gallery."""
    waiting = [seat for seat in now.view.playing if seat != _at_the_mark(now)]
    for seat, place in zip(waiting, Box(190, 450, 300, 0).columns(len(waiting), 0, 70), strict=True):
        lost = now.view.outcome and seat not in now.view.outcome.winners
        joints = figure(c, place.centre, 120, now.actor(seat), SLUMPED if lost else STANDING)
        if now.state.options.weapon == "shortbow":
            c.art("tourney/bow", joints.hand, 24, anchor=(0.8, 0.5))


def _draw_archer(
    c: Canvas, now: Moment[Butts], seat: Seat, ground: Point, height: float, loosed: float
) -> Point:
    who, joy = now.actor(seat), ease(now.victory(seat))
    if now.view.outcome and not now.victory(seat):
        return figure(c, ground, height, who, SULKING).hand
    if now.state.options.weapon == "shortbow":
        return archer(c, ground, height, who, loosed, joy)
    hand = figure(c, ground, height, who, _THROWING.towards(_THROWN, loosed).towards(CHEERING, joy)).far_hand
    if not (loosed or joy):
        c.art("darts/dart", hand, round(height * 0.08), tint=who.colour, angle=-100)
    return hand


def _draw_shot(c: Canvas, now: Moment[Butts], seat: Seat, shot: int, hand: Point, t: float) -> None:
    score, far = now.state.shots[seat][shot], shot >= SHOTS_A_ROUND
    butt, colour = BUTTS[far], now.colour(seat)
    target, rise = butt.landing(score, seat, shot), 170 if far else 60
    flight, quiver = span(t, _LOOSED_AT, _STRIKES_AT), span(t, _STRIKES_AT, 1)
    at, behind = along(hand, target, flight, rise), along(hand, target, flight - 0.08, rise)
    angle = _bearing(behind, at)
    if flight == 1:
        angle += round(20 * scatter(seat, shot, "lie") - 10 + 12 * wobble(quiver, 5)) + 30 * (not score)
    elif flight:
        c.line(along(hand, target, max(0, flight - 0.25), rise), behind, theme.WHITE, 3, 0.4)
    else:
        return
    if now.state.options.weapon == "dart":
        c.art("darts/dart", at, butt.radius * 0.22, tint=colour, anchor=(0.5, 1), angle=angle - 90, shadow=4)
    elif flight < 1:
        zoom = lerp(1, butt.radius / 160, flight)
        c.art("tourney/arrow", at, 160, tint=colour, anchor=(1, 0.5), angle=angle, zoom=zoom)
    else:
        length = butt.radius * (0.74 if len(now.view.seats) < 4 else 0.46)  # a thicket would hide the gold
        c.art("tourney/shaft", at, length, tint=colour, anchor=(0.98, 0.5), angle=angle, shadow=4)
        c.disc(at, 5, colour, edge=theme.WHITE, line=1.5)
    if score:
        sparks(c, target, 130 if score == BULLSEYE else 50, quiver)
    word = "Bullseye!" if score == BULLSEYE else str(score or "Miss")
    melee.callout(c, word, (butt.centre[0], butt.centre[1] - butt.radius - 20), quiver)


def _slate_box(butts: Butts) -> Box:
    archers = len(butts.shots)
    if butts.together:
        return Box(16, 16, 552, 42 + archers * max(33, min(56, 230 // archers)))
    return Box(_FIELD.right + 20, 0, 760, 42 + archers * max(34, min(64, 240 // archers)))


def _draw_slate(c: Canvas, now: Moment[Butts], butts: Butts) -> None:
    count = len(butts.shots)
    room = slate(c, _slate_box(butts))
    up = {loosed.seat} if (loosed := now.during(Loosed)) else now.acting
    ahead = leaders({seat: butts.standing(seat) for seat in now.view.playing})
    for seat, row in enumerate(room.rows(count)):
        if seat in up or now.victory(seat):
            c.fill(row.inset(-8, 0), CHALK, radius=8, alpha=0.12)
        name, row = row.cut_left(room.w * 0.34, 6)
        total, row = row.cut_right(room.w * 0.12, 2)
        c.text(now.name(seat), name, now.ink(seat), 28, Face.BOLD)
        leading = seat in ahead and butts.score(seat)
        c.text(
            str(butts.score(seat)),
            total,
            theme.GOLD if leading else CHALK,
            min(46, row.h),
            Face.BOLD,
            "right",
        )
        c.fill(Box.around(row.centre, 2, row.h * 0.8), CHALK, alpha=0.4)
        for shot, cell in enumerate(row.columns(SHOTS)):
            if shot < len(butts.shots[seat]):
                score = butts.shots[seat][shot]
                c.text(str(score), cell, theme.GOLD if score == BULLSEYE else CHALK, 30, align="centre")
            else:
                c.disc(cell.centre, 3, CHALK, alpha=0.4)
