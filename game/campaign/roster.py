"""The campaign's characters, by id. Changes to what they carry go through the ledger."""

from pydantic import ValidationError

from game.campaign.savefile import SaveFile
from rules.character import Character
from rules.errors import IllegalError, explain


class Roster:
    def __init__(self, file: SaveFile) -> None:
        self._file = file

    def __getitem__(self, character_id: int) -> Character:
        """Any character, retired ones too."""
        [(sheet,)] = self._file.rows("SELECT sheet FROM characters WHERE id = ?", character_id)
        return self._file.parsed(Character.model_validate_json, sheet)

    def active(self) -> dict[int, Character]:
        """Player characters first."""
        rows = self._file.rows("SELECT id, sheet FROM characters WHERE NOT retired ORDER BY id")
        members = [(key, self._file.parsed(Character.model_validate_json, sheet)) for key, sheet in rows]
        return dict(sorted(members, key=lambda member: member[1].npc))

    def find(self, name: str) -> int | None:
        wanted = name.casefold()
        rows = self._file.rows("SELECT id, json_extract(sheet, '$.name') FROM characters WHERE NOT retired")
        return next((key for key, known in rows if str(known).casefold() == wanted), None)

    def insert(self, character: Character) -> int:
        return self._file.write("INSERT INTO characters (sheet) VALUES (?)", _readable(character))

    def store(self, character_id: int, character: Character) -> None:
        self._file.write("UPDATE characters SET sheet = ? WHERE id = ?", _readable(character), character_id)

    def retire(self, character_id: int) -> None:
        """Takes a character off the lists, and keeps their history whole."""
        self._file.write("UPDATE characters SET retired = 1 WHERE id = ?", character_id)


def _readable(character: Character) -> str:
    """A sheet that would not read back would make the whole campaign look damaged."""
    try:
        return character.changed().model_dump_json()
    except ValidationError as error:
        raise IllegalError(f"{character.name} cannot be saved like that ({explain(error)}).") from None
