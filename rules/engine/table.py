"""The table that a contest is played on: who sits there, the pot, the felt and the log."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from pydantic import TypeAdapter

from rules.character import Character
from rules.engine.attempts import Attempt, Result
from rules.engine.effects import Asset, Effect, summed
from rules.engine.events import CoinsMoved, Event, Revealed
from rules.engine.habits import Habit
from rules.engine.journal import Onlooker, Overrule, Pledge, Prize, Setup, SideBet
from rules.engine.pieces import DM, SEALED, Die, Figure, Seat, SidePot
from rules.engine.sightings import Intrigue
from rules.errors import MalformedError
from rules.features import Boon
from rules.money import MOST_IN_A_PURSE, coins

T = TypeVar("T")


@dataclass(frozen=True)
class DataTable(Generic[T]):
    """Data that the rules need and the game supplies, from `assets/data/<name>.json`."""

    name: str
    shape: Any

    def parse(self, data: object) -> T:
        return self._adapter.validate_python(data)

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)


class Table:
    def __init__(self, setup: Setup, house: str, against_house: bool = False) -> None:
        self.setup = setup
        self.against_house = against_house
        self.edition = setup.edition
        self.house = house
        self.characters = list(setup.characters)
        self.seats = range(len(self.characters))
        self.playing = list(self.seats)  # those who have not conceded
        self.pot = 0
        self.staked: dict[Seat | None, int] = dict.fromkeys([*self.seats, None], 0)
        self.heads: dict[Seat | None, int] = {}  # how many NPCs a seat stakes for, if it is a crowd
        self.carried: list[SidePot] = []  # the part of the pot that earlier deals left unwon
        self.rake_percent = 0  # the House's share of whatever is won from the pot
        self.out_of_the_pot: set[Seat] = set()  # those who have folded or forfeited
        self.spent_unseen: list[tuple[Seat, Boon]] = []  # paid at the end, when it can give nothing away
        self.habits: dict[Seat, Habit] = {}  # at this table
        self.throws = 0
        self.felt: list[Die] = []
        self.sums: list[Result] = []
        self.events: list[Event] = []
        self.effects: list[tuple[Seat | Onlooker | None, Effect]] = []
        self.handed: Counter[Seat | Onlooker | None] = Counter()  # the part of a net that is not winnings
        self.unseen: Counter[Seat | Onlooker | None] = Counter()  # and the part of that which is secret
        self.side_bets: list[SideBet] = []
        self.pledges: list[tuple[Pledge, Asset]] = []  # and whether each came off the sheet
        self.matched: Counter[Seat] = Counter()  # coins put up against them, apart from the pot
        self.prize: Prize | None = None
        self.screened = setup.screened
        self.rigs = list(setup.rigs)
        self.fortune: Callable[[Result, Seat], float | None] | None = None  # as `Contest.fortune`
        self.intrigue = Intrigue()
        self.overrules: dict[str, list[Overrule]] = {}
        self.on_event: Callable[[Event], None] | None = None
        self._occurrences: dict[str, int] = {}

    def __getitem__(self, seat: Seat) -> Character:
        return self.characters[seat]

    def name(self, seat: Seat | Onlooker | None) -> str:
        if isinstance(seat, int):
            return self.characters[seat].name
        return self.house if seat is None else seat.name

    def names(self, seats: Iterable[Seat | None]) -> str:
        return listed([self.name(seat) for seat in seats])

    def rivals(self, seat: Seat) -> list[Seat]:
        return [other for other in self.playing if other != seat]

    def hides(self, seat: Seat | None) -> bool:
        """Whether this is the House, or an NPC, with the DM's screen up."""
        return self.screened and (seat is None or self[seat].npc)

    def is_behind(self, attempt: Attempt) -> bool:
        """An onlooker borrows the House's dice, but not its cup unless they ask for it."""
        return attempt.cupped or (not attempt.roller and self.hides(attempt.seat))

    def aloud(self, figures: str, instead: str = "") -> str:
        """Words that give away a DC or a hidden total, unless the screen is up."""
        return instead if self.screened else figures

    def figure(self, seat: Seat | None, number: int) -> int:
        """A seat's total or bonus, made fit for a contest's state."""
        if not self.hides(seat):
            return number
        hidden = Figure(number)
        hidden.owner = seat
        return hidden

    def data(self, table: DataTable[T]) -> T:
        if table.name not in self.setup.parsed:
            if table.name not in self.setup.tables:
                raise MalformedError(f"This table was set up without its {table.name} data.")
            self.setup.parsed[table.name] = table.parse(self.setup.tables[table.name])
        return cast(T, self.setup.parsed[table.name])

    def next_roll_id(self, seat: Seat | None, purpose: str) -> str:
        key = f"{'house' if seat is None else seat}/{purpose}"
        self._occurrences[key] = occurrence = self._occurrences.get(key, 0) + 1
        return f"{key}/{occurrence}"

    def new_die(self, result: Result, sides: int, tag: object) -> Die:
        """A die keeps its id through undo, and gets a new one when the DM has it thrown again."""
        attempt = result.attempt
        acts, seat = self.overrules.get(result.id), attempt.seat
        again = "'" * sum(act.again for act in acts) if acts else ""
        private_to = SEALED if attempt.sealed else DM if attempt.cupped else seat if attempt.private else None
        return Die(f"{result.id}#d{sides}.{tag}{again}", sides, seat, private_to, purpose=attempt.purpose)

    def tell(self, event: Event | str) -> None:
        """Logs an event. Change the state first: the stage animates from the state before to this one."""
        event = Event(event) if isinstance(event, str) else event
        self.events.append(event)
        if self.on_event:
            self.on_event(event)

    def reveal(self, dice: Iterable[Die], event: Revealed) -> None:
        for die in dice:
            die.private_to = None
        self.tell(event)

    def affect(self, seat: Seat, effect: Effect) -> int:
        """Applies a lasting change other than money, as far as it can go, and says how far that was."""
        effect = effect.within_bounds(self[seat])
        if effect.amount:
            self.post(seat, effect)
        return effect.amount

    def uses_left(self, seat: Seat, boon: Boon) -> int:
        return max(0, self[seat].holds(boon) - self.spent_unseen.count((seat, boon)))

    def net(self, seat: Seat | Onlooker | None) -> int:
        """What a seat has gained or lost here so far."""
        return sum(e.amount for who, e in self.effects if who == seat and e.asset is Asset.MONEY)

    def lasting(self, seat: Seat) -> list[Effect]:
        """What, other than money, a seat has gained or lost here, summed."""
        return summed(
            effect for who, effect in self.effects if who == seat and effect.asset is not Asset.MONEY
        )

    def stake(self, seat: Seat | None, copper: int, text: str | None = None) -> int:
        """Moves coins to the pot: all that the purse holds, if it is short. Says how many moved."""
        if seat is not None:
            copper = min(copper, self[seat].purse_cp)
        self.staked[seat] += copper
        self._move(seat, -copper, "stakes", text)
        return copper

    def ante(self, copper: int) -> None:
        for seat in self.playing:
            self.stake(seat, copper)

    def pay(self, seat: Seat | None, copper: int, text: str | None = None) -> None:
        """Moves coins out of the pot."""
        self._move(seat, copper, "takes", text)

    def house_pays(self, seat: Seat, copper: int, text: str | None = None) -> None:
        """Moves coins from the bottomless House to a purse, or back if negative."""
        if copper:
            self.post(None, Effect(Asset.MONEY, -copper))
            self.pot += copper
            self._move(seat, copper, "wins", text)

    def hand_over(
        self,
        payer: Seat | Onlooker | None,
        payee: Seat | Onlooker | None,
        copper: int,
        *,
        unseen: bool = False,
    ) -> int:
        """Moves coins from one purse to another, past the pot. Says how many could move."""
        if isinstance(payer, int):
            copper = min(copper, self[payer].purse_cp)
        if isinstance(payee, int):
            copper = min(copper, MOST_IN_A_PURSE - self[payee].purse_cp)
        for who, amount in ((payer, -copper), (payee, copper)) if copper > 0 else ():
            self.post(who, Effect(Asset.MONEY, amount))
            self.handed[who] += amount
            self.unseen[who] += amount * unseen
        return max(0, copper)

    def _move(self, seat: Seat | None, copper: int, verb: str, text: str | None) -> None:
        if seat is not None and (spilt := self[seat].purse_cp + copper - MOST_IN_A_PURSE) > 0:
            self.pay(None, spilt, f"{self.name(seat)}’s purse is full, and {coins(spilt)} goes to the House.")
            copper -= spilt
        if copper:
            self.pot -= copper
            self.post(seat, Effect(Asset.MONEY, copper))
            text = f"{self.name(seat)} {verb} {coins(abs(copper))}." if text is None else text
            self.tell(CoinsMoved(text, seat, copper=copper))

    def post(self, who: Seat | Onlooker | None, effect: Effect) -> None:
        """Applies an effect just as it is. The caller sees that it is within bounds, and that it balances."""
        if effect.outlasts_the_table:
            self.effects.append((who, effect))
        if isinstance(who, int):
            self.characters[who] = effect.applied_to(self[who])


def midline(name: str) -> str:
    """`The House`, where it does not begin the sentence."""
    return "the House" if name == "The House" else name


def listed(words: Sequence[str]) -> str:
    """`a, b and c`."""
    return " and ".join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else "".join(words)
