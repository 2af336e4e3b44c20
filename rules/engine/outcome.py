"""How a contest ended, and why."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rules.engine.pieces import Seat


def leaders(scores: Mapping[Seat, Any]) -> list[Seat]:
    """The seats that share the best score."""
    best = max(scores.values(), default=None)
    return [seat for seat, score in scores.items() if score == best]


def tiers(scores: Mapping[Seat, Any]) -> tuple[tuple[Seat, ...], ...]:
    """The seats that share each score, from the best down."""
    levels = sorted(set(scores.values()), reverse=True)
    return tuple(tuple(seat for seat in scores if scores[seat] == level) for level in levels)


@dataclass(frozen=True, slots=True)
class Outcome:
    """Whatever is left in the pot goes to the winners, and side pots go down the `ranks`."""

    winners: tuple[Seat, ...]
    reason: str
    drawn: bool = False
    ranks: tuple[tuple[Seat, ...], ...] = ()
    void: bool = False  # stopped, so nobody won, lost or drew
    sequel: tuple[str, Seat] | None = None  # a contest that this one leads into, and for whom
    level: tuple[Seat, ...] = field(
        default=(), compare=False
    )  # those who neither won nor lost, against the House

    @classmethod
    def win(cls, seat: Seat, reason: str) -> Self:
        return cls((seat,), reason)

    @classmethod
    def draw(cls, reason: str, between: Iterable[Seat] = ()) -> Self:
        """With nobody named, the stakes go back."""
        return cls(tuple(between), reason, drawn=True)

    @classmethod
    def stopped(cls, reason: str) -> Self:
        return cls((), reason, void=True)

    @classmethod
    def ranked(cls, scores: Mapping[Seat, Any], reason: str) -> Self:
        """The best score wins, and a shared best is a draw between those seats."""
        ranks = tiers(scores)
        winners = ranks[0] if ranks else ()
        return cls(winners, reason, len(winners) != 1, ranks)

    @classmethod
    def against_house(cls, nets: Mapping[Seat, int], reason: str) -> Self:
        """Those who end ahead win. It is a draw only if nobody gained or lost."""
        ahead, level = [seat for seat in nets if nets[seat] > 0], [seat for seat in nets if not nets[seat]]
        return cls(tuple(ahead), reason, not any(nets.values()), level=tuple(level))

    def among(self, playing: list[Seat]) -> Self:
        """The same, once those who conceded are struck out."""
        order = (self.winners, *self.ranks, tuple(playing))
        ranks = tuple(kept for tier in order if (kept := tuple(seat for seat in tier if seat in playing)))
        if not self.winners or ranks[0] == self.winners:
            return replace(self, ranks=ranks)
        reason = f"{self.reason} Those who conceded cannot win."
        return replace(self, winners=ranks[0], ranks=ranks, drawn=len(ranks[0]) > 1, reason=reason)
