"""Who is at the end of each line: a stranger, somebody who asks to join, or a device that the DM let in."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from game.campaign.campaign import Campaign, Document
from game.companion import limits
from game.companion.addresses import is_loopback
from game.companion.lines import Line
from game.companion.pages import Admitted, Doorway, Notice
from rules.errors import IllegalError

THE_DM = "The DM"
_HUES = ("amber", "black", "copper", "golden", "green", "grey", "red", "silver", "violet", "white")
_BEASTS = ("badger", "boar", "crow", "drake", "fox", "hare", "heron", "otter", "stag", "wolf")


class Device(BaseModel):
    """Only its token's hash is kept, so a copy of the campaign lets nobody in."""

    model_config = ConfigDict(frozen=True)

    digest: str
    character: int | None  # None is the DM
    local: bool = False  # this computer's own browser, whose token is no good from anywhere else


class Devices(Document):
    key = "devices"
    admitted: tuple[Device, ...] = ()


class Joiner(NamedTuple):
    line: Line
    character: int | None
    name: str
    sign: str


class Door:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.devices = campaign.read(Devices).admitted
        self.inside: dict[Line, Device] = {}
        self.joiners: dict[Line, Joiner] = {}
        self.present: set[Device] = set()  # those heard from since it opened, though they may be asleep now
        self.refused: set[str] = set()  # addresses that may not ask again until the DM invites anew
        self._tokens: dict[Line, tuple[str, ...]] = {}
        self._names: dict[int, str] = {}
        self.read_the_roster()

    @property
    def strangers(self) -> list[Line]:
        return [line for line in self._tokens if line not in self.inside]

    def for_another(self, campaign: Campaign) -> "Door":
        """Everyone is met afresh, by the same tokens."""
        door = Door(campaign)
        for line, tokens in self._tokens.items():
            door.greet(line, tokens)
        return door

    def greet(self, line: Line, tokens: tuple[str, ...]) -> None:
        if line in self._tokens:
            raise IllegalError("This page has said hello already.")
        digests = set(map(_digest, tokens))
        known = [d for d in self.devices if d.digest in digests and (is_loopback(line.peer) or not d.local)]
        if not known and len(self.strangers) >= limits.MOST_STRANGERS:
            line.hang_up("Too many devices are at the door. Try again in a moment.")
            return
        self._tokens[line] = tokens
        if known:
            self._let_in(line, known[-1])

    def ask(self, line: Line, character: int | None) -> None:
        names = dict[int | None, str]([(None, THE_DM), *self._names.items()])
        if line not in self.strangers:
            raise IllegalError("This device cannot ask for a seat now.")
        if line.peer in self.refused:
            raise IllegalError("Ask the DM to open “Invite phones”, and then try again.")
        if character not in names:
            raise IllegalError("That character is not on offer.")
        if line not in self.joiners and len(self.joiners) >= limits.MOST_JOINERS:
            raise IllegalError("Too many are waiting for the DM. Try again in a moment.")
        signs = {f"{hue} {beast}" for hue in _HUES for beast in _BEASTS}
        sign = secrets.choice(sorted(signs - {each.sign for each in self.joiners.values()}))
        self.joiners[line] = Joiner(line, character, names[character], sign)

    def admit(self, joiner: Joiner) -> None:
        """It takes the place of any other device that the character had."""
        if self.joiners.get(joiner.line) != joiner:
            raise IllegalError("That phone has stopped asking.")
        token, device = self._enrol(joiner.character, local=False)
        del self.joiners[joiner.line]
        self._tokens[joiner.line] += (token,)
        joiner.line.tell(Admitted(token=token))
        self._let_in(joiner.line, device)

    def refuse(self, joiner: Joiner) -> None:
        self.refused.add(joiner.line.peer)
        if self.joiners.pop(joiner.line, None):
            joiner.line.tell(Notice(text="The DM said no."))

    def token_for_this_computer(self) -> str:
        return self._enrol(None, local=True)[0]

    def turn_out(self, device: Device, reason: str = "The DM has turned this device out.") -> None:
        self._store(tuple(each for each in self.devices if each != device), reason)

    def read_the_roster(self) -> None:
        """A character who has retired, or become an NPC, takes no phone along."""
        self._names = {key: each.name for key, each in self.campaign.roster.active().items() if not each.npc}
        for device in self.devices:
            if device.character is not None and device.character not in self._names:
                self.turn_out(device, "That character is no longer one of the players.")

    def leave(self, line: Line) -> None:
        self.joiners.pop(line, None)
        if device := self.inside.get(line):
            self.turn_out(device, "This device has given up its seat.")

    def forget(self, line: Line) -> None:
        """A line that drops keeps its seat."""
        for lines in (self._tokens, self.inside, self.joiners):
            lines.pop(line, None)

    def show_the_doorway(self) -> None:
        names = list(self._names.items())
        for line in self.strangers:
            asking = self.joiners.get(line)
            line.show(
                Doorway(names=names, asked=asking.name, sign=asking.sign) if asking else Doorway(names=names)
            )

    def _enrol(self, character: int | None, local: bool) -> tuple[str, Device]:
        others = [each for each in self.devices if (each.character, each.local) != (character, local)]
        if len(others) >= limits.MOST_DEVICES:
            raise IllegalError(f"A campaign keeps {limits.MOST_DEVICES} devices. Turn one out first.")
        token = secrets.token_urlsafe(32)
        device = Device(digest=_digest(token), character=character, local=local)
        self._store((*others, device), "Another device has taken this seat.")
        return token, device

    def _store(self, devices: tuple[Device, ...], farewell: str) -> None:
        self.campaign.write(Devices(admitted=devices))
        self.devices = devices
        self.present &= set(devices)
        for line in [line for line, device in self.inside.items() if device not in devices]:
            del self.inside[line]
            line.tell(Notice(text=farewell))

    def _let_in(self, line: Line, device: Device) -> None:
        self.inside[line] = device
        self.present.add(device)
        for old in [each for each, its in self.inside.items() if its == device][
            : -limits.MOST_LINES_A_DEVICE
        ]:
            self.forget(old)
            old.hang_up("This seat is open in another tab.")


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
