"""Dragonchess: win the check, then take a die from the other's pool. Speed rules let the loser hit back."""

from dataclasses import dataclass, field
from functools import partial
from random import Random

from pydantic import Field

from rules.abilities import Ability, GamingSet
from rules.character import Character
from rules.cheating import (
    CAUGHT_RULE,
    CHEAT,
    FAIR,
    Cover,
    Unseen,
    carry_out,
    chance_unseen,
    cheating_field,
    covert_attempt,
    is_worth_cheating,
    sleight,
)
from rules.engine import (
    POT_RULE,
    Answer,
    Attempt,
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
    Staked,
    Switch,
    Table,
    View,
    ask,
    bonus_of,
    check,
    dice,
    editions,
    leaders,
    listed,
    opposed,
    pick,
    roll_each,
)
from rules.hidden.looks import Moment, just_looking

AT_RISK = 3
_ROUNDS_BETWEEN_OFFERS = 3
_WORTH_OF_A_PLUS_ONE = 0.015  # on one check, as a share of the pot
_NUDGE = Option(CHEAT, "Nudge a piece")
BEHIND, ALWAYS = "behind", "always"
_PLANS = {
    CHEAT: "Nudge a piece once",
    BEHIND: "Nudge when behind",
    ALWAYS: "Nudge every round",
    FAIR: "Play fair",
}
_PACES = (Option("later", "Not now"), Option("soon", "Ask next round"), Option("switch", "Both agree"))


class DragonchessOptions(Staked):
    trades: Switch = Field(
        True,
        title="Trades",
        description="Whoever wins a round may give up a die to take a rival's of the same number.",
    )
    cheating: Switch = cheating_field()


@dataclass
class Battle:
    options: DragonchessOptions
    speed: bool
    pools: list[int]
    rolled: list[list[Die]] = field(default_factory=lambda: [[], []])  # this round's, highest first
    fallen: list[str] = field(default_factory=list)  # the ids of those that have been taken
    leader: Seat | None = None
    round: int = 0
    next_offer: int = 1  # the round after which speed rules are next offered
    plans: list[Secret[str]] = field(default_factory=list)  # when each seat means to cheat
    last_die_trades: bool = True  # the first edition let a seat trade its last die away and lose

    def standing(self, seat: Seat) -> list[Die]:
        return [die for die in self.rolled[seat] if die.id not in self.fallen]

    def captures(self, seat: Seat) -> list[Die]:
        """The rival's dice that this seat can take for nothing."""
        best = self.standing(seat)[0].face
        return [die for die in self.standing(1 - seat)[:AT_RISK] if die.face < best]

    def trades(self, seat: Seat) -> list[Die]:
        """Those that cost it an equal die. Any lower match is a free capture instead."""
        if not self.options.trades or seat != self.leader:
            return []
        if not self.last_die_trades and len(self.standing(seat)) == 1 < len(self.standing(1 - seat)):
            return []
        best = self.standing(seat)[0].face
        return [die for die in self.standing(1 - seat)[:AT_RISK] if die.face == best]


class Outplayed(Event):
    """The seat won the round's check; with no seat, it was tied."""


class OutplayedUnseen(Outplayed, Revealed):
    """The same, of checks made under the cup."""


class Taken(Event):
    """The seat's capture or trade topples one piece or two."""


class Quickened(Event):
    """Speed rules begin."""

    routine = True


def pool_of(character: Character) -> int:
    return 3 + character.training(GamingSet.DRAGONCHESS).rank


def wits(seat: Seat, *, private: bool = False, disadvantage: str = "") -> Attempt:
    return check(seat, Ability.INT, game=GamingSet.DRAGONCHESS, private=private, disadvantage=disadvantage)


def start(table: Table, options: DragonchessOptions, *, speed: bool = False) -> Battle:
    battle = Battle(options, speed, [pool_of(character) for character in table.characters])
    if table.edition >= editions.SECOND:
        battle.next_offer, battle.last_die_trades = _ROUNDS_BETWEEN_OFFERS, False
        battle.plans = [Secret(seat, FAIR) for seat in table.seats if options.cheating]
    return battle


