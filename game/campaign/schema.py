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

    -- The rest are running totals, so that a recap never reads a whole evening. Only triggers write them.
    CREATE TABLE totals (
        evening INTEGER, character_id INTEGER, asset TEXT, detail TEXT, note TEXT, at_table INTEGER,
        is_loss INTEGER,  -- a reversal counts against the side that it undoes
        amount INTEGER NOT NULL,
        PRIMARY KEY (evening, character_id, asset, detail, note, at_table, is_loss)
    ) WITHOUT ROWID;
    CREATE TABLE balances (
        character_id INTEGER, line INTEGER, purse INTEGER NOT NULL, PRIMARY KEY (character_id, line)
    ) WITHOUT ROWID;
    CREATE TRIGGER ledger_is_totalled AFTER INSERT ON ledger WHEN new.character_id IS NOT NULL BEGIN
        INSERT INTO totals VALUES (
            new.evening, new.character_id, new.asset, new.detail, new.note, new.table_id IS NOT NULL,
            (new.amount < 0) = (new.reverses IS NULL), new.amount
        ) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount;
        INSERT INTO balances SELECT new.character_id, new.id, new.amount + ifnull(
            (SELECT purse FROM balances WHERE character_id = new.character_id ORDER BY line DESC LIMIT 1), 0
        ) WHERE new.asset = 'money';
    END;
    CREATE TABLE results (
        table_id INTEGER, character_id INTEGER, evening INTEGER NOT NULL,
        won INTEGER NOT NULL, net INTEGER NOT NULL, high_d20 INTEGER, low_d20 INTEGER,
        PRIMARY KEY (table_id, character_id)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_net ON results (evening, character_id, net);
    CREATE INDEX results_by_high_d20 ON results (evening, character_id, high_d20);
    CREATE INDEX results_by_low_d20 ON results (evening, character_id, low_d20);
    CREATE TRIGGER results_follow_facts AFTER UPDATE OF facts ON tables WHEN new.facts IS NOT old.facts BEGIN
        DELETE FROM results WHERE table_id = new.id;
        INSERT INTO results SELECT
            new.id, seat.value, new.evening,
            NOT json_extract(new.facts, '$.drawn')
                AND seat.key IN (SELECT value FROM json_each(new.facts, '$.winners')),
            (SELECT ifnull(sum(amount), 0) FROM ledger
                WHERE table_id = new.id AND character_id = seat.value AND asset = 'money'),
            max(json_extract(d20.value, '$[2]')), min(json_extract(d20.value, '$[2]'))
        FROM json_each(new.seats) AS seat
        LEFT JOIN json_each(new.facts, '$.d20s') AS d20 ON json_extract(d20.value, '$[0]') = seat.key
        WHERE NOT json_extract(new.facts, '$.void') GROUP BY seat.key;
    END;
    CREATE TABLE tallies (
        evening INTEGER, character_id INTEGER, played INTEGER NOT NULL, won INTEGER NOT NULL,
        PRIMARY KEY (evening, character_id)
    ) WITHOUT ROWID;
    CREATE TRIGGER results_are_tallied AFTER INSERT ON results BEGIN
        INSERT INTO tallies VALUES (new.evening, new.character_id, 1, new.won)
        ON CONFLICT DO UPDATE SET played = played + 1, won = won + new.won;
    END;
    CREATE TRIGGER results_are_untallied AFTER DELETE ON results BEGIN
        UPDATE tallies SET played = played - 1, won = won - old.won
        WHERE evening = old.evening AND character_id = old.character_id;
    END;
    """,
    """
    -- No table changes. Set-ups, notes and journals gain JSON that format 1 would drop, or not read.
    """,
)
"""The script at index n takes a file from format n to format n + 1. A released one never changes."""

FORMAT_VERSION = len(MIGRATIONS)
