"""A board where each dart lands by its roll and stays, and a slate kept in each game's own way."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, ClassVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View, attack, bonus_of
from rules.tavern.darts import GOAL, WORLD, Dart, DartLanded, Leg, subset_sums
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.tween import along, lerp, scatter, span, wobble
from scenes.kit.widgets import meter
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import CHALK, LAMPLIGHT, slate, sparks
from scenes.stages.props.hands import draw_samples
from scenes.stages.props.throwers import RELEASED_AT, draw_throwers
from scenes.stages.stage import Cue, Stage

_STRIKES_AT = 0.5
_DARTS_LEFT_IN = 16
_QUARTERS = dict(zip(WORLD, (315, 45, 135, 225), strict=True))


class DartsStage(Stage[Leg[Any]]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {DartLanded: Cue(0.95, Sound.DART, _STRIKES_AT)}
    board: ClassVar[str] = "darts/board"
    bull: ClassVar[Point] = 476, 292
    radius: ClassVar[float] = 272
    outermost_hit: ClassVar[float] = 0.7  # as a share of the radius
    slate: ClassVar[Box] = Box(766, 4, 362, 700)

    @abstractmethod
    def aim(self, leg: Leg[Any]) -> str:
        """The slate's heading."""

    @abstractmethod
    def chalk(self, c: Canvas, row: Box, now: Moment[Leg[Any]], leg: Leg[Any], seat: Seat) -> None:
        """One seat's share of the slate."""

    def mark_board(self, c: Canvas, now: Moment[Leg[Any]], leg: Leg[Any]) -> None:
        """Whatever this game shows on the board, over the darts that have landed."""

    def bearing(self, dart: Dart, luck: float) -> float:
        """Where round the bull a hit lands."""
        return 360 * luck

    def layout(self, view: View[Leg[Any]]) -> Layout:
        return beside(len(view.seats) if view.state.together else 1, felt_width=700)

    def draw(self, c: Canvas, now: Moment[Leg[Any]]) -> None:
        landing = now.during(DartLanded)
        up = {landing.seat} if landing else now.acting
        chalked = now.state if now.progress(DartLanded) > _STRIKES_AT else now.before.state
        c.glow(Box.around(self.bull, 760), LAMPLIGHT, 0.22)
        c.art(self.board, self.bull, 2 * self.radius, shadow=10, grain=0.2)
        room = slate(c, self.slate, self.aim(chalked))
        for seat, row in zip(now.view.seats, room.rows(len(now.view.seats), 4), strict=True):
            if seat in up or now.victory(seat):
                c.fill(row.inset(-8, 0), CHALK, radius=8, alpha=0.08)
            self.chalk(c, row, now, chalked, seat)
        self._draw_darts(c, now, None)
        self.mark_board(c, now, chalked)
        self._draw_darts(c, now, draw_throwers(c, now, self.slate.x - 14))

    def headline(self, view: View[Leg[Any]]) -> str:
        return f"Round {max(1, view.state.round)}" + view.aloud(f" · AC {view.state.options.ac}")

    def status(self, view: View[Leg[Any]], seat: Seat) -> str:
        return view.about(seat, f"Dart {bonus_of(view.characters[seat], attack(seat, 'dart')):+}")

    def _landing(self, dart: Dart, ac: int, *key: object) -> tuple[Point, float]:
        """The better the attack, the nearer the bull; a miss sticks in the rim. Flights point outwards."""
        luck = scatter(*key, dart.total)
        if dart.hit:
            share = lerp(
                self.outermost_hit, 0.07, span(dart.total + scatter(*key, "depth") - 0.5, min(ac, 20), 27)
            )
            bearing = self.bearing(dart, luck)
            return polar(self.bull, self.radius * share, bearing), bearing + 24 * scatter(*key, "lie") - 12
        corner = 45 + 90 * int(4 * luck)  # the only places with room for a dart outside the board
        share = lerp(0.88, 1, span(ac - dart.total, 0, 10))
        return polar(self.bull, self.radius * share, corner + 26 * scatter(*key, "lie") - 13), corner

    def _draw_darts(self, c: Canvas, now: Moment[Leg[Any]], hand: Point | None) -> None:
        """The one that is leaving this hand; or with none, those that have landed."""
        leg, thrown = now.state, now.during(DartLanded)
        for seat, darts in enumerate(leg.darts):
            for index, dart in list(enumerate(darts))[-_DARTS_LEFT_IN // len(leg.darts) :]:
                t = now.t if thrown and thrown.seat == seat and index == len(darts) - 1 else 1
                if t < RELEASED_AT or bool(hand) != (t < _STRIKES_AT):
                    continue
                target, lie = self._landing(dart, leg.options.ac, seat, index)
                flight, quiver = span(t, RELEASED_AT, _STRIKES_AT), span(t, _STRIKES_AT, 1)
                if dart.faces:
                    sparks(c, target, 70, quiver)
                c.art(
                    "darts/dart",
                    along(hand or target, target, flight, rise=70),
                    38,
                    tint=now.colour(seat),
                    anchor=(0.5, 1),
                    angle=round(lerp(-100, (lie + 280) % 360 - 280, flight**2) + 14 * wobble(quiver, 4)),
                    shadow=7,
                )


class TwentiesStage(DartsStage):
    def aim(self, leg: Leg[Any]) -> str:
        return f"First to {GOAL}"

    def chalk(self, c: Canvas, row: Box, now: Moment[Leg[Any]], leg: Leg[Any], seat: Seat) -> None:
        _chalk_running_total(c, row, now, leg, seat)

    def poster(self, c: Canvas) -> None:
        _poster_board(c, self.board, (300, 130), 330)


class PerfectStage(DartsStage):
    """Twenty studs round the board light up with every total that the thrower can make."""

    bull = 462, 292
    radius = 238
    outermost_hit = 0.52
    slate = Box(750, 4, 378, 700)

    def aim(self, leg: Leg[Any]) -> str:
        return f"Exactly {GOAL}, or bust" if leg.options.finish == "bust" else f"Any dice that make {GOAL}"

    def mark_board(self, c: Canvas, now: Moment[Leg[Any]], leg: Leg[Any]) -> None:
        seat = now.focus or 0
        bust = leg.options.finish == "bust"
        made = range(leg.score(seat) + 1) if bust else subset_sums(leg.faces(seat))
        for total in range(1, GOAL + 1):
            at = polar(self.bull, self.radius + 14, 18 * total)
            if total == GOAL:
                c.glow(Box.around(at, 150), theme.GOLD, 0.9 if total in made else 0.3)
            tint = theme.darker(now.colour(seat), 0.15) if total in made else theme.SOOT
            c.art("token", at, 76 if total == GOAL else 58, tint=tint, shadow=3)
            c.text(
                str(total), Box.around(at, 56), theme.INK, 36 if total == GOAL else 26, Face.BOLD, "centre"
            )

    def chalk(self, c: Canvas, row: Box, now: Moment[Leg[Any]], leg: Leg[Any], seat: Seat) -> None:
        if leg.options.finish == "bust":
            _chalk_running_total(c, row, now, leg, seat)
            return
        faces = leg.faces(seat)
        sums = subset_sums(faces)
        wanted = [str(face) for face in range(1, 7) if GOAL - face in sums]
        note = f"needs {'/'.join(wanted)}" if wanted else f"best {max(sums)}"
        note = f"= {GOAL}!" if GOAL in sums else "needs a hit" if len(wanted) == 6 else note
        head, tray = row.cut_top(min(46, row.h * 0.45), 2)
        width = c.text(note, head, theme.GOLD if wanted else CHALK, 26, align="right")
        c.text(now.name(seat), head.cut_right(width, 8)[1], now.ink(seat), 30, Face.BOLD)
        if tray.h > 130:
            working, tray = tray.cut_bottom(62, 2)
            _chalk_best_sum(c, working, [faces[place] for place in sums[max(sums)]], now.colour(seat))
        _draw_kept_dice(c, tray, now, seat, faces, sums.get(GOAL, ()))

    def poster(self, c: Canvas) -> None:
        _poster_board(c, self.board, (130, 110), 270)
        c.glow(Box.around((430, 100), 400, 260), theme.GOLD, 0.5)
        for face, at in zip((6, 5, 6, 3), Box(340, 10, 184, 176).grid(4, 2), strict=True):
            draw_samples(c, [(6, face, at.centre)], theme.SEAT_COLOURS[2], 96)


class WorldStage(DartsStage):
    """A painted globe, with a quarter for each number."""

    board = "darts/world"

    def aim(self, leg: Leg[Any]) -> str:
        return "Collect all four"

    def bearing(self, dart: Dart, luck: float) -> float:
        return _QUARTERS[(dart.faces or dart.wasted)[0]] + 70 * luck - 35

    def mark_board(self, c: Canvas, now: Moment[Leg[Any]], leg: Leg[Any]) -> None:
        seat = now.focus or 0
        for number, bearing in _QUARTERS.items():
            at = polar(self.bull, self.radius * 0.9, bearing - 24)
            _draw_seal(c, at, 96, number, now.colour(seat) if number in leg.faces(seat) else None)

    def chalk(self, c: Canvas, row: Box, now: Moment[Leg[Any]], leg: Leg[Any], seat: Seat) -> None:
        held = leg.faces(seat)
        name, seals = row.cut_top(min(56, row.h * 0.42))
        c.text(now.name(seat), name, now.ink(seat), 32, Face.BOLD)
        cells = seals.grid(4, 2) if seals.h > 190 else seals.columns(4)
        for number, cell in zip(WORLD, cells, strict=True):
            if number in held:
                _draw_seal(c, cell.centre, min(104, cell.w - 6, cell.h), number, now.colour(seat))
            else:
                c.disc(cell.centre, min(96, cell.w - 10, cell.h - 4) / 2, None, edge=CHALK, alpha=0.3)
                c.text(
                    str(number), cell, theme.FADED, max(26, min(96, cell.w, cell.h) * 0.42), align="centre"
                )

    def poster(self, c: Canvas) -> None:
        _poster_board(c, self.board, (300, 122), 310)
        for count, at in zip(WORLD, ((76, 50), (524, 50), (524, 144), (76, 144)), strict=True):
            draw_samples(c, [(4, count, at)], theme.SEAT_COLOURS[count - 1], 104)


def _poster_board(c: Canvas, board: str, bull: Point, width: float) -> None:
    c.glow(Box.around(bull, 520), LAMPLIGHT, 0.35)
    c.art(board, bull, width, shadow=8, grain=0.2)
    for seat, (reach, bearing) in enumerate([(6, 58), (44, 298), (58, 104)]):
        tint = theme.SEAT_COLOURS[seat % 2]
        c.art(
            "darts/dart", polar(bull, reach, bearing), 40, tint=tint, anchor=(0.5, 1), angle=bearing, shadow=6
        )


def _draw_seal(c: Canvas, centre: Point, width: float, number: int, colour: theme.Colour | None) -> None:
    c.art("token", centre, width, tint=theme.darker(colour, 0.15) if colour else theme.SOOT, shadow=3)
    c.text(str(number), Box.around(centre, width), theme.INK, max(26, width * 0.52), Face.BOLD, "centre")


def _draw_kept_dice(
    c: Canvas, tray: Box, now: Moment[Leg[Any]], seat: Seat, faces: Sequence[int], twenty: Sequence[int]
) -> None:
    """Once some of them make 20, those are ringed and come first."""
    size = next((n for n in (92, 74, 60, 46, 36) if (tray.w // n) * (tray.h // n) >= max(6, len(faces))), 24)
    across = int(tray.w // size)
    cells = tray.grid(across * max(1, int(tray.h // size), ceil(len(faces) / across)), across, 0, size)
    for cell in cells[len(faces) :]:
        c.fill(Box.around(cell.centre, size * 0.74), None, radius=size / 7, edge=CHALK, alpha=0.18)
    for place, cell in zip(
        sorted(range(len(faces)), key=lambda place: place not in twenty), cells, strict=False
    ):
        if place in twenty:
            c.fill(Box.around(cell.centre, size - 2), theme.GOLD, radius=size / 5)
        sprite = die_sprite(6, faces[place], now.colour(seat), now.cast.style(seat), c.length(size))
        c.place(sprite, cell.centre, 0.35 if twenty and place not in twenty else 1)


def _chalk_best_sum(c: Canvas, box: Box, faces: Sequence[int], colour: theme.Colour) -> None:
    working, bar = box.cut_top(38, 2)
    if len(faces) > 1:
        c.text(f"{'+'.join(map(str, faces))} = {sum(faces)}", working, CHALK, 32)
    meter(c, bar._replace(h=16), sum(faces) / GOAL, colour)


def _chalk_running_total(c: Canvas, row: Box, now: Moment[Leg[Any]], leg: Leg[Any], seat: Seat) -> None:
    score, ink = leg.score(seat), now.ink(seat)
    head, row = row.cut_top(min(row.h * 0.66, 48 if row.h < 190 else 104))
    total, name = head.cut_right(70 if row.h < 90 else 120)
    c.text(now.name(seat), name, ink, 30, Face.BOLD)
    c.text(str(score), total, ink, 92, Face.TITLE, "right")
    if row.h > 170:
        pegs, row = row.cut_top(72, 10)
        for point, peg in enumerate(pegs.grid(GOAL, GOAL // 2)):
            fill = (ink, now.colour(seat)) if point < score else None
            c.disc(peg.centre, 13, fill, edge=CHALK, alpha=1 if fill else 0.35)
    else:
        bar, row = row.cut_top(16, 6)
        meter(c, bar, score / GOAL, now.colour(seat))
    if row.h >= 34:
        count = 3 * int(row.h // 54 or 1)
        cells = row.cut_bottom(4 * (row.h > 40))[1].grid(count, 3, 6, 58)
        for cell in cells:
            c.fill(cell, None, radius=6, edge=CHALK, alpha=0.18)
        for dart, cell in zip(leg.darts[seat][-count:], cells, strict=False):
            throw = "+".join(map(str, dart.faces)) or ("bust" if dart.hit else "miss")
            c.text(throw, cell, CHALK if dart.faces else theme.FADED, 36, align="centre")
