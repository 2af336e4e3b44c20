"""The skill contest: any challenge at all, settled with one skill or ability."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from rules.abilities import Ability, Skill
from rules.character import Character, one_line
from rules.engine import (
    POT_RULE,
    Choose,
    Contest,
    Event,
    Family,
    Gravity,
    HouseRule,
    Notice,
    Option,
    Outcome,
    Play,
    Seat,
    Staked,
    Switch,
    Table,
    Tip,
    ask,
    check,
    editions,
    leaders,
    roll_each,
)
from rules.matches.lead import POINT_RULES, WINNING_LEAD, Score, decided, play_phase, standings

SUGGESTED_PHASES = 6
_PHYSICAL = (Ability.STR, Ability.DEX, Ability.CON)
_BODILY = (*_PHYSICAL, Skill.ANIMAL_HANDLING, *(skill for skill in Skill if skill.ability in _PHYSICAL))
Title = Annotated[str, Field(max_length=40), BeforeValidator(lambda text: one_line(str(text)))]


class SkillOptions(Staked):
    skill: Skill | Ability = Field(Skill.ATHLETICS, title="Skill", description="The skill or ability tested.")
    title: Title = Field("", title="Title", description="Your own name for it, in up to 40 characters.")
    method: Literal["points", "single", "higher_score"] = Field(
        "points",
        title="Method",
        description="Play until someone leads by three, roll once, or just compare scores.",
    )
    phases: int = Field(
        0, ge=0, le=50, title="Phases", description="The most rounds of checks, or zero for no limit."
    )
    crowd_limit: Switch = Field(
        True,
        title="Crowd limit",
        description=f"Three or more stop after {SUGGESTED_PHASES} phases, if no other limit is set.",
    )
    at_limit: Literal["sudden_death", "draw", "leader"] = Field(
        "sudden_death", title="At the limit", description="What happens when the phases run out."
    )

    @model_validator(mode="before")
    @classmethod
    def _respect_an_open_end(cls, given: Any) -> Any:
        """Whoever asks for zero phases, and says nothing of a crowd, means it."""
        asked = isinstance(given, dict) and given.get("phases") in (0, "0")
        return {"crowd_limit": False} | given if asked else given


@dataclass
class Challenge:
    options: SkillOptions
    score: Score
    finalists: list[Seat] = field(default_factory=list)  # in sudden death


class SuddenDeath(Event):
    """The phases have run out, and the finalists step forward."""


def rating(character: Character, subject: Skill | Ability) -> int:
    """What is compared when no dice are thrown: an ability's score, or a skill's bonus."""
    return character.abilities[subject] if isinstance(subject, Ability) else character.skill_total(subject)


def start(table: Table, options: SkillOptions) -> Challenge:
    crowded = len(table.seats) > 2 and options.crowd_limit and table.edition >= editions.SECOND
    if crowded and not options.phases:
        options = options.model_copy(update={"phases": SUGGESTED_PHASES})
    return Challenge(options, Score([0] * len(table.seats)))


def play(table: Table, challenge: Challenge) -> Play[Outcome]:
    options, score = challenge.options, challenge.score
    table.ante(options.stake)
    if options.method == "higher_score":
        return (yield from _compare(table, options.skill))
    if options.method == "single":
        return (yield from _one_check(table, options.skill, table.playing, "One check decides it"))
    while not options.phases or len(score.phases) < options.phases:
        checks = [check(seat, options.skill) for seat in table.playing]
        yield from play_phase(table, score, checks, f"Phase {len(score.phases) + 1}: {options.skill.label}.")
        if outcome := decided(table, score):
            return outcome
    return (yield from _at_the_limit(table, challenge))


def _compare(table: Table, subject: Skill | Ability) -> Play[Outcome]:
    prompt = f"No dice: the best {subject.label} wins."
    yield from ask(Choose(None, prompt, [Option("go", "Compare them")], topic="compare"))
    ratings = {seat: rating(table[seat], subject) for seat in table.playing}
    best = leaders(ratings)
    verb = "has" if len(best) == 1 else "share"
    return Outcome.ranked(ratings, f"{table.names(best)} {verb} the best {subject.label}.")


def _one_check(table: Table, subject: Skill | Ability, seats: Sequence[Seat], occasion: str) -> Play[Outcome]:
    while len(left := [seat for seat in seats if seat in table.playing] or table.playing) > 1:
        results = yield from roll_each(table, [check(seat, subject) for seat in left], f"{occasion}.")
        totals = {seat: result.total for seat, result in results.items() if seat in table.playing}
        if len(best := leaders(totals)) == 1:
            return Outcome.ranked(
                totals, f"{occasion}: {table.names(best)} has the best {subject.label} check."
            )
        table.tell("A tie at the top. Again!")
    return Outcome.win(left[0], f"{table.name(left[0])} is the last finalist left.")


def _at_the_limit(table: Table, challenge: Challenge) -> Play[Outcome]:
    options, points = challenge.options, standings(table, challenge.score)
    if options.at_limit == "draw":
        return Outcome.draw(f"The last phase ends with nobody {WINNING_LEAD} clear.")
    if options.at_limit == "leader":
        return Outcome.ranked(points, f"The last phase ends with {table.names(leaders(points))} in front.")
    second = sorted(points.values())[-2]
    challenge.finalists = [seat for seat in points if points[seat] >= second]
    table.tell(SuddenDeath(f"Time! Sudden death for {table.names(challenge.finalists)}."))
    return (yield from _one_check(table, options.skill, challenge.finalists, "Sudden death"))


def advise(characters: Sequence[Character], options: SkillOptions) -> list[Notice]:
    if options.method == "points" and len(characters) > 2 and not (options.phases or options.crowd_limit):
        return [Notice(f"With three or more, a clear lead can take a while. Try {SUGGESTED_PHASES} phases.")]
    if options.method == "higher_score":
        best = leaders({seat: rating(each, options.skill) for seat, each in enumerate(characters)})
        result = f"{characters[best[0]].name} wins" if len(best) == 1 else "it is a draw"
        return [Tip(f"No dice are thrown, so {result} for certain.", Gravity.WARNING)]
    return []


SKILL_CONTEST = Contest(
    id="skill-contest",
    name="Skill Contest",
    family=Family.MATCHES,
    pitch="Any skill, any challenge. First to lead by three.",
    seats=(2, 8),
    minutes=4,
    abilities=tuple(Ability),
    bodily=lambda options: options.skill in _BODILY,
    rules=(
        "Each phase, everyone makes the same skill or ability check.",
        *POINT_RULES,
        f"A lead of {WINNING_LEAD} points over everyone else wins.",
        "At a phase limit, it is a draw, or the leader wins, or the top two scores go to sudden death.",
        "For a quick ruling, make a single opposed check, or just compare scores.",
        HouseRule("A tied single check is thrown again. With no dice, skills compare their bonuses."),
        POT_RULE,
    ),
    options=SkillOptions,
    start=start,
    play=play,
    advise=advise,
    presets={
        "Bardic song and dance": {"title": "Song and Dance", "skill": "performance"},
        "Horse race": {"title": "Horse Race", "skill": "animal_handling", "phases": SUGGESTED_PHASES},
        "Archery": {"title": "Archery Match", "skill": "dex", "phases": SUGGESTED_PHASES},
        "Wrestling pins": {"title": "Wrestling", "skill": "athletics"},
    },
)
