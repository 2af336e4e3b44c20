"""A definition's rules in plain words."""

from collections.abc import Callable, Iterator, Sequence

from rules.engine import listed
from rules.engine.contest import Confidential
from rules.engine.figures import typeset
from rules.engine.journal import Prize
from rules.engine.stakes import described
from rules.homebrew.amounts import TOTAL, Amount
from rules.homebrew.definition import NOTHING, RIVALS, Consequence, Definition, End, Step
from rules.money import coins


def rules_in_words(definition: Definition) -> tuple[str, ...]:
    """A line that gives away a number to beat has another wording, for when the DM's screen is up."""
    aloud, screened = (list(_lines(definition, figures)) for figures in (True, False))
    return tuple(
        line if line == other else Confidential(line, other)
        for line, other in zip(aloud, screened, strict=True)
    )


def usual_pitch(definition: Definition) -> str:
    step, end = definition.steps[0], definition.end
    aims = {
        f"First to {end.points}.": end.points,
        f"First to lead by {end.lead}.": end.lead,
        "Last one in wins.": end.strikes and not end.rounds,
        f"The best of {counted(end.rounds or 0, 'round')}.": True,
    }
    what = either([each.label for each in step.subjects[:2]]) or step.roll.capitalize()
    return f"{what}. {next(aim for aim, meant in aims.items() if meant)}"


def counted(amount: Amount, thing: str) -> str:
    """`1 point`, `2d6 points`."""
    return f"{typeset(amount)} {thing}{'' if amount in (1, -1) else 's'}"


def either(words: Sequence[str]) -> str:
    return " or ".join([", ".join(words[:-1]), words[-1]]) if words[1:] else "".join(words)


def in_brief(follows: Consequence, otherwise: str = "nothing") -> str:
    """`2 points and a strike`."""
    parts = []
    if follows.points:
        parts.append("the total in points" if follows.points == TOTAL else counted(follows.points, "point"))
    if follows.strikes:
        strikes = "a strike" if abs(follows.strikes) == 1 else counted(abs(follows.strikes), "strike")
        parts.append(strikes if follows.strikes > 0 else f"{strikes} wiped off")
    if follows.damage:
        parts.append(f"{typeset(follows.damage)} damage")
    if follows.drunkenness:
        parts.append(f"{counted(follows.drunkenness, 'level')} of drunkenness")
    if follows.next:
        parts.append(f"{follows.next} next roll")
    return listed(parts) or otherwise


def roll_in_words(step: Step) -> str:
    """`makes a Dexterity save`."""
    if step.dice:
        return f"rolls {typeset(step.roll)}"
    what = f"{either([each.label for each in step.subjects])} {step.roll}".strip()
    extra = f" ({step.weapon})" if step.weapon else " (poison)" * step.poison
    return f"makes {'an' if what[0] in 'AIa' else 'a'} {what}{extra}"


def _lines(definition: Definition, figures: bool) -> Iterator[str]:
    def number(target: int) -> str:
        return str(target) if figures else "a hidden number"

    for place, step in enumerate(definition.steps):
        yield from _step(step, "Then" if place else "Each round", number, figures)
    if definition.seats[1] > 1:
        yield from _end(definition.end)
    if definition.seats[0] == 1:
        yield _alone(definition)
    yield from _money(definition)


