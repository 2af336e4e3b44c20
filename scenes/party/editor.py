"""One character, open for changes. Each change is saved as it is made."""

from collections.abc import Callable
from functools import partial

from game.campaign import party
from game.campaign.ledger import Occasion
from game.campaign.savefile import DamagedSaveError
from game.window.app import App
from rules.abilities import GamingSet, Skill, Training
from rules.character import Influence
from rules.engine import Asset, Effect
from rules.errors import UserError
from rules.features import Boon
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.field import TextField
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.theme import Colour
from scenes.party.entries import Entry, blaming
from scenes.seating import own_colour

_NEXT_TRAINING = {
    Training.NONE: Training.PROFICIENT,
    Training.PROFICIENT: Training.EXPERTISE,
    Training.EXPERTISE: Training.HALF,
    Training.HALF: Training.NONE,
}


class SheetEditor:
    """Text that the sheet refuses stays in its box, and `problems` says why, by the box's label."""

    def __init__(self, app: App, character_id: int) -> None:
        self.app, self.id = app, character_id
        self.problems: dict[str, str] = {}
        self.scroller = Scroller()
        self.in_hand: Entry | None = None  # the number that was last clicked, for the mouse to nudge
        self.unveiled = False  # the DM has asked to see an NPC's secrets
        self._fields: dict[str, TextField] = {}
        self._saved: dict[str, str] = {}
        self.reload()

    def reload(self) -> None:
        self.sheet = self.app.campaign.roster[self.id]

    @property
    def colour(self) -> Colour:
        return own_colour(self.app, self.id, self.sheet)

    @property
    def is_screened(self) -> bool:
        return not self.unveiled and self.app.campaign.in_public(self.sheet) is not self.sheet

    def unveil(self) -> None:
        self.unveiled = True

    def change(self, label: str = "That", /, **fields: object) -> None:
        self.unveiled |= "npc" in fields
        with blaming(label):
            party.edit(self.app.campaign, self.id, **fields)
        self.reload()

    def setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.change(**{name: value})

    def toggle(self, name: str, item: object) -> None:
        """Puts an item on one of the sheet's lists, or takes it off."""
        items = getattr(self.sheet, name)
        self.change(**{name: [each for each in items if each != item] if item in items else [*items, item]})

    def train(self, subject: Skill | GamingSet) -> None:
        """Moves on to the next degree of training."""
        name = "skills" if isinstance(subject, Skill) else "games"
        ranks = getattr(self.sheet, name) | {subject: _NEXT_TRAINING[self.sheet.training(subject)]}
        self.change(**{name: {key: rank for key, rank in ranks.items() if rank is not Training.NONE}})

    def give(self, boon: Boon, uses: int) -> None:
        party.give(self.app.campaign, self.id, boon, uses)
        self.reload()

    def lift(self, influence: Influence) -> None:
        self.app.campaign.adjust(self.id, Effect.of(influence, -1), Occasion.EDIT)
        self.reload()

    def part_with(self, thing: str) -> None:
        self.app.campaign.adjust(self.id, Effect(Asset.THING, -1, thing), Occasion.EDIT)
        self.reload()

    def draw_entry(self, c: Canvas, box: Box, entry: Entry, centred: bool = False) -> None:
        label, now = entry.label, entry.show(self.sheet)
        if label not in self._fields:
            self._fields[label] = TextField(
                now, entry.hint, entry.longest, on_leave=partial(self._commit, entry), label=label
            )
            self._saved[label] = now
        field = self._fields[label]
        if field.text == self._saved[label] != now:
            field.set(now)
        self._saved[label] = now
        if c.controls.focus is field:
            self.in_hand = entry if entry.nudged(self.sheet, 0) else None
        field.draw(c, box, wrong=label in self.problems, centred=centred)

    def draw_captioned(self, c: Canvas, box: Box, entry: Entry) -> None:
        line, caption = box.cut_bottom(54)
        c.text(entry.label, caption.inset(4, 0), theme.MUTED, 26)
        self.draw_entry(c, line, entry)

    def nudge(self, entry: Entry, step: int) -> None:
        self.change(entry.label, **entry.read(self.sheet, entry.nudged(self.sheet, step) or ""))

    def _commit(self, entry: Entry, text: str) -> None:
        self.problems.pop(entry.label, None)
        if text == self._saved[entry.label]:
            return
        try:
            self.change(entry.label, **entry.read(self.sheet, text))
        except DamagedSaveError:
            raise
        except UserError as error:
            self.problems[entry.label] = str(error)
        else:
            self._saved[entry.label] = entry.show(self.sheet)
            self._fields[entry.label].set(self._saved[entry.label])