def play(table: Table, battle: Battle) -> Play[Outcome]:
    table.ante(battle.options.stake)
    while all(battle.pools):
        if not battle.speed and battle.round == battle.next_offer:
            yield from _offer_speed(table, battle)
        for plan in () if battle.round % _ROUNDS_BETWEEN_OFFERS else battle.plans:
            yield from _Plotting(table, plan).ask(partial(just_looking, table, plan.owner))
        battle.round += 1
        battle.leader, battle.rolled, battle.fallen = None, [[], []], []
        if not battle.options.cheating:
            battle.leader = yield from opposed(table, map(wits, table.seats), "Who sees further ahead?")
        elif spoiled := (yield from _check_under_the_cup(table, battle)):
            return spoiled
        announce, leader = OutplayedUnseen if battle.options.cheating else Outplayed, battle.leader
        if leader is None:
            table.tell(announce("The checks are level, and nothing moves."))
            continue
        table.tell(announce(f"{table.name(leader)} wins the check.", leader))
        yield from _roll_pools(table, battle)
        yield from _strike(table, battle, leader)
        if battle.speed and all(battle.pools):
            yield from _strike(table, battle, 1 - leader)
    if not any(battle.pools):
        return Outcome.draw("The last two pieces fall together.")
    winner = 0 if battle.pools[0] else 1
    return Outcome.win(winner, f"{table.name(1 - winner)} has no dice left.")


@dataclass
class _Plotting(Moment):
    """A look every third round, in which a seat learns how its tricks went, and plans the next."""

    table: Table
    plan: Secret[str]

    def __post_init__(self) -> None:
        self.plan.value = FAIR
        tricks = [
            event.sleight
            for event in self.table.events
            if isinstance(event, Unseen) and event.seat == self.plan.owner
        ]
        rolls = listed([str(total) for total in tricks[-_ROUNDS_BETWEEN_OFFERS:]])
        self.aside = (
            f"Your Sleight of Hand went unseen, with {rolls}."
            if tricks
            else "Any cheating, these three rounds?"
        )

    def offers(self) -> list[Option]:
        return [Option(key, label) for key, label in _PLANS.items() if key != self.plan.value]

    def explain(self) -> str:
        return "A nudge rolls Sleight of Hand in place of Intelligence. If it is seen, you are caught."

    def take(self, key: str) -> bool:
        self.plan.value, self.aside = key, f"Your plan: {_PLANS[key].lower()}."
        return True


def _cheats(battle: Battle) -> list[Seat]:
    cheats = []
    for seat, plan in enumerate(battle.plans):
        if plan.value in (CHEAT, ALWAYS) or (
            plan.value == BEHIND and battle.pools[seat] < battle.pools[1 - seat]
        ):
            cheats.append(seat)
        plan.value = FAIR if plan.value == CHEAT else plan.value
    return cheats


def _offer_speed(table: Table, battle: Battle) -> Play[None]:
    speaker = min(table.seats, key=lambda seat: table[seat].npc)
    prompt, hint = "Switch to speed rules?", "The loser of each check may take a die too, so it ends sooner."
    answer = yield from ask(Choose(speaker, prompt, _PACES, topic="speed", advice="later", hint=hint))
    gap = 1 if answer == "soon" else _ROUNDS_BETWEEN_OFFERS - battle.round % _ROUNDS_BETWEEN_OFFERS
    battle.next_offer += gap
    if answer == "switch":
        battle.speed = True
        table.tell(Quickened("Speed rules from here on: the loser of the check strikes back."))


def _check_under_the_cup(table: Table, battle: Battle) -> Play[Outcome | None]:
    """Finds the leader, unless a cheat spoils the game. Both roll both ways, so the dice tell nothing."""
    seats = list(table.seats)
    honest = [wits(seat, private=True) for seat in seats]
    crooked = {seat: sleight(seat, "" if battle.speed else "a slow game") for seat in seats}
    cover = Cover("Both checks go under the cup, honest or not.", [*honest, *crooked.values()], crooked)
    if battle.plans:
        tricks = yield from carry_out(table, dict.fromkeys(_cheats(battle), _NUDGE), cover)
    else:
        tricks = yield from covert_attempt(table, {seat: [_NUDGE] for seat in seats}, cover)
    if tricks.stopped:
        return Outcome.stopped("The game is stopped for cheating, and the stakes go back.")
    if len(tricks.forfeits) == len(seats):
        return Outcome.draw("Both forfeit for cheating.")
    if tricks.forfeits:
        return Outcome.win(1 - tricks.forfeits[0], f"{table.names(tricks.forfeits)} forfeits for cheating.")
    counted = {seat: crooked[seat] if seat in tricks.unseen else honest[seat] for seat in seats}
    best = leaders({seat: tricks.result(attempt).total for seat, attempt in counted.items()})
    battle.leader = best[0] if len(best) == 1 else None
    return None


