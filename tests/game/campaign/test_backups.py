import errno
import lzma
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.campaign import backups as keeping
from game.campaign import savefile, schema, shelf
from game.campaign.arrivals import bring_in
from game.campaign.campaign import Campaign
from game.campaign.importers import read_characters
from game.campaign.padding import copy_table
from game.campaign.records import Records
from game.campaign.savefile import DamagedSaveError, SaveError, backups, last_good_backup, restore, verify
from game.campaign.sitting import Sitting
from rules.engine.journal import Stop
from rules.registry import CONTESTS
from tests.support import BRUTE, SHARP, hero, picture_on_a_sheet

RELEASED = Path(__file__).parents[2] / "released" / "edfb100" / "campaign.flagon.xz"
PORTRAIT = picture_on_a_sheet()
SMUDGED = PORTRAIT[:70] + "AB"[PORTRAIT[70] == "A"] + PORTRAIT[71:]


def play(path):
    with closing(Campaign.open(path, founders=[BRUTE.changed(portrait=PORTRAIT), SHARP])) as campaign:
        campaign.file.skip_syncing()
        Sitting.begin(campaign, CONTESTS["arm-wrestling"], [1, 2]).add(Stop(0))


@pytest.fixture
def path(tmp_path):
    """After five good evenings."""
    for _ in range(5):
        play(tmp_path / "saved.flagon")
    return tmp_path / "saved.flagon"


def kept(path):
    return [backup.read_bytes() for backup in backups(path)]


def swap(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new))


