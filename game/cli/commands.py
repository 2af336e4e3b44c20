"""The commands. Each imports what it needs, so that none waits for the others' libraries."""

from typing import Annotated

import typer

from game.cli.arguments import Phones
from game.cli.bench import bench
from game.cli.games import games
from game.cli.homebrew import homebrew
from game.cli.importing import import_files
from game.cli.odds import odds
from game.cli.play import open_game, play
from game.cli.recap import recap
from game.cli.roll import fairness, roll
from game.cli.screenshot import screenshot
from game.cli.sheet import sheet
from rules.errors import MalformedError

cli = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
cli.command()(play)
cli.command()(games)
cli.command()(homebrew)
cli.command()(odds)
cli.command(context_settings={"ignore_unknown_options": True})(roll)
cli.command()(fairness)
cli.command()(sheet)
cli.command("import")(import_files)
cli.command()(recap)
cli.command()(screenshot)
cli.command()(bench)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Felt & Flagon {version('felt-and-flagon')}")
        raise typer.Exit


@cli.callback(invoke_without_command=True)
def flagon(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
    phones: Phones = None,
) -> None:
    """Felt & Flagon: contests for D&D tables, on honest dice. With no command, opens the game."""
    if phones is not None:
        if context.invoked_subcommand:
            raise MalformedError("--phones goes with `flagon` alone, or after `flagon play`.")
        open_game(phones)
    elif context.invoked_subcommand is None:
        open_game()
