"""A whole definition, as sentences to fill in."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.homebrew.editing import edited
from rules.homebrew.card import counted
from rules.homebrew.definition import MOST_POINTS, MOST_PRIZES, MOST_SEATS, Definition, End
from rules.homebrew.staging import PROPS, Backdrop, SceneName
from scenes.homebrew.prompts import Pictured, PosterChoice
from scenes.homebrew.sentences import Paragraph, Phrase, Slot
from scenes.homebrew.slots import Slots
from scenes.homebrew.step_sentences import StepSentences

_SCENES = {
    SceneName.TARGETS: "throwing at targets",
    SceneName.TRACK: "a race",
    SceneName.CLIMB: "a climb",
    SceneName.BALANCE: "a balancing act",
    SceneName.TUG: "a tug of war",
    SceneName.LIFT: "a lift or a toss",
    SceneName.FEAST: "a feast",
    SceneName.PERFORMANCE: "a performance",
    SceneName.TABLE: "a gaming table",
}
_PROPS = {
    **{
        prop: f"{prop}s"
        for prop in ("axe", "horseshoe", "ring", "dart", "sack", "pie", "tankard", "pepper", "riddle")
    },
    **{prop: prop for prop in ("juggling", "dice", "cards", "coins")},
    "knife": "knives",
    "none": "no prop",
    "anvil": "an anvil",
    "dance": "dancing",
}
_PLACES = {Backdrop.FAIR: "at the fair", Backdrop.QUAY: "on the quay", Backdrop.FIELD: "in a field"}
_PRICES = ("1 to 2", "evens", "3 to 2", "2 to 1", "3 to 1", "4 to 1", "5 to 1", "10 to 1", "20 to 1")
_SCORES = (*range(1, 11), 12, 15, 18, 20, 21, 25, 30, 40, 50, 100)
_NO_LIMIT = {"Take this rule out": None}


def paragraphs(slots: Slots, definition: Definition) -> list[Paragraph]:
    steps = [StepSentences(slots, definition, place).paragraph() for place in range(len(definition.steps))]
    money = [list(_seats_and_money(slots, definition)), *_prize_table(slots, definition)]
    money[-1] += _more_money(slots, definition)
    return [
        *steps,
        Paragraph("End", [list(_end(slots, definition.end, definition.seats[1] > 1))]),
        Paragraph("Money", money),
        Paragraph("Stage", [list(_stage(slots, definition)), [pitch_slot(slots, definition.pitch)]]),
    ]


def pitch_slot(slots: Slots, pitch: str) -> Slot:
    return slots.words(
        "The pitch", ("pitch",), pitch, "+ a line for its poster", "About 60 letters fit in the hall."
    )


def _end(slots: Slots, end: End, among_rivals: bool) -> Iterator[Phrase]:
    only_one = sum(map(bool, (end.rounds, end.points, end.lead, end.strikes))) == 1

    def limit(name: str, key: str, usual: tuple[int, ...] | range, unit: str) -> Slot:
        value, others = getattr(end, key), None if only_one else _NO_LIMIT
        return slots.number(name, ("end", key), value, usual, counted(value, unit), others)

    if end.strikes:
        yield from ("Out after", limit("Strikes to go out", "strikes", range(1, 11), "strike"), ".")
    if end.collapse:
        yield from (
            "Out at",
            slots.switch("Collapsing", ("end", "collapse"), "0 HP, or dead drunk", None),
            ".",
        )
    closes: list[tuple[str, Slot]] = []
    closes += [("after", limit("Rounds", "rounds", range(1, 21), "round"))] if end.rounds else []
    closes += [("at", limit("Points to reach", "points", _SCORES, "point"))] if end.points else []
    closes += (
        [("at a lead of", limit("The lead that wins", "lead", range(1, 11), "point"))] if end.lead else []
    )
    for place, (when, slot) in enumerate(closes):
        yield from (f"or {when}" if place else f"It ends {when}", slot)
    yield from ["."] * bool(closes)
    if among_rivals and (end.strikes or end.collapse):
        now = "the best roll wins" if end.last_roll_wins else "it is a draw"
        flip = slots.switch("If all go out at once", ("end", "last_roll_wins"), now, not end.last_roll_wins)
        yield from ("If all go at once,", flip, ".")
    if closes and among_rivals:
        now, other = ("draw", None) if end.ties == "draw" else ("play on", "draw")
        yield from ("Ties", slots.switch("Ties", ("end", "ties"), now, other), ".")
    yield from slots.more(
        "More about the end",
        [
            ("A number of rounds", ("end", "rounds"), 5, not end.rounds),
            ("Points to reach", ("end", "points"), 10, not end.points),
            ("A lead that wins", ("end", "lead"), 3, not end.lead),
            ("Out after some strikes", ("end", "strikes"), 3, not end.strikes),
            ("Out at 0 HP, or dead drunk", ("end", "collapse"), True, not end.collapse),
        ],
    )


def _seats_and_money(slots: Slots, definition: Definition) -> Iterator[Phrase]:
    least, most = definition.seats
    counts = {str(count): count for count in range(1, MOST_SEATS + 1)}
    yield from (slots.choice("The fewest players", ("seats", 0), str(least), counts), "to")
    yield from (slots.choice("The most players", ("seats", 1), str(most), counts), "players stake")
    yield from (slots.money("The stake", ("stake",), definition.stake, "It goes in the pot."), ".")
    if least == 1 and definition.stake:
        price = slots.number("What the House pays", ("pays",), str(definition.pays), _PRICES)
        yield from ("Alone, it pays", price, ".")
    if definition.fee:
        yield from (
            "Entry is",
            slots.money("The entry fee", ("fee",), definition.fee, "The House keeps it."),
            ".",
        )
    if definition.payout:
        yield from (
            "The House pays the winner",
            slots.money("The payout", ("payout",), definition.payout),
            ".",
        )


def _prize_table(slots: Slots, definition: Definition) -> Iterator[list[Phrase]]:
    for place, prize in enumerate(definition.prizes):
        name, advice = f"Prize {place + 1}", "Such as a stuffed owlbear."
        yield [
            slots.number(
                f"{name}: points",
                ("prize", place, "points"),
                prize.points,
                _SCORES,
                counted(prize.points, "point"),
            ),
            "wins",
            slots.money(f"{name}: coins", ("prize", place, "coins"), prize.coins),
            *["and"] * bool(prize.thing),
            slots.words(f"{name}: a thing", ("prize", place, "thing"), prize.thing, "+ a thing", advice),
            slots.switch(f"Take out prize {place + 1}", ("prize", place), "×", None)._replace(faint=True),
        ]


def _more_money(slots: Slots, definition: Definition) -> list[Slot]:
    prizes = definition.prizes
    points = max(prize.points for prize in prizes) + 5 if prizes else definition.end.points or 5
    room = len(prizes) < MOST_PRIZES and points <= MOST_POINTS
    return slots.more(
        "More about money",
        [
            ("An entry fee", ("fee",), "5 sp", not definition.fee),
            ("A payout from the House", ("payout",), "5 gp", not definition.payout),
            (
                "A prize for a score",
                ("prize", len(prizes)),
                {"points": points, "coins": 1 + 2 * len(prizes)},
                room,
            ),
        ],
    )


def _stage(slots: Slots, definition: Definition) -> Iterator[Phrase]:
    def pictured(name: str, key: str, labels: Mapping[str, str]) -> Slot:
        def card() -> PosterChoice:
            choices = [
                Pictured(
                    label.capitalize(),
                    "",
                    edited(definition, (key,), value),
                    partial(slots.put, (key,), value),
                    value == now,
                )
                for value, label in labels.items()
            ]
            return PosterChoice(slots.app, name, choices)

        now = getattr(definition, key)
        return slots.opening(name, labels[now], card)

    props = {prop: _PROPS.get(prop, f"a {prop}") for prop in PROPS[definition.scene]}
    places = {str(each): _PLACES.get(each, f"in the {each}") for each in Backdrop}
    yield from (
        pictured("The scene", "scene", {str(scene): words.capitalize() for scene, words in _SCENES.items()}),
        "with",
    )
    yield from (pictured("The prop", "prop", props), ",", pictured("The backdrop", "backdrop", places), ".")
