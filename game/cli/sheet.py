"""`flagon sheet`: what a character file holds."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.campaign.importers import Imported, read_characters
from game.cli.importing import Encoding, Tab
from rules.abilities import Skill
from rules.character import Character


def sheet(
    file: Annotated[
        Path, typer.Argument(help="A character file, stat block or party list.", show_default=False)
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    encoding: Encoding = None,
    tab: Tab = None,
) -> None:
    """Show what a character file holds. Nothing is stored."""
    found = read_characters(file, encoding, tab)
    if as_json:
        print(json.dumps([_summary(one.character) for one in found], indent=2))
        return
    console = Console(highlight=False)
    for one in found:
        console.print(Text.assemble((one.character.name, "bold"), f"  ({one.format})"), _preview(one), "")


def _summary(character: Character) -> dict[str, object]:
    return {
        "name": character.name,
        "level": character.level,
        "proficiency_bonus": character.proficiency,
        "abilities": character.abilities,
        "skills": {skill: character.skill_total(skill) for skill in Skill},
        "max_hp": character.max_hp,
        "armor_class": character.armor_class,
        "purse_cp": character.purse_cp,
    }


def _preview(imported: Imported) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    parts = {"Read": imported.read, "Defaulted": imported.defaulted, "Ignored": imported.ignored}
    for title, phrases in parts.items():
        if phrases:
            table.add_row(title, Text("\n".join(phrases)))
    return table