def _step(step: Step, when: str, number: Callable[[int], str], figures: bool) -> Iterator[str]:
    against = f" against {number(step.against)}" if isinstance(step.against, int) else ""
    rise = f", {_changing(step.rise, figures)} a round" * bool(step.rise)
    label = f"{step.label[:1].upper()}{step.label[1:]}: {when.lower()}" if step.label else when
    yield f"{label} everyone {roll_in_words(step)}{against}{rise}."
    success, failure = in_brief(step.success, ""), in_brief(step.failure, "")
    if step.against == RIVALS:
        results = [f"The highest gets {success}." * bool(success), f"The rest get {failure}." * bool(failure)]
        yield " ".join([*filter(None, results), "If all are level, nothing happens."])
    elif step.against is None and success:
        yield f"Each gets {success}."
    elif step.against is not None and (success or failure):
        good, bad = ("hit", "miss") if step.roll == "attack" else ("success", "failure")
        yield " ".join(f"A {way} is {what}." for way, what in ((good, success), (bad, failure)) if what)
    for natural, follows in ((20, step.natural_20), (1, step.natural_1)):
        if follows:
            yield f"A natural {natural} is {in_brief(follows)} instead."
    if bold := step.bold:
        harder = "" if bold.against is None else f" against {number(bold.against)},"
        risk = step.after(False, bold=True)
        cost = f" Failing it is {in_brief(risk)}." * (in_brief(risk) != in_brief(NOTHING))
        called = f" ({bold.label})" * bool(bold.label)
        yield f"Or go bold{called}:{harder} for {in_brief(step.after(True, True))}.{cost}"
    if step.press_on:
        yield _pressing_on(step, figures)


def _changing(rise: int, figures: bool) -> str:
    return f"{'rising' if rise > 0 else 'falling'}{f' by {abs(rise)}' * figures}"


def _pressing_on(step: Step, figures: bool) -> str:
    busts = ["a failure"] * (step.against is not None or bool(step.bold and step.bold.against is not None))
    busts += ["a natural 1"] * bool(step.natural_1 and not busts)
    busts += [f"going above {step.bust_above}"] * bool(step.bust_above)
    rise = f", with the number {_changing(step.press_rise, figures)} each time" * bool(step.press_rise)
    bust = f" {either(busts).capitalize()} is a bust, and loses what is not banked." * bool(busts)
    return f"After each roll, bank your points or press on{rise}.{bust}"


def _end(end: End) -> Iterator[str]:
    if falls := _falls(end):
        together = " If all go at once, the best last roll wins." * end.last_roll_wins
        yield f"Anyone who ends a round {falls} is out. The last one in wins.{together}"
    triggers = {
        f"somebody has {counted(end.points or 0, 'point')}": end.points,
        f"somebody leads by {end.lead}": end.lead,
    }
    once = either([words for words, given in triggers.items() if given])
    times = [f"a round ends and {once}"] * bool(once)
    times += [f"{counted(end.rounds or 0, 'round')} {'is' if end.rounds == 1 else 'are'} up"] * bool(
        end.rounds
    )
    if times:
        ties = "Level leaders draw." if end.ties == "draw" else "Level leaders play on."
        yield f"The most points wins when {', or when '.join(times)}. {ties}"


def _falls(end: End) -> str:
    ways = [f"with {counted(end.strikes or 0, 'strike')}"] * bool(end.strikes)
    return either(ways + ["at 0 HP", "dead drunk"] * end.collapse)


def _alone(definition: Definition) -> str:
    end, rounds = definition.end, counted(definition.end.rounds or 0, "round")
    if end.points:
        aim = f"reach {counted(end.points, 'point')}{f' in {rounds}' * bool(end.rounds)}"
    elif end.rounds:
        aim = f"reach a prize in {rounds}" if definition.prizes else f"last {rounds}"
    else:
        return "Alone, there is no way to win."
    fall = f" Ending a round {_falls(end)} loses." * bool(_falls(end) and definition.seats[1] == 1)
    pays = f", which pays {definition.pays}" * bool(definition.stake)
    return f"Alone, {aim} to beat the House{pays}.{fall}"


def _money(definition: Definition) -> Iterator[str]:
    if definition.fee:
        yield f"It costs {coins(definition.fee)} to enter, which the House keeps."
    if definition.seats[1] > 1 and definition.stake:
        yield "Each seat puts in the stake, and the winner takes the pot."
    if definition.payout:
        yield f"The House pays the winner {coins(definition.payout)}."
    if prizes := sorted(definition.prizes, key=lambda prize: prize.points):
        table = "; ".join(f"{each.points} wins {described(Prize(each.thing, each.coins))}" for each in prizes)
        yield f"Everyone takes the best prize that their points reach: {table}."
