"""Playing cards: a d20 for a hand, and every bet a chance to better it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import prod
from random import Random
from statistics import fmean
from typing import ClassVar, NamedTuple

from pydantic import Field

from rules.abilities import Ability, GamingSet, Skill
from rules.betting import (
    BETTING_RULE,
    CROWD_RULE,
    REAL_CUPS_RULE,
    CrowdOptions,
    advise_crowd,
    ante,
    betting_round,
    cut_short,
)
from rules.character import Character
from rules.cheating import CAUGHT_RULE, CHEAT, FAIR, Cover, _ever_cheats, is_worth_cheating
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
    Revealed,
    Seat,
    Table,
    View,
    beats_all,
    bonus_of,
    check,
    editions,
    pick,
    roll_together,
    volunteers,
)
from rules.engine.sealed import OpenedRoll, sealed
from rules.engine.sheet import _once_a_sheet
from rules.gamblers import wager_on
from rules.hands import (
    Deal,
    cheat_at,
    clear_felt,
    gather,
    seating,
    showdown,
    throw_for_hands,
)
from rules.hidden.cups import deal_under_cups, shake, throw_in_the_open
from rules.hidden.looks import Chance, Looks

NOTHING, BLUFF, INTIMIDATE, PLAY_THE_HAND = "nothing", "bluff", "intimidate", "hand"
_PALM = Option(CHEAT, "Palm a card")
_WORTH_A_STAKE = 0.08  # what a move must add to its chance for an NPC to open just to make it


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
_MOVING = "Outroll every rival to draw another d20, and keep the better. Trying is free."
_HINTS = {
    NOTHING: "Keep the d20 you have",
    BLUFF: "Deception against Insight",
    INTIMIDATE: "Intimidation against Insight",
    PLAY_THE_HAND: "Your card play against theirs",
}


class CardsOptions(CrowdOptions):
    rounds: int = Field(
        2,
        ge=1,
        le=5,
        title="Rounds",
        description="How many rounds of betting there are before the hands are shown.",
    )

    _usual_dealer: ClassVar[Seat] = 0


@dataclass(kw_only=True)
class Cards(Deal):
    rounds: int
    movers: list[Seat] = field(default_factory=list)  # those who have had a move this round
    earned: list[Seat] = field(default_factory=list)  # once for each new d20


class MoveMade(Event):
    """The seat tries something, and says what in `Cards.said`."""

    routine = True


class MoveSettled(Revealed):
    """The seat's move has come off, or not."""


def _attempts(key: str, seat: Seat, rivals: list[Seat], *, private: bool = False) -> list[Attempt]:
    """The mover's check, and then each rival's."""
    move = MOVES[key]
    game = None if move.skill else GamingSet.CARDS
    skills = {seat: move.skill} | dict.fromkeys(rivals, move.against)
    return [check(each, skill, game=game, private=private) for each, skill in skills.items()]


def start(table: Table, options: CardsOptions) -> Cards:
    return Cards(**seating(table, options, options.crowd), rounds=options.rounds)


def play(table: Table, game: Cards) -> Play[Outcome]:
    ante(table, game)
    second, looks = table.edition >= editions.SECOND, Looks(table, game)
    sides = {seat: [20] * game.heads[seat] for seat in table.playing}
    yield from deal_under_cups(table, game, sides, "The deal: a d20 for every hand, under the cup.")
    looks.call(sides if second else ())
    for number in range(1, game.rounds + 1):
        game.round, game.movers = number, []
        yield from betting_round(
            table, game, game.dealer, partial(_make_a_move, table, game, looks), looks.ask
        )
        for seat in table.seats:
            if not game.has_rounds or (second and _could_not_bet(table, game, seat)):
                yield from _make_a_move(table, game, looks, seat)
        if not game.contenders(table.playing):
            break
    yield from throw_in_the_open(table, game, {}, "")
    return showdown(
        table, game, lambda faces: faces[:1], lambda best: f"a hand of {best[0]}", lambda hand: hand.dice[:1]
    )


def _could_not_bet(table: Table, game: Cards, seat: Seat) -> bool:
    """It is all in, or all of its rivals are, and it has had no move this round."""
    funds = table[seat].purse_cp and any(table[rival].purse_cp for rival in game.live(table.rivals(seat)))
    return not funds and seat not in game.movers


