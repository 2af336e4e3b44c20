"""The ale tent: glasses of a green brew, and a slate of what each level of drunkenness does."""

from rules.carnival.drinking_contest import LEVELS, difficulty, free_drinks
from rules.character import MOST_DRUNKENNESS
from rules.drinking import Binge
from rules.engine import Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.scenery import Scenery
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning
from scenes.stages.props.diners import Mood, Place, name_card
from scenes.stages.props.drinkers import DrinkingStage, poster_drinker
from scenes.stages.props.furniture import CHALK, slate

_STRIPES = (36, 96, 156)


class DrinkingContestStage(DrinkingStage):
    scenery = Scenery.FAIRGROUND
    table, full, drained = "feast/trestle", "feast/stein", "feast/drained-stein"

    def draw(self, c: Canvas, now: Moment[Binge]) -> None:
        crowded = len(now.view.seats) > 4
        awning(c.within(c.box.moved(0, -26 * crowded)), _STRIPES)
        board, room = c.box.cut_bottom(166)
        self.draw_drinkers(c, room.cut_top(30 if crowded else 90)[1], now)
        reached = {character.drunkenness for character in now.view.characters}
        for level, row in enumerate(slate(c, board).inset(0, -5).rows(len(LEVELS)), 1):
            name, effects = LEVELS[level - 1]
            head, rest = row.cut_left(150, 8)
            c.text(f"{level} {name}", head, theme.GOLD if level in reached else theme.MUTED, 26, Face.BOLD)
            c.text(effects, rest, CHALK if level <= max(reached) else theme.MUTED, 26)

    def tipsiness(self, view: View[Binge], seat: Seat) -> float:
        return view.characters[seat].drunkenness / MOST_DRUNKENNESS

    def label(self, c: Canvas, place: Place, now: Moment[Binge], seat: Seat) -> None:
        level = now.view.characters[seat].drunkenness
        words = LEVELS[level - 1][0] if level else "Sober"
        for index, box in enumerate(name_card(c, place, now, seat, words, MOST_DRUNKENNESS)):
            if index < level:
                c.art(self.full, box.centre, 30)
            else:
                c.disc(box.centre, 8, theme.BLACK, edge=theme.MUTED)

    def poster(self, c: Canvas) -> None:
        c.art("booth/awning", (300, 18), 640, tint=_STRIPES, shadow=6)
        merry = poster_drinker(1, Mood.MERRY, self.full, lean=6)
        self.draw_poster_drinkers(c, merry, poster_drinker(3, Mood.QUEASY, self.full, 1, 9))

    def headline(self, view: View[Binge]) -> str:
        drink = max(1, view.state.round)
        return f"Drink {drink}" + view.aloud(f" · DC {difficulty(drink)}")

    def status(self, view: View[Binge], seat: Seat) -> str:
        drinker = view.state.drinkers[seat]
        if drinker.out:
            return f"Asleep for {drinker.hours_asleep} h" if drinker.hours_asleep else "Out cold"
        spare = free_drinks(view.characters[seat]) - drinker.drinks
        return f"Drinks: {drinker.drinks}" if spare <= 0 else f"Free drinks: {spare}"
