"""The entries that no contest asked for: the DM's acts, concessions and fresh reads."""

from collections.abc import Callable
from typing import Any, TypeAlias

from pydantic import JsonValue

from rules.character import Character, Influence
from rules.engine import loans, side_bets, stakes
from rules.engine.attempts import Kind
from rules.engine.effects import Asset, Effect
from rules.engine.events import Covert, Disclosed, Ruled
from rules.engine.figures import typeset
from rules.engine.journal import (
    Adjust,
    Concede,
    Disclose,
    Loan,
    Overrule,
    Pledge,
    Prize,
    Refresh,
    Reopen,
    Repay,
    Rigging,
    Screening,
    SideBet,
    Stop,
)
from rules.engine.outcome import Outcome
from rules.engine.pieces import DM, Seat
from rules.engine.requests import Request, Roll
from rules.engine.rigs import MOST_RIGS
from rules.engine.table import Table, listed
from rules.errors import IllegalError
from rules.features import Boon
from rules.money import coins

_Amendment: TypeAlias = (
    Overrule
    | Adjust
    | Refresh
    | Concede
    | Stop
    | Disclose
    | Reopen
    | SideBet
    | Screening
    | Rigging
    | Repay
    | Pledge
    | Prize
    | Loan
)
CARRIED = frozenset(
    {
        "purse_cp",
        "max_hp",
        "hp_lost",
        "drunkenness",
        "boons",
        "souvenirs",
        "board",
        "influences",
        "things",
        "debts",
    }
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
    entry: _Amendment,
    request: Request | None,
    over: bool,
    against_house: bool,
) -> Outcome | None:
    """Applies the entry, and returns an outcome if it ends the contest."""
    if over and isinstance(entry, Concede | Stop | SideBet | Pledge | Prize):
        raise IllegalError("The contest is already over.")
    match entry:
        case Concede():
            _require_playing(table, entry.seat)
            return leave(table, entry.seat, f"{table.name(entry.seat)} concedes.", against_house)
        case Stop(winner=None):
            return Outcome.stopped("The DM calls it off, and the stakes go back.")
        case Stop(winner=int(winner)):
            _require_playing(table, winner)
            return Outcome.win(winner, f"The DM calls it for {table.name(winner)}.")
        case Overrule():
            _overrule(table, entry, request)
        case _:
            _APPLIERS[type(entry)](table, entry)
    return None


def _reopen(table: Table, entry: Reopen) -> None:
    if entry.side_bets:
        table.tell(Ruled("The DM rules: side bets are open again, though dice have been seen."))
    else:
        table.tell(Ruled("The DM rules: a choice is taken back, though the dice after it have been seen."))


def _bet_on_the_side(table: Table, bet: SideBet) -> None:
    _require_playing(table, bet.seat)
    side_bets.place(table, bet)


def _screen(table: Table, entry: Screening) -> None:
    table.screened, table.rigs = entry.up, table.rigs * entry.up
    table.tell(Ruled(f"The DM’s screen {'goes up' if entry.up else 'comes down'}."))


def _refresh(table: Table, entry: Refresh) -> None:
    own = _for_this_table(table[entry.seat])
    table.characters[entry.seat] = table[entry.seat].changed(**entry.carried)
    for influence in own:
        table.affect(entry.seat, Effect.of(influence))


def _disclose(table: Table, _: Disclose) -> None:
    deeds = [event for event in table.events if isinstance(event, Covert)]
    for deed in deeds or [Covert("Nobody has cheated unseen.")]:
        table.tell(Disclosed(f"The DM reveals: {deed.text}", deed.seat, deed=deed.text))


def _require_playing(table: Table, seat: Seat) -> None:
    if seat not in table.playing:
        raise IllegalError("That seat is not in the contest.")


