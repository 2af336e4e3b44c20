"""The shelf of campaigns: create, switch, rename, export and restore."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from zlib import crc32

from game.campaign import savefile, shelf
from game.campaign.campaign import Campaign
from game.campaign.shelf import SUFFIX, Volume
from game.window.app import App
from rules.character import one_line
from rules.errors import UserError
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Question, TextPrompt
from scenes.kit.file_browser import FileBrowser, file_name
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.screen import Screen
from scenes.kit.scroller import Scroller
from scenes.kit.tokens import EMBLEMS
from scenes.kit.widgets import PAGE, Button, button, foot_bar, panel, title_bar
from scenes.party.parts import section, tile
from scenes.seating import character_row, describe, own_colour


class CampaignsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf, self._members = Scroller(), Scroller()
        self._refresh(app.campaign.file.path)

    def uncovered(self) -> None:
        super().uncovered()
        self._refresh(self.chosen.path)

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX and self.app.top is self:
            self._restore(path)
        else:
            super().dropped(path)

    def draw(self, c: Canvas) -> None:
        books, room = PAGE.cut_left(760, 18)
        for volume, box in self._shelf.rows(c, panel(c, books, "On the shelf"), self._volumes, 140, 12):
            self._draw_row(c, box, volume)
        self._draw_chosen(c, panel(c, room), self.chosen)
        title_bar(c, "Campaigns", [Button("Hall", self.app.pop, "escape")])
        restore = partial(FileBrowser, self.app, "Restore a campaign", self._restore, suffixes=(SUFFIX,))
        switch = None if self._is_open(self.chosen) else partial(self._switch, self.chosen.path)
        buttons = [
            Button("Restore from a file", lambda: self.app.push(restore()), "i"),
            Button("New campaign", self._ask_for_new, "n"),
            Button("Play this one", switch, "space", main=True),
        ]
        foot_bar(c, buttons, "Each has its own characters, ledger and house rules.")

    def _draw_row(self, c: Canvas, box: Box, volume: Volume) -> None:
        tile(c, box, volume.header.name, partial(self._choose, volume), volume is self.chosen)
        cover, words = box.inset(16, 12).cut_left(96, 18)
        _draw_tome(c, cover.centre, 90, volume)
        name, facts, state = words.rows(3)
        c.text(volume.header.name, name, theme.GOLD, 32, Face.BOLD)
        c.text(
            "It cannot be opened" if volume.problem else _facts(volume),
            facts,
            theme.BAD if volume.problem else theme.INK,
            26,
        )
        if self._is_open(volume):
            c.text("Open now", state, theme.GOOD, 26, Face.BOLD)

    def _draw_chosen(self, c: Canvas, room: Box, volume: Volume) -> None:
        head, room = room.cut_top(300, 10)
        cover, head = head.cut_left(260, 24)
        c.glow(cover.inset(-20, -10), theme.GOLD, 0.3)
        _draw_tome(c, cover.centre, 216, volume)
        name, head = head.cut_top(140, 4)
        c.text(volume.header.name, name, theme.GOLD, 54, Face.TITLE, wraps=True, shadow=True)
        if volume.problem:
            c.text(volume.problem, room, theme.BAD, wraps=True)
            return
        deeds, facts = head.inset(0, 8).cut_bottom(62, 20)
        c.text(_facts(volume), facts, theme.INK, 30)
        specs = Button("Rename", self._ask_for_name, "r"), Button("Export to a file", self._ask_where, "e")
        for spec, box in zip(specs, deeds.columns(2, 12), strict=True):
            button(c, box, spec)
        room = section(c, room, "The company", room.h - 44)[0]
        members = sorted(volume.members.items(), key=lambda member: member[1].npc)
        for (key, member), box in self._members.rows(c, room, members, 82, 10, across=2):
            character_row(
                c,
                box,
                self.app.campaign.in_public(member),
                own_colour(self.app, key, member),
                describe(member),
            )

    def _refresh(self, wanted: Path) -> None:
        self._volumes = shelf.volumes(self.app.campaign.file.path)
        self._choose(next((each for each in self._volumes if each.path == wanted), self._volumes[0]))

    def _choose(self, volume: Volume) -> None:
        self.chosen, self.stale = volume, True

    def _is_open(self, volume: Volume) -> bool:
        return volume.path == self.app.campaign.file.path

    def _switch(self, path: Path) -> None:
        """The campaign being played closes only once the other one is open."""
        app = self.app
        try:
            campaign = shelf.take_down(path)
        except savefile.DamagedSaveError as error:
            self._offer_backup(error)
            return
        try:
            app.prefer(campaign=path.stem)
        except UserError:
            campaign.close()
            app.settings.campaign = app.campaign.file.path.stem
            raise
        app.campaign.close()
        app.campaign = campaign
        self._refresh(path)
        self.say(f"{self.chosen.header.name} is open.")

    def _offer_backup(self, error: savefile.DamagedSaveError) -> None:
        def mend(backup: Path) -> None:
            savefile.restore(error.path, backup)
            self._switch(error.path)

        backup = savefile.last_good_backup(error.path)
        ways = [Button("Restore its last good backup", partial(mend, backup), "r")] if backup else []
        self.app.push(
            Question(self.app, "That campaign will not open", str(error), *ways, refusal="Leave it")
        )

    def _ask_for_new(self) -> None:
        advice = "What is it called? It starts with the regulars, ready for your own party."
        name = f"Begun on {date.today():%d %B %Y}"
        self.app.push(
            TextPrompt(
                self.app, "A new campaign", advice, lambda name: self._switch(shelf.create(name)), name
            )
        )

    def _ask_for_name(self) -> None:
        def rename(name: str) -> None:
            with self._opened() as campaign:
                shelf.rename(campaign, name)

        self.app.push(TextPrompt(self.app, "Rename", "What is it called?", rename, self.chosen.header.name))

    def _ask_where(self) -> None:
        def export(target: Path) -> None:
            with self._opened() as campaign:
                shelf.export(campaign, target)
            self.say(one_line(f"Exported to {target}."))

        name = file_name(self.chosen.header.name, SUFFIX)
        self.app.push(FileBrowser(self.app, "Export the campaign", export, suffixes=(SUFFIX,), save_as=name))

    def _restore(self, source: Path) -> None:
        self._refresh(shelf.restore_export(source))
        self._shelf.first = self._volumes.index(self.chosen)
        self.say(f"{self.chosen.header.name} is on the shelf, as a new campaign.")

    @contextmanager
    def _opened(self) -> Iterator[Campaign]:
        if self._is_open(self.chosen):
            yield self.app.campaign
        else:
            with shelf.elsewhere(), closing(shelf.take_down(self.chosen.path)) as campaign:
                yield campaign


def _facts(volume: Volume) -> str:
    counts = {"character": len(volume.members), "contest": volume.contests}
    counted = [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items()]
    return " · ".join([f"Evening {volume.header.evening}", *counted])


def _draw_tome(c: Canvas, centre: Point, width: float, volume: Volume) -> None:
    """Each file keeps its own binding."""
    binding, palette = crc32(volume.path.stem.encode(errors="replace")), theme.SEAT_COLOURS
    c.art(
        "party/tome",
        centre,
        width,
        tint=theme.darker(palette[binding % len(palette)], 0.35),
        shadow=width / 24,
        grain=0.1,
    )
    at = centre[0] + width * 0.03, centre[1] - width * 0.055
    c.art(f"emblems/{EMBLEMS[binding % len(EMBLEMS)]}", at, width * 0.44, shadow=2)
