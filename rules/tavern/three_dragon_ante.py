"""Three-Dragon Ante: three gambits to build flights of like dice, round a shared tower."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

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
from rules.cheating import CAUGHT_RULE, CHEATING_RULES
from rules.engine import (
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
    Secret,
    Table,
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
from rules.hands import (
    Score,
    clear_felt,
    covert_step,
    fortune_in_matching,
    gather,
    seating,
    showdown,
    swap_unseen,
    swaps,
    throw_for_hands,
)
from rules.hidden.cups import Cup, cover, on_the_felt, shake, throw_in_the_open, throw_your_own
from rules.hidden.looks import Chance, Looks
from rules.tavern.flights import FULL_HAND as FULL_HAND
from rules.tavern.flights import GAMBITS as GAMBITS
from rules.tavern.flights import KEEP, KEPT, OWN, OWN_DICE, RIG, STAND, TOWER, flights, gambit_check, policy
from rules.tavern.flights import Ante as Ante

_ORDINALS = ("highest", "second", "third", "fourth", "fifth", "sixth")
_MATCHING = "Matching dice win, and the tower counts."
_SHARED = "The new face counts in every hand, not only yours."
_SPOILS = (
    Option(STAND, "Change nothing"),
    Option("one", "Reroll one of yours"),
    Option("two", "Reroll two of yours"),
    Option(TOWER, "Reroll a tower die"),
)


class TowerRaised(Event):
    """The tower's dice take their places."""


class GambitPlayed(Revealed):
    """The seat, if there is one, has won the gambit."""


def _describe(score: Score) -> str:
    return f"{score[0]} in flights, largest {score[1]}"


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
    beneath = {
        seat: [*cover(seat, 6), sealed(gambit_check(seat))] for seat in on_the_felt(table, game) if hidden
    }
    cups = yield from shake(table, game, sides, "New dice for every hand, under the cup.", beneath)
    totals: dict[Seat, int] = {}
    for seat in sides:
        if seat not in cups:
            game.hands[seat].seeming += [6] * KEPT
        elif seat in game.contenders(table.playing):
            totals |= yield from _take_up(table, game, looks, seat, cups[seat])
    gather(table, "")
    rest = [gambit_check(seat) for seat in game.contenders(table.playing) if seat not in totals]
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
        prompt = f"{table.name(seat)}, keep two of your new dice."
        return Pick(seat, prompt, new, [KEPT], secret=True, topic=KEEP, hint=_MATCHING)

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
                seat,
                f"{table.name(seat)}, keep two of your new dice.",
                new,
                [KEPT],
                topic=KEEP,
                hint=_MATCHING,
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
    checks = [gambit_check(seat, private=game.options.cheating) for seat in rollers]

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
    choice = str(
        (yield from looks.ask(seat, partial(Choose, seat, prompt, _SPOILS, topic="spoils", hint=_MATCHING)))
    )
    if choice == STAND:
        gather(table, f"{name} changes nothing.", seat)
    elif choice == TOWER:
        (old,) = yield from pick(
            seat, f"{name}, which tower die?", game.tower, [1], "Reroll", topic=TOWER, hint=_SHARED
        )
        new = yield from roll(table, dice(None, "tower", 6), f"{name} rerolls the tower's {old.face}.")
        game.tower[game.tower.index(old)] = new.dice[0]
        _raise_tower(table, game)
    elif seat in game.own_cups:
        yield from throw_your_own(table, {seat: [6] * OWN_DICE[choice]})
        gather(table, f"{name} rerolls {choice} of their dice.", seat)
    else:
        count = OWN_DICE[choice]
        olds = yield from pick(
            seat, f"{name}, pick {choice} to reroll.", hand.dice, [count], "Reroll", topic=OWN, hint=_MATCHING
        )
        thrown = yield from throw_for_hands(table, {seat: [6] * count}, f"{name} rerolls under the cup.")
        hand.swap(olds, thrown[seat])
        looks.call(called)
        gather(table, f"{name} rerolls {choice} of their dice.", seat)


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
    fortune=fortune_in_matching,
    policy=policy,
    cut_short=cut_short,
    advise=advise_crowd,
    secrets=True,
)
