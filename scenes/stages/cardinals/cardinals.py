"""The felt is the stage: life tokens, committed dice, and two illusions that meet over the dice."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import Ability
from rules.cardinals.state import LIFE, Bout, Channelled, Gathered, Landed, Parried, Pushed, Wounded
from rules.cardinals.wheel import Matchup
from rules.engine import Event, Kind, Locked, Seat, View
from rules.engine.figures import typeset
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease, ease_out, overshoot, scatter, span, there_and_back, wobble
from scenes.kit.widgets import meter
from scenes.stages.cardinals.skills import draw_skills
from scenes.stages.cardinals.wheel import ABILITY_COLOURS, draw_matrix, draw_wheel
from scenes.stages.layout import AREA, Layout, whole
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import cross_out, laurel, plaque, sparks
from scenes.stages.stage import POSTER, Cue, Reference, Stage

_ARENA = Box.around((924, 176), 440, 270)
_WHEEL = Box.around((924, 540), 272)
_HOME, _FRONT, _RING = 738, 482, 302
"""How far from the middle each player's belongings lie, their card, and their committed die."""
_RESERVE_Y, _CARD_Y = 298, 150
_BLOOD = (196, 24, 36)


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
        homes = tuple(Box.around(_at(seat, _HOME, _RESERVE_Y), 100).moved(AREA.x, AREA.y) for seat in (0, 1))
        return whole(_ARENA.inset(12), Box(40, 358, 1768, 46))._replace(homes=homes)

    def reference(self, view: View[Bout]) -> Reference:
        return Reference("Matrix", "The Cardinal matrix", (1880, 1050), draw_matrix)

    def draw(self, c: Canvas, now: Moment[Bout]) -> None:
        bout, shown = now.state, now.progress(Channelled) > 0.5
        abilities = [side.skill.ability for side in bout.sides if side.skill and shown]
        c.art("cardinals/arena", _ARENA.centre, _ARENA.w)
        draw_wheel(c, _WHEEL.centre, _WHEEL.w / 2, frozenset(abilities))
        for seat in (0, 1):
            _draw_belongings(c, now, seat)
            _draw_dice(c, now, seat)
            _draw_total(c, now, seat)
        if abilities:
            plaque(
                c,
                Box.around((_ARENA.centre[0], 334), 440, 42),
                _verdict(bout, abilities),
                theme.GOLD,
                lit=True,
            )
        draw_skills(c, Box(42, 414, 1764, 254).columns(2, _WHEEL.w + 24), now)
        for seat in sorted((0, 1), key=lambda seat: seat == bout.attacker):
            _draw_pick(c, now, seat)

    def poster(self, c: Canvas) -> None:
        c.fill(POSTER, (self.cloth, theme.darker(self.cloth, 0.6)))
        self.draw_emblem(c)
        for ability, x in zip(self.champions, (104, 496), strict=True):
            _illusion(c, (x, 102), 164, ability)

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
    champions = (Ability.CHA, Ability.STR)

    def draw_emblem(self, c: Canvas) -> None:
        c.art("cardinals/life", (300, 96), 120, tint=_BLOOD, shadow=5)
        _shatter(c, (300, 96), _BLOOD, 0.45)


def _at(seat: Seat, out: float, y: float) -> Point:
    return _ARENA.centre[0] + out * (2 * seat - 1), y


def _verdict(bout: Bout, abilities: list[Ability]) -> str:
    if bout.matchup is Matchup.NORMAL:
        return f"Both {abilities[0].label}"
    winner, loser = abilities if bout.counts_die(0) else abilities[::-1]
    return f"{winner.label} beats {loser.label}"


