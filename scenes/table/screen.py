"""The table: one frame that hosts any contest."""

from collections.abc import Hashable, Sequence
from functools import partial
from time import perf_counter

import pygame

from game.campaign.campaign import Header
from game.campaign.sitting import Sitting
from game.control.together import Together
from game.window.app import App
from rules.cheating import RULING
from rules.engine import Choose, Decision, Pick, Wager, Write, editions
from rules.engine.requests import Request
from rules.engine.stakes import Presented
from scenes.acts.dialog import ActsDialog
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import key_name
from scenes.kit.dialog import Question, Reader
from scenes.kit.grip import Grip
from scenes.kit.screen import Screen
from scenes.kit.widgets import Button
from scenes.rules_card import rules_card
from scenes.secrets.note import is_a_note, note_prompt
from scenes.secrets.screen import SCREEN_KEY, DmScreen
from scenes.side_bets import SideBetsDialog
from scenes.stakes.ceremony import Ceremony
from scenes.stakes.menu import STAKES_KEY, stakes_menu
from scenes.table.caught import CaughtScene
from scenes.table.curtain import PEEK_KEY, Curtain
from scenes.table.dm_panel import DmPanel
from scenes.table.frame import draw_table
from scenes.table.host import Host
from scenes.table.menu import table_menu
from scenes.table.onward import Onward
from scenes.table.prompts import prompt_for
from scenes.table.prompts.choices import WritePrompt
from scenes.table.prompts.looks import BehindTheCurtain, CallUp
from scenes.table.prompts.prompt import Prompt
from scenes.table.reference import REFERENCE_KEY, ReferenceCard
from scenes.table.result import ResultPrompt, reckoning
from scenes.table.understudy import Understudy, put_off_collecting
from scenes.talk.dictation import SPEAK_KEY, ask_for_a_line

_KEYS_THAT_ALSO_ACT = (
    "f1",
    "f2",
    "f3",
    "f4",
    "f5",
    "f6",
    "f7",
    "f8",
    "backspace",
    "ctrl+z",
    "tab",
    "escape",
    "z",
)
_DRUMMING_SECONDS = 0.7
_HOLD_SECONDS = 0.5
_OLDER_RULES = "This table finishes under the older rules that it began with. A few of these are newer."


