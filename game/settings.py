"""Preferences, which belong to the computer and not to a campaign."""

import json
import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.campaign.backups import backups
from game.campaign.database import explained
from game.files import spare_name
from game.paths import campaigns_dir, settings_dir

_STEM = r"^[\w-]{1,200}$"
_PAIR = re.compile(r"""["'](\w+)["']\s*:\s*(?:"([^"\n]*)"|'([^'\n]*)'|([\w.-]+)(?=\s*[,}\n]))""")
_MOST_FAULTS_TOLD = 4
_MOST_PIXELS = 100_000


class Pace(StrEnum):
    DRAMATIC = "dramatic"
    NORMAL = "normal"
    QUICK = "quick"
    INSTANT = "instant"

    @property
    def speed(self) -> float:
        """Seconds of playback for each real second."""
        return {Pace.DRAMATIC: 0.65, Pace.NORMAL: 1, Pace.QUICK: 2.2, Pace.INSTANT: 1000}[self]


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"

    @property
    def factor(self) -> float:
        return {TextSize.NORMAL: 1, TextSize.LARGE: 1.12, TextSize.LARGEST: 1.25}[self]


class Settings(BaseModel):
    model_config = ConfigDict(validate_assignment=True)

    campaign: str = Field("campaign-1", pattern=_STEM)
    pace: Pace = Pace.NORMAL
    volume: int = Field(7, ge=0, le=10)
    muted: bool = False
    open_hands: bool = False
    npc_secrets: bool = False
    live_odds: bool = False
    npc_talk: bool = True
    welcomed: bool = False
    text_size: TextSize = TextSize.NORMAL
    colour_blind: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    display: int = Field(1, ge=1, le=64)
    window_left: int = Field(0, ge=-_MOST_PIXELS, le=_MOST_PIXELS)  # from the corner of its display
    window_top: int = Field(0, ge=-_MOST_PIXELS, le=_MOST_PIXELS)
    window_width: int = Field(0, ge=0, le=_MOST_PIXELS)  # 0 suits the display
    window_height: int = Field(0, ge=0, le=_MOST_PIXELS)

    @classmethod
    def load(cls) -> Self:
        """Every setting that can be read. `load_settings` also says which could not."""
        return cls.model_validate(dict(load_settings()[0]))

    def save(self) -> None:
        path = _path()
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".part")
            draft.write_text(self.model_dump_json(indent=1), encoding="utf-8")
            if _read()[1]:
                path.rename(spare_name(path))
            draft.replace(path)


def load_settings() -> tuple[Settings, str]:
    """The settings, and what their owner should be told about them, if anything."""
    settings, faults = _read()
    if len(faults) > _MOST_FAULTS_TOLD:
        faults[_MOST_FAULTS_TOLD - 1 :] = [f"And {len(faults) - _MOST_FAULTS_TOLD + 1} more."]
    lines = [*faults, *filter(None, [_settle_campaign(settings, bool(faults))])]
    return settings, "\n".join([f"In {_path()}:", *lines]) if lines else ""


def _read() -> tuple[Settings, list[str]]:
    settings = Settings()
    try:
        written, faults = _decoded(_path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return settings, []
    except OSError as error:
        return settings, [f"Nothing can be read: {error.strerror}."]
    for name, value in written.items():
        if name not in Settings.model_fields:
            faults.append(f"{_shown(name)} is not a setting, and was ignored.")
            continue
        try:
            setattr(settings, name, value)
        except ValidationError:
            faults.append(f"{name} cannot be {_shown(value)}, which was ignored.")
    return settings, faults


def _decoded(data: bytes) -> tuple[dict[str, object], list[str]]:
    """From any of Notepad's encodings. The file is flat, so its pairs can be picked out of broken JSON."""
    text = data.decode(json.detect_encoding(data), errors="replace")
    with suppress(ValueError, RecursionError):
        if isinstance(written := json.loads(text), dict):
            return written, []
    pairs: dict[str, object] = {name: "".join(value) for name, *value in _PAIR.findall(text)}
    rest = "Any setting that could not be picked out of it is at its default."
    return pairs, [f"The text is not a JSON object. {rest}"]


def _settle_campaign(settings: Settings, damaged: bool) -> str:
    """Says so whenever the campaign that will open may not be the one that was being played."""
    times = {}
    for path in campaigns_dir().glob("*.flagon"):
        if re.fullmatch(_STEM, path.stem):
            with suppress(OSError):
                times[path.stem] = path.stat().st_mtime_ns
    if not times:
        return ""
    latest = max(times, key=times.__getitem__)
    others = "The others are under Campaigns, in the hall."
    if "campaign" in settings.model_fields_set:
        here = settings.campaign in times or backups(campaigns_dir() / f"{settings.campaign}.flagon")
        return "" if here else f"The campaign {settings.campaign} is not here, so it is begun anew. {others}"
    if damaged:
        settings.campaign = latest
        return f"The campaign is not named, so {latest}, which was saved last, is used. {others}"
    if settings.campaign != latest:
        return f"The campaign is not named, so {settings.campaign} is used. {others}"
    return ""


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 30 else f"{text[:29]}…"


def _path() -> Path:
    return settings_dir() / "settings.json"
