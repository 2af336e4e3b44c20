"""Playing out an `Act`: any hiding of it, its test, and what follows."""

from dataclasses import replace

from rules.abilities import Ability, Skill
from rules.character import MOST_INFLUENCES, Character
from rules.engine import d20
from rules.engine.asking import confirm
from rules.engine.attempts import Attempt, check, save
from rules.engine.cupping import ACT
from rules.engine.deeds import told
from rules.engine.effects import Asset, Effect
from rules.engine.events import Event
from rules.engine.journal import Act, Onlooker, Watcher
from rules.engine.pieces import Seat
from rules.engine.requests import Play
from rules.engine.rolling import roll, roll_together
from rules.engine.sightings import viewer_of
from rules.engine.table import Table
from rules.errors import IllegalError
from rules.money import coins

_HOUSES_EYES = 12  # the passive Perception of whoever runs the stall


class ActSettled(Event):
    """An act has come off, or not."""


def require_possible(table: Table, act: Act) -> None:
    if act.target not in table.playing or not (isinstance(act.doer, Watcher) or act.doer in table.seats):
        raise IllegalError("That seat is not in the contest.")
    if act.doer == act.target and (act.deed.form == "verb" or (act.deed.hostile and act.deed.against)):
        raise IllegalError(f"{table.name(act.target)} cannot do that to themselves.")
    if act.deed.gives and len(table[act.target].influences) >= MOST_INFLUENCES:
        raise IllegalError(f"{table.name(act.target)} is under {MOST_INFLUENCES} effects. Remove one first.")
    if (doer := sheet_of(table, act.doer)).purse_cp < act.deed.copper:
        raise IllegalError(f"{doer.name} does not have {coins(act.deed.copper)}.")


def perform(table: Table, act: Act) -> Play[None]:
    """What is done on the quiet, and not noticed, is told to its doer alone."""
    deed, doer, target = act.deed, sheet_of(table, act.doer).name, table.name(act.target)
    done = deed.done_to("themselves" if act.doer == act.target else target)
    opening = f"{doer} {'quietly ' * act.quietly}{done}."
    prompt = f"{doer} tries something on the quiet." if act.quietly else opening
    table.tell(prompt)
    witness = (yield from _whoever_notices(table, act, prompt)) if act.quietly else ""
    secret = viewer_of(who_is(act.doer)) if act.quietly and not witness else None
    if act.quietly:
        table.tell(Event(opening, private_to=secret))
    ruling = f"{witness} Your ruling, DM?"
    hint = "Stop it before any roll, or let it be tried in the open."
    if witness and (
        yield from confirm(None, ruling, "It is stopped", "Let it go", topic="noticed", hint=hint)
    ):
        table.tell(ActSettled(f"{doer} is stopped.", act.target))
        return
    works, figures = yield from _test(table, act, opening if secret is None else prompt)
    gains = _follow_through(table, act, unseen=secret is not None) if works else ""
    news = f"{target} {gains}." if gains else f"{deed.name} {'succeeds' if works else 'fails'}."
    table.tell(ActSettled(table.aloud(figures) + news, act.target, private_to=secret))


def sheet_of(table: Table, doer: Seat | Watcher) -> Character:
    return doer.character if isinstance(doer, Watcher) else table[doer]


def who_is(doer: Seat | Watcher) -> Seat | Onlooker:
    return Onlooker(doer.id, doer.character.name) if isinstance(doer, Watcher) else doer


def check_by(table: Table, doer: Seat | Watcher, subject: Ability | Skill, dc: int | None = None) -> Attempt:
    """Someone with no seat borrows the House's dice."""
    attempt = check(None, subject, ACT, target=dc, label=f"{subject.label} check")
    if not isinstance(doer, Watcher):
        return replace(attempt, seat=doer, marks=None if dc is None else ())
    sheet = doer.character
    return replace(
        attempt,
        roller=sheet.name,
        plus=tuple(d20.terms_of(sheet, attempt)),
        advantage=", ".join(d20.advantages(sheet, attempt)),
        disadvantage=", ".join(d20.disadvantages(sheet, attempt)),
        cupped=table.screened and sheet.npc,
    )


def _sharpest(table: Table, act: Act, subject: Ability | Skill) -> tuple[int, Seat] | None:
    """The best passive score among those who would object, and whose it is."""
    objectors = [
        seat for seat in table.playing if seat != act.doer and (act.deed.hostile or seat != act.target)
    ]
    return max(((d20.passive(table[seat], check(seat, subject)), seat) for seat in objectors), default=None)


def _whoever_notices(table: Table, act: Act, prompt: str) -> Play[str]:
    """The news of it, if anyone does."""
    eyes, witness = _sharpest(table, act, Skill.PERCEPTION) or (_HOUSES_EYES, None)
    result = yield from roll(table, check_by(table, act.doer, Skill.SLEIGHT_OF_HAND, eyes + 1), prompt)
    if result.total > eyes:
        table.tell(
            ActSettled(
                table.aloud(f"{result.total} against a passive {eyes}: nobody notices.", "Nobody notices.")
            )
        )
        return ""
    seen = f"{table.name(witness)} notices{table.aloud(f', with a passive {eyes} against {result.total}')}!"
    table.tell(ActSettled(seen, witness))
    return seen


def _test(table: Table, act: Act, prompt: str) -> Play[tuple[bool, str]]:
    """Whether it works, and the figures that say so. A tie goes to whoever resists."""
    deed, doer = act.deed, sheet_of(table, act.doer)
    if deed.save:
        casting = doer.better_of(Ability.INT, Ability.WIS, Ability.CHA)
        dc = 8 + doer.proficiency + doer.modifier(casting)
        saved = yield from roll(
            table, replace(save(act.target, deed.save, dc), purpose=ACT, marks=()), prompt
        )
        return not saved.meets(dc), f"A save of {saved.total} against DC {dc}: "
    if not deed.check:
        return True, ""
    resisting = _resisting(table, act)
    if resisting is not None and not deed.passive:
        theirs = check(resisting, deed.against, ACT, label=check(resisting, deed.against).label)
        own, rival = yield from roll_together(
            table, [check_by(table, act.doer, deed.check).marked(()), theirs], prompt
        )
        return own.total > rival.total, f"{own.total} against {rival.total}: "
    score = None if resisting is None else d20.passive(table[resisting], check(resisting, deed.against))
    dc, mark = (deed.dc, f"DC {deed.dc}") if score is None else (score + 1, f"a passive {score}")
    result = yield from roll(table, check_by(table, act.doer, deed.check, dc), prompt)
    return result.total >= dc, f"{result.total} against {mark}: "


def _resisting(table: Table, act: Act) -> Seat | None:
    """The target of an unkind deed, and the sharpest rival of a kind one."""
    if not act.deed.against:
        return None
    if act.deed.hostile:
        return act.target
    sharpest = _sharpest(table, act, act.deed.against)
    return sharpest[1] if sharpest else None


def _follow_through(table: Table, act: Act, unseen: bool) -> str:
    deed, gains = act.deed, []
    means = min(deed.copper, sheet_of(table, act.doer).purse_cp)
    if copper := table.hand_over(who_is(act.doer), act.target, means):
        gains.append(f"pockets {coins(copper)}")
    if deed.sobers:
        table.affect(act.target, Effect(Asset.DRUNKENNESS, -table[act.target].drunkenness))
        gains.append("is sober")
    if deed.gives:
        table.affect(act.target, Effect.of(deed.gives.model_copy(update={"unseen": unseen})))
        gains.append(f"has {told(deed.gives)}")
    return " and ".join(gains)
