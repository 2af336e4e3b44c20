"""What is played for besides the pot: things and favours, the coins that match them, and a prize."""

from collections.abc import Collection
from dataclasses import dataclass

from rules.engine.asking import ask
from rules.engine.effects import Asset, Effect
from rules.engine.events import Event
from rules.engine.journal import Pledge, Prize
from rules.engine.outcome import Outcome
from rules.engine.pieces import DM, Seat
from rules.engine.requests import Choose, Option, Play
from rules.engine.table import Table
from rules.errors import IllegalError, MalformedError
from rules.money import coins

MOST_PLEDGES = 8
_LONGEST_NAME = 120


class Pledged(Event):
    """A thing is laid on the table, or the prize is put up."""


@dataclass(kw_only=True)
class Presented(Event):
    """The seat is handed what it has won."""

    what: str
    prize: bool = False  # or else it was somebody's stake
    sealed: bool = False


def called(owner: str, words: str) -> str:
    """As it will read on somebody else's sheet: `my horse` is `Ash’s horse`."""
    if words.lower().startswith("my "):
        words = f"{owner}’s {words[3:]}"
    elif "favo" in words.lower() and owner not in words:
        words = f"{words}, from {owner}"
    return words[:_LONGEST_NAME].strip()


def described(prize: Prize) -> str:
    return " and ".join(filter(None, (prize.thing, coins(prize.copper) * bool(prize.copper))))


def calls_on(table: Table, pledges: Collection[Pledge]) -> dict[Seat, int]:
    """What each seat must have up in coin: the worth of the richest stake, less that of its own things."""
    worths = {seat: sum(each.worth for each in pledges if each.seat == seat) for seat in table.seats}
    level = 0 if table.against_house else max(worths.values())
    return {seat: max(0, level - worths[seat]) for seat in table.playing if seat not in table.out_of_the_pot}


def pledge(table: Table, entry: Pledge) -> None:
    owner = table[entry.seat] if entry.seat in table.playing else None
    if not owner or entry.seat in table.out_of_the_pot:
        raise IllegalError("That seat is not in the contest.")
    if not entry.thing:
        raise MalformedError("Say what is staked, such as “my horse”.")
    held = entry.thing in owner.things
    staked = Pledge(entry.seat, entry.thing if held else called(owner.name, entry.thing), entry.worth)
    lying = [each for each, _ in table.pledges]
    held = staked.thing in owner.things
    if not held and any((each.seat, each.thing) == (staked.seat, staked.thing) for each in lying):
        raise IllegalError(f"{staked.thing} is on the table already.")
    if len(lying) == MOST_PLEDGES:
        raise IllegalError(f"The table holds {MOST_PLEDGES} things at most.")
    more = {seat: due - table.matched[seat] for seat, due in calls_on(table, [*lying, staked]).items()}
    if short := [seat for seat, copper in more.items() if copper > table[seat].purse_cp]:
        raise IllegalError(f"{table.names(short)} cannot match that. Lower its worth, or borrow first.")
    table.pledges.append((staked, asset := Asset.THING if held else Asset.PLEDGE))
    table.post(staked.seat, Effect(asset, -1, staked.thing))
    worth = f", worth {coins(staked.worth)}" * bool(staked.worth)
    table.tell(Pledged(f"{owner.name} stakes {_own(owner.name, staked.thing)}{worth}.", staked.seat))
    for seat, copper in more.items():
        _hold(table, seat, copper, "matches it with" if copper > 0 else "takes back")


def offer(table: Table, prize: Prize) -> None:
    table.prize = prize if described(prize) else None
    if not table.prize:
        table.tell(Pledged("The prize is withdrawn."))
    elif prize.sealed:
        table.tell(Pledged("There is a prize, under seal."))
        table.tell(Event(f"Under the seal: {described(prize)}.", private_to=DM))
    else:
        table.tell(Pledged(f"The prize is {described(prize)}."))


def settle(table: Table, outcome: Outcome, undecided: Collection[Seat] = ()) -> None:
    decided = not (outcome.drawn or outcome.void)
    pledges, table.pledges = table.pledges, []
    for staked, asset in pledges:
        seat, thing = staked.seat, staked.thing
        if not decided or seat in undecided or seat in outcome.winners or not _has_a_taker(table, outcome):
            table.post(seat, Effect(asset, 1, thing))
            table.tell(Event(f"{table.name(seat)} keeps {_own(table.name(seat), thing)}.", seat))
            if decided and table.against_house and seat in outcome.winners:
                table.house_pays(seat, staked.worth)
        elif table.against_house:
            table.post(None, Effect(Asset.THING, 1, thing))
            table.tell(Event(f"{table.house} takes {thing}."))
        else:
            winner = outcome.winners[0]
            table.post(winner, Effect(Asset.THING, 1, thing))
            table.tell(Presented(f"{table.name(winner)} wins {thing}.", winner, what=thing))
    if decided and outcome.winners and (held := table.matched.total()):
        table.matched.clear()
        table.pot += held
        table.pay(
            winner := outcome.winners[0],
            held,
            f"{table.name(winner)} takes the {coins(held)} put up to match.",
        )
    for seat, copper in list(table.matched.items()):
        _hold(table, seat, -copper, "takes back")


def present(table: Table, outcome: Outcome) -> Play[None]:
    """A prize that nobody wins stays as it is, seal and all."""
    if not (prize := table.prize) or outcome.drawn or outcome.void or not outcome.winners:
        return
    winner = outcome.winners[0]
    if outcome.winners[1:]:
        names = [Option(str(seat), table.name(seat)) for seat in outcome.winners]
        winner = int(
            (
                yield from ask(
                    Choose(None, "One prize, and several winners. Whose is it?", names, topic="prize")
                )
            )
        )
    table.prize = None
    what = "a sealed prize" if prize.sealed else described(prize)
    hand_out(table, prize, winner, f"{table.name(winner)} is presented with {what}.")


def hand_out(table: Table, prize: Prize, winner: Seat, news: str) -> None:
    if prize.thing:
        table.post(None, Effect(Asset.PLEDGE, -1, prize.thing))
        table.post(winner, Effect(Asset.THING, 1, prize.thing))
    table.house_pays(winner, prize.copper, "")
    table.tell(Presented(news, winner, what=described(prize), prize=True, sealed=prize.sealed))


def _own(owner: str, thing: str) -> str:
    return thing.replace(f"{owner}’s ", "their ", 1)


def _has_a_taker(table: Table, outcome: Outcome) -> bool:
    return table.against_house or bool(outcome.winners)


def _hold(table: Table, seat: Seat, copper: int, verb: str) -> None:
    """The coins pass through the pot, which keeps purses within their bounds, but do not stay in it."""
    if copper:
        table.matched[seat] += copper
        table.pot -= copper
        table.pay(seat, -copper, f"{table.name(seat)} {verb} {coins(abs(copper))}.")
