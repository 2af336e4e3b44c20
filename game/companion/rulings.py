"""The DM's controls: the pace of the table, rolls, sheets, and ending it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.companion.actions import Action, Values, a_seat, action, entering, one_of, whole_number
from game.companion.pages import Blank
from game.companion.window import BigScreen
from game.control.viewpoint import KnownRoll
from rules.engine import Asset, Effect, Kind
from rules.engine.journal import Adjust, Concede, Disclose, Overrule, Reopen, Stop
from rules.engine.pieces import DM
from rules.engine.requests import notation
from rules.errors import IllegalError, MalformedError
from rules.features import Boon
from rules.money import parse_coins

_TABLE, _ROLLS, _SHEETS, _ENDING = "The table", "Rolls", "Sheets", "Ending it"
_ROLLS_IN_REACH = 6
_QUIET = one_of("quiet", "The table", [("", "Is told"), ("yes", "Is not told")])
_WAY = one_of("sign", "Which way", [(1, "Give"), (-1, "Take")])


def rulings(host: BigScreen) -> Iterator[Action]:
    table = host.table
    rolls = [
        roll
        for roll in reversed(table.seen_by(DM).rolls(_ROLLS_IN_REACH))
        if not roll.result.attempt.private or table.is_npc(roll.result.attempt.seat)
    ]
    yield from _rolls(host, rolls)
    yield from _sheets(host)
    yield from _endings(host)


def pace(host: BigScreen) -> Iterator[Action]:
    table = host.table

    def switch(label: str, turn: Callable[[], object]) -> Action:
        def do(_: Values) -> None:
            turn()
            host.rest()

        return action(_TABLE, label, do, at_once=True)

    if table.can_undo:
        warning = "That step showed the table a secret, and nobody can unsee it." * table.undo_passes_a_reveal
        if table.undo_gives_hindsight:
            warning = "The dice after that choice have been seen, and will lie the same. The log will say so."
        key = f"undo {table.request_id}"  # only the step that the DM was looking at
        yield action(_TABLE, "Undo", lambda _: host.undo(), key=key, note=warning, at_once=not warning)
    if table.finished:
        return
    if npcs := {seat for seat in range(len(table.characters)) if table.is_npc(seat)}:
        on = npcs <= table.automatic
        yield switch("Play NPCs by hand" if on else "Let NPCs play", partial(table.automate, npcs, not on))
    yield switch("Stop playing it out" if table.hurrying else "Play it out", table.toggle_hurry)
    if table.may_reopen_side_bets:
        yield action(_TABLE, "Reopen side bets", entering(host, lambda _: Reopen(side_bets=True)))


def _rolls(host: BigScreen, rolls: Sequence[KnownRoll]) -> Iterator[Action]:
    def ruling(
        label: str, among: Sequence[KnownRoll], entry: Callable[[Values], Overrule], *blanks: Blank
    ) -> Action:
        which = one_of("roll", "Which roll", [(roll.result.id, _named(host, roll)) for roll in among])
        note = "Play goes on from the roll that you change."
        rule = entering(host, lambda values: replace(entry(values), quiet=bool(values["quiet"])))
        return action(_ROLLS, label, rule, which, *blanks, _QUIET, note=note)

    if tests := [roll for roll in rolls if roll.result.attempt.kind is not Kind.PLAIN]:
        yield ruling("Advantage", tests, lambda values: Overrule(values["roll"], edge=1))
        yield ruling("Disadvantage", tests, lambda values: Overrule(values["roll"], edge=-1))
    if sums := [roll for roll in rolls if roll.result.attempt.adjustable]:
        amount = Blank(key="bonus", label="By how much", value="+2")
        yield ruling(
            "Add or take off",
            sums,
            lambda v: Overrule(v["roll"], bonus=whole_number(v["bonus"], -30, 30)),
            amount,
        )
    if rolls:
        yield ruling(
            "Set the faces",
            rolls,
            partial(_set_faces, rolls),
            Blank(key="faces", label="Faces, with spaces between"),
        )
    if thrown := [roll for roll in rolls if roll.lying]:
        yield ruling("Throw again", thrown, lambda values: Overrule(values["roll"], again=True))


def _named(host: BigScreen, roll: KnownRoll) -> str:
    attempt, table = roll.result.attempt, host.table
    roller = attempt.roller or (
        table.contest.house if attempt.seat is None else table.characters[attempt.seat].name
    )
    total = roll.result.total if roll.thrown else "to come" if roll.pending else "unseen"
    return f"{roller}, {attempt.title}: {total}"


def _set_faces(rolls: Sequence[KnownRoll], values: Values) -> Overrule:
    dice = next(roll.result.first_thrown for roll in rolls if roll.result.id == values["roll"])
    if len(words := values["faces"].replace(",", " ").split()) != len(dice):
        raise MalformedError(f"{notation(dice)} needs a face for each die: {len(dice)}, not {len(words)}.")
    faces = {die.id: whole_number(word, 1, die.sides) for die, word in zip(dice, words, strict=True)}
    return Overrule(values["roll"], faces=faces)


def _sheets(host: BigScreen) -> Iterator[Action]:
    characters = host.table.seen_by(DM).view().characters

    def change(label: str, effect: Callable[[Values], Effect], *blanks: Blank) -> Action:
        def adjust(values: Values) -> Adjust:
            seat, whole = int(values["seat"]), effect(values)
            wanted = whole if values["sign"] == "1" else whole.reversed()
            if not (possible := wanted.within_bounds(characters[seat])).amount:
                raise IllegalError(f"That would change nothing for {characters[seat].name}.")
            return Adjust(seat, possible, quiet=bool(values["quiet"]))

        whose = a_seat(host, "Whose", range(len(characters)))
        return action(_SHEETS, label, entering(host, adjust), whose, _WAY, *blanks, _QUIET)

    coins = Blank(key="coins", label="How much", value="1 gp")
    points = Blank(key="hp", label="How many", value="1")
    boons = one_of("boon", "Which", [(boon.value, boon.label) for boon in Boon])
    yield change("Coins", lambda values: Effect(Asset.MONEY, parse_coins(values["coins"])), coins)
    yield change("Hit points", lambda values: Effect(Asset.HP, whole_number(values["hp"], 1, 9999)), points)
    yield change("Drunkenness", lambda _: Effect(Asset.DRUNKENNESS, 1))
    yield change("A boon", lambda values: Effect(Asset.BOON, 1, values["boon"]), boons)
    removals = {
        f"{character.name}: {each.name}"[:190]: Adjust(seat, Effect.of(each, -1), quiet=each.unseen)
        for seat, character in enumerate(characters)
        for each in character.influences
    }
    if removals:
        which = one_of("effect", "Which", [(words, words) for words in removals])
        yield action(
            _SHEETS, "Remove an effect", entering(host, lambda values: removals[values["effect"]]), which
        )


def _endings(host: BigScreen) -> Iterator[Action]:
    table = host.table
    if table.contest.secrets:
        note = "The whole table is told who has cheated unseen."
        yield action(_ENDING, "Reveal any cheating", entering(host, lambda _: Disclose()), note=note)
    if table.outcome is None:
        seat = a_seat(host, "Who", table.playing)
        yield action(_ENDING, "Call a winner", entering(host, lambda values: Stop(int(values["seat"]))), seat)
        yield action(
            _ENDING, "A concession", entering(host, lambda values: Concede(int(values["seat"]))), seat
        )
        yield action(
            _ENDING, "Abandon", entering(host, lambda _: Stop()), note="The stakes go back.", tone="bad"
        )
