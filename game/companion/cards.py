"""The table and the people at it, as a page shows them."""

from collections.abc import Collection
from typing import Any

from game.companion.guest import Guest
from game.companion.pages import Person, SeatCard, TableCard, Tag
from game.companion.window import Dressing
from game.control.controller import Controller
from rules.character import Character
from rules.engine import Seat, View, listed
from rules.engine.deeds import told
from rules.engine.pieces import PUBLIC
from rules.features import Boon
from rules.money import brief_coins, coins, signed_coins

_LOG_LINES = 60
_MOST_NAMED = 3


def as_themselves(person: Person, sheet: Character) -> Person:
    """With what only their own page tells."""
    tags = [Tag(text=f"{sheet.hp} of {sheet.max_hp} HP", tone="bad")] * bool(sheet.hp_lost)
    tags += [Tag(text=f"Drunk {sheet.drunkenness}", tone="bad")] * bool(sheet.drunkenness)
    for boon in Boon:
        if held := sheet.holds(boon):
            tags.append(Tag(text=f"{boon.label} ×{held}" if held > 1 else boon.label, tone="good"))
    for each in sheet.influences:
        note = "" if each.unseen else told(each)
        tags.append(Tag(text=each.label, note=note, tone="bad" if each.harms else "good"))
    return person.model_copy(update={"purse": brief_coins(sheet.purse_cp), "tags": tags})


def table_card(
    table: Controller, dress: Dressing, guest: Guest, awaited: Collection[Seat | None]
) -> TableCard:
    """The DM's starts as the room's."""
    seen = table.seen_by(PUBLIC if guest.is_dm else guest.viewer)
    view = seen.view()
    seats = [_seat_card(dress, view, seat, seat in awaited) for seat in view.seats]
    if view.outcome:
        nets = seen.accounts().nets
        for seat, card in enumerate(seats):
            card.status = signed_coins(nets[seat]) if nets[seat] else card.status
    for seat, card in enumerate(seats if guest.is_dm else ()):
        card.rows = dress.rows(view, seat)
    own = [] if guest.seat is None else dress.rows(view, guest.seat)
    return TableCard(
        **dress.setting(view.of_the_contest())._asdict(),
        pot=coins(view.pot) if view.pot else "",
        seats=seats,
        rows=own + dress.shared_rows(view),
        news=seen.bulletin(),
        waiting=view.outcome.reason if view.outcome and table.finished else _waiting(view, guest, awaited),
        finished=table.finished,
        log=seen.log()[-_LOG_LINES:],
    )


def _seat_card(dress: Dressing, view: View[Any], seat: Seat, awaited: bool) -> SeatCard:
    purse = view.about(seat, brief_coins(view.characters[seat].purse_cp))
    return SeatCard(
        **dict(dress.person(view.of_the_contest(), seat)) | {"purse": purse},
        awaited=awaited,
        out=seat not in view.playing or dress.is_out(view, seat),
        won=view.outcome is not None and seat in view.outcome.winners,
    )


def _waiting(view: View[Any], guest: Guest, awaited: Collection[Seat | None]) -> str:
    names = [view.name(seat) for seat in view.seats if seat in awaited and seat != guest.seat]
    if not names:
        return "Waiting for the big screen" if None in awaited else "Eyes on the table"
    return f"Waiting for {listed(names) if len(names) <= _MOST_NAMED else f'{len(names)} others'}"
