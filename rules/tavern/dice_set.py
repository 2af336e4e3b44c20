"""Peaks and Twins: a few dice seen early, a round of betting, and then the rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from pydantic import Field

from rules.abilities import Ability, GamingSet
from rules.betting import (
    BETTING_RULE,
    CROWD_RULE,
    CrowdOptions,
    advise_crowd,
    ante,
    betting_round,
    carry_over,
    cut_short,
    heads_at,
)
from rules.cheating import CAUGHT_RULE, CHEAT, FAIR, is_tempted
from rules.engine import (
    Answer,
    Bet,
    Contest,
    Decision,
    Die,
    Event,
    Family,
    HouseRule,
    Option,
    Outcome,
    Play,
    Seat,
    Table,
    View,
)
from rules.gamblers import Prospect, Scorer, wager_on, win_chance
from rules.hands import (
    Deal,
    Hand,
    Score,
    clear_felt,
    covert_step,
    deal_dice,
    empty_hands,
    gather,
    showdown,
    throw_for_hands,
)

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CHEAT_RULE = (
    "Sleight of Hand must beat every rival's passive Perception and passive Wisdom (dice). "
    "While cheating is on, every die is thrown under the cup, so that nothing gives a cheat away."
)


class PeaksOptions(CrowdOptions):
    score: Literal["highest", "total"] = Field(
        "highest", title="Score", description="The highest die and then the next, or the total of three."
    )


@dataclass(kw_only=True)
class DiceSet(Deal):
    pool: int
    early: tuple[int, int, int]  # untrained, proficient and with expertise
    score: Scorer
    cheat_adds: bool  # a cheat's die joins the pool, and does not merely come early

    def pool_of(self, seat: Seat) -> int:
        return self.pool + self.heads[seat] - 1


class PotStays(Event):
    """Nobody has a pair."""


def highest_three(faces: tuple[int, ...]) -> Score:
    return tuple(sorted(faces, reverse=True)[:3])


def total_of_three(faces: tuple[int, ...]) -> Score:
    return (sum(highest_three(faces)),)


def best_set(faces: tuple[int, ...]) -> Score:
    """Its size, and its face."""
    return max((faces.count(face), face) for face in faces)


def in_sets(held: Sequence[Die]) -> list[Die]:
    """Like with like, and the best set first."""
    counts = Counter(die.face for die in held)
    return sorted(held, key=lambda die: (-counts[die.face], -die.face))


def _describe_peak(score: Score) -> str:
    return "–".join(map(str, score)) if score[1:] else f"a total of {score[0]}"


def describe_set(score: Score) -> str:
    size, face = score
    if size < 3:
        return f"twin {face}s" if size == 2 else "no pair"
    return f"{_COUNTS[size] if size < len(_COUNTS) else size} {face}s"


def start_peaks(table: Table, options: PeaksOptions) -> DiceSet:
    score = highest_three if options.score == "highest" else total_of_three
    return _start(table, options, 3, (0, 1, 2), score, cheat_adds=False)


def start_twins(table: Table, options: CrowdOptions) -> DiceSet:
    return _start(table, options, 5, (0, 2, 3), best_set, cheat_adds=True)


def _start(
    table: Table,
    options: CrowdOptions,
    pool: int,
    early: tuple[int, int, int],
    score: Scorer,
    *,
    cheat_adds: bool,
) -> DiceSet:
    return DiceSet(
        options=options,
        dealer=table.seats[-1],
        heads=heads_at(table.characters, options.crowd),
        hands=empty_hands(table),
        pool=pool,
        early=early,
        score=score,
        cheat_adds=cheat_adds,
    )


def _play_hands(table: Table, game: DiceSet, trick: str) -> Play[None]:
    ante(table, game)
    ranks = {seat: table[seat].training(GamingSet.DICE).rank for seat in game.contenders(table.playing)}
    early = {seat: [6] * game.early[rank] for seat, rank in ranks.items()}
    yield from deal_dice(table, game, early, "Those who know dice throw some early, under the cup.")
    if game.options.cheating:
        unseen, _ = yield from covert_step(table, game, lambda _: [Option(CHEAT, trick)], [6], GamingSet.DICE)
        for seat, done in unseen.items():
            game.hands[seat].swap([], done.spares)
    yield from betting_round(table, game)
    rest = {
        seat: [6] * (game.pool_of(seat) - len(game.hands[seat].seeming))
        for seat in game.contenders(table.playing)
    }
    thrown = yield from throw_for_hands(table, rest, "The rest of the dice.", private=game.options.cheating)
    for seat, new in thrown.items():
        hand = game.hands[seat]
        room = len(new) if game.cheat_adds else game.pool_of(seat) - len(hand.dice)
        hand.swap([], new[:room])
        hand.seeming += rest[seat]
    if thrown:
        gather(table)


def play_peaks(table: Table, game: DiceSet) -> Play[Outcome]:
    yield from _play_hands(table, game, "See one more die early")
    return showdown(table, game, game.score, _describe_peak, lambda hand: hand.dice[:3])


def _without_the_extra_die(hand: Hand) -> list[Die]:
    """A cheat palms the die that matters least, unless every one is in the set."""
    return in_sets(hand.dice)[: max(len(hand.seeming), best_set(hand.faces)[0])]


def play_twins(table: Table, game: DiceSet) -> Play[Outcome]:
    while True:
        yield from _play_hands(table, game, "Slip in an extra die")
        outcome = showdown(table, game, best_set, describe_set, _without_the_extra_die)
        seats = game.contenders(table.playing)
        if not seats or any(best_set(game.hands[seat].faces)[0] > 1 for seat in seats):
            return outcome
        clear_felt(table)
        table.tell(PotStays("Not a pair among them. The pot stays, and everyone antes again."))
        carry_over(table, game)
        game.hands = empty_hands(table)
        game.round += 1


def policy(view: View[DiceSet], decision: Decision, rng: Random) -> Answer:
    game, seat = view.state, view.viewer
    if not isinstance(decision, Bet):
        return CHEAT if is_tempted(view, seat, rng, GamingSet.DICE) else FAIR
    hand = game.hands[seat]
    to_come = game.pool_of(seat) - len(hand.seeming if game.cheat_adds else hand.dice)
    rivals = tuple(
        Prospect((), (6,) * game.pool_of(each)) for each in game.live(view.playing) if each != seat
    )
    return wager_on(view, decision, win_chance(game.score, Prospect(hand.faces, (6,) * to_come), rivals), rng)


PEAKS = Contest(
    id="peaks",
    name="Peaks",
    family=Family.TAVERN,
    pitch="Three dice, a glimpse, a bet. The highest peak wins.",
    seats=(2, 8),
    minutes=3,
    abilities=(Ability.DEX, Ability.WIS),
    rules=(
        HouseRule("Everyone antes, and plays with three d6."),
        "Proficiency with dice lets you throw one of them early and in private; expertise, two.",
        f"A cheat sees one more die early. {_CHEAT_RULE}",
        CAUGHT_RULE,
        "Bet, starting with the first seat, and then throw the rest.",
        BETTING_RULE,
        "The highest die wins, then the next, then the third; or else the total, if you score that way.",
        CROWD_RULE,
        HouseRule("A crowd throws an extra die for each NPC after the first, and counts its best three."),
    ),
    options=PeaksOptions,
    start=start_peaks,
    play=play_peaks,
    policy=policy,
    cut_short=cut_short,
    advise=advise_crowd,
    secrets=True,
)

TWINS = Contest(
    id="twins",
    name="Twins",
    family=Family.TAVERN,
    pitch="Five dice. The biggest set wins, or the pot stays.",
    seats=(2, 8),
    minutes=3,
    abilities=(Ability.DEX, Ability.WIS),
    rules=(
        HouseRule("Everyone antes, and plays with five d6."),
        "Proficiency with dice lets you throw two of them early and in private; expertise, three.",
        f"A cheat adds a sixth die, and shows the best five. {_CHEAT_RULE}",
        CAUGHT_RULE,
        "Bet, starting with the first seat, and then throw the rest.",
        BETTING_RULE,
        "The largest set of one face wins, and then the higher face. Only your best set counts.",
        "If nobody shows a pair the pot stays, and everyone antes again.",
        HouseRule("Those who folded are dealt back in."),
        CROWD_RULE,
        HouseRule("A crowd throws an extra die for each NPC after the first."),
    ),
    options=CrowdOptions,
    start=start_twins,
    play=play_twins,
    policy=policy,
    cut_short=cut_short,
    advise=advise_crowd,
    secrets=True,
)
