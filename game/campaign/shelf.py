"""Where campaigns live on this computer."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pydantic import ValidationError

from game.campaign.campaign import Campaign, Header, Homebrew, StoredContest
from game.campaign.savefile import (
    DamagedSaveError,
    SaveError,
    SaveFile,
    backups,
    explained,
    parsed,
    read_only,
    verify,
)
from game.paths import campaigns_dir
from game.presets import regulars, sample_party
from game.settings import Settings
from rules.character import Character, one_line
from rules.errors import IllegalError, MalformedError

SUFFIX = ".flagon"


class Volume(NamedTuple):
    """A campaign as it looks from outside."""

    path: Path
    header: Header
    members: dict[int, Character]
    contests: int = 0
    problem: str = ""


def campaign_path(stem: str) -> Path:
    return campaigns_dir() / f"{stem}{SUFFIX}"


def unused_stem() -> str:
    stems = (f"campaign-{number}" for number in count(1))
    return next(stem for stem in stems if not (campaign_path(stem).exists() or backups(campaign_path(stem))))


def open_current(settings: Settings) -> Campaign:
    """The campaign last played. The very first comes with a sample party and the regulars."""
    return Campaign.open(campaign_path(settings.campaign), founders=_founders())


def characters_at_home() -> list[Character]:
    """The current campaign's characters, read without its lock, so that it works while the game is open."""
    path = campaign_path(Settings.load().campaign)
    return list(_glance(path).members.values()) if path.exists() else []


def homebrew_at_home() -> tuple[StoredContest, ...]:
    """Its own contests, in the same way."""
    if not (path := campaign_path(Settings.load().campaign)).exists():
        return ()
    with read_only(path) as db:
        kept = db.execute("SELECT body FROM documents WHERE key = ?", (Homebrew.key,)).fetchone()
    return parsed(path, Homebrew.model_validate_json, kept[0]).contests if kept else ()


@contextmanager
def copy_of_current() -> Iterator[Campaign]:
    """The current campaign as it is this instant, to read while the game may have it open."""
    path = campaign_path(Settings.load().campaign)
    with TemporaryDirectory() as folder:
        copy = Path(folder) / path.name
        if path.exists() or backups(path):
            with read_only(path) as db, closing(sqlite3.connect(copy)) as target:
                db.backup(target)
            verify(path, copy)  # on the copy, so that the game is not kept waiting to save
        campaign = Campaign(SaveFile(copy, scratch=True))
        try:
            yield campaign
        finally:
            campaign.close()


def volumes(*also: Path) -> list[Volume]:
    """Every campaign, oldest first, with those that cannot be read."""
    found = []
    paths = {*also, *campaigns_dir().glob(f"*{SUFFIX}")}
    for path in sorted(paths, key=lambda path: (len(path.stem), path.stem)):
        try:
            found.append(_glance(path))
        except SaveError as error:
            found.append(
                Volume(path, Header(name=one_line(path.stem)[:60] or "?"), {}, problem=one_line(str(error)))
            )
    return found


def create(name: str) -> Path:
    """A campaign with the regulars and no party."""
    path = campaign_path(unused_stem())
    Campaign.open(path, _free_name(name), regulars()).close()
    return path


def rename(campaign: Campaign, name: str) -> None:
    campaign.amend(Header, name=_free_name(name, campaign.file.path))


def take_down(path: Path) -> Campaign:
    """Opens a campaign that is there already, and sees that it reads through."""
    try:
        Settings(campaign=path.stem)
    except ValidationError:
        raise IllegalError("That file was put here by hand. Use “Restore from a file” on it.") from None
    if not backups(path):
        with explained(path):
            path.stat()
    campaign = Campaign.open(path)
    try:
        verify(path)
    except SaveError:
        campaign.file.close(back_up=False)
        raise
    return campaign


def export(campaign: Campaign, target: Path) -> None:
    if target.resolve().is_relative_to(campaigns_dir().resolve()):
        raise IllegalError("That folder holds the game’s own campaigns. Export to another one.")
    verify(campaign.file.path)
    campaign.file.copy_to(target)


def restore_export(source: Path) -> Path:
    """Reads an exported file right through, and shelves a copy of it as a new campaign."""
    target = campaign_path(unused_stem())
    with elsewhere(), TemporaryDirectory() as folder:
        verify(source)
        with explained(source):
            trial = Path(shutil.copyfile(source, Path(folder) / target.name))
            target.parent.mkdir(parents=True, exist_ok=True)
        with closing(Campaign(SaveFile(trial, scratch=True))) as campaign:
            campaign.amend(Header, name=_numbered(campaign.read(Header).name), at_table=None)
            campaign.file.copy_to(target)
    return target


@contextmanager
def elsewhere() -> Iterator[None]:
    """Damage to another file is only a message: the campaign being played is sound."""
    try:
        yield
    except DamagedSaveError as error:
        raise SaveError(str(error)) from None


def _glance(path: Path) -> Volume:
    with read_only(path) as db:
        sheets = db.execute("SELECT id, sheet FROM characters WHERE NOT retired").fetchall()
        header = db.execute("SELECT body FROM documents WHERE key = ?", (Header.key,)).fetchone()
        [(contests,)] = db.execute("SELECT count(facts) FROM tables")
    members = {key: parsed(path, Character.model_validate_json, sheet) for key, sheet in sheets}
    return Volume(
        path, parsed(path, Header.model_validate_json, header[0] if header else "{}"), members, contests
    )


def _names(but: Path | None = None) -> set[str]:
    return {volume.header.name.casefold() for volume in volumes() if volume.path != but}


def _free_name(typed: str, own: Path | None = None) -> str:
    try:
        name = Header(name=typed).name
    except ValidationError:
        raise MalformedError("A campaign needs a name, of up to 60 letters.") from None
    if name.casefold() in _names(but=own):
        raise IllegalError(f"There is already a campaign called {name}.")
    return name


def _numbered(name: str) -> str:
    taken = _names()
    names = (f"{name[:52]} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _founders() -> Iterator[Character]:
    yield from sample_party()
    yield from regulars()
