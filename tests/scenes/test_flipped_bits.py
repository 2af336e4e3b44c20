"""One bit is flipped after five evenings, and the game launched. `FLAGON_FLIPS=500` is the long run."""

import os
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import date
from random import Random

import pygame

from game.campaign.evening import Evening
from game.campaign.savefile import backups, verify
from game.campaign.shelf import campaign_path, open_current
from game.campaign.sitting import Sitting
from game.settings import Settings
from game.window.app import App
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS
from scenes.hall import Hall
from scenes.launch import Trouble, enter
from tests.scenes.user import User
from tests.support import picture_on_a_sheet

FLIPS = int(os.environ.get("FLAGON_FLIPS", "20"))
PLACES = ("a closed file", "a closed file, its time kept", "the newest backup", "a crashed file")


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def play_an_evening(rng, *, crash=False):
    campaign = open_current(Settings())
    campaign.file.skip_syncing()
    campaign.revise(1, campaign.roster[1].changed(portrait=picture_on_a_sheet()))
    for contest in ("arm-wrestling", "shambles", "twins"):
        sitting = Sitting.begin(campaign, CONTESTS[contest], rng.sample(range(1, 5), 2), seed=1)
        while sitting.match.request and contest != "twins":
            sitting.add(next_entry(sitting.match, rng))
    Evening(campaign).settle(date(2026, 1, 1))
    campaign.file.close(back_up=not crash)


def flip(path, rng, keep_time):
    """Aims at bytes that are in use: much of the file is empty space."""
    data, was = bytearray(path.read_bytes()), path.stat()
    while not data[at := rng.randrange(len(data))] and rng.random() > 0.02:
        pass
    data[at] ^= 1 << rng.randrange(8)
    path.write_bytes(data)
    if keep_time:
        os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))
    return bytes(data)


def test_no_damaged_backup_is_offered_and_no_good_one_lost(home, tmp_path):
    rng, path, outcomes = Random(1), campaign_path(Settings().campaign), Counter()
    for _ in range(5):
        play_an_evening(rng)
    closed = shutil.copytree(home, tmp_path / "closed")
    good = {backup: backup.read_bytes() for backup in backups(path)}
    evenings = [contents(backup) for backup in good]
    play_an_evening(rng, crash=True)
    crashed, unsaved = shutil.copytree(home, tmp_path / "crashed"), contents(path)
    pygame.display.init()
    app = App(pygame.display.set_mode((960, 540)), Settings(muted=True))
    for number in range(FLIPS):
        place = PLACES[number % len(PLACES)]
        shutil.rmtree(home)
        shutil.copytree(crashed if place == "a crashed file" else closed, home)
        struck = backups(path)[0] if place == "the newest backup" else path
        damaged = flip(struck, rng, keep_time=place.endswith("kept"))
        if struck != path:
            path.write_bytes(damaged := b"")
        enter(app)
        if isinstance(app.top, Trouble):
            User(app).click("Restore the backup")
            assert contents(path) == evenings[struck != path], number
            assert path.with_suffix(".damaged-1").read_bytes() == damaged
            outcome = "restored"
        elif place == "a crashed file":  # nothing records what it should hold
            verify(backups(path)[0])
            outcome = "harmless" if contents(path) == unsaved else "reads through, altered"
        else:
            assert contents(path) == evenings[0], number
            outcome = "harmless"
        assert isinstance(app.top, Hall), number
        app.campaign.close()
        made_a_backup = place == "a crashed file" and outcome != "restored"
        owed = list(good)[:-1] if made_a_backup else list(good)
        assert len(backups(path)) == len(good), number
        assert all(backup.read_bytes() == good[backup] for backup in owed if backup != struck), number
        outcomes[place, outcome] += 1
    print(*sorted(outcomes.items()), sep="\n")
    assert {place for place, outcome in outcomes if outcome == "restored"} == set(PLACES)
