"""Three-Dragon Ante: three gambits to build flights of like dice, round a shared tower."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from random import Random
from statistics import fmean

from rules.abilities import Ability, GamingSet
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
from rules.cheating import CAUGHT_RULE, CHEATING_RULES, FAIR, is_tempted, sleight
from rules.engine import (
    Answer,
    Attempt,
    Bet,
    Choose,
    Contest,
    Decision,
    Die,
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
    ask,
    bonus_of,
    check,
    dice,
    leaders,
    pick,
    roll,
    roll_together,
    volunteers,
)
from rules.gamblers import Prospect, wager_on, win_chance
from rules.hands import (
    Deal,
    Score,
    clear_felt,
    covert_step,
    empty_hands,
    gather,
    showdown,
    swap_unseen,
    swaps,
    throw_for_hands,
)

GAMBITS = 3
KEPT = 2
FULL_HAND = GAMBITS * KEPT
RIG = "rig"
_KEEP, _OWN, _TOWER, _STAND = "keep", "own", "tower", "stand"
_ORDINALS = ("highest", "second", "third", "fourth", "fifth", "sixth")
_OWN_DICE = {"one": 1, "two": 2}
_SPOILS = (
    Option(_STAND, "Change nothing"),
    Option("one", "Reroll one of yours"),
    Option("two", "Reroll two of yours"),
    Option(_TOWER, "Reroll a tower die"),
)


@dataclass(kw_only=True)
class Ante(Deal):
    tower: list[Die] = field(default_factory=list)
    gambits: list[Seat | None] = field(default_factory=list)  # who won each, if anyone did

    @property
    def tower_faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.tower)


class TowerRaised(Event):
    """The tower's dice take their places."""


class GambitPlayed(Revealed):
    """The seat, if there is one, has won the gambit."""


def flights(faces: tuple[int, ...]) -> Score:
    """How many dice are in flights, and the size of the largest."""
    sizes = [size for face in set(faces) if (size := faces.count(face)) > 1]
    return sum(sizes), max(sizes, default=0)


def _describe(score: Score) -> str:
    return f"{score[0]} in flights, largest {score[1]}"


def _wits(seat: Seat, *, private: bool = False) -> Attempt:
    return check(seat, Ability.INT, "gambit", game=GamingSet.THREE_DRAGON_ANTE, private=private)


def start(table: Table, options: CrowdOptions) -> Ante:
    heads = heads_at(table.characters, options.crowd)
    return Ante(options=options, dealer=table.seats[-1], heads=heads, hands=empty_hands(table))


def play(table: Table, game: Ante) -> Play[Outcome]:
    ante(table, game)
    game.tower = list(
        (yield from roll(table, dice(None, "tower", 6, 6), "The dealer throws the tower.")).dice
    )
    _raise_tower(table, game)
    for game.round in range(1, GAMBITS + 1):
        yield from betting_round(table, game)
        yield from _draw(table, game)
        if game.contenders(table.playing):
            yield from _gambit(table, game)
        if not game.contenders(table.playing):
            break
    return showdown(table, game, lambda faces: flights(faces + game.tower_faces), _describe)


def _raise_tower(table: Table, game: Ante) -> None:
    clear_felt(table)
    table.tell(TowerRaised("The tower stands at {} and {}.".format(*game.tower_faces)))


def _draw(table: Table, game: Ante) -> Play[None]:
    sides = {
        seat: [6] * (KEPT + table[seat].training(GamingSet.THREE_DRAGON_ANTE).rank + game.heads[seat] - 1)
        for seat in game.contenders(table.playing)
    }
    thrown = yield from throw_for_hands(table, sides, "New dice for every hand, under the cup.")
    table.sums = []  # these dice are not added up
    for seat, new in thrown.items():
        if len(new) > KEPT:
            new = yield from pick(
                seat, f"{table.name(seat)}, keep two of your new dice.", new, [KEPT], topic=_KEEP
            )
        game.hands[seat].take(new)
    if thrown:
        gather(table)


def _gambit(table: Table, game: Ante) -> Play[None]:
    entrants = yield from volunteers(
        table, game.live(table.playing), "play the gambit", "Play it", "Sit it out", topic="gambit"
    )
    totals = yield from _contest(table, game, entrants)
    if not (seats := game.contenders(table.playing)):
        return
    best = leaders({seat: totals.get(seat, 0) for seat in entrants if seat in seats})
    winner = best[0] if len(best) == 1 else None
    game.gambits.append(winner)
    if winner is None:
        table.tell(
            GambitPlayed("The gambit is tied, and nobody wins it." if best else "Nobody plays the gambit.")
        )
    else:
        table.tell(GambitPlayed(f"{table.name(winner)} wins the gambit.", winner))
        yield from _take_spoils(table, game, winner)


def _contest(table: Table, game: Ante, entrants: list[Seat]) -> Play[dict[Seat, int]]:
    """The entrants' totals, if they need any. With cheating on they are rolled under the cup."""
    rollers = entrants if entrants[1:] else []
    checks = [_wits(seat, private=game.options.cheating) for seat in rollers]

    def tricks(seat: Seat) -> list[Option]:
        rig = [Option(RIG, "Rig the gambit")] if seat in rollers else []
        return [*rig, *swaps(game.hands[seat], lambda place, _: f"Reroll the {_ORDINALS[place]} die")]

    rigged = {}
    if game.options.cheating:
        unseen, results = yield from covert_step(table, game, tricks, [6], alongside=checks)
        swap_unseen(game, unseen)
        rigged = {seat: trick.sleight for seat, trick in unseen.items() if trick.key == RIG}
    else:
        results = yield from roll_together(table, checks)
    return {seat: result.total for seat, result in zip(rollers, results, strict=True)} | rigged


