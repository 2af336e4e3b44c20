"""Betting against rivals, and against the House."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rules.engine import FOLD, Bet, Wager
from rules.errors import IllegalError
from rules.money import GP, SP, coins
from scenes.kit.amount import AmountPrompt
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button
from scenes.stages.moment import Moment, Spot
from scenes.stakes.forms import ThingForm
from scenes.stakes.loans import loan_at_the_table
from scenes.table.host import Host
from scenes.table.prompts.prompt import KEYS, DecisionPrompt


def _borrowing(host: Host, short: int) -> list[Button]:
    return [Button("Borrow", lambda: host.app.push(loan_at_the_table(host, short)), "b")] * bool(short)


class BetPrompt(DecisionPrompt[Bet]):
    def own_buttons(self) -> Sequence[Button]:
        bet = self.decision
        return [
            *_borrowing(self.host, bet.owed - bet.purse if bet.owed > bet.purse and not self.for_npc else 0),
            Button("Fold", self.answering(FOLD), "f"),
            Button("Raise" if bet.owed else "Bet", self._ask_amount if bet.raises else None, "r"),
            Button(bet.describe(bet.call), self.answering(bet.call), "space", main=True),
        ]

    def _ask_amount(self) -> None:
        bet = self.decision
        most = min(bet.most_raise, bet.purse - bet.owed)
        advice = f"Up to {coins(most)}{', which is all in' if bet.owed + most == bet.purse else ''}"
        advice += f", on top of the {coins(bet.owed)} to call." if bet.owed else "."
        if bet.step > 1:
            advice += f" That is for all {bet.step} together; rivals match one share."
        usual = sorted({min(most, bet.chip * times) for times in (1, 2, 3, 5)} | {most})
        title = "Raise by how much?" if bet.owed else "Bet how much?"
        host = self.host
        form = AmountPrompt(host.app, title, advice, lambda n: host.decide(bet.owed + n), usual)
        form.take_words_too(lambda words: host.app.push(ThingForm(host, bet.seat, words)))
        host.app.push(form)


class WagerPrompt(DecisionPrompt[Wager]):
    """Each click on a spot, or press of its key, adds one chip to bets that are not placed until Space."""

    def __init__(self, host: Host, decision: Wager) -> None:
        super().__init__(host, decision)
        self._chip = decision.chip
        self._bets: dict[str, int] = {}
        self._last = host.table.last_wager(decision.seat)

    def text(self) -> str:
        if self._bets:
            return (
                f"{self.host.playback.view.name(self.decision.seat)}: {self.decision.describe(self._bets)}."
            )
        return f"{self.decision.prompt} Click a spot, or press its number."

    def own_buttons(self) -> Sequence[Button]:
        chip = Button(f"Chip: {coins(self._chip)}", self._ask_chip, "e")
        if self._chip and not (self.decision.purse or self.for_npc):
            [chip] = _borrowing(self.host, self._chip)
        if self._bets:
            place = Button(
                f"Bet {coins(sum(self._bets.values()))}", self.answering(dict(self._bets)), "space", main=True
            )
            return [chip, Button("Clear", self._bets.clear, "x"), place]
        if self._last and not self.for_npc:
            again = Button("Same bets again", self.answering(self._last), "space", main=True)
            return [chip, Button("No bet", self.answering({}), "n"), again]
        return [chip, Button("No bet", self.answering({}), "space", main=True)]

    def buttons(self) -> Sequence[Button]:
        return self.own_buttons() if self._bets else super().buttons()

    def spots(self) -> Mapping[str, Spot]:
        return {
            spot.key: Spot(spot.hotkey or key, partial(self._add, spot.key), self._bets.get(spot.key, 0))
            for spot, key in zip(self.decision.spots, KEYS, strict=False)
        }

    def draw_options(self, c: Canvas, room: Box, now: Moment[Any]) -> bool:
        for spot in self.spots().values():
            assert spot.action
            c.hotkey(spot.key, spot.action)
        return False

    def _add(self, key: str) -> None:
        left = self.decision.purse - sum(self._bets.values())
        if self._chip and not left:
            raise IllegalError("There is nothing more in that purse.")
        self._bets[key] = self._bets.get(key, 0) + min(self._chip, left)

    def _ask_chip(self) -> None:
        usual = [SP, 5 * SP, GP, 5 * GP, 25 * GP]
        accept = partial(setattr, self, "_chip")
        self.host.app.push(
            AmountPrompt(self.host.app, "How much a click?", "Then click where it goes.", accept, usual)
        )
