"""The acts and spells on offer, and those that a DM has made up."""

from collections.abc import Iterable, Sequence
from functools import cache

from pydantic import TypeAdapter

from assets import read_data
from rules.abilities import Ability
from rules.character import MOST_INFLUENCES, Character
from rules.engine import Effect
from rules.engine.deeds import Deed
from rules.errors import MalformedError


@cache
def usual_deeds() -> tuple[Deed, ...]:
    return TypeAdapter(tuple[Deed, ...]).validate_python(read_data("deeds"))


def under_effects(characters: Sequence[Character], specs: Iterable[str]) -> list[Character]:
    """As if each `SEAT:NAME[:ABILITY]` had come off. Seats count from 1."""
    seated, deeds = list(characters), {deed.key: deed for deed in usual_deeds()}
    for spec in specs:
        number, name, ability = [*spec.lower().split(":", 2), "", ""][:3]
        if number not in [str(seat + 1) for seat in range(len(seated))]:
            raise MalformedError(
                f"“{spec[:40]}” must start with a seat from 1 to {len(seated)}, as in 1:bless."
            )
        if not (deed := deeds.get(name.replace("_", "-").replace(" ", "-"))):
            raise MalformedError(f"There is no effect “{name[:40]}”. The effects are: {', '.join(deeds)}.")
        if deed.takes == "ability" and ability not in tuple(Ability):
            raise MalformedError(
                f"{deed.name} needs one of {', '.join(Ability)}, as in {number}:{deed.key}:str."
            )
        if ability and deed.takes != "ability":
            raise MalformedError(f"{deed.name} takes no ability.")
        seat, gives = int(number) - 1, deed.filled_in("somebody", Ability(ability or "str")).gives
        if not gives:
            seated[seat] = seated[seat].changed(drunkenness=0)
        elif len(seated[seat].influences) == MOST_INFLUENCES:
            raise MalformedError(f"A seat can be under {MOST_INFLUENCES} effects at most.")
        else:
            seated[seat] = Effect.of(gives).applied_to(seated[seat])
    return seated
