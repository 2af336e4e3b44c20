"""Runs a table in time: dice, then their events, then the next prompt. It draws nothing."""

from collections.abc import Callable
from typing import Any

from game.campaign.sitting import Sitting
from game.control.controller import Beats, Controller
from game.control.shared_screen import SharedScreen
from game.dice import Gesture
from game.settings import Pace
from game.window.app import App
from rules.engine import Answer, Event, Seat, View
from rules.engine.journal import Entry
from rules.engine.pieces import Viewer
from rules.engine.requests import Request
from scenes.cast.person import Person
from scenes.kit.dice import DieLook
from scenes.kit.theme import palette, seat_colours
from scenes.stages.moment import Cast, Moment
from scenes.stages.registry import stage_of
from scenes.table.ambience import Ambience
from scenes.table.live_odds import LiveOdds
from scenes.table.playback import Playback
from scenes.table.released import ReleasedNames
from scenes.table.thrower import Thrower
from scenes.talk.occasions import on_event, on_sitting_down
from scenes.talk.patter import Patter

_PAUSE_BEFORE_AUTOMATIC = 0.45
_MOST_WATCHERS = 6


class Host(ReleasedNames):
    def __init__(self, app: App, sitting: Sitting, on_change: Callable[[], None]) -> None:
        self.app = app
        self.sitting = sitting
        self.table = Controller(sitting)
        self.screen = SharedScreen(self.table, app.settings)
        self.stage = stage_of(self.table.contest)
        self._on_change = on_change
        self.changes = 0
        self._idle = 0.0
        self._asked: tuple[object, Request | None] = None, None
        self.ambience = Ambience()
        view = self.screen.seen.view()
        self.live_odds = LiveOdds(app, sitting)
        self.layout = self.stage.layout(view)
        self.playback = Playback(self.stage, app.audio, view, self._overhear)
        self.thrower = Thrower(app, sitting, self.layout.tray.w / self.layout.tray.h, self._cast())
        self.patter = Patter(app, self.thrower.cast.characters, sitting.id)

    def open(self) -> None:
        """Plays the antes of a new table, or picks an old one up where it stopped."""
        self.rest()
        if self.table.dice_in_the_air:
            self.throw()
        else:
            view = self.playback.view
            if not (self.table.can_undo or self.table.is_an_interlude):
                self.patter.consider(
                    on_sitting_down(self.app.campaign.records, self.table.character_ids, view), view
                )
            self._play(self.screen.seen.opening())

    @property
    def busy(self) -> bool:
        return self.thrower.in_flight or self.playback.playing

    @property
    def request(self) -> Request | None:
        """What is being asked, as the viewer may see it, once the events before it have played."""
        if self.playback.playing:
            return None
        asking = self.table.request_id, self.screen.viewer, self.changes
        if self._asked[0] != asking:  # censoring it for every frame would cost more than drawing one
            self._asked = asking, self.screen.seen.request()
        return self._asked[1]

    @property
    def stage_is_moving(self) -> bool:
        return self.playback.playing or (self._liveliness > 0 and not self.thrower.in_flight)

    @property
    def animating(self) -> bool:
        moving = self.busy or self.thrower.felt.animating or self.stage_is_moving
        return moving or bool(self.patter.remark) or self.live_odds.running or self.screen.goes_by_itself()

    def moment(self) -> Moment[Any]:
        playback = self.playback
        t = 1 if self.app.settings.reduced_motion else playback.t
        shown = playback.view, playback.before, playback.event
        return Moment(*shown, t, self.request, self.thrower.cast, self.ambience.clock, self._liveliness)

    def advance(self, seconds: float) -> None:
        speed = self.app.settings.pace.speed * self.stage.tempo
        if self.table.hurrying:
            speed = max(speed, Pace.QUICK.speed * 1.4)
        if not self.thrower.in_flight and (self.playback.playing or self._liveliness):
            self.ambience.advance(seconds, None if self.playback.playing else self._idle)
        self.patter.advance(seconds)
        self.thrower.weigh_the_throw()
        self.thrower.felt.update(min(seconds, 0.1) * speed)
        if self.thrower.in_flight:
            if not self.thrower.felt.rolling:
                self._land()
        elif self.playback.playing:
            self._advance_events(min(seconds, 0.1) * speed)
        else:
            self._idle += seconds
            if self.screen.goes_by_itself() and self._idle * speed > _PAUSE_BEFORE_AUTOMATIC:
                self.go_on()

    def skip(self) -> None:
        self.thrower.felt.skip()
        if self.thrower.in_flight:
            self._land()
        if self.playback.playing:
            self.rest()

    def go_on(self, request_id: str | None = None) -> None:
        """Throws the dice, or plays the suggested move."""
        if self.table.wants_dice:
            self.throw()
        else:
            self.step(lambda room: self.table.take_the_suggestion(room, request_id))

    def dice_in_hand(self) -> list[DieLook]:
        return self.thrower.in_hand(self.playback.view)

    def throw(self, gesture: Gesture | None = None) -> None:
        if not self.screen.seen.to_throw():
            self.type_dice({})
            return
        self.peek(None)
        with self.table.answering(self.screen.room):
            self.thrower.throw(self.playback.view, gesture)
        self._changed()

    def type_dice(self, faces: dict[str, int]) -> None:
        self.step(lambda room: self.table.type_dice(room, faces))

    def decide(self, answer: Answer, request_id: str | None = None) -> None:
        self.step(lambda room: self.table.decide(room, answer, request_id))

    def accept(self, offer: str) -> None:
        self.step(lambda room: self.table.accept(room, offer))

    def look(self) -> None:
        """Draws the curtain for whoever has been called up."""
        if called := self.screen.called():
            self.peek(called.seat)

    def add(self, entry: Entry) -> None:
        self.step(lambda room: self.table.amend(room, entry))

    def abandon(self) -> None:
        self.step(self.table.abandon)

    def undo(self) -> None:
        self.table.undo(self.screen.room)
        self.screen.peeker = None
        self.rest()
        self.patter.remark = None

    def play_npc_secrets(self, by_hand: bool) -> None:
        self.app.prefer(npc_secrets=by_hand)
        self.rest()

    def peek(self, seat: Seat | None) -> None:
        if seat != self.screen.peeker:
            self.screen.peek(seat)
            self._show_now()
            self._changed()

    def rest(self) -> None:
        """Shows the table as it stands now, and waits."""
        self.thrower.cast = self._cast()
        self._idle = 0
        self.screen.catch_up()
        self.live_odds.refresh()
        self.playback.news = self.table.seen_by(self.screen.room).news()
        self._show_now()
        self._changed()

    def step(self, take: Callable[[Viewer], Beats]) -> None:
        """Plays what follows, as the room may see it."""
        peeker = self.screen.peeker
        self.peek(None)
        self._play(beats := take(self.screen.room))
        if peeker is not None and not beats and self.screen.still_looking(peeker):
            self.peek(peeker)

    def _show_now(self) -> None:
        self.playback.rest_on(self.screen.seen.view(), self.playback.news)
        self.thrower.show(self.playback.view, waiting=True)

    def _overhear(self, event: Event, before: View[Any], view: View[Any]) -> None:
        if not (self.table.is_an_interlude or view.set_aside):
            self.patter.consider(list(on_event(event, before, view)), view)

    def _changed(self) -> None:
        self.changes += 1
        self._on_change()

    def _land(self) -> None:
        self.thrower.in_flight = False
        self.step(lambda room: self.table.land(room, self.thrower.felt.faces))

    def _play(self, beats: Beats) -> None:
        self.playback.play(beats)
        self._advance_events(0)
        self._changed()

    def _advance_events(self, seconds: float) -> None:
        self.playback.advance(seconds)
        if self.playback.playing:
            self.thrower.show(self.playback.on_the_felt, waiting=False)
        else:
            self.rest()

    @property
    def _liveliness(self) -> float:
        alive = (self.stage.ambient or self.ambience.breeze.felt) and not self.app.settings.reduced_motion
        return Ambience.liveliness(self._idle) * alive

    def _cast(self) -> Cast:
        characters = [self.app.campaign.roster[character_id] for character_id in self.table.character_ids]
        colours = seat_colours(characters, self.app.settings.colour_blind, self.table.character_ids)
        return Cast(characters, colours, self.stage.dice_style, self.stage.liveries, self._watchers())

    def _watchers(self) -> list[Person]:
        colours = palette(self.app.settings.colour_blind)
        return [
            Person.of(each, colours[each.colour_as(key)]).worn_as(each)
            for key, each in self.app.campaign.roster.active().items()
            if not each.npc and key not in self.table.character_ids
        ][:_MOST_WATCHERS]
