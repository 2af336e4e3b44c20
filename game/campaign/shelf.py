"""Where campaigns live on this computer."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.campaign.campaign import Campaign
from game.campaign.savefile import backups, parsed, read_only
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


def _founders() -> Iterator[Character]:
    yield from sample_party()
    yield from regulars()
