"""One side of the table: the player, their life tokens, their two d10s and their illusion."""

from typing import NamedTuple

from rules.abilities import Ability, Skill
from rules.cardinals.state import LIFE, Bout, Channelled, Gathered, Landed, Parried, Pushed, Wounded
from rules.engine import Locked, Seat
from scenes.cast.stance import COWERING, POINTING, PONDERING, REELING, Stance
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease, ease_out, overshoot, scatter, span, there_and_back, wobble
from scenes.kit.widgets import meter
from scenes.stages.cardinals.wheel import ABILITY_COLOURS
from scenes.stages.layout import AREA
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import cross_out, plaque, sparks
from scenes.stages.props.players import player, rail

BLOOD = (196, 24, 36)
_MEETS_AT = 0.4
_SHORT_NAMES = {Skill.SLEIGHT_OF_HAND: "Sleight", Skill.ANIMAL_HANDLING: "Animals"}


class Place(NamedTuple):
    """Measured outwards from the middle of the table, so that it serves both seats."""

    out: float
    y: float
    w: float = 0
    h: float = 0

    def of(self, seat: Seat) -> Box:
        return Box.around((AREA.w / 2 + self.out * (2 * seat - 1), self.y), self.w, self.h)


_MAT = Place(612, 230, 548, 388)
_ROLE, _CHAIR, _RAIL = Place(772, 66, 210, 50), Place(772, 226, 210, 232), Place(772, 346, 204, 14)
_BOARD, _HEALTH = Place(762, 388, 232, 64), Place(772, 322, 196, 34)
_GEMS = [Place(596 - 92 * token, 84) for token in range(LIFE)]
_RING, _RING_WORDS = Place(596, 196), Place(596, 276, 136, 34)
_CARD, _CARD_WORDS = Place(440, 212), Place(438, 316, 188, 42)
RESERVE = Place(596, 364, 100, 100), Place(500, 378, 100, 100)


