"""Onlookers back a seat, against each other or the House."""

from collections.abc import Sequence

from game.forecast import forecast
from rules.engine.journal import Onlooker, SideBet
from rules.engine.side_bets import SideBetPlaced
from rules.errors import IllegalError
from scenes.bets.slip import BettingSlip
from scenes.table.host import Host


class SideBetsDialog(BettingSlip):
    title = "Side bets"
    terms_of_play = "A draw, or an abandoned contest, returns every side bet."

    def __init__(self, host: Host) -> None:
        app, table = host.app, host.table
        members = app.campaign.roster.active()
        onlookers = [
            Onlooker(key, one.name) for key, one in members.items() if key not in table.character_ids
        ]
        if not onlookers:
            raise IllegalError("Everyone is playing, so there is nobody to bet on the side.")
        if not ((position := host.screen.seen.position()) or table.screened):
            raise IllegalError("Side bets close once the dice have been thrown.")
        odds = app.worker.start(forecast, position.setup, position.journal, games=3000) if position else None
        super().__init__(app, onlookers, {seat: table.characters[seat].name for seat in table.playing}, odds)
        self._host = host

    def placed(self) -> Sequence[str]:
        return [bet.text for bet in self._host.screen.seen.events(SideBetPlaced)]

    def place(self, bet: SideBet) -> None:
        self._host.add(bet)
        self._host.skip()
