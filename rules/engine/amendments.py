"""The entries that no contest asked for: the DM's acts, concessions and fresh reads."""

from pydantic import JsonValue

from rules.character import Character, Influence
from rules.engine import side_bets
from rules.engine.attempts import Kind
from rules.engine.effects import Asset, Effect
from rules.engine.events import Covert, Disclosed, Ruled
from rules.engine.journal import Adjust, Concede, Disclose, Overrule, Refresh, Reopen, SideBet, Stop
from rules.engine.outcome import Outcome
from rules.engine.pieces import Seat
from rules.engine.requests import Request, Roll
from rules.engine.table import Table, listed
from rules.errors import IllegalError
from rules.features import Boon

CARRIED = frozenset(
    {"purse_cp", "max_hp", "hp_lost", "drunkenness", "boons", "souvenirs", "board", "influences"}
)
"""The fields of a character that a `Refresh` reads: all that bounds an effect."""


def carried_by(character: Character) -> dict[str, JsonValue]:
    """Luck is spelled out, since a sheet may hold it only by having the feature."""
    boons: JsonValue = {
        boon.value: held for boon in Boon if (held := character.holds(boon)) or boon is Boon.LUCKY
    }
    sheet = character.without(_for_this_table(character))
    return sheet.model_dump(mode="json", include=set(CARRIED)) | {"boons": boons}


def _for_this_table(character: Character) -> list[Influence]:
    return [each for each in character.influences if each.lasts != "rest"]


def amend(
    table: Table,
    entry: Overrule | Adjust | Refresh | Concede | Stop | Disclose | Reopen | SideBet,
    request: Request | None,
    over: bool,
    against_house: bool,
) -> Outcome | None:
    """Applies the entry, and returns an outcome if it ends the contest."""
    if over and isinstance(entry, Concede | Stop | SideBet):
        raise IllegalError("The contest is already over.")
    match entry:
        case Overrule():
            _overrule(table, entry, request)
        case Adjust():
            _adjust(table, entry)
        case Refresh():
            _refresh(table, entry)
        case Disclose():
            _disclose(table)
        case Reopen(side_bets=True):
            table.tell(Ruled("The DM rules: side bets are open again, though dice have been seen."))
        case Reopen():
            table.tell(
                Ruled("The DM rules: a choice is taken back, though the dice after it have been seen.")
            )
        case SideBet():
            _require_playing(table, entry.seat)
            side_bets.place(table, entry)
        case Concede():
            return _concede(table, entry.seat, against_house)
        case Stop(winner=None):
            return Outcome.stopped("The DM calls it off, and the stakes go back.")
        case Stop(winner=int(winner)):
            _require_playing(table, winner)
            return Outcome.win(winner, f"The DM calls it for {table.name(winner)}.")
    return None


def _refresh(table: Table, entry: Refresh) -> None:
    own = _for_this_table(table[entry.seat])
    table.characters[entry.seat] = table[entry.seat].changed(**entry.carried)
    for influence in own:
        table.affect(entry.seat, Effect.of(influence))


def _disclose(table: Table) -> None:
    deeds = [event for event in table.events if isinstance(event, Covert)]
    for deed in deeds or [Covert("Nobody has cheated unseen.")]:
        table.tell(Disclosed(f"The DM reveals: {deed.text}", deed.seat, deed=deed.text))


def _require_playing(table: Table, seat: Seat) -> None:
    if seat not in table.playing:
        raise IllegalError("That seat is not in the contest.")


def _concede(table: Table, seat: Seat, against_house: bool) -> Outcome | None:
    _require_playing(table, seat)
    table.playing.remove(seat)
    reason = f"{table.name(seat)} concedes."
    if len(table.playing) <= (0 if against_house else 1):
        return Outcome(tuple(table.playing), reason)
    table.tell(Ruled(reason, seat))
    return None


def _adjust(table: Table, entry: Adjust) -> None:
    effect = entry.effect.within_bounds(table[entry.seat])
    if effect.asset is Asset.MONEY:
        table.house_pays(entry.seat, effect.amount, "")
    else:
        table.affect(entry.seat, effect)
    table.tell(Ruled(f"The DM rules: {table.name(entry.seat)}, {effect}.", entry.seat))


def _overrule(table: Table, act: Overrule, request: Request | None) -> None:
    results = request.results if isinstance(request, Roll) else ()
    if result := next((result for result in results if result.id == act.roll), None):
        attempt = result.attempt
        if (act.edge and attempt.kind is Kind.PLAIN) or (act.bonus and not attempt.adjustable):
            raise IllegalError("These dice count by their faces alone. Set a face instead.")
        acts = {
            "advantage" if act.edge > 0 else "disadvantage": act.edge,
            f"{act.bonus:+}".replace("-", "−"): act.bonus,
            "a face set": act.faces,
            "a fresh throw": act.again,
        }
        what = listed([label for label, done in acts.items() if done])
        table.tell(
            Ruled(f"The DM rules: {what} for {attempt.roller or table.name(attempt.seat)}, {attempt.title}.")
        )
    table.overrules.setdefault(act.roll, []).append(act)
