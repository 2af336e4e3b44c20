"""The ready-made characters, classes and NPCs that ship with the game."""

from functools import cache, lru_cache

from assets import read_data
from rules.abilities import Ability
from rules.character import Character, one_line
from rules.people.likeness import Casting
from rules.people.looks import Appearance, Looks
from rules.presets import ClassPreset, NpcPreset

_PLAIN_SCORES = tuple((ability, 10) for ability in Ability)


def sample_party() -> list[Character]:
    """Four adventurers for a first game."""
    return [Character.model_validate(sheet) for sheet in read_data("party")["party"]]


def regulars() -> list[Character]:
    """The NPCs who are always in the house."""
    return [Character.model_validate(sheet | {"npc": True}) for sheet in read_data("party")["regulars"]]


def sample_company() -> list[Character]:
    """An adventurer, a regular, and then the rest."""
    (first, *party), (regular, *others) = sample_party(), regulars()
    return [first, regular, *party, *others]


def npc_presets() -> list[NpcPreset]:
    return [NpcPreset.model_validate(preset) for preset in read_data("npcs")]


def class_presets() -> list[ClassPreset]:
    return [ClassPreset.model_validate(preset) for preset in read_data("classes")]


@cache
def casting() -> Casting:
    """What gives everyone their looks."""
    return Casting.model_validate(read_data("casting"))


def appearance(character: Character) -> Appearance:
    """It is quick enough to ask in every frame."""
    scores = _PLAIN_SCORES if character.npc else (*character.abilities.items(),)  # an NPC's may be secret
    return _appearance(character.name, character.class_name, scores, character.looks)


@lru_cache(maxsize=512)
def _appearance(
    name: str, class_name: str, scores: tuple[tuple[Ability, int], ...], looks: Looks | None
) -> Appearance:
    return casting().appearance(
        Character.model_construct(name=name, class_name=class_name, abilities=dict(scores), looks=looks)
    )


def find_preset(name: str) -> Character | None:
    """A sample adventurer, a regular or an NPC preset. `card-sharp` finds Card Sharp."""
    everyone = [*sample_party(), *regulars(), *(preset.character for preset in npc_presets())]
    return next((one for one in everyone if _folded(one.name) == _folded(name)), None)


def _folded(name: str) -> str:
    return one_line(name.replace("-", " ").replace("_", " ")).casefold()