def _draw_belongings(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    bout, character = now.state, now.view.characters[seat]
    role = "Ready" if bout.attacker is None else "Attacks" if bout.attacker == seat else "Defends"
    role = "Wins" if now.victory(seat) else "Loses" if now.victory(1 - seat) else role
    mat, colour = Box.around(_at(seat, 558, 197), 650, 312), now.colour(seat)
    c.fill(mat, (theme.darker(colour, 0.5), theme.darker(colour, 0.82)), radius=22)
    c.fill(mat, None, radius=22, edge=theme.GOLD if seat in now.acting else theme.BRASS, line=3)
    c.text(role, Box.around(_at(seat, _HOME, 72), 270, 50), theme.GOLD, 42, Face.TITLE, "centre", shadow=True)
    board = f"Board: {character.board}" if character.board else "No Board yet"
    c.text(
        board,
        Box.around(_at(seat, _HOME, 216), 280, 66),
        theme.INK,
        26,
        align="centre",
        wraps=True,
        shadow=True,
    )
    for token in range(LIFE):
        _draw_life(c, now, seat, token)
    laurel(c, _at(seat, _HOME, _RESERVE_Y - 6), 130, now.victory(seat))
    if bout.wound:
        _draw_health(c, now, seat)


def _life_place(seat: Seat, token: int) -> Point:
    return _at(seat, _HOME + 88 * (1 - token), 138)


def _draw_life(c: Canvas, now: Moment[Bout], seat: Seat, token: int) -> None:
    life, at, colour = now.state.sides[seat].life, _life_place(seat, token), now.colour(seat)
    landed = now.during(Landed)
    broken = span(now.t, 0.4, 1) if landed and landed.seat == seat and token == life else float(token >= life)
    c.art("cardinals/socket", at, 72)
    if broken:
        _shatter(c, at, colour, broken)
    else:
        c.glow(Box.around(at, 150), theme.lighter(colour, 0.2), 0.5)
        c.art("cardinals/life", at, 76, tint=colour, shadow=4)


def _shatter(c: Canvas, centre: Point, colour: Colour, t: float) -> None:
    sparks(c, centre, 130, t)
    for shard in range(9 * (t < 1)):
        x, y = polar(centre, ease_out(t) * (50 + 70 * scatter(shard)), 40 * shard)
        angle = 40 * shard + 30 * round(8 * t)
        c.art("cardinals/shard", (x, y + 60 * t * t), 28, tint=colour, angle=angle, alpha=1 - t**3)


def _draw_health(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    character, wounded = now.view.characters[seat], now.during(Wounded)
    bar, label = Box.around(_at(seat, _FRONT - 66, 328), 340, 34).cut_right(190, 6)
    draining = wounded.hp * (1 - ease(now.t)) if wounded and wounded.seat == seat else 0
    c.text(f"{character.hp}/{character.max_hp} HP", label, theme.INK, 26, Face.BOLD, shadow=True)
    meter(c, bar.inset(0, 4), (character.hp + draining) / character.max_hp, _BLOOD)
    if wounded and wounded.seat == seat:
        c.glow(Box.around(_at(seat, _HOME, 200), 620, 420), (255, 30, 30), 0.8 * there_and_back(now.t))


def _draw_dice(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    bout = now.state
    side, was = bout.sides[seat], now.before.state.sides[seat]
    ring = _at(seat, _RING, 116)

    def home(die_id: str) -> Point:
        return _at(seat, _HOME + (56 if die_id == side.first else -56), _RESERVE_Y)

    c.art("cardinals/ring", ring, 120)
    for out in (-56, 56) if not now.view.outcome else ():
        c.art("cardinals/ring", _at(seat, _HOME + out, _RESERVE_Y), 90, alpha=0.5)
    for die in side.reserve if not now.view.outcome else ():
        now.die(c, die, home(die.id), 96, span(now.progress(Gathered), 0.4, 1))
    if not (pushed := side.committed):
        return
    slid = ease(now.progress(Pushed)) if was.committed != pushed else 1
    judged = bout.matchup is not None and now.progress(Channelled) > 0.65
    lost = judged and not bout.counts_die(seat)
    if judged and not lost:
        c.glow(Box.around(ring, 230), theme.GOLD, 0.7)
    now.die(c, pushed, along(home(pushed.id), ring, slid), 100, 0.45 if lost else 1)
    if lost:
        cross_out(c, ring, 88)
    caption = "d10 lost" if lost else f"adds {pushed.face}" if judged else "committed"
    box = Box.around((ring[0], 198), 140, 34)
    c.text(
        caption, box, theme.GOLD if judged and not lost else theme.INK, 26, Face.BOLD, "centre", shadow=True
    )


def _draw_total(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    for result in now.view.sums if now.state.matchup else ():
        if result.attempt.seat == seat and result.attempt.kind is Kind.CHECK:
            box = Box.around(_at(seat, _RING, 262), 120, 86)
            c.glow(box.inset(-30), theme.BLACK, 0.5)
            c.text(typeset(result.total), box, theme.GOLD, 72, Face.TITLE, "centre", shadow=True)


def _draw_pick(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    """A card lies face down once the skill is locked, and its illusion bursts out at the reveal."""
    bout, place = now.state, _at(seat, _FRONT, _CARD_Y)
    skill, opened = bout.sides[seat].skill, span(now.progress(Channelled), 0.15, 0.5)
    caption = Box.around((place[0], 282), 226, 42)
    if seat in bout.locked or (skill and not opened):
        laid = now.progress(Locked) if now.event and now.event.seat == seat else 1
        tremble = round(8 * wobble(span(now.progress(Channelled), 0, 0.15)))
        c.art("cardinals/veil", place, 150, tint=now.colour(seat), angle=tremble, alpha=laid, shadow=6)
        plaque(c, caption, "Skill locked", theme.GOLD, 26)
    elif skill:
        plaque(c, caption, skill.label, ABILITY_COLOURS[skill.ability], 28)
        sparks(c, place, 170, opened, ABILITY_COLOURS[skill.ability])
        _draw_illusion(c, now, seat, skill.ability, max(0.05, overshoot(opened)))
    else:
        c.art("cardinals/veil", place, 150, tint=now.colour(seat), alpha=0.4)
        if seat in now.acting and bout.sides[0].committed and bout.sides[1].committed:
            plaque(c, caption, "Choosing…", theme.INK, 26, lit=True)


def _draw_illusion(c: Canvas, now: Moment[Bout], seat: Seat, ability: Ability, zoom: float) -> None:
    """The attacker's charges across the wheel: into a life token, or into a shield."""
    place, landed, parried = (
        _at(seat, _FRONT, _CARD_Y),
        now.during(Landed),
        now.during(Parried),
    )
    charge = span(now.t, 0, 0.4) ** 2 - ease(span(now.t, 0.45, 1))
    if seat == now.state.attacker and (landed or parried):
        target = (
            _life_place(1 - seat, now.state.sides[1 - seat].life)
            if landed
            else _at(1 - seat, _RING - 90, _CARD_Y)
        )
        for trail in (0.8, 0.9):
            _illusion(c, along(place, target, charge * trail), 196, ability, alpha=0.25)
        place = along(place, target, charge)
    _illusion(c, place, 196, ability, zoom, 1 - 0.75 * charge * bool(landed and landed.seat == seat))
    if parried and parried.seat == seat:
        guard = _at(seat, _RING + 20, _CARD_Y)
        c.art("cardinals/shield", guard, 140, tint=now.colour(seat), alpha=min(1, 2 * there_and_back(now.t)))
        sparks(c, guard, 150, span(now.t, 0.4, 0.9), theme.WHITE)


def _illusion(
    c: Canvas, centre: Point, width: float, ability: Ability, zoom: float = 1, alpha: float = 1
) -> None:
    colour = ABILITY_COLOURS[ability]
    c.glow(Box.around(centre, width * 1.6), colour, 0.75 * alpha * min(1, zoom))
    c.art(f"cardinals/{ability}", centre, width, tint=colour, zoom=zoom, alpha=alpha)
