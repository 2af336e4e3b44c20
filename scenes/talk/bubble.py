"""A speech bubble, on the strip above the plates where it hides no score and no sum."""

from typing import Any

from scenes.cast.person import Expression, cameo
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.moment import Moment
from scenes.talk.patter import Remark
from scenes.talk.script import Occasion

_STRIP = Box(36, 770, 1848, 46)
_FACE, _SLIDE = 28, 24
_PAPER = (252, 244, 222), (236, 220, 184)
_FACES: dict[Expression, tuple[Occasion, ...]] = {
    "smug": (Occasion.GLOAT, Occasion.TAUNT, Occasion.BET),
    "delighted": (Occasion.TRIUMPH, Occasion.WON),
    "dismayed": (Occasion.BLUNDER, Occasion.BAD_BEAT, Occasion.CAUGHT, Occasion.LOST),
    "intent": (Occasion.GRUDGE, Occasion.GRUMBLE),
    "drunk": (Occasion.DRUNK,),
}


def draw_bubble(c: Canvas, remark: Remark, now: Moment[Any], plate: Box) -> None:
    """It points at the speaker's plate, and begins with their face."""
    colour, x = now.colour(remark.speaker), plate.x + 44
    width = min(_STRIP.w, c.measure(remark.words, 28, Face.BOLD) + 2 * _FACE + 36)
    over_the_plate = _STRIP._replace(x=min(plate.x, _STRIP.right - width), w=width)
    bubble = _clear_of_words(c, over_the_plate)
    c.halo(bubble.moved(2, 4), theme.BLACK, radius=22, reach=10)
    c.fill(bubble, _PAPER, radius=22, edge=theme.darker(colour, 0.3), line=3)
    if bubble == over_the_plate:
        foot = bubble.bottom - 4
        c.polygon([(x + 14, foot), (x + 46, foot), (x + 14, foot + 20)], _PAPER[1])
    face, words = bubble.cut_left(2 * _FACE, 4)
    c.text(remark.words, words.inset(10, 2), theme.SOOT, 28, Face.BOLD)
    look: Expression = next(
        (look for look, occasions in _FACES.items() if remark.occasion in occasions), "calm"
    )
    c.disc(face.centre, _FACE, colour, edge=theme.GOLD)
    cameo(c, face.centre, _FACE - 2, now.person(remark.speaker, look))


def _clear_of_words(c: Canvas, bubble: Box) -> Box:
    """A few stages write along their foot. It then slides to the nearest place where they do not."""
    words = [mark.rect for mark in c.controls.lettered]
    lefts = range(int(_STRIP.x), int(_STRIP.right - bubble.w) + 1, _SLIDE)
    places = [bubble, *(bubble._replace(x=x) for x in sorted(lefts, key=lambda x: abs(x - bubble.x)))]
    return next((place for place in places if c.rect(place.inset(-20, 0)).collidelist(words) < 0), bubble)
