"""Pan's Gambit: a d8, a d6 and a d4, with betting in between."""

from dataclasses import dataclass, field
from random import Random

from pydantic import Field

from rules.abilities import Ability, Skill
from rules.betting import BETTING_RULE, FOLDED, BettingOptions, ante, betting_round, cut_short, drop, heads_at
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import Temperament
from rules.cheating import CAUGHT_RULE, CHEATING_RULES, FAIR, is_tempted
from rules.engine import (
    Answer,
    Bet,
    Choose,
    Contest,
    Decision,
    Event,
    Family,
    HouseRule,
    Money,
    Option,
    Outcome,
    Play,
    Seat,
    Switch,
    Table,
    View,
    ask,
    bonus_of,
    check,
    confirm,
    opposed,
    stake_field,
)
from rules.gamblers import Prospect, wager_on, win_chance
from rules.hands import Deal, Score, covert_step, deal_dice, empty_hands, showdown, swap_unseen, swaps
from rules.money import GP

PIPES = (8, 6, 4)
RAKE_PERCENT = 20
NOBODY = "nobody"


class PansOptions(BettingOptions):
    stake: Money = stake_field(50 * GP, "The buy-in. Zero plays for honour.")
    cheating: Switch = Field(
        True, title="Cheating", description="Allow Sleight of Hand to reroll, and Deception to force a fold."
    )
    casino: Switch = Field(False, title="Casino", description="The House keeps a fifth of the pot.")


@dataclass(kw_only=True)
class Gambit(Deal):
    casino: bool
    deceivers: list[Seat] = field(default_factory=list)  # those who have had their one try


@dataclass(kw_only=True)
class Piped(Event):
    """The seat tries to talk its mark out of the hand."""

    mark: Seat


def total(faces: tuple[int, ...]) -> Score:
    return (sum(faces),)


def start(table: Table, options: PansOptions) -> Gambit:
    heads, hands = heads_at(table.characters), empty_hands(table)
    return Gambit(options=options, dealer=table.seats[-1], heads=heads, hands=hands, casino=options.casino)


def play(table: Table, game: Gambit) -> Play[Outcome]:
    cheating = game.options.cheating
    table.rake_percent = RAKE_PERCENT if game.casino else 0
    ante(table, game)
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
                yield from _deceive(table, game, seat)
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
    return showdown(table, game, total, lambda score: f"a total of {score[0]}")


def _deceive(table: Table, game: Gambit, seat: Seat) -> Play[None]:
    if seat in game.deceivers or seat not in game.contenders(table.playing):
        return
    name = table.name(seat)
    marks = [Option(str(rival), table.name(rival)) for rival in game.live(table.rivals(seat))]
    prompt = f"{name}, will you try to talk a rival into folding?"
    tale = Choose(seat, prompt, [Option(NOBODY, "Not now"), *marks], topic="tale")
    if (choice := (yield from ask(tale))) == NOBODY:
        return
    mark = int(choice)
    game.deceivers.append(seat)
    table.tell(Piped(f"{name} spins {table.name(mark)} a tale.", seat, mark=mark))
    winner = yield from opposed(table, [check(seat, Skill.DECEPTION), check(mark, Skill.INSIGHT)])
    if not {seat, mark} <= set(game.contenders(table.playing)):
        return
    if winner != seat:
        table.tell(f"{table.name(mark)} is not taken in.")
        return
    prompt = f"{table.name(mark)} is taken in. Must they fold, DM?"
    if table[mark].npc or (
        yield from confirm(None, prompt, "They fold", "They play on", topic="forced_fold", advice=True)
    ):
        drop(table, game, mark, FOLDED, f"{table.name(mark)} is talked into folding.")
    else:
        table.tell(f"{table.name(mark)} wavers, and plays on.")


def _mark(view: View[Gambit], rivals: list[Seat], ahead: bool) -> str:
    """The least insightful rival. Only the bold spend their try early on a good hand."""
    bold = view.characters[view.viewer].temperament is Temperament.BOLD
    if not rivals or (view.state.round == 1 and ahead and not bold):
        return NOBODY
    return str(min(rivals, key=lambda rival: bonus_of(view.characters[rival], check(rival, Skill.INSIGHT))))


def policy(view: View[Gambit], decision: Decision, rng: Random) -> Answer:
    seat = view.viewer
    hand = view.state.hands[seat]
    if decision.secret:
        gain, die_id = max(((die.sides + 1) / 2 - die.face, die.id) for die in hand.dice)
        return die_id if gain >= 1 and is_tempted(view, seat, rng) else FAIR
    rivals = [rival for rival in view.state.live(view.playing) if rival != seat]
    mine = Prospect(hand.faces, PIPES[len(hand.dice) :])
    chance = win_chance(total, mine, (Prospect((), PIPES),) * len(rivals))
    if isinstance(decision, Bet):
        return wager_on(view, decision, chance, rng)
    return _mark(view, rivals, ahead=chance > 1 / (len(rivals) + 1))


PANS_GAMBIT = Contest(
    id="pans-gambit",
    name="Pan’s Gambit",
    family=Family.CARNIVAL,
    pitch="A d8, a d6, a d4, and high stakes in between.",
    seats=(2, 8),
    minutes=6,
    abilities=(Ability.CHA, Ability.DEX),
    rules=(
        "Everyone buys in. Roll a private d8 and bet; roll a private d6 and bet again; then roll a d4.",
        HouseRule("The first seat bets first. While cheating is on, the d4 is private too."),
        BETTING_RULE,
        "The highest total takes the pot. In a casino the House keeps a fifth of it.",
        HouseRule(
            "Once a hand, after either round of betting, try Deception against one rival's Insight to make "
            "them fold. The DM confirms a fold forced on a player's character."
        ),
        HouseRule(f"Once a hand, before the showdown, a cheat may reroll one die. {CHEATING_RULES}"),
        CAUGHT_RULE,
        SOUVENIR_RULE,
    ),
    options=PansOptions,
    start=start,
    play=play,
    policy=policy,
    cut_short=cut_short,
    tables=(SOUVENIRS,),
    prize=souvenir,
    secrets=True,
)
