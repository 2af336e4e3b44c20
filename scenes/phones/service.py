"""The phones, behind every screen: it follows the window from table to table, and keeps the desk at work."""

import secrets
import webbrowser
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Self

import pygame

from game.campaign.savefile import DamagedSaveError
from game.companion.addresses import EVERYWHERE, LOOPBACK, USUAL_PORT, Adapter, Address, own_adapters
from game.companion.desk import Desk
from game.companion.files import Gallery, page_files
from game.companion.forecasts import Forecasts
from game.companion.pages import Person
from game.companion.server import Server
from game.companion.table import RemoteTable
from game.control.shared_screen import Elsewhere
from game.control.together import Together
from game.files import write_whole
from game.window.app import App, Scene, Service
from rules.character import Character
from rules.errors import UserError
from scenes.hall import Hall
from scenes.kit import fonts
from scenes.kit.dialog import Question
from scenes.kit.screen import Screen
from scenes.phones.dressing import StageDressing
from scenes.phones.knock import Knock
from scenes.phones.painting import Painter
from scenes.phones.switch import reminder
from scenes.seating import own_colour
from scenes.table.caught import CaughtScene
from scenes.table.host import Host
from scenes.table.screen import TableScreen

_WAKE = pygame.event.custom_type()


class Phones(Service):
    def __init__(self, app: App) -> None:
        self.app = app
        self.changes = 0  # goes up whenever anybody comes, goes or asks
        self.pinned = False  # the command line gave the address, so no other is served unasked
        self._gallery = Gallery(secrets.token_bytes(16))
        self._painter = Painter(self._gallery, app.settings)
        self._forecasts = Forecasts(type(app.worker)())
        self._woken = Event()
        self._host: Host | None = None
        self._top: Scene | None = None
        self._state: Hashable = None
        self._no_browser: list[str] = []
        self.desk = Desk(app.campaign, self._portray)
        faces = {f"{face.name.lower()}.ttf": Path(fonts.file_of(face)) for face in fonts.Face}
        self.server = Server(page_files(faces), self._gallery, self._wake)

    @classmethod
    def of(cls, app: App) -> Self:
        """Switches them on, if they are off."""
        if not isinstance(phones := app.phones, cls):
            app.phones = phones = cls(app)
        return phones

    def adapters(self) -> list[Adapter]:
        return own_adapters() if self.app.reaches_out else []

    def listen(self, wanted: Address) -> Address:
        address = self.server.listen(wanted)
        self._remember()
        return address

    def serve(self, host: str) -> Address:
        """On the port that is in use already, since a browser keeps its token by address and port."""
        served = self.server.addresses
        if everywhere := next((each for each in served if each.host == EVERYWHERE), None):
            return everywhere._replace(host=host)
        return self.listen(Address(host, served[0].port if served else USUAL_PORT * self.app.reaches_out))

    def open_the_dms_screen(self) -> str:
        """The token rides in the fragment, which a browser never sends. Returns the address."""
        url = f"{self.serve(LOOPBACK).url}#{self.desk.door.token_for_this_computer()}"
        self.desk.changed()
        if self.app.reaches_out:
            Thread(target=self._browse, args=(url,), daemon=True).start()
        self._say("The DM’s screen is opening in this computer’s browser.")
        return url

    def close(self) -> None:
        if self.app.phones is self:
            self.app.phones = None
            self._remember()
            self._follow(None)
            self.server.close()

    @property
    def restless(self) -> bool:
        return self.desk.has_work or self._gallery.has_orders or self._forecasts.running

    def attend(self) -> None:
        app, desk = self.app, self.desk
        if desk.door.campaign is not app.campaign:
            desk.open_campaign(app.campaign)
        table = next((scene for scene in reversed(app.scenes) if isinstance(scene, TableScreen)), None)
        self._follow(table.host if table else None)
        self._listen_to_devices()
        before = table and table.host.screen.elsewhere
        try:
            self._look_for_changes()
            if table and self._make_way(table):
                desk.play()
            self._look_for_changes()
            desk.publish()
        except DamagedSaveError:
            raise
        except UserError as error:
            self._say(str(error))
        if table:
            table.stale |= table.host.screen.elsewhere != before
        self._announce()
        if self._gallery.has_orders and not (table and table is app.top and table.host.busy):
            self._gallery.paint_a_little()

    def _portray(self, sheet: Character | None) -> Person:
        key = sheet and self.app.campaign.roster.find(sheet.name)
        return self._painter.person(sheet, own_colour(self.app, key, sheet) if sheet and key else None)

    def _listen_to_devices(self) -> None:
        self.changes += self._woken.is_set()
        self._woken.clear()
        present = len(self.desk.door.present)
        for line, message in self.server.heard():
            self.desk.hear(line, message)
        if len(self.desk.door.present) > present:
            self._remember()

    def _follow(self, host: Host | None) -> None:
        if host is self._host:
            return
        if self._host:
            self._host.screen.elsewhere = Elsewhere()
        self._host = host
        self._forecasts.stop()
        self._painter.hang_the_fixtures()
        self.desk.set_table(self._remote(host) if host else None)

    def _remote(self, host: Host) -> RemoteTable:
        dress = StageDressing(self._painter, host.table, host.thrower.cast)
        campaign, series = self.app.campaign, secrets.token_hex(4)
        return RemoteTable(host, Together(host.sitting), dress, campaign, self._forecasts, series)

    def _look_for_changes(self) -> None:
        host, door = self._host, self.desk.door
        at_table = host and (host.changes, host.busy, host.table.request_id, host.table.goes_by_itself())
        if self._top is not self.app.top:
            self._top = self.app.top
            door.read_the_roster()
            self.desk.changed()
        state = door.devices, len(door.joiners), at_table or door.campaign.file.writes
        if self._forecasts.poll() or state != self._state:
            self._state = state
            self.desk.changed()

    def _make_way(self, table: TableScreen) -> bool:
        """Whether the table is in sight. A cheat's scene gives way to a ruling made on the DM's screen."""
        if isinstance(self.app.top, CaughtScene) and self.desk.dm_is_waiting():
            self.app.pop()
        return self.app.top is table

    def _announce(self) -> None:
        """Only over a screen that is at rest, so that nobody is interrupted."""
        app, host = self.app, self._host
        if self._no_browser:
            text = f"No browser would open. Type this into one on this computer:\n{self._no_browser.pop()}"
            app.push(Question(app, "The DM’s screen", text, refusal="Close"))
        at_rest = isinstance(app.top, TableScreen) and host and not host.busy and host.screen.peeker is None
        if (at_rest or isinstance(app.top, Hall)) and not app.top.typing_area:
            for joiner in list(self.desk.door.joiners.values())[:1]:
                app.push(Knock(app, self.desk.door, joiner))

    def _remember(self) -> None:
        if self.app.reaches_out and self.server.addresses:
            with suppress(OSError, UserError):
                reminder().parent.mkdir(parents=True, exist_ok=True)
                write_whole(reminder(), "\n".join(map(str, self.server.addresses)).encode())

    def _browse(self, url: str) -> None:
        if not webbrowser.open(url):
            self._no_browser.append(url)
            self._wake()

    def _say(self, message: str) -> None:
        if isinstance(self.app.top, Screen):
            self.app.top.say(message)

    def _wake(self) -> None:
        """From any thread."""
        if not self._woken.is_set():
            self._woken.set()
            with suppress(pygame.error):
                pygame.event.post(pygame.event.Event(_WAKE))
