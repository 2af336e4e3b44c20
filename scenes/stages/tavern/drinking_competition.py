"""Drinkers at an oak table under the bottle shelves, with their drunk dice before them."""

from rules.drinking import Binge
from rules.engine import Seat, View
from rules.tavern.drinking_competition import difficulty, limit_of
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.moment import Moment
from scenes.stages.props.diners import Mood, Place, name_card
from scenes.stages.props.drinkers import DrinkingStage, poster_drinker
from scenes.stages.props.furniture import CHALK, slate


class DrinkingCompetitionStage(DrinkingStage):
    table, full, drained = "feast/oak", "tankard", "feast/drained-tankard"

    def draw(self, c: Canvas, now: Moment[Binge]) -> None:
        crowded = len(now.view.seats) > 4
        round_ = max(1, now.state.round)
        dc = now.view.aloud(f"DC {difficulty(round_)}", f"Keg {round_}")
        if not crowded:
            for x in (96, 972):
                c.art("feast/keg", (x, 600), 200, anchor=(0.5, 1), grain=0.15, shadow=8)
                c.art("feast/keg", (x, 420), 170, anchor=(0.5, 1), grain=0.15, shadow=8)
        for x in (180, 888):
            c.art(
                "feast/shelf",
                (x, 4),
                230 if crowded else 340,
                anchor=(0.5, 0),
                flip=x > c.box.middle,
                shadow=7,
            )
        if crowded:
            c.text(dc, slate(c, Box(404, 4, 260, 96)), CHALK, 52, Face.TITLE, "centre")
        else:
            c.text(dc, slate(c, Box(374, 6, 320, 190), "Lowest d20 counts"), CHALK, 84, Face.TITLE, "centre")
        self.draw_drinkers(c, c.box.cut_top(96 if crowded else 200)[1].moved(0, -14), now)

    def tipsiness(self, view: View[Binge], seat: Seat) -> float:
        return view.state.drinkers[seat].failures / _known_limit(view, seat)

    def label(self, c: Canvas, place: Place, now: Moment[Binge], seat: Seat) -> None:
        drinker = now.state.drinkers[seat]
        words = "Out" if drinker.out else "Drunk" if drinker.failures else "Sober"
        for index, box in enumerate(name_card(c, place, now, seat, words, _known_limit(now.view, seat))):
            if index < drinker.failures:
                c.place(die_sprite(20, 0, now.colour(seat), "", c.length(min(44, box.w + 14))), box.centre)
            else:
                c.disc(box.centre, min(15, box.w * 0.42), theme.BLACK, edge=theme.MUTED)

    def poster(self, c: Canvas) -> None:
        c.art("feast/shelf", (300, -6), 190, anchor=(0.5, 0), shadow=5)
        self.draw_poster_drinkers(
            c, poster_drinker(0, Mood.GULPING, self.full), poster_drinker(2, Mood.ASLEEP, "")
        )

    def headline(self, view: View[Binge]) -> str:
        return f"Round {max(1, view.state.round)}"

    def status(self, view: View[Binge], seat: Seat) -> str:
        drinker = view.state.drinkers[seat]
        return (
            "Passed out"
            if drinker.out
            else f"Drunk dice {drinker.failures}" + view.about(seat, f"/{limit_of(view.characters[seat])}")
        )


def _known_limit(view: View[Binge], seat: Seat) -> int:
    """Behind the screen, an NPC who is upright always seems to have one more in them."""
    drinker = view.state.drinkers[seat]
    return (
        max(1, drinker.failures + (not drinker.out)) if view.hides(seat) else limit_of(view.characters[seat])
    )
