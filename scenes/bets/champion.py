"""Anyone, playing or not, backs an entrant to be champion."""

from collections.abc import Sequence

from game.campaign.campaign import Header
from game.campaign.steward import Steward
from game.campaign.tipster import Prospectus, champion_odds
from game.campaign.tournament import ChampionBet
from game.window.app import App
from rules.engine.journal import Onlooker, SideBet
from rules.money import coins
from scenes.bets.slip import BettingSlip
from scenes.kit import theme
from scenes.kit.dialog import Reader
from scenes.kit.screen import Screen
from scenes.kit.widgets import Button

_TITLE = "Bets on the champion"


def champion_bets(app: App, steward: Steward) -> Screen:
    """The slip while bets are open, and afterwards the list of them."""
    if steward.standing().tournament.takes_bets:
        return _ChampionSlip(app, steward)
    return Reader(app, _TITLE, [(line, theme.INK) for line in _told(steward)])


class _ChampionSlip(BettingSlip):
    title = _TITLE
    terms_of_play = (
        "Bets close with the first bout, and are paid with the prizes. Backing someone who withdraws loses."
    )
    enough_games = 300

    def __init__(self, app: App, steward: Steward) -> None:
        event = Prospectus.of(app.campaign, steward.standing().tournament)
        punters = [Onlooker(key, member.name) for key, member in app.campaign.roster.active().items()]
        runners = dict(enumerate(character.name for character in event.characters.values()))
        odds = None if app.campaign.read(Header).screened else app.worker.start(champion_odds, event)
        super().__init__(app, punters, runners, odds)
        self._steward, self._entrants = steward, list(event.characters)

    def buttons(self) -> Sequence[Button]:
        back = self._steward.return_last_bet if self.placed() else None
        return [Button("Take back the last", back, "u"), *super().buttons()]

    def placed(self) -> Sequence[str]:
        return _told(self._steward)

    def place(self, bet: SideBet) -> None:
        entrant = self._entrants[bet.seat]
        self._steward.take_bet(ChampionBet(bet.backer.id, bet.layer.id, entrant, bet.stake, bet.cover))


def _told(steward: Steward) -> list[str]:
    tournament, _, progress = steward.standing()

    def name(key: int | None) -> str:
        return "the House" if key is None else steward.campaign.roster[key].name

    def result(bet: ChampionBet) -> str:
        if progress.champion is None:
            return ""
        winner = bet.winner(progress.champion)
        gain = bet.cover if winner == bet.backer else bet.stake
        return f" It goes to {name(winner)}, who gains {coins(gain)}."

    return [
        f"{name(bet.backer)} puts {coins(bet.stake)} on {name(bet.entrant)},"
        f" against {coins(bet.cover)} from {name(bet.layer)}.{result(bet)}"
        for bet in tournament.bets
    ]
