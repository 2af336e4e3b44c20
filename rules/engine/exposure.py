"""Cheating in the open: accusations, and the DM's rulings on those that stick and those that do not."""

from rules.abilities import Skill
from rules.engine import editions
from rules.engine.acts import ActSettled, check_by, who_is
from rules.engine.amendments import leave
from rules.engine.asking import ask
from rules.engine.events import Caught, Ruled
from rules.engine.journal import Accuse, Onlooker
from rules.engine.outcome import Outcome
from rules.engine.pieces import Seat
from rules.engine.requests import Choose, Option, Play
from rules.engine.rolling import roll
from rules.engine.sightings import viewer_of
from rules.engine.suspicion import clues
from rules.engine.table import Table, midline
from rules.errors import IllegalError
from rules.money import GP, coins

RULING, INSULT = "ruling", "insult"
FORFEIT, SLIDE, STOP, REPAY, BANISH = "forfeit", "slide", "stop", "repay", "banish"
_RULINGS = {
    FORFEIT: ("Forfeit", "{Name} forfeits."),
    SLIDE: ("Let it slide", "The table lets it slide, and {name} plays on."),
    STOP: ("Stop and refund", "{Name} has spoiled the game."),
    REPAY: ("Repay the evening", "{Name} must give back the evening’s winnings."),
    BANISH: ("Throw them out", "{Name} is thrown out into the street."),
}
_CONSEQUENCES = {
    FORFEIT: "the cheat loses their stake",
    SLIDE: "they play on",
    STOP: "every stake goes back",
    REPAY: "they give back tonight’s winnings",
    BANISH: "they forfeit, and are barred",
}
_STOPPED = "The game breaks up over a cheat, and the stakes go back."


def require_accusable(table: Table, entry: Accuse) -> None:
    if entry.accused == entry.doer:
        raise IllegalError("Nobody accuses themselves.")
    if entry.accused is not None and entry.accused not in table.seats:
        raise IllegalError("That seat is not in the contest.")


def accuse(table: Table, entry: Accuse, over: bool) -> Play[Outcome | None]:
    """With nothing seen beforehand, it takes a search. One that fails looks like any false accusation."""
    who, accused = who_is(entry.doer), entry.accused
    table.tell(ActSettled(f"{table.name(who)} accuses {midline(table.name(accused))} of cheating!"))
    found = {each.culprit: each.clue for each in table.intrigue.known_to(viewer_of(who))}
    if accused not in found:
        search = check_by(table, entry.doer, Skill.INVESTIGATION)
        result = yield from roll(table, search, f"{table.name(who)} searches for proof.")
        found = clues(table, result.total, "inspect")
    if accused in found:
        return (yield from expose(table, who, accused, found[accused], over))
    return (yield from _answer_for_the_insult(table, who, accused, over))


def expose(
    table: Table, witness: Seat | Onlooker, culprit: Seat | None, clue: str, over: bool
) -> Play[Outcome | None]:
    """From outside the contest's own rules. Returns an outcome if the ruling ends it."""
    in_play = not over and (culprit in table.playing or (culprit is None and table.against_house))
    open_to = list(_RULINGS) if in_play else [STOP] * (not over) + [REPAY, BANISH, SLIDE]
    ruling = yield from rule_on(table, witness, culprit, f"! {clue}", open_to)
    if over or ruling == SLIDE:
        return None
    if ruling in (STOP, REPAY) or (culprit is None and ruling == BANISH):
        return Outcome.stopped(_STOPPED)
    if culprit is None:
        return Outcome(tuple(table.playing), f"{table.house} forfeits for cheating, and pays every stake.")
    return (
        leave(table, culprit, f"{table.name(culprit)} forfeits for cheating.")
        if culprit in table.playing
        else None
    )


def rule_on(
    table: Table, witness: Seat | Onlooker, culprit: Seat | None, evidence: str, open_to: list[str]
) -> Play[str]:
    """The scene. Whatever the ruling, the culprit's tricks and rigs are over."""
    intrigue = table.intrigue
    accusation = f"{table.name(witness)} catches {midline(table.name(culprit))} cheating"
    seat, name = (witness, "") if isinstance(witness, int) else (None, witness.name)
    intrigue.exposed[culprit] = len(table.events)
    intrigue.sightings = [each for each in intrigue.sightings if each.culprit != culprit]
    table.rigs = [rig for rig in table.rigs if rig.culprit != culprit]
    table.tell(Caught(accusation + evidence, culprit, witness=seat, onlooker=name))
    options = [Option(key, _RULINGS[key][0]) for key in open_to]
    hints = {key: _CONSEQUENCES[key] for key in open_to}
    ruling = yield from ask(
        Choose(None, f"{accusation}! Your ruling, DM?", options, topic=RULING, hints=hints)
    )
    table.tell(_RULINGS[ruling][1].format(Name=table.name(culprit), name=midline(table.name(culprit))))
    if ruling != SLIDE:
        intrigue.caught[culprit] = ruling
    if ruling == REPAY:
        intrigue.must_repay.append(culprit)
    return ruling


def rulings_at(table: Table) -> list[str]:
    """Those for a cheat whom the contest's own rules have caught."""
    return [FORFEIT, SLIDE, STOP, *[REPAY, BANISH] * (table.edition >= editions.SECOND)]


def _answer_for_the_insult(
    table: Table, who: Seat | Onlooker, accused: Seat | None, over: bool
) -> Play[Outcome | None]:
    name, news = table.name(who), f"Nothing is found, and {midline(table.name(accused))} is insulted."
    table.tell(ActSettled(news, accused))
    options = [Option("pass", "Let it pass")]
    if isinstance(who, int):
        amends = table.staked[who] or GP
        options.append(Option("amends", f"Amends of {coins(amends)}"))
        options += [Option(BANISH, "Throw the accuser out")] * (not over and who in table.playing)
    ruling = yield from ask(Choose(None, f"{news} Your ruling, DM?", options, topic=INSULT))
    if not isinstance(who, int) or ruling == "pass":
        table.tell(Ruled(f"{name} apologises, and it is let pass."))
    elif ruling == "amends":
        paid = table.hand_over(who, accused, amends)
        table.tell(Ruled(f"{name} pays {midline(table.name(accused))} {coins(paid)} for the insult."))
    elif who in table.playing:
        return leave(table, who, f"{name} is thrown out for a false accusation.")
    return None
