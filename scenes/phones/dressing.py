"""A table's looks and hands, for a page, from its stage."""

from collections.abc import Collection, Sequence
from typing import Any

from game.companion.pages import Choice, DieCard, Person, Row
from game.companion.window import Setting
from game.control.controller import Controller
from rules.cardinals.state import Bout
from rules.carnival.knucklebones import CASTS, Bones
from rules.engine import Decision, Die, Option, Seat, View
from rules.hands import Deal
from rules.tavern.flights import KEPT, Ante
from scenes.phones import choices
from scenes.phones.hands import counting, worth
from scenes.phones.painting import Painter
from scenes.posters import subject_of_poster
from scenes.rules_card import rules_card
from scenes.stages.moment import Cast
from scenes.stages.props.hands import dice_of
from scenes.stages.registry import stage_of

_MOST_IN_A_ROW = 24
_MOST_ROLLS = 3


class StageDressing:
    def __init__(self, painter: Painter, table: Controller, cast: Cast) -> None:
        self.cast = cast
        self._painter, self._contest, self._stage = painter, table.contest, stage_of(table.contest)
        self._options = table.contest.options.parse(table.settings)

    def setting(self, view: View[Any]) -> Setting:
        stage, painter = self._stage, self._painter
        pictures = painter.poster(subject_of_poster(self._contest)), painter.felt(stage.cloth)
        rules = [line for line, _ in rules_card(self._contest, self._options, view.screened)]
        return Setting(stage.title(view) or self._contest.name, stage.headline(view), *pictures, rules)

    def person(self, view: View[Any], seat: Seat) -> Person:
        person = self._painter.person(self.cast.characters[seat], self.cast.colour(seat))
        said = view.state.said.get(seat, "") if isinstance(view.state, Deal) and not view.outcome else ""
        status = self._stage.status(view, seat)
        person.status = said if said and not self.is_out(view, seat) else status
        return person

    def die(self, die: Die) -> DieCard:
        sheet = self._painter.dice(die.sides, self.cast.die_colour(die), self.cast.style(die.seat))
        return DieCard(id=die.id, sides=die.sides, face=die.face, sheet=sheet, dropped=die.dropped)

    def rows(self, view: View[Any], seat: Seat) -> list[Row]:
        rolls = [
            self._row(result.attempt.title, result.all_dice, str(result) * self._stage.adds_up)
            for result in view.sums
            if result.attempt.seat == seat and all(die.face for die in result.all_dice)
        ]
        rows = self._held(view.state, seat)
        return [row for row in rows + rolls[-_MOST_ROLLS:] * (not rows or self._stage.adds_up) if row.dice]

    def shared_rows(self, view: View[Any]) -> list[Row]:
        state = view.state
        rows = [self._row("The tower", state.tower)] if isinstance(state, Ante) else []
        for seat, hand in enumerate(state.hands if isinstance(state, Deal) else ()):
            if hand.held.value is None and not hand.shown:
                rows.append(self._row(f"{view.name(seat)} showed you", hand.glimpsed))
        return [row for row in rows if row.dice]

    def is_out(self, view: View[Any], seat: Seat) -> bool:
        return isinstance(view.state, Deal) and seat in view.state.out

    def choices(self, view: View[Any], asked: Decision, options: Sequence[Option]) -> list[Choice]:
        return choices.choices(self._painter, self.cast, view, asked, options)

    def groups(self, asked: Decision) -> dict[str, str]:
        return choices.groups(asked)

    def _held(self, state: object, seat: Seat) -> list[Row]:
        match state:
            case Deal():
                return self._hand(state, seat)
            case Bones() if seat in state.hands:
                total = state.total(seat)
                return [self._row("Bones", state.hands[seat], f"{CASTS[total]} ({total})")]
            case Bout() if (side := state.sides[seat]).committed or side.reserve:
                committed = [side.committed] if side.committed else []
                return [self._row("Pushed", committed), self._row("In hand", side.reserve)]
        return []

    def _hand(self, deal: Deal, seat: Seat) -> list[Row]:
        """New dice join it at once, unless there is a choice of which to keep."""
        dice, drawn = dice_of(deal, seat), deal.drawn if isinstance(deal, Ante) else None
        new = drawn.value or [] if drawn and drawn.owner == seat else []
        if len(new) <= KEPT:
            dice, new = sorted(dice + new, key=lambda die: (-die.sides, -die.face)), []
        faces = [die.face for die in dice if die.face]
        hand = self._row("Hand", dice, worth(deal, faces), counting(deal, faces))
        return [hand, self._row("New dice", new)]

    def _row(self, title: str, dice: Sequence[Die], comes_to: str = "", lit: Collection[int] = ()) -> Row:
        cards = list(map(self.die, dice[:_MOST_IN_A_ROW]))
        for card in cards:
            card.lit = card.face in lit
        return Row(title=title[:1].upper() + title[1:], dice=cards, worth=comes_to)