def _make_a_move(table: Table, game: Cards, looks: Looks, seat: Seat) -> Play[None]:
    if seat not in game.contenders(table.playing):
        return
    second, name = table.edition >= editions.SECOND, table.name(seat)
    cheating = game.options.cheating and seat not in game.own_cups
    game.movers.append(seat)
    options = [Option(NOTHING, "No move"), *(Option(key, MOVES[key].label) for key in (BLUFF, INTIMIDATE))]
    options.append(Option(PLAY_THE_HAND, "Play the Hand, or Cheat" if cheating else "Play the Hand"))
    prompt = f"{name}, will you try for a better hand?"
    key = str(
        (
            yield from looks.ask(
                seat, partial(Choose, seat, prompt, options, topic="move", hint=_MOVING, hints=_HINTS)
            )
        )
    )
    if key == NOTHING:
        return
    game.said[seat] = MOVES[key].label
    clear_felt(table)
    table.tell(MoveMade(f"{name} {MOVES[key].doing}.", seat))
    rivals = game.live(table.rivals(seat))  # to oppose costs nothing
    if not second:
        rivals = yield from volunteers(table, rivals, f"oppose {name}", "Oppose", "Let it go", topic="oppose")
    if key != PLAY_THE_HAND or not cheating:
        results = yield from roll_together(table, _attempts(key, seat, rivals) if rivals else [])
        succeeds = _beats_the_rest([result.total for result in results])
    elif second:
        succeeds = yield from _behind_the_curtain(table, looks, seat, rivals)
    else:
        succeeds = yield from _under_the_cup(table, game, seat, rivals)
    if seat in game.contenders(table.playing):
        table.tell(MoveSettled(f"{name} {'earns a new d20' if succeeds else 'gains nothing'}.", seat))
        if succeeds:
            game.earned.append(seat)
            yield from (_keep_the_better(table, game, looks, seat) if second else _draw(table, game, seat))


