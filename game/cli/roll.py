"""`flagon roll` and `flagon fairness`: the real felt, with nothing drawn."""

import json
import re
import sys
from collections.abc import Iterable
from dataclasses import asdict
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from rules.errors import MalformedError

if TYPE_CHECKING:
    from game.dice import DiceExpression
    from game.dice.proof import Soak, Trial
    from game.dice.reckoning import Reckoning

MOST_THROWS = 100_000

_WORTH_A_BAR = 300  # dice; about a second's work
_FALSE_ALARMS = 0.001  # the share of proofs in which fair dice are called uneven

Seed = Annotated[int | None, typer.Option(min=0, max=2**63 - 1, help="The same seed repeats the throws.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def roll(
    dice: Annotated[
        str, typer.Argument(help="Up to 60 dice and a bonus: 2d6+1d20-2, 4d6kh3, d20+5 adv, d100, 3d6!.")
    ],
    times: Annotated[int, typer.Option(min=1, max=MOST_THROWS, help="How many throws.")] = 1,
    seed: Seed = None,
    as_json: AsJson = False,
    more: Annotated[list[str] | None, typer.Argument(metavar="more", hidden=True)] = None,
) -> None:
    """Throw dice on the felt, without drawing them. Spaces need no quotes."""
    from game.dice import parse_dice

    words = [dice, *(more or ())]
    if flag := next((word for word in words if re.match("--[a-zA-Z]{2}", word)), None):
        raise MalformedError(f"There is no option {flag[:40]}. The options are --times, --seed and --json.")
    expression = parse_dice(" ".join(words))
    rng = Random(seed)
    rolls = [_thrown(expression, rng) for _ in _counting(times, "Throwing", len(expression.sides))]
    if as_json:
        typer.echo(json.dumps({"throws": [_as_json(*each) for each in rolls]}))
        return
    for rule in dict.fromkeys(rule for each in rolls for rule in each.reckoning.rules()):
        typer.echo(rule, err=True)
    for each in rolls:
        typer.echo(f"{each.reckoning.working()} = {each.reckoning.total}")


class _Rolled(NamedTuple):
    reckoning: "Reckoning"
    rest_s: float
    tilt_deg: float


def _thrown(expression: "DiceExpression", rng: Random) -> _Rolled:
    """The dice that an explosion adds are thrown among those that lie there already."""
    from game.dice import Pose, throw_undrawn, tilt_deg
    from game.dice.reckoning import Reckoning

    reckoning, lying, rest_s = Reckoning(expression), list[Pose](), 0.0
    while reckoning.waiting:
        throw = throw_undrawn(reckoning.waiting, rng.getrandbits(63), among=lying)
        reckoning.land(throw.faces)
        lying += throw.poses
        rest_s = max(rest_s, throw.elapsed)
    return _Rolled(reckoning, rest_s, max(map(tilt_deg, lying)))


def _as_json(reckoning: "Reckoning", rest_s: float, tilt_deg: float) -> dict[str, Any]:
    return {
        "faces": [face for die in reckoning.dice for face in die.faces],
        "total": reckoning.total,
        "rest_s": round(rest_s, 3),
        "tilt_deg": round(tilt_deg, 4),
        "dice": [
            {
                "sides": die.term.sides,
                "faces": die.faces,
                "value": die.value,
                "kept": not die.dropped,
                "exploded": die.exploded,
            }
            for die in reckoning.dice
        ],
    }


def fairness(
    throws: Annotated[int, typer.Option(min=0, max=MOST_THROWS, help="Throws of each die and pair.")] = 2000,
    soak: Annotated[int, typer.Option(min=0, max=MOST_THROWS, help="Wild throws of 1-40 dice.")] = 200,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Test that the dice are fair, stay on the felt and lie flat. Exits with 1 if they fail."""
    from game.dice.proof import Soak, trials

    def say(line: str) -> None:
        if not as_json:
            typer.echo(line)

    seed = Random().getrandbits(32) if seed is None else seed
    say(f"Seed {seed}")
    rows = []
    for trial, count in trials(throws) if throws else ():
        rng = Random(f"{trial.name} {seed}")
        for _ in _counting(count, trial.name, len(trial.sides)):
            trial.throw_once(rng)
        rows.append(_figures(trial))
        say(_trial_line(rows[-1]))
    soaked, rng = Soak(), Random(f"soak {seed}")
    for _ in _counting(soak, "Wild throws", 20):
        soaked.throw_once(rng)
    shaken, rng = Soak(), Random(f"cups {seed}")
    for _ in _counting(soak // 3, "Hands under a cup", 12):
        shaken.shake_once(rng)
    uneven = [row["name"] for row in rows if row["p"] is not None and row["p"] < _FALSE_ALARMS / len(rows)]
    problems = [f"{name} is uneven" for name in uneven] + soaked.faults + shaken.faults
    if as_json:
        soaks = {"soak": asdict(soaked), "cups": asdict(shaken)}
        typer.echo(json.dumps({"seed": seed, "trials": rows, **soaks, "passed": not problems}))
    if soak:
        say(_soak_line(soaked))
    if shaken.throws:
        say(f"Under cups: {_soak_line(shaken)}")
    say("\n".join(problems) or "Nothing wrong was found.")
    if problems:
        raise typer.Exit(1)


def _figures(trial: "Trial") -> dict[str, Any]:
    tally = trial.tally
    return {
        "name": trial.name,
        "throws": tally.total,
        "chi_squared": tally.chi_squared,
        "freedom": tally.freedom,
        "p": tally.p_value if tally.enough else None,
        "rest_s": {"median": trial.rest_s(0.5), "p99": trial.rest_s(0.99), "longest": trial.rest_s(1)},
    }


def _trial_line(row: dict[str, Any]) -> str:
    chance = "too few" if row["p"] is None else f"p {row['p']:.3f}"
    rest = ", ".join(f"{name} {seconds:.2f}" for name, seconds in row["rest_s"].items())
    return (
        f"{row['name']:<13}{row['throws']:>7,} throws  chi2({row['freedom']:>3}) {row['chi_squared']:>6.1f}  "
        f"{chance}  rest {rest} s"
    )


def _soak_line(soak: "Soak") -> str:
    return (
        f"{soak.throws:,} wild throws and {soak.rerolls:,} rerolls, {soak.dice:,} dice: "
        f"{len(soak.faults):,} faults, {soak.thrown_again:,} thrown again, "
        f"worst tilt {soak.worst_tilt_deg:.2f} degrees, longest {soak.longest_s:.2f} s"
    )


def _counting(throws: int, description: str, dice: int) -> Iterable[int]:
    """A range, with a progress bar on standard error if it will take a while and someone is watching."""
    if throws * dice < _WORTH_A_BAR or not sys.stderr.isatty():
        return range(throws)
    from rich.console import Console
    from rich.progress import track

    return track(range(throws), description, console=Console(stderr=True), transient=True)
