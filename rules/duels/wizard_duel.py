"""A wizard duel: two spells meet in mid-air, and one round of Shambles says which gives way."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from rules.character import Character, Line, Temperament
from rules.duels.shambles import ROUND_RULES, Tally, play_round
from rules.engine import (
    Answer,
    Choose,
    Contest,
    DataTable,
    Decision,
    Event,
    Family,
    HouseRule,
    Notice,
    Option,
    Options,
    Outcome,
    Play,
    Revealed,
    Seat,
    Table,
    Term,
    Tip,
    View,
    dice,
    roll,
    secret_picks,
)

HIGHEST_SPELL = 9
_CASTING = "Pick one that you can cast. The higher level adds 1 to every roll of the duel."
WILD_MAGIC: DataTable[tuple[str, ...]] = DataTable(
    "wild_magic", Annotated[tuple[Line, ...], Field(min_length=20, max_length=20)]
)


class WizardOptions(Options):
    surge: Literal["loser", "both"] = Field(
        "loser",
        title="Wild magic",
        description="Whether the losing spell backfires on its own caster, or on both.",
    )


@dataclass
class Duel:
    options: WizardOptions
    locked: list[Seat] = field(default_factory=list)
    levels: list[int] = field(default_factory=list)  # empty until both are revealed
    tally: Tally = field(default_factory=Tally)
    loser: Seat | None = None
    surge: str = ""

    def edge(self, seat: Seat) -> int:
        return int(bool(self.levels) and self.levels[seat] > self.levels[1 - seat])

    def is_struck(self, seat: Seat) -> bool:
        return bool(self.surge) and (seat == self.loser or self.options.surge == "both")


class SpellsCast(Revealed):
    """Both levels are shown, and the spells collide."""


class SpellFailed(Event):
    """The seat's spell gives way."""


class Surged(Event):
    """The wild magic takes hold."""


def spell_name(level: int) -> str:
    return f"Level {level}" if level else "Cantrip"


def play(table: Table, duel: Duel) -> Play[Outcome]:
    spells = [Option(str(level), spell_name(level), str(level)) for level in range(HIGHEST_SPELL + 1)]
    questions = {
        seat: Choose(seat, f"{table.name(seat)}, which level of spell?", spells, topic="spell", hint=_CASTING)
        for seat in (0, 1)
    }
    picks = yield from secret_picks(table, questions, duel.locked)
    duel.levels = [int(picks[seat]) for seat in table.seats]
    cast = " against ".join(spell_name(level).lower() for level in duel.levels).capitalize()
    favoured = [seat for seat in table.seats if duel.edge(seat)]
    table.tell(SpellsCast(f"{cast}: {table.names(favoured) or 'neither'} adds 1."))

    bonuses = [Term(duel.edge(seat), "higher spell") for seat in table.seats]
    winner = yield from play_round(table, duel.tally, table.seats, bonuses)
    duel.loser = loser = 1 - winner
    table.tell(SpellFailed(f"{table.name(loser)}'s spell buckles and runs wild.", loser))

    surge = yield from roll(table, dice(loser, "wild magic", 20), "The d20 says what the wild magic does.")
    duel.surge = table.data(WILD_MAGIC)[surge.natural - 1]
    struck = "both" if duel.options.surge == "both" else table.name(loser)
    table.tell(Surged(f"Wild magic on {struck}: {duel.surge}", loser))
    points = duel.tally.points
    return Outcome.win(winner, f"{table.name(winner)}'s spell breaks through, {max(points)}–{min(points)}.")


def policy(view: View[Duel], decision: Decision, rng: Random) -> Answer:
    """The best slot of a full caster of that level. A cautious one saves it half the time."""
    caster = view.characters[view.viewer]
    best = min(HIGHEST_SPELL, (caster.level + 1) // 2)
    return str(best - (caster.temperament is Temperament.CAUTIOUS and rng.random() < 0.5))


def advise(characters: Sequence[Character], options: WizardOptions) -> list[Notice]:
    return [
        Notice("Each spell must target the other caster, or the area round them."),
        Tip("The higher spell adds 1, and so wins 88% of duels."),
    ]


WIZARD_DUEL = Contest(
    id="wizard-duel",
    name="Wizard Duel",
    family=Family.DUELS,
    pitch="Two spells collide. The one that fails runs wild.",
    seats=(2, 2),
    minutes=3,
    rules=(
        "Each caster picks a spell that targets the other or their area, and keeps its level secret.",
        "The higher level adds 1 to every roll, however wide the gap. One round decides it.",
        *ROUND_RULES,
        "The loser's spell fails, and turns into minor wild magic.",
        HouseRule("A d20 picks the wild magic from our table of twenty."),
    ),
    options=WizardOptions,
    start=lambda table, options: Duel(options),
    play=play,
    policy=policy,
    advise=advise,
    tables=(WILD_MAGIC,),
    secrets=True,
)
