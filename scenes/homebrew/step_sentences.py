"""One step of a round, as sentences to fill in."""

from collections.abc import Iterator
from functools import partial

from game.homebrew.editing import Place
from rules.abilities import Ability, Skill
from rules.homebrew.amounts import TOTAL, bounds
from rules.homebrew.card import in_brief
from rules.homebrew.definition import HIGHEST_TARGET, MOST_STEPS, RIVALS, Consequence, Definition, Step
from scenes.homebrew.consequences import ConsequenceForm
from scenes.homebrew.sentences import Paragraph, Phrase, Slot
from scenes.homebrew.slots import Slots

_TESTS = {"An ability check": "check", "A saving throw": "save", "An attack roll": "attack"}
_DICE = ("1d4", "1d6", "1d8", "1d10", "1d12", "1d20", "2d4", "2d6", "3d6", "4d6", "2d8", "2d10")
_WEAPONS = ("dagger", "dart", "handaxe", "javelin", "light crossbow", "longbow", "shortbow", "sling", "spear")
_NEW_STEP = {"roll": "check", "using": ["dex"], "against": 12, "success": {"points": 1}}


class StepSentences:
    def __init__(self, slots: Slots, definition: Definition, place: int) -> None:
        self._slots, self._place, self._count = slots, place, len(definition.steps)
        self._step: Step = definition.steps[place]

    def paragraph(self) -> Paragraph:
        lines = [list(self._roll()), list(self._results()), list(self._bold()), list(self._pressing_on())]
        lines = [line for line in lines if line]
        lines[-1] += self._more()
        return Paragraph(f"Roll {self._place + 1}" if self._count > 1 else "Roll", lines)

    def _at(self, *keys: str | int) -> Place:
        return ("step", self._place, *keys)

    def _named(self, what: str) -> str:
        return f"{what} (roll {self._place + 1})" if self._place else what

    def _roll(self) -> Iterator[Phrase]:
        step, slots = self._step, self._slots
        if step.label:
            yield from (
                slots.words(self._named("What it is called"), self._at("label"), step.label, "", "", 30),
                ":",
            )
        when = "then" if self._place else "each round"
        yield f"{when if step.label else when.capitalize()} everyone"
        if step.dice:
            yield "rolls"
        else:
            yield (
                "makes an"
                if (step.subjects[0].label if step.subjects else step.roll)[0] in "AI"
                else "makes a"
            )
            yield from self._subjects()
        advice = "Features and spells act on a check, a save or an attack, but not on plain dice."
        yield slots.number(
            self._named("The roll"), self._at("roll"), step.roll, _DICE, others=_TESTS, advice=advice
        )
        if step.weapon:
            weapons = {"No weapon": None} | {each.capitalize(): each for each in _WEAPONS}
            yield from (
                "with a",
                slots.choice(self._named("The weapon"), self._at("weapon"), step.weapon, weapons),
            )
        if step.poison:
            yield from ("for", slots.switch(self._named("Poison"), self._at("poison"), "poison", None))
        yield from ("against", self._against())
        if isinstance(step.against, int) or step.rise:
            yield from self._rise(self._named("How much harder each round"), "rise", step.rise)
        yield "."

    def _subjects(self) -> Iterator[Phrase]:
        step = self._step
        allowed: list[Skill | Ability] = [*Ability, *(Skill if step.roll == "check" else ())]
        for place, subject in enumerate(step.subjects):
            values: dict[str, object] = {}
            for label, new in [
                *((each.label, [each]) for each in allowed),
                *[("Leave it out", [])] * (len(step.subjects) > 1),
            ]:
                values[label] = [*step.subjects[:place], *new, *step.subjects[place + 1 :]]
            name = self._named("Rolled with" + f", choice {place + 1}" * bool(place))
            yield from ["or"] * bool(place)
            yield self._slots.choice(name, self._at("using"), subject.label, values)

    def _against(self) -> Slot:
        step = self._step
        least, most = (step.dice.least + 1, step.dice.most) if step.dice else (6, 25)
        usual = range(max(0, least), most + 1, 1 + (most - least) // 30)
        others = {"Each other: the highest succeeds": RIVALS, "Nothing: everyone succeeds": None}
        text = "each other" if step.against == RIVALS else "nothing" * (step.against is None)
        name = self._named("The number to meet")
        return self._slots.number(name, self._at("against"), step.against, usual, text, others)

    def _rise(self, name: str, key: str, rise: int) -> Iterator[Phrase]:
        yield ", falling by" if rise < 0 else ", rising by"
        yield self._slots.number(name, self._at(key), rise, range(-3, 7), str(abs(rise)))

    def _follows(self, name: str, follows: Consequence, *keys: str, removable: bool = False) -> Slot:
        put, name = partial(self._slots.put, self._at(*keys)), self._named(name)
        card = partial(ConsequenceForm, self._slots.app, name, follows, put, removable)
        return self._slots.opening(name, in_brief(follows) + " “…”" * bool(follows.say), card)

    def _results(self) -> Iterator[Phrase]:
        step = self._step
        good, bad = ("A hit is", "A miss is") if step.roll == "attack" else ("A success is", "A failure is")
        if step.against == RIVALS:
            good, bad = "The highest gets", "The rest get"
        yield from (
            "Each gets" if step.against is None else good,
            self._follows("Success", step.success, "success"),
            ".",
        )
        if step.against is not None:
            yield from (bad, self._follows("Failure", step.failure, "failure"), ".")
        for natural, follows in ((20, step.natural_20), (1, step.natural_1)):
            if follows:
                slot = self._follows(f"A natural {natural}", follows, f"natural_{natural}", removable=True)
                yield from (f"A natural {natural} is", slot, ".")

    def _bold(self) -> Iterator[Phrase]:
        step, slots = self._step, self._slots
        if not (bold := step.bold):
            return
        advice = "What the daring way is called, such as Dive."
        called = slots.words(
            self._named("The bold way"), self._at("bold", "label"), bold.label, "bold", advice, 30
        )
        yield from ("Or go", called._replace(faint=False))
        if step.against != RIVALS:
            target = step.target(1, bold=True)
            name, text = self._named("The bold number"), "nothing" * (target is None)
            yield from (
                "against",
                slots.number(name, self._at("bold", "against"), target, range(6, 26), text),
            )
        yield from ("for", self._follows("A bold success", step.after(True, True), "bold", "success"))
        yield from (
            ", or else",
            self._follows("A bold failure", step.after(False, True), "bold", "failure"),
            ".",
        )

    def _pressing_on(self) -> Iterator[Phrase]:
        step = self._step
        if not step.press_on:
            return
        yield "Then bank, or press on and risk a bust"
        if isinstance(step.against, int) or step.press_rise:
            yield from self._rise(self._named("How much harder each time"), "press_rise", step.press_rise)
            yield "each time"
        yield "."
        if step.bust_above:
            name, others = self._named("Bust above"), {"No limit at all": None}
            limit = self._slots.number(
                name, self._at("bust_above"), step.bust_above, range(11, 31), others=others
            )
            yield from ("Going above", limit, "is a bust.")

    def _more(self) -> list[Slot]:
        step, at = self._step, self._at
        a_d20, opposed = not step.dice or step.dice.sides == (20,), step.against == RIVALS
        another = next((each for each in Ability if each not in step.subjects), None)
        return self._slots.more(
            self._named("More about the roll"),
            [
                ("A choice: safe or bold", at("bold"), _bolder(step), not step.bold),
                ("No choice of safe or bold", at("bold"), None, step.bold),
                ("A choice: bank or press on", at("press_on"), True, not (step.press_on or opposed)),
                ("No pressing on", at("press_on"), None, step.press_on),
                ("A total that is a bust", at("bust_above"), 21, step.press_on and not step.bust_above),
                (
                    "A rule for a natural 20",
                    at("natural_20"),
                    _doubled(step.success),
                    a_d20 and not step.natural_20,
                ),
                (
                    "A rule for a natural 1",
                    at("natural_1"),
                    {"next": "disadvantage"},
                    a_d20 and not step.natural_1,
                ),
                (
                    "Another skill or ability",
                    at("using"),
                    [*step.subjects, another],
                    another and not step.dice,
                ),
                (
                    "A weapon, for proficiency",
                    at("weapon"),
                    "dagger",
                    step.roll == "attack" and not step.weapon,
                ),
                ("The save is against poison", at("poison"), True, step.roll == "save" and not step.poison),
                ("A name for this roll", at("label"), "try", not step.label),
                ("Another roll each round", ("step", self._count), _NEW_STEP, self._count < MOST_STEPS),
                ("Take this roll out", at(), None, self._count > 1),
            ],
        )


def _doubled(follows: Consequence) -> dict[str, object]:
    points = follows.points
    if isinstance(points, int):
        return {"points": min(99, max(2, 2 * points))}
    return {"points": 30 if points == TOTAL else min(99, max(2, bounds(points, (0, 0))[1] + 2))}


def _bolder(step: Step) -> dict[str, object]:
    if step.against == RIVALS:
        return {"success": _doubled(step.success), "failure": {"points": -1}}
    usual = (step.dice.least + step.dice.most) // 2 if step.dice else 10
    harder = (step.against if isinstance(step.against, int) else usual) + (2 if step.dice else 5)
    return {"against": max(1, min(HIGHEST_TARGET, harder)), "success": _doubled(step.success)}
