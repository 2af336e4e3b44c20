"""A campaign: its characters, ledger, tables and other documents, all in one file."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import AfterValidator, BaseModel

from game.campaign.ledger import Cause, Ledger, Occasion
from game.campaign.records import Records
from game.campaign.roster import Roster
from game.campaign.savefile import SaveFile
from rules.character import Character, Name
from rules.engine import Asset, Effect
from rules.engine.deeds import Deed
from rules.engine.strangers import Stranger
from rules.errors import IllegalError, MalformedError
from rules.registry import brewed

OPENING_PURSE = Occasion.OPENING


class Document(BaseModel):
    """A part of the campaign that is stored whole, under its key. Every field has a default."""

    key: ClassVar[str]


class Header(Document):
    key = "header"
    name: Name = "My campaign"
    evening: int = 1
    at_table: int | None = None  # where the game reopens
    npcs_automatic: bool = False  # as the last table that set them all left it
    own_dice: frozenset[int] = frozenset()  # the ids of those who throw real ones
    automatic: dict[int, bool] = {}  # by character id, for NPCs who have been set since
    screened: bool = False  # the DM's screen is up


class RecentDeeds(Document):
    key = "recent_deeds"
    made_up: tuple[Deed, ...] = ()  # the latest first


class HouseRules(Document):
    key = "house_rules"
    options: dict[str, dict[str, Any]] = {}  # by contest id
    tables: dict[str, Any] = {}  # by data table name


def _playable(document: dict[str, Any]) -> dict[str, Any]:
    try:
        brewed(document)
    except MalformedError as error:
        raise ValueError(str(error)) from None
    return document


StoredContest = Annotated[dict[str, Any], AfterValidator(_playable)]
"""The keys of a homebrew file."""


class Homebrew(Document):
    key = "homebrew"
    contests: tuple[StoredContest, ...] = ()  # the latest first


D = TypeVar("D", bound=Document)


class Campaign:
    def __init__(self, file: SaveFile) -> None:
        self.file = file
        self.roster = Roster(file)
        self.ledger = Ledger(file, self.roster)
        self.records = Records(file)

    @classmethod
    def open(cls, path: Path, name: str = "My campaign", founders: Iterable[Character] = ()) -> Self:
        """Creates the campaign, with this name and these characters, if there is none."""

        def found(file: SaveFile) -> None:
            campaign = cls(file)
            campaign.write(Header(name=name))
            for character in founders:
                campaign.enrol(character)

        return cls(SaveFile(path, found))

    def close(self) -> None:
        self.file.close()

    def read(self, kind: type[D]) -> D:
        rows = self.file.rows("SELECT body FROM documents WHERE key = ?", kind.key)
        return self.file.parsed(kind.model_validate_json, rows[0][0]) if rows else kind()

    def write(self, document: Document) -> None:
        self.file.write("REPLACE INTO documents VALUES (?, ?)", document.key, document.model_dump_json())

    def amend(self, kind: type[Document], **fields: object) -> None:
        self.write(kind.model_validate(dict(self.read(kind)) | fields))

    @property
    def evening(self) -> int:
        return self.read(Header).evening

    def in_public(self, character: Character) -> Character:
        """As much of them as the shared screen may show."""
        return Stranger.of(character) if character.npc and self.read(Header).screened else character

    def enrol(self, character: Character) -> int:
        with self.file.transaction():
            self._require_free_name(character, None)
            character_id = self.roster.insert(character.changed(purse_cp=0, debts={}))
            self.adjust(character_id, Effect(Asset.MONEY, character.purse_cp), Occasion.OPENING)
        return character_id

    def admit(self, characters: Sequence[Character]) -> list[int]:
        """The ids of these characters, by name, enrolling any who are new. A repeated name is numbered."""
        ids = []
        for index, character in enumerate(characters):
            if twins := sum(
                other.name.casefold() == character.name.casefold() for other in characters[:index]
            ):
                character = character.changed(name=f"{character.name[:56]} {twins + 1}")
            ids.append(self.roster.find(character.name) or self.enrol(character))
        return ids

    def revise(self, character_id: int, character: Character, note: str = Occasion.EDIT) -> None:
        """Replaces a sheet. A change of purse, hit points or drunkenness goes in the ledger."""
        with self.file.transaction():
            old = self.roster[character_id]
            if character.name != old.name:
                self._require_free_name(character, character_id)
            for asset, amount in {
                Asset.MONEY: character.purse_cp - old.purse_cp,
                Asset.HP: old.hp_lost - character.hp_lost,
                Asset.DRUNKENNESS: character.drunkenness - old.drunkenness,
            }.items():
                self.adjust(character_id, Effect(asset, amount), note)
            self.roster.store(character_id, character)

    def adjust(self, character_id: int, effect: Effect, note: str) -> None:
        """A change away from any table, as far as it can go. Money comes from the House, or goes to it."""
        effect = effect.within_bounds(self.roster[character_id])
        if effect.amount:
            with self.file.transaction():
                self.ledger.post(character_id, effect, Cause(self.evening, note))
                if effect.asset is Asset.MONEY:
                    self.ledger.post(None, effect.reversed(), Cause(self.evening, note))

    def count_faces(self, thrown: Iterable[tuple[int, int]]) -> None:
        """Adds (sides, face) pairs to the tally of real throws."""
        with self.file.transaction():
            for sides, face in thrown:
                upsert = "INSERT INTO faces VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1"
                self.file.write(upsert, sides, face)

    def face_counts(self, sides: int) -> Sequence[int]:
        counts = dict(self.file.rows("SELECT face, count FROM faces WHERE sides = ?", sides))
        return [counts.get(face, 0) for face in range(1, sides + 1)]

    def _require_free_name(self, character: Character, own_id: int | None) -> None:
        if self.roster.find(character.name) not in (None, own_id):
            raise IllegalError(f"There is already a character called {character.name}.")
