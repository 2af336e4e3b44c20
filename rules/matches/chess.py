"""Chess, and the other board games of the learned: Knowledge (Gaming) against a candle."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Annotated, TypeAlias

from pydantic import Field

from rules.abilities import Ability, BoardGame, GamingSet
from rules.character import Character
from rules.engine import (
    POT_RULE,
    Answer,
    Attempt,
    Choose,
    Contest,
    DataTable,
    Decision,
    Event,
    Family,
    Gravity,
    HouseRule,
    Notice,
    Option,
    Outcome,
    Play,
    Revealed,
    Seat,
    Staked,
    Switch,
    Table,
    Term,
    Tip,
    View,
    bonus_of,
    check,
    dice,
    roll,
    secret_picks,
)
from rules.engine.figures import typeset
from rules.matches.lead import POINT_RULES, WINNING_LEAD, Score, decided, play_phase
from rules.mixing import Mixes, solve

WHITE, BLACK = 0, 1
PHASE_MINUTES = 10
FEWEST_PHASES = 2
LARGEST_MODIFIER = 10
STRATEGIES = (
    "General attack",
    "Build up position",
    "Wreck their position",
    "Set a trap",
    "Trade down",
    "Attack the king",
)
_SHORT_NAMES = ("General", "Build up", "Wreck", "Trap", "Trade", "King")
_MOST_NAMED = 2
_OUTGUESSING = "Beat their pick, and this phase's check swings your way by that much."
_SHORT_GAME = 4  # phases: if the die can give fewer, even players draw over a third of their games

Chart: TypeAlias = tuple[tuple[int, ...], ...]
"""What White adds, by White's strategy and then Black's."""
_SIX = Field(min_length=len(STRATEGIES), max_length=len(STRATEGIES))
_Modifier = Annotated[int, Field(ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER)]
CHESS_CHART: DataTable[Chart] = DataTable(
    "chess_chart", Annotated[tuple[Annotated[tuple[_Modifier, ...], _SIX], ...], _SIX]
)
_STRATEGY_OPTIONS = [Option(str(face), name, str(face)) for face, name in enumerate(STRATEGIES, 1)]


class ChessOptions(Staked):
    board_game: BoardGame = Field(
        BoardGame.CHESS, title="Game", description="Which board game is played, all by the same rules."
    )
    strategies: Switch = Field(
        True,
        title="Strategies",
        description="Before each roll both pick a strategy in secret, and the better pick gains a bonus.",
    )


@dataclass
class Game:
    options: ChessOptions
    chart: Chart
    score: Score = field(default_factory=lambda: Score([0, 0]))
    limit: int = 0  # in phases, once it has been rolled
    locked: list[Seat] = field(default_factory=list)
    strategies: list[int] = field(default_factory=list)  # the faces last uncovered, from 1

    @property
    def modifier(self) -> int:
        return self.chart[self.strategies[WHITE] - 1][self.strategies[BLACK] - 1] if self.strategies else 0

    @property
    def minutes(self) -> int:
        return PHASE_MINUTES * len(self.score.phases)


class CandleLit(Event):
    """The limit is known."""


class Uncovered(Revealed):
    """Both strategy dice are shown."""


def gaming_check(seat: Seat, character: Character) -> Attempt:
    """Intelligence, with ranks or with proficiency, whichever is higher."""
    ranks, attempt = len(character.board_games), check(seat, Ability.INT, "Gaming check")
    if ranks > character.training(GamingSet.CHESS).bonus(character.proficiency):
        return replace(attempt, plus=(Term(ranks, "ranks" if ranks > 1 else "rank"),), proficient=True)
    return replace(attempt, game=GamingSet.CHESS)


def gaming_bonus(character: Character) -> int:
    return bonus_of(character, gaming_check(WHITE, character))


def game_time(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    return f"{hours} h" + f" {minutes} min" * bool(minutes) if hours else f"{minutes} min"


def play(table: Table, game: Game) -> Play[Outcome]:
    table.ante(game.options.stake)
    bonuses = (Term(sum(map(gaming_bonus, table.characters)), "for both bonuses"),)
    length = dice(WHITE, "phase limit", 6, plus=bonuses, adjustable=True)
    length.cupped = any(map(table.hides, table.seats))
    game.limit = max(FEWEST_PHASES, (yield from roll(table, length, "How long can this game last?")).total)
    table.tell(
        CandleLit(f"Stalemate comes after {game.limit} phases, or {game_time(game.limit * PHASE_MINUTES)}.")
    )
    for phase in range(1, game.limit + 1):
        if game.options.strategies:
            yield from _pick_strategies(table, game)
        white, black = (gaming_check(seat, table[seat]) for seat in table.seats)
        white.plus += (Term(game.modifier, "strategy"),)
        yield from play_phase(table, game.score, (white, black), f"Phase {phase}: both make a Gaming check.")
        if outcome := decided(table, game.score):
            return replace(outcome, reason=f"{outcome.reason} The game took {game_time(game.minutes)}.")
    return Outcome.draw(f"Stalemate, after {game_time(game.minutes)}.")


def _pick_strategies(table: Table, game: Game) -> Play[None]:
    game.strategies = []
    questions = {
        seat: Choose(
            seat,
            f"{table.name(seat)}, pick a strategy.",
            _STRATEGY_OPTIONS,
            topic="strategy",
            hint=_OUTGUESSING,
            hints=_what_each_beats(game.chart, seat),
        )
        for seat in table.seats
    }
    picks = yield from secret_picks(table, questions, game.locked)
    game.locked, game.strategies = [], [int(picks[seat]) for seat in table.seats]
    white, black = (STRATEGIES[face - 1] for face in game.strategies)
    effect = "White takes " + typeset(f"{game.modifier:+}") if game.modifier else "neither gains"
    table.tell(Uncovered(f"{white} meets “{black.lower()}”: {effect}."))


@lru_cache(maxsize=16)
def _what_each_beats(chart: Chart, seat: Seat) -> dict[str, str]:
    """Its best wins, as the chooser gains them. The chart itself is from White's side."""
    hints = {}
    for place, option in enumerate(_STRATEGY_OPTIONS):
        gains = chart[place] if seat == WHITE else [-row[place] for row in chart]
        ranked = sorted(zip(gains, _SHORT_NAMES, strict=True), key=lambda pair: -pair[0])
        wins = [f"{name} +{gain}" for gain, name in ranked if gain > 0]
        named = wins if len(wins) <= _MOST_NAMED else [wins[0], f"{len(wins) - 1} more"]
        hints[option.key] = f"Beats {', '.join(named) or 'nothing'}"
    return hints


