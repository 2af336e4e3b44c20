"""Borrowing against an IOU, and paying it back."""

from collections.abc import Callable, Sequence
from functools import partial

from game.campaign.belongings import lend
from game.window.app import App
from rules.engine import listed
from rules.engine.journal import Loan, Watcher
from rules.engine.loans import THE_HOUSE
from rules.money import GP, coins, parse_coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.field import TextField
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, chooser, labelled
from scenes.table.host import Host


class LoanForm(Dialog):
    """Everyone is named by their id in the campaign. The first of the borrowers is offered first."""

    title = "Borrow, or pay back"
    size = (1500, 540)

    def __init__(
        self,
        app: App,
        borrowers: Sequence[int],
        copper: int = 0,
        accept: Callable[[int, int | None, int], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._accept = accept or partial(lend, app.campaign)
        self._members = {key: app.campaign.roster[key] for key in borrowers} | app.campaign.roster.active()
        self._borrowers = borrowers
        self._amount = TextField(hint="Such as 5, 25 sp or 3gp 5sp", longest=30, label="How much")
        self._pick(borrowers[0], copper)
        self.focus(self._amount)

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Cancel", self.close, "escape"),
            Button("Pay it back", partial(self._submit, -1) if self._owed(self._lender) else None),
            Button("Sign the IOU", partial(self._submit, 1), "return", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        who, lender, amount, note = room.rows(4, 12)
        chooser(c, labelled(c, who, "Who"), self._borrowers, self._borrower, self._pick, self._name)
        turn = partial(setattr, self, "_lender")
        chooser(c, labelled(c, lender, "From"), self._lenders, self._lender, turn, self._name)
        self._amount.draw(c, labelled(c, amount, "How much"))
        debts = [f"{coins(owed)} to {self._name(key)}" for key in self._lenders if (owed := self._owed(key))]
        owing = f"{self._name(self._borrower)} owes {listed(debts) or 'nothing'}."
        c.text(f"{owing} The recap remembers every IOU.", note, theme.MUTED, 26, wraps=True)

    @property
    def _lenders(self) -> list[int | None]:
        return [None, *(key for key in self._members if key != self._borrower)]

    def _name(self, key: int | None) -> str:
        return THE_HOUSE if key is None else self._members[key].name

    def _owed(self, lender: int | None) -> int:
        return max(0, self._members[self._borrower].debts.get(self._name(lender), 0))

    def _pick(self, borrower: int, wanted: int = 0) -> None:
        """With whoever they owe, unless they are short; or else the richest friend who can spare it."""
        self._borrower, members = borrower, self._members
        creditors = [key for key in self._lenders if self._owed(key) and not wanted]
        copper = self._owed(creditors[0]) if creditors else wanted or 10 * GP
        friends = [key for key in self._lenders if key and not (members[key].npc or members[borrower].npc)]
        able = sorted(
            (key for key in friends if members[key].purse_cp >= copper),
            key=lambda key: -members[key].purse_cp,
        )
        self._lender = [*creditors, *able, None][0]
        self._amount.set(coins(copper))

    def _submit(self, sign: int) -> None:
        self._accept(self._borrower, self._lender, sign * parse_coins(self._amount.text))
        self.app.dismiss(self)


def loan_at_the_table(host: Host, copper: int = 0) -> LoanForm:
    table, seats = host.table, list(host.table.character_ids)

    def accept(borrower: int, lender: int | None, amount: int) -> None:
        if lender is None or lender in seats:
            host.add(Loan(seats.index(borrower), None if lender is None else seats.index(lender), amount))
        else:
            friend = Watcher(lender, host.app.campaign.roster[lender].changed(portrait=""))
            host.add(Loan(seats.index(borrower), friend, amount))

    return LoanForm(
        host.app, sorted(seats, key=lambda key: seats.index(key) not in table.awaited()), copper, accept
    )
