"""`flagon odds`."""

import json
from random import Random
from typing import Annotated

import typer

from game.cli.arguments import AsJson, ContestId, Seats, Seed, Settings, read_seats, read_settings

_BATCH = 100


def odds(
    contest_id: ContestId,
    seat: Seats = None,
    settings: Settings = None,
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many games to simulate.")] = 10_000,
    seed: Seed = None,
    as_json: AsJson = False,
    effect: Annotated[
        list[str] | None, typer.Option(help="SEAT:NAME[:ABILITY], as in 1:enhance-ability:str.")
    ] = None,
    rig: Annotated[
        list[str] | None, typer.Option(help="NAME[:WHO[:for|against|±N]], as in loaded or edge:1:-3.")
    ] = None,
) -> None:
    """Simulates a contest, and prints each seat's chances."""
    from rich.console import Console
    from rich.progress import track

    from game.deeds import under_effects
    from game.homebrew.lookup import named_contest
    from game.rigs import read_rig
    from game.setups import for_odds, make_setup
    from rules.engine.simulation import Odds
    from rules.money import coins, signed_coins

    contest = named_contest(contest_id)
    characters = under_effects(read_seats(seat, contest.seats[0]), effect or ())
    setup = for_odds(make_setup(contest, characters, read_settings(settings)))
    if rigs := tuple(read_rig(contest, characters, spec) for spec in rig or ()):
        setup = setup.model_copy(update={"screened": True, "rigs": (*setup.rigs, *rigs)})
    tally, rng, console = Odds(len(characters)), Random(seed), Console(stderr=True)
    quiet = not console.is_terminal
    for done in track(range(0, games, _BATCH), "Playing", console=console, transient=True, disable=quiet):
        tally.simulate(contest, setup, min(_BATCH, games - done), rng)
    rows = [
        (character.name, tally.win(index), tally.net[index] / games, tally.staked[index] / games)
        for index, character in enumerate(characters)
    ]
    draw, throws = tally.draws / games, tally.throws / games
    if as_json:
        seats = [dict(zip(("name", "win", "net_cp", "staked_cp"), row, strict=True)) for row in rows]
        print(json.dumps({"games": games, "draw": draw, "mean_throws": throws, "seats": seats}, indent=1))
        return
    print(f"{contest.name}: {games:,} games, {throws:.1f} throws each, {draw:.1%} drawn")
    width = max(len(character.name) for character in characters)
    for name, win, net, staked in rows:
        money = f"{signed_coins(round(net))} a game, on {coins(round(staked))} staked"
        print(f"  {name:<{width}}  wins {win:6.1%}  {money}")
