"""A contest asks, and something answers. These are the words that contests are written in."""

from rules.engine.asking import Locked, ask, ask_afresh, confirm, pick, secret_picks, volunteers, wager
from rules.engine.attempts import UNARMED, Attempt, Kind, Result, Term, attack, check, dice, save
from rules.engine.chances import beats_all, best_total
from rules.engine.contest import POT_RULE, AnyContest, Contest, Family, Gravity, HouseRule, Notice, Tip
from rules.engine.d20 import bonus_of, passive
from rules.engine.effects import Asset, Effect
from rules.engine.events import CoinsMoved, Covert, Ended, Event, Revealed, Summed
from rules.engine.options import Difficulty, Money, Options, Staked, Switch, stake_field
from rules.engine.outcome import Outcome, leaders
from rules.engine.pieces import Die, Seat, Secret
from rules.engine.requests import FOLD, Answer, Bet, Choose, Decision, Option, Pick, Play, Roll, Wager, Write
from rules.engine.rolling import opposed, roll, roll_each, roll_together
from rules.engine.table import DataTable, Table, listed
from rules.engine.view import View

__all__ = [
    "FOLD",
    "POT_RULE",
    "UNARMED",
    "Answer",
    "AnyContest",
    "Asset",
    "Attempt",
    "Bet",
    "Choose",
    "CoinsMoved",
    "Contest",
    "Covert",
    "DataTable",
    "Decision",
    "Die",
    "Difficulty",
    "Effect",
    "Ended",
    "Event",
    "Family",
    "Gravity",
    "HouseRule",
    "Kind",
    "Locked",
    "Money",
    "Notice",
    "Option",
    "Options",
    "Outcome",
    "Pick",
    "Play",
    "Result",
    "Revealed",
    "Roll",
    "Seat",
    "Secret",
    "Staked",
    "Summed",
    "Switch",
    "Table",
    "Term",
    "Tip",
    "View",
    "Wager",
    "Write",
    "ask",
    "ask_afresh",
    "attack",
    "beats_all",
    "best_total",
    "bonus_of",
    "check",
    "confirm",
    "dice",
    "leaders",
    "listed",
    "opposed",
    "passive",
    "pick",
    "roll",
    "roll_each",
    "roll_together",
    "save",
    "secret_picks",
    "stake_field",
    "volunteers",
    "wager",
]
