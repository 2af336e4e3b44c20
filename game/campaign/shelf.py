"""Where campaigns live on this computer."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.campaign.campaign import Campaign
from game.campaign.savefile import backups, parsed, read_only, require_sound
from game.paths import data_dir
from game.presets import regulars, sample_party
from game.settings import Settings
from rules.character import Character

SUFFIX = ".flagon"


def campaign_path(stem: str) -> Path:
    return data_dir() / "campaigns" / f"{stem}{SUFFIX}"


def unused_stem() -> str:
    stems = (f"campaign-{number}" for number in count(1))
    return next(stem for stem in stems if not (campaign_path(stem).exists() or backups(campaign_path(stem))))


def open_current(settings: Settings) -> Campaign:
    """The campaign last played. The very first comes with a sample party and the regulars."""
    return Campaign.open(campaign_path(settings.campaign), founders=_founders())


def characters_at_home() -> list[Character]:
    """The current campaign's characters, read without its lock, so that it works while the game is open."""
    path = campaign_path(Settings.load().campaign)
    if not path.exists():
        return []
    with read_only(path) as db:
        sheets = db.execute("SELECT sheet FROM characters WHERE NOT retired").fetchall()
    return [parsed(path, Character.model_validate_json, sheet) for (sheet,) in sheets]


@contextmanager
def copy_of_current() -> Iterator[Campaign]:
    """The current campaign as it is this instant, to read while the game may have it open."""
    path = campaign_path(Settings.load().campaign)
    with TemporaryDirectory() as folder:
        copy = Path(folder) / path.name
        if path.exists() or backups(path):
            with read_only(path) as db, closing(sqlite3.connect(copy)) as target:
                require_sound(db, path)
                db.backup(target)
        campaign = Campaign.open(copy)
        try:
            yield campaign
        finally:
            campaign.file.close(back_up=False)


def _founders() -> Iterator[Character]:
    yield from sample_party()
    yield from regulars()
