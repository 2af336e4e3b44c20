"""Preferences, which belong to the computer and not to a campaign."""

from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.campaign.savefile import explained
from game.paths import settings_dir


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

    campaign: str = Field("campaign-1", pattern=r"^[\w-]+$")
    pace: Pace = Pace.NORMAL
    volume: int = Field(7, ge=0, le=10)
    muted: bool = False
    open_hands: bool = False
    live_odds: bool = False
    text_size: TextSize = TextSize.NORMAL
    colour_blind: bool = False
    reduced_motion: bool = False
    full_screen: bool = False

    @classmethod
    def load(cls) -> Self:
        """Unreadable preferences are not worth refusing to start over."""
        with suppress(OSError, ValidationError):
            return cls.model_validate_json(_path().read_bytes())
        return cls()

    def save(self) -> None:
        path = _path()
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".part")
            draft.write_text(self.model_dump_json(indent=1), encoding="utf-8")
            draft.replace(path)


def _path() -> Path:
    return settings_dir() / "settings.json"
