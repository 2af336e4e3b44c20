"""The stages of the carnival contests."""

from typing import Any

from scenes.stages.carnival.archery import ArcheryStage
from scenes.stages.carnival.arena import ArenaStage
from scenes.stages.carnival.arm_wrestling import CarnivalArmWrestlingStage
from scenes.stages.carnival.crown_and_anchor import CrownAndAnchorStage
from scenes.stages.carnival.dragon_chess import CarnivalDragonChessStage
from scenes.stages.carnival.drinking_contest import DrinkingContestStage
from scenes.stages.carnival.fencing import FencingStage
from scenes.stages.carnival.high_dice import HighDiceStage
from scenes.stages.carnival.horse_racing import HorseRacingStage
from scenes.stages.carnival.jousting import JoustingStage
from scenes.stages.carnival.knucklebones import KnucklebonesStage
from scenes.stages.carnival.moondancers_favor import MoondancersFavorStage
from scenes.stages.carnival.music import MusicStage
from scenes.stages.carnival.odds_or_evens import OddsOrEvensStage
from scenes.stages.carnival.pans_gambit import PansGambitStage
from scenes.stages.carnival.pie_eating import PieEatingStage
from scenes.stages.carnival.pit_fighting import PitStage
from scenes.stages.carnival.racing import RacingStage
from scenes.stages.carnival.shell_game import ShellGameStage
from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = {
    "crown-and-anchor": CrownAndAnchorStage(),
    "pie-eating": PieEatingStage(),
    "drinking-contest": DrinkingContestStage(),
    "carnival-arm-wrestling": CarnivalArmWrestlingStage(),
    "carnival-dragon-chess": CarnivalDragonChessStage(),
    "pans-gambit": PansGambitStage(),
    "shell-game": ShellGameStage(),
    "music": MusicStage(),
    "high-dice": HighDiceStage(),
    "moondancers-favor": MoondancersFavorStage(),
    "horse-racing": HorseRacingStage(),
    "knucklebones": KnucklebonesStage(),
    "odds-or-evens": OddsOrEvensStage(),
    "racing": RacingStage(),
    "archery": ArcheryStage(),
    "pit-fighting": PitStage(),
    "fencing": FencingStage(),
    "arena": ArenaStage(),
    "jousting": JoustingStage(),
}
