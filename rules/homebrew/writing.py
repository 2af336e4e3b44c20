"""A contest as the text of a file, laid out as a person would write it."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from rules.homebrew.reading import Brew


def as_text(brew: Brew) -> str:
    document = brew.written()
    tables = {key: value for key, value in document.items() if _has_a_heading(value)}
    lines = list(_pairs({key: value for key, value in document.items() if key not in tables}))
    for key, value in tables.items():
        for table in value if isinstance(value, list) else [value]:
            lines += ["", f"[[{key}]]" if isinstance(value, list) else f"[{key}]", *_pairs(table)]
    return "\n".join(lines) + "\n"


def _has_a_heading(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and isinstance(value[0], dict))


def _pairs(table: Mapping[str, Any]) -> Iterator[str]:
    return (f"{key} = {_value(value)}" for key, value in table.items())


def _value(value: object) -> str:
    """JSON spells strings, numbers, truths and lists of them just as TOML does."""
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}" if value else "{}"
    return json.dumps(value, ensure_ascii=False)