@lru_cache(maxsize=8)
def best_mixes(chart: Chart) -> Mixes:
    """An even mix of all six where that cannot be exploited, as on our own chart."""
    mixes, count = solve(chart), len(chart)
    even = [1 / count] * count
    worst, best = min(map(sum, zip(*chart, strict=True))), max(map(sum, chart))
    return Mixes(even, even, mixes.value) if worst == best else mixes


def policy(view: View[Game], decision: Decision, rng: Random) -> Answer:
    mixes = best_mixes(view.state.chart)
    return rng.choices(_STRATEGY_OPTIONS, mixes.rows if view.viewer == WHITE else mixes.columns)[0].key


def advise(characters: Sequence[Character], options: ChessOptions) -> list[Notice]:
    game = options.board_game
    white, black = (f"{each.name} ({gaming_bonus(each):+})".replace("(-", "(−") for each in characters)
    untrained = [
        Notice(f"{each.name} has never learned {game.label}.", Gravity.ENTRY)
        for each in characters
        if game not in each.board_games
        and not (game is BoardGame.CHESS and each.training(GamingSet.CHESS).rank)
    ]
    return [*untrained, *_warn_of_a_short_game(characters), Tip(f"{white} plays White against {black}.")]


def _warn_of_a_short_game(characters: Sequence[Character]) -> list[Notice]:
    """With an NPC seated it tells of their bonus, and so stays behind the DM's screen."""
    bonuses = sum(map(gaming_bonus, characters))
    fewest, most = (max(FEWEST_PHASES, face + bonuses) for face in (1, 6))
    if fewest >= _SHORT_GAME:
        return []
    phases = f"{fewest} to {most}" if most > fewest else f"only {most}"
    text = f"These two may well draw: they get {phases} phases to pull {WINNING_LEAD} points clear."
    return [(Tip if any(each.npc for each in characters) else Notice)(text, Gravity.WARNING)]


CHESS = Contest(
    id="chess",
    name="Chess",
    family=Family.MATCHES,
    pitch="Out-think them before the candle burns down.",
    seats=(2, 2),
    minutes=6,
    abilities=(Ability.INT,),
    rules=(
        "Only those who have learned the game may play. The first seat is White.",
        "A Gaming check adds Intelligence, and either one rank for each board game learned or chess "
        "proficiency, whichever is higher.",
        f"The game lasts at most 1d6 phases plus both players' bonuses. A phase is {PHASE_MINUTES} minutes.",
        *POINT_RULES,
        f"A lead of {WINNING_LEAD} points wins. Reaching the limit is stalemate.",
        "With strategies, both pick one of six in secret each phase, and a chart modifies White's check.",
        HouseRule("The chart is our own, and the DM can edit it at set-up."),
        HouseRule(f"The limit is at least {FEWEST_PHASES}. All nine board games are played by these rules."),
        POT_RULE,
    ),
    options=ChessOptions,
    start=lambda table, options: Game(options, table.data(CHESS_CHART)),
    play=play,
    policy=policy,
    advise=advise,
    tables=(CHESS_CHART,),
    secrets=True,
)
