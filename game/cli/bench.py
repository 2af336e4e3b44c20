"""`flagon bench`."""

import json
import sys
from collections.abc import Iterator, Mapping
from typing import Annotated

import typer

from game.cli.arguments import AsJson
from rules.errors import UserError


def bench(
    throws: Annotated[
        int, typer.Option(min=10, max=100_000, help="Throws for memory and time to rest.")
    ] = 200,
    as_json: AsJson = False,
) -> None:
    """Measures frames, launch, memory, dice, odds, phones and key presses on this computer."""
    if getattr(sys, "frozen", False):
        raise UserError("The bench starts Python, so it needs the game installed with pip, not a bundle.")
    from scenes.bench.frames import frame_costs, memory
    from scenes.bench.history import history_ms
    from scenes.bench.phones import phones
    from scenes.bench.presses import presses
    from scenes.bench.waits import launch_seconds, odds_seconds, rest_seconds

    figures = frame_costs() | {
        "peak_memory_mb": memory(throws),
        "launch_s": launch_seconds(),
        "history_ms": history_ms(min(throws * 50, 10_000)),
        "rest_s": rest_seconds(throws),
        "odds_2500_games_s": odds_seconds(min(throws, 500)),
        "phones": phones(min(throws // 5, 100)),
        "presses": presses(max(1, min(throws // 25, 40))),
    }
    print(json.dumps(figures, indent=1) if as_json else "\n".join(_lines(figures)))


def _lines(figures: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if isinstance(value, Mapping):
            yield from _lines(value, f"{prefix}{name} ")
        elif isinstance(value, float):
            yield f"{prefix + name:<30}{value:9.3f}"
