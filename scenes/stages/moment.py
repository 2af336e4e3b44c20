"""All that a stage is given to draw one frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import sin
from typing import Generic, NamedTuple, TypeVar

from rules.character import Character
from rules.engine import CoinsMoved, Decision, Die, Ended, Event, Seat, Summed, View
from rules.engine.requests import Request
from rules.people.looks import Appearance
from scenes.cast.person import Expression, Person
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Action
from scenes.kit.dice import die_sprite
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tokens import token
from scenes.kit.tween import there_and_back
from scenes.stages.luck import Luck, luck_of

S = TypeVar("S")
E = TypeVar("E", bound=Event)
ANY_PURPOSE = "*"
_THE_HOUSE = Appearance(
    features="masculine", hair_colour="black", beard="goatee", marks=("earring",), outfit="card_sharp"
)


class Spot(NamedTuple):
    """Something that the pending decision offers: an option, a square to bet on, or a die."""

    key: str  # on the keyboard
    action: Action | None  # None while the choice is secret, when nothing may be pointed at
    chosen: int = 0  # 1 for a picked die, or the copper about to be bet here


class Livery(NamedTuple):
    """Who one of the House's rolls is made for, such as a horse."""

    name: str
    colour: Colour


@dataclass(frozen=True)
class Cast:
    """How the seats look."""

    characters: Sequence[Character]
    colours: Sequence[Colour]
    dice_style: str = ""
    liveries: Mapping[str, Livery] = field(default_factory=dict)
    watchers: Sequence[Person] = ()  # the rest of the party

    def colour(self, seat: Seat | None) -> Colour:
        return theme.IVORY if seat is None else self.colours[seat]

    def livery(self, die: Die) -> Livery | None:
        if die.seat is not None:
            return None
        return self.liveries.get(die.purpose) or self.liveries.get(ANY_PURPOSE)

    def die_colour(self, die: Die) -> Colour:
        return livery.colour if (livery := self.livery(die)) else self.colour(die.seat)

    def style(self, seat: Seat | None) -> str:
        return self.dice_style or ("" if seat is None else self.characters[seat].dice_style)


