"""Pan's Gambit: a d8, a d6 and a d4, with betting in between."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from pydantic import Field

from rules.abilities import Ability, Skill
from rules.betting import (
    BETTING_RULE,
    FOLDED,
    REAL_CUPS_RULE,
    BettingOptions,
    advise_dealer,
    ante,
    betting_round,
    cut_short,
    drop,
)
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.cheating import CAUGHT_RULE, CHEATING_RULES, FAIR, chance_unseen, is_worth_cheating
from rules.engine import (
    Answer,
    Bet,
    Choose,
    Contest,
    Decision,
    Die,
    Event,
    Family,
    HouseRule,
    Money,
    Option,
    Outcome,
    Play,
    Result,
    Revealed,
    Seat,
    Secret,
    Switch,
    Table,
    View,
    ask,
    beats_all,
    bonus_of,
    check,
    confirm,
    editions,
    roll_each,
    stake_field,
)
from rules.engine.sealed import unsealed
from rules.gamblers import Prospect, wager_on, win_chance
from rules.hands import (
    Deal,
    Hand,
    Score,
    covert_step,
    deal_dice,
    seating,
    showdown,
    swap_unseen,
    swaps,
)
from rules.hidden.cups import cover, deal_under_cups, on_the_felt, throw_in_the_open
from rules.hidden.looks import Chance, Looks
from rules.money import GP

PIPES = (8, 6, 4)
RAKE_PERCENT = 20
NOBODY = "nobody"
TALE_MARGIN = 5
_LAST_BETS = len(PIPES) - 1
_NO_NEED_TO_LIE, _NOTHING_TO_LOSE = (
    0.4,
    0.3,
)  # the chances below which an NPC raises, or opens, to tell a tale


class PansOptions(BettingOptions):
    stake: Money = stake_field(50 * GP, "What each player pays to join, or zero to play for honour.")
    cheating: Switch = Field(
        True, title="Cheating", description="Anyone may secretly reroll a die, at the risk of being caught."
    )
    deception: Switch = Field(
        True,
        title="Deception",
        description="Whoever bets in the last round may try to talk a rival into folding.",
    )
    casino: Switch = Field(False, title="Casino", description="The House keeps a fifth of the pot.")


@dataclass(kw_only=True)
class Gambit(Deal):
    casino: bool
    tales: bool = True
    deceivers: list[Seat] = field(default_factory=list)  # those who have had their one try


@dataclass(kw_only=True)
class Piped(Event):
    """The seat tries to talk its mark out of the hand."""

    routine = True

    mark: Seat


def total(faces: tuple[int, ...]) -> Score:
    return (sum(faces),)


def start(table: Table, options: PansOptions) -> Gambit:
    tales = options.deception if table.edition >= editions.SECOND else options.cheating
    return Gambit(**seating(table, options), casino=options.casino, tales=tales)


def play(table: Table, game: Gambit) -> Play[Outcome]:
    table.rake_percent = RAKE_PERCENT if game.casino else 0
    ante(table, game)
    yield from (_look_and_bet if table.edition >= editions.SECOND else _ask_and_bet)(table, game)
    return showdown(table, game, total, lambda score: f"a total of {score[0]}")


def _look_and_bet(table: Table, game: Gambit) -> Play[None]:
    looks = Looks(table, game)
    for game.round, sides in enumerate(PIPES[:-1], 1):
        first = game.round == 1
        seats = game.contenders(table.playing)
        cheats = on_the_felt(table, game) if first and game.options.cheating else []
        beneath = {seat: cover(seat, *PIPES[:-1]) for seat in cheats}
        prompt = f"A d{sides} each, under the cup."
        cups = yield from deal_under_cups(table, game, dict.fromkeys(seats, (sides,)), prompt, beneath)
        looks.chances |= {
            seat: _chance_to_reroll(table, game.hands[seat], *cups[seat].sealed) for seat in cheats
        }
        looks.call(seats)
        yield from betting_round(
            table, game, None, None if first else partial(_spin_a_tale, table, game, looks), looks.ask
        )
        if not game.contenders(table.playing):
            return
    yield from looks.finish()
    game.round = len(PIPES)
    last = dict.fromkeys(game.contenders(table.playing), PIPES[-1:])
    yield from throw_in_the_open(table, game, last, f"A d{PIPES[-1]} each, in the open.")


def _chance_to_reroll(table: Table, hand: Hand, sleight: Result, spares: Result) -> Chance:
    def reroll(key: str, _: int) -> None:
        old = next(die for die in hand.dice if die.id == key)
        hand.swap([old], [die for die in unsealed(spares) if die.sides == old.sides])

    return Chance(table, sleight, lambda: swaps(hand, lambda _, die: f"Reroll the d{die.sides}"), reroll)


def _spin_a_tale(table: Table, game: Gambit, looks: Looks, seat: Seat) -> Play[None]:
    """It goes with a bet or a raise, and a rival who sees through it sees the liar's dice too."""
    marks = [rival for rival in game.live(table.rivals(seat)) if table[rival].purse_cp]
    if (
        game.tales
        and game.raiser == seat
        and marks
        and (mark := (yield from _deceive(table, game, seat, marks))) is not None
    ):
        hand = game.hands[seat]
        hand.glimpses.append(Secret(mark, [replace(die, private_to=mark) for die in hand.dice]))
        table.tell(Revealed(f"{table.name(seat)} must show {table.name(mark)} their dice.", seat))
        looks.call([mark] if hand.dice else ())


