"""`flagon bench`."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated

import typer

from game.cli.arguments import AsJson
from rules.errors import UserError


def bench(
    throws: Annotated[
        int, typer.Option(min=10, max=100_000, help="Throws for memory and time to rest.")
    ] = 200,
    as_json: AsJson = False,
    only: Annotated[list[str] | None, typer.Option(help="One part, such as play, odds or phones.")] = None,
) -> None:
    """Measures frames, launch, memory, dice, odds, phones and key presses on this computer."""
    if getattr(sys, "frozen", False):
        raise UserError("The bench starts Python, so it needs the game installed with pip, not a bundle.")
    from scenes.bench.frames import frame_costs, memory
    from scenes.bench.history import history_ms
    from scenes.bench.phones import phones
    from scenes.bench.play import play_costs
    from scenes.bench.presses import presses
    from scenes.bench.waits import launch_seconds, odds_seconds, rest_seconds

    parts: dict[str, Callable[[], Mapping[str, object]]] = {
        "frames": lambda: frame_costs() | {"peak_memory_mb": memory(throws)},
        "launch": lambda: {"launch_s": launch_seconds()},
        "history": lambda: {"history_ms": history_ms(min(throws * 50, 10_000))},
        "rest": lambda: {"rest_s": rest_seconds(throws)},
        "odds": lambda: {"odds_2500_games_s": odds_seconds(min(throws, 500))},
        "phones": lambda: {"phones": phones(min(throws // 5, 100))},
        "presses": lambda: {"presses": presses(max(1, min(throws // 25, 40)))},
        "play": lambda: {"play": play_costs(throws // 5)},
    }
    if unknown := [name for name in only or () if name not in parts]:
        raise UserError(f"The bench has no part “{unknown[0][:40]}”. Its parts are: {', '.join(parts)}.")
    figures = {key: value for name in only or parts for key, value in parts[name]().items()}
    print(json.dumps(figures, indent=1) if as_json else "\n".join(_lines(figures)))


def _lines(figures: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if isinstance(value, Mapping):
            yield from _lines(value, f"{prefix}{name} ")
        elif isinstance(value, float):
            yield f"{prefix + name:<56}{value:9.3f}"
