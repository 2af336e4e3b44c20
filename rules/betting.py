"""The one betting round: check, bet, call, raise, fold and all in."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field

from rules.character import Character
from rules.cheating import cheating_field
from rules.engine import (
    FOLD,
    Answer,
    Bet,
    Decision,
    Event,
    Gravity,
    HouseRule,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Switch,
    Table,
    Tip,
    ask_afresh,
    editions,
)
from rules.engine.figures import ceil_div
from rules.engine.habits import Habit
from rules.engine.pots import side_pots
from rules.money import coins

MOST_RAISES = 3


class Exit(StrEnum):
    """Why a seat is out of the hand."""

    FOLDED = "Folded"
    FORFEITED = "Forfeits"


FOLDED = Exit.FOLDED
_EXIT_LABELS: dict[str, str] = {Exit.FOLDED: "Folded", Exit.FORFEITED: "Forfeits"}

BETTING_RULE = HouseRule(
    "In a betting round each seat in turn checks, bets, calls, raises or folds, with three raises at most. "
    "The least bet or raise is one stake. Whoever folds or forfeits wins no pot. "
    "A short purse goes all in, and wins from each rival no more than it put in."
)
REAL_CUPS_RULE = HouseRule(
    "With real cups, players keep their own hidden dice and enter them at the showdown. "
    "Their cheating is then for the DM to rule on."
)
CROWD_RULE = HouseRule(
    "A crowd is several NPCs in one seat. It pays every ante, bet and call once for each of them, "
    "and its rivals match a single share."
)


class BettingOptions(Staked):
    betting: Switch = Field(
        True, title="Betting", description="Players may bet, raise and fold, on top of the opening stake."
    )
    limit: int = Field(
        10,
        ge=1,
        le=1000,
        title="Limit",
        description="No bet or raise may be more than this many times the stake.",
    )
    cheating: Switch = cheating_field()
    dealer: Annotated[Literal["usual", "1", "2", "3", "4", "5", "6", "7", "8"], BeforeValidator(str)] = Field(
        "usual", title="Dealer", description="Which seat deals, which sets the order of betting."
    )
    real_cups: Switch = Field(
        False,
        title="Real cups",
        description="Players hide real dice under their own cups, and type them in at the end.",
    )

    _usual_dealer: ClassVar[Seat] = -1

    def dealer_among(self, seats: int) -> Seat:
        """A seat that is not there counts on round the table."""
        return (self._usual_dealer if self.dealer == "usual" else int(self.dealer) - 1) % seats

    def for_a_rematch(self, seats: int) -> Self:
        return self.model_copy(update={"dealer": str((self.dealer_among(seats) + 1) % seats + 1)})

    def for_simulation(self) -> Self:
        return self.model_copy(update={"real_cups": False})


class CrowdOptions(BettingOptions):
    crowd: int = Field(
        1,
        ge=1,
        le=8,
        title="Crowd",
        description="Above 1, the first NPC (or else the last seat) plays as a gang of that many.",
    )


@dataclass(kw_only=True)
class Betting:
    """Who is still in, and how the latest round stands."""

    options: BettingOptions
    dealer: Seat
    heads: list[int]  # 1 for each seat but a crowd
    out: dict[Seat, str] = field(default_factory=dict)  # and why
    stopped: bool = False
    put_in: dict[Seat, int] = field(default_factory=dict)
    said: dict[Seat, str] = field(default_factory=dict)
    bets: int = 0  # the opening bet and its raises
    habits: dict[Seat, Habit] = field(default_factory=dict)  # earlier this evening
    raiser: Seat | None = None  # whoever paid last, if that was more than a call
    side_pots: list[int] = field(default_factory=list)  # as the last round left them

    @property
    def has_rounds(self) -> bool:
        return self.options.betting and self.options.stake > 0

    def live(self, playing: Sequence[Seat]) -> list[Seat]:
        return [seat for seat in playing if seat not in self.out]

    def contenders(self, playing: Sequence[Seat]) -> list[Seat]:
        """Those with something left to play for: nobody, once the pot is decided."""
        live = self.live(playing)
        return live if len(live) > 1 and not self.stopped else []

    def exit_label(self, seat: Seat) -> str:
        why = self.out.get(seat, "")
        return _EXIT_LABELS.get(why, why)

    def owed(self, seat: Seat) -> int:
        if not self.put_in:
            return 0
        level = max([copper // self.heads[each] for each, copper in self.put_in.items()])
        return max(0, level * self.heads[seat] - self.put_in.get(seat, 0))


class Checked(Event):
    """The seat raps the table."""

    routine = True


class Dropped(Event):
    """The seat is out of the hand."""

    routine = True


def heads_at(characters: Sequence[Character], crowd: int = 1) -> list[int]:
    seats = range(len(characters))
    crowded = next((seat for seat in seats if characters[seat].npc), seats[-1])
    return [crowd if seat == crowded else 1 for seat in seats]


def advise_dealer(characters: Sequence[Character], options: BettingOptions) -> list[Notice]:
    dealer = characters[options.dealer_among(len(characters))]
    return [] if options.dealer == "usual" else [Notice(f"{dealer.name} deals.")]


def advise_crowd(characters: Sequence[Character], options: CrowdOptions) -> list[Notice]:
    if options.crowd == 1:
        return advise_dealer(characters, options)
    crowd = characters[heads_at(characters, options.crowd).index(options.crowd)]
    copper = options.stake * options.crowd
    text = f"{crowd.name} plays for {options.crowd}, and antes {coins(copper)}"
    short = Tip(f"{text}: more than the purse holds.", Gravity.WARNING)
    return [short if crowd.purse_cp < copper else Notice(f"{text}."), *advise_dealer(characters, options)]


def ante(table: Table, betting: Betting) -> None:
    table.heads.update(enumerate(betting.heads))
    _open_round(betting)
    for seat in betting.live(table.playing):
        copper = min(betting.options.stake * betting.heads[seat], table[seat].purse_cp)
        _put_in(table, betting, seat, copper, f"{table.name(seat)} antes {coins(copper)}.")
    _close_round(table, betting)
    if betting.options.dealer != "usual":
        table.tell(f"{table.name(betting.dealer)} deals.")


def drop(table: Table, betting: Betting, seat: Seat, why: str, text: str) -> None:
    betting.out[seat] = why
    table.out_of_the_pot.add(seat)
    table.tell(Dropped(text, seat))


def carry_over(table: Table, betting: Betting) -> None:
    """Leaves the pot for the next deal, in which those who folded may win it too."""
    back = [seat for seat, why in betting.out.items() if why == Exit.FOLDED]
    reopened: dict[Seat | None, int] = dict.fromkeys(back, 0)
    table.carried = [reopened | pot for pot in side_pots(table.staked, table.heads, table.carried)]
    for seat in back:
        del betting.out[seat]
        table.out_of_the_pot.discard(seat)


def cut_short(table: Table, betting: Betting, outcome: Outcome) -> Outcome:
    """A side pot that a called winner has no part in goes to those who are still in."""
    return replace(outcome, ranks=(tuple(betting.live(table.playing)),))


def betting_round(
    table: Table,
    betting: Betting,
    opener: Seat | None = None,
    after_paying: Callable[[Seat], Play[None]] | None = None,
    asking: Callable[[Seat, Callable[[], Decision]], Play[Answer]] = lambda seat, question: ask_afresh(
        question
    ),
) -> Play[None]:
    """Goes round from the dealer's left, or the `opener`, until every bet is answered.

    `after_paying` is played for each seat that has just bet, called or raised.
    """
    if not (betting.has_rounds and betting.contenders(table.playing)):
        return
    _open_round(betting)
    waiting = _round_from(table, betting.dealer + 1 if opener is None else opener)
    while waiting:
        seat = waiting.popleft()
        if not _has_a_say(table, betting, seat):
            continue
        answer = yield from asking(seat, partial(_question, table, betting, seat))
        if seat not in betting.contenders(table.playing):
            continue
        _note_the_habit(table, betting, seat, answer)
        if answer == FOLD:
            drop(table, betting, seat, FOLDED, f"{table.name(seat)} folds.")
            continue
        assert isinstance(answer, int)
        if answer > betting.owed(seat):
            waiting = _round_from(table, seat)
            waiting.popleft()
        _pay(table, betting, seat, answer)
        if answer and after_paying:
            yield from after_paying(seat)
    _close_round(table, betting)


def _note_the_habit(table: Table, betting: Betting, seat: Seat, answer: Answer) -> None:
    bet = _question(table, betting, seat)
    raised = isinstance(answer, int) and answer > bet.owed
    seen = Habit(int(bool(bet.raises)), int(raised), int(bet.owed > 0), int(bet.owed > 0 and answer == FOLD))
    table.habits[seat] = table.habits.get(seat, Habit()).plus(seen)


def _open_round(betting: Betting) -> None:
    betting.put_in, betting.said, betting.bets = {}, {}, 0


def _round_from(table: Table, first: Seat) -> deque[Seat]:
    seats = deque(table.seats)
    seats.rotate(-first)
    return seats


def _can_be_answered(table: Table, betting: Betting, seat: Seat) -> bool:
    return any(table[rival].purse_cp for rival in table.playing if rival != seat and rival not in betting.out)


def _has_a_say(table: Table, betting: Betting, seat: Seat) -> bool:
    if seat not in betting.contenders(table.playing) or not table[seat].purse_cp:
        return False
    return betting.owed(seat) > 0 or _can_be_answered(table, betting, seat)


def _question(table: Table, betting: Betting, seat: Seat) -> Bet:
    owed, heads, options = betting.owed(seat), betting.heads[seat], betting.options
    chip = options.stake * heads
    may_raise = betting.bets <= MOST_RAISES and _can_be_answered(table, betting, seat)
    prompt = f"{table.name(seat)}, {f'{coins(owed)} to call' if owed else 'check or bet'}."
    most = chip * options.limit if may_raise else 0
    least = chip if table.edition >= editions.SECOND else heads
    return Bet(seat, prompt, owed, table[seat].purse_cp, least, most, step=heads, chip=chip)


def _pay(table: Table, betting: Betting, seat: Seat, copper: int) -> None:
    name, owed = table.name(seat), betting.owed(seat)
    if not copper:
        betting.said[seat] = "Check"
        table.tell(Checked(f"{name} checks.", seat))
        return
    betting.bets += copper > owed
    betting.raiser = seat if copper > owed else None
    if copper == table[seat].purse_cp:
        betting.said[seat], deed = "All in", f"goes all in with {coins(copper)}"
    elif copper == owed:
        betting.said[seat], deed = "Call", f"calls {coins(copper)}"
    elif owed:
        betting.said[seat], deed = "Raise", f"calls {coins(owed)} and raises {coins(copper - owed)}"
    else:
        betting.said[seat], deed = "Bet", f"bets {coins(copper)}"
    _put_in(table, betting, seat, copper, f"{name} {deed}.")


def _put_in(table: Table, betting: Betting, seat: Seat, copper: int, text: str) -> None:
    betting.put_in[seat] = betting.put_in.get(seat, 0) + copper
    table.stake(seat, copper, text)


def _close_round(table: Table, betting: Betting) -> None:
    if any(betting.put_in.values()):
        _return_unmatched(table, betting)
    live = betting.live(table.playing)
    betting.side_pots = [] if _may_all_win_all(table, live) else _not_open_to_all(table, live)


def _may_all_win_all(table: Table, live: Sequence[Seat]) -> bool:
    """True of most rounds, and quicker to tell than the side pots are to work out."""
    depths = {seat: ceil_div(copper, table.heads.get(seat, 1)) for seat, copper in table.staked.items()}
    return not table.carried and {depths[seat] for seat in live} == {max(depths.values())}


def _not_open_to_all(table: Table, live: Sequence[Seat]) -> list[int]:
    by_claimants: Counter[frozenset[Seat]] = Counter()
    for pot in side_pots(table.staked, table.heads, table.carried):
        by_claimants[frozenset(seat for seat in live if seat in pot)] += sum(pot.values())
    return [copper for seats, copper in by_claimants.items() if copper and len(seats) < len(live)]


def _return_unmatched(table: Table, betting: Betting) -> None:
    """What nobody matched was never at risk, so it goes back before any House can rake it."""
    depths = {seat: ceil_div(copper, betting.heads[seat]) for seat, copper in betting.put_in.items()}
    for seat in betting.live(table.playing):
        matched = max((depth for rival, depth in depths.items() if rival != seat), default=0)
        if (spare := betting.put_in.get(seat, 0) - matched * betting.heads[seat]) > 0:
            betting.put_in[seat] -= spare
            table.staked[seat] -= spare
            table.pay(seat, spare, f"{table.name(seat)} takes back {coins(spare)} that nobody matched.")