def _ask_and_bet(table: Table, game: Gambit) -> Play[None]:
    """The first edition."""
    cheating = game.options.cheating
    for game.round, sides in enumerate(PIPES, 1):
        last = sides == PIPES[-1]
        private = cheating or not last
        prompt = f"A d{sides} each, {'under the cup' if private else 'in the open'}."
        yield from deal_dice(
            table, game, dict.fromkeys(game.contenders(table.playing), (sides,)), prompt, private=private
        )
        if not last:
            yield from betting_round(table, game)
            for seat in table.seats if cheating else ():
                yield from _deceive(table, game, seat, game.live(table.rivals(seat)))
        if not game.contenders(table.playing):
            break
    if cheating:
        unseen, _ = yield from covert_step(
            table,
            game,
            lambda seat: swaps(game.hands[seat], lambda _, die: f"Reroll the d{die.sides}"),
            PIPES,
        )
        swap_unseen(game, unseen)


def _deceive(table: Table, game: Gambit, seat: Seat, rivals: Sequence[Seat]) -> Play[Seat | None]:
    """Returns the mark, if they see through it."""
    if seat in game.deceivers or seat not in game.contenders(table.playing):
        return None
    name = table.name(seat)
    marks = [Option(str(rival), table.name(rival)) for rival in rivals]
    prompt = f"{name}, will you try to talk a rival into folding?"
    hint = "Your Deception against their Insight. Win, and they fold."
    if table.edition >= editions.SECOND:
        hint = f"Deception must beat their Insight by {TALE_MARGIN}. If it fails, they see your dice."
    tale = Choose(seat, prompt, [Option(NOBODY, "Not now"), *marks], topic="tale", hint=hint)
    if (choice := (yield from ask(tale))) == NOBODY:
        return None
    mark = int(choice)
    game.deceivers.append(seat)
    table.tell(Piped(f"{name} spins {table.name(mark)} a tale.", seat, mark=mark))
    rolls = yield from roll_each(table, [check(seat, Skill.DECEPTION), check(mark, Skill.INSIGHT)])
    if not {seat, mark} <= set(game.contenders(table.playing)):
        return None
    if rolls[seat].total - rolls[mark].total < (TALE_MARGIN if table.edition >= editions.SECOND else 1):
        table.tell(f"{table.name(mark)} is not taken in.")
        return mark
    prompt = f"{table.name(mark)} is taken in. Must they fold, DM?"
    hint = "To fold gives up the pot. You may leave a player the choice."
    if table[mark].npc or (
        yield from confirm(
            None, prompt, "They fold", "They play on", topic="forced_fold", advice=True, hint=hint
        )
    ):
        drop(table, game, mark, FOLDED, f"{table.name(mark)} is talked into folding.")
    else:
        table.tell(f"{table.name(mark)} wavers, and plays on.")
    return None


