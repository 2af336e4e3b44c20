import pytest

from game.campaign.sitting import Sitting
from rules.registry import CONTESTS
from scenes.phones.knock import Knock
from scenes.phones.service import Phones
from scenes.table.screen import TableScreen
from tests.companion.handsets import Handset


class Room:
    """The real window, with phones on and no address served. It draws only when a user looks."""

    def __init__(self, app):
        self.app, self.phones = app, Phones.of(app)
        members = app.campaign.roster.active()
        self.players = [key for key, each in members.items() if not each.npc]
        self.npcs = [key for key, each in members.items() if each.npc]

    @property
    def desk(self):
        return self.phones.desk

    @property
    def match(self):
        return self.host.sitting.match

    def attend(self):
        if isinstance(self.app.top, Knock):
            self.app.top.advance(0)
        self.phones.attend()
        while self.desk.has_work:
            self.phones.attend()

    def settle(self):
        """Until the big screen has shown everything."""
        self.attend()
        while self.host.busy:
            self.host.skip()
            self.attend()

    def handsets(self, *characters):
        return [Handset(self).join(character) for character in characters]

    def sit(self, contest_id, seats, **settings):
        sitting = Sitting.begin(self.app.campaign, CONTESTS[contest_id], seats, settings, seed=1)
        self.app.push(table := TableScreen(self.app, sitting))
        self.host = table.host
        self.settle()

    def play_until(self, condition):
        """At the big screen."""
        for _ in range(200):
            if condition(self.match.request):
                return
            self.host.go_on()
            self.settle()
        pytest.fail("that never came up")


@pytest.fixture
def room(app, monkeypatch):
    monkeypatch.setattr("game.companion.forecasts._GAMES", 100)
    return Room(app)
