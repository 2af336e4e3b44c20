"""Jousting: passes down the lists, until a rider falls or is outscored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from rules.abilities import Ability, Skill
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import Character, Standing
from rules.combat import Blow, Track, exchange, resists, swing
from rules.engine import (
    Asset,
    Contest,
    Effect,
    Event,
    Family,
    Gravity,
    HouseRule,
    Money,
    Notice,
    Options,
    Outcome,
    Play,
    Seat,
    Table,
    check,
    leaders,
    opposed,
    roll_each,
    save,
    stake_field,
)
from rules.money import GP, coins

HITS = 2


class JoustOptions(Options):
    stake: Money = stake_field(100 * GP, "What each rider pays to enter, or zero to ride for honour.")
    wounds: Literal["heal", "carry_over"] = Field(
        "heal",
        title="Wounds",
        description="Whether damage is forgotten afterwards, or comes off real hit points.",
    )


@dataclass
class Tilt:
    options: JoustOptions
    tracks: list[Track]
    hits: list[int]
    passes: int = 0
    under_way: bool = False
    better_seat: Seat | None = None  # who rode better into this pass
    blows: list[Blow] = field(default_factory=list)  # each rider's, once they have met in this pass
    fallen: list[Seat] = field(default_factory=list)


class Spurred(Event):
    """The horses start forward."""


class Charged(Event):
    """The riders meet, and both lances miss."""


class Splintered(Charged):
    """The riders meet, and at least one lance breaks."""


class Unhorsed(Event):
    """Those who have fallen hit the ground."""


class Wheeled(Event):
    """The riders go back to their ends for fresh lances."""


def start(table: Table, options: JoustOptions) -> Tilt:
    lasting = options.wounds == "carry_over"
    tracks = [
        Track(rider.max_hp, max(1, rider.hp) if lasting else rider.max_hp) for rider in table.characters
    ]
    return Tilt(options, tracks, [0, 0])


def charge(table: Table, tilt: Tilt) -> Play[None]:
    riding = [check(seat, Skill.ANIMAL_HANDLING) for seat in table.seats]
    tilt.better_seat = better = yield from opposed(
        table, riding, f"Pass {tilt.passes}: ride for the advantage."
    )
    news = "Neither rides better." if better is None else f"{table.name(better)} rides better, for advantage."
    tilt.under_way = True
    table.tell(Spurred(news, better))
    lances = [
        swing(
            table[seat],
            seat,
            "lance",
            foe.armor_class,
            resisted=resists(foe),
            advantage="riding" if seat == better else "",
        )
        for seat, foe in enumerate(reversed(table.characters))
    ]
    tilt.blows = yield from exchange(table, lances, "Lances down! Both attack at once.")
    for seat, blow in enumerate(tilt.blows):
        tilt.hits[seat] += blow.hit
        tilt.tracks[1 - seat].lose(blow.damage)
        if tilt.options.wounds == "carry_over":
            table.affect(1 - seat, Effect(Asset.HP, -blow.damage))
    hits = [f"{table.name(seat)} hits for {blow}." for seat, blow in enumerate(tilt.blows) if blow.hit]
    table.tell(Splintered(" ".join(hits)) if hits else Charged("Both lances go wide."))


def keep_the_saddle(table: Table, tilt: Tilt) -> Play[None]:
    dcs = {
        1 - seat: max(10, blow.damage // 2)
        for seat, blow in enumerate(tilt.blows)
        if blow.hit and tilt.tracks[1 - seat].left
    }
    needs = " and ".join(f"{table.name(seat)} needs {dc}" for seat, dc in sorted(dcs.items()))
    attempts = [save(seat, Ability.STR, dc).marked(()) for seat, dc in sorted(dcs.items())]
    saves = yield from roll_each(table, attempts, "Stay in the saddle!" + table.aloud(f" {needs}."))
    fates = {seat: "is knocked senseless" for seat in table.seats if not tilt.tracks[seat].left}
    fates |= {seat: "is unhorsed" for seat, dc in dcs.items() if not saves[seat].meets(dc)}
    tilt.fallen = sorted(fates)
    if fates:
        table.tell(Unhorsed(" ".join(f"{table.name(seat)} {fates[seat]}!" for seat in tilt.fallen)))


def verdict(table: Table, tilt: Tilt) -> Outcome | None:
    if len(tilt.fallen) == 1:
        loser = tilt.fallen[0]
        return Outcome.win(
            1 - loser, f"{table.name(1 - loser)} fells {table.name(loser)} on pass {tilt.passes}."
        )
    leader, *level = leaders(dict(enumerate(tilt.hits)))
    if level:
        return Outcome.draw("Both riders are down, and level on hits.") if tilt.fallen else None
    lead = f"{table.name(leader)} wins on hits, {tilt.hits[leader]}–{tilt.hits[1 - leader]}."
    if tilt.fallen:
        return Outcome.win(leader, f"Both are down, and {lead}")
    return Outcome.win(leader, lead) if tilt.hits[leader] >= HITS else None


def play(table: Table, tilt: Tilt) -> Play[Outcome]:
    table.ante(tilt.options.stake)
    while True:
        tilt.passes += 1
        yield from charge(table, tilt)
        yield from keep_the_saddle(table, tilt)
        if outcome := verdict(table, tilt):
            return outcome
        tilt.under_way, tilt.better_seat, tilt.blows = False, None, []
        table.tell(Wheeled(f"Both keep the saddle. Hits stand at {tilt.hits[0]}–{tilt.hits[1]}."))


def advise(riders: Sequence[Character], options: JoustOptions) -> list[Notice]:
    notices = [
        Notice(f"{rider.name} is not noble, in a guild, sponsored or renowned.", Gravity.ENTRY)
        for rider in riders
        if rider.standing is Standing.COMMONER
    ]
    if options.stake:
        notices.append(Notice(f"The buy-in is {coins(options.stake)} each. A stake of zero waives it."))
    return notices


JOUSTING = Contest(
    id="jousting",
    name="Jousting",
    family=Family.CARNIVAL,
    pitch="Charge down the lists, break a lance, stay in the saddle.",
    seats=(2, 2),
    minutes=5,
    abilities=(Ability.STR, Ability.WIS),
    bodily=True,
    rules=(
        "A rider must be noble, in a guild, sponsored or renowned, and pays 100 gp to enter.",
        "Each pass opens with opposed Animal Handling. The better rider attacks with advantage.",
        "Both attack at once against real AC: Strength, plus proficiency with lances, for 1d12 + Strength.",
        "A hit deals at least 1. Rage adds its damage, and halves damage taken.",
        "Whoever is hit makes a Strength save or falls. The DC is half the damage, and at least 10.",
        "Falling, dropping to 0 HP or yielding (concede, in the menu) loses at once.",
        HouseRule("Real HP never changes, unless wounds carry over. Then a rider at 0 HP rides as if at 1."),
        "If both go down in one pass, more hits wins; level hits are a draw.",
        "Otherwise, two or more hits and a lead wins.",
        HouseRule("The winner takes both buy-ins."),
        SOUVENIR_RULE,
    ),
    options=JoustOptions,
    start=start,
    play=play,
    advise=advise,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
