"""The stages of the carnival contests."""

from typing import Any

from scenes.stages.carnival.crown_and_anchor import CrownAndAnchorStage
from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = {
    "crown-and-anchor": CrownAndAnchorStage(),
}
