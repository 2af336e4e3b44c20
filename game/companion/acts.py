"""Doing something from a phone: help, heckling, bribes, spells and suspicions."""

from collections.abc import Iterator
from functools import partial

from game.companion.actions import Action, Values, action, entering, one_of
from game.companion.guest import Guest
from game.companion.pages import Blank
from game.companion.window import BigScreen
from game.deeds import usual_deeds
from rules.abilities import Ability
from rules.character import Character
from rules.engine import Seat
from rules.engine.deeds import Deed, told
from rules.engine.journal import Accuse, Act, Probe
from rules.money import parse_coins

_QUIETLY = one_of("quietly", "How", [("", "Openly"), ("yes", "On the quiet")])


def suspicions(host: BigScreen, guest: Guest) -> Iterator[Action]:
    table, group = host.table, "Suspect a cheat"
    if not table.takes_suspicions or table.is_an_interlude:
        return
    watch = entering(host, lambda _: Probe(guest.doer(), "watch"))
    inspect = entering(host, lambda _: Probe(guest.doer(), "inspect"))
    accuse = entering(
        host, lambda values: Accuse(guest.doer(), int(values["who"]) if values["who"] else None)
    )
    others = [(seat, each.name) for seat, each in enumerate(table.characters) if seat != guest.seat]
    told = "check. Everyone sees you do it, and only you are told what you find."
    yield action(group, "Watch closely", watch, note=f"A Perception {told}")
    yield action(group, "Inspect the gear", inspect, note=f"An Investigation {told}")
    suspects = one_of("who", "Whom", [*others, ("", table.contest.house)])
    yield action(group, "Accuse", accuse, suspects, note="With no proof, it is an insult.", tone="bad")


def acts(host: BigScreen, guest: Guest) -> Iterator[Action]:
    table = host.table
    if not table.takes_acts:
        return
    characters = table.characters
    sheet = guest.sheet or characters[guest.viewer]
    abilities = [(ability.value, ability.label) for ability in Ability]
    usual = next(iter(table.contest.abilities), Ability.DEX)
    ability, coins = (
        one_of("ability", "With", abilities, usual),
        Blank(key="coins", label="How much", value="5 gp"),
    )
    for deed in usual_deeds():
        if not (targets := _targets(host, guest, deed)):
            continue
        blanks = [ability] * (deed.takes in ("ability", "check")) + [coins] * (deed.takes == "coins")
        yield action(
            "Cast a spell" if deed.form == "spell" else "Take a hand",
            deed.name,
            entering(host, partial(_act, guest, sheet, deed)),
            one_of("seat", "To whom", [(seat, characters[seat].name) for seat in targets]),
            *blanks,
            _QUIETLY,
            note=_explanation(deed),
            tone="bad" if deed.hostile else "good",
        )


def _targets(host: BigScreen, guest: Guest, deed: Deed) -> list[Seat]:
    """The likeliest first."""
    table, on_oneself = host.table, deed.form == "spell" and not deed.hostile
    seats = [seat for seat in table.playing if on_oneself or seat != guest.seat]
    return sorted(seats, key=lambda seat: (seat != guest.seat, table.is_npc(seat) != deed.hostile))


def _act(guest: Guest, sheet: Character, deed: Deed, values: Values) -> Act:
    copper = parse_coins(values["coins"]) if "coins" in values else 0
    filled = deed.filled_in(sheet.name, Ability(values.get("ability", Ability.DEX)), sheet.bardic_die, copper)
    return Act(guest.doer(), int(values["seat"]), filled, bool(values["quietly"]))


def _explanation(deed: Deed) -> str:
    result = f"have {told(deed.gives)}" if deed.gives else "are sober"
    result += ", with the ability that you choose" * (deed.takes == "ability")
    if deed.save:
        return f"Unless they make a {deed.save.label} save, they {result}."
    if not (deed.check or deed.takes == "check"):
        return f"They {result}."
    mark = (
        f"{'a passive' if deed.passive else 'a rolled'} {deed.against.label}"
        if deed.against
        else f"DC {deed.dc}"
    )
    return f"If your {deed.check.label if deed.check else 'check'} wins against {mark}, they {result}."
