"""Closing a table from the ledger alone, when its rules can take it no further."""

from game.campaign.campaign import Campaign
from game.campaign.ledger import Cause, Line, Occasion
from game.campaign.records import Facts
from rules.engine import Asset, Effect
from rules.errors import UserError

_ALSO_GO_BACK = (Asset.BOON, Asset.THING, Asset.PLEDGE, Asset.DEBT)


class RefundedError(UserError):
    """An unfinished contest could not be replayed, so its stakes went back."""


class UnplayableError(UserError):
    """An unfinished contest does not replay. Nothing has been changed: the DM may `refund` it, or wait."""

    def __init__(self, table_id: int, contest: str, cause: Exception) -> None:
        why = str(cause).rstrip(".") if isinstance(cause, UserError) else repr(cause)
        super().__init__(f"This {contest} table no longer replays ({why}).")
        self.table_id = table_id


def refund(campaign: Campaign, trouble: UnplayableError) -> RefundedError:
    """Returns stakes, side bets, loans and any features that were spent, and gives back the news."""
    record = campaign.records[trouble.table_id]
    reason = f"{str(trouble).rstrip('.')}, so the stakes went back."
    cause = Cause(campaign.evening, Occasion.REFUND, record.id)
    with campaign.file.transaction():
        lines = campaign.ledger.standing("table_id = ?", record.id)
        for line in sorted(lines, key=lambda line: line.effect.amount):  # stakes come back before winnings go
            if line.effect.asset is Asset.MONEY:
                _return_coins(campaign, line, cause)
        for line in reversed(lines):
            if line.effect.asset in _ALSO_GO_BACK:
                campaign.ledger.reverse(line, cause)
        notes = record.notes.model_copy(update={"flight": None})
        campaign.records.update(record.id, campaign.evening, notes, Facts(reason=reason, void=True))
    return RefundedError(reason)


def _return_coins(campaign: Campaign, line: Line, cause: Cause) -> None:
    """The House stands good for whatever has been spent since."""
    due = paid = line.effect.reversed()
    if line.character_id is not None:
        paid = due.within_bounds(campaign.roster[line.character_id])
    campaign.ledger.post(line.character_id, paid, cause, line.id)
    if paid != due:
        campaign.ledger.post(None, Effect(Asset.MONEY, due.amount - paid.amount), cause)
