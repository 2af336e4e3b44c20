"""What a seat is about to roll, and what came of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from rules.abilities import Ability, GamingSet, Skill
from rules.engine.figures import typeset
from rules.engine.pieces import DM, Die, Seat, Viewer, sees
from rules.features import Boon

UNARMED = "unarmed"
EVERY_POINT = range(-99, 200)
"""The `marks` of a roll that counts for its own total, whatever the rest of the throw shows."""

_ABILITY_KEYS = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
_KEYS: dict[str, str] = {
    **{each: each.replace("_", " ").title().replace(" Of ", " of ") for each in (*Skill, *GamingSet)},
    **dict(zip(Ability, _ABILITY_KEYS, strict=True)),
}


def key_of(subject: Ability | Skill | GamingSet) -> str:
    """How a subject is spelled in a purpose. Saved dice bear it, so it does not follow the label."""
    return _KEYS[subject]


class Wording(str):
    """A label with a shorter form, for tight places."""

    short: str

    def __new__(cls, text: str, short: str = "") -> Self:
        wording = super().__new__(cls, text)
        wording.short = short or text
        return wording


def briefly(label: str) -> str:
    return label.short if isinstance(label, Wording) else label


PROFICIENCY, EXPERTISE = Wording("proficiency", "prof"), Wording("expertise", "exp")


class Kind(StrEnum):
    """Features and conditions act by kind, and never on plain dice."""

    CHECK = "check"
    SAVE = "save"
    ATTACK = "attack"
    PLAIN = "plain"


class Term(NamedTuple):
    """One named addend of a sum."""

    value: int
    label: str

    def __str__(self) -> str:
        return f"{'−' if self.value < 0 else '+'} {abs(self.value)} {self.label}".rstrip()


@dataclass(slots=True)
class Attempt:
    """Made by `check`, `save`, `attack` or `dice`, and refined with `dataclasses.replace` if need be."""

    seat: Seat | None
    purpose: str  # a key, which saved dice bear: to reword it, give a label
    kind: Kind
    sides: tuple[int, ...] = (20,)
    subject: Ability | Skill | None = None
    game: GamingSet | None = None
    weapon: str = ""
    plus: tuple[Term, ...] = ()
    advantage: str = ""  # the reason for it
    disadvantage: str = ""
    private: bool = False
    target: int | None = None  # the DC or AC, where the roller knows it
    proficient: bool = False  # `plus` already holds a proficiency
    poison: bool = False
    long_range: bool = False
    drunk_dice: int = 0  # further d20s, of which the lowest counts
    sham: bool = False  # thrown by the honest too, so that it may count for nothing
    adjustable: bool = True  # the rules read the total, so the DM may add to it
    label: str = ""
    sealed: bool = False  # not even its roller sees it yet
    # Where given, the only totals worth reaching besides the target. With neither, only beating the rest is.
    marks: Sequence[int] | None = None
    naturals_count: bool = False  # a 20 on the die does more than win
    roller: str = ""  # the name of someone with no seat
    screened: bool = False  # the DM's screen is up, and hides what it needs
    cupped: bool = False  # and it is an NPC's or the House's, whose bonuses are hidden too

    def marked(self, marks: Sequence[int]) -> Self:
        """Sets them in place, since `replace` is slow enough to show in the odds."""
        self.marks = marks
        return self

    def withhold(self, viewer: Viewer) -> None:
        if self.screened and viewer != DM:
            self.target, self.marks = None, None
            self.plus = () if self.cupped else self.plus

    @property
    def title(self) -> str:
        """What players call it."""
        return self.label or self.purpose


def check(
    seat: Seat | None,
    subject: Ability | Skill | None,
    purpose: str = "",
    *,
    game: GamingSet | None = None,
    plus: tuple[Term, ...] = (),
    advantage: str = "",
    disadvantage: str = "",
    target: int | None = None,
    private: bool = False,
    label: str = "",
) -> Attempt:
    if not purpose and (named := game or subject):
        purpose, label = f"{key_of(named)} check", label or f"{named.label} check"
    attempt = Attempt(seat, purpose or "check", Kind.CHECK, (20,), subject, game, "", plus, advantage)
    attempt.disadvantage, attempt.private = disadvantage, private
    attempt.target, attempt.label = target, label
    return attempt


def save(seat: Seat, ability: Ability, dc: int, *, poison: bool = False) -> Attempt:
    purpose, label = f"{key_of(ability)} save", f"{ability.label} save"
    return Attempt(seat, purpose, Kind.SAVE, subject=ability, target=dc, poison=poison, label=label)


def attack(
    seat: Seat, weapon: str, ac: int | None = None, *, advantage: str = "", long_range: bool = False
) -> Attempt:
    return Attempt(
        seat, "attack", Kind.ATTACK, weapon=weapon, target=ac, advantage=advantage, long_range=long_range
    )


def dice(
    seat: Seat | None,
    purpose: str,
    *sides: int,
    plus: tuple[Term, ...] = (),
    private: bool = False,
    adjustable: bool = False,
    label: str = "",
) -> Attempt:
    return Attempt(
        seat, purpose, Kind.PLAIN, sides, plus=plus, private=private, adjustable=adjustable, label=label
    )


@dataclass(slots=True)
class Result:
    """An attempt on its way through modify, throw, react and commit."""

    id: str
    attempt: Attempt
    dice: list[Die]
    terms: list[Term]
    edge: int = 0  # 1 with advantage, -1 with disadvantage
    notes: list[str] = field(default_factory=list)
    bonus_dice: list[tuple[Die, str]] = field(default_factory=list)
    immune: bool = False
    inspired: bool = False  # its advantage costs a boon
    first_thrown: tuple[Die, ...] = ()  # `dice`, before any feature added to them
    penalty_dice: list[tuple[Die, str]] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)  # all that the notes name
    inspired_by: Boon | None = None
    reserve: dict[str, Die] = field(default_factory=dict)  # of a sealed roll: what features may add, by key
    leeway: int = 0  # by how much a rig has lowered its target

    def note(self, *causes: str, effect: str = "") -> None:
        self.notes.append(f"{effect}: {', '.join(causes)}" if effect else ", ".join(causes))
        self.causes += causes

    def add_die(self, die: Die, label: str, *, penalty: bool = False) -> None:
        (self.penalty_dice if penalty else self.bonus_dice).append((die, label))

    def withhold(self, viewer: Viewer) -> None:
        """What features made of a hidden roll would say how it fell."""
        self.leeway *= viewer == DM
        if not all(sees(viewer, die.private_to) for die in self.dice):
            self.dice, self.terms, self.notes, self.causes = list(self.first_thrown), [], [], []

    @property
    def private_to(self) -> Viewer | None:
        if self.attempt.cupped:
            return next((die.private_to for die in self.dice), None)
        return self.attempt.seat if self.attempt.private else None

    @property
    def faces(self) -> list[int]:
        """The faces that count."""
        return [die.face for die in self.dice if not die.dropped]

    @property
    def natural(self) -> int:
        natural = 0
        for die in self.dice:
            if not die.dropped:
                natural += die.face
        return natural

    @property
    def total(self) -> int:
        total = self.natural
        for term in self.terms:
            total += term.value
        for die, _ in self.bonus_dice:
            total += die.face
        for die, _ in self.penalty_dice:
            total -= die.face
        return total

    @property
    def all_dice(self) -> list[Die]:
        if not (self.bonus_dice or self.penalty_dice or self.reserve):
            return self.dice.copy()
        return self.dice + [die for die, _ in self.bonus_dice + self.penalty_dice] + [*self.reserve.values()]

    @property
    def critical(self) -> bool:
        return self.attempt.kind is Kind.ATTACK and self.natural == 20

    def drop_spare_dice(self) -> None:
        """Keeps the better or worse of a pair of d20s, and then the lowest of that and any drunk dice."""
        if len(self.dice) > 1 and len(live := [die for die in self.dice if not die.dropped]) > 1:
            if self.edge > 0:
                live.remove(min(live[:2], key=lambda die: die.face))
            kept = min(live, key=lambda die: die.face)
            for die in self.dice:
                die.dropped = die is not kept

    def meets(self, target: int) -> bool:
        """Whether it reaches a DC or AC. A natural 20 hits and a natural 1 misses, on attacks only."""
        if self.attempt.kind is Kind.ATTACK and (natural := self.natural) in (1, 20):
            return natural == 20
        return self.immune or self.total + self.leeway >= target

    @property
    def working(self) -> str:
        """`17 + 4 Dex + 3 proficiency`."""
        return self.spelled(str)

    def spelled(self, spell: Callable[[str], str]) -> str:
        """The working, with each label as `spell` gives it."""
        added = [(die.face, label) for die, label in self.bonus_dice]
        added += [(-die.face, label) for die, label in self.penalty_dice]
        addends = (Term(value, spell(label)) for value, label in (*added, *self.terms) if value)
        return " ".join([" + ".join(map(str, self.faces)), *map(str, addends)])

    @property
    def typed(self) -> bool:
        return any(die.typed for die in self.all_dice)

    @property
    def remarks(self) -> list[str]:
        """Why dice were added or dropped, and whether any were typed."""
        dropped = [f"dropped {die.face}" for die in self.dice if die.dropped]
        return [*self.notes, *dropped, *["typed"] * self.typed]

    def __str__(self) -> str:
        total = typeset(self.total)
        working, remarks = self.working, self.remarks
        whole = total if working == total else f"{working} = {total}"
        return f"{whole} ({'; '.join(remarks)})" if remarks else whole
