"""Loans away from any table, and who owes what."""

from game.campaign.campaign import Campaign
from game.campaign.ledger import Cause, Occasion
from rules.engine import Asset
from rules.engine.loans import terms


def lend(campaign: Campaign, borrower: int, lender: int | None, copper: int) -> None:
    """A negative sum is paid back. None is the House."""
    creditor = None if lender is None else campaign.roster[lender]
    gains, losses = terms(campaign.roster[borrower], creditor, copper)
    with campaign.file.transaction():
        for key, effects in ((lender, losses), (borrower, gains)):
            for effect in effects:
                campaign.ledger.post(key, effect, Cause(campaign.evening, Occasion.LOAN))


def outstanding(campaign: Campaign, evening: int) -> dict[int, dict[str, int]]:
    """As `Character.debts` stood at the end of an evening, by character id."""
    query = """SELECT character_id, detail, sum(amount) FROM totals WHERE evening <= ? AND asset = ?
        GROUP BY character_id, detail HAVING sum(amount)"""
    debts: dict[int, dict[str, int]] = {}
    for key, name, copper in campaign.file.rows(query, evening, Asset.DEBT.value):
        debts.setdefault(key, {})[name] = copper
    return debts
