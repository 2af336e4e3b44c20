"""The stages of the carnival contests."""

from typing import Any

from scenes.stages.carnival.arm_wrestling import CarnivalArmWrestlingStage
from scenes.stages.carnival.crown_and_anchor import CrownAndAnchorStage
from scenes.stages.carnival.dragon_chess import CarnivalDragonChessStage
from scenes.stages.carnival.drinking_contest import DrinkingContestStage
from scenes.stages.carnival.pans_gambit import PansGambitStage
from scenes.stages.carnival.pie_eating import PieEatingStage
from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = {
    "crown-and-anchor": CrownAndAnchorStage(),
    "pie-eating": PieEatingStage(),
    "drinking-contest": DrinkingContestStage(),
    "carnival-arm-wrestling": CarnivalArmWrestlingStage(),
    "carnival-dragon-chess": CarnivalDragonChessStage(),
    "pans-gambit": PansGambitStage(),
}