def _rig(table: Table, entry: Rigging) -> None:
    """An undo may have taken away the rig that is to come off, which is then no error."""
    rig, others = entry.rig, [each for each in table.rigs if each != entry.rig]
    if rig.seat is not None and rig.seat not in table.seats:
        raise IllegalError("That seat is not in the contest.")
    if not (entry.off or table.screened):
        raise IllegalError("A rig needs the DM’s screen to be up.")
    table.rigs = others if entry.off else [*others, rig][-MOST_RIGS:]
    table.tell(
        Ruled(
            f"{'Unrigged' if entry.off else 'Rigged'}: {rig.told([each.name for each in table.characters])}.",
            private_to=DM,
        )
    )


def _repay(table: Table, entry: Repay) -> None:
    """A cheat who cannot pay it all pays each the same share."""
    culprit, owed = entry.culprit, sum(copper for _, copper in entry.losses)
    means = owed if culprit is None else min(owed, table[culprit].purse_cp)
    table.intrigue.must_repay = [each for each in table.intrigue.must_repay if each != culprit]
    for victim, lost in entry.losses:
        if copper := table.hand_over(culprit, victim, lost * means // owed):
            table.tell(Ruled(f"{table.name(culprit)} gives {coins(copper)} back to {table.name(victim)}."))
    for victim, thing in entry.things:
        table.post(culprit, Effect(Asset.THING, -1, thing))
        table.post(victim, Effect(Asset.THING, 1, thing))
        table.tell(Ruled(f"{table.name(culprit)} gives {thing} back to {table.name(victim)}."))
    if not (means or entry.things):
        table.tell(Ruled(f"{table.name(culprit)} has nothing to give back."))


def leave(table: Table, seat: Seat, reason: str, against_house: bool = False) -> Outcome | None:
    """Takes a seat out of the contest, and returns an outcome if that ends it."""
    table.playing.remove(seat)
    if len(table.playing) <= (0 if against_house or table.against_house else 1):
        return Outcome(tuple(table.playing), reason)
    table.tell(Ruled(reason, seat))
    return None


def _adjust(table: Table, entry: Adjust) -> None:
    effect = entry.effect.within_bounds(table[entry.seat])
    if effect.asset is Asset.MONEY and entry.quiet:
        payer, payee = (None, entry.seat) if effect.amount > 0 else (entry.seat, None)
        table.hand_over(payer, payee, abs(effect.amount), unseen=True)
    elif effect.asset is Asset.MONEY:
        table.house_pays(entry.seat, effect.amount, "")
    else:
        table.affect(entry.seat, effect)
    table.tell(
        Ruled(
            f"The DM rules: {table.name(entry.seat)}, {effect}.",
            entry.seat,
            private_to=DM if entry.quiet else None,
        )
    )


def _overrule(table: Table, act: Overrule, request: Request | None) -> None:
    results = request.results if isinstance(request, Roll) else ()
    if result := next((result for result in results if result.id == act.roll), None):
        attempt = result.attempt
        if (act.edge and attempt.kind is Kind.PLAIN) or (act.bonus and not attempt.adjustable):
            raise IllegalError("These dice count by their faces alone. Set a face instead.")
        if act.quiet and not attempt.cupped:
            raise IllegalError("That roll is made in the open, so the table would see. Rig the game instead.")
        acts = {
            "advantage" if act.edge > 0 else "disadvantage": act.edge,
            typeset(f"{act.bonus:+}"): act.bonus,
            "a face set": act.faces,
            "a fresh throw": act.again,
        }
        what = listed([label for label, done in acts.items() if done])
        table.tell(
            Ruled(
                f"The DM rules: {what} for {attempt.roller or table.name(attempt.seat)}, {attempt.title}.",
                private_to=DM if act.quiet else None,
            )
        )
    table.overrules.setdefault(act.roll, []).append(act)


_APPLIERS: dict[type, Callable[[Table, Any], None]] = {
    Adjust: _adjust,
    Refresh: _refresh,
    Disclose: _disclose,
    Reopen: _reopen,
    SideBet: _bet_on_the_side,
    Screening: _screen,
    Rigging: _rig,
    Repay: _repay,
    Pledge: stakes.pledge,
    Prize: stakes.offer,
    Loan: loans.lend,
}
