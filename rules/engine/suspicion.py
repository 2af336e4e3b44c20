"""Finding a cheat out in private: watching, inspecting, being told, and taking a cut to keep quiet."""

from copy import copy

from rules.abilities import Skill
from rules.character import Character, Temperament
from rules.engine import editions
from rules.engine.acts import ActSettled, check_by, sheet_of, who_is
from rules.engine.events import Covert, Event, Revealed, Unseen
from rules.engine.journal import Onlooker, Probe
from rules.engine.pieces import DM, Seat
from rules.engine.requests import Choose, Decision, Option, Play, Request
from rules.engine.rolling import roll
from rules.engine.sightings import Sighting, viewer_of
from rules.engine.table import Table, midline
from rules.money import coins

NOTE = "note"
CRY_FOUL, DEMAND_A_CUT = Option("cry_foul", "Cry foul"), Option("demand_a_cut", "Demand a cut")
_WAYS = {
    "watch": (Skill.PERCEPTION, "watches closely"),
    "inspect": (Skill.INVESTIGATION, "inspects the gear"),
}


def is_discreet(table: Table, witness: Seat) -> bool:
    """A player decides for themselves what to do about a cheat. Of NPCs, only the crooked think twice."""
    return table.edition >= editions.SECOND and (not table[witness].npc or _is_a_crook(table[witness]))


def _is_a_crook(character: Character) -> bool:
    return character.npc and character.temperament is Temperament.CROOKED


def notice(table: Table, witness: Seat | Onlooker, culprit: Seat | None, clue: str) -> None:
    viewer = viewer_of(witness)
    if witness != culprit and all(each.culprit != culprit for each in table.intrigue.known_to(viewer)):
        table.intrigue.sightings.append(Sighting(witness, culprit, clue))
        table.tell(Event(f"{table.name(witness)} notices: {clue}", private_to=viewer))


def sleight_clue(table: Table, cheat: Seat | None) -> str:
    return f"{table.name(cheat)} has tampered with the dice."


def alert_the_watchers(table: Table, cheat: Seat, sleight: int) -> None:
    for watcher, total in table.intrigue.watching.items():
        if total >= sleight:
            notice(table, watcher, cheat, sleight_clue(table, cheat))


def clues(table: Table, total: int, how: str) -> dict[Seat | None, str]:
    """What a search with this total turns up, by culprit."""
    found = {rig.culprit: rig.clue for rig in table.rigs if total >= rig.dc_to(how)}
    for place, event in enumerate(table.events):
        fresh = isinstance(event, Unseen) and place >= table.intrigue.exposed.get(event.seat, 0)
        if fresh and isinstance(event, Unseen) and total >= event.sleight + 5 * (how != "watch"):
            found[event.seat] = sleight_clue(table, event.seat)
    return found


def probe(table: Table, entry: Probe) -> Play[None]:
    skill, deed = _WAYS[entry.how]
    who, opening = who_is(entry.doer), f"{sheet_of(table, entry.doer).name} {deed}."
    table.tell(opening)
    total = (yield from roll(table, check_by(table, entry.doer, skill), opening)).total
    if entry.how == "watch":
        table.intrigue.watching[who] = max(total, table.intrigue.watching.get(who, total))
    for culprit, clue in clues(table, total, entry.how).items():
        notice(table, who, culprit, clue)
    table.tell(ActSettled(f"The DM slips {table.name(who)} a note."))
    yield from _note(table, who)


def last_words(table: Table) -> Play[None]:
    """A witness who has had no look since is told before the pot is paid. An NPC just takes its cut."""
    while untold := next((each for each in table.intrigue.sightings if not each.told), None):
        untold.told = True
        if isinstance(untold.witness, int) and _is_a_crook(table[untold.witness]):
            demand_a_cut(table, [untold])
        else:
            table.tell(Revealed(f"The DM slips {table.name(untold.witness)} a note."))
            yield from _note(table, untold.witness)


def _note(table: Table, who: Seat | Onlooker) -> Play[None]:
    """The same to the table whatever it says. It is over once its reader has cried foul."""
    seat, viewer = who if isinstance(who, int) else None, viewer_of(who)
    knew = bool(table.intrigue.known_to(viewer))
    note = Choose(seat, f"{table.name(who)} reads the note.", [Option("done", "Say nothing")], topic=NOTE)
    note.secret, note.look, note.revisable, note.advice = True, True, True, "done"
    note.confidant, note.aside = viewer, "" if knew else "You find nothing amiss."
    while (yield note) is None and knew == bool(table.intrigue.known_to(viewer)):
        pass


def briefed(table: Table, request: Request | None) -> Request | None:
    """A look, with what its reader knows of a cheat, and what they may do about it."""
    if not (
        isinstance(request, Decision) and request.look and (known := table.intrigue.known_to(request.eyes))
    ):
        return request
    for sighting in known:
        sighting.told = True
    look, unbought = copy(request), any(not each.bought for each in known)
    terms = [] if unbought else ["Half the winnings will be slipped to you."]
    look.aside = " ".join(filter(None, [request.aside, *(each.clue for each in known), *terms]))
    if unbought:
        look.offers = [*request.offers, CRY_FOUL, DEMAND_A_CUT]
        crooked = look.seat is not None and _is_a_crook(table[look.seat])
        look.urged = request.urged or (DEMAND_A_CUT if crooked else CRY_FOUL).key
    return look


def demand_a_cut(table: Table, known: list[Sighting]) -> None:
    for sighting in known:
        if not sighting.bought:
            sighting.bought = True
            witness, culprit = table.name(sighting.witness), midline(table.name(sighting.culprit))
            _tell_both(table, sighting, f"{witness} kept quiet about {culprit}, for a cut.")


def pay_cuts(table: Table) -> None:
    """Half of what each cheat has won here is shared among those who were bought."""
    for culprit in dict.fromkeys(each.culprit for each in table.intrigue.sightings):
        bought = [each for each in table.intrigue.sightings if each.culprit == culprit and each.bought]
        half = (table.net(culprit) - table.handed[culprit]) // 2 - sum(each.paid or 0 for each in bought)
        unpaid = [each for each in bought if each.paid is None]
        for sighting in unpaid:
            sighting.paid = copper = table.hand_over(
                culprit, sighting.witness, half // len(unpaid), unseen=True
            )
            if copper:
                deed = f"{table.name(culprit)} slipped {table.name(sighting.witness)} {coins(copper)}."
                _tell_both(table, sighting, deed)


def _tell_both(table: Table, sighting: Sighting, deed: str) -> None:
    table.tell(Covert(deed, sighting.culprit, private_to=viewer_of(sighting.witness)))
    table.tell(Whispered(deed, private_to=DM if sighting.culprit is None else sighting.culprit))


class Whispered(Event):
    """The other party's copy of a covert deed. Those who see both are told once."""
