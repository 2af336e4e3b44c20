"""One table, as devices see it and act on it."""

from collections.abc import Collection, Iterator
from functools import partial

from game.campaign.campaign import Campaign
from game.companion.actions import Action, action, entering
from game.companion.acts import acts, suspicions
from game.companion.behind_the_screen import BehindTheScreen
from game.companion.cards import as_themselves, table_card
from game.companion.forecasts import Forecasts
from game.companion.guest import Guest
from game.companion.messages import Flick, Move, Perform
from game.companion.pages import Page
from game.companion.rulings import pace, rulings
from game.companion.side_bets import Bookmaker
from game.companion.tickets import Tickets
from game.companion.turns import Turn, Turns
from game.companion.window import BigScreen, Dressing
from game.control.controller import StaleError
from game.control.shared_screen import Elsewhere
from game.control.together import Together
from rules.engine import Decision, Seat
from rules.engine.journal import Claim, Concede, Onlooker
from rules.errors import IllegalError, MalformedError

_MOVED_ON = "The table has moved on since that was asked."
_QUESTION, _ACTIONS = False, True


class RemoteTable:
    """A character is named by its id in the campaign, and the DM by None."""

    def __init__(
        self,
        host: BigScreen,
        together: Together,
        dress: Dressing,
        campaign: Campaign,
        forecasts: Forecasts,
        series: str,
    ) -> None:
        self.host = host
        self._table, self._together, self._dress, self._roster = host.table, together, dress, campaign.roster
        self._guest = partial(Guest.at, host.table, campaign.roster)
        self._turns = Turns(host, together, dress)
        self._tickets = Tickets(series)
        self._bookmaker = Bookmaker(host, campaign.roster, forecasts)
        self._secrets = BehindTheScreen(host, dress, campaign, forecasts)
        self._onlookers: list[int] = []
        self._looked = ""

    def seat_devices(self, present: Collection[int | None], awake: Collection[int | None]) -> None:
        """Tells the big screen who answers elsewhere, and who is being waited for."""
        table = self._table
        self._onlookers = sorted(key for key in present if key is not None and key not in table.character_ids)
        holders = {table.viewer_of(key): key for key in present if key is not None}
        players = [seat for seat in self._together.questions() if seat in holders] if holders else []
        npcs = [seat for seat in range(len(table.character_ids)) if table.is_npc(seat) and None in awake]
        self.host.screen.elsewhere = Elsewhere(
            frozenset([*holders, *npcs]),
            frozenset(viewer for viewer, key in holders.items() if key not in awake),
            tuple(players),
            tuple(self._turns.undecided(players)) if players else (),
        )

    def is_ready_for(self, character: int | None) -> bool:
        """Nothing moves while somebody else is looking at a hand on the big screen."""
        peeker = self.host.screen.peeker
        return not self.host.busy and (peeker is None or self._table.character_ids[peeker] == character)

    def play_what_is_held(self) -> None:
        if self.host.screen.elsewhere.together and self.is_ready_for(None):
            self._turns.play_what_is_held(self.host.screen.elsewhere.together)

    def take(self, character: int | None, move: Move) -> None:
        holder, paused = (character, isinstance(move, Perform)), self._table.paused
        if self._tickets.was_spent(holder, move.ticket):
            return
        try:
            self._take(self._guest(character), move)
        except (IllegalError, MalformedError):
            self._table.paused = paused  # a slip on a phone is no reason for NPCs to stop
            raise
        self._tickets.spend(holder, move.ticket)

    def filled_in(self, page: Page, character: int | None) -> Page:
        """Call this only at rest, or it would tell what the big screen has yet to show."""
        guest = self._guest(character)
        page.table = card = table_card(self._table, self._dress, guest, self._awaited())
        if guest.is_dm:
            self._secrets.add_to(card)
        elif guest.seat is None:
            card.notes += self._bookmaker.notes(Onlooker(character, page.you.name))
        else:
            sheet = self._table.seen_by(guest.viewer).view().characters[guest.seat]
            page.you = as_themselves(card.seats[guest.seat], sheet)
        if turn := self._turns.of(guest):
            page.question = turn.question
            page.question.ticket = self._question_ticket(guest, turn)
            self._note_a_look(turn.decision)
        page.answered = self._turns.answered(guest)
        page.actions, page.ticket = [each.card for each in self._actions(guest)], self._action_ticket(guest)
        return page

    def while_busy(self, page: Page, character: int | None) -> Page:
        """The page as it was. Only a pick or wager stands, since it is made while others' are shown."""
        guest, asked = self._guest(character), page.question
        turn = self._turns.of(guest) if asked and asked.together else None
        stands = asked and turn and self._question_ticket(guest, turn) == asked.ticket
        changes = {"busy": True, "question": asked if stands else None, "ticket": self._action_ticket(guest)}
        return page.model_copy(update=changes)

    def _take(self, guest: Guest, move: Move) -> None:
        if isinstance(move, Perform):
            chosen = next((each for each in self._actions(guest) if each.card.key == move.action), None)
            if not chosen or move.ticket != self._action_ticket(guest):
                raise StaleError(_MOVED_ON)
            chosen.perform(move.values)
        elif (turn := self._turns.of(guest)) and move.ticket == self._question_ticket(guest, turn):
            self._turns.take(guest, turn, move)
        elif not isinstance(move, Flick):  # whoever flicks first throws for all
            raise StaleError(_MOVED_ON)

    def _awaited(self) -> set[Seat | None]:
        if not self.host.screen.elsewhere.together:
            return set() if self._table.goes_by_itself() else self._table.awaited()
        return set(self._turns.undecided(self._together.questions()))

    def _note_a_look(self, asked: Decision | None) -> None:
        if asked and asked.look and asked.seat is not None and self._looked != self._table.request_id:
            self._looked = self._table.request_id
            if not self._table.is_npc(asked.seat):
                self._table.begin_a_look(asked.seat)

    def _question_ticket(self, guest: Guest, turn: Turn) -> str:
        return self._tickets.issue((guest.character, _QUESTION), turn.mark)

    def _action_ticket(self, guest: Guest) -> str:
        return self._tickets.issue((guest.character, _ACTIONS), self._together.rewinds)

    def _actions(self, guest: Guest) -> Iterator[Action]:
        host, table, seat = self.host, self._table, guest.seat
        if guest.is_dm:
            yield from pace(host)
            yield from self._secrets.actions()
            yield from rulings(host)
            return
        if guest.sheet:
            friends = {key: self._roster[key].name for key in self._onlookers if key != guest.character}
            yield from self._bookmaker.actions(Onlooker(guest.character, guest.sheet.name), friends)
        yield from suspicions(host, guest)
        yield from acts(host, guest)
        if seat is not None and seat in table.claimants:
            claim = entering(host, lambda _: Claim(seat))
            yield action("Your seat", "Take a souvenir", claim, urgent=True, at_once=True)
        if seat is not None and seat in table.playing and not (table.outcome or table.is_an_interlude):
            note = "You leave the contest, and your stake stays in the pot."
            yield action(
                "Your seat", "Concede", entering(host, lambda _: Concede(seat)), note=note, tone="bad"
            )
