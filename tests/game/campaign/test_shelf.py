import sqlite3
from contextlib import closing

import pytest

from game.campaign import shelf
from game.campaign.savefile import DamagedSaveError, SaveError
from game.campaign.sitting import Sitting
from rules.errors import UserError
from rules.registry import CONTESTS


def names():
    return [volume.header.name for volume in shelf.volumes()]


@pytest.fixture
def exported(campaign, tmp_path):
    Sitting.begin(campaign, CONTESTS["arm-wrestling"], [1, 2])
    shelf.export(campaign, tmp_path / "out.flagon")
    return tmp_path / "out.flagon"


def test_a_name_is_only_text(home):
    name = "../Ωδή'; DROP TABLE ledger"
    assert shelf.create(name).parent == home / "campaigns"
    assert names() == [name]


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("x" * 61, "60"), ("SALT", "already")])
def test_a_bad_name_makes_nothing(name, cause):
    shelf.create("Salt")
    with pytest.raises(UserError, match=cause):
        shelf.create(name)
    assert names() == ["Salt"]


def test_an_export_comes_back_whole_and_never_over_another(campaign, exported):
    before = exported.read_bytes()
    first, second = shelf.restore_export(exported), shelf.restore_export(exported)
    assert first != second
    assert names() == ["My campaign", "My campaign (2)"]
    assert exported.read_bytes() == before
    with closing(shelf.take_down(second)) as restored:
        assert restored.roster.active() == campaign.roster.active()
        assert restored.ledger.standing("1") == campaign.ledger.standing("1")
        assert Sitting.resume(restored, 1).match.request


def test_an_export_cannot_replace_a_campaign(campaign):
    other = shelf.create("Other")
    with pytest.raises(UserError, match="own campaigns"):
        shelf.export(campaign, other)
    assert names() == ["Other"]


def run(statement):
    def spoil(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute(statement)

    return spoil


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_text("name,level"),
        lambda path: path.write_bytes(path.read_bytes()[:-5000]),
        lambda path: path.write_bytes(path.read_bytes().replace(b"Brute", b"Br\xff\xffe")),
        lambda path: path.unlink(),
        run("UPDATE characters SET sheet = '{}', retired = 1 WHERE id = 3"),
        run("UPDATE tables SET setup = 'x'"),
        run("DROP TABLE journal"),
        run("PRAGMA user_version = 999"),
    ],
)
def test_a_spoilt_export_is_refused_by_name_and_shelves_nothing(exported, spoil):
    spoil(exported)
    with pytest.raises(SaveError, match=r"out\.flagon") as refusal:
        shelf.restore_export(exported)
    assert not isinstance(refusal.value, DamagedSaveError)
    assert names() == []


def test_a_damaged_campaign_is_listed_with_its_cause():
    shelf.create("Salt").write_text("rubbish")
    assert "damaged" in shelf.volumes()[0].problem


def test_a_file_copied_in_under_an_odd_name_points_to_restoring(exported):
    copied = exported.rename(shelf.create("Salt").with_name("My game.flagon"))
    with pytest.raises(UserError, match="Restore from a file"):
        shelf.take_down(copied)
