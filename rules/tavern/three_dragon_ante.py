"""Three-Dragon Ante: three gambits to build flights of like dice, round a shared tower."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import combinations
from random import Random
from statistics import fmean

from rules.abilities import Ability, GamingSet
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
from rules.cheating import CAUGHT_RULE, CHEATING_RULES, FAIR, chance_unseen, is_worth_cheating, sleight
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
    Secret,
    Table,
    View,
    bonus_of,
    check,
    dice,
    editions,
    leaders,
    pick,
    roll,
    roll_each,
    roll_together,
    volunteers,
)
from rules.engine.sealed import OpenedRoll, sealed, unsealed
from rules.gamblers import Prospect, wager_on, win_chance
from rules.hands import (
    Deal,
    Score,
    clear_felt,
    covert_step,
    gather,
    seating,
    showdown,
    swap_unseen,
    swaps,
    throw_for_hands,
)
from rules.hidden.cups import Cup, cover, on_the_felt, shake, throw_in_the_open, throw_your_own
from rules.hidden.looks import Chance, Looks

GAMBITS = 3
KEPT = 2
FULL_HAND = GAMBITS * KEPT
RIG = "rig"
_KEEP, _OWN, _TOWER, _STAND = "keep", "own", "tower", "stand"
_ORDINALS = ("highest", "second", "third", "fourth", "fifth", "sixth")
_WORTH_OF_A_PLUS_ONE = 0.004  # on the gambit, as a share of the pot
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
    drawn: Secret[list[Die]] | None = None  # the new dice of whoever is looking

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
    return Ante(**seating(table, options, options.crowd))


def play(table: Table, game: Ante) -> Play[Outcome]:
    ante(table, game)
    game.tower = list(
        (yield from roll(table, dice(None, "tower", 6, 6), "The dealer throws the tower.")).dice
    )
    _raise_tower(table, game)
    looks = Looks(table, game)
    draw_and_contest = _look_and_contest if table.edition >= editions.SECOND else _ask_and_contest
    for game.round in range(1, GAMBITS + 1):
        yield from betting_round(table, game, asking=looks.ask)
        if game.contenders(table.playing):
            yield from _settle(table, game, looks, (yield from draw_and_contest(table, game, looks)))
        if not game.contenders(table.playing):
            break
    yield from throw_in_the_open(table, game, {}, "")
    return showdown(table, game, lambda faces: flights(faces + game.tower_faces), _describe)


def _raise_tower(table: Table, game: Ante) -> None:
    clear_felt(table)
    table.tell(TowerRaised("The tower stands at {} and {}.".format(*game.tower_faces)))


def _to_draw(table: Table, game: Ante) -> dict[Seat, list[int]]:
    return {
        seat: [6] * (KEPT + table[seat].training(GamingSet.THREE_DRAGON_ANTE).rank + game.heads[seat] - 1)
        for seat in game.contenders(table.playing)
    }


def _look_and_contest(table: Table, game: Ante, looks: Looks) -> Play[dict[Seat, int]]:
    """Each seat's gambit total. Everyone plays it, and while cheating is on it lies under the cup."""
    sides, hidden = _to_draw(table, game), game.options.cheating
    beneath = {seat: [*cover(seat, 6), sealed(_wits(seat))] for seat in on_the_felt(table, game) if hidden}
    cups = yield from shake(table, game, sides, "New dice for every hand, under the cup.", beneath)
    totals: dict[Seat, int] = {}
    for seat in sides:
        if seat not in cups:
            game.hands[seat].seeming += [6] * KEPT
        elif seat in game.contenders(table.playing):
            totals |= yield from _take_up(table, game, looks, seat, cups[seat])
    gather(table, "")
    rest = [_wits(seat) for seat in game.contenders(table.playing) if seat not in totals]
    return totals | {seat: result.total for seat, result in (yield from roll_each(table, rest)).items()}


def _take_up(table: Table, game: Ante, looks: Looks, seat: Seat, cup: Cup) -> Play[dict[Seat, int]]:
    """One look: keep two, and perhaps a trick. Returns the gambit total, if that was under the cup."""
    hand, new, rigged = game.hands[seat], list(cup.dice), {}
    honest = OpenedRoll(table, cup.sealed[2]) if cup.sealed else None

    def tricks() -> list[Option]:
        faces = sorted({die.face for die in (*hand.dice, *new)})
        return [Option(RIG, "Rig the gambit"), *(Option(str(face), f"Reroll a {face}") for face in faces)]

    def perform(key: str, total: int) -> None:
        spare = unsealed(cup.sealed[1])[0]
        if key == RIG:
            rigged[seat] = total
        elif old := next((die for die in new if die.face == int(key)), None):
            new[new.index(old)] = replace(old, face=spare.face, origin=spare.id)
        else:
            hand.swap([next(die for die in hand.dice if die.face == int(key))], [spare])

    def keeping() -> Decision:
        return Pick(
            seat,
            f"{table.name(seat)}, keep two of your new dice.",
            new,
            [KEPT],
            secret=True,
            topic=_KEEP,
        )

    table.felt, game.drawn = new, Secret(seat, new)
    if honest:
        looks.chances[seat] = Chance(table, cup.sealed[0], tricks, perform, honest=honest)
    looks.call([seat])
    if len(new) > KEPT:
        kept = yield from looks.ask(seat, keeping)
        new = [die for die in new if isinstance(kept, tuple) and die.id in kept]
    elif honest:
        yield from looks.look(seat)
    looks.chances.pop(seat, None)
    game.drawn = None
    hand.take(new)
    return {seat: honest.result.total} | rigged if honest else {}


