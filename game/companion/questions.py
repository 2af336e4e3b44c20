"""One presentation for each kind of request."""

from collections.abc import Sequence
from typing import Any

from game.companion.pages import (
    AnyQuestion,
    BetQuestion,
    Choice,
    ChooseQuestion,
    FacesQuestion,
    PickQuestion,
    ThrowQuestion,
    WagerQuestion,
    WriteQuestion,
)
from game.companion.window import Dressing
from game.control.controller import Controller
from rules.engine import Answer, Bet, Choose, Decision, Die, Pick, Roll, View, Wager, Write
from rules.engine.pieces import SEALED
from rules.engine.requests import notation

_MOST_DICE_SHOWN = 12


def present_decision(
    table: Controller, dress: Dressing, view: View[Any], asked: Decision, suggested: Answer | None
) -> AnyQuestion:
    common: dict[str, Any] = {
        "prompt": asked.prompt,
        "hint": asked.explain(),
        "aside": asked.aside,
        "offers": [
            Choice(key=offer.key, label=offer.label, hint=asked.offers_hint) for offer in asked.offers
        ],
        "suggestion": "" if suggested is None else asked.describe(suggested),
    }
    match asked:
        case Choose():
            options = dress.choices(view, asked, asked.options)
            for option in options:
                option.hint = option.hint or asked.hints.get(option.key, "")
            return ChooseQuestion(**common, options=options, groups=dress.groups(asked), secret=asked.secret)
        case Pick():
            dice, advised = list(map(dress.die, asked.dice)), suggested or asked.advice
            picked = list(advised) if isinstance(advised, tuple) else []
            return PickQuestion(
                **common, dice=dice, counts=list(asked.counts), verb=asked.verb, advised=picked
            )
        case Bet():
            raises = (asked.raises[0], asked.raises[-1], asked.raises.step) if asked.raises else None
            amounts = {"owed": asked.owed, "call": asked.call, "purse": asked.purse, "chip": asked.chip}
            return BetQuestion(**common, **amounts, call_label=asked.describe(asked.call), raises=raises)
        case Wager():
            spots, last = dress.choices(view, asked, asked.spots), table.last_wager(asked.seat)
            return WagerQuestion(**common, spots=spots, purse=asked.purse, chip=asked.chip, last=last)
        case Write():
            return WriteQuestion(**common, example=asked.example)
    raise TypeError(f"a phone cannot show a {type(asked).__name__}")


def present_throw(dress: Dressing, roll: Roll, dice: Sequence[Die]) -> ThrowQuestion:
    """With no dice, they lie as they were thrown before an undo."""
    shown = [die for die in dice if die.private_to != SEALED]
    label = "Go on" if not dice else f"Throw {notation(dice)}" if shown == list(dice) else "Shake the cups"
    prompt = roll.prompt if dice else f"{roll.prompt} The dice lie as thrown before."
    return ThrowQuestion(prompt=prompt, dice=list(map(dress.die, shown[:_MOST_DICE_SHOWN])), label=label)


def present_own_dice(dress: Dressing, roll: Roll, dice: Sequence[Die]) -> FacesQuestion:
    return FacesQuestion(prompt=roll.prompt, dice=list(map(dress.die, dice)))
