"""Nine scenes that can act out any contest, and the stage that puts a homebrew one into them."""

from scenes.stages.homebrew.stage import HomebrewStage

__all__ = ["HomebrewStage"]
