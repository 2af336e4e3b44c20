"""A lesson's pictures: moments from a game that nobody plays, on the contest's own stage."""

from collections.abc import Iterator
from random import Random
from typing import Any

import pygame

from game.presets import sample_company
from game.settings import Settings
from game.setups import make_setup
from rules.engine import AnyContest, CoinsMoved, Die, Event, Revealed
from rules.engine.journal import Screening
from rules.engine.match import Match
from rules.engine.simulation import next_entry
from rules.engine.view import Beat
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.dice import die_sprite
from scenes.kit.geometry import Box
from scenes.kit.scenery import backdrop
from scenes.learning.lessons import Pointer, lesson_of
from scenes.stages.moment import Cast, Moment
from scenes.stages.registry import stage_of
from scenes.stages.stage import Stage

_TRIES, _MOST_STEPS, _MOST_DICE = 20, 150, 5
_FRAME = Box(0, 0, 360, 240)
_DIE, _MIDWAY = 56, 0.6


def illustrations(
    contest: AnyContest, size: tuple[int, int], colour_blind: bool, screened: bool
) -> Iterator[pygame.Surface]:
    """The first throw, something that follows a throw, and the end. Each is painted when it is asked for."""
    stage, company = stage_of(contest), sample_company()[: max(contest.seats[0], min(2, contest.seats[1]))]
    cast = Cast(company, theme.seat_colours(company, colour_blind), stage.dice_style, stage.liveries)
    setup, lesson = make_setup(contest, company), lesson_of(contest)
    journal = [Screening(up=True)] * screened
    for seed in range(_TRIES):
        if _makes_a_good_example(contest, beats := _played(Match(contest, setup, journal), Random(seed))):
            break
    for pointer, (index, t) in zip(lesson, _moments(beats, stage, lesson), strict=True):
        (event, view), before = beats[index], beats[max(0, index - 1)].view
        now = Moment(view, before, event, t, None, cast) if t < 1 else Moment(view, view, None, 1, None, cast)
        thrown = next((beat.view.felt for beat in beats[index::-1] if beat.view.felt), [])
        yield _painted(stage, now, thrown, size, pointer.across)


def _makes_a_good_example(contest: AnyContest, beats: list[Beat[Any]]) -> bool:
    """The first seat wins, and any hidden hands come to be shown."""
    outcome = beats[-1].view.outcome
    shown = not contest.secrets or any(isinstance(event, Revealed) for event, _ in beats)
    return bool(outcome and 0 in outcome.winners and not outcome.drawn and shown)


def _played(match: Match[Any], rng: Random) -> list[Beat[Any]]:
    """As the first seat sees it, so that a hand has faces."""
    beats = [Beat(Event(), match.view(0))]
    for _ in range(_MOST_STEPS):
        if match.request:
            beats += [*match.add(next_entry(match, rng), 0), Beat(Event(), match.view(0))]
    return beats


def _moments(beats: list[Beat[Any]], stage: Stage[Any], lesson: list[Pointer]) -> list[tuple[int, float]]:
    at_rest = [index for index, (event, _) in enumerate(beats) if type(event) is Event]
    first = next((index for index in at_rest if beats[index].view.felt), at_rest[0])
    if beats[first].view.outcome:
        first = at_rest[max(0, at_rest.index(first) - 1)]
    moving = [
        index
        for index, (event, view) in enumerate(beats)
        if type(event) in stage.cues and not (view.outcome or isinstance(event, CoinsMoved))
    ] or at_rest
    moments = [(first, 1.0), (moving[len(moving) // 2], _MIDWAY), (len(beats) - 1, 1)]
    for step, pointer in enumerate(lesson):
        if named := [
            index for index, (event, _) in enumerate(beats) if type(event).__name__ == pointer.during
        ]:
            moments[step] = named[len(named) // 2], _MIDWAY
    return moments


def _painted(
    stage: Stage[Any], now: Moment[Any], thrown: list[Die], size: tuple[int, int], across: float
) -> pygame.Surface:
    """A stage that is too wide is cropped this far `across`."""
    layout, picture = stage.layout(now.view), backdrop(stage.scenery, size).copy()
    if layout.stage == layout.felt or layout.cups:
        picture.fill(stage.cloth)
    whole = layout.stage._replace(x=0, y=0)
    shown = stage.spotlight(now.view, whole)
    scale = max(size[0] / shown.w, size[1] / shown.h)
    origin = (size[0] - shown.w * scale) * across - shown.x * scale, -shown.y * scale
    stage.draw(Canvas(picture, scale, origin, whole, Controls(), Settings()), now)
    c = Canvas.fitted(picture, _FRAME, Controls(), Settings())
    dice = [] if layout.cups else [die for die in thrown if die.face and not die.dropped][:_MOST_DICE]
    for die, place in zip(dice, _FRAME.cut_bottom(_DIE)[0].columns(len(dice), 0, _DIE * 0.86), strict=True):
        c.glow(Box.around(place.centre, _DIE * 1.6), theme.BLACK, 0.7)
        colour = now.cast.die_colour(die)
        c.place(die_sprite(die.sides, die.face, colour, stage.dice_style, c.length(_DIE)), place.centre)
    return picture
