"""A board and a balance that follow the lead, two covered dice, and a candle that counts the phases."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import BoardGame
from rules.engine import Event, Seat, View
from rules.engine.figures import typeset
from rules.matches.chess import BLACK, STRATEGIES, WHITE, CandleLit, Game, Uncovered, game_time, gaming_bonus
from rules.matches.lead import WINNING_LEAD, Phase, PhasePlayed
from scenes.cast.stance import PONDERING, REACHING, Stance
from scenes.chess_chart import draw_chart
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.tween import ease, lerp, overshoot, span, there_and_back
from scenes.kit.widgets import panel
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.balance import balance
from scenes.stages.props.chessboard import ARMY_COLOURS, draw_board, kind_in
from scenes.stages.props.furniture import LAMPLIGHT, plaque
from scenes.stages.props.players import player
from scenes.stages.stage import Cue, Reference, Stage

_COLOURS = ("White", "Black")
_TALLEST_CANDLE = 170
_CHAIRS = Box(-14, 428, 200, 280), Box(882, 428, 200, 280)


class ChessStage(Stage[Game]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        CandleLit: Cue(0.8, Sound.WHOOSH),
        Uncovered: Cue(1.4, Sound.CARD, 0.2),
        PhasePlayed: Cue(1.3, Sound.CLACK, 0.55),
    }
    ambient = True

    def layout(self, view: View[Game]) -> Layout:
        return beside(sums=2)

    def reference(self, view: View[Game]) -> Reference | None:
        game = view.state
        if not game.options.strategies:
            return None
        return Reference(
            "Chart", "What White adds", (1700, 860), lambda c, room: draw_chart(c, room, game.chart)
        )

    def draw(self, c: Canvas, now: Moment[Game]) -> None:
        game = now.state
        c.art("chess/table", (c.box.middle, c.box.h), c.box.w, anchor=(0.5, 1), grain=0.15, shadow=6)
        for seat, box in enumerate(Box(0, 4, c.box.w, 236).columns(2, 388)):
            _draw_player(c, now, seat, box if game.options.strategies else box._replace(h=104))
        _draw_lead(c, now)
        toppled = [ease(span(now.victory(1 - seat), 0.1, 0.6)) for seat in (WHITE, BLACK)]
        board, phases = game.options.board_game, game.score.phases
        draw_board(c, (c.box.middle, 366), 740, board, phases, now.progress(PhasePlayed), toppled)
        left = game.limit - len(phases) + 1 - now.progress(PhasePlayed)
        lit = now.progress(CandleLit) if game.limit and left else 0
        _draw_candle(c, (694, 344), left / game.limit if game.limit else 1, lit, now.sway(5))
        for seat, chair in enumerate(_CHAIRS):
            player(c, chair, now, seat, _stance(now, seat), 1 - 2 * seat)
        if game.strategies and now.progress(Uncovered) > 0.6:
            gain = typeset(f"White {game.modifier:+}") if game.modifier else "No edge"
            plaque(c, Box.around((506, 76), 220, 54), gain, theme.GOLD, 32, lit=True)
        if game.limit:
            remaining = f"{game.limit - len(phases)} of {game.limit} phases left"
            plaque(c, Box(760, 252, 308, 46), remaining, size=26)
            plaque(c, Box(0, 252, 308, 46), f"Played: {game_time(game.minutes)}", size=26)

    def poster(self, c: Canvas) -> None:
        c.glow(Box.around((300, 90), 620, 320), LAMPLIGHT, 0.45)
        draw_board(c, (280, 56), 480, BoardGame.CHESS, [Phase(None, 0), Phase(WHITE, 1), Phase(None, 0)])
        _draw_candle(c, (545, 190), 0.5, 1, 0)

    def title(self, view: View[Game]) -> str:
        return view.state.options.board_game.label

    def headline(self, view: View[Game]) -> str:
        game = view.state
        phase = max(1, min(game.limit, len(game.score.phases) + (not view.outcome)))
        return f"Phase {phase} · lead by {WINNING_LEAD} to win" if game.limit else "Setting out the board"

    def status(self, view: View[Game], seat: Seat) -> str:
        gaming = typeset(f" · Gaming {gaming_bonus(view.characters[seat]):+}")
        return _COLOURS[seat] + view.about(seat, gaming)


def _stance(now: Moment[Game], seat: Seat) -> Stance:
    played = now.during(PhasePlayed)
    return PONDERING.towards(REACHING, there_and_back(now.t) if played and played.seat == seat else 0)


def _draw_player(c: Canvas, now: Moment[Game], seat: Seat, box: Box) -> None:
    game = now.state
    head, room = panel(c, box, lit=now.acting == {seat}).cut_top(72)
    points, head = head.cut_right(76, 4)
    c.disc(head.at(0.09, 0.5), 32, (132, 98, 62), edge=theme.BRASS)
    kind = kind_in(game.options.board_game, "king")
    c.art(
        f"chess/{kind}",
        head.at(0.09, 0.48),
        34,
        tint=ARMY_COLOURS[seat],
        anchor=(0.5, 0.5 if kind == "king" else 0.86),
    )
    c.text(now.name(seat), head.cut_left(62)[1], now.ink(seat), 30, Face.BOLD)
    c.text(str(game.score.points[seat]), points, now.ink(seat), 66, Face.TITLE, "right")
    if not game.options.strategies:
        return
    spot, words = room.inset(0, 8).cut_left(120, 10)
    lifted = ease(span(now.progress(Uncovered), 0.15, 0.6)) if game.strategies else 0
    caption = "Die covered" if seat in game.locked or game.strategies else "Thinking…"
    if game.strategies:
        face = game.strategies[seat]
        c.place(die_sprite(6, face, now.colour(seat), now.cast.style(seat), c.length(84)), spot.centre)
        caption = STRATEGIES[face - 1] if lifted > 0.5 else caption
    elif seat not in game.locked:
        c.place(die_sprite(6, 0, now.colour(seat), now.cast.style(seat), c.length(84)), spot.centre, 0.5)
    if game.strategies or seat in game.locked:
        at = spot.centre[0] - 30 * lifted, spot.centre[1] - 50 * lifted
        c.art("gaming/cup", at, 100, tint=now.colour(seat), alpha=1 - lifted, shadow=4)
    c.text(caption, words, theme.INK if lifted > 0.5 else theme.MUTED, 28, Face.BOLD, wraps=True)


def _draw_lead(c: Canvas, now: Moment[Game]) -> None:
    """The leader's pan holds a pawn for each point of the lead."""
    before, lead = (
        view.state.score.points[BLACK] - view.state.score.points[WHITE] for view in (now.before, now.view)
    )
    c.glow(Box.around((c.box.middle, 230), 560, 380), LAMPLIGHT, 0.35)
    tilt = lerp(before, lead, overshoot(span(now.progress(PhasePlayed), 0.4, 1))) / WINNING_LEAD
    x, y = balance(c, (506, 340), 180, tilt)[lead > 0]
    for pawn in range(abs(lead)):
        at = x + 26 * (pawn - (abs(lead) - 1) / 2), y
        c.art(
            f"chess/{kind_in(now.state.options.board_game, 'pawn')}",
            at,
            40,
            tint=ARMY_COLOURS[lead > 0],
            anchor=(0.5, 0.96),
        )


def _draw_candle(c: Canvas, foot: Point, share: float, lit: float, flicker: float) -> None:
    x, socket = foot[0], foot[1] - 34
    top = socket - 8 - _TALLEST_CANDLE * share
    with c.clipped(Box(x - 30, top - 4, 60, socket - top + 8)):
        c.art("chess/taper", (x, top), 38, anchor=(0.5, 0))
    c.art("chess/holder", foot, 92, anchor=(0.445, 0.96), shadow=3)
    c.line((x, top + 5), (x, top - 8), theme.SOOT, 3)
    c.glow(Box.around((x, top - 20), 220), LAMPLIGHT, 0.5 * lit)
    c.art("props/flame", (x, top - 2), 26, anchor=(0.5, 0.92), angle=round(7 * flicker), alpha=lit)
