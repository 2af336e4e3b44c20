"""What every picture of a tournament shares: its people, their name plates and the cup."""

from collections.abc import Callable
from functools import partial

from game.campaign.tournament import Standing
from game.campaign.undrawn import npc_bouts
from game.window.app import App
from rules.engine import listed
from rules.money import coins
from rules.tournaments import Bout, Draw, Entrant, Key
from scenes.kit import theme
from scenes.kit.canvas import SCREEN, Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.tokens import coin_stack, coins_high, token
from scenes.kit.widgets import FOOT_BAR
from scenes.seating import own_colour
from scenes.stages.props.crowd import crowd
from scenes.stages.props.furniture import LAMPLIGHT, plaque

_WON = ((104, 72, 28), (66, 42, 18))


class Board:
    def __init__(self, app: App, standing: Standing, open_bout: Callable[[Key], object]) -> None:
        self.standing = standing
        self.tournament, _, self.progress = standing
        self.characters = {entrant: app.campaign.roster[entrant] for entrant in self.tournament.entrants}
        self.colours = {key: own_colour(app, key, character) for key, character in self.characters.items()}
        self._open_bout = open_bout
        ready = self.progress.ready
        self.for_npcs = npc_bouts(app.campaign, standing)
        self.next = min(
            ready,
            key=lambda bout: (not standing.open_table(bout.key), bout.key.round, bout in self.for_npcs),
            default=None,
        )

    def name(self, entrant: Entrant) -> str:
        return self.characters[entrant].name

    def describe(self, bout: Bout) -> str:
        names = [self.name(entrant) for entrant in bout.seated]
        who = (
            " v ".join(names)
            if len(names) == 2
            else listed(names)
            if len(names) < 4
            else f"{len(names)} seats"
        )
        return f"{self.progress.draws[bout.key.leg].bout_name(bout.key)}: {who}"

    def state(self, bout: Bout) -> str:
        if bout.places:
            return "" if bout.played else "Walkover"
        if self.standing.open_table(bout.key):
            return "Under way"
        return "Replay" if self.standing.draws_in(bout.key) else "Next" if bout == self.next else ""

    def token(self, c: Canvas, entrant: Entrant, centre: Point, radius: float) -> None:
        token(c, centre, radius, self.characters[entrant], self.colours[entrant])

    def frame(self, c: Canvas, box: Box, bout: Bout) -> None:
        """The card that a bout is written on. A click plays it, or looks back at it."""
        hot = (bout.ready or bout.played) and c.control(
            box, partial(self._open_bout, bout.key), self.describe(bout)
        )
        lit = hot or bout == self.next
        c.halo(box.moved(0, 0 if lit else 3), theme.GOLD if lit else theme.BLACK, reach=16 if lit else 8)
        edge = theme.WHITE if hot else theme.GOLD if lit else theme.BRASS if bout.ready else theme.EDGE
        c.fill(box, (theme.WALNUT, theme.SOOT), radius=10, edge=edge, line=3 if lit else 2)

    def plate(self, c: Canvas, box: Box, bout: Bout, entrant: Entrant | None) -> None:
        """A token, and a name if there is room. Winners are ticked and losers dimmed."""
        radius = min(30, box.h / 2 - 2)
        named = box.w > 150
        centre = (box.x + radius + 6, box.centre[1]) if named else box.centre
        if entrant is None:
            c.disc(centre, radius - 3, theme.SOOT, edge=theme.EDGE)
            return
        won = bool(bout.places) and entrant in bout.places[0]
        lost = bool(bout.places) and not won
        if won:
            c.fill(box, _WON, radius=8)
        self.token(c, entrant, centre, radius)
        if lost:
            c.disc(centre, radius + 1, theme.SOOT, alpha=0.55)
        if not named:
            return
        room = box.cut_left(2 * radius + 14)[1]
        ticked = won and c.measure(self.name(entrant), 26) < room.w - 30
        mark, room = room.cut_right(30 if ticked else 0)
        ink = theme.GOLD if won else theme.FADED if lost else theme.INK
        width = c.text(self.name(entrant), room, ink, 26 if box.h < 56 else 30, Face.BODY)
        if ticked:
            tick(c, mark.at(0.4, 0.5))
        if entrant in self.tournament.withdrawn:
            c.line(room.at(0, 0.52), (room.x + width, room.at(0, 0.52)[1]), theme.BAD, 2)

    def widest_plate(self, c: Canvas, height: float) -> float:
        return max(c.measure(each.name, 26) for each in self.characters.values()) + min(height, 64) + 44

    def onlookers(self, c: Canvas, box: Box) -> None:
        """They line the foot of the screen, and wear the leaders' colours."""
        leaders = [self.colours[entrant] for entrant in self.progress.places[0]]
        foot = box._replace(y=FOOT_BAR.y + c.window.bottom - SCREEN.h - box.h)
        crowd(c, foot, [None, *leaders, None], cheer=self.progress.champion is not None)

    def prize(self, c: Canvas, box: Box) -> None:
        """The cup, over a plaque that says what it is worth."""
        label, room = box.cut_bottom(52, 4)
        pot = self.tournament.pot
        cup(c, room, 0 if self.tournament.paid else pot)
        plaque(c, label.inset(16, 0), f"For {coins(pot)}" if pot else "For the glory", theme.GOLD)


def current_round(draw: Draw) -> int:
    return next((bout.key.round for bout in draw.bouts if not bout.places), len(draw.rounds) - 1)


def tick(c: Canvas, centre: Point, colour: theme.Colour = theme.GOLD) -> None:
    x, y = centre
    c.line((x - 9, y), (x - 2, y + 8), colour, 4)
    c.line((x - 3, y + 8), (x + 10, y - 9), colour, 4)


def cup(c: Canvas, box: Box, copper: int) -> None:
    """It stands on the bottom of the box, among as many coins as it is worth."""
    width = min(box.w * 0.8, box.h * 0.78)
    x, y = box.at(0.5, 1)
    c.glow(Box.around((x, y - width * 0.7), width * 2), LAMPLIGHT, 0.34)
    c.art("tournament/trophy", (x, y), width, anchor=(0.5, 1), shadow=6)
    high = coins_high(copper)
    for across, share in ((-0.44, 1), (0.45, 0.8), (-0.6, 0.45), (0.61, 0.35)):
        coin_stack(c, (x + across * width, y - 8), round(high * share), round(width * 0.19))
