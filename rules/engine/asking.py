"""Putting questions to the table, with typed answers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import cast

from rules.engine.events import Event
from rules.engine.pieces import DM, Die, Seat
from rules.engine.requests import Answer, Choose, Decision, Option, Pick, Play, Wager, Write
from rules.engine.table import Table


def ask(question: Choose | Write) -> Play[str]:
    return cast(str, (yield question))


def ask_afresh(question: Callable[[], Decision]) -> Play[Answer]:
    """For a question that quotes a purse, which may change while it waits."""
    while (answer := (yield question())) is None:
        pass
    return cast(Answer, answer)


def confirm(
    seat: Seat | None,
    prompt: str,
    yes: str,
    no: str,
    *,
    topic: str = "",
    advice: bool | None = None,
    hint: str = "",
) -> Play[bool]:
    advised = None if advice is None else "yes" if advice else "no"
    options = (Option("no", no), Option("yes", yes))
    return (yield from ask(Choose(seat, prompt, options, topic=topic, advice=advised, hint=hint))) == "yes"


def pick(
    seat: Seat,
    prompt: str,
    dice: Sequence[Die],
    counts: Iterable[int],
    verb: str = "Keep",
    *,
    topic: str = "",
    advice: Sequence[Die] | None = None,
    hint: str = "",
) -> Play[list[Die]]:
    """Picking among private dice is secret. Any dice that are advised start out picked."""
    secret = any(die.private_to is not None for die in dice)
    advised = None if advice is None else tuple(die.id for die in advice)
    ids = yield Pick(
        seat, prompt, list(dice), list(counts), verb, secret=secret, topic=topic, advice=advised, hint=hint
    )
    return [die for die in dice if die.id in ids]


def volunteers(
    table: Table, seats: Sequence[Seat], question: str, yes: str, no: str, *, topic: str = ""
) -> Play[list[Seat]]:
    """Who will do something. At a large table one answer can stand for everybody's."""
    if len(seats) > 2:
        ways = (Option("all", "Everyone"), Option("each", "Ask each"), Option("none", "Nobody"))
        if (way := (yield from ask(Choose(None, f"Who will {question}?", ways, topic=topic)))) != "each":
            return list(seats) if way == "all" else []
    willing = []
    for seat in seats:
        prompt, options = f"{table.name(seat)}, will you {question}?", (Option("yes", yes), Option("no", no))
        if (yield from ask(Choose(seat, prompt, options, advice="yes", topic=topic))) == "yes":
            willing.append(seat)
    return willing


class Locked(Event):
    """A seat has made its secret pick."""

    routine = True


def secret_picks(
    table: Table, questions: Mapping[Seat, Choose], locked: list[Seat] | None = None
) -> Play[dict[Seat, str]]:
    """Simultaneous picks, kept out of the state until all are in. NPCs lock theirs first.

    Each seat joins `locked` as it chooses, for the stage to show. Follow this with a `Revealed` event.
    """
    picks = {}
    for seat in sorted(questions, key=lambda seat: not table[seat].npc):
        questions[seat].secret = True
        picks[seat] = yield from ask(questions[seat])
        if table[seat].npc:
            table.tell(
                Event(f"{table.name(seat)} picks: {questions[seat].describe(picks[seat])}.", private_to=DM)
            )
        if locked is not None:
            locked.append(seat)
        table.tell(Locked(f"{table.name(seat)} has chosen.", seat))
    return {seat: picks[seat] for seat in questions}


def wager(
    table: Table, seat: Seat, spots: Sequence[Option], chip: int, hint: str = ""
) -> Play[dict[str, int]]:
    """Asks where a seat bets against the House. The caller stakes the total."""
    prompt = f"{table.name(seat)}, place your bets."
    bets = yield from ask_afresh(lambda: Wager(seat, prompt, spots, table[seat].purse_cp, chip, hint=hint))
    return dict(cast(dict[str, int], bets))
