"""The result: why it ended, who paid whom, and what next. It leaves the stage and the last dice in sight."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rules.engine import Asset, Outcome, Seat, Table, listed
from rules.engine.journal import Claim, Onlooker
from rules.money import coins, gold, signed_gold
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Reader
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour
from scenes.kit.widgets import Button
from scenes.stages.moment import Moment
from scenes.table.host import Host
from scenes.table.plates import draw_plate, plate_boxes
from scenes.table.prompts.prompt import Prompt

_LONGEST_TICKER = 90  # letters


class ResultPrompt(Prompt):
    def __init__(self, host: Host, outcome: Outcome, onward: Sequence[Button]) -> None:
        super().__init__(host, outcome.reason, onward)
        self._outcome, self._table = outcome, host.sitting.match.table

    def buttons(self) -> Sequence[Button]:
        claims = [
            Button("A souvenir", partial(self.host.add, Claim(seat)), "s", lit=True)
            for seat in self._table.seats
            if self.host.sitting.match.may_claim(seat)
        ]
        return [*claims[:1], *super().buttons()]

    def news(self) -> str:
        """The latest prize; or else the money, with the side bets if there is room for them."""
        if self.host.sitting.match.claimed:
            return super().news()
        paid = _who_paid_whom(self._table)
        bets = [f"{who.name} {signed_gold(self._table.net(who))}" for who in _onlookers(self._table)]
        lines = [f"{paid} On the side: {listed(bets)}.", f"{paid} Side bets are paid."] if bets else [paid]
        return next((line for line in lines if len(line) <= _LONGEST_TICKER), lines[-1]).strip()

    def draw_options(self, c: Canvas, room: Box, now: Moment[Any]) -> bool:
        for seat, box in enumerate(plate_boxes(len(now.view.seats))):
            net = self._table.net(seat)
            wounds = [str(effect) for effect in self._table.lasting(seat) if effect.asset is Asset.HP]
            fortunes = [signed_gold(net)] * bool(net) + wounds or [self.host.stage.status(now.view, seat)]
            draw_plate(
                c, box, now, seat, " · ".join(fortunes if box.w > 400 else fortunes[:1]), ink=_ink(net)
            )
        return True

    def draw_in_bar(self, c: Canvas, room: Box, now: Moment[Any]) -> Box:
        words = _verdict(self._table, self._outcome)
        heading, rest = room.cut_left(min(room.w * 0.45, c.measure(words, 56, Face.TITLE)), 40)
        c.glow(heading.inset(-30, -10), theme.GOLD, 0.25)
        c.text(words, heading.inset(0, -6), theme.GOLD, 56, Face.TITLE, wraps=True)
        c.line((rest.x - 20, rest.y), (rest.x - 20, rest.bottom), theme.BRASS)
        return rest.inset(0, -12)


def reckoning(host: Host) -> Reader:
    """Everything that everyone won and lost, onlookers too."""
    table = host.sitting.match.table
    lines = []
    for seat in table.seats:
        lasting = [str(effect) for effect in table.lasting(seat) if effect.asset is not Asset.BOARD]
        fortunes = listed([signed_gold(table.net(seat)), *lasting])
        purse = f"Their purse holds {gold(table[seat].purse_cp)}."
        lines.append((f"{table.name(seat)}: {fortunes}. {purse}", _ink(table.net(seat))))
    for who in _onlookers(table):
        lines.append((f"On the side, {who.name}: {signed_gold(table.net(who))}.", _ink(table.net(who))))
    return Reader(host.app, "The reckoning", lines)


def _verdict(table: Table, outcome: Outcome) -> str:
    if outcome.void:
        return "No contest"
    if outcome.drawn:
        return "A draw"
    if len(outcome.winners) > 2:
        return f"{len(outcome.winners)} winners"
    return f"{table.names(outcome.winners or [None])} {'win' if len(outcome.winners) > 1 else 'wins'}"


def _who_paid_whom(table: Table) -> str:
    nets = {seat: table.net(seat) for seat in [*table.seats, None]}
    payers, takers = [seat for seat in nets if nets[seat] < 0], [seat for seat in nets if nets[seat] > 0]
    if not takers:
        return "No money changes hands." if any(table.staked.values()) else ""

    def named(seats: list[Seat | None], many: str) -> str:
        return table.names(seats) if len(seats) <= 2 else f"{len(seats)} {many}"

    total = coins(sum(nets[seat] for seat in takers))
    verb = "pay" if len(payers) > 1 else "pays"
    line = f"{named(payers, 'losers')} {verb} {total} to {named(takers, 'winners')}."
    return line.replace(" The House", " the House")


def _onlookers(table: Table) -> list[Onlooker]:
    everyone = (who for bet in table.side_bets for who in (bet.backer, bet.layer))
    return list(dict.fromkeys(who for who in everyone if who.id is not None))


def _ink(net: int) -> Colour:
    return theme.GOOD if net > 0 else theme.BAD if net else theme.MUTED
