"""Playing out an `Act`: any hiding of it, its test, and what follows."""

from dataclasses import replace

from rules.abilities import Ability, Skill
from rules.character import MOST_INFLUENCES, Character
from rules.engine import d20
from rules.engine.asking import confirm
from rules.engine.attempts import Attempt, check, save
from rules.engine.deeds import told
from rules.engine.effects import Asset, Effect
from rules.engine.events import Event
from rules.engine.journal import Act, Onlooker, Watcher
from rules.engine.pieces import Seat
from rules.engine.requests import Play
from rules.engine.rolling import roll, roll_together
from rules.engine.side_bets import require_the_means
from rules.engine.table import Table
from rules.errors import IllegalError
from rules.money import coins

_HOUSES_EYES = 12  # the passive Perception of whoever runs the stall
_PURPOSE = "act"


class ActSettled(Event):
    """An act has come off, or not."""


def require_possible(table: Table, act: Act) -> None:
    if act.target not in table.playing or not (isinstance(act.doer, Watcher) or act.doer in table.seats):
        raise IllegalError("That seat is not in the contest.")
    if act.doer == act.target and (act.deed.form == "verb" or (act.deed.hostile and act.deed.against)):
        raise IllegalError(f"{table.name(act.target)} cannot do that to themselves.")
    if act.deed.gives and len(table[act.target].influences) >= MOST_INFLUENCES:
        raise IllegalError(f"{table.name(act.target)} is under {MOST_INFLUENCES} effects. Remove one first.")
    require_the_means(_doer(table, act), act.deed.copper)


def perform(table: Table, act: Act) -> Play[None]:
    deed, doer, target = act.deed, _doer(table, act).name, table.name(act.target)
    done = deed.done_to("themselves" if act.doer == act.target else target)
    opening = f"{doer} {'quietly ' * act.quietly}{done}."
    table.tell(opening)
    if act.quietly and not (yield from _gets_away_with_it(table, act, opening)):
        table.tell(ActSettled(f"{doer} is stopped.", act.target))
        return
    works, figures = yield from _test(table, act, opening)
    gains = _follow_through(table, act) if works else ""
    news = f"{figures}{target} {gains}." if works else f"{figures}{deed.name} fails."
    table.tell(ActSettled(news, act.target))


def _doer(table: Table, act: Act) -> Character:
    return act.doer.character if isinstance(act.doer, Watcher) else table[act.doer]


def _check(table: Table, act: Act, subject: Ability | Skill, dc: int | None) -> Attempt:
    """Someone with no seat borrows the House's dice."""
    attempt = check(None, subject, _PURPOSE, target=dc, label=f"{subject.label} check")
    if not isinstance(act.doer, Watcher):
        return replace(attempt, seat=act.doer, marks=())
    sheet = act.doer.character
    return replace(
        attempt,
        roller=sheet.name,
        plus=tuple(d20.terms_of(sheet, attempt)),
        advantage=", ".join(d20.advantages(sheet, attempt)),
        disadvantage=", ".join(d20.disadvantages(sheet, attempt)),
    )


def _sharpest(table: Table, act: Act, subject: Ability | Skill) -> tuple[int, Seat] | None:
    """The best passive score among those who would object, and whose it is."""
    objectors = [
        seat for seat in table.playing if seat != act.doer and (act.deed.hostile or seat != act.target)
    ]
    return max(((d20.passive(table[seat], check(seat, subject)), seat) for seat in objectors), default=None)


def _gets_away_with_it(table: Table, act: Act, prompt: str) -> Play[bool]:
    eyes, witness = _sharpest(table, act, Skill.PERCEPTION) or (_HOUSES_EYES, None)
    result = yield from roll(table, _check(table, act, Skill.SLEIGHT_OF_HAND, eyes + 1), prompt)
    if result.total > eyes:
        table.tell(ActSettled(f"{result.total} against a passive {eyes}: nobody notices."))
        return True
    seen = f"{table.name(witness)} notices, with a passive {eyes} against {result.total}!"
    table.tell(ActSettled(seen, witness))
    return not (
        yield from confirm(None, f"{seen} Your ruling, DM?", "It is stopped", "Let it go", topic="noticed")
    )


def _test(table: Table, act: Act, prompt: str) -> Play[tuple[bool, str]]:
    """Whether it works, and the figures that say so. A tie goes to whoever resists."""
    deed, doer = act.deed, _doer(table, act)
    if deed.save:
        casting = doer.better_of(Ability.INT, Ability.WIS, Ability.CHA)
        dc = 8 + doer.proficiency + doer.modifier(casting)
        saved = yield from roll(
            table, replace(save(act.target, deed.save, dc), purpose=_PURPOSE, marks=()), prompt
        )
        return not saved.meets(dc), f"A save of {saved.total} against DC {dc}: "
    if not deed.check:
        return True, ""
    resisting = _resisting(table, act)
    if resisting is not None and not deed.passive:
        theirs = check(resisting, deed.against, _PURPOSE, label=check(resisting, deed.against).label)
        own, rival = yield from roll_together(table, [_check(table, act, deed.check, None), theirs], prompt)
        return own.total > rival.total, f"{own.total} against {rival.total}: "
    score = None if resisting is None else d20.passive(table[resisting], check(resisting, deed.against))
    dc, mark = (deed.dc, f"DC {deed.dc}") if score is None else (score + 1, f"a passive {score}")
    result = yield from roll(table, _check(table, act, deed.check, dc), prompt)
    return result.total >= dc, f"{result.total} against {mark}: "


def _resisting(table: Table, act: Act) -> Seat | None:
    """The target of an unkind deed, and the sharpest rival of a kind one."""
    if not act.deed.against:
        return None
    if act.deed.hostile:
        return act.target
    sharpest = _sharpest(table, act, act.deed.against)
    return sharpest[1] if sharpest else None


def _follow_through(table: Table, act: Act) -> str:
    deed, gains = act.deed, []
    means = min(deed.copper, _doer(table, act).purse_cp)
    if copper := Effect(Asset.MONEY, means).within_bounds(table[act.target]).amount:
        payer = Onlooker(act.doer.id, act.doer.character.name) if isinstance(act.doer, Watcher) else act.doer
        table.hand_over(payer, act.target, copper)
        gains.append(f"pockets {coins(copper)}")
    if deed.sobers:
        table.affect(act.target, Effect(Asset.DRUNKENNESS, -table[act.target].drunkenness))
        gains.append("is sober")
    if deed.gives:
        table.affect(act.target, Effect.of(deed.gives))
        gains.append(f"has {told(deed.gives)}")
    return " and ".join(gains) or "is none the worse"