def _ask_and_contest(table: Table, game: Ante, looks: Looks) -> Play[dict[Seat, int]]:
    """The same, in the first edition."""
    thrown = yield from throw_for_hands(
        table, _to_draw(table, game), "New dice for every hand, under the cup."
    )
    table.sums = []  # these dice are not added up
    for seat, new in thrown.items():
        if len(new) > KEPT:
            new = yield from pick(
                seat, f"{table.name(seat)}, keep two of your new dice.", new, [KEPT], topic=_KEEP
            )
        game.hands[seat].take(new)
    gather(table)
    if not game.contenders(table.playing):
        return {}
    entrants = yield from volunteers(
        table, game.live(table.playing), "play the gambit", "Play it", "Sit it out", topic="gambit"
    )
    return dict.fromkeys(entrants, 0) | (yield from _contest(table, game, entrants))


def _settle(table: Table, game: Ante, looks: Looks, totals: Mapping[Seat, int]) -> Play[None]:
    if not (seats := game.contenders(table.playing)):
        return
    best = leaders({seat: total for seat, total in totals.items() if seat in seats})
    winner = best[0] if len(best) == 1 else None
    game.gambits.append(winner)
    if winner is None:
        table.tell(
            GambitPlayed("The gambit is tied, and nobody wins it." if best else "Nobody plays the gambit.")
        )
    else:
        table.tell(GambitPlayed(f"{table.name(winner)} wins the gambit.", winner))
        yield from _take_spoils(table, game, looks, winner)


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


def _take_spoils(table: Table, game: Ante, looks: Looks, seat: Seat) -> Play[None]:
    name, hand = table.name(seat), game.hands[seat]
    prompt = f"{name}, the gambit is yours. What will you reroll?"
    called = [seat] if table.edition >= editions.SECOND else []
    looks.call(called)
    choice = str((yield from looks.ask(seat, partial(Choose, seat, prompt, _SPOILS, topic="spoils"))))
    if choice == _STAND:
        gather(table, f"{name} changes nothing.", seat)
    elif choice == _TOWER:
        (old,) = yield from pick(seat, f"{name}, which tower die?", game.tower, [1], "Reroll", topic=_TOWER)
        new = yield from roll(table, dice(None, "tower", 6), f"{name} rerolls the tower's {old.face}.")
        game.tower[game.tower.index(old)] = new.dice[0]
        _raise_tower(table, game)
    elif seat in game.own_cups:
        yield from throw_your_own(table, {seat: [6] * _OWN_DICE[choice]})
        gather(table, f"{name} rerolls {choice} of their dice.", seat)
    else:
        count = _OWN_DICE[choice]
        olds = yield from pick(
            seat, f"{name}, pick {choice} to reroll.", hand.dice, [count], "Reroll", topic=_OWN
        )
        thrown = yield from throw_for_hands(table, {seat: [6] * count}, f"{name} rerolls under the cup.")
        hand.swap(olds, thrown[seat])
        looks.call(called)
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
    return tuple(die.id for die in _best_pair(game, held, decision.dice))


def _best_pair(game: Ante, held: Sequence[Die], new: Sequence[Die]) -> tuple[Die, ...]:
    return max(combinations(new, KEPT), key=lambda pair: _worth(game.tower_faces, [*held, *pair]))


def _trick(view: View[Ante], decision: Choose, rng: Random) -> str:
    """Whichever adds most to its chance of the pot, if that is worth the risk."""
    game, seat = view.state, view.viewer
    tower, rivals, character = game.tower_faces, len(game.live(view.playing)) - 1, view.characters[seat]
    held = [
        *game.hands[seat].dice,
        *(_best_pair(game, game.hands[seat].dice, game.drawn.known) if game.drawn else ()),
    ]
    now = _worth(tower, held, rivals)
    gains = {
        str(die.face) if game.drawn else die.id: _worth(
            tower, [each for each in held if each is not die], rivals
        )
        - now
        for die in held
    }
    gains[RIG] = _WORTH_OF_A_PLUS_ONE * (
        bonus_of(character, sleight(seat)) - bonus_of(character, _wits(seat))
    )
    key = max((option.key for option in decision.options), key=lambda key: gains.get(key, 0))
    return (
        key
        if is_worth_cheating(character, rng, chance_unseen(view, seat), now, gains.get(key, 0), GAMBITS)
        else FAIR
    )


def policy(view: View[Ante], decision: Decision, rng: Random) -> Answer:
    game = view.state
    held = game.hands[view.viewer].dice
    if isinstance(decision, Bet):
        chance = _worth(game.tower_faces, held, len(game.live(view.playing)) - 1)
        return wager_on(view, decision, chance, rng, rounds_left=GAMBITS - game.round)
    if isinstance(decision, Pick):
        return _picked(game, held, decision)
    assert isinstance(decision, Choose)
    if decision.secret:
        return _trick(view, decision, rng)
    worths = {_STAND: _worth(game.tower_faces, held), _TOWER: _best_tower_reroll(game, held)[0]}
    worths |= {key: _best_rerolls(game, held, count)[0] for key, count in _OWN_DICE.items() if held}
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
        "Each opens with betting, from the dealer's left.",
        BETTING_RULE,
        REAL_CUPS_RULE,
        "Then throw two new dice in private (three if proficient, four with expertise) and keep two.",
        "Everyone still in contests Intelligence (Three-Dragon Ante). A tied top wins nothing.",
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
