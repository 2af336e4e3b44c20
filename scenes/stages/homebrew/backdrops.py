"""The places where a contest can be held. Any scene can stand in any of them."""

from rules.homebrew.staging import Backdrop
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.stages.layout import STAGE
from scenes.stages.props.booth import lantern
from scenes.stages.props.furniture import LAMPLIGHT, bunting
from scenes.stages.props.stills import still

SCENERY = {
    Backdrop.FAIR: Scenery.FAIRGROUND,
    Backdrop.FIELD: Scenery.FAIRGROUND,
    Backdrop.CELLAR: Scenery.NIGHT,
    Backdrop.FOREST: Scenery.NIGHT,
}
_PAINTINGS = {
    Backdrop.TAVERN: ("props/taproom", STAGE.w),
    Backdrop.FAIR: ("booth/drapes", STAGE.w),
    Backdrop.FIELD: ("tourney/field", STAGE.w),
    Backdrop.CELLAR: ("tourney/cellar", STAGE.w),
    Backdrop.QUAY: ("crown/quay", STAGE.w),
    Backdrop.FOREST: ("gaming/glade", 1274),
}
_TENT = (36, 84, 132)
_BOARDS_AT = 500


def draw_backdrop(c: Canvas, backdrop: Backdrop) -> None:
    still(c, STAGE, _paint, backdrop, opaque=True)


def _paint(c: Canvas, backdrop: Backdrop) -> None:
    art, width = _PAINTINGS[backdrop]
    c.art(art, STAGE.centre, width, tint=_TENT if backdrop is Backdrop.FAIR else None, grain=0.08)
    if backdrop in (Backdrop.FAIR, Backdrop.CELLAR):
        c.art("props/boards", (STAGE.middle, _BOARDS_AT), 2300, anchor=(0.5, 0), grain=0.15)
        for x in (196, 872):
            lantern(c, (x, 0), 200)
        c.glow(Box.around((STAGE.middle, 420), 1000, 560), LAMPLIGHT, 0.25)
    if backdrop is Backdrop.CELLAR:
        for x, y in ((80, 430), (230, 430), (155, 304), (838, 430), (988, 430), (913, 304)):
            c.art("feast/keg", (x, y), 160, shadow=5)
        c.fill(STAGE, theme.SOOT, alpha=0.2)
    if backdrop in (Backdrop.FAIR, Backdrop.FIELD):
        for left in (0, STAGE.middle):
            bunting(c, (left, 4), (left + STAGE.middle, 4), 30, 40)
    if backdrop is Backdrop.QUAY:
        for x in (46, 1022):
            c.art("brew/barrel", (x, 350), 84, anchor=(0.5, 1), shadow=5)
