"""Stakes and entry fees in; the House's payouts and prizes out."""

from rules.engine import Outcome, Seat, Table
from rules.engine.journal import Prize
from rules.engine.stakes import described, hand_out
from rules.homebrew.state import Proceedings
from rules.money import coins


def take(table: Table, state: Proceedings) -> None:
    """Fees lie in the pot until the end, so that a contest that is called off gives them back."""
    if fee := state.definition.fee:
        for seat in table.seats:
            paid = coins(min(fee, table[seat].purse_cp))
            state.contestants[seat].fee = table.stake(seat, fee, f"{table.name(seat)} pays {paid} to enter.")
    table.ante(state.options.stake)


def settle(table: Table, state: Proceedings, outcome: Outcome) -> Outcome:
    """All but the pot between rivals, which the runner shares out."""
    definition, fees = state.definition, sum(each.fee for each in state.contestants)
    for seat, contestant in enumerate(state.contestants):
        table.staked[seat] -= contestant.fee
    table.pay(None, fees, f"The House keeps {coins(fees)} in fees.")
    for seat in () if outcome.drawn else outcome.winners:
        if table.against_house:
            table.pay(seat, table.pot, f"{table.name(seat)} takes back {coins(table.pot)}.")
            table.house_pays(seat, definition.pays.cover(table.staked[seat]))
        payout = f"The House pays {table.name(seat)} {coins(definition.payout)}."
        table.house_pays(seat, definition.payout, payout)
    for seat in table.playing:
        _reward(table, state, seat)
    return outcome


def _reward(table: Table, state: Proceedings, seat: Seat) -> None:
    if reward := state.definition.reward_for(state.contestants[seat].points):
        prize = Prize(reward.thing, reward.coins)
        news = f"{table.name(seat)} wins the prize for {reward.points}: {described(prize)}."
        if prize.thing:
            hand_out(table, prize, seat, news)
        else:
            table.house_pays(seat, prize.copper, news)
