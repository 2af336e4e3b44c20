import errno
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.campaign import savefile
from game.campaign.campaign import Campaign, Header
from game.campaign.savefile import (
    BACKUPS_KEPT,
    DamagedSaveError,
    SaveError,
    backups,
    last_good_backup,
    restore,
)
from game.campaign.schema import FORMAT_VERSION, MIGRATIONS
from game.campaign.sitting import Sitting
from game.campaign.tournament import Tournaments
from rules.engine.journal import Stop
from tests.support import BRUTE, hero

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def path(tmp_path):
    Campaign.open(tmp_path / "saved.flagon", founders=[BRUTE]).close()
    return tmp_path / "saved.flagon"


def names_in(path):
    with closing(Campaign.open(path)) as campaign:
        return [character.name for character in campaign.roster.active().values()]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut in half": lambda data: data[: len(data) // 2],
    "short of a byte": lambda data: data[:-1],
    "not a database": lambda data: b"Dear diary" * 999,
    "scribbled on": lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_left_alone_and_its_backup_restored(path, damage):
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(DamagedSaveError, match="left as it is"):
        Campaign.open(path)
    assert path.read_bytes() == damaged
    assert restore(path, last_good_backup(path)).read_bytes() == damaged
    assert names_in(path) == ["Brute"]


def test_a_missing_file_with_backups_is_not_taken_for_a_new_campaign(path):
    path.unlink()
    with pytest.raises(DamagedSaveError, match="missing"):
        Campaign.open(path)


def test_a_row_that_does_not_validate_is_damage(campaign):
    campaign.file.write("""UPDATE characters SET sheet = '{"name": "X", "level": 0}'""")
    with pytest.raises(DamagedSaveError, match="level"):
        campaign.roster.active()


def test_a_file_from_a_newer_release_is_refused_untouched(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(SaveError, match="newer"):
        Campaign.open(path)
    assert path.read_bytes() == before


def test_a_second_copy_is_told_so(campaign):
    with pytest.raises(SaveError, match="Another copy"):
        Campaign.open(campaign.file.path)


def test_a_folder_that_cannot_be_written_is_explained(tmp_path, monkeypatch):
    def refuse(*args, **kwargs):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", refuse)
    with pytest.raises(SaveError, match="Read-only file system"):
        Campaign.open(tmp_path / "new" / "saved.flagon")


def test_backups_rotate_and_the_newest_sound_one_is_offered(path):
    for number in range(BACKUPS_KEPT + 2):
        with closing(Campaign.open(path)) as campaign:
            campaign.enrol(hero(f"Recruit {number}"))
    newest, next_newest, *older = backups(path)
    assert len(older) == BACKUPS_KEPT - 2
    newest.write_bytes(b"")
    assert last_good_backup(path) == next_newest


def test_an_older_file_is_backed_up_and_then_migrated(path, monkeypatch):
    monkeypatch.setattr(savefile, "MIGRATIONS", (*MIGRATIONS, "CREATE TABLE later (id INTEGER)"))
    monkeypatch.setattr(savefile, "FORMAT_VERSION", FORMAT_VERSION + 1)
    with closing(Campaign.open(path)) as campaign:
        assert campaign.file.rows("SELECT * FROM later") == []
        with closing(sqlite3.connect(backups(path)[0])) as backup:
            assert backup.execute("PRAGMA user_version").fetchone() == (FORMAT_VERSION,)


def test_a_name_is_only_ever_text(campaign):
    name = "'); DROP TABLE ledger; --"
    assert campaign.roster[campaign.enrol(hero(name))].name == name


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_the_kept_sample_of_every_format_opens_whole(version, tmp_path):
    with closing(
        Campaign.open(Path(shutil.copy(SAMPLES / f"format-{version}.flagon", tmp_path)))
    ) as campaign:
        assert campaign.read(Header).name == "The Sample Campaign"
        purses = {member.name: member.purse_cp for member in campaign.roster.active().values()}
        assert purses == {"Brute": 100_000, "Sharp": 99_800, "Yeoman": 100_050}
        assert campaign.records[1].facts.reason == "The DM calls it for Brute."
        table = Sitting.resume(campaign, campaign.read(Header).at_table)
        assert table.match.log()[-1] == "Brute, attack: 17 + 4 Str + 3 proficiency = 24 (typed)"
        assert (table.match.table.pot, table.notes.flight.release.sides) == (200, (6, 6))


def test_the_second_formats_acts_and_bets_play_on(tmp_path):
    with closing(Campaign.open(Path(shutil.copy(SAMPLES / "format-2.flagon", tmp_path)))) as campaign:
        tournament = campaign.read(Tournaments).current
        assert (tournament.title, tournament.bets) == ("The Midwinter Tilt", [(3, None, 1, 100, 300)])
        table = Sitting.reopen(campaign, 4)
        table.type_dice({table.to_throw()[0].id: 10})
        assert [each.name for each in table.match.table[0].influences] == ["Chalk", "Brute’s help"]


def test_the_second_formats_rigs_things_and_debts_play_on(tmp_path):
    with closing(Campaign.open(Path(shutil.copy(SAMPLES / "format-2-secrets.flagon", tmp_path)))) as campaign:
        table = Sitting.reopen(campaign, 1)
        assert [rig.name for rig in table.match.table.rigs] == ["Loaded dice"]
        table.add(Stop(0))
        brute = campaign.roster[1]
        assert (brute.things, brute.debts) == (("Yeoman’s horse", "a cup"), {"Sharp": 900})
