"""Side bets from onlookers' phones: with the House at the true odds, or with a friend who agrees."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.campaign.roster import Roster
from game.companion.actions import Action, Values, a_seat, action, entering, one_of
from game.companion.forecasts import Forecasts
from game.companion.pages import Blank, Note
from game.companion.window import BigScreen
from rules.engine.journal import Entry, Onlooker, SideBet
from rules.engine.pieces import PUBLIC
from rules.engine.prices import EVENS, Price, called_price, parse_price
from rules.engine.side_bets import require_the_means, require_two_sides
from rules.money import coins, parse_coins

_GROUP = "Side bets"
_HOUSE = Onlooker(None, "the House")
_STAKE = Blank(key="stake", label="Stake", value="1 gp")


class Bookmaker:
    def __init__(self, host: BigScreen, roster: Roster, forecasts: Forecasts) -> None:
        self._host, self._roster, self._forecasts = host, roster, forecasts
        self._offers: dict[Onlooker, SideBet] = {}  # by backer

    def actions(self, who: Onlooker, friends: Mapping[int, str]) -> Iterator[Action]:
        host = self._host
        if not host.table.takes_side_bets:
            self._offers.clear()
            return
        for bet in self._offers.values():
            if bet.layer == who:
                yield from self._answers_to(bet)
        if prices := self._prices():
            runners = [
                (f"{seat} {price}", f"{host.table.characters[seat].name}, {price}")
                for seat, price in prices.items()
            ]
            yield action(
                _GROUP,
                "Bet with the House",
                entering(host, partial(self._with_the_house, who)),
                one_of("runner", "On", runners),
                _STAKE,
                note=f"{'' if host.table.screened else 'At the true odds. '}A draw returns the bet.",
                urgent=True,
            )
        if friends:
            yield action(
                _GROUP,
                "Bet with a friend",
                partial(self._offer, who, friends),
                a_seat(host, "On", host.table.playing),
                one_of("friend", "Against", friends.items()),
                _STAKE,
                Blank(key="price", label="At", value="evens"),
                note="It stands once they agree, on their own phone.",
                urgent=True,
            )

    def notes(self, who: Onlooker) -> list[Note]:
        if not self._host.table.takes_side_bets:
            return []
        offer = self._offers.get(who)
        lines = [f"Waiting for {offer.layer.name} to take your bet."] if offer else []
        lines += ["The House is working out its odds."] * (not self._prices() and self._forecasts.running)
        return [Note(title=_GROUP, lines=lines)] if lines else []

    def _answers_to(self, bet: SideBet) -> Iterator[Action]:
        runner, backer = self._host.table.characters[bet.seat].name, bet.backer.name
        terms = f"{backer} puts {coins(bet.stake)} on {runner}. You risk {coins(bet.cover)} that they lose."
        key = f"{bet.backer.id} {bet.seat} {bet.stake} {bet.cover}"  # so that other terms are never agreed to
        take = entering(self._host, lambda _: self._covered(self._offers.pop(bet.backer)))
        yield action(_GROUP, f"Take {backer}’s bet", take, key=key, note=terms, tone="good", urgent=True)
        yield action(
            _GROUP,
            f"Turn {backer} down",
            lambda _: self._offers.pop(bet.backer),
            tone="bad",
            urgent=True,
            at_once=True,
        )

    def _prices(self) -> dict[int, Price]:
        """Among the games that are decided, since a draw returns the bet."""
        table = self._host.table
        if table.screened:
            return dict.fromkeys(table.playing, EVENS)
        if not (position := table.seen_by(PUBLIC).position()):
            return {}
        play: list[Entry] = [entry for entry in position.journal if not isinstance(entry, SideBet)]
        if not (odds := self._forecasts.odds(_GROUP, position._replace(journal=play))):
            return {}
        return {
            seat: called_price(odds.wins[seat] / max(1, odds.games - odds.draws)) for seat in table.playing
        }

    def _with_the_house(self, who: Onlooker, values: Values) -> SideBet:
        (seat, _, price), stake = values["runner"].partition(" "), parse_coins(values["stake"])
        return self._covered(SideBet(who, _HOUSE, int(seat), stake, parse_price(price).cover(stake)))

    def _offer(self, who: Onlooker, friends: Mapping[int, str], values: Values) -> None:
        friend, stake = int(values["friend"]), parse_coins(values["stake"])
        layer, cover = Onlooker(friend, friends[friend]), parse_price(values["price"]).cover(stake)
        require_two_sides(who, layer, stake, cover)
        self._offers[who] = self._covered(SideBet(who, layer, int(values["seat"]), stake, cover))

    def _covered(self, bet: SideBet) -> SideBet:
        for who, copper in ((bet.backer, bet.stake), (bet.layer, bet.cover)):
            if who.id is not None:
                require_the_means(self._roster[who.id], copper)
        return bet
