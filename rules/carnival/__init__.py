"""The midway's stalls and the tourney field."""

from rules.carnival.archery import ARCHERY
from rules.carnival.arena import ARENA
from rules.carnival.arm_wrestling import CARNIVAL_ARM_WRESTLING
from rules.carnival.crown_and_anchor import CROWN_AND_ANCHOR
from rules.carnival.dragon_chess import CARNIVAL_DRAGON_CHESS
from rules.carnival.drinking_contest import DRINKING_CONTEST
from rules.carnival.fencing import FENCING
from rules.carnival.high_dice import HIGH_DICE
from rules.carnival.horse_racing import HORSE_RACING
from rules.carnival.jousting import JOUSTING
from rules.carnival.knucklebones import KNUCKLEBONES
from rules.carnival.moondancers_favor import MOONDANCERS_FAVOR
from rules.carnival.music import MUSIC
from rules.carnival.odds_or_evens import ODDS_OR_EVENS
from rules.carnival.pans_gambit import PANS_GAMBIT
from rules.carnival.pie_eating import PIE_EATING
from rules.carnival.pit_fighting import PIT_FIGHTING
from rules.carnival.racing import RACING
from rules.carnival.shell_game import SHELL_GAME
from rules.engine import AnyContest

CONTESTS: tuple[AnyContest, ...] = (
    CROWN_AND_ANCHOR,
    PIE_EATING,
    DRINKING_CONTEST,
    CARNIVAL_ARM_WRESTLING,
    CARNIVAL_DRAGON_CHESS,
    PANS_GAMBIT,
    SHELL_GAME,
    MUSIC,
    HIGH_DICE,
    MOONDANCERS_FAVOR,
    HORSE_RACING,
    KNUCKLEBONES,
    ODDS_OR_EVENS,
    RACING,
    ARCHERY,
    PIT_FIGHTING,
    FENCING,
    ARENA,
    JOUSTING,
)
