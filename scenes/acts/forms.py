"""Forms for a deed of the DM's own, and for using another skill."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Literal

from pydantic import Field

from game.window.app import App
from rules.abilities import Ability, Skill
from rules.character import Influence, one_line
from rules.engine import Options
from rules.engine.deeds import Deed, told
from rules.errors import MalformedError, UserError
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button
from scenes.options_form import OptionsForm

_SPANS = {"next_roll": "roll", "this_contest": "contest", "until_a_rest": "rest"}


class _No(StrEnum):
    NO_ROLL = "no_roll"


class _Any(StrEnum):
    ANYTHING = "anything"


class _MadeUpTest(Options):
    name: str = Field("", title="Call it")
    check: _No | Ability | Skill = Field(_No.NO_ROLL, title="They roll")
    against: Literal["a_DC", "a_passive", "a_roll"] = Field("a_DC", title="Against")
    dc: int = Field(12, ge=1, le=40, title="The DC")
    resisted_by: Ability | Skill = Field(Skill.INSIGHT, title="Or their")


class _MadeUpResult(Options):
    result: Literal["advantage", "disadvantage", "add", "take_off", "none"] = Field(
        "advantage", title="It gives"
    )
    amount: Literal["1", "2", "3", "4", "5", "10", "d4", "d6", "d8", "d10", "d12"] = Field(
        "2", title="How much"
    )
    rolls: Literal["all", "checks", "saves", "attacks"] = Field("all", title="On")
    only: _Any | Ability | Skill = Field(_Any.ANYTHING, title="Made with")
    lasts: Literal["next_roll", "this_contest", "until_a_rest"] = Field("next_roll", title="For")


class _Swap(Options):
    usual: Ability | Skill = Field(Skill.ATHLETICS, title="In place of")
    instead: Ability | Skill = Field(Skill.ACROBATICS, title="They use")
    lasts: Literal["next_roll", "this_contest"] = Field("this_contest", title="For")


def _made_up(test: _MadeUpTest, result: _MadeUpResult) -> Deed:
    name = one_line(test.name) or "A trick"
    sign = 1 if result.result in ("advantage", "add") else -1
    kind = "edge" if "advantage" in result.result else "die" if "d" in result.amount else "bonus"
    gives = {
        "name": name,
        "lasts": _SPANS[result.lasts],
        "only": None if isinstance(result.only, _Any) else result.only,
        kind: sign * (1 if kind == "edge" else int(result.amount.lstrip("d"))),
    } | ({} if result.rolls == "all" else {"rolls": [result.rolls.removesuffix("s")]})
    checked = not isinstance(test.check, _No)
    if not checked and result.result == "none":
        raise MalformedError("With no roll and no result, nothing would happen.")
    return Deed(
        name=name,
        check=None if isinstance(test.check, _No) else test.check,
        dc=test.dc,
        against=test.resisted_by if checked and test.against != "a_DC" else None,
        passive=test.against == "a_passive",
        gives=None if result.result == "none" else Influence.model_validate(gives),
    )


def _swapped(swap: _Swap) -> Deed:
    if swap.usual is swap.instead:
        raise MalformedError("Choose two different skills or abilities.")
    gives = {"name": swap.instead.label, "lasts": _SPANS[swap.lasts], "rolls": ["check"]}
    return Deed(
        name=swap.instead.label,
        gives=Influence.model_validate(gives | {"only": swap.usual, "instead": swap.instead}),
    )


class _DeedForm(Dialog):
    """A column for each model, over a line that says what will happen."""

    def __init__(
        self,
        app: App,
        title: str,
        models: Mapping[type[Options], Mapping[str, Any]],
        make: Callable[..., Deed],
        accept: Callable[[Deed], object],
    ) -> None:
        super().__init__(app)
        self.title, self._make, self._accept = title, make, accept
        self._forms = [OptionsForm(app, model, settings, list_key="") for model, settings in models.items()]
        self.size = (380 + 760 * len(models), 260 + 64 * max(len(model.model_fields) for model in models))
        self.focus(self._forms[0].first_field)

    def buttons(self) -> Sequence[Button]:
        return [Button("Cancel", self.close, "escape"), Button("Do it", self._submit, "return", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        line, room = room.cut_bottom(50, 8)
        for form, column in zip(self._forms, room.columns(len(self._forms), 40), strict=True):
            form.draw(c, column)
        c.text(self._preview(), line, theme.GOLD, 28, align="centre")

    def _deed(self) -> Deed:
        return self._make(*(form.checked() for form in self._forms))

    def _preview(self) -> str:
        try:
            return f"If it works: {told(gives)}." if (gives := self._deed().gives) else "Just the check."
        except UserError as error:
            return str(error)

    def _submit(self) -> None:
        self._accept(self._deed())
        self.app.dismiss(self)


def anything_else(app: App, accept: Callable[[Deed], object]) -> Dialog:
    return _DeedForm(app, "Anything else", {_MadeUpTest: {}, _MadeUpResult: {}}, _made_up, accept)


def another_skill(app: App, name: str, usual: Ability | Skill, accept: Callable[[Deed], object]) -> Dialog:
    return _DeedForm(app, f"Another skill for {name}", {_Swap: {"usual": usual}}, _swapped, accept)
