"""The arena: the party and its rival teams face ever worse beasts, until one team is left."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from rules.abilities import Ability
from rules.carnival.beast_fight import BESTIARY, MOST_CR, Fight, fight_beasts
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import Character
from rules.combat import Track
from rules.engine import (
    Choose,
    Contest,
    Event,
    Family,
    HouseRule,
    Money,
    Notice,
    Option,
    Options,
    Outcome,
    Play,
    Table,
    Term,
    ask,
    dice,
    listed,
    roll_together,
    stake_field,
)
from rules.engine.attempts import PROFICIENCY
from rules.engine.figures import ceil_div
from rules.engine.volleys import Throws, thrown_together, throws_field
from rules.money import GP, coins

PURPOSES = ("Suns", "Wolves", "Moons", "Crowns")  # saved dice bear these
TEAMS = ("Suns", "Wolves", "Moons", "Crowns")
CHECKS, CHECKS_NEEDED = 3, 2
_REPORTS = (Option("won", "They won"), Option("lost", "They lost"), Option("withdrew", "They withdrew"))
_GO_ON = (Option("fight", "Fight on"), Option("withdrew", "Withdraw"))


class ArenaOptions(Options):
    stake: Money = stake_field(100 * GP, "What each team pays to enter, split among the party.")
    rivals: int = Field(
        2,
        ge=1,
        le=len(TEAMS),
        title="Rival teams",
        description="How many other teams the party must outlast.",
    )
    fight: Literal["quick", "table"] = Field(
        "quick",
        title="Fights",
        description="Roll quick fights here, or run them at your own table and say who won.",
    )
    throws: Throws = throws_field("a side's turn, damage and all,")

    def stake_each(self, seats: int) -> int:
        return self.stake // max(1, seats)


@dataclass
class Rival:
    name: str
    checks: list[bool] = field(default_factory=list)  # in its latest match
    out: bool = False


@dataclass
class Games:
    options: ArenaOptions
    first_cr: int
    bonus: int
    rivals: list[Rival]
    fight: Fight
    match: int = 1
    on_the_sand: int | None = None  # the rival whose turn it is
    result: str = ""  # the party's, in this match: won, lost or withdrew
    together: bool = False

    def cr(self, match: int) -> int:
        return min(MOST_CR, self.first_cr + match - 1)

    @property
    def dc(self) -> int:
        return 5 + 5 * self.match


class GateOpened(Event):
    """This match's beasts come in."""

    routine = True


class Reported(Event):
    """The party's match is decided."""


@dataclass(kw_only=True)
class RivalFought(Event):
    rival: int


def rounded_mean(numbers: Sequence[int]) -> int:
    """A half rounds up."""
    return (2 * sum(numbers) + len(numbers)) // (2 * len(numbers))


def billed(table: Table, cr: int, party: list[Track]) -> Fight:
    beast = table.data(BESTIARY)[cr]
    return Fight(beast, [Track.full(beast.hp) for _ in range(beast.pack)], party)


def start(table: Table, options: ArenaOptions) -> Games:
    party = table.characters
    cr, bonus = rounded_mean([c.level for c in party]), rounded_mean([c.proficiency for c in party])
    fight = billed(table, cr, [Track.full(fighter.max_hp) for fighter in party])
    rivals = [Rival(name) for name in TEAMS[: options.rivals]]
    return Games(options, cr, bonus, rivals, fight, together=thrown_together(table, options.throws))