def run(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def as_the_release_left_them(path):
    for backup in backups(path):
        with closing(sqlite3.connect(backup)) as db, closing(sqlite3.connect(f"{backup}.copy")) as copy:
            db.backup(copy)
        shutil.copystat(backup, f"{backup}.copy")
        Path(f"{backup}.copy").replace(backup)
    for seal in backups(path)[0].parent.glob("*.crc-*"):
        seal.unlink()


def line(values):
    columns = "evening, step, character_id, asset, amount, detail, note"
    return f"INSERT INTO ledger ({columns}) VALUES (1, 0, {values})"


FAULTS = [
    ("UPDATE characters SET sheet = '{' || sheet, retired = 1 WHERE id = 2", "JSON"),
    ("""UPDATE characters SET sheet = replace(sheet, '"level"', '"lewel"')""", "sheet is garbled"),
    ("UPDATE characters SET sheet = json_set(sheet, '$.purse_cp', 1)", "purse"),
    ("UPDATE characters SET retired = 'no'", "wrong kind"),
    ("REPLACE INTO documents VALUES ('settlements', '{\"evenings\": 3}')", "evenings"),
    ("REPLACE INTO documents VALUES ('unknown', '{')", "cannot be read"),
    ("UPDATE documents SET body = json_set(body, '$.at_table', 99)", "tables is missing"),
    ("UPDATE tables SET setup = '{}' WHERE id = 1", "contest"),
    ("UPDATE tables SET notes = '[]' WHERE id = 1", "object"),
    ("UPDATE tables SET facts = '{}' WHERE id = 1", "reason"),
    ("UPDATE tables SET facts = json_set(facts, '$.winners[0]', 4) WHERE id = 1", "contradicts"),
    ("UPDATE tables SET contest = 'arm-wrestlinf' WHERE id = 1", "contradicts"),
    ("UPDATE tables SET seats = '[1,9]' WHERE id = 1", "nobody"),
    ("UPDATE journal SET entry = replace(entry, 'stop', 'stoq') WHERE table_id = 1", "stoq"),
    ("UPDATE journal SET step = step + 1", "step"),
    ("DELETE FROM characters WHERE id = 2", "not in it"),
    (line("1, 'monez', 1, '', ''"), "ledger"),
    (line("1, 'boon', 1, 'luckz', ''"), "ledger"),
    (line("NULL, 'money', 1, '', CAST(x'ff' AS TEXT)"), "garbled"),
    ("UPDATE balances SET purse = purse + 1 WHERE line = 1", "balances"),
    ("UPDATE totals SET note = note || 'x'", "totals"),
    ("UPDATE tallies SET won = 9", "tallies"),
    ("DROP TRIGGER ledger_is_not_edited", "layout"),
]


@pytest.mark.parametrize(("script", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_file_that_does_not_read_through_is_never_backed_up(path, script, cause):
    good = kept(path)
    run(path, script)
    with pytest.raises(DamagedSaveError) as damage:
        Campaign.open(path)
    assert cause in damage.value.cause
    restore(path, last_good_backup(path))
    Campaign.open(path).close()
    assert kept(path) == good
    assert path.read_bytes() == good[0]


def test_no_flip_in_the_header_is_taken_for_anything_but_damage(path):
    whole = path.read_bytes()
    for at in range(96):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :])
        with pytest.raises(DamagedSaveError):
            Campaign.open(path)


def test_a_change_that_still_parses_is_damage_unless_sqlite_made_it(path):
    run(path, "UPDATE characters SET sheet = replace(sheet, 'Sharp', 'Shark')")
    Campaign.open(path).close()
    swap(path, b"Shark", b"Shary")
    with pytest.raises(DamagedSaveError, match="since the game last saved"):
        Campaign.open(path)


def test_damage_done_while_it_is_open_is_neither_backed_up_nor_exported(path, tmp_path):
    good = kept(path)
    with closing(Campaign.open(path)) as campaign:
        campaign.file.write("UPDATE tables SET setup = 'x' WHERE id = 1")
        with pytest.raises(DamagedSaveError):
            shelf.export(campaign, tmp_path / "out.flagon")
    assert kept(path) == good
    assert not (tmp_path / "out.flagon").exists()


def test_a_backup_that_has_changed_is_not_offered_or_restored_or_counted(path):
    newest, *sound = backups(path)
    swap(newest, b"Sharp", b"Shark")
    assert last_good_backup(path) == sound[0]
    with pytest.raises(SaveError, match="changed since it was made"):
        restore(path, newest)
    Campaign.open(path).close()
    assert backups(path)[1:] == [newest, *sound]
    assert last_good_backup(path).read_bytes() == path.read_bytes()
    for _ in range(4):
        play(path)
    assert len(backups(path)) == len(list(newest.parent.glob("*.crc-*"))) == 5


@pytest.mark.parametrize("size", [0, 2**30], ids=["large", "small"])
def test_damage_that_the_release_backed_up_is_passed_over(path, monkeypatch, size):
    monkeypatch.setattr(keeping, "_CHECKED_ON_EVERY_OPENING", size)
    as_the_release_left_them(path)
    for file in (path, *backups(path)[:2]):
        swap(file, b'"level":5', b'"level":%')
        os.utime(file, (1e9, 1e9))
    before = kept(path)
    with pytest.raises(DamagedSaveError):
        Campaign.open(path)
    assert last_good_backup(path) == backups(path)[2]
    restore(path, last_good_backup(path))
    play(path)
    assert kept(path)[1:] == before


def test_opening_a_released_campaign_costs_it_no_backup(path):
    as_the_release_left_them(path)
    before = kept(path)
    Campaign.open(path).close()
    assert kept(path) == before


def test_the_released_campaign_reads_through_with_no_replay(tmp_path, monkeypatch):
    monkeypatch.delattr("rules.engine.match.Match.__init__")
    (path := tmp_path / "old.flagon").write_bytes(lzma.decompress(RELEASED.read_bytes()))
    Campaign.open(path).close()
    assert last_good_backup(path)


def test_backups_stay_good_when_the_format_moves_on(path, monkeypatch):
    old = backups(path)
    for module in (savefile, schema):
        monkeypatch.setattr(module, "MIGRATIONS", (*module.MIGRATIONS, "CREATE TABLE later (id INTEGER)"))
        monkeypatch.setattr(module, "FORMAT_VERSION", module.FORMAT_VERSION + 1)
    assert last_good_backup(path) == old[0]
    play(path)
    assert backups(path) == [last_good_backup(path), *old[:-1]]


def test_only_new_contests_are_parsed_and_a_clean_opening_parses_none(path, monkeypatch):
    read, journal = set(), Records.journal
    monkeypatch.setattr(Records, "journal", lambda self, key: read.add(key) or journal(self, key))
    Campaign.open(path).close()
    assert read == set()
    play(path)
    assert read == {6}


def test_a_full_disk_costs_no_backup_and_leaves_no_litter(path, monkeypatch):
    def fill(source, target):
        target.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    before = set(backups(path)[0].parent.iterdir())
    monkeypatch.setattr(shutil, "copyfile", fill)
    play(path)
    assert set(backups(path)[0].parent.iterdir()) == before


def test_a_campaign_that_is_open_is_not_restored_over(path):
    with closing(Campaign.open(path)), pytest.raises(SaveError, match="Another copy"):
        restore(path, backups(path)[1])


def test_a_padded_campaign_reads_through(path):
    with closing(Campaign.open(path)) as campaign:
        copy_table(campaign, 1)
    verify(path)
    assert last_good_backup(path).read_bytes() == path.read_bytes()


@pytest.mark.parametrize("portrait", [SMUDGED, "ash.png"], ids=["smudged", "a name"])
def test_no_imported_portrait_makes_a_campaign_damaged(path, tmp_path, portrait):
    (sheet := tmp_path / "ash.json").write_text(hero("Ash", portrait=portrait).model_dump_json())
    with closing(Campaign.open(path)) as campaign:
        bring_in(campaign, read_characters(sheet), lambda _: False)
    with closing(Campaign.open(path)) as campaign:
        assert campaign.roster[3].portrait == portrait
