"""The DM's secrets: NPCs' hands and tempers, who is cheating, the rigs and the true odds."""

from collections.abc import Iterator
from functools import partial

from game.campaign.campaign import Campaign, Header
from game.companion.actions import Action, Values, action, entering, one_of, whole_number
from game.companion.forecasts import Forecasts
from game.companion.pages import Blank, Note, TableCard, Tag
from game.companion.window import BigScreen, Dressing
from game.rigs import MOST_EDGE, Trick, tricks_for
from rules.engine import listed
from rules.engine.journal import Rigging
from rules.engine.pieces import DM
from rules.engine.rigs import Rig
from rules.money import brief_coins, signed_coins

_GROUP = "Behind the screen"
_GOES_UP = " The screen will go up. Keep it up at honest tables too, or it gives you away."
_LOG_LINES = 40


class BehindTheScreen:
    def __init__(self, host: BigScreen, dress: Dressing, campaign: Campaign, forecasts: Forecasts) -> None:
        self._host, self._dress, self._campaign, self._forecasts = host, dress, campaign, forecasts
        self._table, self._seen = host.table, host.table.seen_by(DM)

    def add_to(self, card: TableCard) -> None:
        """The card is the room's. The DM plays against the players, and is not shown their hands."""
        secrets, view = self._seen.secrets(), self._seen.view()
        position = None if view.outcome else self._seen.position()
        odds = position and self._forecasts.odds(_GROUP, position, roughly=True)
        for seat, (known, place) in enumerate(zip(secrets.seats, card.seats, strict=True)):
            sheet = known.character
            place.purse = brief_coins(sheet.purse_cp)
            place.tags = [Tag(text=sheet.temperament.value)] * sheet.npc
            place.tags += [Tag(text="has cheated", tone="bad")] * known.cheated
            if known.knows_of:
                place.tags.append(Tag(text=f"knows about {listed(list(map(view.name, known.knows_of)))}"))
            place.tags += [
                Tag(text=each.name, tone="bad" if each.harms else "good") for each in sheet.influences
            ]
            if sheet.npc:
                place.rows = self._dress.rows(view, seat)
            if odds:
                place.chance, place.gain = odds.win(seat), signed_coins(round(odds.net[seat] / odds.games))
        rigs = [self._told(rig) for rig in secrets.rigs] or ["The game is honest."]
        card.secrets = [Note(title="Rigs", lines=rigs)]
        if secrets.log:
            card.secrets.append(
                Note(title="What the table was not told", lines=secrets.log[-_LOG_LINES:][::-1])
            )

    def actions(self) -> Iterator[Action]:
        host, table = self._host, self._table
        if table.finished:
            return
        rigs = self._seen.secrets().rigs
        label = "Take the screen down" if table.screened else "Put the screen up"
        turn = partial(self._put_the_screen, not table.screened)
        yield action(_GROUP, label, lambda _: turn(), note="Every rig comes off.", at_once=not rigs)
        if table.contest.secrets and any(each.npc for each in table.characters):
            label = "Leave NPCs their secrets" if table.dm_plays_secrets else "Make NPCs’ secret moves"
            yield action(
                _GROUP, label, lambda _: host.play_npc_secrets(not table.dm_plays_secrets), at_once=True
            )
        for trick in () if table.is_an_interlude else tricks_for(table.contest):
            note = trick.about + _GOES_UP * (not table.screened)
            yield action(
                _GROUP, trick.rig.name, partial(self._rig, trick), *self._aim(trick), note=note, tone="bad"
            )
        if rigs:
            told = {self._told(rig): rig for rig in rigs}
            which = one_of("rig", "Which", [(words, words) for words in told])
            remove = entering(host, lambda values: Rigging(told[values["rig"]], off=True))
            yield action(_GROUP, "Take a rig off", remove, which, tone="good")

    def _aim(self, trick: Trick) -> Iterator[Blank]:
        table = self._table
        if trick.takes == "runner":
            yield one_of("runner", "The horse", [(name, name) for name in table.contest.runners])
            yield one_of("favours", "It runs", [("yes", "Fast"), ("", "Slow")])
            return
        npcs = [seat for seat in table.playing if table.is_npc(seat) and not table.contest.against_house]
        everyone = [
            ("", table.contest.house),
            *((seat, table.characters[seat].name) for seat in table.playing),
        ]
        yield one_of("favours", "It works", [("yes", "For"), ("", "Against")])
        yield one_of("seat", "Whom", everyone, next(iter(npcs), None))
        if trick.takes == "amount":
            yield Blank(key="amount", label="By", value="2")

    def _rig(self, trick: Trick, values: Values) -> None:
        seat = int(values["seat"]) if values.get("seat") else None
        amount = whole_number(values.get("amount", "2"), 1, MOST_EDGE)
        rig = trick.aimed(seat, bool(values["favours"]), values.get("runner", ""), amount)
        self._put_the_screen(True)
        self._host.step(lambda room: self._table.amend(room, Rigging(rig)))

    def _put_the_screen(self, up: bool) -> None:
        self._campaign.amend(Header, screened=up)
        if self._table.follow_the_switch():
            self._host.rest()

    def _told(self, rig: Rig) -> str:
        return rig.told([each.name for each in self._table.characters])
