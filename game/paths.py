"""Where the game keeps things. `FLAGON_HOME` overrides all of it."""

import os
from pathlib import Path

import platformdirs

_APP = "felt-and-flagon"


def data_dir() -> Path:
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def campaigns_dir() -> Path:
    return data_dir() / "campaigns"


def settings_dir() -> Path:
    return _home() or platformdirs.user_config_path(_APP, appauthor=False)


def cache_dir() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path(_APP, appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("FLAGON_HOME")
    return Path(home).expanduser() if home else None
