"""The campaign file's format, and how older files are brought up to it."""

APPLICATION_ID = 0x464C474E  # "FLGN"

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE documents (key TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE characters (id INTEGER PRIMARY KEY, sheet TEXT NOT NULL, retired INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        contest TEXT NOT NULL,
        evening INTEGER NOT NULL,
        seats TEXT NOT NULL,
        notes TEXT NOT NULL,
        facts TEXT,
        setup TEXT NOT NULL
    );
    CREATE INDEX tables_by_evening ON tables (evening);
    CREATE INDEX open_tables ON tables (id) WHERE facts IS NULL;
    CREATE TABLE journal (
        table_id INTEGER NOT NULL REFERENCES tables,
        step INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, step)
    ) WITHOUT ROWID;
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY,
        evening INTEGER NOT NULL,
        table_id INTEGER REFERENCES tables,
        step INTEGER NOT NULL,
        character_id INTEGER REFERENCES characters,
        asset TEXT NOT NULL,
        amount INTEGER NOT NULL,
        detail TEXT NOT NULL,
        note TEXT NOT NULL,
        reverses INTEGER REFERENCES ledger
    );
    CREATE INDEX ledger_by_table ON ledger (table_id);
    CREATE INDEX ledger_by_evening ON ledger (evening);
    CREATE INDEX reversals ON ledger (reverses) WHERE reverses IS NOT NULL;
    CREATE TRIGGER ledger_is_not_edited BEFORE UPDATE ON ledger
        BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
    CREATE TRIGGER ledger_is_not_erased BEFORE DELETE ON ledger
        BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
    CREATE TABLE faces (sides INTEGER, face INTEGER, count INTEGER NOT NULL, PRIMARY KEY (sides, face));
    """,
)
"""The script at index n takes a file from format n to format n + 1. A released one never changes."""

FORMAT_VERSION = len(MIGRATIONS)
