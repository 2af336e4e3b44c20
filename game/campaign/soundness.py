"""Reading a campaign right through. It replays nothing, so no change of rules can make a file unsound."""

import json
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from game.campaign import schema
from game.campaign.campaign import Campaign, Header, Homebrew, HouseRules, RecentDeeds
from game.campaign.database import (
    DamagedSaveError,
    address_of,
    format_of,
    header_of,
    read_only,
    require_sound,
)
from game.campaign.evening import Settlements
from game.campaign.ledger import stored_effect
from game.campaign.savefile import SaveFile
from game.campaign.tournament import Tournaments
from rules.character import Character

_DOCUMENTS = (Header, Homebrew, HouseRules, RecentDeeds, Settlements, Tournaments)
_LAYOUT = "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_stat*' ORDER BY 2"
_NEW_TABLES = """
    SELECT id FROM main.tables AS t WHERE NOT EXISTS (
        SELECT 1 FROM checked.tables WHERE id = t.id
        AND (contest, seats, notes, facts, setup) IS (t.contest, t.seats, t.notes, t.facts, t.setup))
    UNION SELECT table_id FROM main.journal AS j WHERE NOT EXISTS (
        SELECT 1 FROM checked.journal WHERE (table_id, step, entry) = (j.table_id, j.step, j.entry))"""


def _differences(these: str, those: str) -> str:
    return f"""WITH these AS ({these}), those AS ({those})
        SELECT 1 FROM (SELECT * FROM these EXCEPT SELECT * FROM those)
        UNION ALL SELECT 1 WHERE (SELECT count(*) FROM these) != (SELECT count(*) FROM those)"""


_FAULTS = {
    "a purse does not match the ledger": """SELECT 1 FROM characters LEFT JOIN (
            SELECT character_id, sum(amount) AS copper FROM ledger WHERE asset = 'money' GROUP BY 1
        ) ON character_id = id WHERE ifnull(json_extract(sheet, '$.purse_cp'), 0) != ifnull(copper, 0)""",
    "a step of a contest is missing": """SELECT 1 FROM journal GROUP BY table_id
        HAVING min(step) != 0 OR max(step) != count(*) - 1""",
    "a contest’s result is blank": "SELECT 1 FROM tables WHERE facts = ''",
    "a seat is nobody’s": """SELECT 1 FROM tables, json_each(seats) AS seat
        WHERE seat.value NOT IN (SELECT id FROM characters)""",
    "its balances do not match the ledger": _differences(
        "SELECT character_id, line, purse FROM balances",
        """SELECT character_id, id, sum(amount) OVER (PARTITION BY character_id ORDER BY id) FROM ledger
            WHERE asset = 'money' AND character_id IS NOT NULL""",
    ),
    "its totals do not match the ledger": _differences(
        "SELECT evening, character_id, asset, detail, note, at_table, is_loss, amount FROM totals",
        """SELECT evening, character_id, asset, detail, note, table_id IS NOT NULL,
            (amount < 0) = (reverses IS NULL), sum(amount) FROM ledger
            WHERE character_id IS NOT NULL GROUP BY 1, 2, 3, 4, 5, 6, 7""",
    ),
    "its tallies do not match its results": _differences(
        "SELECT evening, character_id, played, won FROM tallies WHERE played OR won",
        "SELECT evening, character_id, count(*), sum(won) FROM results GROUP BY 1, 2",
    ),
    "a result is of no contest": """SELECT 1 FROM results
        WHERE table_id NOT IN (SELECT id FROM tables) OR character_id NOT IN (SELECT id FROM characters)""",
}
"""Queries that find nothing in any file that the game has written."""


class _Borrowed(SaveFile):
    """Lends a connection to the game's own readers, with no lock, check or migration."""

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self._db = path, db


