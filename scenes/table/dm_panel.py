"""The DM's panel: pick someone, and overrule their roll, adjust them, or end the contest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rules.character import Character
from rules.engine import Asset, Decision, Effect, Kind, Result, Seat
from rules.engine.journal import Adjust, Entry, Overrule, Reopen, Stop
from rules.engine.pieces import DM
from rules.features import Boon
from rules.money import GP, coins
from scenes.kit import theme
from scenes.kit.amount import AmountPrompt
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Action
from scenes.kit.dialog import Dialog
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, chooser, key_label, panel, stepper
from scenes.table.caught import disclose
from scenes.table.host import Host
from scenes.table.menu import abandon
from scenes.table.prompts.rolls import FacesForm

_ROLLS_IN_REACH = 24


class DmPanel(Dialog):
    title = "The DM’s chair"
    size = (1760, 950)

    def __init__(self, host: Host, leave: Action, quiet: bool = False, behind: Action | None = None) -> None:
        """A quiet one is opened from behind the DM's screen, and the table is told none of its rulings."""
        super().__init__(host.app)
        self._host, self._leave, self._quiet, self._behind = host, leave, quiet, behind
        self._table = host.table
        self._seen = host.table.seen_by(DM if quiet else host.screen.room)  # it may open in a peek
        self._rolls = self._seen.rolls(_ROLLS_IN_REACH)
        if quiet:
            self.title = "Rulings that the table is not told"
        self._pending = sum(roll.pending for roll in self._rolls)
        self._bonus = 2
        self._roll = len(self._rolls) - max(1, self._pending)
        self._seat = self._rolls[self._roll].result.attempt.seat if self._rolls else 0
        if isinstance(request := host.screen.seen.request(), Decision) and request.seat is not None:
            self._pick_seat(request.seat)

    def buttons(self) -> Sequence[Button]:
        if self._quiet:
            return super().buttons()
        in_play = self._table.outcome is None
        reveal = Button("Reveal any cheating", self.closing(partial(disclose, self._host)), "r")
        reopen = Button("Reopen side bets", self._ruling(Reopen(side_bets=True)), "b")
        return [
            *([Button("Behind the screen", self.closing(self._behind), "f6")] if self._behind else []),
            *([reopen] if self._table.may_reopen_side_bets else []),
            *([reveal] if self._table.contest.secrets else []),
            Button(
                "Abandon and refund",
                self.closing(partial(abandon, self._host, self._leave)) if in_play else None,
                "a",
            ),
            Button("Suspend this table", self.closing(self._leave) if in_play else None, "s"),
            Button("Close", self.close, "escape"),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        c.hotkey("tab", self.close)
        who, room = room.cut_top(64, 14)
        self._draw_selection(c, who)
        rolls, sheet = room.columns(2, 20)
        self._draw_roll(c, panel(c, rolls, "Their roll"))
        self._draw_seat(c, panel(c, sheet, "Their sheet"))

    def _draw_selection(self, c: Canvas, box: Box) -> None:
        seats = range(len(self._table.characters))
        everyone = [*seats, *[None] * bool(self._rolls_of(None))]
        chooser(c, box, everyone, self._seat, self._pick_seat, self._host.playback.view.name)
        for seat in seats:
            c.hotkey(str(seat + 1), partial(self._pick_seat, seat))
        for key, step in (("[", -1), ("]", 1)) if self._rolls else ():
            c.hotkey(key, partial(self._pick_roll, (self._roll + step) % len(self._rolls)))

    def _rolls_of(self, seat: Seat | None) -> list[int]:
        return [index for index, roll in enumerate(self._rolls) if roll.result.attempt.seat == seat]

    def _pick_seat(self, seat: Seat | None) -> None:
        """With the roll that they are about to make, or else their latest."""
        self._seat = seat
        if own := self._rolls_of(seat):
            self._roll = next((index for index in own if self._rolls[index].pending), own[-1])

    def _pick_roll(self, index: int) -> None:
        self._roll, self._seat = index, self._rolls[index].result.attempt.seat

    def _ruling(self, entry: Entry) -> Action:
        return partial(self._rule, entry)

    def _rule(self, entry: Entry) -> None:
        self._host.add(replace(entry, quiet=self._quiet) if isinstance(entry, Overrule) else entry)
        self.app.dismiss(self)

    def _draw_roll(self, c: Canvas, room: Box) -> None:
        if not (own := self._rolls_of(self._seat)):
            c.text("They have no roll to change.", room, theme.MUTED, align="centre")
            return
        which, told, edges, amount, add, faces, note = room.rows(7, 14)
        chooser(c, which, own, self._roll, self._pick_roll, self._roll_label)
        result, _, thrown, lying = self._rolls[self._roll]
        c.text(
            self._working(result) if thrown else "Not thrown yet.",
            told,
            theme.INK,
            align="centre",
            wraps=True,
        )
        for box, edge, label in zip(
            edges.columns(2, 12), (1, -1), ("Advantage", "Disadvantage"), strict=True
        ):
            act = (
                None
                if result.attempt.kind is Kind.PLAIN
                else self._ruling(Overrule(result.id, edge=1 if edge > 0 else -1))
            )
            button(c, box, Button(label, act))
        stepper(
            c,
            amount,
            f"By {self._bonus}",
            lambda step: setattr(self, "_bonus", max(1, min(30, self._bonus + step))),
        )
        for box, bonus in zip(add.columns(2, 12), (self._bonus, -self._bonus), strict=True):
            act = self._ruling(Overrule(result.id, bonus=bonus)) if result.attempt.adjustable else None
            button(c, box, Button(f"{'Add' if bonus > 0 else 'Take off'} {self._bonus}", act))
        set_faces, again = faces.columns(2, 12)
        button(c, set_faces, Button("Set the faces…", partial(self._ask_faces, result), "f"))
        button(
            c,
            again,
            Button("Throw again", self._ruling(Overrule(result.id, again=True)) if lying else None, "t"),
        )
        advice = "Play goes on from the roll that you change.\n"
        advice += f"“{key_label('[')}” and “{key_label(']')}” pick a roll; a digit picks a seat."
        c.text(advice, note, theme.MUTED, 26, align="centre", wraps=True)

    def _roll_label(self, index: int) -> str:
        result = self._rolls[index].result
        ago = len(self._rolls) - self._pending - index
        when = "now" if ago <= 0 else "last" if ago == 1 else f"{ago} back"
        return f"{result.attempt.title[:1].upper()}{result.attempt.title[1:]} ({when})"

    def _working(self, result: Result) -> str:
        return str(result) if all(die.face for die in result.dice) else "Thrown under the cup."

    def _ask_faces(self, result: Result) -> None:
        def accept(faces: dict[str, int]) -> None:
            self._rule(Overrule(result.id, faces=faces))

        self.app.push(FacesForm(self._host, "Set the faces", result.first_thrown, accept))

    def _draw_seat(self, c: Canvas, room: Box) -> None:
        if self._seat is None:
            c.text("The House has no sheet.", room, theme.MUTED, align="centre")
            return
        view = self._seen.view()
        call, room = room.cut_bottom(room.rows(7, 14)[0].h, 14)
        if view.hides(self._seat):
            c.text("Their sheet is behind the screen.", room, theme.MUTED, align="centre")
        else:
            self._draw_sheet(c, room, view.characters[self._seat])
        if not self._quiet:
            self._draw_calls(c, call, self._seat)

    def _draw_sheet(self, c: Canvas, room: Box, character: Character) -> None:
        money, health, drink, *boons = room.rows(6, 14)
        stepper(c, money, f"Purse: {coins(character.purse_cp)}", self._ask_money)
        stepper(c, health, f"HP: {character.hp} of {character.max_hp}", partial(self._adjust, Asset.HP))
        stepper(
            c, drink, f"Drunkenness: {character.drunkenness} of 4", partial(self._adjust, Asset.DRUNKENNESS)
        )
        for boon, box in zip(Boon, (cell for row in boons for cell in row.columns(2, 12)), strict=True):
            held = character.holds(boon)
            step = -held if held >= (3 if boon is Boon.LUCKY else 1) else 1
            label = f"{boon.label}: {held if boon is Boon.LUCKY else 'on' if held else 'off'}"
            button(
                c,
                box,
                Button(label, partial(self._adjust, Asset.BOON, step, boon), lit=held > 0, repeats=True),
            )

    def _draw_calls(self, c: Canvas, row: Box, seat: Seat) -> None:
        table, (own, call) = self._table, row.cut_left(row.w * 0.4, 12)
        marked = seat in table.own_dice
        mark = partial(table.mark_own_dice, seat, not marked)
        button(c, own, Button(f"Own dice: {'on' if marked else 'off'}", mark, "o", lit=marked, repeats=True))
        may_win = table.outcome is None and seat in table.playing and not table.is_an_interlude
        button(
            c,
            call,
            Button("Call it for them", self._ruling(Stop(seat)) if may_win else None, "w"),
        )

    def _adjust(self, asset: Asset, amount: int, detail: str = "") -> None:
        assert self._seat is not None
        effect = Effect(asset, amount, detail).within_bounds(self._seen.view().characters[self._seat])
        if effect.amount:
            self._host.add(Adjust(self._seat, effect, quiet=self._quiet))
            self._host.skip()
            self.uncovered()

    def _ask_money(self, sign: int) -> None:
        title, advice = (
            ("Give how much?", "It comes from the House.")
            if sign > 0
            else ("Take how much?", "It goes to the House.")
        )
        usual = [GP, 5 * GP, 10 * GP, 50 * GP, 100 * GP]
        self.app.push(
            AmountPrompt(self.app, title, advice, lambda n: self._adjust(Asset.MONEY, sign * n), usual)
        )
