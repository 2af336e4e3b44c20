"""Do something: pick who acts, and then what they do. A kind deed goes to a friend, and the rest to a foe."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.campaign.campaign import RecentDeeds
from game.deeds import usual_deeds
from rules.abilities import Ability, Skill
from rules.engine import Effect, Kind, Seat
from rules.engine.deeds import Deed, told
from rules.engine.figures import ceil_div
from rules.engine.journal import Accuse, Act, Adjust, Probe, Watcher
from rules.engine.pieces import DM
from rules.engine.table import midline
from rules.money import GP
from scenes.acts.forms import another_skill, anything_else
from scenes.kit import theme
from scenes.kit.amount import AmountPrompt
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog, Menu
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, chooser, labelled
from scenes.picker import Picker
from scenes.stakes.menu import stakes_menu
from scenes.table.host import Host

_ACROSS, _MOST_NAMED, _MOST_RECENT = 5, 10, 3
_DIGITS, _LETTERS = "1234567890", "hjkliasdfgtyuopwerxcv"
_USUAL_BRIBES = (GP, 5 * GP, 10 * GP, 25 * GP, 100 * GP)


class ActsDialog(Dialog):
    title = "Do something"
    size = (1800, 1000)

    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self._host, table = host, host.table
        members = {key: host.app.campaign.roster[key] for key in table.character_ids}
        members |= host.app.campaign.roster.active()
        self._members = dict(
            sorted(
                members.items(),
                key=lambda pair: (pair[1].npc, (pair[0] in table.character_ids) == table.takes_acts),
            )
        )
        self._doer = next(iter(self._members))
        seats = table.playing or range(len(table.characters))
        self._friend = min(seats, key=lambda seat: (table.is_npc(seat), seat not in table.awaited()))
        self._foe = max(seats, key=lambda seat: (seat != self._friend, table.is_npc(seat)))
        self._ability = next(iter(table.contest.abilities), Ability.DEX)
        self._quietly = False
        if not table.takes_acts:
            self.title, self.size = "Suspect a cheat", (1800, 420 + 74 * ceil_div(len(table.characters), 3))

    def buttons(self) -> Sequence[Button]:
        table = self._host.table
        if not table.takes_acts:
            return super().buttons()
        affected = any(character.influences for character in table.characters)
        return [
            Button("Remove an effect…", self._choose_a_removal if affected else None, "b"),
            Button("Another skill…", self._ask_another_skill, "n"),
            Button(
                "On the quiet", partial(setattr, self, "_quietly", not self._quietly), "q", lit=self._quietly
            ),
            Button("Close", self.close, "escape"),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        who, room = room.cut_top(116, 12)
        self._draw_doers(c, labelled(c, who, "Who acts"))
        table, name = self._host.table, self._host.playback.view.name
        if not table.takes_acts:
            suspicions = self._suspicions()
            for spec, box in zip(suspicions, room.grid(len(suspicions), 3, 10, 64), strict=True):
                button(c, box, spec)
            return
        questions: list[tuple[str, str, Sequence[Any], Any]] = [
            ("Their friend", "_friend", table.playing, name),
            ("Their foe", "_foe", table.playing, name),
            ("Ability", "_ability", list(Ability), lambda ability: ability.label),
        ]
        for label, field, choices, spell in questions:
            row, room = room.cut_top(54, 10)
            chooser(
                c,
                labelled(c, row, label),
                choices,
                getattr(self, field),
                partial(setattr, self, field),
                spell,
            )
        advice, room = room.cut_bottom(66, 6)
        c.line(room.at(0, 0), room.at(1, 0), theme.BRASS, 2)
        deeds = [*usual_deeds(), *self.app.campaign.read(RecentDeeds).made_up]
        cells = room.cut_top(10)[1].grid(25, _ACROSS, 10)
        for deed, box, key in zip(deeds, cells, _LETTERS, strict=False):
            button(c, box, Button(deed.name, partial(self._do, deed), key))
            c.fill(box.inset(14, 0).cut_bottom(4)[0], theme.BAD if deed.hostile else theme.GOOD, radius=2)
        button(c, cells[-3], Button("Stakes and loans…", self.closing(self._ask_about_stakes), "m"))
        if not table.is_an_interlude:
            button(c, cells[-2], Button("Suspect a cheat…", self._ask_what_they_suspect, "z"))
        button(c, cells[-1], Button("Anything else…", self._ask_anything_else, "space", main=True))
        c.text(self._explanation(deeds), advice, theme.MUTED, 26, align="centre", wraps=True)

    def _draw_doers(self, c: Canvas, room: Box) -> None:
        keys = list(self._members)
        crowded = len(keys) > _MOST_NAMED
        named = keys[: _MOST_NAMED - crowded]
        cells = room.grid(_MOST_NAMED, _ACROSS, 8)
        for key, box, digit in zip(named, cells, _DIGITS, strict=False):
            button(
                c,
                box,
                Button(self._members[key].name, partial(self._pick, key), digit, lit=key == self._doer),
            )
        if crowded:
            label = "Someone else…" if self._doer in named else self._members[self._doer].name
            button(c, cells[-1], Button(label, self._ask_who, "0", lit=self._doer not in named))

    def _ask_who(self) -> None:
        names = {key: member.name for key, member in self._members.items()}
        self.app.push(Picker(self.app, "Who acts?", list(names), names.__getitem__, self._pick))

    def _ask_about_stakes(self) -> None:
        self.app.push(stakes_menu(self._host))

    def _ask_what_they_suspect(self) -> None:
        self.app.push(Menu(self.app, f"{self._members[self._doer].name} will…", self._suspicions()))

    def _suspicions(self) -> list[Button]:
        doer, view = self._at_the_table(), self._host.playback.view
        suspects: dict[str, Seat | None] = {"h": None}
        suspects |= {str(seat + 1): seat for seat in view.seats if seat != doer}
        keys = suspects if self._host.table.takes_acts else ["h", *_LETTERS[1:]]
        return [
            Button("Watch closely", partial(self._enter, Probe(doer, "watch")), "w"),
            Button("Inspect the gear", partial(self._enter, Probe(doer, "inspect")), "e"),
            *(
                Button(f"Accuse {midline(view.name(seat))}", partial(self._enter, Accuse(doer, seat)), key)
                for key, seat in zip(keys, suspects.values(), strict=False)
            ),
        ]

    def _at_the_table(self) -> Seat | Watcher:
        seated, sheet = self._host.table.character_ids, self._members[self._doer]
        return (
            seated.index(self._doer)
            if self._doer in seated
            else Watcher(self._doer, sheet.changed(portrait=""))
        )

    def _ask_anything_else(self) -> None:
        self.app.push(anything_else(self.app, self._do_and_remember))

    def _pick(self, key: int) -> None:
        """Nobody is their own foe."""
        self._doer, table = key, self._host.table
        if table.character_ids[self._foe] == key:
            self._friend, self._foe = self._foe, next((s for s in table.playing if s != self._foe), self._foe)

    def _explanation(self, deeds: Sequence[Deed]) -> str:
        """Of the deed under the pointer, or in focus."""
        controls = self.controls
        places = (controls.hover, controls.focus)
        labels = [control.label for place in places for control in controls.visible if control.place == place]
        if not (deed := next((each for label in labels for each in deeds if each.name == label), None)):
            return "Green deeds go to the friend, and red ones to the foe. They act on d20 rolls alone."
        deed, target = self._filled_in(deed), self._host.playback.view.name(self._target(deed))
        mark = (
            f"{'a passive' if deed.passive else 'a rolled'} {deed.against.label}"
            if deed.against
            else f"DC {deed.dc}"
        )
        test = f"Unless they make a {deed.save.label} save, " if deed.save else ""
        test = f"If {deed.check.label} wins against {mark}, " if deed.check else test
        result = f"has {told(deed.gives)}" if deed.gives else "is sober" * deed.sobers
        return f"{test}{target} {result}." if result else f"{test}it succeeds."

    def _target(self, deed: Deed) -> Seat:
        return self._foe if deed.hostile else self._friend

    def _filled_in(self, deed: Deed, copper: int = 0) -> Deed:
        doer = self._members[self._doer]
        return deed.filled_in(doer.name, self._ability, doer.bardic_die, copper)

    def _do(self, deed: Deed, copper: int | None = None) -> None:
        if deed.takes == "coins" and copper is None:
            advice = "It is paid only if it is taken."
            self.app.push(AmountPrompt(self.app, "How much?", advice, partial(self._do, deed), _USUAL_BRIBES))
            return
        target = self._target(deed)
        self._enter(Act(self._at_the_table(), target, self._filled_in(deed, copper or 0), self._quietly))

    def _enter(self, entry: Act | Adjust | Probe | Accuse) -> None:
        self._host.add(entry)
        self.app.dismiss(self)

    def _do_and_remember(self, deed: Deed) -> None:
        campaign = self.app.campaign
        self._do(deed)
        others = [each for each in campaign.read(RecentDeeds).made_up if each.name != deed.name]
        campaign.amend(RecentDeeds, made_up=(deed, *others)[:_MOST_RECENT])

    def _ask_another_skill(self) -> None:
        def allow(deed: Deed) -> None:
            assert deed.gives
            self._enter(Adjust(self._friend, Effect.of(deed.gives)))

        attempts = [roll.result.attempt for roll in self._host.screen.seen.rolls(_MOST_NAMED)]
        own: list[Ability | Skill] = [
            each.subject
            for each in attempts
            if each.seat == self._friend and each.kind is Kind.CHECK and each.subject
        ]
        name = self._host.playback.view.name(self._friend)
        self.app.push(another_skill(self.app, name, own[-1] if own else self._ability, allow))

    def _choose_a_removal(self) -> None:
        items = [
            Button(f"{character.name}: {each.label}", partial(self._enter, Adjust(seat, Effect.of(each, -1))))
            for seat, character in enumerate(self._host.table.seen_by(DM).view().characters)
            for each in character.influences
        ]
        self.app.push(Menu(self.app, "Remove which?", items))
