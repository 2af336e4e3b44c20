"""The party and the beasts, face to face on the arena's sand."""

from rules.carnival.arena import Games, GateOpened, Reported
from rules.carnival.beast_fight import Beast, best_weapon
from rules.combat import MISSILES, Swung, Track
from rules.engine import UNARMED, Seat
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease, ease_out, span, there_and_back, wobble
from scenes.kit.widgets import meter
from scenes.stages.moment import Moment
from scenes.stages.props import melee
from scenes.stages.props.figure import (
    CHEERING,
    COWERING,
    GUARD,
    LUNGE,
    POINTING,
    REELING,
    SLUMPED,
    Joints,
    Stance,
    Who,
    colour_of,
    figure,
)
from scenes.stages.props.furniture import dust

_GATE = 908, 372
_READY = Stance(8, 26, 112, 50, 120, 32, -2, -20, -30)
BEATEN = Stance(12, -14, -6, 40, 80, 126, 40, 94, 86, 40)
"""Sitting on the sand, which takes less room than lying on it."""
_AT_EASE = _READY._replace(arm=14, forearm=152)  # in close order, blades and points are held upright
_FORMATIONS: tuple[tuple[int, tuple[Point, ...]], ...] = (  # the fighters' height, and their places
    (300, ((260, 640),)),
    (270, ((350, 672), (150, 560))),
    (240, ((410, 676), (260, 530), (110, 676))),
    (230, ((400, 680), (290, 500), (190, 680), (84, 510))),
    (184, ((450, 682), (410, 468), (286, 682), (250, 474), (122, 682), (90, 482))),
    (176, ((480, 682), (464, 466), (346, 682), (334, 470), (212, 682), (204, 476), (78, 682), (74, 482))),
)
_PACKS = {  # each beast's place, and their width
    1: ([(810, 640)], 460),
    2: ([(750, 676), (890, 500)], 300),
    3: ([(700, 640), (930, 682), (860, 480)], 240),
}
_IN_SHADOW: Colour = (52, 40, 44)
_ARMS = {  # the picture, its width for a figure of height 1, and where it is held
    "lance": ("tourney/spear", 1.0, (0.35, 0.5)),
    "rapier": ("tourney/rapier", 0.6, (0.1, 0.5)),
    "shortbow": ("tourney/bow", 0.19, (0.8, 0.5)),
    "dart": ("tourney/arrow", 0.34, (0.5, 0.5)),
}


def gladiator(
    c: Canvas, ground: Point, height: float, colour: Who, stance: Stance, weapon: str, facing: int = 1
) -> Joints:
    joints = figure(c, ground, height, colour, stance, facing)
    if weapon != UNARMED:
        name, width, grip = _ARMS[weapon]
        angle = facing * round(90 - stance.forearm)
        c.art(
            name,
            joints.hand,
            height * width,
            tint=colour_of(colour),
            anchor=grip,
            angle=angle,
            flip=facing < 0,
        )
    return joints


def guard_with(weapon: str) -> Stance:
    return GUARD if weapon == UNARMED else _READY if weapon in MISSILES else _AT_EASE


def _formation(now: Moment[Games]) -> tuple[int, tuple[Point, ...]]:
    return next((height, places) for height, places in _FORMATIONS if len(places) >= len(now.view.seats))


def beast(
    c: Canvas, ground: Point, width: float, kind: Beast, rear: float = 0, alpha: float = 1, zoom: float = 1
) -> None:
    """It faces left, and rears by so many degrees."""
    c.glow(Box.around(ground, width * 1.1, width * 0.18), theme.BLACK, 0.6 * alpha * zoom)
    name, angle = f"beasts/{kind.form}", 2 * round(rear / 2)
    c.art(
        name,
        ground,
        width,
        tint=kind.colour,
        anchor=(0.5, 0.95),
        angle=angle,
        flip=True,
        alpha=alpha,
        zoom=zoom,
    )