class TableScreen(Screen):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.host = Host(app, sitting, self._changed)
        self.scenery = self.host.stage.scenery
        self._grip = Grip(self, self.host.thrower.felt, self.host.dice_in_hand, self.host.throw)
        self._prompt: tuple[Hashable, Prompt] | None = None
        self._together = Together(sitting)
        self._greeted = ""  # the id of the last request that opened a card of its own
        self._last_space = -_DRUMMING_SECONDS
        self._holding = False  # Space has called a look up, and is still down
        self._opened = False
        self._chapter = self._place_in_the_story
        self._ended = self.host.table.finished  # and any prize has been presented
        self._presented = len(self.host.screen.seen.events(Presented))
        app.campaign.amend(Header, at_table=sitting.id)

    def uncovered(self) -> None:
        super().uncovered()
        if not self._opened:
            self._opened = True
            self.host.open()
            table = self.host.table
            Understudy.of(self.app).learn(self.app, table.contest, table.character_ids, table.settings)
            put_off_collecting(self.app)
            if not self.host.busy and self.host.table.follow_the_switch():
                self.host.rest()
        elif not self.host.busy:
            self.host.table.follow_the_switch()
            self.host.rest()

    def covered(self) -> None:
        self.host.peek(None)  # the table would never hear the peek key being let go

    def closed(self) -> None:
        self.host.live_odds.stop()

    @property
    def animating(self) -> bool:
        return self.host.animating or self._wants_a_card is not None or self._has_just_ended

    def update(self, seconds: float) -> None:
        self.host.advance(seconds)
        self.stale |= self.host.live_odds.poll() or self._place_in_the_story != self._chapter
        self.stirring = self.host.stage_is_moving and self.host.ambience.due
        self._chapter = self._place_in_the_story
        Understudy.of(self.app).attend()
        if asked := self._wants_a_card:
            self._greeted, self.host.table.hurrying = self.host.table.request_id, False
            if isinstance(asked, Write):
                WritePrompt(self.host, asked).open_the_field()
            else:
                self.app.push(CaughtScene(self.host, asked))
        elif self._has_just_ended:
            self._close_the_proceedings()
        elif not self.host.table.finished:
            self._ended = False
            self._presented *= self.host.table.outcome is not None

    def draw(self, c: Canvas) -> None:
        c.hotkey("ctrl+z", self.undo)
        c.hotkey(SCREEN_KEY, self._go_behind_the_screen)
        c.hotkey(STAKES_KEY, lambda: self.app.push(stakes_menu(self.host)))
        c.hotkey(SPEAK_KEY, partial(ask_for_a_line, self.app, self.host.patter, self.host.table.characters))
        parts = c.unmoving("controls", lambda: (self._current_prompt(), self._links(), self._aids()))
        draw_table(c, self.host, *parts)

    def render(self, surface: pygame.Surface) -> list[pygame.Rect]:
        began, only_stirring = perf_counter(), self.stirring and not self.stale
        dirty = super().render(surface)
        if only_stirring:
            self.host.ambience.cost = perf_counter() - began
        return dirty

    def draw_live(self, surface: pygame.Surface) -> list[pygame.Rect]:
        return self.host.thrower.felt.draw(surface)

    def live_state(self) -> object:
        return None if self.host.thrower.felt.animating else self._chapter

    def intercept(self, event: pygame.event.Event) -> bool:
        host = self.host
        if event.type == pygame.WINDOWFOCUSLOST or (
            event.type == pygame.KEYUP and key_name(event) == PEEK_KEY
        ):
            host.peek(None)
        elif event.type == pygame.KEYUP and key_name(event) == "space":
            if self._holding and self.app.clock - self._last_space >= _HOLD_SECONDS:
                self._end_the_held_look()
            self._holding = False
        elif self._drums_past_the_end(event) or self._interrupts(event):
            return True
        return not host.busy and host.table.wants_dice and self._grip.handle(event)

    def undo(self) -> None:
        table = self.host.table
        if table.undo_gives_hindsight:
            text = "The dice after that choice have been seen, and will lie the same. Let it be made again?"
            text += " The log will say so."
        elif table.undo_passes_a_reveal and not self.app.settings.open_hands:
            text = "That step showed the table a secret, and nobody can unsee it. Undo it all the same?"
        else:
            self.host.undo()
            return
        self.app.push(
            Question(self.app, "For the DM", text, Button("Undo", self.host.undo, "return", main=True))
        )

    def leave(self) -> None:
        if (table := self.host.table).is_an_interlude and not table.finished:
            table.abandon(self.host.screen.room)  # or its spells would never reach the next table
        self.app.campaign.amend(Header, at_table=None)
        while self in self.app.scenes:
            self.app.pop()

    @property
    def _place_in_the_story(self) -> object:
        return self.host.playback.chapter, self.host.thrower.hides_sums, self.host.patter.remark

    def _changed(self) -> None:
        self.stale = True

    def _go_behind_the_screen(self) -> None:
        self.app.push(DmScreen(self.host, self.leave))

    @property
    def _has_just_ended(self) -> bool:
        return self.host.table.finished and not (self._ended or self.host.busy)

    def _close_the_proceedings(self) -> None:
        self._ended, cast = True, self.host.moment().cast
        if self.host.table.is_an_interlude:
            self.leave()
        awards = self.host.screen.seen.events(Presented)
        fresh, self._presented = awards[self._presented :], len(awards)
        for award in reversed(fresh):
            assert award.seat is not None
            winner, colour = cast.characters[award.seat], cast.colour(award.seat)
            self.app.push(
                Ceremony(self.app, winner, colour, award.what, prize=award.prize, sealed=award.sealed)
            )

    def _key_for(self, event: pygame.event.Event) -> str | None:
        """The key of the control that a press is aimed at: empty if there is none, and None for no press."""
        if event.type == pygame.KEYDOWN:
            control = self.controls.for_key(key_name(event))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            control = self.controls.at(event.pos)
        else:
            return None
        return control.key if control else ""

    def _drums_past_the_end(self, event: pygame.event.Event) -> bool:
        """Whoever taps the main button along must stop before it shows a hand, or stakes a rematch."""
        if self._key_for(event) != "space":
            return False
        pause, self._last_space = self.app.clock - self._last_space, self.app.clock
        note = is_a_note(self.host.request) and not self.host.screen.goes_by_itself()
        called = not self.host.busy and (note or self.host.screen.called() is not None)
        self._holding = called and not note and event.type == pygame.KEYDOWN
        if called and pause < _DRUMMING_SECONDS:
            self.say("Not so fast: the next press shows a hand.")
        return pause < _DRUMMING_SECONDS and (called or (self.host.table.finished and not self.host.busy))

    def _interrupts(self, event: pygame.event.Event) -> bool:
        """Any key or click skips what is playing. Only the frame's own keys then do anything more."""
        host = self.host
        key = self._key_for(event)
        if key is None or not (host.busy or (host.table.hurrying and host.screen.goes_by_itself())):
            return False
        host.table.hurrying &= key == "f4"
        host.skip()
        self.stale = True
        if key not in _KEYS_THAT_ALSO_ACT and event.type == pygame.MOUSEBUTTONDOWN:
            self.is_double_click(event)
        return key not in _KEYS_THAT_ALSO_ACT

    def _current_prompt(self) -> Prompt:
        host, table = self.host, self.host.table
        if (
            host.screen.goes_by_itself()
            and not host.busy
            and host.request
            and not (table.hurrying or table.paused)
        ):
            return Prompt(host, host.request.prompt, [Button("Go on", host.go_on, "space")])
        if host.busy:
            text = host.request.prompt if host.thrower.in_flight and host.request else host.playback.news
            return Prompt(host, text, [Button("Skip", host.skip, "space")])
        if not (request := host.request):
            assert table.outcome
            return ResultPrompt(
                host, table.outcome, Onward(host, self.leave, self._go_on_to).buttons(table.outcome)
            )
        if isinstance(request, Decision) and is_a_note(request) and not host.screen.left_to_a_device():
            return note_prompt(host, request)
        prompt = self._standing_prompt(request)
        if called := host.screen.called():
            return CallUp(host, called)
        if isinstance(request, Decision) and (request.offers or request.aside or self._is_looking(request)):
            return BehindTheCurtain(host, prompt, request)
        return prompt

    def _standing_prompt(self, request: Request) -> Prompt:
        """Chips put down and dice picked out stay so, whatever anyone else does meanwhile."""
        if not isinstance(request, Decision):
            return prompt_for(self.host, request)
        half_made = isinstance(request, Wager | Pick)
        mark = (self._together.mark(request), repr(request)) if half_made else self.host.table.request_id
        if not self._prompt or self._prompt[0] != mark:
            self._prompt = mark, prompt_for(self.host, request)
        return self._prompt[1]

    def _is_looking(self, decision: Decision) -> bool:
        return decision.seat is not None and decision.seat == self.host.screen.peeker

    def _end_the_held_look(self) -> None:
        """The end of a look that was held. It settles a secret choice, and leaves an open one to be made."""
        host, asked = self.host, self.host.request
        main = self.controls.for_key("space")
        if isinstance(asked, Decision) and asked.look and asked.secret and self._is_looking(asked) and main:
            main.action()
        else:
            host.peek(None)

    def _links(self) -> Sequence[Button]:
        app, host = self.app, self.host
        return [
            Button("Rules", self._read_rules, "f1"),
            Button("Log", self._read_log, "f2"),
            Button("Undo", self.undo if host.table.can_undo else None, "backspace"),
            Button(
                "DM", lambda: app.push(DmPanel(host, self.leave, behind=self._go_behind_the_screen)), "tab"
            ),
            Button("Menu", lambda: app.push(table_menu(host, self.leave)), "escape"),
        ]

    def _aids(self) -> Sequence[Button]:
        host, table = self.host, self.host.table
        aids = []
        if card := host.stage.reference(host.playback.view):
            aids.append(
                Button(card.label, lambda: self.app.push(ReferenceCard(self.app, card)), REFERENCE_KEY)
            )
        if host.screen.peeker is not None:
            aids.append(Button("Hide", partial(host.peek, None), PEEK_KEY, lit=True))
        elif table.contest.secrets and not self.app.settings.open_hands:
            aids.append(Button("Peek", None if host.busy else lambda: self.app.push(Curtain(host)), PEEK_KEY))
        if table.finished and not host.busy:
            if table.screened or table.contest.secrets:
                aids.append(Button("Suspect", lambda: self.app.push(ActsDialog(host)), "z"))
            return [*aids, Button("The reckoning", lambda: self.app.push(reckoning(host)), "l")]
        if table.takes_acts and host.screen.peeker is None:
            aids.append(Button("Act", lambda: self.app.push(ActsDialog(host)), "z"))
        if table.is_an_interlude:
            return aids
        if table.takes_side_bets:
            aids.append(Button("Side bets", lambda: self.app.push(SideBetsDialog(host)), "f5"))
        if npcs := {seat for seat, character in enumerate(table.characters) if character.npc}:
            on = npcs <= table.automatic
            label = "NPCs: automatic" if on else "NPCs: by hand"
            aids.append(Button(label, partial(table.automate, npcs, not on), "f3", lit=on))
        label = "Playing it out" if table.hurrying else "Play it out"
        return [*aids, Button(label, table.toggle_hurry, "f4", lit=table.hurrying)]

    def _read_rules(self) -> None:
        contest = self.host.table.contest
        card = rules_card(contest, contest.options.parse(self.host.table.settings), self.host.table.screened)
        older = [(_OLDER_RULES, theme.GOLD)] * (self.host.table.edition < editions.LATEST)
        self.app.push(Reader(self.app, contest.name, [*older, *card]))

    def _read_log(self) -> None:
        lines = [(line, theme.INK) for line in self.host.table.seen_by(self.host.screen.room).log()]
        self.app.push(Reader(self.app, "The whole log", lines, from_end=True))

    @property
    def _wants_a_card(self) -> Choose | Write | None:
        """A cheat to be ruled on; or words to be typed, whose letters would otherwise be hotkeys."""
        host, table = self.host, self.host.table
        if host.busy or table.request_id == self._greeted:
            return None
        request = host.request
        if isinstance(request, Write):
            return None if table.is_npc(request.seat) or table.paused else request
        return request if isinstance(request, Choose) and request.topic == RULING else None

    def _go_on_to(self, sitting: Sitting) -> Host:
        self.leave()
        self.app.push(table := TableScreen(self.app, sitting))
        return table.host
