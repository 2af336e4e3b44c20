"""Playing cards: a d20 for a hand, and every bet a chance to better it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from pydantic import Field

from rules.abilities import Ability, GamingSet, Skill
from rules.betting import (
    BETTING_RULE,
    CROWD_RULE,
    CrowdOptions,
    advise_crowd,
    ante,
    betting_round,
    cut_short,
    heads_at,
)
from rules.character import Temperament
from rules.cheating import CAUGHT_RULE, CHEAT, FAIR, Cover
from rules.engine import (
    Answer,
    Attempt,
    Bet,
    Choose,
    Contest,
    Decision,
    Event,
    Family,
    HouseRule,
    Option,
    Outcome,
    Pick,
    Play,
    Result,
    Revealed,
    Seat,
    Table,
    View,
    ask,
    beats_all,
    bonus_of,
    check,
    pick,
    roll_together,
    volunteers,
)
from rules.gamblers import wager_on
from rules.hands import (
    Deal,
    cheat_at,
    clear_felt,
    deal_dice,
    empty_hands,
    gather,
    showdown,
    throw_for_hands,
)

NOTHING, BLUFF, INTIMIDATE, PLAY_THE_HAND = "nothing", "bluff", "intimidate", "hand"
_SAFE_CHEAT = {Temperament.CROOKED: 0.65, Temperament.BOLD: 0.9}


class Move(NamedTuple):
    """With no skills, both sides add only their proficiency with cards."""

    label: str
    doing: str
    skill: Skill | None = None
    against: Skill | None = None


MOVES = {
    BLUFF: Move("Bluff", "bluffs", Skill.DECEPTION, Skill.INSIGHT),
    INTIMIDATE: Move("Intimidate", "glowers", Skill.INTIMIDATION, Skill.INSIGHT),
    PLAY_THE_HAND: Move("Play the Hand", "plays the hand"),
    CHEAT: Move("Cheat", "cheats", Skill.SLEIGHT_OF_HAND, Skill.PERCEPTION),
}


class CardsOptions(CrowdOptions):
    rounds: int = Field(
        2, ge=1, le=5, title="Rounds", description="How many rounds of betting the dealer calls."
    )


@dataclass(kw_only=True)
class Cards(Deal):
    rounds: int


class MoveMade(Event):
    """The seat tries something, and says what in `Cards.said`."""


class MoveSettled(Revealed):
    """The seat's move has come off, or not."""


def _attempts(key: str, seat: Seat, rivals: list[Seat], *, private: bool = False) -> list[Attempt]:
    """The mover's check, and then each rival's."""
    move = MOVES[key]
    game = None if move.skill else GamingSet.CARDS
    skills = {seat: move.skill} | dict.fromkeys(rivals, move.against)
    return [check(each, skill, game=game, private=private) for each, skill in skills.items()]


def start(table: Table, options: CardsOptions) -> Cards:
    heads = heads_at(table.characters, options.crowd)
    return Cards(options=options, dealer=0, heads=heads, hands=empty_hands(table), rounds=options.rounds)


def play(table: Table, game: Cards) -> Play[Outcome]:
    ante(table, game)
    sides = {seat: [20] * game.heads[seat] for seat in table.playing}
    yield from deal_dice(table, game, sides, "The deal: a d20 for every hand, under the cup.")
    for number in range(1, game.rounds + 1):
        game.round = number
        yield from betting_round(table, game, game.dealer, partial(_make_a_move, table, game))
        for seat in () if game.has_rounds else table.seats:
            yield from _make_a_move(table, game, seat)
        if not game.contenders(table.playing):
            break
    return showdown(
        table, game, lambda faces: faces[:1], lambda best: f"a hand of {best[0]}", lambda hand: hand.dice[:1]
    )


def _make_a_move(table: Table, game: Cards, seat: Seat) -> Play[None]:
    if seat not in game.contenders(table.playing):
        return
    name, cheating = table.name(seat), game.options.cheating
    options = [Option(NOTHING, "No move"), *(Option(key, MOVES[key].label) for key in (BLUFF, INTIMIDATE))]
    options.append(Option(PLAY_THE_HAND, "Play the Hand, or Cheat" if cheating else "Play the Hand"))
    key = yield from ask(Choose(seat, f"{name}, will you try for a better hand?", options, topic="move"))
    if key == NOTHING:
        return
    game.said[seat] = MOVES[key].label
    clear_felt(table)
    table.tell(MoveMade(f"{name} {MOVES[key].doing}.", seat))
    rivals = yield from volunteers(
        table, game.live(table.rivals(seat)), f"oppose {name}", "Oppose", "Let it go", topic="oppose"
    )
    if key == PLAY_THE_HAND and cheating:
        succeeds = yield from _under_the_cup(table, game, seat, rivals)
    else:
        results = yield from roll_together(table, _attempts(key, seat, rivals) if rivals else [])
        succeeds = _beats_the_rest(results)
    if seat in game.contenders(table.playing):
        table.tell(MoveSettled(f"{name} {'earns a new d20' if succeeds else 'gains nothing'}.", seat))
        if succeeds:
            yield from _draw(table, game, seat)


