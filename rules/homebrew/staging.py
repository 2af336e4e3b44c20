"""Where a contest is acted out, and with what. None of it touches the rules."""

from enum import StrEnum

from rules.abilities import Ability, Skill


class SceneName(StrEnum):
    TARGETS = "targets"
    TRACK = "track"
    CLIMB = "climb"
    BALANCE = "balance"
    TUG = "tug"
    LIFT = "lift"
    FEAST = "feast"
    PERFORMANCE = "performance"
    TABLE = "table"


class Backdrop(StrEnum):
    TAVERN = "tavern"
    FAIR = "fair"
    FIELD = "field"
    CELLAR = "cellar"
    QUAY = "quay"
    FOREST = "forest"


PROPS: dict[SceneName, tuple[str, ...]] = {
    SceneName.TARGETS: ("axe", "knife", "horseshoe", "ring", "dart"),
    SceneName.TRACK: ("none", "pig", "sack", "barrel", "horse"),
    SceneName.CLIMB: ("pole", "rope", "wall"),
    SceneName.BALANCE: ("log", "beam", "barrel"),
    SceneName.TUG: ("rope", "chain"),
    SceneName.LIFT: ("stone", "barrel", "caber", "anvil"),
    SceneName.FEAST: ("pie", "tankard", "pepper"),
    SceneName.PERFORMANCE: ("lute", "riddle", "juggling", "dance"),
    SceneName.TABLE: ("dice", "cards", "coins"),
}
"""The first of each is the usual one."""

_SCENES: dict[Skill | Ability, SceneName] = {
    Ability.STR: SceneName.LIFT,
    Ability.DEX: SceneName.TARGETS,
    Ability.CON: SceneName.FEAST,
    Ability.INT: SceneName.TABLE,
    Ability.WIS: SceneName.TABLE,
    Ability.CHA: SceneName.PERFORMANCE,
    Skill.ATHLETICS: SceneName.CLIMB,
    Skill.ACROBATICS: SceneName.BALANCE,
    Skill.SLEIGHT_OF_HAND: SceneName.TABLE,
    Skill.STEALTH: SceneName.TRACK,
    Skill.ANIMAL_HANDLING: SceneName.TRACK,
    Skill.SURVIVAL: SceneName.TRACK,
    Skill.PERCEPTION: SceneName.TARGETS,
    Skill.DECEPTION: SceneName.TABLE,
    **dict.fromkeys((Skill.ARCANA, Skill.HISTORY, Skill.NATURE, Skill.RELIGION), SceneName.PERFORMANCE),
}


def scene_for(subject: Skill | Ability | None) -> SceneName:
    """The scene that suits a skill or an ability. With neither, dice are thrown at a table."""
    if isinstance(subject, Skill):
        return _SCENES.get(subject) or _SCENES[subject.ability]
    return _SCENES[subject] if subject else SceneName.TABLE
