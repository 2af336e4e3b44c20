"""The append-only record of every lasting effect. A character id of None is the House."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from game.campaign.roster import Roster
from game.campaign.savefile import DamagedSaveError, SaveFile
from rules.character import Influence
from rules.engine import Asset, Effect
from rules.errors import IllegalError
from rules.features import Boon

Posting: TypeAlias = tuple[int | None, Effect]

_ASSETS, _BOONS = frozenset(Asset), frozenset(Boon)
_EXACT = (Asset.MONEY, Asset.THING, Asset.PLEDGE, Asset.DEBT)
_STANDING = "reverses IS NULL AND NOT EXISTS (SELECT 1 FROM ledger AS later WHERE later.reverses = ledger.id)"


class Occasion(StrEnum):
    """Why the game changed a sheet away from any table. These are stored as notes: keys, and never shown."""

    OPENING = "Opening purse"
    EDIT = "Edited"
    IMPORT = "Imported"
    REST = "Rest"
    REFUND = "Refund"
    LOAN = "Loan"


class Line(NamedTuple):
    id: int
    table_id: int | None
    character_id: int | None
    effect: Effect
    note: str


class Cause(NamedTuple):
    evening: int
    note: str
    table_id: int | None = None
    step: int = 0


def stored_effect(file: SaveFile, asset: str, amount: int, detail: str) -> Effect:
    """A ledger line's effect, from columns that may be damaged."""
    readable = asset in _ASSETS and isinstance(amount, int) and isinstance(detail, str)
    if readable and asset == Asset.INFLUENCE:
        file.parsed(Influence.model_validate_json, detail)
    if not readable or (asset == Asset.BOON and detail not in _BOONS):
        raise DamagedSaveError(file.path, "a line of its ledger cannot be read")
    return Effect(Asset(asset), amount, detail)


class Ledger:
    def __init__(self, file: SaveFile, roster: Roster) -> None:
        self._file = file
        self._roster = roster

    def standing(self, condition: str, *values: object) -> list[Line]:
        """The lines that meet an SQL condition and have not been undone, oldest first."""
        query = "SELECT id, table_id, character_id, asset, amount, detail, note FROM ledger"
        return [
            Line(key, table_id, character_id, stored_effect(self._file, asset, amount, detail), note)
            for key, table_id, character_id, asset, amount, detail, note in self._file.rows(
                f"{query} WHERE {condition} AND {_STANDING} ORDER BY id", *values
            )
        ]

    def post(
        self, character_id: int | None, effect: Effect, cause: Cause, reverses: int | None = None
    ) -> None:
        if character_id is not None and effect.amount:
            character = self._roster[character_id]
            if effect.within_bounds(character) != effect:
                full = effect.asset is Asset.MONEY and effect.amount > 0
                why = "has a full purse" if full else "has changed since"
                raise IllegalError(f"{character.name} {why}, and cannot take {effect}.")
            self._roster.store(character_id, effect.applied_to(character))
        self._file.write(
            "INSERT INTO ledger (evening, note, table_id, step, character_id, asset, amount, detail,"
            " reverses) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(*cause, character_id, effect.asset.value, effect.amount, str(effect.detail), reverses),
        )

    def reverse(self, line: Line, cause: Cause) -> None:
        """Money and things go back exactly. Whatever else has since been set on the sheet stays so."""
        effect = line.effect.reversed()
        if line.character_id is not None and effect.asset not in _EXACT:
            set_since = "id > ? AND character_id = ? AND asset = ? AND detail = ? AND table_id IS NULL"
            if self.standing(set_since, line.id, line.character_id, effect.asset.value, effect.detail):
                effect = replace(effect, amount=0)
            effect = effect.within_bounds(self._roster[line.character_id])
        self.post(line.character_id, effect, cause, line.id)

    def reconcile(self, postings: Sequence[Posting], cause: Cause) -> None:
        """Makes a table's standing lines equal these, reversing any that no longer belong.

        Playing on, undoing and overruling are all this one operation.
        """
        lines = self.standing("table_id = ?", cause.table_id)
        same = 0
        while same < min(len(lines), len(postings)) and postings[same] == lines[same][2:4]:
            same += 1
        for line in reversed(lines[same:]):
            self._require_not_built_on(line, cause)
            self.reverse(line, cause)
        for character_id, effect in postings[same:]:
            self.post(character_id, effect, cause)

    def _require_not_built_on(self, line: Line, cause: Cause) -> None:
        if line.character_id is None or (line.effect.asset is Asset.MONEY and line.effect.amount < 0):
            return
        condition = "id > ? AND character_id = ? AND asset = ? AND table_id != ?"
        later = self.standing(condition, line.id, line.character_id, line.effect.asset.value, cause.table_id)
        if line.effect.asset in _EXACT:
            later = [each for each in later if each.effect.detail == line.effect.detail]
        if later:
            name = self._roster[line.character_id].name
            raise IllegalError(f"That cannot be undone: {name} has since taken it into {later[0].note}.")
