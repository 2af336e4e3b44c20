"""The result: why it ended, who paid whom, and what next. It leaves the stage and the last dice in sight."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.control.accounts import Accounts
from rules.engine import Asset, Outcome, Seat, View, listed
from rules.engine.journal import Claim
from rules.money import coins, signed_coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Reader
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour
from scenes.kit.widgets import Button
from scenes.stages.moment import Moment
from scenes.table.host import Host
from scenes.table.plates import draw_plate, draw_watchers, plate_boxes
from scenes.table.prompts.prompt import Prompt

_LONGEST_TICKER = 90  # letters


class ResultPrompt(Prompt):
    def __init__(self, host: Host, outcome: Outcome, onward: Sequence[Button]) -> None:
        super().__init__(host, outcome.reason, onward)
        self._outcome, self._view, self._accounts = outcome, host.playback.view, host.screen.seen.accounts()

    def buttons(self) -> Sequence[Button]:
        claims = [
            Button("A souvenir", partial(self.host.add, Claim(seat)), "s", lit=True)
            for seat in self.host.table.claimants
        ]
        return [*claims[:1], *super().buttons()]

    def news(self) -> str:
        """The latest prize; or else the money, with the side bets if there is room for them."""
        if self.host.table.prize_claimed:
            return super().news()
        paid = _who_paid_whom(self._view, self._accounts, self.host.table.contest.against_house)
        bets = [f"{who.name} {signed_coins(net)}" for who, net in self._accounts.onlookers.items()]
        lines = [f"{paid} On the side: {listed(bets)}.", f"{paid} Side bets are paid."] if bets else [paid]
        return next((line for line in lines if len(line) <= _LONGEST_TICKER), lines[-1]).strip()

    def draw_options(self, c: Canvas, room: Box, now: Moment[Any]) -> bool:
        if self.host.stage.has_a_rail:
            draw_watchers(c, now)
        for seat, box in enumerate(plate_boxes(len(now.view.seats))):
            net = self._accounts.nets[seat]
            wounds = [str(effect) for effect in self._accounts.lasting[seat] if effect.asset is Asset.HP]
            fortunes = [signed_coins(net)] * bool(net) + wounds or [self.host.stage.status(now.view, seat)]
            draw_plate(
                c, box, now, seat, " · ".join(fortunes if box.w > 400 else fortunes[:1]), ink=_ink(net)
            )
        return True

    def draw_in_bar(self, c: Canvas, room: Box, now: Moment[Any]) -> Box:
        words = _verdict(self._view, self._outcome)
        heading, rest = room.cut_left(min(room.w * 0.45, c.measure(words, 56, Face.TITLE)), 40)
        c.glow(heading.inset(-30, -10), theme.GOLD, 0.25)
        c.text(words, heading.inset(0, -6), theme.GOLD, 56, Face.TITLE, wraps=True)
        c.line((rest.x - 20, rest.y), (rest.x - 20, rest.bottom), theme.BRASS)
        return rest.inset(0, -12)


def reckoning(host: Host) -> Reader:
    """Everything that everyone won and lost, onlookers too."""
    view, accounts = host.screen.seen.view(), host.screen.seen.accounts()
    lines = []
    for seat, character in enumerate(view.characters):
        lasting = [
            str(effect) for effect in accounts.lasting[seat] if effect.asset not in (Asset.BOARD, Asset.DEBT)
        ]
        fortunes = listed([signed_coins(net := accounts.nets[seat]), *lasting])
        held = view.about(seat, f" Their purse holds {coins(character.purse_cp)}.")
        lines.append((f"{character.name}: {fortunes}.{held}", _ink(net)))
    for who, net in accounts.onlookers.items():
        lines.append((f"On the side, {who.name}: {signed_coins(net)}.", _ink(net)))
    return Reader(host.app, "The reckoning", lines)


def _verdict(view: View[Any], outcome: Outcome) -> str:
    if outcome.void:
        return "No contest"
    if outcome.drawn:
        return "A draw"
    if len(outcome.winners) > 2:
        return f"{len(outcome.winners)} winners"
    names = [view.name(seat) for seat in outcome.winners or [None]]
    return f"{listed(names)} {'win' if len(names) > 1 else 'wins'}"


def _who_paid_whom(view: View[Any], accounts: Accounts, against_house: bool) -> str:
    nets = {
        seat: net - accounts.bribes.get(seat, 0)
        for seat, net in accounts.nets.items()
        if seat is not None or not against_house
    }
    payers, takers = [seat for seat in nets if nets[seat] < 0], [seat for seat in nets if nets[seat] > 0]
    if not (takers or payers):
        return "No money changes hands." if any(view.staked.values()) else ""

    def named(seats: list[Seat | None], many: str) -> str:
        return listed([view.name(seat) for seat in seats]) if len(seats) <= 2 else f"{len(seats)} {many}"

    total = coins(sum(nets[seat] for seat in takers))
    if against_house:
        pays = f"pays {total} to {named(takers, 'winners')}"
        takes = f"takes {coins(-sum(nets[seat] for seat in payers))} from {named(payers, 'losers')}"
        return f"{view.house} {', and '.join([pays] * bool(takers) + [takes] * bool(payers))}."
    verb = "pay" if len(payers) > 1 else "pays"
    line = f"{named(payers, 'losers')} {verb} {total} to {named(takers, 'winners')}."
    return line.replace(" The House", " the House")


def _ink(net: int) -> Colour:
    return theme.GOOD if net > 0 else theme.BAD if net else theme.MUTED
