"""Finding the contest that suits the moment."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from game.window.app import App
from rules.abilities import Ability
from rules.engine import AnyContest
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, chooser
from scenes.seating import CharacterPicker

_LENGTHS = {"Any": range(1000), "Up to 2 min": range(3), "3 to 7 min": range(3, 8), "Longer": range(8, 1000)}
_KINDS = ("Any", "Luck", "Skill")


@dataclass
class Wish:
    players: int | None = None
    length: str = "Any"
    kind: str = "Any"
    ability: Ability | None = None

    def among(self, contests: Iterable[AnyContest], search: str) -> list[AnyContest]:
        """Those that fit, beginning with any that the search names."""
        found = [contest for contest in contests if self._grants(contest, search)]
        return sorted(found, key=lambda contest: not _mentions(contest.name, search))

    def _grants(self, contest: AnyContest, search: str) -> bool:
        about = [
            contest.original.id,
            contest.name,
            contest.pitch,
            contest.family,
            *(a.label for a in contest.abilities),
        ]
        return (
            _mentions(" ".join(about), search)
            and (self.players is None or contest.seats[0] <= self.players <= contest.seats[1])
            and contest.minutes in _LENGTHS[self.length]
            and self.kind in ("Any", "Skill" if contest.abilities else "Luck")
            and self.ability in (None, *contest.abilities)
        )


class FilterForm(Dialog):
    """Edits the hall's wish in place."""

    title = "Find a contest"
    size = (1400, 520)
    dimming = 0.3

    def __init__(self, app: App, wish: Wish) -> None:
        super().__init__(app)
        self._wish = wish

    def buttons(self) -> Sequence[Button]:
        picker = partial(CharacterPicker, self.app, "Who wants to shine?", self._suit)
        return [
            Button("Suit a character…", lambda: self.app.push(picker()), "c"),
            Button("Show them", self.close, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        questions: dict[str, tuple[str, Sequence[object]]] = {
            "players": ("Players", [None, *range(1, 9)]),
            "length": ("Length", list(_LENGTHS)),
            "kind": ("Decided by", _KINDS),
            "ability": ("Good at", [None, *Ability]),
        }
        for (name, (label, choices)), row in zip(questions.items(), room.rows(4, 16), strict=True):
            words, box = row.cut_left(220)
            c.text(label, words, theme.INK, 28, Face.BOLD)
            chooser(c, box, choices, getattr(self._wish, name), partial(self._set, name), _label)

    def _set(self, name: str, value: object) -> None:
        setattr(self._wish, name, value)
        self.uncovered()

    def _suit(self, character_id: int) -> None:
        self._set("ability", self.app.campaign.roster[character_id].better_of(*Ability))


def _mentions(text: str, search: str) -> bool:
    text, search = (each.casefold().replace("’", "'") for each in (text, search))
    return all(word in text for word in search.split())


def _label(choice: object) -> str:
    return choice.short if isinstance(choice, Ability) else str(choice or "Any")
