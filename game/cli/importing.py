"""`flagon import`: characters from files, into the campaign."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import warn_about_settings
from rules.money import coins

if TYPE_CHECKING:
    from game.campaign.arrivals import Arrival
    from game.campaign.importers import Imported

Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="For text that is not Unicode, such as cp1250 or gbk.")
]
Tab = Annotated[
    str | None, typer.Option(metavar="NAME", help="The worksheet or table to read, if there are several.")
]


def import_files(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Character files, stat blocks or party lists.")
    ],
    take_purse: Annotated[
        bool,
        typer.Option(
            "--take-purse/--keep-purse", help="Whether the file's purse replaces a known character's."
        ),
    ] = False,
    encoding: Encoding = None,
    tab: Tab = None,
) -> None:
    """Add characters to the campaign, or update them by name. One bad file stops them all."""
    from game.campaign.arrivals import bring_in
    from game.campaign.campaign import Header
    from game.campaign.importers import read_characters
    from game.campaign.shelf import open_current
    from game.settings import Settings

    found = [imported for file in dict.fromkeys(files) for imported in read_characters(file, encoding, tab)]
    warn_about_settings()
    with closing(open_current(Settings.load())) as campaign:
        arrivals = bring_in(campaign, found, lambda _: take_purse)
        name = campaign.read(Header).name
    for arrival in arrivals:
        print(_report(arrival, take_purse))
    for warning in dict.fromkeys(note for imported in found for note in _warnings(imported)):
        print(warning)
    added = sum(arrival.known is None for arrival in arrivals)
    print(f"{name}: {added} added, {len(arrivals) - added} updated.")


def _warnings(imported: "Imported") -> list[str]:
    """What the window's preview would have shown, and must not pass unseen."""
    others = ", ".join(f"“{title}”" for title in imported.tabs if title != imported.tab)
    chosen = [f"Read the tab “{imported.tab}”; --tab chooses another: {others}."] if others else []
    return [*chosen, *imported.draft.left_out, *(f"{note}." for note in imported.draft.missing)]


def _report(arrival: "Arrival", take_purse: bool) -> str:
    imported, known = arrival
    stated = coins(imported.character.purse_cp)
    if known is None:
        return f"Added {imported.character.name} ({imported.format}), with {stated}."
    if not arrival.purses_differ:
        purse = f"The purse stays at {coins(known.purse_cp)}."
    elif take_purse:
        purse = f"The purse went from {coins(known.purse_cp)} to {stated}."
    else:
        purse = f"The purse stays at {coins(known.purse_cp)}; --take-purse would make it {stated}."
    return f"Updated {known.name} ({imported.format}). {purse}"
