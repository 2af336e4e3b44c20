"""Games of the taproom."""

from rules.engine import AnyContest
from rules.tavern.arm_wrestling import ARM_WRESTLING
from rules.tavern.darts import DARTS_20S, DARTS_AROUND_THE_WORLD, DARTS_PERFECT_20
from rules.tavern.dice_set import PEAKS, TWINS
from rules.tavern.dragonchess import DRAGONCHESS, SPEED_DRAGONCHESS
from rules.tavern.drinking_competition import DRINKING_COMPETITION
from rules.tavern.playing_cards import PLAYING_CARDS
from rules.tavern.three_dragon_ante import THREE_DRAGON_ANTE

CONTESTS: tuple[AnyContest, ...] = (
    ARM_WRESTLING,
    DARTS_20S,
    DARTS_PERFECT_20,
    DARTS_AROUND_THE_WORLD,
    DRAGONCHESS,
    SPEED_DRAGONCHESS,
    DRINKING_COMPETITION,
    PEAKS,
    TWINS,
    THREE_DRAGON_ANTE,
    PLAYING_CARDS,
)
