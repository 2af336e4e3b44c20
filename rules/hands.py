"""Private hands of dice: dealing them, tampering with them and showing them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from rules.abilities import GamingSet
from rules.betting import Betting, BettingOptions, Exit, drop, heads_at
from rules.cheating import Cover, Tricks, covert_attempt, sleight
from rules.engine import (
    Attempt,
    Die,
    Event,
    Option,
    Outcome,
    Play,
    Result,
    Revealed,
    Seat,
    Secret,
    Table,
    dice,
    editions,
    roll_each,
)
from rules.engine.pieces import Viewer, sees

FORFEITED = Exit.FORFEITED

Score: TypeAlias = tuple[int, ...]
"""What a hand is worth. The greater wins."""


@dataclass
class Hand:
    """The dice are re-sorted and renumbered at every change, so nothing tells where one came from."""

    held: Secret[list[Die]]
    seeming: list[int] = field(default_factory=list)  # the sides of the dice that the table knows about
    shown: list[Die] = field(default_factory=list)
    worth: Score = ()  # once shown
    open: list[Die] = field(default_factory=list)  # those of its dice that were thrown in sight of all
    glimpses: list[Secret[list[Die]]] = field(default_factory=list)  # what a rival has been shown of it
    blind: int = 0  # how many of its d6 not even its owner has seen

    def withhold(self, viewer: Viewer) -> None:
        if not sees(viewer, self.held.owner):
            self.blind = 0

    @property
    def dice(self) -> list[Die]:
        return self.held.known

    @property
    def glimpsed(self) -> list[Die]:
        """In a view: the dice that its viewer has been shown."""
        return next((glimpse.value for glimpse in self.glimpses if glimpse.value), [])

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)

    def hold(self, held: Iterable[Die]) -> None:
        seat = self.held.owner
        ordered = sorted(held, key=lambda die: (-die.sides, -die.face))
        self.held.value = [
            Die(f"{seat}/hand#{place}", die.sides, seat, seat, die.face, origin=die.origin or die.id)
            for place, die in enumerate(ordered)
        ]

    def take(self, new: Sequence[Die]) -> None:
        self.seeming += [die.sides for die in new]
        self.hold([*self.dice, *new])

    def swap(self, old: Sequence[Die], new: Sequence[Die]) -> None:
        self.hold([*(die for die in self.dice if die not in old), *new])


@dataclass(kw_only=True)
class Deal(Betting):
    hands: list[Hand]
    round: int = 1
    own_cups: list[Seat] = field(default_factory=list)  # players whose hidden dice are real ones
    blind_dice: int = 0  # how many in each cup are dealt unseen


class Dealt(Event):
    """Dice have joined the hands, or this seat's hand has changed."""

    routine = True


class Shown(Revealed):
    """The seat lifts its cup."""


class Trick(NamedTuple):
    """A cheat that nobody noticed."""

    key: str
    sleight: int
    spares: list[Die]


def empty_hands(table: Table) -> list[Hand]:
    return [Hand(Secret(seat, [])) for seat in table.seats]


def seating(table: Table, options: BettingOptions, crowd: int = 1) -> dict[str, Any]:
    """The fields that every `Deal` starts with."""
    real = options.real_cups and table.edition >= editions.SECOND
    return {
        "options": options,
        "dealer": options.dealer_among(len(table.seats)),
        "heads": heads_at(table.characters, crowd),
        "hands": empty_hands(table),
        "habits": dict(table.setup.habits),
        "own_cups": [seat for seat in table.seats if real and not table[seat].npc],
    }


def fortune_in_matching(deal: Deal, throw: Result, seat: Seat) -> float | None:
    """For a game in which like dice count, and high ones hardly do."""
    if (roller := throw.attempt.seat) is None or throw.attempt.purpose != "hand":
        return None
    faces = [*deal.hands[roller].faces, *throw.faces]
    return sum(map(faces.count, faces)) * (1 if seat == roller else -1)


def clear_felt(table: Table) -> None:
    table.felt, table.sums = [], []


def throw_for_hands(
    table: Table, sides: Mapping[Seat, Sequence[int]], prompt: str, *, private: bool = True
) -> Play[dict[Seat, list[Die]]]:
    attempts = [dice(seat, "hand", *each, private=private) for seat, each in sides.items() if each]
    return {seat: result.dice for seat, result in (yield from roll_each(table, attempts, prompt)).items()}


