"""Dragon chess at the fair: three won checks give checkmate, and each side has one feint."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import Field

from rules.abilities import Ability, Skill
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.engine import (
    POT_RULE,
    Contest,
    Event,
    Family,
    Outcome,
    Play,
    Seat,
    Staked,
    Switch,
    Table,
    check,
    confirm,
    opposed,
)
from rules.tavern.dragonchess import wits

CHECKMATE = 3
_FEINTING = "If your Deception beats their Insight, they have disadvantage on the next check."


class FeintOptions(Staked):
    feints: Switch = Field(
        True,
        title="Feints",
        description="Once a game, each player may try Deception to give the other disadvantage.",
    )


@dataclass
class Exhibition:
    options: FeintOptions
    feints: list[bool]  # who has theirs in hand
    wins: list[int] = field(default_factory=lambda: [0, 0])
    fooled: list[Seat] = field(default_factory=list)  # for this round's check
    round: int = 0


class Feinted(Event):
    """The seat has tried its feint, which worked if the rival is now fooled."""


class BoardWon(Event):
    """The seat won a check, and with it one of the three boards."""


def play(table: Table, game: Exhibition) -> Play[Outcome]:
    table.ante(game.options.stake)
    while True:
        game.round += 1
        for seat in table.seats:
            if game.feints[seat]:
                yield from _offer_feint(table, game, seat)
        checks = [wits(seat, disadvantage="fooled" if seat in game.fooled else "") for seat in table.seats]
        winner = yield from opposed(table, checks, "Make your moves: the higher Intelligence check scores.")
        game.fooled = []
        if winner is None:
            table.tell("The checks are level, and nothing falls.")
            continue
        game.wins[winner] += 1
        name, score = table.name(winner), f"{game.wins[winner]}–{game.wins[1 - winner]}"
        table.tell(BoardWon(f"{name} takes a piece: {score}.", winner))
        if game.wins[winner] == CHECKMATE:
            return Outcome.win(winner, f"Checkmate! {name} wins {score}.")


def time_to_feint(wins: Sequence[int]) -> bool:
    """Once a check can end the game, so that the feint is never left unspent."""
    return max(wins) == CHECKMATE - 1


def _offer_feint(table: Table, game: Exhibition, seat: Seat) -> Play[None]:
    name, rival, advice = table.name(seat), 1 - seat, time_to_feint(game.wins)
    if not (
        yield from confirm(
            seat,
            f"{name}, use your one feint?",
            "Feint",
            "Save it",
            topic="feint",
            advice=advice,
            hint=_FEINTING,
        )
    ):
        return
    attempts = [check(seat, Skill.DECEPTION), check(rival, Skill.INSIGHT)]
    fools = (yield from opposed(table, attempts, f"{name} feints: Deception against Insight.")) == seat
    game.feints[seat] = False
    if fools:
        game.fooled.append(rival)
    verdict = "takes the bait, and has disadvantage" if fools else "sees through the feint"
    table.tell(Feinted(f"{table.name(rival)} {verdict}.", seat))


CARNIVAL_DRAGON_CHESS = Contest(
    id="carnival-dragon-chess",
    name="Carnival Dragon Chess",
    family=Family.CARNIVAL,
    pitch="No dice pools: three checks to mate, and one feint each.",
    seats=(2, 2),
    minutes=3,
    abilities=(Ability.INT, Ability.CHA),
    rules=(
        "Oppose Intelligence (dragonchess). Three won checks give checkmate. A tie scores nothing.",
        "Once a game, before a check, you may feint: your Deception against their Insight.",
        "If you beat them, they have disadvantage on that check. Either way, the feint is spent.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=FeintOptions,
    start=lambda table, options: Exhibition(options, [options.feints] * 2),
    play=play,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