def buy_in(table: Table, games: Games) -> None:
    """Equal shares, with fuller purses covering for short ones. Each rival matches what the party raised."""
    owed, shares = games.options.stake, {}
    for paid, seat in enumerate(sorted(table.seats, key=lambda seat: table[seat].purse_cp)):
        shares[seat] = min(table[seat].purse_cp, owed // (len(table.seats) - paid))
        owed -= shares[seat]
    for seat in table.seats:
        table.stake(seat, shares[seat])
    theirs = table.pot * len(games.rivals)
    table.stake(None, theirs, f"The rival teams put in {coins(theirs)}.")


def party_fights(table: Table, games: Games) -> Play[None]:
    cr, billing = games.cr(games.match), games.fight.beast.billing
    if games.options.fight == "quick":
        table.tell(GateOpened(f"Match {games.match}, at CR {cr}: {billing}!"))
        games.result = "won" if (yield from fight_beasts(table, games.fight, games.together)) else "lost"
    else:
        table.tell(GateOpened(f"Match {games.match}: the gate opens on beasts of CR {cr}."))
        prompt = f"Fight CR {cr} at the table; this will wait. How did it go?"
        games.result = yield from ask(Choose(None, prompt, _REPORTS, topic="report"))
    if games.result != "withdrew":
        table.tell(Reported(f"The party has {games.result} match {games.match}."))


def rival_fights(table: Table, games: Games, index: int) -> Play[None]:
    return _rivals_fight(table, games, [index])


def _rivals_fight(table: Table, games: Games, teams: Sequence[int]) -> Play[None]:
    plus = (Term(games.bonus, PROFICIENCY),)
    games.on_the_sand = teams[0]
    checks = [dice(None, PURPOSES[team], 20, plus=plus, adjustable=True, label=TEAMS[team]) for team in teams]
    prompt = (
        f"The {listed([TEAMS[team] for team in teams])} need two of three{table.aloud(f' at DC {games.dc}')}."
    )
    results = yield from roll_together(table, [check for check in checks for _ in range(CHECKS)], prompt)
    for team in teams:
        rival, games.on_the_sand = games.rivals[team], team
        rival.checks = [each.meets(games.dc) for each in results if each.attempt.purpose == PURPOSES[team]]
        rival.out = sum(rival.checks) < CHECKS_NEEDED
        fate = "are out" if rival.out else "go through"
        table.tell(RivalFought(f"The {rival.name} make {sum(rival.checks)} of 3, and {fate}.", rival=team))


def next_match(table: Table, games: Games) -> None:
    games.match += 1
    rested = [
        Track(track.most, min(track.most, track.left + ceil_div(track.most, 2)))
        for track in games.fight.party
    ]
    games.fight, games.result = billed(table, games.cr(games.match), rested), ""
    games.on_the_sand = None
    for rival in games.rivals:
        rival.checks = rival.checks if rival.out else []


def share_out(table: Table, games: Games, teams: int) -> None:
    """The party takes one part in `teams`, each seat by what it paid; with no teams, nothing."""
    for seat in table.playing if teams else ():
        table.pay(seat, table.staked[seat] * (1 + len(games.rivals)) // teams)
    table.pay(None, table.pot, f"{coins(table.pot)} goes to the rival teams.")


def triumph(table: Table, games: Games, reason: str) -> Outcome:
    share_out(table, games, 1)
    return Outcome(tuple(table.playing), reason)


def cut_short(table: Table, games: Games, outcome: Outcome) -> Outcome:
    """To call it for one fighter is to call it for the team."""
    if not outcome.winners:
        return outcome
    games.result = "won"
    return triumph(table, games, "The DM calls it for the party.")


def fights_on(table: Table, games: Games) -> Play[bool]:
    prompt = f"Next comes CR {games.cr(games.match + 1)}. Does the party fight on?"
    captain = min(table.playing, key=lambda seat: table[seat].npc)
    hint = "Nobody dies here. Withdraw, and the buy-in is lost."
    return (
        yield from ask(Choose(captain, prompt, _GO_ON, advice="fight", topic="go_on", hint=hint))
    ) == "fight"


def play(table: Table, games: Games) -> Play[Outcome]:
    buy_in(table, games)
    while True:
        yield from party_fights(table, games)
        if games.result == "withdrew":
            break
        entered = [index for index, rival in enumerate(games.rivals) if not rival.out]
        for teams in [entered] if games.together else [[index] for index in entered]:
            yield from _rivals_fight(table, games, teams)
        left = [f"the {rival.name}" for rival in games.rivals if not rival.out]
        if not left and games.result == "won":
            return triumph(table, games, f"The party is the last team standing, after match {games.match}.")
        if not left:
            share_out(table, games, 1 + len(entered))
            return Outcome.draw("Every team left falls in the same match, and they share.", table.playing)
        if games.result == "lost":
            share_out(table, games, 0)
            return Outcome((), f"The party falls in match {games.match}, outlasted by {listed(left)}.")
        if not (yield from fights_on(table, games)):
            break
        next_match(table, games)
    games.result = "withdrew"
    share_out(table, games, 0)
    return Outcome((), "The party withdraws, and leaves its buy-in behind.")


def advise(party: Sequence[Character], options: ArenaOptions) -> list[Notice]:
    notices = [Notice(f"The first beasts are CR {rounded_mean([fighter.level for fighter in party])}.")]
    if options.stake:
        notices.append(Notice(f"The party shares one buy-in of {coins(options.stake)}. Zero waives it."))
    if len(party) < 4 and options.fight == "quick":
        notices.append(Notice("The beasts are a match for four fighters. Fewer will struggle."))
    return notices


ARENA = Contest(
    id="arena",
    name="The Arena",
    family=Family.CARNIVAL,
    pitch="Outlast the rival teams against ever worse beasts.",
    seats=(1, 8),
    minutes=20,
    abilities=(Ability.STR, Ability.DEX, Ability.CON),
    bodily=True,
    rules=(
        "The seats are one team, with a buy-in of 100 gp. Nobody dies, and real HP never changes.",
        HouseRule(
            "They pay equal shares, and fuller purses cover for short ones. Each rival team matches what "
            "the party raises."
        ),
        f"The first beasts' CR is the party's average level, rounded. It rises by 1 a match, to {MOST_CR}.",
        "Each rival team makes three checks at the party's average proficiency bonus, and needs two."
        " The DC is 10, and rises by 5 each match.",
        "Quick fights are played here with weapons, AC and HP. Table fights wait for the DM's report.",
        HouseRule(
            "In a quick fight each uses their best lance, rapier, shortbow, dart or fist, and is lent a "
            "shortbow if trained in none. Extra Attack, Martial Arts and Rage apply; spells do not."
        ),
        HouseRule(
            "The beasts are our own. They lose ties for initiative, and go for whoever has most HP left; "
            "when they throw together, they share out their attacks from the healthiest down. "
            "Between matches everyone, fallen or not, regains half their maximum HP."
        ),
        "The party must win its own match. If every team left falls together, they share.",
        HouseRule(
            "The last team takes the buy-ins, and each fighter is paid by their share. Whoever withdraws "
            "or concedes gets nothing. If the DM calls it for one fighter, the whole team wins."
        ),
        SOUVENIR_RULE,
    ),
    options=ArenaOptions,
    start=start,
    play=play,
    advise=advise,
    cut_short=cut_short,
    presets={"At the table": {"fight": "table"}},
    tables=(SOUVENIRS, BESTIARY),
    prize=souvenir,
    against_house=True,
    house="The Arena",
)
