"""Choosing an option, picking dice, and writing a line."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rules.character import one_line
from rules.cheating import CHEAT
from rules.engine import Choose, Pick, Write
from rules.engine.figures import ceil_div
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import TextPrompt
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button
from scenes.stages.moment import Moment, Spot
from scenes.table.host import Host
from scenes.table.plates import draw_plate
from scenes.table.prompts.hints import hinted_button
from scenes.table.prompts.prompt import KEYS, DecisionPrompt

_MOST_IN_THE_BAR = 3
_MOST_IN_A_ROW = 5


class ChoosePrompt(DecisionPrompt[Choose]):
    """A secret choice is made by key, with nothing to point at, unless on paper or behind the curtain."""

    def __init__(self, host: Host, decision: Choose) -> None:
        super().__init__(host, decision)
        self._options = {
            option.key: Button(option.label, self.answering(option.key), option.hotkey or KEYS[index])
            for index, option in enumerate(decision.options)
        }

    @property
    def _masked(self) -> bool:
        return self.decision.secret and not (self.host.screen.on_paper or self.in_private)

    @property
    def _in_bar(self) -> bool:
        asked = self.decision
        few = len(self._options) <= _MOST_IN_THE_BAR - self.for_npc
        return (asked.look or not asked.secret) and few and not asked.hints

    def text(self) -> str:
        if self._masked and not self.for_npc:
            return f"{self.decision.prompt} Cover the keyboard and press your key."
        if self.decision.secret and self.host.screen.on_paper:
            return f"{self.decision.prompt} Enter what was written down."
        return self.decision.prompt

    def own_buttons(self) -> Sequence[Button]:
        first, *rest = self._options.values()
        if self.for_npc:
            return [first, *rest] if self._in_bar else self._paper()
        return [
            *(rest if self._in_bar else self._paper()),
            *self._obvious(first._replace(key="space", main=True)),
        ]

    def _paper(self) -> list[Button]:
        if not self.decision.secret or self.in_private:
            return []
        label = "Pick by key instead" if self.host.screen.on_paper else "We picked on paper"
        return [
            Button(label, partial(setattr, self.host.screen, "on_paper", not self.host.screen.on_paper), "p")
        ]

    def _obvious(self, passive: Button) -> list[Button]:
        """Space never spends a secret pick unseen, but it will play fair."""
        if self.decision.topic == CHEAT:
            vow = Button("All play fair", self.host.table.forswear_cheating, "n")
            return [vow, passive] if self.host.table.hurrying else [passive]
        if self.decision.look or not self.decision.secret:
            return [passive]
        if self.in_private:
            return [self.suggested()]
        return [self.look_first()]

    def spots(self) -> Mapping[str, Spot]:
        return {
            key: Spot(spec.key, None if self._masked else spec.action) for key, spec in self._options.items()
        }

    def draw_options(self, c: Canvas, room: Box, now: Moment[Any]) -> bool:
        for spec in self._options.values():
            assert spec.action
            c.hotkey(spec.key, spec.action)
        if self._in_bar or now.placed >= self._options.keys():
            return False
        count, hints = len(self._options), self.decision.hints
        if (seat := self.decision.seat) is not None and not (hints and count > _MOST_IN_A_ROW):
            plate, room = room.cut_left(620 if count <= 2 else 240, 14)
            draw_plate(c, plate, now, seat, "To choose")
        boxes = (
            room.inset(0, 4 if hints else 14).columns(count, 14, 600 if hints else 560)
            if count <= _MOST_IN_A_ROW
            else room.grid(count, ceil_div(count, 2), 8)
        )
        for (key, spec), box in zip(self._options.items(), boxes, strict=True):
            hinted_button(c, box, spec, hints.get(key, ""), masked=self._masked)
        return True


class PickPrompt(DecisionPrompt[Pick]):
    """Dice are picked where they lie, or in the bar, or by key. Private ones only while peeking."""

    def __init__(self, host: Host, decision: Pick) -> None:
        super().__init__(host, decision)
        self._marked: list[str] | None = None

    @property
    def _picked(self) -> list[str]:
        """Whatever is advised, until a die is touched."""
        if self._marked is not None:
            return self._marked
        advised = (
            self._suggestion
            if self.for_npc or self.decision.look
            else getattr(self.host.request, "advice", None)
        )
        return list(advised) if isinstance(advised, tuple) else []

    @property
    def _hidden(self) -> bool:
        return self.decision.secret and not self.in_private

    def own_buttons(self) -> Sequence[Button]:
        if self._hidden:
            return [] if self.for_npc else [self.look_first()]
        count, verb = len(self._picked), self.decision.verb
        if not count and 0 not in self.decision.counts:
            return [Button("Suggest", self._mark_the_suggestion, "space", main=True)]
        label = f"{verb} {count or 'none'}"
        if count not in self.decision.counts:
            label = f"{verb} {count} of {min(n for n in self.decision.counts if n > count)}"
        return [Button(label, self._confirm, "space", main=True)]

    def spots(self) -> Mapping[str, Spot]:
        if self._hidden:
            return {}
        ids = self.decision.ids
        return {
            id_: Spot(key, partial(self._toggle, id_), id_ in self._picked)
            for id_, key in zip(ids, KEYS, strict=False)
        }

    def draw_in_bar(self, c: Canvas, room: Box, now: Moment[Any]) -> Box:
        if not (spots := self.spots()):
            return super().draw_in_bar(c, room, now)
        assert isinstance(now.request, Pick)
        dice = {die.id: die for die in now.request.dice}
        row, rest = room.cut_right(min(room.w - 380, 122 * len(spots)), 14)
        for (die_id, spot), box in zip(spots.items(), row.columns(len(spots), 6), strict=True):
            assert spot.action
            c.hotkey(spot.key, spot.action)
            fill, ink = (theme.GOLD, theme.SOOT) if spot.chosen else (theme.SOOT, theme.MUTED)
            c.fill(box.inset(0, -4), fill, radius=12, edge=theme.EDGE)
            label, box = box.cut_left(30) if box.w > 90 else box.cut_top(26)
            c.text(spot.key.upper(), label.moved(3, 0), ink, 26, Face.BOLD, "centre")
            now.die(c, dice[die_id], box.centre, round(min(62, box.w * 0.8, box.h * 0.9)))
        return super().draw_in_bar(c, rest, now)

    def _mark_the_suggestion(self) -> None:
        """Where a suggestion could give a hand away, the lowest dice stand in."""
        lowest = sorted(self.decision.dice, key=lambda die: die.face)[: min(self.decision.counts)]
        advised = self._suggestion
        self._marked = list(advised) if isinstance(advised, tuple) else [die.id for die in lowest]

    def _confirm(self) -> None:
        picked = tuple(self._picked)
        self.decision.describe(picked)  # refuses a wrong number of dice while the peek still lasts
        self.answering(picked)()

    def _toggle(self, die_id: str) -> None:
        marked = self._marked or []  # so that clicking an advised die picks it, and does not put it back
        if die_id in marked:
            marked.remove(die_id)
        else:
            self._marked = [*marked, die_id][-max(self.decision.counts) :]


class WritePrompt(DecisionPrompt[Write]):
    """The example stands until it is typed over."""

    def own_buttons(self) -> Sequence[Button]:
        return [Button("Type it", self.open_the_field, "space", main=True)]

    def open_the_field(self) -> None:
        if self.host.screen.left_to_a_device():
            return

        def accept(text: str) -> None:
            self.host.decide(one_line(text))

        app, asked = self.host.app, self.decision
        app.push(TextPrompt(app, "In your own words", asked.prompt, accept, asked.example))