def _take_spoils(table: Table, game: Ante, seat: Seat) -> Play[None]:
    name, hand = table.name(seat), game.hands[seat]
    prompt = f"{name}, the gambit is yours. What will you reroll?"
    choice = yield from ask(Choose(seat, prompt, _SPOILS, topic="spoils"))
    if choice == _STAND:
        gather(table, f"{name} changes nothing.", seat)
    elif choice == _TOWER:
        (old,) = yield from pick(seat, f"{name}, which tower die?", game.tower, [1], "Reroll", topic=_TOWER)
        new = yield from roll(table, dice(None, "tower", 6), f"{name} rerolls the tower's {old.face}.")
        game.tower[game.tower.index(old)] = new.dice[0]
        _raise_tower(table, game)
    else:
        count = _OWN_DICE[choice]
        olds = yield from pick(
            seat, f"{name}, pick {choice} to reroll.", hand.dice, [count], "Reroll", topic=_OWN
        )
        thrown = yield from throw_for_hands(table, {seat: [6] * count}, f"{name} rerolls under the cup.")
        hand.swap(olds, thrown[seat])
        gather(table, f"{name} rerolls {choice} of their dice.", seat)


def _worth(tower: tuple[int, ...], held: Iterable[Die], rivals: int = 1) -> float:
    """The chance of winning with these dice, when the rest of the hand is left to luck."""
    return _chance(tower, tuple(sorted([die.face for die in held])), rivals)


@lru_cache(maxsize=50_000)
def _chance(tower: tuple[int, ...], faces: tuple[int, ...], rivals: int) -> float:
    mine = Prospect(tuple(sorted(tower + faces)), (6,) * (FULL_HAND - len(faces)))
    return win_chance(flights, mine, (Prospect(tuple(sorted(tower)), (6,) * FULL_HAND),) * rivals)


def _best_rerolls(game: Ante, held: Sequence[Die], count: int) -> tuple[float, tuple[str, ...]]:
    tower = game.tower_faces
    return max(
        (_worth(tower, [die for die in held if die.id not in ids]), ids)
        for ids in combinations([die.id for die in held], count)
    )


def _best_tower_reroll(game: Ante, held: Sequence[Die]) -> tuple[float, tuple[str, ...]]:
    return max(
        (fmean(_worth((other.face, face), held) for face in range(1, 7)), (die.id,))
        for die, other in (game.tower, game.tower[::-1])
    )


def _picked(game: Ante, held: Sequence[Die], decision: Pick) -> tuple[str, ...]:
    if decision.topic == _TOWER:
        return _best_tower_reroll(game, held)[1]
    if decision.topic == _OWN:
        return _best_rerolls(game, held, decision.counts[0])[1]
    kept = max(combinations(decision.dice, KEPT), key=lambda pair: _worth(game.tower_faces, [*held, *pair]))
    return tuple(die.id for die in kept)


def _trick(view: View[Ante], decision: Choose, rng: Random) -> str:
    game, seat = view.state, view.viewer
    if not is_tempted(view, seat, rng):
        return FAIR
    held, character = game.hands[seat].dice, view.characters[seat]
    worth, (die_id,) = _best_rerolls(game, held, 1)
    if worth > _worth(game.tower_faces, held):
        return die_id
    defter = bonus_of(character, sleight(seat)) > bonus_of(character, _wits(seat))
    return RIG if defter and any(option.key == RIG for option in decision.options) else FAIR


def policy(view: View[Ante], decision: Decision, rng: Random) -> Answer:
    game = view.state
    held = game.hands[view.viewer].dice
    if isinstance(decision, Bet):
        return wager_on(view, decision, _worth(game.tower_faces, held, len(game.live(view.playing)) - 1), rng)
    if isinstance(decision, Pick):
        return _picked(game, held, decision)
    assert isinstance(decision, Choose)
    if decision.secret:
        return _trick(view, decision, rng)
    worths = {_STAND: _worth(game.tower_faces, held), _TOWER: _best_tower_reroll(game, held)[0]}
    worths |= {key: _best_rerolls(game, held, count)[0] for key, count in _OWN_DICE.items()}
    return max(worths, key=worths.__getitem__)


THREE_DRAGON_ANTE = Contest(
    id="three-dragon-ante",
    name="Three-Dragon Ante",
    family=Family.TAVERN,
    pitch="Three gambits to build flights around the tower.",
    seats=(2, 6),
    minutes=12,
    abilities=(Ability.INT, Ability.DEX),
    rules=(
        "Everyone antes, and the dealer throws 2d6 in the open: the tower. Three gambits follow.",
        "Each opens with betting, from the first seat.",
        BETTING_RULE,
        "Then throw two new dice in private (three if proficient, four with expertise) and keep two.",
        "Volunteers contest Intelligence (Three-Dragon Ante). One alone wins; a tied top wins nothing.",
        "The winner may reroll one or two of their own dice, or one die of the tower.",
        "A flight is two or more of a face, counting the tower for everyone. "
        "The most dice in flights wins, then the largest flight; otherwise the pot is split.",
        f"A cheat may reroll a die, or use Sleight of Hand as the gambit roll. {CHEATING_RULES}",
        HouseRule(
            "One trick each a gambit. While cheating is on, gambits are rolled under the cup, "
            "and only the winner is named."
        ),
        CAUGHT_RULE,
        CROWD_RULE,
        HouseRule("A crowd throws an extra die for each NPC after the first, and still keeps two."),
    ),
    options=CrowdOptions,
    start=start,
    play=play,
    policy=policy,
    cut_short=cut_short,
    advise=advise_crowd,
    secrets=True,
)
