"""Something that a character may do at any pause: its test, and what follows. Spells are deeds too."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from rules.abilities import Ability, Skill
from rules.character import Influence, Name
from rules.engine.figures import typeset
from rules.money import MOST_COPPER


class Deed(BaseModel):
    """In an influence's name, `{doer}` stands for whoever does it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Name
    form: Literal["verb", "spell", "other"] = Field("other", description="What kind of word its name is.")
    check: Ability | Skill | None = Field(
        None, description="The doer's. With no check or save, it just works."
    )
    dc: int = Field(10, ge=1, le=40)
    against: Ability | Skill | None = Field(
        None, description="In place of the DC, if anyone is there to resist."
    )
    passive: bool = Field(False, description="They resist without rolling.")
    save: Ability | None = Field(None, description="The target's, against the doer's spell save DC.")
    gives: Influence | None = None
    takes: Literal["ability", "check", "bardic_die", "coins"] | None = Field(
        None, description="Left to be chosen."
    )
    sobers: bool = False
    copper: int = Field(0, ge=0, le=MOST_COPPER, description="Paid to the target, if it works.")

    @property
    def key(self) -> str:
        return "-".join(self.name.lower().split())

    @property
    def hostile(self) -> bool:
        return self.gives.harms if self.gives else self.against is not None

    def done_to(self, target: str) -> str:
        """`casts Bless on Ash`."""
        if not (self.gives or self.against or self.save or self.sobers or self.copper):
            return f"tries “{self.name}”"
        if self.form == "verb":
            return f"tries to {self.name.lower()} {target}"
        return (
            f"casts {self.name} on {target}" if self.form == "spell" else f"tries “{self.name}” on {target}"
        )

    def filled_in(self, doer: str, ability: Ability, bardic_die: int = 6, copper: int = 0) -> Self:
        """With whatever it `takes`."""
        gives = self.gives and self.gives.model_dump() | {
            "name": self.gives.name.replace("{doer}", doer)[:120]
        }
        if gives and self.takes in ("ability", "bardic_die"):
            gives |= {"only": ability} if self.takes == "ability" else {"die": -bardic_die}
        check = ability if self.takes == "check" else self.check
        chosen = {"gives": gives, "check": check, "copper": copper or self.copper, "takes": None}
        return self.model_validate(dict(self) | chosen)


def told(influence: Influence) -> str:
    """`advantage on Strength checks, for this contest`."""
    once = influence.lasts == "roll"
    names = ["d20"] if len(influence.rolls) == 3 else influence.rolls
    kinds = " or ".join(names) if once else " and ".join(f"{name}s" for name in names)
    if isinstance(only := influence.only, Ability | Skill):
        kinds = f"{only.label} {kinds}"
    elif only:
        kinds += " against poison"
    parts = {
        "advantage" if influence.edge > 0 else "disadvantage": influence.edge,
        typeset(f"{influence.bonus:+}"): influence.bonus,
        f"{'+' if influence.die > 0 else '−'}d{abs(influence.die)}": influence.die,
    }
    what = " and ".join(part for part, amount in parts.items() if amount)
    how = f"{influence.instead.label} for" if influence.instead else f"{what} on"
    until = "for this contest" if influence.lasts == "contest" else "until a rest"
    return f"{how} their next {kinds}" if once else f"{how} {kinds}, {until}"
