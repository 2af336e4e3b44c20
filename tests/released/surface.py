"""Lists all that a program can be written against: names, signatures, flags, ids and option keys.

Run it on a release to pin that release: `python -m tests.released.surface FOLDER`.
"""

import ast
import json
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import griffe
import typer.main
from typer.testing import CliRunner

from game.cli.main import cli
from rules.engine.options import choices_of
from rules.registry import CONTESTS

ROOT = Path(__file__).parents[2]
PACKAGES = ("assets", "game", "rules", "scenes")
JSON_COMMANDS = ("games", "odds high-dice --games 1", "roll 2d6")
_MARKS = {"variadic positional": "*", "variadic keyword": "**"}


def names():
    """Every public name, with its parameters, and whether it is only imported or inherited there."""
    loader = griffe.GriffeLoader(search_paths=[ROOT], allow_inspection=False)
    packages = [loader.load(package) for package in PACKAGES]
    return {path: parameters for package in packages for path, parameters in _within(package, package.path)}


def _unpacked(module):
    """The names in `A, B = ...`, which griffe passes over."""
    statements = ast.parse(module.source).body if module.is_module else ()
    targets = [target for each in statements if isinstance(each, ast.Assign) for target in each.targets]
    return [name.id for target in targets if isinstance(target, ast.Tuple) for name in target.elts]


def _within(parent, path):
    yield from ((f"{path}.{name}", ([], False)) for name in _unpacked(parent) if not name.startswith("_"))
    for name, member in parent.all_members.items():
        if name.startswith("_"):
            continue
        try:
            thing = member.final_target if member.is_alias else member
        except (griffe.AliasResolutionError, griffe.CyclicAliasError):
            continue
        imported = parent.is_module and member.is_alias and name not in (parent.exports or ())
        if not (imported and thing.is_module):
            yield f"{path}.{name}", (_parameters(thing), imported or member.inherited)
            if thing.is_module or thing.is_class:
                inner = _within(thing, f"{path}.{name}")
                yield from ((key, (taken, copy or imported)) for key, (taken, copy) in inner)


def _parameters(thing):
    """`a`, `b=` if it has a default, and `*` before those that are given by keyword."""
    if thing.is_class and any(str(base).endswith("NamedTuple") for base in thing.bases):
        fields = [each for each in thing.members.values() if each.is_attribute and each.annotation]
        return [f"{each.name}{'=' * bool(each.value)}" for each in fields if "property" not in each.labels]
    if not (thing.is_class or thing.is_function):
        return []
    parameters = []
    for each in thing.parameters:
        if each.kind.value == "keyword-only" and "*" not in parameters:
            parameters.append("*")
        mark = _MARKS.get(each.kind.value, "")
        parameters.append(f"{mark}{each.name}{'=' * bool(each.default and not mark)}")
    return [each for each in parameters if each not in ("self", "cls")]


def accepts(now, released):
    """Whether every call that fitted the released parameters fits these."""

    def parted(parameters):
        cut = parameters.index("*") if "*" in parameters else len(parameters)
        return [each.rstrip("=") for each in parameters[:cut]]

    same_order = parted(now)[: len(parted(released))] == parted(released)
    kept = all(each in now or f"{each}=" in now for each in released if each != "*")
    return same_order and kept and all(each in released or each[-1] == "=" or "*" in each for each in now)


def facts():
    """One line for each command, flag, JSON key, screen, contest, option and choice."""
    from scenes.screenshots import SCREENS

    for name, command in typer.main.get_command(cli).commands.items():
        hints = get_type_hints(command.callback)
        for parameter in command.params:
            choices = get_args(hint) if get_origin(hint := hints[parameter.name]) is Literal else ()
            for flag in (*parameter.opts, *parameter.secondary_opts):
                yield f"flagon {name} {flag}"
                yield from (f"flagon {name} {flag} {each}" for each in choices)
    for command in JSON_COMMANDS:
        printed = json.loads(CliRunner().invoke(cli, [*command.split(), "--json"]).stdout)
        yield from (f"flagon {command} --json: {key}" for key in _keys(printed))
    yield from (f"screen {name}" for name in SCREENS)
    for contest in CONTESTS.values():
        yield from (f"contest {contest.id} seats {n}" for n in range(contest.seats[0], contest.seats[1] + 1))
        for key, field in contest.options.model_fields.items():
            yield f"contest {contest.id} {key}"
            yield from (f"contest {contest.id} {key}={choice}" for choice in choices_of(field))


def _keys(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from _keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(inner, f"{path}[]")


def write(folder):
    own = (" ".join([path, *taken]) for path, (taken, copy) in sorted(names().items()) if not copy)
    for name, lines in {"names.txt": own, "facts.txt": dict.fromkeys(facts())}.items():
        (folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