def _mark(view: View[Gambit], rivals: list[Seat]) -> str:
    """The least insightful rival."""
    return str(min(rivals, key=lambda rival: bonus_of(view.characters[rival], check(rival, Skill.INSIGHT))))


def _tale_pays(view: View[Gambit], bet: Bet, rivals: Sequence[Seat], chance: float) -> bool:
    """Whether the least raise is worth making for the tale that goes with it, against the last rival."""
    game, seat = view.state, view.viewer
    told = not game.tales or seat in game.deceivers or game.round != _LAST_BETS
    if told or len(rivals) != 1 or not bet.raises or bet.raises[0] != bet.owed + bet.chip:
        return False
    tongue = bonus_of(view.characters[seat], check(seat, Skill.DECEPTION)) - (TALE_MARGIN - 1)
    works = beats_all(tongue, bonus_of(view.characters[rivals[0]], check(rivals[0], Skill.INSIGHT)))
    cost = bet.raises[0]
    return (works + (1 - works) * chance) * (view.pot + cost) > cost


def _prospect(known: Sequence[Die]) -> Prospect:
    sides = {die.sides for die in known}
    return Prospect(tuple(die.face for die in known), tuple(each for each in PIPES if each not in sides))


def policy(view: View[Gambit], decision: Decision, rng: Random) -> Answer:
    game, seat = view.state, view.viewer
    held, rivals = game.hands[seat].dice, [rival for rival in game.live(view.playing) if rival != seat]
    theirs = tuple(_prospect(game.hands[rival].glimpsed) for rival in rivals)
    chance = win_chance(total, _prospect(held), theirs)
    if decision.secret:
        rerolls = ((_prospect([each for each in held if each is not die]), die.id) for die in held)
        better, die_id = max((win_chance(total, prospect, theirs), key) for prospect, key in rerolls)
        odds = chance_unseen(view, seat), chance, better - chance
        return die_id if is_worth_cheating(view.characters[seat], rng, *odds, tries=2) else FAIR
    if isinstance(decision, Bet):
        if chance < (_NO_NEED_TO_LIE if decision.owed else _NOTHING_TO_LOSE) and _tale_pays(
            view, decision, rivals, chance
        ):
            return decision.raises[0]
        return wager_on(view, decision, chance, rng, rounds_left=_LAST_BETS - game.round)
    assert isinstance(decision, Choose)
    marks = [int(option.key) for option in decision.options[1:]]
    return _mark(view, marks) if marks and chance < _NO_NEED_TO_LIE else NOBODY


PANS_GAMBIT = Contest(
    id="pans-gambit",
    name="Pan’s Gambit",
    family=Family.CARNIVAL,
    pitch="A d8, a d6, a d4, and high stakes in between.",
    seats=(2, 8),
    minutes=6,
    abilities=(Ability.CHA, Ability.DEX),
    rules=(
        "Everyone buys in. Roll a private d8 and bet; a private d6 and bet again; then a d4 in the open.",
        HouseRule("Betting starts at the dealer's left."),
        BETTING_RULE,
        REAL_CUPS_RULE,
        "The highest total takes the pot. In a casino the House keeps a fifth of it.",
        HouseRule(
            "Once a hand, with a bet or raise in the last round, try Deception against the Insight of a "
            f"rival who is not all in. Win by {TALE_MARGIN} or more, and they fold; the DM confirms that "
            "for a player's character. Otherwise they see your dice."
        ),
        HouseRule(f"Once a hand, a cheat may reroll a private die. {CHEATING_RULES}"),
        CAUGHT_RULE,
        SOUVENIR_RULE,
    ),
    options=PansOptions,
    start=start,
    play=play,
    policy=policy,
    cut_short=cut_short,
    advise=advise_dealer,
    tables=(SOUVENIRS,),
    prize=souvenir,
    secrets=True,
)