def _roll_pools(table: Table, battle: Battle) -> Play[None]:
    pools = [dice(seat, "pool", *[6] * size) for seat, size in enumerate(battle.pools)]
    rolls = yield from roll_each(table, pools, f"Roll both pools. {table.name(battle.leader)} has the move.")
    battle.rolled = [sorted(rolls[seat].dice, key=lambda die: -die.face) for seat in table.seats]
    table.sums = []  # a pool's total means nothing
    table.tell(Event())


def _strike(table: Table, battle: Battle, seat: Seat) -> Play[None]:
    name, free, dear = table.name(seat), battle.captures(seat), battle.trades(seat)
    if not (free or dear):
        table.tell(f"{name} has nothing to take.")
        return
    offers = ["take a lower die"] * bool(free) + [f"trade {die.face} for {die.face}" for die in dear[:1]]
    prompt = f"{name} may {', or '.join(offers)}."
    if free and table.edition >= editions.SECOND:
        picked = free[:1]  # the best that costs nothing
    else:
        picked = yield from pick(
            seat,
            prompt,
            dear + free,
            (0, 1),
            "Take",
            topic="capture",
            advice=free[:1] or None,
            hint="A trade costs you both a die. Whoever runs out loses." * bool(dear),
        )
    if not picked:
        table.tell(f"{name} takes nothing.")
        return
    traded, face = picked[0] in dear, picked[0].face
    for die in picked + battle.standing(seat)[:traded]:
        battle.fallen.append(die.id)
        table.felt.remove(die)
    battle.pools = [len(battle.standing(side)) for side in table.seats]
    deed = f"trades a {face} for a {face}" if traded else f"takes a {face}"
    table.tell(
        Taken(f"{name} {deed}, leaving {battle.pools[seat]}d6 against {battle.pools[1 - seat]}d6.", seat)
    )


def policy(view: View[Battle], decision: Decision, rng: Random) -> Answer:
    """Free captures come as advice. This trades only when ahead, and cheats only when behind."""
    seat, battle = decision.seat, view.state
    assert seat is not None
    lead = battle.pools[seat] - battle.pools[1 - seat]
    if isinstance(decision, Pick):
        return tuple(decision.ids[:1]) if lead > 0 else ()
    if battle.plans and battle.plans[seat].value != FAIR:
        return FAIR
    character = view.characters[seat]
    edge = bonus_of(character, sleight(seat)) - bonus_of(character, wits(seat)) - (0 if battle.speed else 4)
    unseen = chance_unseen(view, seat, disadvantage="" if battle.speed else "a slow game")
    held = battle.pools[seat] ** 2 / sum(pool**2 for pool in battle.pools)
    tempted = lead < 0 and is_worth_cheating(
        character, rng, unseen, held, _WORTH_OF_A_PLUS_ONE * edge, tries=3
    )
    return CHEAT if tempted else FAIR


_CAPTURING = (
    "Your pool is 3d6: 4d6 if you are proficient with dragonchess, and 5d6 with expertise.",
    "Each round, oppose Intelligence (dragonchess), then roll both pools. A tied check changes nothing.",
    "The winner may take one of the rival's three highest dice, if it is lower than one of their own, "
    "or give up a die to take an equal one, unless that would lose the game.",
)
_ENDING = (
    HouseRule("With cheating on, both checks are made under the cup, and only the winner is named."),
    HouseRule("Before every third round, each player has a private moment in which to plan any cheating."),
    CAUGHT_RULE,
    "Lose your last die and you lose the game. If both pools empty together, it is a draw.",
    POT_RULE,
)

DRAGONCHESS = Contest(
    id="dragonchess",
    name="Dragonchess",
    family=Family.TAVERN,
    pitch="Out-think them, then take their dice one by one.",
    seats=(2, 2),
    minutes=8,
    abilities=(Ability.INT,),
    rules=(
        *_CAPTURING,
        "Between rounds you may agree to speed rules. They are offered after every third.",
        "A cheat uses Sleight of Hand for the check, at disadvantage, and must beat passive Perception.",
        *_ENDING,
    ),
    options=DragonchessOptions,
    start=start,
    play=play,
    policy=policy,
    secrets=True,
)

SPEED_DRAGONCHESS = Contest(
    id="speed-dragonchess",
    name="Speed Dragonchess",
    family=Family.TAVERN,
    pitch="Take a die, but the loser strikes straight back.",
    seats=(2, 2),
    minutes=4,
    abilities=(Ability.INT,),
    rules=(
        *_CAPTURING,
        "Then the loser may take a lower die in the same way, with the dice that survive, but may not trade.",
        "A cheat uses Sleight of Hand for the check, and must beat passive Perception.",
        *_ENDING,
    ),
    options=DragonchessOptions,
    start=partial(start, speed=True),
    play=play,
    policy=policy,
    secrets=True,
)
