"""Changes that outlast the contest. The campaign's ledger is a list of these."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.character import MOST_DRUNKENNESS, MOST_INFLUENCES, Character, Influence
from rules.engine.figures import typeset
from rules.features import Boon
from rules.money import MOST_IN_A_PURSE, signed_coins


class Asset(StrEnum):
    MONEY = "money"
    HP = "hp"
    DRUNKENNESS = "drunkenness"
    BOON = "boon"
    SOUVENIR = "souvenir"
    BOARD = "board"
    INFLUENCE = "influence"
    THING = "thing"
    PLEDGE = "pledge"  # a thing that is staked, and that the game's sheet never held
    DEBT = "debt"  # in copper


@dataclass(frozen=True, slots=True)
class Effect:
    """A gain, or a loss if negative. `detail` says which boon, thing, creditor or influence."""

    asset: Asset
    amount: int
    detail: str = ""

    @classmethod
    def of(cls, influence: Influence, amount: int = 1) -> "Effect":
        return cls(Asset.INFLUENCE, amount, influence.model_dump_json(exclude_defaults=True))

    @property
    def influence(self) -> Influence:
        return Influence.model_validate_json(self.detail)

    @property
    def outlasts_the_table(self) -> bool:
        return self.asset is not Asset.INFLUENCE or self.influence.lasts == "rest"

    def reversed(self) -> "Effect":
        return replace(self, amount=-self.amount)

    def within_bounds(self, character: Character) -> "Effect":
        """As much of the change as the character can take, so that reversing it is exact."""
        match self.asset:
            case Asset.MONEY:
                least, most = -character.purse_cp, MOST_IN_A_PURSE - character.purse_cp
            case Asset.HP:
                least, most = -character.hp, character.hp_lost
            case Asset.DRUNKENNESS:
                least, most = -character.drunkenness, MOST_DRUNKENNESS - character.drunkenness
            case Asset.BOON:
                held = character.holds(Boon(self.detail))
                least, most = -held, 9 - held
            case Asset.SOUVENIR:
                least, most = -int(self.detail in character.souvenirs), 1
            case Asset.THING:
                least, most = -int(self.detail in character.things), 1
            case Asset.PLEDGE | Asset.DEBT:
                return self
            case Asset.BOARD:
                least, most = -int(self.detail == character.board), 1
            case Asset.INFLUENCE:
                held = int(self.influence in character.influences)
                least, most = -held, int(not held and len(character.influences) < MOST_INFLUENCES)
        return Effect(self.asset, max(least, min(most, self.amount)), self.detail)

    def applied_to(self, character: Character) -> Character:
        change: dict[str, object]
        match self.asset:
            case Asset.MONEY:
                change = {"purse_cp": character.purse_cp + self.amount}
            case Asset.HP:
                change = {"hp_lost": character.hp_lost - self.amount}
            case Asset.DRUNKENNESS:
                change = {"drunkenness": character.drunkenness + self.amount}
            case Asset.BOON:
                boon = Boon(self.detail)
                change = {"boons": character.boons | {boon: character.holds(boon) + self.amount}}
            case Asset.SOUVENIR | Asset.THING:
                shelf = "things" if self.asset is Asset.THING else "souvenirs"
                kept = [*getattr(character, shelf), *[self.detail] * self.amount]
                if self.amount < 0:
                    kept.remove(self.detail)
                change = {shelf: tuple(kept)}
            case Asset.PLEDGE:
                return character
            case Asset.DEBT:
                debts = character.debts | {self.detail: character.debts.get(self.detail, 0) + self.amount}
                change = {"debts": {name: copper for name, copper in debts.items() if copper}}
            case Asset.BOARD:
                change = {"board": self.detail if self.amount > 0 else ""}
            case Asset.INFLUENCE:
                others = character.without([self.influence]).influences
                change = {"influences": (*others, *[self.influence] * self.amount)}
        return character.model_copy(update=change)

    def __str__(self) -> str:
        match self.asset:
            case Asset.MONEY:
                return signed_coins(self.amount)
            case Asset.DEBT:
                return f"{signed_coins(self.amount)} on account with {self.detail}"
            case Asset.SOUVENIR | Asset.BOARD | Asset.THING | Asset.PLEDGE:
                return f"{'gains' if self.amount > 0 else 'gives up'} {self.detail}"
            case Asset.INFLUENCE:
                return f"{'gains' if self.amount > 0 else 'is rid of'} {self.influence.label}"
            case Asset.BOON:
                what = Boon(self.detail).label
            case _:
                what = "HP" if self.asset is Asset.HP else "drunkenness"
        return typeset(f"{self.amount:+}") + f" {what}"


def summed(effects: Iterable[Effect]) -> list[Effect]:
    """One effect for each thing that has changed overall."""
    totals: Counter[tuple[Asset, str]] = Counter()
    for effect in effects:
        totals[effect.asset, effect.detail] += effect.amount
    return [Effect(asset, amount, detail) for (asset, detail), amount in totals.items() if amount]
