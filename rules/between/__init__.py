"""The time between contests, as a table with nothing to win, at which anyone may do something."""

from rules.engine import Choose, Contest, Family, Option, Options, Outcome, Play, Table, ask

_OVER = Outcome.stopped("Back to the games.")


def _play(table: Table, state: Options) -> Play[Outcome]:
    prompt = "Call a check, cast a spell or strike a bargain."
    yield from ask(Choose(None, prompt, [Option("done", "That is all")], topic="interlude"))
    return _OVER


INTERLUDE = Contest(
    id="interlude",
    name="Between Games",
    family=Family.TAVERN,
    pitch="A check or a spell, with no contest open.",
    seats=(1, 8),
    minutes=1,
    rules=(
        "Anyone may do something, just as they would in a contest.",
        "An effect on the next roll, or for a contest, lasts into the next contest to begin.",
    ),
    options=Options,
    start=lambda table, options: options,
    play=_play,
    cut_short=lambda table, state, outcome: _OVER,
    rematch=False,
    for_the_fallen=True,
)