def draw_fight(c: Canvas, now: Moment[Games]) -> None:
    """From the back of the sand to the front, and then what must be read."""
    fight, swung = now.state.fight, now.during(Swung)
    dens, width = _PACKS[len(fight.pack)]
    seat, index = fight.engaged
    height, places = _formation(now)
    for fighter in sorted(now.view.playing, key=lambda each: places[each][1]):
        if not (swung and swung.seat == fighter):
            _draw_gladiator(c, now, fighter)
    if now.state.on_the_sand is None:
        for each in sorted(range(len(dens)), key=lambda each: dens[each][1]):
            _draw_beast(c, now, each)
    if now.state.options.fight == "quick":
        for fighter in now.view.playing:
            _draw_health(c, now, fighter)
    if not swung:
        return
    hide = dens[index][0] - width * 0.25, dens[index][1] - width * 0.38
    if swung.seat is None:
        melee.impact(
            c, swung.blow, (max(150, places[seat][0]), places[seat][1] - height * 0.6), melee.aftermath(now)
        )
        return
    hand = _draw_gladiator(c, now, seat).hand
    if best_weapon(now.view.characters[seat]) in MISSILES and (flight := span(now.t, 0, melee.LANDS_AT)) < 1:
        c.art("tourney/arrow", along(hand, hide, flight, 20), 100, tint=now.colour(seat))
    melee.impact(c, swung.blow, hide, melee.aftermath(now))


def _draw_gladiator(c: Canvas, now: Moment[Games], seat: Seat) -> Joints:
    height, places = _formation(now)
    games, swung, ground = now.state, now.during(Swung), places[seat]
    weapon, (engaged, index) = best_weapon(now.view.characters[seat]), games.fight.engaged
    stance = guard_with(weapon)
    mauled = swung if swung and swung.seat is None and engaged == seat else None
    if swung and swung.seat == seat:
        stance = stance.towards(POINTING if weapon in MISSILES else LUNGE, melee.thrust(now.t))
        if weapon not in MISSILES:
            dens, width = _PACKS[len(games.fight.pack)]
            (x, y), closed = dens[index], melee.thrust(now.t)
            ground = along(ground, (x - width * 0.25 - height * 0.6, y), closed)
    elif not games.fight.party[seat].left:
        stance, weapon = stance.towards(BEATEN, ease_out(melee.aftermath(now)) if mauled else 1), UNARMED
    elif mauled:
        stance = stance.towards(REELING if mauled.blow.hit else COWERING, melee.recoil(now.t))
    elif games.result:
        stance = CHEERING if games.result == "won" else SLUMPED._replace(arm=20, forearm=70)
    if seat in now.acting:
        c.glow(Box.around((ground[0], ground[1] - height * 0.45), height, height * 1.4), theme.WHITE, 0.75)
    who = now.actor(seat) if games.fight.party[seat].left else now.person(seat, "asleep")
    return gladiator(c, ground, height, who, stance, weapon)


def _draw_health(c: Canvas, now: Moment[Games], seat: Seat) -> None:
    track = melee.drained(
        now.before.state.fight.party[seat], now.state.fight.party[seat], melee.aftermath(now)
    )
    x, y = _formation(now)[1][seat]
    meter(c, Box(x - 30, y - 2, 88, 20), track.left / track.most, now.colour(seat))
    now.token(c, seat, (x - 42, y + 2), 19)


def _draw_beast(c: Canvas, now: Moment[Games], index: int) -> None:
    games, swung = now.state, now.during(Swung)
    fight, (prey, engaged) = games.fight, games.fight.engaged
    dens, width = _PACKS[len(fight.pack)]
    entered = ease(now.progress(GateOpened))
    ground, rear = along(_GATE, dens[index], entered), 2 * now.sway(3, index) + 8 * wobble(entered)
    beaten = float(not fight.pack[index].left)
    if games.options.fight == "table" and games.result == "won":
        beaten = now.progress(Reported)
    if games.result == "lost":
        rear += 14 * there_and_back(now.progress(Reported))
    if swung and engaged == index:
        beaten *= melee.aftermath(now)
        if swung.seat is None:
            x, y = _formation(now)[1][prey]
            ground = along(ground, (x + width * 0.48, y), melee.thrust(now.t), 50)
            rear = 12 * there_and_back(span(now.t, 0, melee.LANDS_AT))
        else:
            ground = ground[0] + (24 if swung.blow.hit else 50) * melee.recoil(now.t), ground[1]
            rear = 12 * swung.blow.hit * melee.recoil(now.t)
    kind = (
        fight.beast
        if games.options.fight == "quick"
        else fight.beast.model_copy(update={"colour": _IN_SHADOW})
    )
    if beaten < 1:
        beast(
            c, along(ground, _GATE, beaten), width, kind, rear, 1 - beaten, 0.3 + 0.7 * entered * (1 - beaten)
        )
    dust(c, dens[index], width, beaten)


def pack_health(now: Moment[Games]) -> list[Track]:
    before, pack = now.before.state.fight.pack, now.state.fight.pack
    if not now.during(Swung):
        return pack
    return [melee.drained(was, track, melee.aftermath(now)) for was, track in zip(before, pack, strict=True)]
