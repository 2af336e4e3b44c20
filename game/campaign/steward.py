"""Running a tournament: taking the buy-ins and bets, seating the bouts and paying the prizes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from game.campaign.campaign import Campaign
from game.campaign.ledger import Cause
from game.campaign.records import Facts
from game.campaign.sitting import RefundedError, Sitting
from game.campaign.tournament import (
    Billing,
    ChampionBet,
    Honour,
    Payment,
    Standing,
    Tournament,
    Tournaments,
    is_a_duel,
    standing_of,
)
from rules.character import one_line
from rules.engine import AnyContest, Asset, Effect, listed
from rules.engine.journal import Prize
from rules.engine.side_bets import require_the_means, require_two_sides
from rules.engine.stakes import described
from rules.errors import IllegalError
from rules.money import coins
from rules.tournaments import FEWEST_ENTRANTS, MOST_ENTRANTS, Format, Key, Leg, Split, prizes

MOST_LEGS = 6


class Steward:
    def __init__(self, campaign: Campaign, *, asks_the_dm: bool = False) -> None:
        """With a DM to ask, a bout that does not replay raises `UnplayableError`, and is not refunded."""
        self.campaign = campaign
        self._take_up = Sitting.reopen if asks_the_dm else Sitting.resume

    def standing(self) -> Standing:
        if not (tournament := self.campaign.read(Tournaments).current):
            raise IllegalError("No tournament is being held.")
        return standing_of(self.campaign, tournament)

    def proclaim(
        self,
        entrants: Sequence[int],
        programme: Sequence[Billing],
        rng: Random,
        *,
        duels: Format = Format.KNOCKOUT,
        buy_in: int = 0,
        added: int = 0,
        split: Split = Split.WINNER,
        name: str = "",
    ) -> None:
        """Makes the draw and takes the buy-ins. More than one contest makes a festival."""
        held = self.campaign.read(Tournaments)
        if held.current and not held.current.paid:
            raise IllegalError(f"{held.current.title} is not over yet.")
        self._check_field(entrants, buy_in)
        _check_programme(programme)
        legs = []
        for billing in programme:
            contest, order = billing.rules, tuple(rng.sample(entrants, len(entrants)))
            legs.append(Leg(festival_format(contest) if programme[1:] else duels, order, contest.seats[1]))
        tournament = Tournament(
            number=held.held + 1,
            programme=tuple(programme),
            legs=tuple(legs),
            buy_in=buy_in,
            added=added,
            split=split,
            name=one_line(name),
        )
        with self.campaign.file.transaction():
            self._pay({entrant: -copper for entrant, copper in _paid_in(tournament).items()}, Payment.BUY_IN)
            self.campaign.amend(Tournaments, current=tournament, held=tournament.number)

    def arrange(self, leg: int, order: Sequence[int]) -> None:
        """Replaces a draw. The first in the order is the top seed."""
        tournament = self.standing().tournament
        if not tournament.may_arrange(leg):
            raise IllegalError("That draw can no longer be changed.")
        tournament.require_no_bets_on_the_draw()
        if sorted(order) != sorted(tournament.entrants):
            raise IllegalError("A draw must hold every entrant once.")
        legs = list(tournament.legs)
        legs[leg] = legs[leg]._replace(order=tuple(order))
        tournament.legs = tuple(legs)
        self.campaign.amend(Tournaments, current=tournament)

    def put_up(self, prize: Prize) -> None:
        tournament = self.standing().tournament
        if tournament.paid:
            raise IllegalError("The prizes have been paid already.")
        tournament.prize = prize if described(prize) else None
        self.campaign.amend(Tournaments, current=tournament)

    def take_bet(self, bet: ChampionBet) -> None:
        tournament = self._open_for_bets()
        require_two_sides(bet.backer, bet.layer, bet.stake, bet.cover)
        if bet.entrant not in tournament.entrants:
            raise IllegalError("Only an entrant can be backed.")
        for key, copper in bet.held.items():
            if key is not None:
                require_the_means(self.campaign.roster[key], copper)
        tournament.bets.append(bet)
        with self.campaign.file.transaction():
            self._pay({key: -copper for key, copper in bet.held.items()}, Payment.BET)
            self.campaign.amend(Tournaments, current=tournament)

    def return_last_bet(self) -> None:
        tournament = self._open_for_bets()
        if not tournament.bets:
            raise IllegalError("There is no bet to take back.")
        with self.campaign.file.transaction():
            self._pay(tournament.bets.pop().held, Payment.BET_RETURNED)
            self.campaign.amend(Tournaments, current=tournament)

    def seat(self, key: Key, rng: Random) -> Sitting:
        """The bout's table: the open one, a new one if it is ready, or else the one that decided it."""
        standing = self.standing()
        tournament = standing.tournament
        bout = next((bout for bout in standing.progress.ready if bout.key == key), None)
        if standing.open_table(key) or (not bout and key in standing.attempts):
            return self._take_up(self.campaign, standing.attempts[key][-1].table_id)
        if not bout:
            raise IllegalError("That bout is not ready to be played.")
        billing = tournament.billing(key.leg)
        with self.campaign.file.transaction():
            contest = billing.rules
            sitting = Sitting.begin(
                self.campaign, contest, bout.seated, billing.settings, rng.getrandbits(48)
            )
            sitting.notes.tournament = tournament.number
            self.campaign.records.update(
                sitting.id, self.campaign.evening, sitting.notes, Facts.of(sitting.match)
            )
            tournament.sittings.append((key, sitting.id))
            self.campaign.amend(Tournaments, current=tournament)
        return sitting

    def withdraw(self, entrant: int) -> None:
        """Their results stand, their rivals get walkovers, and their buy-in stays in the pot."""
        standing, name = self.standing(), self.campaign.roster[entrant].name
        if entrant not in standing.progress.may_withdraw:
            raise IllegalError(f"It is too late for {name} to withdraw.")
        if any(
            standing.open_table(bout.key) and entrant in bout.entrants for bout in standing.progress.ready
        ):
            raise IllegalError(f"{name} is in the middle of a bout. Finish it or concede it first.")
        standing.tournament.withdrawn.append(entrant)
        self.campaign.amend(Tournaments, current=standing.tournament)

    def award(self) -> None:
        tournament, _, progress = self.standing()
        if progress.champion is None:
            raise IllegalError("There is no champion yet.")
        if tournament.paid:
            raise IllegalError("The prizes have been paid already.")
        tournament.paid = True
        honours = self.campaign.read(Tournaments).honours
        with self.campaign.file.transaction():
            won = prizes(tournament.pot, tournament.split, progress.places)
            self._pay(dict(won.items()), Payment.PRIZE)
            for bet in tournament.bets:
                self._pay({bet.winner(progress.champion): bet.stake + bet.cover}, Payment.BET_WON)
            if tournament.prize:
                self._present(tournament.prize, progress.champion)
            honour = Honour(self.campaign.evening, progress.champion, tournament.title)
            self.campaign.amend(Tournaments, current=tournament, honours=(*honours, honour))

    def call_off(self) -> None:
        """Abandons its open tables, and returns every buy-in and bet."""
        standing = self.standing()
        if standing.tournament.paid:
            raise IllegalError("The prizes have been paid already.")
        with self.campaign.file.transaction():
            for table_id in filter(None, map(standing.open_table, standing.attempts)):
                with suppress(RefundedError):
                    Sitting.resume(self.campaign, table_id).abandon()
            self._pay(_paid_in(standing.tournament), Payment.REFUND)
            for bet in standing.tournament.bets:
                self._pay(bet.held, Payment.BET_RETURNED)
            self.campaign.amend(Tournaments, current=None)

    def _present(self, prize: Prize, champion: int) -> None:
        self._pay({None: -prize.copper, champion: prize.copper}, Payment.PRIZE)
        if prize.thing:
            cause = Cause(self.campaign.evening, Payment.PRIZE)
            self.campaign.ledger.post(None, Effect(Asset.PLEDGE, -1, prize.thing), cause)
            self.campaign.ledger.post(champion, Effect(Asset.THING, 1, prize.thing), cause)

    def _open_for_bets(self) -> Tournament:
        if not (tournament := self.standing().tournament).takes_bets:
            raise IllegalError("Bets on the champion close with the first bout or withdrawal.")
        return tournament

    def _check_field(self, entrants: Sequence[int], buy_in: int) -> None:
        if len(set(entrants)) < len(entrants):
            raise IllegalError("Nobody can enter twice.")
        if not FEWEST_ENTRANTS <= len(entrants) <= MOST_ENTRANTS:
            raise IllegalError(
                f"It takes {FEWEST_ENTRANTS} to {MOST_ENTRANTS} entrants, not {len(entrants)}."
            )
        characters = [self.campaign.roster[entrant] for entrant in entrants]
        if short := [character.name for character in characters if character.purse_cp < buy_in]:
            names = short if len(short) <= 4 else [*short[:3], f"{len(short) - 3} others"]
            raise IllegalError(f"{listed(names)} cannot pay the buy-in of {coins(buy_in)}.")

    def _pay(self, amounts: Mapping[int | None, int], note: Payment) -> None:
        """Out of the prize pot, or into it if negative."""
        for character_id, copper in amounts.items():
            if copper:
                cause = Cause(self.campaign.evening, note)
                self.campaign.ledger.post(character_id, Effect(Asset.MONEY, copper), cause)


def festival_format(contest: AnyContest) -> Format:
    return Format.KNOCKOUT if contest.seats[1] == 2 and is_a_duel(contest) else Format.HEATS


def _paid_in(tournament: Tournament) -> dict[int | None, int]:
    return {None: tournament.added, **dict.fromkeys(tournament.entrants, tournament.buy_in)}


def _check_programme(programme: Sequence[Billing]) -> None:
    if not 1 <= len(programme) <= MOST_LEGS:
        raise IllegalError(f"A programme has 1 to {MOST_LEGS} contests, not {len(programme)}.")
    for billing in programme:
        contest = billing.rules
        contest.check_seats(2)
        contest.options.parse(billing.settings)
    if not any(is_a_duel(billing.rules) for billing in programme):
        raise IllegalError("At least one contest must be between the entrants, and not against the House.")
