"""The ale tent: saves against poison, and drunkenness that outlasts the contest."""

from collections.abc import Sequence

from rules.abilities import Ability
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import MOST_DRUNKENNESS, Character
from rules.drinking import Binge, Reeled, count_out, drink, last_upright, start, warn_of_sleepers
from rules.engine import (
    POT_RULE,
    Asset,
    Contest,
    Effect,
    Family,
    Gravity,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    Tip,
    dice,
    listed,
    roll_each,
    save,
)
from rules.engine.bulletin import Fate, roll_call
from rules.engine.d20 import cannot_fail
from rules.engine.events import Routine

LEVELS = (
    ("Merry", "Poisoned (disadvantage: checks, attacks). Advantage against fear."),
    ("Reeling", "Disadvantage on saves too, except Constitution. Immune to fear."),
    ("Legless", "Half speed or fall prone. No Dash. Getting up takes a whole move."),
    ("Out cold", "You are sick, and then unconscious for 1d4 hours."),
)
"""The name and the effects of each level of drunkenness, from 1."""


def difficulty(drinks: int) -> int:
    return 10 + drinks


def free_drinks(character: Character) -> int:
    return max(0, character.modifier(Ability.CON))


def is_immune(character: Character) -> bool:
    return cannot_fail(character, save(0, Ability.CON, 0, poison=True))


def play(table: Table, binge: Binge) -> Play[Outcome]:
    table.ante(binge.options.stake)
    count_out(table, binge)
    while len(seats := binge.upright(table)) > 1:
        if all(is_immune(table[seat]) for seat in seats):
            return Outcome.draw(f"No drink can fell {table.names(seats)}.", seats)
        binge.round += 1
        tested = [seat for seat in seats if binge.round > free_drinks(table[seat])]
        table.tell(Routine(f"Drink {binge.round} goes down{'' if tested else ' like water'}."))
        drink(table, binge, "")
        if tested:
            yield from _save_against_the_drink(table, binge, tested)
    return last_upright(table, binge)


def _save_against_the_drink(table: Table, binge: Binge, seats: list[Seat]) -> Play[None]:
    dc = difficulty(binge.round)
    saves = [save(seat, Ability.CON, dc, poison=True).marked(range(-99, dc)) for seat in seats]
    rolls = yield from roll_each(
        table, saves, f"Drink {binge.round}: Constitution saves against poison{table.aloud(f', DC {dc}')}."
    )
    states = {}
    for seat, result in rolls.items():
        binge.drinkers[seat].last_roll = table.figure(seat, result.total)
        if not result.meets(dc):
            binge.drinkers[seat].failures += 1
            table.affect(seat, Effect(Asset.DRUNKENNESS, 1))
            states[seat] = LEVELS[table[seat].drunkenness - 1][0].lower()
    felled = count_out(table, binge)
    news = " ".join(f"{table.name(seat)} is {state}." for seat, state in states.items())
    fates = ((table.name(seat), Fate(f"is {state}", f"are {state}")) for seat, state in states.items())
    table.tell(roll_call(Reeled(news), fates) if news or felled else "Every stomach holds.")
    naps = [dice(seat, "hours asleep", 4) for seat in felled]
    for seat, nap in (yield from roll_each(table, naps, "Out cold! For how many hours?")).items():
        binge.drinkers[seat].hours_asleep = nap.total
        table.tell(f"{table.name(seat)} will sleep for {nap.total} hour{'s' * (nap.total > 1)}.")


def advise(characters: Sequence[Character], options: Staked) -> list[Notice]:
    notices = [Notice("Drunkenness follows everyone into other contests, until the DM clears it.")]
    immune = [
        character.name
        for character in characters
        if is_immune(character) and character.drunkenness < MOST_DRUNKENNESS
    ]
    if len(immune) > 1:
        notices.append(Notice(f"{listed(immune)} are immune to poison: it will be a draw.", Gravity.WARNING))
    elif immune:
        notices.append(Tip(f"{immune[0]} is immune to poison, so nobody else can win.", Gravity.WARNING))
    return notices + warn_of_sleepers(characters, options)


DRINKING_CONTEST = Contest(
    id="drinking-contest",
    name="Carnival Drinking",
    family=Family.CARNIVAL,
    pitch="The ale tent's brew is poison, and you stay drunk after.",
    seats=(2, 8),
    minutes=4,
    abilities=(Ability.CON,),
    bodily=True,
    rules=(
        "Everyone drinks together. You hold as many drinks as your Constitution modifier with no roll.",
        "Each later drink takes a Constitution save against poison: DC 10 + your drinks, this one included.",
        "Each failure is a level of drunkenness, which lasts until the DM clears it.",
        *(f"Level {level}, {name.lower()}. {effects}" for level, (name, effects) in enumerate(LEVELS, 1)),
        "The last one awake wins. If the last drop together, the higher final save wins, or else they draw.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=Staked,
    start=start,
    play=play,
    advise=advise,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
