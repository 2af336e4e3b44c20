"""The runner: one contest in play, driven by its journal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from rules.character import Character
from rules.engine import acts, editions, exposure, side_bets, stakes, suspicion
from rules.engine.amendments import amend
from rules.engine.attempts import Result
from rules.engine.bulletin import LONGEST_BULLETIN, bulletin
from rules.engine.contest import Contest
from rules.engine.effects import Asset, Effect
from rules.engine.events import Ended, Event, Revealed, Summed
from rules.engine.journal import (
    Accepted,
    Accuse,
    Act,
    Claim,
    Decided,
    Entry,
    Overrule,
    Probe,
    Reopen,
    Setup,
    Thrown,
    in_force,
)
from rules.engine.outcome import Outcome
from rules.engine.pieces import ALL_SEEING, DM, PUBLIC, Die, Seat, Viewer, censored, sees
from rules.engine.pots import empty_the_pot
from rules.engine.requests import DECLINE, OFFERS, Answer, Choose, Decision, Option, Play, Request, Roll
from rules.engine.strangers import as_seen
from rules.engine.table import Table
from rules.engine.view import Beat, View
from rules.errors import IllegalError, MalformedError

S = TypeVar("S")


class _Waiting(NamedTuple):
    """The contest, or an act, while another has the table."""

    play: Play[Any]
    request: Request | None
    felt: list[Die]
    sums: list[Result]


class Match(Generic[S]):
    def __init__(self, contest: Contest[Any, S], setup: Setup, journal: Sequence[Entry] = ()) -> None:
        editions.require_known(setup.edition)
        contest.check_seats(len(setup.characters))
        if "options" not in setup.parsed:
            setup.parsed["options"] = contest.options.parse(setup.options)
        self.contest = contest.seating(len(setup.characters))
        self.setup = setup
        self.journal = list(journal)
        self.replay()

    def replay(self, viewer: Viewer | None = None) -> list[Beat[S]]:
        """Plays the whole journal again, and returns its beats if there is a viewer."""
        self.table = Table(self.setup, self.contest.house, self.contest.against_house)
        self.state = self.contest.start(self.table, self.setup.parsed["options"])
        self.table.fortune = self.contest.fortune and partial(self.contest.fortune, self.state)
        self.request: Request | None = None
        self._asked: Request | None = None  # as the rules put it, without what a witness is told
        self.outcome: Outcome | None = None
        self.claimed: set[Seat] = set()
        self._step_began = 0
        self._waiting: list[_Waiting] = []
        self._play: Play[Any] = self._the_contest()
        beats = self._watch(viewer)
        self._send(None)
        for entry in in_force(self.journal):
            self._apply(entry)
        return beats

    def add(self, entry: Entry, viewer: Viewer | None = None) -> list[Beat[S]]:
        """Takes the next entry, or refuses it with a `UserError` and changes nothing."""
        if isinstance(entry, Overrule):
            journal = [*self.journal, entry]
            Match(self.contest, self.setup, journal)  # a trial, in case the entry is refused
            self.journal = journal
            self.replay()
            return []
        asked = self.request
        beats = self._watch(viewer)
        self._apply(entry)
        if isinstance(entry, Decided) and not entry.asked and isinstance(asked, Decision):
            entry = Decided(entry.answer, asked=asked.identity)
        self.journal.append(entry)
        return beats

    def view(self, viewer: Viewer = PUBLIC) -> View[S]:
        def shown(felt: list[Die], sums: list[Result]) -> tuple[list[Die], list[Result]]:
            visible = [r for r in sums if sees(viewer, r.private_to)]
            return censored(felt, viewer), censored(visible, viewer)

        view = self._view(viewer, *shown(self.table.felt, self.table.sums))
        view.characters = self.characters(viewer)
        view.set_aside = shown(*self._waiting[0][2:]) if self._waiting else None
        view.screened, view.caught = self.table.screened, tuple(self.table.intrigue.caught)
        view.pledges = tuple(replace(pledge) for pledge, _ in self.table.pledges)
        view.prize = prize = self.table.prize
        if prize and prize.sealed and viewer != DM:
            view.prize = replace(prize, thing="", copper=0)
        return view

    def characters(self, viewer: Viewer = PUBLIC) -> tuple[Character, ...]:
        return tuple(self._as_seen(seat, viewer) for seat in self.table.seats)

    def told(self, viewer: Viewer = PUBLIC) -> list[Event]:
        """The events that a viewer knows of, uncensored. Whoever sees both ends of a whisper gets one."""
        seen = [event for event in self.table.events if sees(viewer, event.private_to)]
        everything = viewer in (DM, ALL_SEEING)
        return [event for event in seen if not (everything and isinstance(event, suspicion.Whispered))]

    def log(self, viewer: Viewer = PUBLIC) -> list[str]:
        return [line for event in self.told(viewer) for line in event.lines()]

    def rolls(self) -> list[Result]:
        """Every roll made so far, uncensored, for the DM to overrule."""
        sums = [event for event in self.table.events if isinstance(event, Summed)]
        committed = [result for event in sums for _, result in event.results]
        return [*committed, *(result for result in self.table.sums if result not in committed)]

    def news(self, viewer: Viewer = PUBLIC) -> str:
        """The latest line of the log that is not a sum."""
        told = (event for event in reversed(self.table.events) if sees(viewer, event.private_to))
        return next((event.text for event in told if event.text), "")

    def bulletin(
        self, viewer: Viewer = PUBLIC, said_elsewhere: str = "", room: int = LONGEST_BULLETIN
    ) -> str:
        """The last result, which no bet or secret pick replaces."""
        told = (event for event in reversed(self.table.events) if sees(viewer, event.private_to))
        return bulletin(told, said_elsewhere, room)

    def suggest(self, rng: Random | None = None) -> Answer:
        """What the deciding seat's policy would do, from that seat's view alone."""
        decision = self.request
        if not isinstance(decision, Decision):
            raise IllegalError("There is nothing to decide.")
        if decision.advice is not None:
            return decision.advice
        if decision.seat is None:
            return decision.passive()
        return self._consult(decision.seat, decision, rng)

    def suggest_offer(self, rng: Random | None = None) -> Accepted | None:
        """What the same policy would do unseen first, if anything."""
        decision = self.request
        if not (isinstance(decision, Decision) and decision.offers):
            return None
        if decision.seat is None:
            return Accepted(decision.urged)
        offers = Choose(decision.seat, "", [Option(DECLINE, ""), *decision.offers], secret=True, topic=OFFERS)
        key = decision.urged or self._consult(decision.seat, offers, rng)
        return None if key == DECLINE else Accepted(str(key))

    @property
    def throws(self) -> int:
        return self.table.throws

    @property
    def just_revealed(self) -> bool:
        """Whether the last step made a secret public."""
        return any(isinstance(event, Revealed) for event in self.table.events[self._step_began :])

    @property
    def takes_acts(self) -> bool:
        return self.outcome is None and not self.in_an_act

    @property
    def takes_suspicions(self) -> bool:
        """A cheat can still be looked for once the contest is over."""
        return not self.in_an_act and (self.outcome is None or self.request is None)

    @property
    def in_an_act(self) -> bool:
        """Its dice are no throw of the contest's, and so do not close side bets."""
        return bool(self._waiting)

    def may_claim(self, seat: Seat) -> bool:
        won = self.outcome is not None and not self.outcome.drawn and seat in self.outcome.winners
        return won and self.contest.prize is not None and self.request is None and seat not in self.claimed

    def _as_seen(self, seat: Seat, viewer: Viewer) -> Character:
        """What was paid under the table shows only to whoever had a hand in it."""
        character, cut = self.table[seat], self.table.unseen[seat]
        if cut and not sees(viewer, seat):
            character = character.model_copy(update={"purse_cp": max(0, character.purse_cp - cut)})
        return as_seen(character, seat, viewer, self.table.screened)

    def _consult(self, seat: Seat, decision: Decision, rng: Random | None) -> Answer:
        if rng is None:
            # Only public events are counted, or a covert deed would sway the suggestion.
            public = sum(event.private_to is None for event in self.table.events)
            rng = Random(f"{self.setup.seed}/{public}/{decision.prompt}")
        return self.contest.policy(self._view(seat, [], []), decision, rng)

    def _view(self, viewer: Viewer, felt: list[Die], sums: list[Result]) -> View[S]:
        table = self.table
        state, characters = censored(self.state, viewer), tuple(table.characters)
        playing, staked = tuple(table.playing), table.staked.copy()
        return View(
            viewer, state, characters, table.house, playing, table.pot, staked, felt, sums, self.outcome
        )

    def _watch(self, viewer: Viewer | None) -> list[Beat[S]]:
        beats: list[Beat[S]] = []
        self.table.on_event = None if viewer is None else partial(self._record, beats, viewer)
        return beats

    def _record(self, beats: list[Beat[S]], viewer: Viewer, event: Event) -> None:
        if sees(viewer, event.private_to):
            beats.append(Beat(censored(event, viewer), self.view(viewer)))

    def _apply(self, entry: Entry) -> None:
        request, began = self.request, len(self.table.events)
        if isinstance(entry, Thrown):
            self._land(entry)
        elif isinstance(entry, Decided):
            self._answer(entry)
        elif isinstance(entry, Accepted):
            if not isinstance(request, Decision) or entry.offer not in (each.key for each in request.offers):
                raise IllegalError("That is not on offer.")
            self._accept(entry, request)
        elif isinstance(entry, Claim):
            if not (self.contest.prize and self.may_claim(entry.seat)):
                raise IllegalError("There is no prize to claim.")
            self.claimed.add(entry.seat)
            self._play = self.contest.prize(self.table, entry.seat)
            self._send(None)
        elif isinstance(entry, Act | Probe | Accuse):
            self._begin(entry)
        else:
            self._go_on(amend(self.table, entry, request, self.outcome is not None, self.table.against_house))
        for event in self.table.events[began:]:
            if event.private_to is None and not isinstance(entry, Reopen):
                self._step_began = began
                break

    def _the_contest(self) -> Play[Outcome]:
        outcome = yield from self.contest.play(self.table, self.state)
        yield from suspicion.last_words(self.table)
        return outcome

    def _go_on(self, ending: Outcome | None) -> None:
        """After anything that the contest did not ask for, which may have ended it."""
        if ending:
            while self._waiting:
                self._end_the_act()
            settle = None if ending.void else self.contest.cut_short
            self._finish(settle(self.table, self.state, ending) if settle else ending, cut_short=True)
        elif self._asked and self._asked.revisable:
            self._send(None)
        else:
            self._ask(self._asked)

    def _accept(self, accepted: Accepted, look: Decision) -> None:
        table, over = self.table, self.outcome is not None
        known = table.intrigue.known_to(look.eyes)
        if accepted.offer == suspicion.CRY_FOUL.key:
            seen = next(each for each in known if not each.bought)
            self._interrupt(exposure.expose(table, seen.witness, seen.culprit, seen.clue, over))
        elif accepted.offer == suspicion.DEMAND_A_CUT.key:
            suspicion.demand_a_cut(table, known)
            if over:
                suspicion.pay_cuts(table)
            self._ask(self._asked)
        else:
            self._send(accepted)

    def _begin(self, entry: Act | Probe | Accuse) -> None:
        table = self.table
        if not (self.takes_acts if isinstance(entry, Act) else self.takes_suspicions):
            raise IllegalError(
                "Somebody is already acting." if self.request else "The contest is already over."
            )
        if isinstance(entry.doer, int) and entry.doer not in table.seats:
            raise IllegalError("That seat is not in the contest.")
        if isinstance(entry, Act):
            acts.require_possible(table, entry)
            self._interrupt(acts.perform(table, entry))
        elif isinstance(entry, Probe):
            self._interrupt(suspicion.probe(table, entry))
        else:
            exposure.require_accusable(table, entry)
            self._interrupt(exposure.accuse(table, entry, self.outcome is not None))

    def _interrupt(self, play: Play[Any]) -> None:
        self._waiting.append(_Waiting(self._play, self._asked, self.table.felt, self.table.sums))
        self._play, self.table.felt, self.table.sums = play, [], []
        self._send(None)

    def _end_the_act(self) -> None:
        self._play, self._asked, self.table.felt, self.table.sums = self._waiting.pop()

    def _answer(self, decided: Decided) -> None:
        if not isinstance(self.request, Decision):
            raise IllegalError("There is nothing to decide.")
        if decided.asked and decided.asked != self.request.identity:
            raise IllegalError("That answer was given to another question.")
        self.request.describe(decided.answer)
        self._send(decided.answer)

    def _land(self, thrown: Thrown) -> None:
        if not isinstance(self.request, Roll):
            raise IllegalError("There are no dice to throw.")
        dice = self.request.dice
        if len(thrown.faces) != len(dice):
            raise MalformedError(f"This throw has {len(dice)} dice, not {len(thrown.faces)}.")
        for die in dice:
            if die.id not in thrown.faces:
                raise IllegalError("Those dice were thrown for another roll.")
            die.require_face(thrown.faces[die.id])
        for die in dice:
            die.face, die.typed = thrown.faces[die.id], die.id in thrown.typed
        self.table.throws += not self.in_an_act
        self._send(True)

    def _send(self, answer: object) -> None:
        try:
            request = self._play.send(answer)
        except StopIteration as end:
            if self._waiting:
                self._end_the_act()
                self._go_on(end.value)
            elif self.outcome is None:
                self._finish(end.value, cut_short=False)
            else:
                self._ask(None)
        else:
            self._ask(request)

    def _ask(self, request: Request | None) -> None:
        """A seat that has left passes on whatever the contest asks of it."""
        table = self.table
        self._asked = request
        self.request = suspicion.briefed(table, request) if table.intrigue.sightings else request
        if isinstance(self.request, Decision) and suspicion.CRY_FOUL in self.request.offers:
            self.request.offers_hint = (
                "Cry foul, and the DM rules on it. Or keep quiet for half of their winnings."
            )
        if isinstance(request, Decision):
            left = request.seat is not None and request.seat not in table.playing
            if left and request.topic != suspicion.NOTE:
                self._send(request.passive())

    def _finish(self, outcome: Outcome, cut_short: bool) -> None:
        table = self.table
        self._ask(None)
        table.fortune = None  # a souvenir's dice are no business of the contest's
        for seat, boon in table.spent_unseen:
            table.affect(seat, Effect(Asset.BOON, -1, boon))
        self.outcome = outcome = outcome if self.contest.against_house else outcome.among(table.playing)
        table.tell(Ended(outcome.reason, outcome.winners[0] if len(outcome.winners) == 1 else None))
        # Seats play the House and not each other, so a win called for one is no loss for the rest.
        called = cut_short and self.contest.against_house and table.edition >= editions.SECOND
        undecided = [seat for seat in table.playing if called and seat not in outcome.winners]
        side_bets.settle(table, outcome, undecided)
        empty_the_pot(table, outcome, undecided)
        stakes.settle(table, outcome, [*undecided, *outcome.level])
        suspicion.pay_cuts(table)
        if table.prize:
            self._play = stakes.present(table, outcome)
            self._send(None)
