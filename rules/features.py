"""Class and species features that bear on a contest. `rules.engine.modifiers` applies them."""

from enum import StrEnum
from functools import cached_property


class Feature(StrEnum):
    """Part of the sheet, and always at work."""

    JACK_OF_ALL_TRADES = "jack_of_all_trades"
    RELIABLE_TALENT = "reliable_talent"
    HALFLING_LUCK = "halfling_luck"
    DWARVEN_RESILIENCE = "dwarven_resilience"
    POISON_IMMUNITY = "poison_immunity"
    EXTRA_ATTACK = "extra_attack"
    MARTIAL_ARTS = "martial_arts"
    UNARMORED_DEFENSE = "unarmored_defense"
    SHARPSHOOTER = "sharpshooter"
    RAGE = "rage"
    LUCKY = "lucky"

    @cached_property
    def label(self) -> str:
        return self.value.replace("_", " ").title().replace(" Of ", " of ")


class Boon(StrEnum):
    """Held for now. The first three stay on until switched off; the rest are spent."""

    RAGE = "rage"
    GUIDANCE = "guidance"
    BLESS = "bless"
    HEROIC_INSPIRATION = "heroic_inspiration"
    BARDIC_INSPIRATION = "bardic_inspiration"
    LUCKY = "lucky"

    @cached_property
    def label(self) -> str:
        return self.value.replace("_", " ").title()


LUCK_POINTS = 3
