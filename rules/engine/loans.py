"""Borrowing against an IOU. The House lends to those with no friend who can."""

from rules.character import Character
from rules.engine.effects import Asset, Effect
from rules.engine.events import Event
from rules.engine.journal import Loan, Onlooker, Watcher
from rules.engine.table import Table
from rules.errors import IllegalError
from rules.money import MOST_IN_A_PURSE, coins

THE_HOUSE = "the House"


def terms(borrower: Character, lender: Character | None, copper: int) -> tuple[list[Effect], list[Effect]]:
    """What changes for the borrower, and for the lender. A negative sum is paid back."""
    creditor = lender.name if lender else THE_HOUSE
    payer, payee = (lender, borrower) if copper > 0 else (borrower, lender)
    if not copper:
        raise IllegalError("Name a sum of at least a copper.")
    if lender and lender.name == borrower.name:
        raise IllegalError("Nobody can borrow from themselves.")
    if -copper > (owed := max(0, borrower.debts.get(creditor, 0))):
        raise IllegalError(f"{borrower.name} owes {creditor} {coins(owed) if owed else 'nothing'}.")
    if payer and payer.purse_cp < abs(copper):
        raise IllegalError(f"{payer.name} does not have {coins(abs(copper))}.")
    if payee and payee.purse_cp + abs(copper) > MOST_IN_A_PURSE:
        raise IllegalError(f"{payee.name}’s purse is full.")
    return (
        [Effect(Asset.MONEY, copper), Effect(Asset.DEBT, copper, creditor)],
        [Effect(Asset.MONEY, -copper), Effect(Asset.DEBT, -copper, borrower.name)],
    )


def told(borrower: str, lender: str, copper: int) -> str:
    if copper < 0:
        return f"{borrower} pays {coins(-copper)} back to {lender}."
    return f"{borrower} borrows {coins(copper)} from {lender}, and signs an IOU."


def lend(table: Table, loan: Loan) -> None:
    seats = [loan.borrower, *([loan.lender] if isinstance(loan.lender, int) else [])]
    if any(seat not in table.seats for seat in seats):
        raise IllegalError("That seat is not in the contest.")
    lender: int | Onlooker | None
    if isinstance(loan.lender, Watcher):
        lender, sheet = Onlooker(loan.lender.id, loan.lender.character.name), loan.lender.character
        gains, losses = terms(table[loan.borrower], sheet, loan.copper)
    else:
        lender = loan.lender
        gains, losses = terms(table[loan.borrower], None if lender is None else table[lender], loan.copper)
    for who, effects in ((lender, losses), (loan.borrower, gains)):
        table.handed[who] += effects[0].amount
        for effect in effects:
            table.post(who, effect)
    creditor = THE_HOUSE if lender is None else table.name(lender)
    table.tell(Event(told(table.name(loan.borrower), creditor, loan.copper), loan.borrower))
