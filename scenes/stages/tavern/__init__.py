"""The stages of the tavern contests."""

from typing import Any

from scenes.stages.stage import Stage
from scenes.stages.tavern.arm_wrestling import ArmWrestlingStage
from scenes.stages.tavern.darts import PerfectStage, TwentiesStage, WorldStage
from scenes.stages.tavern.dragonchess import DragonchessStage, SpeedDragonchessStage
from scenes.stages.tavern.drinking_competition import DrinkingCompetitionStage
from scenes.stages.tavern.peaks import PeaksStage
from scenes.stages.tavern.playing_cards import PlayingCardsStage
from scenes.stages.tavern.three_dragon_ante import ThreeDragonAnteStage
from scenes.stages.tavern.twins import TwinsStage

STAGES: dict[str, Stage[Any]] = {
    "arm-wrestling": ArmWrestlingStage(),
    "darts-20s": TwentiesStage(),
    "darts-perfect-20": PerfectStage(),
    "darts-around-the-world": WorldStage(),
    "dragonchess": DragonchessStage(),
    "speed-dragonchess": SpeedDragonchessStage(),
    "drinking-competition": DrinkingCompetitionStage(),
    "peaks": PeaksStage(),
    "twins": TwinsStage(),
    "three-dragon-ante": ThreeDragonAnteStage(),
    "playing-cards": PlayingCardsStage(),
}
