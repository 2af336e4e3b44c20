"""The felt is the stage: a player at each end, and below them the skills, or else the clash step by step."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import Ability
from rules.cardinals.state import Bout, Channelled, Gathered, Landed, Parried, Pushed, Wounded
from rules.engine import Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.stages.cardinals.duellist import BLOOD, RESERVE, draw_duellist, draw_pick, illusion, shatter
from scenes.stages.cardinals.skills import draw_skills
from scenes.stages.cardinals.steps import draw_reminder, draw_steps
from scenes.stages.cardinals.wheel import draw_matrix, draw_wheel
from scenes.stages.layout import AREA, Layout, whole
from scenes.stages.moment import Moment
from scenes.stages.stage import POSTER, Cue, Reference, Stage

_TRAY = Box(594, 34, 660, 304)
_SUMS = Box(594, 340, 660, 84)
_FOOT = Box(38, 432, 1772, 242)


class CardinalsStage(Stage[Bout]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Gathered: Cue(0.6, Sound.FELT, 0.8),
        Pushed: Cue(0.5, Sound.FELT, 0.7),
        Channelled: Cue(2, Sound.MAGIC, 0.15),
        Landed: Cue(1.9, Sound.SHATTER, 0.4),
        Parried: Cue(1.5, Sound.CLANG, 0.4),
        Wounded: Cue(1.2, Sound.THUD),
    }
    champions: ClassVar[tuple[Ability, Ability]] = (Ability.STR, Ability.WIS)  # on the poster

    def layout(self, view: View[Bout]) -> Layout:
        homes = tuple(RESERVE[0].of(seat).moved(AREA.x, AREA.y) for seat in view.seats)
        return whole(_TRAY, _SUMS)._replace(homes=homes)

    def spotlight(self, view: View[Bout], stage: Box) -> Box:
        cut = Box.cut_right if view.outcome and 1 in view.outcome.winners else Box.cut_left
        return cut(stage.inset(32), _TRAY.x - 36)[0]

    def reference(self, view: View[Bout]) -> Reference:
        return Reference("Matrix", "The Cardinal matrix", (1880, 1050), draw_matrix)

    def draw(self, c: Canvas, now: Moment[Bout]) -> None:
        bout = now.state
        for seat in now.view.seats:
            draw_duellist(c, now, seat)
        if not now.view.felt:
            draw_reminder(c, _TRAY, now)
        if all(side.committed and not side.skill for side in bout.sides) and not now.view.outcome:
            draw_skills(c, [_FOOT], now)
        else:
            draw_steps(c, _FOOT, now)
        for seat in sorted(now.view.seats, key=lambda seat: seat == bout.attacker):
            draw_pick(c, now, seat)

    def poster(self, c: Canvas) -> None:
        c.fill(POSTER, (self.cloth, theme.darker(self.cloth, 0.6)))
        self.draw_emblem(c)
        for ability, x in zip(self.champions, (104, 496), strict=True):
            illusion(c, (x, 102), 164, ability)

    def draw_emblem(self, c: Canvas) -> None:
        """The middle of the poster."""
        draw_wheel(c, (300, 102), 94, lettered=False)

    def headline(self, view: View[Bout]) -> str:
        bout = view.state
        if not bout.round:
            return "Boards and the roll-off"
        count = "Extra round" if bout.round > bout.rounds else "Round"
        return (
            f"{count} {bout.round}{f' of {bout.rounds}' * (bout.round <= bout.rounds)} · Phase {bout.phase}"
        )

    def status(self, view: View[Bout], seat: Seat) -> str:
        side = view.state.sides[seat]
        return f"{side.life} life · {len(side.modifiers)} skills left"


class SpeedCardinalsStage(CardinalsStage):
    cloth = (24, 84, 110)
    tempo = 1.25
    champions = (Ability.DEX, Ability.INT)

    def draw_emblem(self, c: Canvas) -> None:
        for index, x in enumerate((226, 284, 342)):
            chevron = [(x, 50), (x + 24, 50), (x + 58, 102), (x + 24, 154), (x, 154), (x + 34, 102)]
            c.polygon(chevron, theme.mix(theme.BRASS, theme.GOLD, index / 2))


class BloodCardinalsStage(CardinalsStage):
    cloth = (92, 22, 32)
    solemn = True
    champions = (Ability.CHA, Ability.STR)

    def draw_emblem(self, c: Canvas) -> None:
        c.art("cardinals/life", (300, 96), 120, tint=BLOOD, shadow=5)
        shatter(c, (300, 96), BLOOD, 0.45)
