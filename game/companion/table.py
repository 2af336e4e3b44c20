"""One table, as devices see it and act on it."""

from collections.abc import Collection, Iterator

from game.campaign.roster import Roster
from game.companion.actions import Action, action, entering
from game.companion.acts import acts
from game.companion.cards import as_themselves, table_card
from game.companion.forecasts import Forecasts
from game.companion.guest import Guest
from game.companion.messages import Move, Perform
from game.companion.pages import Page
from game.companion.rulings import rulings
from game.companion.side_bets import Bookmaker
from game.companion.tickets import Tickets
from game.companion.turns import Turns
from game.companion.window import BigScreen, Dressing
from game.control.controller import StaleError
from game.control.shared_screen import Elsewhere
from game.control.together import Together
from rules.character import Character
from rules.engine import Decision, Seat
from rules.engine.journal import Claim, Concede, Onlooker

_MOVED_ON = "The table has moved on since that was asked."


class RemoteTable:
    """A character is named by its id in the campaign, and the DM by None."""

    def __init__(
        self,
        host: BigScreen,
        together: Together,
        dress: Dressing,
        roster: Roster,
        forecasts: Forecasts,
        series: str,
    ) -> None:
        self.host = host
        self._table, self._together, self._dress, self._roster = host.table, together, dress, roster
        self._forecasts = forecasts
        self._turns = Turns(host, together, dress)
        self._tickets = Tickets(series)
        self._bookmaker = Bookmaker(host, roster, forecasts)
        self._present: Collection[int | None] = ()
        self._looked = ""

    def seat_devices(self, present: Collection[int | None], awake: Collection[int | None]) -> None:
        """Tells the big screen who answers elsewhere, and who is being waited for."""
        self._present, table = present, self._table
        holders = {seat: None if table.is_npc(seat) else key for seat, key in enumerate(table.character_ids)}
        seats = {seat for seat, holder in holders.items() if holder in present}
        players = {seat for seat in seats if not table.is_npc(seat)}
        self.host.screen.elsewhere = Elsewhere(
            frozenset(seats),
            frozenset(seat for seat in seats if holders[seat] not in awake),
            tuple(seat for seat in self._together.questions() if seat in players) if players else (),
            tuple(self._turns.undecided(players)) if players else (),
        )

    def is_ready_for(self, character: int | None) -> bool:
        """Nothing moves while somebody else is looking at a hand on the big screen."""
        peeker = self.host.screen.peeker
        return not self.host.busy and (peeker is None or peeker == Guest.at(self._table, character).seat)

    def play_what_is_held(self) -> None:
        if self.host.screen.elsewhere.together and self.is_ready_for(None):
            self._turns.play_what_is_held(self.host.screen.elsewhere.together)

    def take(self, character: int | None, move: Move) -> None:
        guest, holder = Guest.at(self._table, character), (character, isinstance(move, Perform))
        if self._tickets.was_spent(holder, move.ticket):
            return
        if isinstance(move, Perform):
            chosen = next((each for each in self._actions(guest) if each.card.key == move.action), None)
            if not chosen or move.ticket != self._action_ticket(guest):
                raise StaleError(_MOVED_ON)
            chosen.perform(move.values)
        else:
            turn = self._turns.of(guest)
            if not turn or move.ticket != self._tickets.issue(holder, turn.mark):
                raise StaleError(_MOVED_ON)
            self._turns.take(guest, turn, move)
        self._tickets.spend(holder, move.ticket)

    def filled_in(self, page: Page, character: int | None) -> Page:
        """Call this only at rest, or it would tell what the big screen has yet to show."""
        guest = Guest.at(self._table, character)
        page.table = table_card(self._table, self._dress, guest, self._awaited())
        if guest.seat is not None:
            page.you = as_themselves(page.table.seats[guest.seat], self._table.characters[guest.seat])
        elif character is not None:
            page.table.notes += self._bookmaker.notes(Onlooker(character, page.you.name))
        if turn := self._turns.of(guest):
            page.question = turn.question
            page.question.ticket = self._tickets.issue((character, False), turn.mark)
            self._note_a_look(turn.decision)
        page.answered = self._turns.answered(guest)
        page.actions, page.ticket = [each.card for each in self._actions(guest)], self._action_ticket(guest)
        return page

    def while_busy(self, page: Page, character: int | None) -> Page:
        """The page as it was. Only a pick or wager stands, since it is made while others' are shown."""
        guest, asked = Guest.at(self._table, character), page.question
        turn = self._turns.of(guest) if asked and asked.together else None
        stands = asked and turn and self._tickets.issue((character, False), turn.mark) == asked.ticket
        changes = {"busy": True, "question": asked if stands else None, "ticket": self._action_ticket(guest)}
        return page.model_copy(update=changes)

    def _awaited(self) -> set[Seat | None]:
        if not self.host.screen.elsewhere.together:
            return set() if self._table.goes_by_itself() else self._table.awaited()
        return set(self._turns.undecided(self._together.questions()))

    def _note_a_look(self, asked: Decision | None) -> None:
        if asked and asked.look and asked.seat is not None and self._looked != self._table.request_id:
            self._looked = self._table.request_id
            self._table.begin_a_look(asked.seat)

    def _action_ticket(self, guest: Guest) -> str:
        return self._tickets.issue((guest.character, True), ("actions", self._together.rewinds))

    def _actions(self, guest: Guest) -> Iterator[Action]:
        host, table, seat = self.host, self._table, guest.seat
        if guest.character is None:
            yield from rulings(host, guest)
            return
        sheet: Character = self._roster[guest.character] if seat is None else table.characters[seat]
        if seat is None:
            others = [
                key for key in self._present if key not in (None, guest.character, *table.character_ids)
            ]
            friends = {key: self._roster[key].name for key in sorted(filter(None, others))}
            yield from self._bookmaker.actions(Onlooker(guest.character, sheet.name), friends)
        yield from acts(host, guest, sheet)
        if seat is not None and seat in table.claimants:
            yield action(
                "Your seat",
                "Take a souvenir",
                entering(host, lambda _: Claim(seat)),
                urgent=True,
                at_once=True,
            )
        if seat is not None and seat in table.playing and table.outcome is None:
            note = "You leave the contest, and your stake stays in the pot."
            yield action(
                "Your seat", "Concede", entering(host, lambda _: Concede(seat)), note=note, tone="bad"
            )
