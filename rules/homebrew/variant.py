"""A built-in contest under a new name, with its own options, rigs and prize."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, create_model, model_validator

from rules.engine import AnyContest, Family, Options, Outcome, Play, Table, stakes
from rules.engine.journal import Prize
from rules.engine.rigs import MOST_RIGS
from rules.errors import MalformedError
from rules.homebrew.contest import ID_PREFIX
from rules.homebrew.definition import Coins, ContestName, Flag, FormatNumber, Sentence, sections
from rules.homebrew.spelling import Section, as_key, shown, suggestion, words_up_to


def _settings(given: object) -> dict[str, str | int]:
    if not isinstance(given, dict):
        raise ValueError(f"it must be a table under [options], not {shown(given)}")
    for key, value in given.items():
        if not isinstance(value, str | int) or shown(value) == "a huge number":
            raise ValueError(f"{shown(key)} must be words or a whole number, not {shown(value)}")
    spelled = {True: "on", False: "off"}
    return {as_key(key): spelled[each] if isinstance(each, bool) else each for key, each in given.items()}


class Offering(Section):
    """What the House puts up for the winner."""

    mistaken: ClassVar[Mapping[str, str]] = {"gold": "coins", "item": "thing"}

    thing: Sentence = ""
    coins: Coins = 0
    sealed: Flag = False


class Variant(Section):
    mistaken: ClassVar[Mapping[str, str]] = {"title": "name", "description": "pitch", "stake": "[options]"}

    format: FormatNumber
    name: ContestName
    based_on: Annotated[str, words_up_to(60, 1)]
    pitch: Sentence = ""
    rigs: Annotated[tuple[Annotated[str, words_up_to(60, 1)], ...], sections(0, MOST_RIGS)] = ()
    options: Annotated[dict[str, str | int], BeforeValidator(_settings)] = {}  # noqa: RUF012
    prize: Offering = Offering()


def vary(variant: Variant, built_in: Mapping[str, AnyContest]) -> AnyContest:
    """Its rigs are left for whoever sets a table up, since they depend on who sits."""
    if not (original := built_in.get(as_key(variant.based_on).replace("_", "-"))):
        hint = suggestion(variant.based_on, built_in)
        raise MalformedError(f"based_on: there is no contest {shown(variant.based_on)}. {hint}")
    prize = Prize(variant.prize.thing, variant.prize.coins, variant.prize.sealed)

    def play(table: Table, state: object) -> Play[Outcome]:
        if stakes.described(prize):
            stakes.offer(table, prize)
        return (yield from original.play(table, state))

    return replace(
        original,
        id=ID_PREFIX + variant.name,
        name=variant.name,
        family=Family.HOMEBREW,
        pitch=variant.pitch or original.pitch,
        options=_with_defaults(original.options, variant.options),
        play=play,
        homebrew=variant,
        variant_of=original,
    )


def _with_defaults(options: type[Options], own: Mapping[str, str | int]) -> type[Options]:
    """A bare amount in a file is gold, as it is with `--set`."""
    if unknown := [key for key in own if key not in options.model_fields]:
        hint = suggestion(unknown[0], options.model_fields) if options.model_fields else "It has none."
        raise MalformedError(f"options: there is no option {shown(unknown[0])}. {hint}")
    try:
        usual = options.parse({key: str(value) for key, value in own.items()}).settings()
    except MalformedError as error:
        raise MalformedError(f"options: {error}") from None

    def start_from_the_usual(cls: type[Options], given: Any) -> Any:
        return usual | given if isinstance(given, dict) else given

    validators: dict[str, Any] = {"usual": model_validator(mode="before")(start_from_the_usual)}
    return create_model(options.__name__, __base__=options, __validators__=validators)
