"""A lamplit bandshell, over a crowd that takes sides and throws coins."""

from collections.abc import Mapping
from math import pi, sin
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.music import ROUNDS, Applauded, Played, Recital, tip_for
from rules.engine import Event, Seat, View, leaders
from rules.money import GP
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.theme import Colour
from scenes.kit.tokens import coin_stack
from scenes.kit.tween import ease, span
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning, backcloth, rosette
from scenes.stages.props.crowd import crowd, thrown_coins
from scenes.stages.props.figure import CHEERING, SLUMPED, STANDING, figure
from scenes.stages.props.furniture import LAMPLIGHT, sparks
from scenes.stages.props.minstrel import minstrel, rising_notes
from scenes.stages.stage import POSTER, Cue, Stage

_CRIMSON = (176, 40, 52)
_BOARDS = Box(44, 436, 980, 0)
_CROWD = Box(10, 524, 1048, 184)


class MusicStage(Stage[Recital]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Played: Cue(2, Sound.LUTE),
        Applauded: Cue(1.5, Sound.CHEER),
    }
    scenery = Scenery.FAIRGROUND
    cloth = (58, 30, 44)
    has_a_rail = False

    def layout(self, view: View[Recital]) -> Layout:
        return beside(len(view.seats))

    def draw(self, c: Canvas, now: Moment[Recital]) -> None:
        backcloth(c, "music/stage")
        for x, flip in ((20, False), (1048, True)):
            c.art("curtain", (x, 20), 200, anchor=(0, 0), flip=flip)
        c.fill(Box(14, 522, 1040, 186), ((26, 14, 12), (58, 34, 24)))
        places = _BOARDS.columns(len(now.view.seats), 0, 330)
        for seat, place in enumerate(places):
            _draw_performer(c, place, now, seat)
            _draw_scores(c, Box(place.x, 476, place.w, 44), now, seat)
        _draw_crowd(c, now)
        if applause := now.during(Applauded):
            for seat, total in now.state.songs[-1].items():
                thrown_coins(c, _CROWD, places[seat].centre, 2 * tip_for(total) // GP, now.t)
            sparks(c, (places[applause.seat or 0].centre[0], 160), 110, span(now.t, 0, 0.6))
        awning(c, _CRIMSON)

    def poster(self, c: Canvas) -> None:
        c.art("music/stage", (300, 108), POSTER.w)
        for x, instrument, seat in ((200, "lute", 0), (410, "horn", 1)):
            colour = theme.SEAT_COLOURS[seat]
            minstrel(c, (x, 212), 190, colour, instrument, 1 - 2 * seat)
            rising_notes(c, (300, 170), colour, 3, 0.45, 160)
        for x, flip in ((0, False), (600, True)):
            c.art("curtain", (x, 0), 126, anchor=(0, 0), flip=flip)

    def headline(self, view: View[Recital]) -> str:
        return f"Song {min(ROUNDS, len(view.state.songs) + 1)} of {ROUNDS}"

    def status(self, view: View[Recital], seat: Seat) -> str:
        songs, total = view.state.standing(seat)
        return f"Won {songs}" + view.about(seat, f" · sum {total}")


def _draw_performer(c: Canvas, place: Box, now: Moment[Recital], seat: Seat) -> None:
    recital, colour, (x, y) = now.state, now.colour(seat), place.centre
    height, facing = round(min(290, 110 + place.w * 0.8)), 1 if x <= c.box.middle else -1
    standings = {
        other: recital.standing(other)[: 1 if now.view.screened else 2] for other in now.view.playing
    }
    if recital.songs and seat in leaders(standings):
        c.polygon(
            [(x - 20, 60), (x + 20, 60), (x + height * 0.45, y), (x - height * 0.45, y)], LAMPLIGHT, 0.22
        )
        c.glow(Box.around((x, y), height * 1.3, 70), LAMPLIGHT, 0.8)
    instruments, t = now.view.characters[seat].instruments, now.progress(Played)
    if now.victory(seat) or seat not in now.view.playing:
        stance = STANDING.towards(CHEERING, ease(now.victory(seat))) if now.victory(seat) else SLUMPED
        joints = figure(c, (x, y), height, now.actor(seat, "smug"), stance, facing)
    else:
        joints = minstrel(
            c,
            (x, y),
            height,
            now.actor(seat, "smug"),
            "".join(instruments[:1]),
            facing,
            round(sin(8 * pi * t), 1),
        )
    if played := next((result for result in now.view.sums if result.attempt.seat == seat), None):
        rising_notes(c, joints.chest, colour, max(1, min(10, played.total // 3)), t, place.w)
    tips = sum(map(tip_for, recital.checks(seat)[: -1 if now.during(Applauded) else None])) // GP
    for pile in range(0, tips, 5):
        coin_stack(c, (x + facing * (height * 0.2 - pile * 4), y + 12 + pile), min(5, tips - pile), 32)
    won = recital.favourites.count(seat)
    for song in range(won):
        at = x + (song - (won - 1) / 2) * min(56, place.w / 3), y - height - 44
        rosette(c, at, 52, colour)


def _draw_scores(c: Canvas, box: Box, now: Moment[Recital], seat: Seat) -> None:
    """A footlight for each song, lit for whoever took it."""
    recital = now.state
    strip = Box.around(box.centre, min(190, box.w - 8), box.h)
    c.fill(strip, theme.SOOT, radius=12, edge=now.colour(seat), line=3)
    for number, lamp in enumerate(strip.inset(3, 4).columns(ROUNDS)):
        song = recital.songs[number] if number < len(recital.songs) else {}
        took = recital.favourites[number : number + 1] == [seat]
        if took:
            c.fill(lamp, (theme.lighter(theme.GOLD), theme.GOLD), radius=9)
        if seat not in song:
            c.disc(lamp.centre, 4, theme.BRASS)
        else:
            c.text(str(song[seat]), lamp, theme.SOOT if took else theme.INK, 26, Face.BOLD, "centre")


def _draw_crowd(c: Canvas, now: Moment[Recital]) -> None:
    """Each song wins a third of the crowd over."""
    favourites = sorted(now.state.favourites)
    sides: list[Colour | None] = [now.colour(seat) for seat in favourites]
    on_the_left = sum(seat < len(now.view.seats) / 2 for seat in favourites)
    sides[on_the_left:on_the_left] = [None] * (ROUNDS - len(favourites))
    if applause := now.during(Applauded):
        crowd(c, _CROWD, sides, now.t, cheering=now.colour(applause.seat), rows=2, guests=now.watchers)
    else:
        winner = max(now.view.seats, key=now.victory)
        crowd(c, _CROWD, sides, now.victory(winner), cheering=now.colour(winner), rows=2, guests=now.watchers)