def _under_the_cup(table: Table, game: Cards, seat: Seat, rivals: list[Seat]) -> Play[bool]:
    """Playing the Hand is a cheat's cover: both contests are rolled, and only one of them counts."""
    fair, foul = (
        _attempts(key, seat, rivals, private=True) if rivals else [] for key in (PLAY_THE_HAND, CHEAT)
    )
    prompt = "Under the cup, honest or not: the play, and the watch."
    cover = Cover(
        prompt, fair + foul, dict(zip([seat], foul, strict=False)), dict(zip(rivals, foul[1:], strict=True))
    )
    done = yield from cheat_at(table, game, {seat: [Option(CHEAT, "Palm a card")]}, cover)
    return bool(done.unseen) if done.tried else _beats_the_rest(done.thrown[: len(fair)])


def _beats_the_rest(results: Sequence[Result]) -> bool:
    return all(results[0].total > other.total for other in results[1:])


def _draw(table: Table, game: Cards, seat: Seat) -> Play[None]:
    name, hand = table.name(seat), game.hands[seat]
    new = (yield from throw_for_hands(table, {seat: [20]}, f"{name} draws a new d20, under the cup."))[seat]
    offered = [*hand.dice, *new]
    prompt = f"{name}, which d20 will you discard?"
    (unwanted,) = yield from pick(seat, prompt, offered, [1], "Discard", topic="discard")
    hand.hold(die for die in offered if die is not unwanted)
    gather(table, f"{name} discards a d20.", seat)


def _chance(view: View[Cards], key: str) -> float:
    """Of beating every rival, if all of them oppose."""
    seat = view.viewer
    rivals = [rival for rival in view.state.live(view.playing) if rival != seat]
    attempts = zip([seat, *rivals], _attempts(key, seat, rivals), strict=True)
    mine, *theirs = (bonus_of(view.characters[each], attempt) for each, attempt in attempts)
    return beats_all(mine, *theirs)


def _would_cheat(view: View[Cards]) -> bool:
    safe = _SAFE_CHEAT.get(view.characters[view.viewer].temperament)
    if safe is None or not view.state.options.cheating:
        return False
    return _chance(view, CHEAT) > max(safe, _chance(view, PLAY_THE_HAND))


def policy(view: View[Cards], decision: Decision, rng: Random) -> Answer:
    game, seat = view.state, view.viewer
    if isinstance(decision, Pick):
        return (min(decision.dice, key=lambda die: die.face).id,)
    if decision.secret:
        return CHEAT if _would_cheat(view) else FAIR
    chances = {key: _chance(view, key) for key in (BLUFF, INTIMIDATE, PLAY_THE_HAND)}
    if _would_cheat(view):
        chances[PLAY_THE_HAND] = _chance(view, CHEAT)
    if not isinstance(decision, Bet):
        return max(chances, key=chances.__getitem__)
    against = sum(game.heads[rival] for rival in game.live(view.playing) if rival != seat)
    best, draws = max(game.hands[seat].faces), max(chances.values())
    held = ((best - 0.5) / 20) ** against
    drawn = fmean(((max(best, face) - 0.5) / 20) ** against for face in range(1, 21))
    return wager_on(view, decision, held + draws * (drawn - held), rng, eager=draws > 0.4)


PLAYING_CARDS = Contest(
    id="playing-cards",
    name="Playing Cards",
    family=Family.TAVERN,
    pitch="A d20 for a hand. Bluff, glower or cheat for a better.",
    seats=(2, 8),
    minutes=10,
    abilities=(Ability.CHA, Ability.WIS, Ability.DEX),
    rules=(
        "The first seat deals, and calls the number of rounds.",
        "Everyone antes and rolls a private d20: their hand.",
        "Betting starts with the dealer. To pass is to check, or to fold if a bet is owed.",
        BETTING_RULE,
        "Each bet or call allows one move. Bluff is Deception against Insight, and Intimidate is "
        "Intimidation against Insight. To Play the Hand, both sides add only their proficiency with cards.",
        "Cheat is Sleight of Hand against rolled Perception. Only a Cheat that fails is caught.",
        HouseRule(
            "A Cheat passes for Playing the Hand, so while cheating is on both are rolled under the cup."
        ),
        CAUGHT_RULE,
        "Any rival may oppose, and you must beat all who do. Success earns a new d20, to keep or discard.",
        HouseRule("With no betting, every seat has one move a round."),
        "After the last round the highest d20 wins.",
        CROWD_RULE,
        "A crowd holds a d20 for each NPC, and shows its best.",
    ),
    options=CardsOptions,
    start=start,
    play=play,
    policy=policy,
    cut_short=cut_short,
    advise=advise_crowd,
    secrets=True,
)