def draw_duellist(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    bout, character, colour = now.state, now.view.characters[seat], now.colour(seat)
    role = "Ready" if bout.attacker is None else "Attacks" if bout.attacker == seat else "Defends"
    role = "Wins" if now.victory(seat) else "Loses" if now.victory(1 - seat) else role
    c.fill(_MAT.of(seat), (theme.darker(colour, 0.5), theme.darker(colour, 0.82)), radius=22)
    c.fill(_MAT.of(seat), None, radius=22, edge=theme.GOLD if seat in now.acting else theme.BRASS, line=3)
    player(c, _CHAIR.of(seat), now, seat, _stance(now, seat), 1 - 2 * seat, hand="open")
    rail(c, _RAIL.of(seat))
    c.text(role, _ROLE.of(seat), theme.GOLD, 40, Face.TITLE, "centre", shadow=True)
    board = f"Board: {character.board}" if character.board else "No Board yet"
    c.text(board, _BOARD.of(seat), theme.INK, 26, align="centre", wraps=True)
    for token in range(LIFE):
        _draw_life(c, now, seat, token)
    if bout.wound:
        _draw_health(c, now, seat)
    _draw_dice(c, now, seat)


def draw_pick(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    """A card lies face down once the skill is locked, and its illusion bursts out at the reveal."""
    bout, place, caption = now.state, _CARD.of(seat).centre, _CARD_WORDS.of(seat)
    skill, opened = bout.sides[seat].skill, span(now.progress(Channelled), 0.15, 0.5)
    if seat in bout.locked or (skill and not opened):
        laid = now.progress(Locked) if now.event and now.event.seat == seat else 1
        tremble = round(8 * wobble(span(now.progress(Channelled), 0, 0.15)))
        c.art("cardinals/veil", place, 118, tint=now.colour(seat), angle=tremble, alpha=laid, shadow=6)
        plaque(c, caption, "Skill locked", theme.GOLD, 26)
    elif skill:
        plaque(c, caption, _SHORT_NAMES.get(skill, skill.label), ABILITY_COLOURS[skill.ability], 26)
        sparks(c, place, 170, opened, ABILITY_COLOURS[skill.ability])
        _draw_illusion(c, now, seat, skill.ability, max(0.05, overshoot(opened)))
    else:
        c.art("cardinals/veil", place, 118, tint=now.colour(seat), alpha=0.4)
        if seat in now.acting and all(side.committed for side in bout.sides):
            plaque(c, caption, "Choosing…", theme.INK, 26, lit=True)


def illusion(
    c: Canvas, centre: Point, width: float, ability: Ability, zoom: float = 1, alpha: float = 1
) -> None:
    colour = ABILITY_COLOURS[ability]
    c.glow(Box.around(centre, width * 1.6), colour, 0.75 * alpha * min(1, zoom))
    c.art(f"cardinals/{ability}", centre, width, tint=colour, zoom=zoom, alpha=alpha)


def shatter(c: Canvas, centre: Point, colour: Colour, t: float) -> None:
    sparks(c, centre, 130, t)
    for shard in range(9 * (t < 1)):
        x, y = polar(centre, ease_out(t) * (50 + 70 * scatter(shard)), 40 * shard)
        angle = 40 * shard + 30 * round(8 * t)
        c.art("cardinals/shard", (x, y + 60 * t * t), 28, tint=colour, angle=angle, alpha=1 - t**3)


def _stance(now: Moment[Bout], seat: Seat) -> Stance:
    blow = now.during(Landed) or now.during(Parried)
    if now.during(Channelled) or (blow and blow.seat != seat):
        return PONDERING.towards(POINTING, min(1, 2 * there_and_back(now.t)))
    if blow:
        return PONDERING.towards(
            REELING if now.during(Landed) else COWERING, there_and_back(span(now.t, 0.3, 1))
        )
    return PONDERING


def _draw_life(c: Canvas, now: Moment[Bout], seat: Seat, token: int) -> None:
    life, at, colour = now.state.sides[seat].life, _GEMS[token].of(seat).centre, now.colour(seat)
    landed = now.during(Landed)
    breaking = landed and landed.seat == seat and token == life
    broken = span(now.t, _MEETS_AT, 1) if breaking else float(token >= life)
    c.art("cardinals/socket", at, 68)
    if broken:
        shatter(c, at, colour, broken)
    else:
        c.glow(Box.around(at, 140), theme.lighter(colour, 0.2), 0.5)
        c.art("cardinals/life", at, 72, tint=colour, shadow=4)


def _draw_health(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    character, wounded, bar = now.view.characters[seat], now.during(Wounded), _HEALTH.of(seat)
    draining = wounded.hp * (1 - ease(now.t)) if wounded and wounded.seat == seat else 0
    meter(c, bar, (character.hp + draining) / character.max_hp, BLOOD)
    c.text(f"{character.hp}/{character.max_hp} HP", bar, theme.WHITE, 26, Face.BOLD, "centre", shadow=True)
    if wounded and wounded.seat == seat:
        c.glow(_MAT.of(seat), (255, 30, 30), 0.8 * there_and_back(now.t))


def _draw_dice(c: Canvas, now: Moment[Bout], seat: Seat) -> None:
    bout = now.state
    side, was, ring = bout.sides[seat], now.before.state.sides[seat], _RING.of(seat).centre

    def home(die_id: str) -> Point:
        return RESERVE[die_id != side.first].of(seat).centre

    c.art("cardinals/ring", ring, 120)
    for die in side.reserve if not now.view.outcome else ():
        now.die(c, die, home(die.id), 84, span(now.progress(Gathered), 0.4, 1))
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
    caption = "lost" if lost else f"adds {pushed.face}" if judged else "at risk"
    ink = theme.GOLD if judged and not lost else theme.INK
    c.text(caption, _RING_WORDS.of(seat), ink, 26, Face.BOLD, "centre", shadow=True)


def _draw_illusion(c: Canvas, now: Moment[Bout], seat: Seat, ability: Ability, zoom: float) -> None:
    """The attacker's charges across the felt: into a life token, or into a shield."""
    place, landed, parried = _CARD.of(seat).centre, now.during(Landed), now.during(Parried)
    charge = span(now.t, 0, _MEETS_AT) ** 2 - ease(span(now.t, 0.45, 1))
    if seat == now.state.attacker and (landed or parried):
        mark = _GEMS[now.state.sides[1 - seat].life] if landed else _CARD._replace(out=230)
        target = mark.of(1 - seat).centre
        for trail in (0.8, 0.9):
            illusion(c, along(place, target, charge * trail), 170, ability, alpha=0.25)
        place = along(place, target, charge)
    illusion(c, place, 170, ability, zoom, 1 - 0.75 * charge * bool(landed and landed.seat == seat))
    if parried and parried.seat == seat:
        guard = _CARD._replace(out=330).of(seat).centre
        c.art("cardinals/shield", guard, 140, tint=now.colour(seat), alpha=min(1, 2 * there_and_back(now.t)))
        sparks(c, guard, 150, span(now.t, _MEETS_AT, 0.9), theme.WHITE)
