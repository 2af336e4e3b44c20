"""The first launch: try the sample party, or bring your own."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.campaign.party import sample_members, take_the_samples_place
from game.window.app import App
from rules.errors import UserError
from scenes.cast.line_up import line_up
from scenes.cast.person import Person
from scenes.cast.stance import AKIMBO, CHEERING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button
from scenes.party.importing import browse_for_characters, paste_characters
from scenes.party.new_character import NewCharacter
from scenes.seating import own_colour
from scenes.stages.props.painting import painting

_OWN = (
    "Drop character files on this window: D&D Beyond, Foundry, a PDF, a spreadsheet and more. "
    "They take the sample party’s place."
)


def welcome_a_newcomer(app: App) -> None:
    """Once, and never to a campaign that has been played in or added to."""
    if app.settings.welcomed:
        return
    sample = sample_members(app.campaign)
    if sample and len(sample) == _party_size(app) and not app.campaign.records.latest():
        app.push(Welcome(app))
    with suppress(UserError):  # it may not be possible to save settings
        app.prefer(welcomed=True)


class Welcome(Dialog):
    title = "Welcome to Felt & Flagon"
    size = (1560, 800)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._sample = sample_members(app.campaign)

    @property
    def animating(self) -> bool:
        return self._has_been_replaced

    def update(self, seconds: float) -> None:
        if self._has_been_replaced:
            take_the_samples_place(self.app.campaign)
            self.app.dismiss(self)

    def buttons(self) -> Sequence[Button]:
        return [Button("Skip", self.close, "escape")]

    def draw_body(self, c: Canvas, room: Box) -> None:
        app, (sample, own) = self.app, room.columns(2, 50)
        c.line((room.middle, room.y), (room.middle, room.bottom), theme.EDGE)
        act, picture = _heading(c, sample, "Try it with the sample party").cut_bottom(72, 16)
        people = [
            Person.of(each, own_colour(app, key, each), "delighted") for key, each in self._sample.items()
        ]
        with painting(c, "props/taproom", picture):
            stances = [CHEERING if number == 2 else AKIMBO for number in range(len(people))]
            line_up(c, picture.inset(30, 24), people, stances, 330)
        button(c, act, Button("Pick a game", self.close, "space", main=True))
        ways, words = _heading(c, own, "Or bring your own").cut_bottom(3 * 72 + 24, 16)
        c.text(_OWN, words, theme.INK, 32, wraps=True)
        specs = (
            Button("Open a file", partial(browse_for_characters, app), "i"),
            Button("Paste a stat block or a table", partial(paste_characters, app), "ctrl+v"),
            Button("Make one from a class", lambda: app.push(NewCharacter(app, lambda _: None)), "n"),
        )
        for spec, box in zip(specs, ways.rows(len(specs), 12), strict=True):
            button(c, box, spec)

    @property
    def _has_been_replaced(self) -> bool:
        return _party_size(self.app) > len(sample_members(self.app.campaign))


def _heading(c: Canvas, room: Box, words: str) -> Box:
    head, room = room.cut_top(56, 10)
    c.text(words, head, theme.INK, 38, Face.BOLD)
    return room


def _party_size(app: App) -> int:
    return sum(not member.npc for member in app.campaign.roster.active().values())
