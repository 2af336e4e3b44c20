"""Pit fighting: bare fists, no armour, and half the usual hit points."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.abilities import Ability
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import Character
from rules.combat import (
    Missed,
    Struck,
    Swing,
    Track,
    attacks_a_turn,
    resists,
    strike,
    swing,
    turn_order,
    unarmoured_ac,
)
from rules.engine import (
    POT_RULE,
    UNARMED,
    Contest,
    Family,
    Gravity,
    HouseRule,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    Tip,
    editions,
    listed,
)


@dataclass
class Brawl:
    options: Staked
    tracks: list[Track]
    round: int = 0


def start(table: Table, options: Staked) -> Brawl:
    stripped = table.edition >= editions.SECOND
    fighters = [each.without_items() if stripped else each for each in table.characters]
    for seat, fighter in enumerate(fighters):  # the real maximum still bounds what the DM does to real HP
        table.characters[seat] = fighter.model_copy(update={"max_hp": table[seat].max_hp})
    return Brawl(options, [Track.full(max(1, fighter.max_hp // 2)) for fighter in fighters])


def punch(fighters: Sequence[Character], seat: Seat, purpose: str = "attack") -> Swing:
    foe = fighters[1 - seat]
    return swing(fighters[seat], seat, UNARMED, unarmoured_ac(foe)[0], resisted=resists(foe), purpose=purpose)


def harmless(fighters: Sequence[Character], seat: Seat) -> bool:
    return resists(fighters[1 - seat]) and not punch(fighters, seat).most_damage


def play(table: Table, brawl: Brawl) -> Play[Outcome]:
    table.ante(brawl.options.stake)
    for fighter in table.setup.characters if table.edition >= editions.SECOND else ():
        for line in _left_at_the_door(fighter):
            table.tell(table.aloud(line))
    for fighter, track in zip(table.characters, brawl.tracks, strict=True):
        ac, source = unarmoured_ac(fighter)
        table.tell(f"{fighter.name} climbs in with {track.most} HP{table.aloud(f' and AC {ac} ({source})')}.")
    order = yield from turn_order(table)
    while not all(harmless(table.characters, seat) for seat in order):
        brawl.round += 1
        for seat in order:
            for purpose in attacks_a_turn(table[seat]):
                yield from throw_punch(table, brawl, seat, purpose)
                if not brawl.tracks[1 - seat].left:
                    knockout = f"{table.name(seat)} knocks {table.name(1 - seat)} out in round {brawl.round}."
                    return Outcome.win(seat, knockout)
    return Outcome.draw("Neither can hurt the other, and the bout is stopped.")


def throw_punch(table: Table, brawl: Brawl, seat: Seat, purpose: str) -> Play[None]:
    name, foe, track = table.name(seat), table.name(1 - seat), brawl.tracks[1 - seat]
    fist = punch(table.characters, seat, purpose)
    lead = f"{name} swings" if purpose == "attack" else f"{fist.aim.title}: {name} swings again"
    blow = yield from strike(table, fist, lead + table.aloud(f", and needs {fist.aim.target} to hit.", "."))
    track.lose(blow.damage)
    if blow.hit:
        table.tell(Struck(f"{name} hits for {blow}, leaving {foe} on {track.left}.", seat, blow=blow))
    else:
        table.tell(Missed(f"{foe} slips the punch.", seat, blow=blow))


def _left_at_the_door(fighter: Character) -> list[str]:
    def numbers(sheet: Character) -> list[tuple[str, int]]:
        scores = [(ability.short, score) for ability, score in sheet.abilities.items()]
        return [*scores, ("AC", unarmoured_ac(sheet)[0])]

    pairs = zip(numbers(fighter.without_items()), numbers(fighter), strict=True)
    lost = [f"{name} {worn} becomes {bare}" for (name, bare), (_, worn) in pairs if bare != worn]
    return [f"{fighter.name} leaves magic items at the door: {listed(lost)}."] if lost else []


def advise(fighters: Sequence[Character], options: Staked) -> list[Notice]:
    notices: list[Notice] = [Tip(line) for fighter in fighters for line in _left_at_the_door(fighter)]
    return notices + _warn_of_rage([fighter.without_items() for fighter in fighters])


def _warn_of_rage(fighters: Sequence[Character]) -> list[Notice]:
    feeble = [seat for seat in range(2) if harmless(fighters, seat)]
    if len(feeble) == 2:
        return [Notice("Neither can hurt the other through their Rage: it will be a draw.", Gravity.WARNING)]
    return [
        Notice(
            f"{fighters[seat].name} cannot hurt {fighters[1 - seat].name}, who is raging.", Gravity.WARNING
        )
        for seat in feeble
    ]


PIT_FIGHTING = Contest(
    id="pit-fighting",
    name="Pit Fighting",
    family=Family.CARNIVAL,
    pitch="No armour, no steel: fists, until one of you drops.",
    seats=(2, 2),
    minutes=6,
    abilities=(Ability.STR, Ability.DEX, Ability.CON),
    bodily=True,
    rules=(
        "No armour, and no magic items: scores, HP and AC that came from an item are left at the door.",
        "Roll initiative, again on a tie. Each fighter has half their maximum HP; real HP never changes.",
        "Punch with Strength plus proficiency, against 10 + Dexterity or the sheet's unarmoured AC.",
        HouseRule("A punch deals 1 + Strength, and at least 1."),
        "Extra Attack, the Martial Arts die and Unarmored Defense all apply.",
        "Rage adds its damage, and halves damage taken, rounding down.",
        "The first to drop to 0 is knocked out.",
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
