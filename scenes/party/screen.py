"""The party screen: everyone in the campaign, and the sheet of one of them."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.campaign import party
from game.campaign.campaign import Header
from game.campaign.party import dismiss_the_sample, sample_members
from game.window.app import App
from game.window.sounds import Sound
from rules.engine import listed
from rules.errors import UserError
from rules.registry import find_contest
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Question
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import PAGE, Button, button, foot_bar, panel, stepper, title_bar
from scenes.party.card import character_card
from scenes.party.editor import SheetEditor
from scenes.party.importing import browse_for_characters, paste_characters
from scenes.party.new_character import NewCharacter
from scenes.party.pages import PAGES, Page
from scenes.party.pages.token import take_portrait
from scenes.party.portrait import PICTURES
from scenes.seating import NpcPicker, character_row, describe, own_colour
from scenes.secrets.art import dm_screen
from scenes.setup import SetupScreen

_ROWS_IN_SIGHT = 9


class PartyScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = PAGES[0]
        self.editor: SheetEditor | None = None
        self._editors: dict[int, SheetEditor] = {}
        self._members = app.campaign.roster.active()
        self._scroller = Scroller()

    def uncovered(self) -> None:
        """Whatever was on top may have changed anyone. The first newcomer is shown."""
        super().uncovered()
        known, self._members = self._members, self.app.campaign.roster.active()
        self._editors = {key: editor for key, editor in self._editors.items() if key in self._members}
        for editor in self._editors.values():
            editor.reload()
        shown = [self.editor.id] if self.editor and self.editor.id in self._members else []
        self.editor = None
        for character_id in [*(key for key in self._members if key not in known), *shown, *self._members][:1]:
            self.select(character_id)

    def closed(self) -> None:
        with suppress(UserError):
            self.focus(None)

    def dropped(self, path: Path) -> None:
        self.focus(None)
        if self.editor and self.app.top is self and path.suffix.lower() in PICTURES:
            take_portrait(self.editor, path)
        else:
            super().dropped(path)

    def select(self, character_id: int) -> None:
        self.editor = self._editors.setdefault(character_id, SheetEditor(self.app, character_id))
        row = list(self._members).index(character_id)
        self._scroller.first = min(row, max(self._scroller.first, row - _ROWS_IN_SIGHT + 1))

    def draw(self, c: Canvas) -> None:
        app = self.app
        roster, room = PAGE.inset(-12, -4).cut_left(470, 14)
        self._draw_roster(c, panel(c, roster).inset(-10, -4))
        if self.editor:
            self._draw_sheet(c, room, self.editor)
        else:
            _draw_welcome(c, panel(c, room))
        samples = sample_members(app.campaign)
        sample = [Button("Remove the sample party", self._ask_about_the_sample, "x")] * bool(samples)
        between = title_bar(c, "The Party", [*sample, Button("Hall", self._leave, "escape")])
        c.text(app.campaign.read(Header).name, between, theme.MUTED)
        buttons = [
            Button("Party rest", self._ask_for_rest if self._members else None, "r"),
            Button("Import", partial(browse_for_characters, app), "i"),
            Button("Paste", partial(paste_characters, app), "ctrl+v"),
            Button("New NPC", lambda: app.push(NpcPicker(app, self.select)), "n"),
            Button("New character", lambda: app.push(NewCharacter(app, self.select)), "space", main=True),
        ]
        foot_bar(c, buttons, "Drop character files here, or paste a stat block.")

    def _draw_roster(self, c: Canvas, room: Box) -> None:
        self._members |= {key: editor.sheet for key, editor in self._editors.items()}
        height = (room.h + 8) / _ROWS_IN_SIGHT - 8.01
        for (key, member), box in self._scroller.rows(c, room, list(self._members.items()), height, 8):
            hot = c.control(box, partial(self.select, key), member.name)
            shown = bool(self.editor and self.editor.id == key)
            if shown:
                c.halo(box, theme.GOLD, reach=10, alpha=0.7)
            colour = own_colour(self.app, key, member)
            character_row(c, box, self.app.campaign.in_public(member), colour, describe(member), hot or shown)

    def _draw_sheet(self, c: Canvas, room: Box, editor: SheetEditor) -> None:
        if editor.is_screened:
            words, show = dm_screen(c, panel(c, room)).cut_top(70, 10)
            c.text(
                f"{editor.sheet.name} is behind the DM’s screen", words, theme.GOLD, 40, Face.TITLE, "centre"
            )
            button(
                c, Box.around(show.at(0.5, 0.3), 620, 68), Button("Show it to the room", editor.unveil, "v")
            )
            return
        tabs, room = room.cut_top(58, 12)
        for number, (page, box) in enumerate(zip(PAGES, tabs.columns(len(PAGES), 8), strict=True), 1):
            button(
                c, box, Button(page.label, partial(self._turn_to, page), str(number), lit=page is self.page)
            )
        card, room = room.cut_right(318, 14)
        advice, body = panel(c, room).cut_bottom(36, 10)
        self.page.draw(c, body, editor)
        if problem := next(reversed(editor.problems.values()), ""):
            c.text(problem, advice, theme.BAD, 26, Face.BOLD, "centre")
        elif entry := editor.in_hand:
            box = Box.around(advice.centre, 620, 44)
            stepper(c, box, f"{entry.label}: {entry.show(editor.sheet)}", partial(editor.nudge, entry))
        else:
            c.text(self.page.advice, advice, theme.MUTED, 26, align="centre")
        deeds, card = panel(c, card).cut_bottom(168, 12)
        character_card(c, card, editor.sheet, editor.colour)
        specs = (
            Button("Rest", partial(self._rest, [editor.id], f"{editor.sheet.name} is rested.")),
            Button("Dice with Death", partial(self._dice_with_death, editor.id)),
            Button("Delete", partial(self._ask_to_delete, editor), "delete"),
        )
        for spec, box in zip(specs, deeds.rows(len(specs), 6), strict=True):
            button(c, box, spec)

    def _turn_to(self, page: Page) -> None:
        self.page = page
        for editor in self._editors.values():
            editor.in_hand = None

    def _ask_for_rest(self) -> None:
        players = [key for key, member in self._members.items() if not member.npc]
        text = (
            "Wounds heal, heads clear, Rage and spells end, and spent luck and Bardic Inspiration come back."
        )
        everyone = Button("NPCs too", partial(self._rest, list(self._members), "Everyone is rested."), "n")
        rest = Button(
            "The party rests", partial(self._rest, players, "The party is rested."), "space", main=True
        )
        self.app.push(Question(self.app, "Take a rest?", text, everyone, rest))

    def _rest(self, character_ids: list[int], news: str) -> None:
        party.rest(self.app.campaign, character_ids)
        self.uncovered()
        self.app.audio.play(Sound.MAGIC)
        self.say(news)

    def _dice_with_death(self, character_id: int) -> None:
        self.app.push(SetupScreen(self.app, find_contest("dice-with-death"), [character_id]))

    def _ask_to_delete(self, editor: SheetEditor) -> None:
        text = f"{editor.sheet.name} leaves the lists for good. The ledger and past contests keep them."
        if any(editor.id in record.seats for record in self.app.campaign.records.unfinished()):
            text += " Their open table can still be finished."
        delete = Button("Delete", partial(self._delete, editor.id), "y")
        self.app.push(Question(self.app, "Delete this character?", text, delete, refusal="Keep them"))

    def _ask_about_the_sample(self) -> None:
        campaign = self.app.campaign
        names = listed([each.name for each in sample_members(campaign).values()])
        remove = Button("Remove them", partial(dismiss_the_sample, campaign), "space", main=True)
        text = f"{names} will leave the campaign. Their games stay in the ledger, and the regulars stay too."
        self.app.push(Question(self.app, "Remove the sample party?", text, remove, refusal="Keep them"))

    def _delete(self, character_id: int) -> None:
        self.app.campaign.roster.retire(character_id)
        self.uncovered()

    def _leave(self) -> None:
        self.focus(None)
        unsaved = [
            f"{editor.sheet.name}: {problem}"
            for editor in self._editors.values()
            for problem in editor.problems.values()
        ]
        if unsaved:
            leave = Button("Leave anyway", self.app.pop, "y")
            self.app.push(
                Question(self.app, "This was not saved", "\n".join(unsaved[:5]), leave, refusal="Mend it")
            )
        else:
            self.app.pop()


def _draw_welcome(c: Canvas, room: Box) -> None:
    c.glow(Box.around(room.at(0.5, 0.36), 620, 520), theme.GOLD, 0.25)
    c.art("tankard", room.at(0.5, 0.36), 240, shadow=10)
    c.text(
        "The benches are empty",
        Box.around(room.at(0.5, 0.64), room.w, 70),
        theme.GOLD,
        52,
        Face.TITLE,
        "centre",
    )
    advice = "Make a character from a class, call in an NPC, import a file or paste a stat block."
    c.text(advice, Box.around(room.at(0.5, 0.73), room.w, 50), theme.INK, 30, align="centre")
