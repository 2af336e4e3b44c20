"""Choosing a rig, and whom it is for or against."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rigs import MOST_EDGE, Trick, tricks_for
from rules.engine import Seat
from rules.engine.rigs import Rig
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, chooser, labelled, stepper
from scenes.table.host import Host

_LIMIT = "A rig moves only what the screen hides: NPCs’ and the House’s rolls, and DCs."
_GOES_UP = "The screen will go up. Keep it up at honest tables too, or it gives you away."


class RigForm(Dialog):
    title = "Rig the game"
    size = (1500, 660)

    def __init__(self, host: Host, accept: Callable[[Rig], object]) -> None:
        super().__init__(host.app)
        self._host, self._accept, contest = host, accept, host.table.contest
        self._tricks = sorted(tricks_for(contest), key=lambda trick: not trick.contests)
        self._trick, self._favours, self._amount = self._tricks[0], True, 2
        self._runner = "".join(contest.runners[:1])
        npcs = [seat for seat in host.table.playing if host.table.is_npc(seat)]
        self._seat: Seat | None = npcs[0] if npcs and not contest.against_house else None

    def buttons(self) -> Sequence[Button]:
        return [Button("Cancel", self.close, "escape"), Button("Rig it", self._submit, "space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        tricks, about, way, who, amount, note = room.rows(6, 12)
        for number, (trick, box) in enumerate(
            zip(self._tricks, tricks.columns(len(self._tricks), 10), strict=True), 1
        ):
            button(
                c,
                box,
                Button(trick.rig.name, partial(self._pick, trick), str(number), lit=trick is self._trick),
            )
        c.text(self._trick.about, about, theme.INK, 28, align="centre", wraps=True)
        table, runs = self._host.table, self._trick.takes == "runner"
        ways = {True: "Fast", False: "Slow"} if runs else {True: "For", False: "Against"}
        turn = partial(setattr, self, "_favours")
        chooser(
            c,
            labelled(c, way, "It runs" if runs else "It works"),
            list(ways),
            self._favours,
            turn,
            ways.__getitem__,
        )
        if runs:
            back = partial(setattr, self, "_runner")
            chooser(c, labelled(c, who, "The horse"), table.contest.runners, self._runner, back, str)
        else:
            everyone, name = [None, *table.playing], self._host.playback.view.name
            chooser(c, labelled(c, who, "Whom"), everyone, self._seat, partial(setattr, self, "_seat"), name)
        if self._trick.takes == "amount":
            stepper(c, labelled(c, amount, "By"), str(self._amount), self._step)
        c.text(_LIMIT if table.screened else _GOES_UP, note, theme.MUTED, 26, align="centre", wraps=True)

    def _pick(self, trick: Trick) -> None:
        self._trick = trick

    def _step(self, step: int) -> None:
        self._amount = max(1, min(MOST_EDGE, self._amount + step))

    def _submit(self) -> None:
        self._accept(self._trick.aimed(self._seat, self._favours, self._runner, self._amount))
        self.app.dismiss(self)
