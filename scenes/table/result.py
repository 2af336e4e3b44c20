"""The result: why it ended, who paid whom, and what next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rules.engine import Asset, Outcome, Seat, listed
from rules.engine.journal import Claim, Onlooker
from rules.engine.match import Match
from rules.money import coins, gold
from rules.registry import CONTESTS
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Action
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.tokens import purse
from scenes.kit.widgets import Button, button
from scenes.table.host import Host


def verdict(match: Match[Any], outcome: Outcome) -> str:
    table = match.table
    if outcome.void:
        return "No contest"
    if outcome.drawn:
        return "A draw"
    if len(outcome.winners) > 2:
        return f"{len(outcome.winners)} winners"
    return f"{table.names(outcome.winners or [None])} {'win' if len(outcome.winners) > 1 else 'wins'}"


def who_paid_whom(match: Match[Any]) -> str:
    table = match.table
    nets = {seat: table.net(seat) for seat in [*table.seats, None]}
    payers, takers = [seat for seat in nets if nets[seat] < 0], [seat for seat in nets if nets[seat] > 0]
    if not takers:
        return "No money changes hands."

    def named(seats: list[Seat | None], many: str) -> str:
        return table.names(seats) if len(seats) <= 2 else f"{len(seats)} {many}"

    total = coins(sum(nets[seat] for seat in takers))
    verb = "pay" if len(payers) > 1 else "pays"
    line = f"{named(payers, 'losers')} {verb} {total} to {named(takers, 'winners')}."
    return line.replace(" The House", " the House")


class ResultCard(Dialog):
    """It lies over the felt, so that the stage's last picture stays in sight."""

    dimming = 0.12

    def __init__(
        self, host: Host, onward: Sequence[Button], undo: Action, play: Callable[[str, Seat], object]
    ) -> None:
        super().__init__(host.app)
        self._host, self._onward, self._undo, self._play = host, onward, undo, play
        self._scroller = Scroller()
        seats = len(host.sitting.seats)
        self.size = (780, min(970, max(724, 470 + 76 * seats + 70 * len(self._extras()))))
        self.centre = (1504, max(452, 90 + self.size[1] / 2))

    def buttons(self) -> Sequence[Button]:
        return [Button("Undo", self.closing(self._undo), "backspace"), *self._onward]

    def draw_body(self, c: Canvas, room: Box) -> None:
        match, now = self._host.sitting.match, self._host.moment()
        assert match.outcome
        heading, room = room.cut_top(76, 2)
        c.glow(heading.inset(20, -14), theme.GOLD, 0.2)
        c.text(verdict(match, match.outcome), heading, theme.GOLD, 56, Face.TITLE, "centre")
        reason, room = room.cut_top(104, 6)
        c.text(match.outcome.reason, reason, theme.INK, 30, align="centre", wraps=True)
        extras = [*self._extras(), Button("Look at the table", self.close, "l")]
        links, room = room.cut_bottom(62 * len(extras) - 8, 8)
        paid, room = room.cut_bottom(66, 2)
        onlookers = dict.fromkeys(who for bet in match.table.side_bets for who in (bet.backer, bet.layer))
        people: list[Seat | Onlooker] = [*match.table.seats, *onlookers]
        for who, row in self._scroller.rows(c, room, people, max(46, min(72, room.h / len(people) - 5)), 4):
            won = isinstance(who, int) and now.victory(who)
            c.fill(row, theme.SOOT, radius=10, edge=theme.BRASS if won else None)
            if isinstance(who, Onlooker):
                rest = _draw_net(c, row.inset(14, 0), match.table.net(who))
                c.text(f"On the side: {who.name}", rest, theme.MUTED, 26)
            else:
                now.token(c, who, (row.x + 36, row.centre[1]), row.h * 0.38)
                self._draw_fortunes(c, row.inset(14, 0).cut_left(60)[1], who)
        c.text(who_paid_whom(match), paid, theme.MUTED, 26, align="centre", wraps=True)
        for spec, box in zip(extras, links.rows(len(extras), 8), strict=True):
            button(c, box, spec)

    def _draw_fortunes(self, c: Canvas, row: Box, seat: Seat) -> None:
        table = self._host.sitting.match.table
        held, row = row.cut_right(196)
        purse(c, held, table[seat].purse_cp, 26)
        row = _draw_net(c, row, table.net(seat))
        lasting = [str(effect) for effect in table.lasting(seat) if effect.asset is not Asset.BOARD]
        if lasting and row.h >= 60:
            row, under = row.inset(0, 2).rows(2)
            c.text(listed(lasting), under, theme.MUTED, 26)
        c.text(table.name(seat), row, theme.INK, 28, Face.BOLD)

    def _extras(self) -> list[Button]:
        match = self._host.sitting.match
        extras = [
            Button(
                f"A souvenir for {match.table.name(seat)}",
                self.closing(partial(self._host.add, Claim(seat))),
                "s",
            )
            for seat in match.table.seats
            if match.may_claim(seat)
        ][:1]
        if match.outcome and (sequel := match.outcome.sequel):
            label = f"{CONTESTS[sequel[0]].name}, for {match.table.name(sequel[1])}"
            extras.append(Button(label, partial(self._play, *sequel), "d", lit=True))
        return extras


def _draw_net(c: Canvas, row: Box, net: int) -> Box:
    ink = theme.GOOD if net > 0 else theme.BAD if net else theme.MUTED
    return row.cut_right(c.text(f"{'+' * (net > 0)}{gold(net)}", row, ink, 28, Face.BOLD, "right"), 12)[1]
