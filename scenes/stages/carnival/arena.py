"""The arena: a ladder of CRs, the rival teams' banners, and the fight on the sand."""

from collections.abc import Mapping
from typing import ClassVar

from assets import read_data
from game.window.sounds import Sound
from rules.carnival.arena import CHECKS, PURPOSES, TEAMS, Games, GateOpened, Reported, RivalFought
from rules.carnival.beast_fight import BESTIARY
from rules.combat import Struck, attacks_a_turn
from rules.engine import UNARMED, Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.tween import ease, span, wobble
from scenes.kit.widgets import meter
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import ANY_PURPOSE, Livery, Moment
from scenes.stages.props import melee
from scenes.stages.props.crowd import crowd
from scenes.stages.props.figure import CHEERING, LUNGE, extra
from scenes.stages.props.furniture import laurel, plaque
from scenes.stages.props.gladiators import BEATEN, beast, draw_fight, gladiator, guard_with, pack_health
from scenes.stages.stage import Cue, Stage

_RUNGS = 5
_POSTER_CR = 7
_MOST_BITES, _MOST_SUMS = 4, 8  # past this many rows, a fighter's attacks share one
_HERALDRY = dict(
    zip(
        TEAMS,
        [("sun", (196, 112, 28)), ("wolf", (52, 116, 76)), ("moon", (54, 70, 150)), ("crown", (140, 40, 96))],
        strict=True,
    )
)
_RIVALS_STAND = ((790, 510), "lance"), ((950, 620), "shortbow"), ((720, 684), "rapier")
_ASHEN, _HIDE = (84, 78, 74), (128, 84, 52)


class ArenaStage(Stage[Games]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        **melee.BLOW_CUES,
        GateOpened: Cue(1.5, Sound.FANFARE),
        Reported: Cue(1.1, Sound.KNELL),
        RivalFought: Cue(1.1, Sound.CLANG),
    }
    scenery = Scenery.FAIRGROUND
    liveries: ClassVar[Mapping[str, Livery]] = {
        **{key: Livery(team, _HERALDRY[team][1]) for key, team in zip(PURPOSES, TEAMS, strict=True)},
        ANY_PURPOSE: Livery("Beast", _HIDE),
    }

    def layout(self, view: View[Games]) -> Layout:
        games = view.state
        rows = [CHECKS, len(games.rivals) * games.together]
        if games.options.fight == "quick":
            attacks = sum(len(attacks_a_turn(fighter)) for fighter in view.characters)
            rows += [len(view.seats) + 1, max(_MOST_BITES, min(_MOST_SUMS, attacks)) * games.together]
        return beside(max(rows))

    def draw(self, c: Canvas, now: Moment[Games]) -> None:
        won = now.progress(Reported) if now.state.result == "won" else 0
        melee.setting(c, "stands")
        with c.clipped(c.box):
            crowd(
                c,
                Box(-10, 104, 1088, 100),
                cheer=melee.aftermath(now) % 1 if now.during(Struck) else won,
                rows=2,
            )
            c.fill(c.box.cut_top(204)[0], theme.SOOT, alpha=0.35)  # sets off the banners and the billing
            melee.setting(c, "arena")
            for index in range(len(now.state.rivals)):
                _draw_banner(c, now, index)
            if now.state.on_the_sand is not None:
                _draw_rivals(c, now, now.state.on_the_sand)
            draw_fight(c, now)
        _draw_ladder(c, now.state)
        _draw_billing(c, now)
        if now.view.outcome and not now.view.outcome.drawn:
            laurel(c, (610, 300), 170, max(map(now.victory, now.view.seats)))
        melee.picture_frame(c)

    def poster(self, c: Canvas) -> None:
        melee.setting(c, "stands", 0.6)
        crowd(c, Box(0, -4, 600, 56), cheer=1, rows=2)
        melee.setting(c, "arena", 0.42)
        beast(c, (430, 222), 270, BESTIARY.parse(read_data(BESTIARY.name))[_POSTER_CR], 4)
        gladiator(c, (130, 226), 170, theme.SEAT_COLOURS[0], LUNGE, "lance")

    def headline(self, view: View[Games]) -> str:
        return f"Match {view.state.match}" + view.aloud(f" · rivals’ DC {view.state.dc}")

    def status(self, view: View[Games], seat: Seat) -> str:
        ac, track = view.characters[seat].armor_class, view.state.fight.party[seat]
        if view.state.options.fight == "table":
            return view.about(seat, f"Level {view.characters[seat].level} · AC {ac}")
        return f"{track.left} HP" + view.about(seat, f" · AC {ac}") if track.left else "Down"


