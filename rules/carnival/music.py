"""The music competition: three songs for the crowd's favour, and its coins."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.abilities import Ability, Skill
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import Character
from rules.engine import (
    POT_RULE,
    Contest,
    Event,
    Family,
    Gravity,
    HouseRule,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    check,
    leaders,
    roll_each,
)
from rules.money import GP, coins

ROUNDS = 3
TIPS = {25: 5 * GP, 20: 2 * GP, 15: GP}


@dataclass
class Recital:
    options: Staked
    songs: list[dict[Seat, int]] = field(default_factory=list)  # the checks of each round that counted
    favourites: list[Seat] = field(default_factory=list)  # who took each song

    def checks(self, seat: Seat) -> list[int]:
        return [song[seat] for song in self.songs if seat in song]

    def standing(self, seat: Seat) -> tuple[int, int]:
        return self.favourites.count(seat), sum(self.checks(seat))


class Played(Event):
    """A song is played, and the crowd is about to make up its mind."""


class Applauded(Event):
    """The seat takes the round, and every good performance is tipped."""


def tip_for(performance: int) -> int:
    return next((copper for least, copper in TIPS.items() if performance >= least), 0)


def play(table: Table, recital: Recital) -> Play[Outcome]:
    table.ante(recital.options.stake)
    while len(recital.songs) < ROUNDS:
        number = len(recital.songs) + 1
        attempts = [check(seat, Skill.PERFORMANCE) for seat in table.playing]
        results = yield from roll_each(table, attempts, f"Song {number}: the best Performance takes it.")
        song = {
            seat: table.figure(seat, result.total)
            for seat, result in results.items()
            if seat in table.playing
        }
        table.tell(Played())
        if len(best := leaders(song)) > 1:
            table.tell(f"The crowd cannot choose between {table.names(best)}. Encore!")
            continue
        recital.songs.append(song)
        recital.favourites.append(best[0])
        table.tell(Applauded(f"{table.name(best[0])} takes song {number}.", best[0]))
        for seat, total in song.items():
            tip = tip_for(total)
            table.house_pays(seat, tip, f"The crowd throws {table.name(seat)} {coins(tip)}.")
    standings = {seat: recital.standing(seat) for seat in table.playing}
    return Outcome.ranked(standings, _verdict(table, standings))


def _verdict(table: Table, standings: dict[Seat, tuple[int, int]]) -> str:
    best = leaders(standings)
    songs, total = standings[best[0]]
    in_all = table.aloud(f" of {total} in all")
    if len(best) > 1:
        return f"{table.names(best)} are level on songs, and on checks{in_all}."
    if sum(won == songs for won, _ in standings.values()) > 1:
        checks = table.aloud(f"checks{in_all}", "the better checks")
        return f"Level on songs, {table.names(best)} wins the crowd with {checks}."
    return f"{table.names(best)} wins the crowd with {songs} of the {ROUNDS} songs."


def advise(characters: Sequence[Character], options: Staked) -> list[Notice]:
    return [
        Notice(f"{player.name} is not proficient with any instrument.", Gravity.ENTRY)
        for player in characters
        if not player.instruments
    ]


MUSIC = Contest(
    id="music",
    name="Music Competition",
    family=Family.CARNIVAL,
    pitch="Three songs to win the crowd. Play well and it pays.",
    seats=(2, 8),
    minutes=3,
    abilities=(Ability.CHA,),
    rules=(
        "You must be proficient with an instrument to enter.",
        "Everyone makes a Performance check, and the highest takes the song. A tied song is played again.",
        "All three songs are played. Most songs wins, then the highest sum of checks; level is a draw.",
        HouseRule("Win or lose, a song that counts is tipped 1 gp at 15, 2 gp at 20 and 5 gp at 25."),
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=Staked,
    start=lambda table, options: Recital(options),
    play=play,
    advise=advise,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
