"""Lengthening a campaign's history faster than it can be played, for the bench."""

from game.campaign.campaign import Campaign

_TABLE = "contest, evening, seats, notes, setup"
_LINE = "evening, step, character_id, asset, amount, detail, note"
# No sheet changes, and a purse must equal its ledger's sum.
_HANDED_BACK = f"""INSERT INTO ledger ({_LINE})
    SELECT evening, 0, character_id, asset, -sum(amount), '', 'Edited' FROM ledger
    WHERE table_id = ? AND asset = 'money' GROUP BY character_id HAVING sum(amount)"""


def copy_table(campaign: Campaign, original: int) -> None:
    """Copies a finished table in the order in which play writes it, so that the same triggers run."""
    file = campaign.file
    copy = file.write(f"INSERT INTO tables ({_TABLE}) SELECT {_TABLE} FROM tables WHERE id = ?", original)
    lines = f"INSERT INTO ledger (table_id, {_LINE}) SELECT ?, {_LINE} FROM ledger WHERE table_id = ?"
    file.write(lines, copy, original)
    facts = "UPDATE tables SET facts = (SELECT facts FROM tables WHERE id = ?) WHERE id = ?"
    file.write(facts, original, copy)
    file.write(_HANDED_BACK, copy)
