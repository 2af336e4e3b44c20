"""Who owns what and who owes what, across tables."""

from game.campaign.campaign import Campaign
from game.campaign.ledger import Cause, Occasion
from rules.engine import Asset
from rules.engine.loans import terms
from rules.engine.stakes import called
from rules.errors import IllegalError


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


def require_theirs_to_stake(campaign: Campaign, character_id: int, words: str) -> None:
    """A thing that is on no sheet is taken on trust, unless it has been staked or lost already."""
    owner = campaign.roster[character_id]
    if words in owner.things or (thing := called(owner.name, words)) in owner.things:
        return
    query = "SELECT sum(amount) FROM totals WHERE character_id = ? AND asset IN (?, ?) AND detail = ?"
    [(held,)] = campaign.file.rows(query, character_id, Asset.THING.value, Asset.PLEDGE.value, thing)
    holders = [each.name for each in campaign.roster.active().values() if thing in each.things]
    if holders or (held or 0) < 0:
        whose = f"{holders[0]} has" if holders else f"{owner.name} has already staked"
        raise IllegalError(f"{whose} “{thing}”. If this is another, give it another name.")