def _draw_ladder(c: Canvas, games: Games) -> None:
    first = max(1, games.match - _RUNGS + 2)
    rungs = Box(590, 18, 460, 46).columns(_RUNGS, 5)
    c.line(rungs[0].centre, rungs[-1].centre, theme.BRASS, 8)
    for match, rung in enumerate(rungs, first):
        beaten = match < games.match or (match == games.match and games.result == "won")
        colour = theme.GOOD if beaten else theme.GOLD if match == games.match else theme.FADED
        if match == games.match:
            c.halo(rung, theme.GOLD, reach=16, alpha=1)
        c.fill(
            rung, (theme.WALNUT, theme.SOOT), radius=10, edge=colour, line=4 if match == games.match else 2
        )
        c.text(f"CR {games.cr(match)}", rung, colour, 26, Face.BOLD, "centre")
        if beaten:
            c.art("tourney/star", rung.at(0.5, 1.1), 28, shadow=2)


def _draw_billing(c: Canvas, now: Moment[Games]) -> None:
    games, kind = now.state, now.state.fight.beast
    if games.options.fight == "table":
        plaque(c, Box(590, 88, 460, 52), f"Beasts of CR {games.cr(games.match)}, at your table", theme.GOLD)
        return
    board, pack = Box(590, 88, 460, 84), pack_health(now)
    if None in now.acting and not games.result:
        c.halo(board, theme.GOLD, reach=18)
    c.fill(board, (theme.WALNUT, theme.SOOT), radius=12, edge=theme.BRASS)
    head, under = board.inset(16, 6).cut_top(38)
    armour, name = head.cut_right(84)
    c.text(kind.billing, name, theme.INK, 30, Face.BOLD)
    c.text(now.view.aloud(f"AC {kind.armor_class}"), armour, theme.MUTED, 28, align="right")
    total, bars = under.cut_right(96, 6)
    c.text(f"{sum(track.left for track in pack)} HP", total, theme.INK, 26, Face.BOLD, "right")
    for track, bar in zip(pack, bars.inset(0, 5).columns(len(pack), 6), strict=True):
        meter(c, bar, track.left / track.most, kind.colour)


def _draw_rivals(c: Canvas, now: Moment[Games], index: int) -> None:
    """A fighter for each check, who stands or falls by it."""
    rival = now.state.rivals[index]
    for check, (ground, weapon) in enumerate(_RIVALS_STAND):
        t = ease(span(now.progress(RivalFought), check / 5, check / 5 + 0.5)) if rival.checks else 0
        beaten = t > 0 and not rival.checks[check]
        stance = guard_with(weapon).towards(BEATEN if beaten else CHEERING, t)
        who = extra(check + index, _HERALDRY[rival.name][1], "dismayed" if beaten else "intent")
        gladiator(c, ground, 220, who, stance, UNARMED if beaten else weapon, -1)


def _draw_banner(c: Canvas, now: Moment[Games], index: int) -> None:
    """A beaten team's banner loses its colour, and hangs by one corner."""
    rival, fought = now.state.rivals[index], now.during(RivalFought)
    t = now.t if fought and fought.rival == index else 1
    emblem, colour = _HERALDRY[rival.name]
    x, down = 86 + 138 * index, rival.out * ease(t)
    tint, angle = _ASHEN if down > 0.3 else colour, round(7 * down + 6 * wobble(t))
    c.art("tourney/banner", (x, 14 + 8 * down), 132, tint=tint, anchor=(0.5, 0), angle=angle, shadow=6)
    c.art(f"emblems/{emblem}", (x - 6 * down, 72), 62, alpha=1 - 0.6 * down, shadow=2)
    plaque(c, Box.around((x, 126), 124, 38), rival.name, theme.FADED if rival.out else theme.INK, 26)
    if rival.out:
        c.line((x - 32, 44), (x + 24, 98), theme.BAD, 7, down)
        c.line((x + 24, 44), (x - 32, 98), theme.BAD, 7, down)
    for check in range(CHECKS):
        at = x + 32 * (check - 1), 162
        c.disc(at, 13, theme.SOOT, edge=theme.BRASS)
        if check < len(rival.checks) * t and rival.checks[check]:
            c.art("tourney/star", at, 28)
        elif check < len(rival.checks) * t:
            c.line((at[0] - 7, at[1]), (at[0] + 7, at[1]), theme.BAD, 4)