def _behind_the_curtain(table: Table, looks: Looks, seat: Seat, rivals: list[Seat]) -> Play[bool]:
    """Playing the Hand is a cheat's cover: both contests lie under the cup, and only one of them counts."""
    both = [sealed(each) for key in (PLAY_THE_HAND, CHEAT) for each in _attempts(key, seat, rivals)]
    thrown = yield from roll_together(table, both, f"{table.name(seat)} plays the hand, under the cup.")
    fair = [OpenedRoll(table, result) for result in thrown[: len(both) // 2]]
    (sleight, *watches), unseen = thrown[len(both) // 2 :], []
    watchers = dict(zip(rivals, watches, strict=True))
    chance = looks.chances[seat] = Chance(
        table, sleight, lambda: [_PALM], lambda key, _: unseen.append(key), watchers=watchers, honest=fair[0]
    )
    yield from looks.look(seat)
    del looks.chances[seat]
    return bool(unseen) if chance.tried else _beats_the_rest([roll.result.total for roll in fair])


def _keep_the_better(table: Table, game: Cards, looks: Looks, seat: Seat) -> Play[None]:
    name, hand = table.name(seat), game.hands[seat]
    if cups := (yield from shake(table, game, {seat: [20]}, f"{name} draws a new d20, under the cup.")):
        hand.hold(sorted([*hand.dice, *cups[seat].dice], key=lambda die: die.face)[1:])
    gather(table, f"{name} discards the lower d20.", seat)
    looks.call([seat])


def _under_the_cup(table: Table, game: Cards, seat: Seat, rivals: list[Seat]) -> Play[bool]:
    """The same, in the first edition."""
    fair, foul = (
        _attempts(key, seat, rivals, private=True) if rivals else [] for key in (PLAY_THE_HAND, CHEAT)
    )
    prompt = "Under the cup, honest or not: the play, and the watch."
    cover = Cover(
        prompt, fair + foul, dict(zip([seat], foul, strict=False)), dict(zip(rivals, foul[1:], strict=True))
    )
    done = yield from cheat_at(table, game, {seat: [_PALM]}, cover)
    return (
        bool(done.unseen)
        if done.tried
        else _beats_the_rest([each.total for each in done.thrown[: len(fair)]])
    )


def _beats_the_rest(totals: Sequence[int]) -> bool:
    return all(totals[0] > other for other in totals[1:])


def _draw(table: Table, game: Cards, seat: Seat) -> Play[None]:
    name, hand = table.name(seat), game.hands[seat]
    new = (yield from throw_for_hands(table, {seat: [20]}, f"{name} draws a new d20, under the cup."))[seat]
    offered = [*hand.dice, *new]
    prompt = f"{name}, which d20 will you discard?"
    (unwanted,) = yield from pick(seat, prompt, offered, [1], "Discard", topic="discard")
    hand.hold(die for die in offered if die is not unwanted)
    gather(table, f"{name} discards a d20.", seat)


@_once_a_sheet
def _bonuses(character: Character) -> Mapping[str, Sequence[int]]:
    """For each move: to make it, and to oppose it."""
    return {key: [bonus_of(character, attempt) for attempt in _attempts(key, 0, [1])] for key in MOVES}


def _chances(view: View[Cards], seat: Seat) -> dict[str, float]:
    """Of beating every rival, with each move."""
    rivals = [_bonuses(view.characters[rival]) for rival in view.state.live(view.playing) if rival != seat]
    return {
        key: beats_all(making, *[theirs[key][1] for theirs in rivals])
        for key, (making, _) in _bonuses(view.characters[seat]).items()
    }


@lru_cache(maxsize=4096)
def _showdown_chance(best: int, own_draw: float, against: int, their_draws: tuple[float, ...]) -> float:
    """Against this many d20s, if each seat may yet draw another with the given chance."""

    def with_a(face: int) -> float:
        beaten = (face - 0.5) / 20
        return beaten**against * prod(1 - draw * (1 - beaten) for draw in their_draws)

    return (1 - own_draw) * with_a(best) + own_draw * fmean(with_a(max(best, face)) for face in range(1, 21))


def _standing(view: View[Cards], own_draw: float, *, rivals_move: bool = False) -> float:
    """Every d20 that a rival has earned counts against it."""
    game, seat = view.state, view.viewer
    rivals = [rival for rival in game.live(view.playing) if rival != seat]
    against = sum(game.heads[rival] + game.earned.count(rival) for rival in rivals)
    theirs = tuple(_best_move(view, rival)[1] for rival in rivals if rivals_move)
    if not (faces := game.hands[seat].faces):
        return 1 / (1 + against)
    return _showdown_chance(max(faces), own_draw, against, theirs)


def _best_move(view: View[Cards], seat: Seat) -> tuple[str, float]:
    chances = _chances(view, seat)
    best = max((BLUFF, INTIMIDATE, PLAY_THE_HAND), key=chances.__getitem__)
    return best, chances[best]


def _would_cheat(view: View[Cards], instead: float, rng: Random) -> bool:
    """In place of an honest move that has this chance."""
    game, seat = view.state, view.viewer
    if not (game.options.cheating and _ever_cheats(view.characters[seat])):
        return False
    unseen, held = _chances(view, seat)[CHEAT], _standing(view, instead)
    gain = _standing(view, 1) - held
    return is_worth_cheating(view.characters[seat], rng, unseen, held, gain, tries=2 * game.rounds)


def policy(view: View[Cards], decision: Decision, rng: Random) -> Answer:
    game, seat = view.state, view.viewer
    if isinstance(decision, Pick):
        return (min(decision.dice, key=lambda die: die.face).id,)
    if decision.secret:
        return CHEAT if _would_cheat(view, _chances(view, seat)[PLAY_THE_HAND], rng) else FAIR
    move, draws = _best_move(view, seat)
    if not isinstance(decision, Bet):
        return PLAY_THE_HAND if _would_cheat(view, draws, rng) else move
    chance = _standing(view, draws, rivals_move=not decision.owed)
    eager = game.heads[seat] == 1 and chance > _standing(view, 0) + _WORTH_A_STAKE
    return wager_on(view, decision, chance, rng, eager=eager, rounds_left=game.rounds - game.round)


PLAYING_CARDS = Contest(
    id="playing-cards",
    name="Playing Cards",
    family=Family.TAVERN,
    pitch="A d20 for a hand. Bluff, glower or cheat for a better.",
    seats=(2, 8),
    minutes=10,
    abilities=(Ability.CHA, Ability.WIS, Ability.DEX),
    rules=(
        "The dealer, usually the first seat, calls the number of rounds.",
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
        "Every rival opposes, and you must beat them all. Success earns a new d20, and you keep the better.",
        HouseRule("A seat that cannot bet, as when a rival is all in, still has one move a round."),
        REAL_CUPS_RULE,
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
