"""The tavern's drinking competition: every failure adds a d20, and the lowest counts."""

from dataclasses import replace

from rules.abilities import Ability
from rules.character import Character
from rules.drinking import Binge, Reeled, count_out, drink, last_upright, start, warn_of_sleepers
from rules.engine import POT_RULE, Contest, Family, Outcome, Play, Staked, Table, check, roll_each
from rules.engine.bulletin import Fate, roll_call
from rules.engine.events import Routine

_DRUNKER = Fate("gains a drunk die", "gain a drunk die")
_PASSING_OUT = Fate("passes out", "pass out")
_OUT_COLD = Fate("is out cold", "are out cold")


def difficulty(round_: int) -> int:
    return 8 + 2 * round_


def limit_of(character: Character) -> int:
    """How many drunk dice put them under the table."""
    return max(1, character.modifier(Ability.CON))


def play(table: Table, binge: Binge) -> Play[Outcome]:
    table.ante(binge.options.stake)
    count_out(table, binge)
    while len(seats := binge.upright(table)) > 1:
        binge.round += 1
        dc = difficulty(binge.round)
        table.tell(Routine(f"Round {binge.round} goes down."))
        drink(table, binge, "")
        checks = [
            replace(
                check(seat, Ability.CON, target=dc),
                drunk_dice=binge.drinkers[seat].failures,
                marks=range(-99, dc),
            )
            for seat in seats
        ]
        rolls = yield from roll_each(
            table, checks, f"Hold your drink! Constitution checks{table.aloud(f', DC {dc}')}."
        )
        fates = []
        for seat, result in rolls.items():
            drinker = binge.drinkers[seat]
            drinker.last_roll = table.figure(seat, result.total)
            if not result.meets(dc):
                drinker.failures += 1
                drinker.out = drinker.failures >= limit_of(table[seat])
                fates.append((table.name(seat), _PASSING_OUT if drinker.out else _DRUNKER))
        fates += [(table.name(seat), _OUT_COLD) for seat in count_out(table, binge)]
        news = " ".join(f"{name} {fate.of_one}." for name, fate in fates)
        table.tell(roll_call(Reeled(news), fates) if news else "Nobody so much as blinks.")
    return last_upright(table, binge)


DRINKING_COMPETITION = Contest(
    id="drinking-competition",
    name="Drinking Competition",
    family=Family.TAVERN,
    pitch="Each slip adds a drunk die, and your lowest d20 counts.",
    seats=(2, 8),
    minutes=3,
    abilities=(Ability.CON,),
    bodily=True,
    rules=(
        "Each round, everyone drinks and makes a Constitution check: DC 10 at first, and 2 more each round.",
        "A failure earns a drunk die. Roll your drunk dice with your d20, and use the lowest.",
        "You pass out when your drunk dice number your Constitution modifier (at least 1).",
        "The last one upright wins. If the last drop together, the higher final check wins; level is a draw.",
        "Drunk dice stay at this table: nobody takes any drunkenness away.",
        POT_RULE,
    ),
    options=Staked,
    start=start,
    play=play,
    advise=warn_of_sleepers,
)
