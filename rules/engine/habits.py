"""How a seat has been seen to bet. It is all public, and NPCs remember it for an evening."""

from typing import NamedTuple

_USUAL_RAISING, _USUAL_FOLDING = 0.4, 0.4
_BENEFIT_OF_THE_DOUBT = 4  # how many turns a stranger is assumed to have played in the usual way


class Habit(NamedTuple):
    turns: int = 0  # on which it could have bet or raised
    raises: int = 0
    bets_faced: int = 0
    folds: int = 0

    def plus(self, other: "Habit") -> "Habit":
        return Habit(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    @property
    def raising(self) -> float:
        return (self.raises + _USUAL_RAISING * _BENEFIT_OF_THE_DOUBT) / (self.turns + _BENEFIT_OF_THE_DOUBT)

    @property
    def folding(self) -> float:
        return (self.folds + _USUAL_FOLDING * _BENEFIT_OF_THE_DOUBT) / (
            self.bets_faced + _BENEFIT_OF_THE_DOUBT
        )
