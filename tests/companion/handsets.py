"""Devices with no socket, which read and write the very text that a socket would carry."""

import json
from random import Random

from game.companion.desk import Desk
from game.companion.files import Gallery
from game.companion.forecasts import Forecasts
from game.companion.lines import Line
from game.companion.messages import read_message
from game.companion.table import RemoteTable
from game.control.controller import Controller
from game.control.shared_screen import SharedScreen
from game.control.together import Together
from game.settings import Settings
from game.worker import InlineWorker
from rules.engine.pieces import PUBLIC
from scenes.kit.theme import seat_colours
from scenes.phones.dressing import StageDressing
from scenes.phones.painting import Painter
from scenes.stages.moment import Cast
from scenes.stages.registry import stage_of


class Handset:
    def __init__(self, room, tokens=(), peer="127.0.0.1"):
        self.room, self.line, self._wire = room, Line(peer), []
        self.say("hello", tokens=tokens)

    def say(self, kind, **fields):
        self.room.desk.hear(self.line, read_message(json.dumps({"type": kind, **fields})))
        self.room.attend()

    def drop(self):
        self.room.desk.hear(self.line, None)
        self.room.attend()

    def join(self, character):
        self.say("join", character=character)
        self.room.desk.door.admit(self.room.desk.door.joiners[self.line])
        self.room.desk.changed()
        self.room.attend()
        return self

    @property
    def wire(self):
        self._wire += self.line.unsent()
        return self._wire

    def heard(self, *kinds):
        return [message for message in map(json.loads, self.wire) if message["type"] in kinds]

    @property
    def page(self):
        return next(page for page in map(json.loads, reversed(self.wire)) if page["type"] in ("page", "door"))

    @property
    def question(self):
        return self.page["question"]

    @property
    def notices(self):
        return [notice["text"] for notice in self.heard("notice")]

    @property
    def token(self):
        return self.heard("admitted")[-1]["token"]

    def reply(self, kind, **fields):
        self.say(kind, ticket=self.question["ticket"], **fields)

    def decide(self, answer):
        self.reply("decide", answer=answer)

    def card(self, label):
        return next((card for card in self.page["actions"] if card["label"] == label), None)

    def perform(self, label, **values):
        self.say("perform", ticket=self.page["ticket"], action=self.card(label)["key"], values=values)

    def answer_somehow(self, rng):
        """From the page alone, as its script would."""
        asked = self.question
        if asked["offers"] and rng.random() < 0.3:
            self.reply("accept", offer=rng.choice(asked["offers"])["key"])
        elif asked["kind"] == "throw":
            self.reply("flick", direction=[0.2, -0.9], force=rng.random())
        elif asked["kind"] == "faces":
            self.reply("faces", faces={die["id"]: rng.randint(1, die["sides"]) for die in asked["dice"]})
        else:
            self.decide(_ANSWERS[asked["kind"]](asked, rng))


_ANSWERS = {
    "choose": lambda asked, rng: rng.choice(asked["options"])["key"],
    "pick": lambda asked, rng: [die["id"] for die in rng.sample(asked["dice"], min(asked["counts"]))],
    "bet": lambda asked, rng: rng.choice(["fold", *[asked["call"]] * 6, *(asked["raises"] or ())[:2]]),
    "wager": lambda asked, rng: {rng.choice(asked["spots"])["key"]: min(asked["chip"], asked["purse"])},
    "write": lambda asked, rng: " a\tspoon ",
}


class NoWindow:
    """A big screen on which nothing takes time, and a seeded generator calls the dice out."""

    busy = False

    def __init__(self, sitting):
        self.sitting, self.table, self._rng = sitting, Controller(sitting), Random(1)
        self.screen = SharedScreen(self.table, Settings())
        painter, sheets = Painter(Gallery(b"salt"), Settings()), sitting.match.setup.characters
        cast = Cast(sheets, seat_colours(sheets, False), "", stage_of(sitting.contest).liveries)
        dress, forecasts = StageDressing(painter, self.table, cast), Forecasts(InlineWorker())
        self.desk = Desk(sitting.campaign, painter.person)
        self.desk.set_table(
            RemoteTable(self, Together(sitting), dress, sitting.campaign, forecasts, "series")
        )

    def step(self, take):
        take(PUBLIC)
        self.desk.changed()

    def throw(self, gesture=None):
        faces = {die.id: self._rng.randint(1, die.sides) for die in self.sitting.to_throw()}
        self.step(lambda room: self.table.type_dice(room, faces))

    def undo(self):
        self.step(self.table.undo)

    def rest(self):
        self.desk.changed()

    def attend(self):
        while self.desk.has_work:
            self.desk.play()
            self.desk.publish()
