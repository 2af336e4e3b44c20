"""Where every message is dealt with, and every page is made. It runs on the window's thread."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.campaign.campaign import Campaign, Header
from game.campaign.savefile import DamagedSaveError
from game.companion.cards import as_themselves
from game.companion.door import Door
from game.companion.lines import Line
from game.companion.messages import Hello, Join, Leave, Message, Move, Perform
from game.companion.pages import Notice, Page, Person
from game.companion.table import RemoteTable
from rules.character import Character
from rules.errors import IllegalError, UserError

_PAGES_A_FRAME = 2


class Desk:
    """A character is named by its id in the campaign, and the DM by None."""

    def __init__(self, campaign: Campaign, portray: Callable[[Character | None], Person]) -> None:
        self.door = Door(campaign)
        self.table: RemoteTable | None = None
        self._portray = portray
        self._moves: dict[tuple[int | None, bool], tuple[Line, Move]] = {}
        self._pages: dict[int | None, Page] = {}
        self._outdated: list[int | None] = []
        self._changed = True

    @property
    def has_work(self) -> bool:
        return self._changed or bool(self._outdated)

    def dm_is_waiting(self) -> bool:
        return any(character is None for character, _ in self._moves)

    def changed(self) -> None:
        self._changed = True

    def open_campaign(self, campaign: Campaign) -> None:
        self.door = self.door.for_another(campaign)
        self.set_table(None)

    def set_table(self, table: RemoteTable | None) -> None:
        self.table, self._moves, self._pages = table, {}, {}
        self.changed()

    def hear(self, line: Line, message: Message | None) -> None:
        """None is a line that has closed."""
        self.changed()
        with _explaining(line):
            match message:
                case None:
                    self.door.forget(line)
                case Hello():
                    self.door.greet(line, message.tokens)
                case Join():
                    self.door.ask(line, message.character)
                case Leave():
                    self.door.leave(line)
                case Move():
                    self._queue(line, message)

    def play(self) -> None:
        """Call this while the table is in sight. Until then, moves wait."""
        if not (table := self.table):
            return
        for key, (line, move) in list(self._moves.items()):
            if table.is_ready_for(key[0]):
                del self._moves[key]
                self.changed()
                with _explaining(line):
                    table.take(key[0], move)
        if self._changed:
            self._seat_devices()
            table.play_what_is_held()

    def publish(self) -> None:
        """A few pages at a time, so that no frame waits for all of them."""
        if self._changed:
            self._changed = False
            self.door.show_the_doorway()
            self._seat_devices()
            awake = [device.character for device in self.door.inside.values()]
            if not (self.table and self.table.host.busy):  # a sleeper's page is about to fall behind
                self._pages = {character: self._pages[character] for character in self._pages.keys() & awake}
            self._outdated = list(dict.fromkeys([*self._outdated, *awake]))
        for character in self._outdated[:_PAGES_A_FRAME]:
            self._outdated.remove(character)
            if lines := [line for line, device in self.door.inside.items() if device.character == character]:
                page = self._pages[character] = self._page(character)
                for line in lines:
                    line.show(page)

    def _queue(self, line: Line, move: Move) -> None:
        if not (device := self.door.inside.get(line)):
            raise IllegalError("The DM has not let this device in.")
        if not self.table:
            raise IllegalError("No contest is being played.")
        key = device.character, isinstance(move, Perform)
        if key not in self._moves or self._moves[key][1].ticket != move.ticket:
            self._moves[key] = line, move
        elif isinstance(move, Perform) and move != self._moves[key][1]:
            raise IllegalError("Your last action is still waiting for the big screen.")

    def _seat_devices(self) -> None:
        present = {device.character for device in self.door.present}
        self._moves = {key: move for key, move in self._moves.items() if key[0] in present}
        if self.table:
            self.table.seat_devices(present, {device.character for device in self.door.inside.values()})

    def _page(self, character: int | None) -> Page:
        table, before = self.table, self._pages.get(character)
        if table and table.host.busy and before:
            return table.while_busy(before, character)
        campaign = self.door.campaign
        sheet = None if character is None else campaign.roster[character]
        page = Page(
            role="player" if sheet else "dm", campaign=campaign.read(Header).name, you=self._portray(sheet)
        )
        if table and table.host.busy:
            return page.model_copy(update={"busy": True})
        page.you = as_themselves(page.you, sheet) if sheet else page.you
        return table.filled_in(page, character) if table else page


@contextmanager
def _explaining(line: Line) -> Iterator[None]:
    try:
        yield
    except DamagedSaveError:
        raise
    except UserError as error:
        line.tell(Notice(text=str(error)))
