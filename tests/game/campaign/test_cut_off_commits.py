"""Reading a campaign while another process is in the middle of a commit, or was killed there."""

import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from game.campaign import shelf
from game.campaign.savefile import backups
from game.settings import Settings

WRITER = """
import sys
from game.campaign.shelf import open_current
from game.settings import Settings
campaign = open_current(Settings())
campaign.file.write("PRAGMA cache_size = " + sys.argv[1])
with campaign.file.transaction():
    campaign.roster.retire(1)
    for number in range(40):
        campaign.file.write("INSERT INTO documents VALUES (?, ?)", str(number), "[]" + " " * 5000)
    print(flush=True)
    input()
"""


def names_in_a_copy():
    with shelf.copy_of_current() as campaign:
        return {member.name for member in campaign.roster.active().values()}


READERS = {
    "recap": names_in_a_copy,
    "seats": lambda: {member.name for member in shelf.characters_at_home()},
    "shelf": lambda: {member.name for member in shelf.volumes()[0].members.values()},
}


@pytest.fixture
def path():
    return shelf.campaign_path(Settings().campaign)


@pytest.fixture
def everyone():
    with closing(shelf.open_current(Settings())) as campaign:
        return {member.name for member in campaign.roster.active().values()}


@contextmanager
def writing(pages_in_memory):
    command, pipe = [sys.executable, "-c", WRITER, str(pages_in_memory)], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=Path(__file__).parents[3]) as game:
        assert game.stdout.readline()
        yield game


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_commit_that_was_cut_off_is_rolled_back(everyone, path, read):
    before, kept = path.read_bytes(), backups(path)
    with writing(pages_in_memory=1) as game:
        game.kill()
    assert path.read_bytes() != before
    assert read() == everyone
    shelf.open_current(Settings()).close()
    assert (path.read_bytes(), backups(path)) == (before, kept)


def test_a_commit_that_another_copy_is_making_is_left_to_finish(everyone, path):
    with writing(pages_in_memory=2000) as game:
        assert Path(f"{path}-journal").exists()
        assert [read() for read in READERS.values()] == [everyone] * 3
        game.communicate(b"\n")
    assert game.returncode == 0
    assert len(names_in_a_copy()) == len(everyone) - 1
