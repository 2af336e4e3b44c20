"""Runs a table in time: dice, then their events, then the next prompt. It draws nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from game.campaign.sitting import Sitting
from game.dice import Gesture
from game.settings import Pace
from game.window.app import App
from rules.cheating import CHEAT
from rules.engine import Answer, Decision, Roll, Seat
from rules.engine.journal import Decided, Entry
from rules.engine.pieces import ALL_SEEING, PUBLIC, Viewer, censored
from rules.engine.requests import Request
from rules.engine.view import Beat
from scenes.kit.dice import DieLook
from scenes.kit.theme import seat_colours
from scenes.stages.moment import Cast, Moment
from scenes.stages.registry import STAGES
from scenes.table.live_odds import LiveOdds
from scenes.table.playback import Playback
from scenes.table.thrower import Thrower

_PAUSE_BEFORE_AUTOMATIC = 0.45
_AMBIENT_SECONDS = 4


class Host:
    def __init__(self, app: App, sitting: Sitting, on_change: Callable[[], None]) -> None:
        self.app = app
        self.sitting = sitting
        self.stage = STAGES[sitting.contest.id]
        self.peeker: Seat | None = None
        self.hurrying = False  # "play it out"
        self._all_fair = False  # while it is played out, players are not asked whether they cheat
        self.on_paper = False  # secret picks are entered openly, until the last of them is in
        self.paused = False  # after an undo, automatic seats wait to be asked
        self._on_change = on_change
        self._idle = 0.0
        view = sitting.match.view(self.viewer)
        self.live_odds = LiveOdds(app, sitting)
        self.layout = self.stage.layout(view)
        self.playback = Playback(self.stage, app.audio, view)
        self.thrower = Thrower(app, sitting, self.layout.tray.w / self.layout.tray.h, self._cast())

    def open(self) -> None:
        """Plays the antes of a new table, or picks an old one up where it stopped."""
        match = self.sitting.match
        self.rest()
        if self.sitting.notes.flight:
            self.throw()
        elif not match.journal:
            self._play(match.replay(self.viewer))

    @property
    def viewer(self) -> Viewer:
        if self.app.settings.open_hands:
            return ALL_SEEING
        return PUBLIC if self.peeker is None else self.peeker

    @property
    def busy(self) -> bool:
        return self.thrower.in_flight or self.playback.playing

    @property
    def request(self) -> Request | None:
        """What is being asked, as the viewer may see it, once the events before it have played."""
        return None if self.playback.playing else censored(self.sitting.match.request, self.viewer)

    @property
    def stage_is_moving(self) -> bool:
        return self.playback.playing or (self._liveliness > 0 and not self.thrower.in_flight)

    @property
    def animating(self) -> bool:
        moving = self.busy or self.thrower.felt.animating or self.stage_is_moving
        return moving or self.live_odds.running or self.goes_by_itself()

    def moment(self) -> Moment[Any]:
        playback = self.playback
        t = 1 if self.app.settings.reduced_motion else playback.t
        shown = playback.view, playback.before, playback.event
        return Moment(*shown, t, self.request, self.thrower.cast, self.app.clock, self._liveliness)

    def advance(self, seconds: float) -> None:
        speed = self.app.settings.pace.speed * self.stage.tempo
        if self.hurrying:
            speed = max(speed, Pace.QUICK.speed * 1.4)
        self.thrower.felt.update(min(seconds, 0.1) * speed)
        if self.thrower.in_flight:
            if not self.thrower.felt.rolling:
                self._land()
        elif self.playback.playing:
            self._advance_events(min(seconds, 0.1) * speed)
        else:
            self._idle += seconds
            if self.goes_by_itself() and self._idle * speed > _PAUSE_BEFORE_AUTOMATIC:
                self.go_on()

    def skip(self) -> None:
        self.thrower.felt.skip()
        if self.thrower.in_flight:
            self._land()
        if self.playback.playing:
            self.rest()

    def go_on(self) -> None:
        """Throws the dice, or plays the suggested move."""
        request = self.sitting.match.request
        if isinstance(request, Roll):
            self.throw()
        elif request and self._forsworn(request):
            self.decide(request.passive())
        else:
            self.decide(self.sitting.match.suggest())

    def dice_in_hand(self) -> list[DieLook]:
        return self.thrower.in_hand(self.playback.view)

    def throw(self, gesture: Gesture | None = None) -> None:
        if not self.sitting.to_throw():
            self.type_dice({})
            return
        self.peek(None)
        self.paused = True  # until the throw is saved, so that a failing disk is not asked again and again
        self.thrower.throw(self.playback.view, gesture)
        self.paused = False
        self._on_change()

    def type_dice(self, faces: dict[str, int]) -> None:
        self._step(lambda: self.sitting.type_dice(faces, self.viewer))

    def decide(self, answer: Answer) -> None:
        self.add(Decided(answer))

    def add(self, entry: Entry) -> None:
        self._step(lambda: self.sitting.add(entry, self.viewer))

    def undo(self) -> None:
        self.sitting.undo()
        self.peeker, self.hurrying, self.paused = None, False, True
        self.rest()

    def automate(self, seats: set[Seat], on: bool) -> None:
        self.sitting.set_automatic(seats, on)
        self.paused = False

    def toggle_hurry(self) -> None:
        self.hurrying, self.paused = not self.hurrying, False
        self._all_fair = False

    def forswear_cheating(self) -> None:
        self._all_fair, self.paused = True, False

    def peek(self, seat: Seat | None) -> None:
        if seat != self.peeker:
            self.peeker = seat
            self._show_now()
            self._on_change()

    def rest(self) -> None:
        """Shows the table as it stands now, and waits."""
        self.thrower.cast = self._cast()
        self._idle = 0
        request = self.sitting.match.request
        self.hurrying &= request is not None
        self.on_paper &= isinstance(request, Decision) and request.secret
        self.live_odds.refresh()
        self.playback.news = self.sitting.match.news(ALL_SEEING if self.viewer == ALL_SEEING else PUBLIC)
        self._show_now()
        self._on_change()

    def _show_now(self) -> None:
        self.playback.rest_on(self.sitting.match.view(self.viewer), self.playback.news)
        self.thrower.show(self.playback.view, waiting=True)

    def _step(self, take: Callable[[], Sequence[Beat[Any]]]) -> None:
        self.peek(None)
        self.paused = True
        beats = take()
        self.paused = False
        self._play(beats)

    def _land(self) -> None:
        self.thrower.in_flight = False
        self._step(lambda: self.sitting.land(self.thrower.felt.faces, self.viewer))

    def _play(self, beats: Sequence[Beat[Any]]) -> None:
        self.playback.play(beats)
        self._advance_events(0)
        self._on_change()

    def _advance_events(self, seconds: float) -> None:
        self.playback.advance(seconds)
        if self.playback.playing:
            self.thrower.show(self.playback.view, waiting=False)
        else:
            self.rest()

    def goes_by_itself(self) -> bool:
        request, automatic = self.sitting.match.request, self.sitting.notes.automatic
        if self.paused or self.peeker is not None or request is None:
            return False
        if isinstance(request, Decision):
            return (
                request.seat in automatic
                or self._forsworn(request)
                or (self.hurrying and self.is_npc(request.seat))
            )
        return self.hurrying or all(die.seat in automatic for die in self.sitting.to_throw() or request.dice)

    def is_npc(self, seat: Seat | None) -> bool:
        return seat is not None and self.sitting.match.table[seat].npc

    def _forsworn(self, decision: Decision) -> bool:
        return self.hurrying and self._all_fair and decision.topic == CHEAT and not self.is_npc(decision.seat)

    @property
    def _liveliness(self) -> float:
        if not self.stage.ambient or self.app.settings.reduced_motion:
            return 0
        return max(0, min(1, (_AMBIENT_SECONDS - self._idle) / 2))

    def _cast(self) -> Cast:
        characters = [self.app.campaign.roster[character_id] for character_id in self.sitting.seats]
        colours = seat_colours(characters, self.app.settings.colour_blind)
        return Cast(characters, colours, self.stage.dice_style, self.stage.liveries)