@dataclass
class Moment(Generic[S]):
    view: View[S]
    before: View[S]  # as it was before the event; the same as `view` at rest
    event: Event | None
    t: float  # through the event, from 0 to 1
    request: Request | None  # None while events play
    cast: Cast
    clock: float = 0
    liveliness: float = 0
    spots: Mapping[str, Spot] = field(default_factory=dict)
    placed: set[str] = field(default_factory=set)

    @property
    def state(self) -> S:
        return self.view.state

    def during(self, kind: type[E]) -> E | None:
        return self.event if isinstance(self.event, kind) else None

    def progress(self, *kinds: type[Event]) -> float:
        """How far such an event has got, or 1 if none is playing."""
        return self.t if isinstance(self.event, kinds) else 1

    def victory(self, seat: Seat) -> float:
        """Rises from 0 to 1 as this seat's win is announced, and stays there."""
        outcome = self.view.outcome
        return self.progress(Ended) if outcome and seat in outcome.winners else 0

    def sway(self, speed: float, phase: float = 0) -> float:
        """Idle motion between -1 and 1, which dies down a minute after the last event."""
        return sin(self.clock * speed + phase) * self.liveliness

    @property
    def acting(self) -> set[Seat | None]:
        """Whose turn it is."""
        if isinstance(self.request, Decision):
            return {self.request.seat}
        return {die.seat for die in self.request.dice} if self.request else set()

    @property
    def focus(self) -> Seat | None:
        """Whom it is about: a winner, the seat of the event, whoever is to act, or whoever threw last."""
        winners = self.view.outcome.winners if self.view.outcome else ()
        doer = self.event.seat if self.event and not isinstance(self.event, CoinsMoved) else None
        seats = (*winners, doer, *self.acting, *(die.seat for die in self.view.felt))
        return next((seat for seat in seats if seat is not None), None)

    def name(self, seat: Seat | None) -> str:
        return self.view.name(seat)

    def colour(self, seat: Seat | None) -> Colour:
        return self.cast.colour(seat)

    def ink(self, seat: Seat | None) -> Colour:
        """The seat's colour, light enough for text."""
        return theme.lighter(self.colour(seat))

    def roller(self, die: Die) -> tuple[str, Colour]:
        """Whose die it is, and the ink to say so in."""
        livery = self.cast.livery(die)
        return livery.name if livery else self.name(die.seat), theme.lighter(self.cast.die_colour(die))

    def person(self, seat: Seat | None, expression: Expression = "calm") -> Person:
        if seat is None:
            return Person(_THE_HOUSE, self.colour(seat), expression)
        return Person.of(self.cast.characters[seat], self.colour(seat), expression).worn_as(
            self.view.characters[seat]
        )

    def actor(self, seat: Seat, usually: Expression = "intent") -> Person:
        """Their face follows only the result, their bets, and dice that lie open to everyone."""
        outcome = self.view.outcome
        if outcome and not outcome.void and seat not in outcome.level:
            if seat in outcome.winners:
                return self.person(seat, "delighted")
            return self.person(seat, "calm" if outcome.drawn and not outcome.winners else "dismayed")
        if luck := luck_of(self.view, seat):
            who = self.person(seat, "delighted" if luck is Luck.TRIUMPH else "dismayed")
            return replace(who, jolt=self.jolt(seat))
        paying = self.during(CoinsMoved)
        return self.person(seat, "smug" if paying and paying.seat == seat else usually)

    def jolt(self, seat: Seat) -> float:
        """Swells towards 1 as a natural 20 is summed, or towards -1 for a natural 1 or a bad beat."""
        if not (self.during(Summed) and (luck := luck_of(self.view, seat))):
            return 0
        return round(min(1, 1.6 * there_and_back(self.t)), 2) * (1 if luck is Luck.TRIUMPH else -1)

    @property
    def watchers(self) -> tuple[Person, ...]:
        """The rest of the party, who feel for their own."""
        friends = [seat for seat, each in enumerate(self.cast.characters) if not each.npc]
        moods = {self.actor(seat).expression for seat in friends} if self.cast.watchers else set()
        mood: Expression = (
            "delighted" if "delighted" in moods else "dismayed" if "dismayed" in moods else "calm"
        )
        return tuple(replace(who, expression=mood) for who in self.cast.watchers)

    def token(self, c: Canvas, seat: Seat, centre: Point, radius: float) -> None:
        token(c, centre, radius, self.cast.characters[seat], self.colour(seat))

    def offer(self, c: Canvas, key: str, box: Box) -> bool:
        """Lets a box stand for one of `spots`, if it is on offer. Says whether it is being pointed at.

        Once a stage has placed every option of a choice, the table does not list them again.
        """
        if not (spot := self.spots.get(key)):
            return False
        self.placed.add(key)
        return spot.action is not None and c.control(box, spot.action, key, repeats=True)

    def die(self, c: Canvas, die: Die, centre: Point, size: float, alpha: float = 1) -> None:
        """A die at rest, blank if it is hidden, which can be clicked when it is on offer."""
        self.mark_die(c, die.id, Box.around(centre, size))
        sprite = die_sprite(
            die.sides, die.face, self.cast.die_colour(die), self.cast.style(die.seat), c.length(size)
        )
        c.place(sprite, centre, alpha * (0.4 if die.dropped else 1))

    def mark_die(self, c: Canvas, die_id: str, box: Box) -> None:
        if spot := self.spots.get(die_id):
            hot = self.offer(c, die_id, box)
            if spot.chosen:
                c.glow(box.inset(-box.w * 0.4), theme.GOLD, 0.9)
            edge = theme.WHITE if hot else theme.GOLD
            c.disc(box.centre, box.w * 0.6, None, edge=edge, line=5 if spot.chosen else 2, alpha=0.9)
