"""A contest on the programme, and its options."""

from contextlib import suppress
from typing import Any

from game.campaign.campaign import HouseRules
from game.window.app import App
from rules.engine import AnyContest
from rules.errors import UserError
from rules.money import GP
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.options_form import OptionsForm
from scenes.posters import poster, subject_of_poster


class Item:
    """It starts from the house rules, but for honour: the buy-in is the stake."""

    def __init__(self, app: App, contest: AnyContest) -> None:
        self.contest = contest
        settings: dict[str, Any] = app.campaign.read(HouseRules).options.get(contest.id, {})
        self.form = OptionsForm(app, contest.options, settings)
        stake = getattr(self.form.options, "stake", 0)
        self.own_buy_in = stake if stake > GP and not contest.against_house else 0  # if it names one
        if not contest.against_house:
            with suppress(UserError):  # some have no stake, or cannot do without one
                self.form.reset(self.form.options.settings() | {"stake": 0})

    def draw_poster(self, c: Canvas, box: Box, lit: bool) -> None:
        rect = c.rect(box.inset(3))
        c.stamp(poster(subject_of_poster(self.contest), rect.size), rect.topleft)
        c.fill(box, None, radius=8, edge=theme.GOLD if lit else theme.BRASS, line=3)


class ItemOptions(Dialog):
    size = (1240, 620)

    def __init__(self, app: App, item: Item) -> None:
        super().__init__(app)
        self.title, self._item = item.contest.name, item

    def draw_body(self, c: Canvas, room: Box) -> None:
        about, room = room.cut_left(480, 28)
        picture, pitch = about.cut_top(300, 8)
        self._item.draw_poster(c, picture, lit=False)
        c.text(self._item.contest.pitch, pitch, theme.INK, 28, Face.BODY, wraps=True)
        self._item.form.draw(c, room)

    def close(self) -> None:
        self._item.form.checked()
        super().close()
