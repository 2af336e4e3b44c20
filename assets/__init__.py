"""Art and data tables, and how to read them wherever the package is installed."""

import json
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def read_art(name: str) -> str:
    """The SVG source of `art/<name>.svg`."""
    return files(__name__).joinpath("art", *f"{name}.svg".split("/")).read_text(encoding="utf-8")


def read_data(name: str) -> Any:
    """The contents of `data/<name>.json`, for the caller to validate."""
    return json.loads(files(__name__).joinpath("data", f"{name}.json").read_text(encoding="utf-8"))
