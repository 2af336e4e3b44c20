"""A built-in contest under a new name, with its own options, rigs and prize."""

from collections.abc import Iterator

from game.homebrew.editing import own_settings
from game.rigs import MOST_EDGE, read_rig, tricks_for
from game.window.app import App
from rules.character import Character
from rules.engine import AnyContest
from rules.engine.rigs import MOST_RIGS
from rules.homebrew.spelling import as_key
from rules.homebrew.variant import Variant
from rules.registry import brewed
from scenes.homebrew.contest_sentences import pitch_slot
from scenes.homebrew.sentences import Paragraph, Phrase
from scenes.homebrew.workbench import Workbench
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.widgets import panel
from scenes.options_form import OptionsForm
from scenes.posters import poster

_MOST_OPTIONS_IN_SIGHT = 3


class VariantEditor(Workbench[Variant]):
    def __init__(self, app: App, variant: Variant, kept: bool = False) -> None:
        super().__init__(app, variant, kept)
        contest = brewed(variant.written())
        self._original = contest.original
        self._form = OptionsForm(app, self._original.options, contest.options().settings())
        self._shown = self._form.options

    def draw(self, c: Canvas) -> None:
        self._take_the_options()
        super().draw(c)

    def finished(self) -> Variant:
        self._form.checked()
        self._take_the_options()
        return super().finished()

    def undo(self) -> None:
        super().undo()
        self._form.reset(brewed(self.brew.written()).options().settings())
        self._shown = self._form.options

    def draw_sheet(self, c: Canvas, room: Box) -> None:
        rows = min(_MOST_OPTIONS_IN_SIGHT, max(1, len(self._original.options.model_fields)))
        options, room = room.cut_bottom(64 * rows + 24, 8)
        self._page.draw(c, room, self._paragraphs())
        self._form.draw(c, panel(c, options, alpha=1))

    def draw_picture(self, c: Canvas, box: Box, contest: AnyContest) -> None:
        rect = c.rect(box)
        c.stamp(poster(self._original.id, rect.size), rect.topleft)

    def _take_the_options(self) -> None:
        if self._form.options != self._shown:
            self._shown = self._form.options
            self.put(("options",), own_settings(self._original, self._shown.settings()))

    def _paragraphs(self) -> list[Paragraph]:
        slots, prize, rigs = self._slots, self.brew.prize, self.brew.rigs
        lines = [list(self._rig(place, spec)) for place, spec in enumerate(rigs)] or [["The game is honest."]]
        tricks = sorted(tricks_for(self._original), key=lambda trick: not trick.contests)
        additions = [(each.rig.name, ("rigs", len(rigs)), each.key, len(rigs) < MOST_RIGS) for each in tricks]
        lines[-1] += [slot._replace(text="+ a rig") for slot in slots.more("Rig it with", additions)]
        lines += [["Sitting down puts the DM’s screen up."]] * bool(rigs)
        won: list[Phrase] = [
            "The winner also gets",
            slots.money("The prize, in coins", ("prize", "coins"), prize.coins),
        ]
        won += ["and"] * bool(prize.thing)
        won.append(
            slots.words("The prize", ("prize", "thing"), prize.thing, "+ a thing", "Such as a silver cup.")
        )
        if prize.thing or prize.coins:
            told = "under seal" if prize.sealed else "announced"
            won += [
                ",",
                slots.switch("Whether it is sealed", ("prize", "sealed"), told, not prize.sealed),
                ".",
            ]
        return [
            Paragraph("Game", [[f"{self._original.name}.", pitch_slot(slots, self.brew.pitch)]]),
            Paragraph("Rig", lines),
            Paragraph("Prize", [won]),
        ]

    def _rig(self, place: int, spec: str) -> Iterator[Phrase]:
        """`spec` is as `flagon odds --rig` takes it."""
        contest, slots, at = self._original, self._slots, ("rigs", place)
        rig = read_rig(contest, [Character(name="Anyone", npc=True)] * contest.seats[1], spec)
        key, who, way = [*spec.split(":"), "", ""][:3]
        trick = next(each for each in tricks_for(contest) if each.key == as_key(key).replace("_", "-"))
        if trick.takes == "runner":
            whom, targets = rig.runner, {runner: runner for runner in contest.runners}
            ways = {"to run fast": "for", "to run slow": "against"}
        else:
            whom = "the House" if rig.seat is None else f"seat {rig.seat + 1}"
            targets = {"The House": "house"} | {f"Seat {n}": str(n) for n in range(1, contest.seats[1] + 1)}
            ways = {"helping": "for", "hindering": "against"}
        now, other = list(ways) if rig.favours else list(ways)[::-1]
        name = f"Rig {place + 1}"
        target = slots.choice(
            f"{name}: whom", at, whom, {label: f"{key}:{each}:{way}" for label, each in targets.items()}
        )
        turn = f"{-rig.sway if rig.favours else rig.sway:+}" if trick.takes == "amount" else ways[other]
        flip = slots.switch(f"{name}: which way", at, now, f"{key}:{who}:{turn}")
        yield from (f"{trick.rig.name},", *((target, flip) if trick.takes == "runner" else (flip, target)))
        if trick.takes == "amount":
            amounts = {str(n): f"{key}:{who}:{n if rig.favours else -n:+}" for n in range(1, MOST_EDGE + 1)}
            yield from ("by", slots.choice(f"{name}: how much", at, str(rig.sway), amounts))
        yield from (".", slots.switch(f"Take out rig {place + 1}", at, "×", None)._replace(faint=True))
