"""Peaks and Twins: a few dice seen early, a round of betting, and then the rest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal

from pydantic import Field

from rules.abilities import Ability, GamingSet
from rules.betting import (
    BETTING_RULE,
    CROWD_RULE,
    REAL_CUPS_RULE,
    CrowdOptions,
    advise_crowd,
    ante,
    betting_round,
    carry_over,
    cut_short,
)
from rules.cheating import CAUGHT_RULE, CHEAT, FAIR, chance_unseen, is_worth_cheating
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
    dice,
    editions,
)
from rules.engine.sealed import sealed, unsealed
from rules.gamblers import Prospect, Scorer, wager_on, win_chance
from rules.hands import (
    Deal,
    Hand,
    Score,
    clear_felt,
    covert_step,
    deal_dice,
    empty_hands,
    fortune_in_matching,
    gather,
    seating,
    showdown,
    throw_for_hands,
)
from rules.hidden.cups import cover, deal_under_cups, on_the_felt, throw_in_the_open
from rules.hidden.looks import Chance, Looks

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORTH_OF_A_PEEK = 0.08  # to the betting, as a share of the pot
_CHEAT_RULE = (
    "Sleight of Hand must beat every rival's passive Perception and passive Wisdom (dice). "
    "While cheating is on, one of everyone's dice lies blind under the cup, to give a cheat cover."
)


class PeaksOptions(CrowdOptions):
    score: Literal["highest", "total"] = Field(
        "highest",
        title="Score",
        description="Whether the highest single die wins, or the highest total of all three.",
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
        **seating(table, options, options.crowd), pool=pool, early=early, score=score, cheat_adds=cheat_adds
    )


def _play_hands(table: Table, game: DiceSet, trick: str) -> Play[None]:
    ante(table, game)
    ranks = {seat: table[seat].training(GamingSet.DICE).rank for seat in game.contenders(table.playing)}
    early = {seat: [6] * game.early[rank] for seat, rank in ranks.items()}
    play = _look_and_bet if table.edition >= editions.SECOND else _ask_and_bet
    yield from play(table, game, early, trick)


def _look_and_bet(table: Table, game: DiceSet, early: Mapping[Seat, Sequence[int]], trick: str) -> Play[None]:
    """While cheating is on, every cup also holds a blind die: one that a cheat could see, or add to."""
    may_cheat = game.options.cheating and (game.cheat_adds or game.has_rounds)
    beneath = {
        seat: [sealed(dice(seat, "hand", 6)), *cover(seat, *[6] * game.cheat_adds)]
        for seat in (on_the_felt(table, game) if may_cheat else ())
    }
    game.blind_dice = int(may_cheat)
    for seat in beneath:
        game.hands[seat].seeming.append(6)
        game.hands[seat].blind = 1
    cups = yield from deal_under_cups(table, game, early, "Those who know dice throw some early.", beneath)
    looks, blind = Looks(table, game), {seat: unsealed(cups[seat].sealed[0]) for seat in beneath}

    def perform(seat: Seat, key: str, total: int) -> None:
        game.hands[seat].swap([], unsealed(cups[seat].sealed[2]) if game.cheat_adds else blind.pop(seat))
        game.hands[seat].blind = int(seat in blind)

    for seat in beneath:
        looks.chances[seat] = Chance(
            table,
            cups[seat].sealed[1],
            lambda: [Option(CHEAT, trick)],
            partial(perform, seat),
            GamingSet.DICE,
        )
    looks.call(seat for seat in cups if game.hands[seat].seeming)
    yield from betting_round(table, game, asking=looks.ask)
    yield from looks.finish()
    yield from throw_in_the_open(table, game, _rest(table, game), "The rest of the dice, in the open.")
    for seat, unseen in blind.items():
        game.hands[seat].swap([], unseen)
        game.hands[seat].blind = 0
        _palm_the_extra_die(game.hands[seat])


def _rest(table: Table, game: DiceSet) -> dict[Seat, list[int]]:
    contenders = game.contenders(table.playing)
    return {seat: [6] * (game.pool_of(seat) - len(game.hands[seat].seeming)) for seat in contenders}


def _palm_the_extra_die(hand: Hand) -> None:
    """It must be one from under the cup, since everyone has counted the others."""
    if len(hand.dice) > len(hand.seeming):
        hidden = [die for die in hand.dice if die.origin not in {each.id for each in hand.open}]
        hand.swap(
            [max(hidden, key=lambda die: best_set(tuple(d.face for d in hand.dice if d is not die)))], []
        )


def _ask_and_bet(table: Table, game: DiceSet, early: Mapping[Seat, Sequence[int]], trick: str) -> Play[None]:
    """The first edition."""
    yield from deal_dice(table, game, early, "Those who know dice throw some early, under the cup.")
    if game.options.cheating:
        unseen, _ = yield from covert_step(table, game, lambda _: [Option(CHEAT, trick)], [6], GamingSet.DICE)
        for seat, done in unseen.items():
            game.hands[seat].swap([], done.spares)
    yield from betting_round(table, game)
    rest = _rest(table, game)
    thrown = yield from throw_for_hands(table, rest, "The rest of the dice.", private=game.options.cheating)
    for seat, new in thrown.items():
        hand = game.hands[seat]
        room = len(new) if game.cheat_adds else game.pool_of(seat) - len(hand.dice)
        hand.swap([], new[:room])
        hand.seeming += rest[seat]
    if thrown:
        gather(table)


def play_peaks(table: Table, game: DiceSet) -> Play[Outcome]:
    yield from _play_hands(table, game, "Peek at your blind die")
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
    hand = game.hands[seat]
    to_come = game.pool_of(seat) - len(hand.dice)
    if game.cheat_adds and seat not in game.own_cups:
        to_come = game.pool_of(seat) - len(hand.seeming) + hand.blind
    rivals = tuple(
        Prospect((), (6,) * game.pool_of(each)) for each in game.live(view.playing) if each != seat
    )

    def chance(dice_to_come: int) -> float:
        return win_chance(game.score, Prospect(hand.faces, (6,) * dice_to_come), rivals)

    if isinstance(decision, Bet):
        return wager_on(view, decision, chance(to_come), rng)
    gain = chance(to_come + 1) - chance(to_come) if game.cheat_adds else _WORTH_OF_A_PEEK * game.has_rounds
    unseen = chance_unseen(view, seat, GamingSet.DICE)
    return CHEAT if is_worth_cheating(view.characters[seat], rng, unseen, chance(to_come), gain) else FAIR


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
        f"A cheat sees their blind die early. {_CHEAT_RULE}",
        CAUGHT_RULE,
        "Look and bet, from the dealer's left, and then throw the rest in the open.",
        BETTING_RULE,
        REAL_CUPS_RULE,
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
        f"A cheat adds a sixth die, and palms one from the cup to show five. {_CHEAT_RULE}",
        CAUGHT_RULE,
        "Look and bet, from the dealer's left, and then throw the rest in the open.",
        BETTING_RULE,
        REAL_CUPS_RULE,
        "The largest set of one face wins, and then the higher face. Only your best set counts.",
        "If nobody shows a pair the pot stays, and everyone antes again.",
        HouseRule("Those who folded are dealt back in."),
        CROWD_RULE,
        HouseRule("A crowd throws an extra die for each NPC after the first."),
    ),
    options=CrowdOptions,
    start=start_twins,
    play=play_twins,
    fortune=fortune_in_matching,
    policy=policy,
    cut_short=cut_short,
    advise=advise_crowd,
    secrets=True,
)
