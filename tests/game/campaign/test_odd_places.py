"""Campaigns on network drives, and in folders whose names mean something in a URI."""

import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from game.campaign.campaign import Campaign, Header
from game.campaign.database import address_of
from game.campaign.savefile import backups, last_good_backup, restore, verify
from tests.support import BRUTE

NOT_ON_WINDOWS = pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids the name")
ONLY_ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="the name is not valid Unicode")


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\nas\D&D night\a.flagon"), "file:////nas/D%26D%20night/a.flagon"),
        (PureWindowsPath(r"C:\Jörg\#1 100%\a.flagon"), "file:///C:/J%C3%B6rg/%231%20100%25/a.flagon"),
        (PureWindowsPath(r"\\?\UNC\nas\games\a.flagon"), "file:////%3F/UNC/nas/games/a.flagon"),
        (PurePosixPath("/why?/a\\b.flagon"), "file:///why%3F/a%5Cb.flagon"),
    ],
)
def test_an_address_names_no_host_and_escapes_the_path(path, address):
    assert address_of(path, "ro") == f"{address}?mode=ro"


@NOT_ON_WINDOWS
def test_sqlite_takes_the_address_of_a_share(campaign):
    share = PureWindowsPath(f"/{campaign.file.path}")  # POSIX reads //tmp/x as /tmp/x
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(address_of(share, "ro"), uri=True)) as db:
        assert db.execute("SELECT count(*) FROM characters").fetchone() == (3,)


def name_after_a_change_and_a_restore(folder):
    with closing(Campaign.open(path := folder / "a.flagon", founders=[BRUTE])) as campaign:
        campaign.amend(Header, name="Changed")
    verify(path)
    assert len(backups(path)) == 2
    path.write_bytes(b"garbled")
    restore(path, last_good_backup(path))
    with closing(Campaign.open(path)) as campaign:
        return campaign.read(Header).name


@pytest.mark.parametrize(
    "name",
    [
        "#1 [Jörg] 100%41 & Ζωή",
        pytest.param("why?mode=ro", marks=NOT_ON_WINDOWS),
        pytest.param("caf\udce9", marks=ONLY_ON_LINUX),
    ],
)
def test_a_campaign_lives_in_any_folder(tmp_path, name):
    assert name_after_a_change_and_a_restore(tmp_path / name) == "Changed"


@pytest.mark.skipif("FLAGON_SHARE" not in os.environ, reason="needs FLAGON_SHARE, a writable UNC path")
def test_a_campaign_lives_on_a_network_share():
    with TemporaryDirectory(dir=os.environ["FLAGON_SHARE"]) as folder:
        assert Path(folder).drive.startswith("\\\\")
        assert name_after_a_change_and_a_restore(Path(folder)) == "Changed"