def deal_dice(
    table: Table, deal: Deal, sides: Mapping[Seat, Sequence[int]], prompt: str, *, private: bool = True
) -> Play[None]:
    """One throw, after which every seat gathers up its dice."""
    if thrown := (yield from throw_for_hands(table, sides, prompt, private=private)):
        for seat, new in thrown.items():
            deal.hands[seat].take(new)
        gather(table)


def gather(table: Table, text: str = "Everyone gathers up their dice.", seat: Seat | None = None) -> None:
    clear_felt(table)
    table.tell(Dealt(text, seat))


def swaps(hand: Hand, label: Callable[[int, Die], str]) -> list[Option]:
    """A trick for each die of a hand, keyed by its id."""
    return [Option(die.id, label(place, die)) for place, die in enumerate(hand.dice)]


def covert_step(
    table: Table,
    deal: Deal,
    tricks: Callable[[Seat], Sequence[Option]],
    spare: Sequence[int],
    game: GamingSet | None = None,
    alongside: Sequence[Attempt] = (),
) -> Play[tuple[dict[Seat, Trick], list[Result]]]:
    """Every contender chooses in secret, and throws a cheat's dice under the cup whatever it chose.

    Returns the tricks that came off, and the results of the private rolls made `alongside`.
    """
    seats = deal.contenders(table.playing)
    sleights = {seat: sleight(seat) for seat in seats}
    spares = {seat: dice(seat, "spare", *spare, private=True) for seat in seats}
    attempts = [each for seat in seats for each in (sleights[seat], spares[seat])]
    prompt = "Under every cup, honest or not: Sleight of Hand, and the dice that a cheat would use."
    cover = Cover(prompt, [*attempts, *alongside], sleights, game=game)
    done = yield from cheat_at(table, deal, {seat: tricks(seat) for seat in seats}, cover)
    unseen = {
        seat: Trick(done.tried[seat], done.result(sleights[seat]).total, done.result(spares[seat]).dice)
        for seat in done.unseen
    }
    return unseen, done.thrown[len(attempts) :]


def cheat_at(table: Table, deal: Deal, tricks: Mapping[Seat, Sequence[Option]], cover: Cover) -> Play[Tricks]:
    """A covert attempt, in which a forfeit is out of the hand."""
    done = yield from covert_attempt(
        table, tricks, cover, lambda seat: drop(table, deal, seat, FORFEITED, "")
    )
    deal.stopped |= done.stopped
    clear_felt(table)
    return done


def swap_unseen(deal: Deal, unseen: Mapping[Seat, Trick]) -> None:
    """Carries out the tricks that came from `swaps`."""
    for seat, trick in unseen.items():
        hand = deal.hands[seat]
        if old := next((die for die in hand.dice if die.id == trick.key), None):
            hand.swap([old], [spare for spare in trick.spares if spare.sides == old.sides])


def walkover(table: Table, deal: Deal) -> Outcome | None:
    """How it ends if it never comes to a showdown. No hand is shown."""
    live = deal.live(table.playing)
    if deal.stopped:
        return Outcome.stopped("The game breaks up over a cheat, and the stakes go back.")
    if not live:
        return Outcome.draw("Nobody is left in, so the stakes go back.")
    return None if live[1:] else Outcome.win(live[0], f"{table.name(live[0])} is the last one in.")


def showdown(
    table: Table,
    deal: Deal,
    score: Callable[[tuple[int, ...]], Score],
    describe: Callable[[Score], str],
    laid_down: Callable[[Hand], Sequence[Die]] = lambda hand: hand.dice,
) -> Outcome:
    """Each hand is shown in turn, and the best of them is left lying on the felt."""
    if early := walkover(table, deal):
        return early
    scores = {}
    for seat in deal.live(table.playing):
        hand = deal.hands[seat]
        scores[seat] = hand.worth = score(hand.faces)
        hand.shown = [
            Die(f"{seat}/shown#{place}", die.sides, seat, face=die.face, origin=die.origin)
            for place, die in enumerate(laid_down(hand))
        ]
        faces = ", ".join(str(die.face) for die in hand.shown)
        table.tell(Shown(f"{table.name(seat)} shows {faces}: {describe(hand.worth)}.", seat))
    winners = Outcome.ranked(scores, "").winners
    table.felt, table.sums = list(deal.hands[winners[0]].shown), []
    who = f"{table.names(winners)} wins" if len(winners) == 1 else f"{_tied(table, winners)} split the pot"
    return Outcome.ranked(scores, f"{who} with {describe(scores[winners[0]])}.")


def _tied(table: Table, seats: Sequence[Seat]) -> str:
    return table.names(seats) if len(seats) == 2 else f"{len(seats)} hands"
