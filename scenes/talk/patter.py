"""Which line is said, and for how long it stays. Nothing ever waits for it."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from game.window.app import App
from rules.character import Character, one_line
from rules.engine import Seat, View
from rules.errors import MalformedError
from scenes.talk.occasions import Cause
from scenes.talk.script import RIVAL, Occasion, script

LONGEST_LINE = 90
_SECONDS, _SECONDS_A_LETTER = 2.5, 0.05
_HUSH = 9  # seconds after a line, in which only a result is worth another
_ALWAYS_SAID = (Occasion.WON, Occasion.LOST, Occasion.DREW, Occasion.CAUGHT)


class Remark(NamedTuple):
    speaker: Seat
    words: str
    occasion: Occasion | None = None  # none for the DM's own


class Patter:
    def __init__(self, app: App, characters: Sequence[Character], table_id: int) -> None:
        self._app, self._characters = app, characters
        self._rng = Random(table_id)  # the app's own throws the dice
        self._said = _said_so_far.setdefault(app, [])
        self._left = -float(_HUSH)
        self.remark: Remark | None = None

    def advance(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            self.remark = None

    def consider(self, causes: Sequence[Cause], view: View[Any]) -> None:
        dictated = self.remark and not self.remark.occasion
        if not (causes and self._app.settings.npc_talk) or dictated:
            return
        speaker, occasion, rival = self._rng.choice(causes)
        if self._left > -_HUSH and occasion not in _ALWAYS_SAID:
            return
        sets = script().lines_for(self._characters[speaker], occasion, screened=view.screened)
        line = self._freshest(
            [[line for line in lines if rival is not None or RIVAL not in line] for lines in sets]
        )
        self._show(Remark(speaker, line.replace(RIVAL, view.name(rival)), occasion))

    def dictate(self, speaker: Seat, words: str) -> None:
        if not (words := one_line(words)):
            raise MalformedError("Type what they say.")
        if len(words) > LONGEST_LINE:
            raise MalformedError(f"A bubble holds {LONGEST_LINE} characters, and that is {len(words)}.")
        self._show(Remark(speaker, words))

    def _show(self, remark: Remark) -> None:
        self.remark, self._left = remark, _SECONDS + _SECONDS_A_LETTER * len(remark.words)

    def _freshest(self, sets: Sequence[Sequence[str]]) -> str:
        """One that is new tonight, and particular to them; failing that, whichever was said longest ago."""
        unsaid = [fresh for lines in sets if (fresh := [line for line in lines if line not in self._said])]
        if unsaid:
            line = self._rng.choice([line for lines in unsaid[:2] for line in lines])
        else:
            self._said.remove(line := min((line for lines in sets for line in lines), key=self._said.index))
        self._said.append(line)
        return line


_said_so_far: WeakKeyDictionary[App, list[str]] = WeakKeyDictionary()
