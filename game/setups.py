"""Taking the snapshot that a contest is played from."""

from collections.abc import Mapping, Sequence
from typing import Any

from assets import read_data
from game.rigs import own_rigs
from rules.character import Character
from rules.engine import AnyContest, editions
from rules.engine.journal import Setup
from rules.money import MOST_COPPER
from rules.registry import CONTESTS, contest_of, written_down


def make_setup(
    contest: AnyContest,
    characters: Sequence[Character],
    settings: Mapping[str, Any] | None = None,
    seed: int = 0,
    house_tables: Mapping[str, Any] | None = None,
    edition: int | None = None,
) -> Setup:
    """Checks the seats and options, and loads the contest's data, or the campaign's own version of it."""
    contest.check_seats(len(characters))
    own, rigs = house_tables or {}, own_rigs(contest, characters)
    if edition != editions.FIRST:  # Sheets from the first release have no class levels.
        characters = [each if each.class_levels else each.with_levels_in_step() for each in characters]
    return Setup(
        contest=contest.id,
        characters=tuple(
            character.model_copy(update={"portrait": "", "looks": None}) for character in characters
        ),
        options=contest.options.parse(settings or {}).settings(),
        tables={table.name: own.get(table.name) or read_data(table.name) for table in contest.tables},
        seed=seed,
        edition=editions.LATEST if edition is None else edition,
        screened=bool(rigs),
        rigs=rigs,
        homebrew=written_down(contest),
    )


def with_missing_tables(contest: AnyContest, setup: Setup) -> Setup:
    """The same snapshot, with any data that the contest has come to need since it was taken."""
    missing = {
        table.name: read_data(table.name) for table in contest.tables if table.name not in setup.tables
    }
    return Setup(**setup.model_dump(exclude={"tables"}), tables=setup.tables | missing) if missing else setup


def for_odds(setup: Setup, characters: Sequence[Character] = ()) -> Setup:
    """The same, or the same for other characters, with purses that cover any bet."""
    rich = [one.model_copy(update={"purse_cp": MOST_COPPER * 500}) for one in characters or setup.characters]
    return Setup(**for_simulation(setup).model_dump(exclude={"characters"}), characters=tuple(rich))


def for_simulation(setup: Setup) -> Setup:
    """The same, with every die in the game's own hands."""
    if setup.contest not in CONTESTS and setup.homebrew is None:
        return setup
    options = contest_of(setup).options.parse(setup.options).for_simulation()
    return Setup(**setup.model_dump(exclude={"options"}), options=options.settings())
