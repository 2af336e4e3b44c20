"""How a request is put to the table: a line of text, some buttons, and spots that the stage may place."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from rules.engine import Answer, Decision
from rules.engine.bulletin import LONGEST_BULLETIN
from rules.engine.pieces import ALL_SEEING, Viewer
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button
from scenes.stages.moment import Moment, Spot
from scenes.table.curtain import Curtain
from scenes.table.host import Host
from scenes.table.prompts.hints import under_the_prompt

D = TypeVar("D", bound=Decision)
KEYS = "1234567890qwertyuioasdfghjkl"


class Prompt:
    def __init__(self, host: Host, text: str, buttons: Sequence[Button] = ()) -> None:
        self.host = host
        self._text = text
        self._buttons = buttons

    def text(self) -> str:
        return self._text

    def buttons(self) -> Sequence[Button]:
        return self._buttons

    def news(self) -> str:
        """The line above the bar. While events play, the table is ahead of what may be told."""
        host = self.host
        if host.playback.playing:
            return host.playback.news if host.playback.news != self.text() else ""
        room = LONGEST_BULLETIN // 2 if host.live_odds.odds else LONGEST_BULLETIN
        return host.table.seen_by(host.screen.room).bulletin(self.text(), room)

    def spots(self) -> Mapping[str, Spot]:
        return {}

    def draw_options(self, c: Canvas, room: Box, now: Moment[Any]) -> bool:
        """May take the seat plates' room for more options than the bar holds, and says whether it did."""
        return False

    def draw_in_bar(self, c: Canvas, room: Box, now: Moment[Any]) -> Box:
        """May take some of the bar, and returns what is left for the text."""
        return room


class DecisionPrompt(Prompt, Generic[D]):
    """For an NPC, Space takes the suggested move, and the DM may make any other."""

    def __init__(self, host: Host, decision: D) -> None:
        super().__init__(host, decision.prompt)
        self.decision = decision
        self.for_npc = host.table.is_npc(decision.seat)
        self._id = host.table.request_id
        self._suggestions: dict[Viewer, Answer | None] = {}

    @property
    def in_private(self) -> bool:
        """Whether those looking may know this seat's secrets."""
        return self.host.screen.viewer in (self.decision.seat, ALL_SEEING)

    def buttons(self) -> Sequence[Button]:
        own = self.own_buttons()
        if not self.for_npc:
            return own
        others = [spec._replace(main=False, key="c" if spec.key == "space" else spec.key) for spec in own]
        return [*others, self.suggested()]

    def draw_in_bar(self, c: Canvas, room: Box, now: Moment[Any]) -> Box:
        """The curtain explains its own offers, unless an aside has taken its room."""
        seen = now.request  # as the viewer has it now, who may have drawn the curtain since
        offers_hint = seen.offers_hint if isinstance(seen, Decision) and seen.aside else ""
        return under_the_prompt(c, room, self.text(), [self.decision.explain(), offers_hint])

    def suggested(self) -> Button:
        answer = self._suggestion
        label = "Play their move" if answer is None else f"Suggested: {self.decision.describe(answer)}"
        return Button(label, partial(self.host.go_on, self._id), "space", main=True)

    def own_buttons(self) -> Sequence[Button]:
        return ()

    def look_first(self) -> Button:
        """The way to make a secret choice in sight of the screen, and so with a mouse."""
        return Button("Look and pick", lambda: self.host.app.push(Curtain(self.host)), "space", main=True)

    def answering(self, answer: Answer) -> partial[None]:
        return partial(self.host.decide, answer, self._id)

    @property
    def _suggestion(self) -> Answer | None:
        seen = self.host.screen.seen
        if seen.viewer not in self._suggestions:
            self._suggestions[seen.viewer] = seen.suggestion()
        return self._suggestions[seen.viewer]