def read_through(path: Path, checked: Path | None = None) -> None:
    """Raises `DamagedSaveError` at a fault. Contests that a `checked` file also holds are not parsed."""
    if header_of(path)[18:19] > b"\x02":  # SQLite would read it, but never write to it
        raise DamagedSaveError(path, "its header is garbled")
    with read_only(path) as db:
        file = _Borrowed(path, db)
        try:
            _require(file, file.rows(_LAYOUT) == _layout(format_of(db, path)), "its layout has changed")
            require_sound(db, path)
            _read_columns(file)
            campaign = Campaign(file)
            _read_documents(campaign)
            _read_sheets(campaign)
            _read_ledger(file)
            for table_id in _unchecked_tables(file, checked):
                _read_table(campaign, table_id)
            for fault, query in _FAULTS.items():
                _require(file, not file.rows(f"{query} LIMIT 1"), fault)
        except (ValueError, LookupError, TypeError, RecursionError, MemoryError) as error:
            raise DamagedSaveError(path, "part of it cannot be read") from error


def _require(file: SaveFile, sound: object, fault: str) -> None:
    if not sound:
        raise DamagedSaveError(file.path, fault)


@cache
def _layout(version: int) -> list[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(schema.MIGRATIONS[:version]))
        return db.execute(_LAYOUT).fetchall()


def _read_columns(file: SaveFile) -> None:
    """SQLite lets any column hold any type."""
    for (table,) in file.rows(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite*'"
    ):
        columns = file.rows("SELECT name, lower(type) FROM pragma_table_info(?)", table)
        wrong = " OR ".join(f"typeof({name}) NOT IN ('{kind}', 'null')" for name, kind in columns)
        strays = file.rows(f"SELECT 1 FROM {table} WHERE {wrong} LIMIT 1")
        _require(file, not strays, f"a value in its {table} is of the wrong kind")


def _read_documents(campaign: Campaign) -> None:
    file = campaign.file
    for _, body in file.rows("SELECT key, body FROM documents"):
        json.loads(body)
    for kind in _DOCUMENTS:
        campaign.read(kind)
    held = campaign.read(Tournaments)
    tables = {campaign.read(Header).at_table} - {None}
    characters = {honour.champion for honour in held.honours}
    if held.current:
        tables.update(table_id for _, table_id in held.current.sittings)
        characters.update(entrant for leg in held.current.legs for entrant in leg.order)
        characters.update(
            key for bet in held.current.bets for key in (*bet.held, bet.entrant) if key is not None
        )
    for name, wanted in (("tables", tables), ("characters", characters)):
        known = {key for (key,) in file.rows(f"SELECT id FROM {name}")}
        _require(file, wanted <= known, f"one of its {name} is missing")


def _read_sheets(campaign: Campaign) -> None:
    file = campaign.file
    for character_id, sheet in file.rows("SELECT id, sheet FROM characters"):
        character = campaign.roster[character_id]
        known = json.loads(sheet).keys() <= Character.model_fields.keys()
        _require(file, known, f"{character.name}’s sheet is garbled")


def _read_ledger(file: SaveFile) -> None:
    for asset, amount, detail, _ in file.rows("SELECT DISTINCT asset, amount, detail, note FROM ledger"):
        stored_effect(file, asset, amount, detail)


def _unchecked_tables(file: SaveFile, checked: Path | None) -> list[int]:
    query = "SELECT id FROM tables"
    if checked:
        file.write("ATTACH ? AS checked", address_of(checked.absolute(), "ro"))
        if file.rows("PRAGMA checked.user_version") == file.rows("PRAGMA main.user_version"):
            query = _NEW_TABLES
    return [table_id for (table_id,) in file.rows(query)]


def _read_table(campaign: Campaign, table_id: int) -> None:
    record, setup = campaign.records[table_id], campaign.records.setup(table_id)
    campaign.records.journal(table_id)
    seats = range(len(record.seats))
    winners = record.facts.winners if record.facts else ()
    agrees = setup.contest == record.contest and len(setup.characters) == len(seats)
    sound = agrees and all(seat in seats for seat in winners)
    _require(campaign.file, sound, f"table {table_id} contradicts itself")
