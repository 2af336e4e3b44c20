"""Reads dice as players write them: 2d6+1d20-2, 4d6kh3, d20+5 adv, d100, 3d6!."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches

from game.dice.kinds import PERCENTILE, die_kind
from game.dice.release import MOST_DICE, check_count
from rules.errors import IllegalError, MalformedError

LARGEST_BONUS = 9999

_LONGEST = 400
_DASHES = str.maketrans("−–—", "---")
_CHAT_COMMAND = re.compile(r"^[/!]?r(oll)?\s")
_EDGE = re.compile(r"(?<![a-z])(?:(?:with|at)\s+)?(adv|advantage|dis|disadv|disadvantage)(?![a-z0-9])")
_TERM = re.compile(
    r"""(?P<signs>[-+\s]*)
    (?: (?P<count>[0-9]*) \s* d (?P<sides>[0-9]+|%)
        (?P<bang>\s*!)?
        (?: (?P<choice>\s*(?:k[hl]?|d[hl])(?![a-z])|d(?=[0-9])) (?P<chosen>[0-9]*) )?
        (?P<late_bang>(?(bang)|\s*!))?
      | (?P<number>[0-9]+) (?![0-9]*\s*d(?:f|(?![a-z])))
    )""",
    re.VERBOSE,
)
_CHOICES = {"k": "kh", "d": "dl"}
_NEAR_MISSES = (  # each is matched against the text from where reading stopped
    (r"[-+\s]+$", "a number or a die must follow the last sign"),
    (r"[-+\s]*[0-9]*\s*df", "there are no Fate dice"),
    (r"[-+\s]*[0-9]*\s*d(?![a-z])", "the d needs its number of sides straight after it, as in 2d6"),
    (r"[.,][0-9]+(?![0-9]*d)|\.[0-9]", "only whole numbers can be used"),
    (r"\s*[,;&]|\s*and\b", "join dice with + or -"),
    (r"\s*[*x×/÷]", "dice can be added and subtracted, but not multiplied or divided"),
    (r"[-+\s]*[(){}\[\]]", "leave out the brackets"),
    (r"\s*r[ro]?[<>=0-9]", "rerolls are not offered, so throw that die again by itself"),
    (r"\s*[<>=]", "targets are not offered, so leave out the comparison"),
    (r"\s*!", "one ! goes straight after the dice that explode, as in 3d6!+2"),
    (r"\s*(k[hl]?|d[hl])(?![a-z])", "one keep or drop goes straight after its dice, as in 4d6kh3+2"),
    (r"\s*(keep|drop|[hl][0-9]*\b)", "keep with kh or kl and drop with dh or dl, as in 4d6kh3"),
    (r"o(?![a-z])", "that is a letter O, where a zero may be meant"),
)


@dataclass(frozen=True)
class DiceTerm:
    """Dice of one kind, such as the 4d6kh3 of 4d6kh3+2."""

    count: int
    sides: int
    subtracted: bool = False
    explodes: bool = False
    choice: str = ""
    """kh, kl, dh or dl: keep or drop the `chosen` highest or lowest."""
    chosen: int = 0

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}{'!' * self.explodes}{self.choice}{self.chosen or ''}"


@dataclass(frozen=True)
class DiceExpression:
    sides: tuple[int, ...]
    """The solids of the first throw."""
    bonus: int = 0
    terms: tuple[DiceTerm, ...] = ()
    """How they are read. Unless told otherwise, they are added up."""

    def __post_init__(self) -> None:
        terms = self.terms or [DiceTerm(1, sides) for sides in self.sides]
        object.__setattr__(self, "terms", _merged(terms))

    def __str__(self) -> str:
        dice = "".join(f"{'-' if term.subtracted else '+'}{term}" for term in self.terms)
        return (dice + f"{self.bonus:+}" * bool(self.bonus)).removeprefix("+")

    def with_another(self, sides: int) -> "DiceExpression":
        """One more plain die, beside any others like it."""
        terms, die = list(self.terms), DiceTerm(1, sides)
        alike = (place for place, term in enumerate(terms) if replace(term, count=1) == die)
        terms.insert(next(alike, len(terms)), die)
        return _expression(terms, self.bonus)


def parse_dice(text: str) -> DiceExpression:
    if len(text) > _LONGEST:
        raise MalformedError(f"Write the dice in at most {_LONGEST} characters.")
    plain = _CHAT_COMMAND.sub("", text.strip().lower().translate(_DASHES))
    if not plain:
        raise MalformedError("Say which dice to throw, such as 2d6+1d20-2.")
    terms, bonus = [], 0
    for found in _terms_in(_EDGE.sub(" ", plain).strip(), text):
        subtracted = found["signs"].count("-") % 2 == 1
        if found["number"]:
            bonus += int(found["number"]) * (-1 if subtracted else 1)
        else:
            terms.append(_term(found, subtracted))
    if edges := {word[:3] for word in _EDGE.findall(plain)}:
        terms = _with_edge(terms or [DiceTerm(1, 20)], edges)
    return _expression([term for term in terms if term.count], bonus)


def _terms_in(plain: str, typed: str) -> Iterator[re.Match[str]]:
    place = 0
    while place < len(plain):
        found = _TERM.match(plain, place)
        if not found:
            raise _unreadable(typed, _cause(plain[place:]))
        if place and not found["signs"].strip():
            raise _unreadable(typed, f"put + or - before {found[0].strip()[:20]!r}")
        yield found
        place = found.end()


def _unreadable(typed: str, cause: str) -> MalformedError:
    return MalformedError(f"Cannot read {typed[:40]!r} as dice: {cause}.")


def _cause(rest: str) -> str:
    for pattern, cause in _NEAR_MISSES:
        if re.match(pattern, rest):
            return cause
    word = re.split(r"[-+\s]", re.sub(r"^[-+\s]+", "", rest))[0][:20]
    if close := get_close_matches(word, ("adv", "advantage", "dis", "disadvantage"), 1):
        return f"write {close[0]!r}, not {word!r}"
    return f"{word!r} is not a die or a number. Write them like 2d6+1d20-2"


def _term(found: re.Match[str], subtracted: bool) -> DiceTerm:
    sides = PERCENTILE if found["sides"] == "%" else die_kind(int(found["sides"])).sides
    term = DiceTerm(int(found["count"] or 1), sides, subtracted, bool(found["bang"] or found["late_bang"]))
    if not (choice := (found["choice"] or "").strip()):
        return term
    choice, chosen = _CHOICES.get(choice, choice), int(found["chosen"] or 1)
    keeps = choice.startswith("k")
    if keeps and chosen > term.count:
        raise IllegalError(f"{term} has too few dice to keep {chosen:,}.")
    if (chosen if keeps else term.count - chosen) < 1:
        raise IllegalError(f"{'Keeping' if keeps else 'Dropping'} {chosen:,} of {term} leaves no dice.")
    return replace(term, choice=choice, chosen=chosen) if chosen else term


def _with_edge(terms: list[DiceTerm], edges: set[str]) -> list[DiceTerm]:
    """Advantage and disadvantage cancel. `2d20 adv` is taken to mean the usual two dice."""
    d20s = [place for place, term in enumerate(terms) if term.sides == 20]
    if len(d20s) != 1 or (d20 := terms[d20s[0]]).count not in (1, 2):
        raise IllegalError("Advantage and disadvantage need one d20. For other dice, write 2d6kh1 or 2d6kl1.")
    if d20.choice:
        raise IllegalError(f"{d20} already says which die to keep, so leave out adv and dis.")
    choice = "kh" if "adv" in edges else "kl"
    edged = replace(d20, count=1) if len(edges) > 1 else replace(d20, count=2, choice=choice, chosen=1)
    return [edged if term is d20 else term for term in terms]


def _expression(terms: list[DiceTerm], bonus: int) -> DiceExpression:
    solids = sum(term.count * len(die_kind(term.sides).solids) for term in terms)
    if solids > MOST_DICE >= sum(term.count for term in terms):
        raise IllegalError(f"The felt holds at most {MOST_DICE} dice, not {solids}: each d100 is two.")
    check_count(solids)
    if abs(bonus) > LARGEST_BONUS:
        raise MalformedError(f"A bonus is at most {LARGEST_BONUS:,} either way, not {bonus:,}.")
    sides = tuple(sides for term in terms for sides in die_kind(term.sides).solids * term.count)
    return DiceExpression(sides, bonus, tuple(terms))


def _merged(terms: Iterable[DiceTerm]) -> tuple[DiceTerm, ...]:
    """So that d6+d6 equals 2d6."""
    merged: list[DiceTerm] = []
    for term in terms:
        if merged and not term.choice and replace(merged[-1], count=term.count) == term:
            merged[-1] = replace(term, count=merged[-1].count + term.count)
        else:
            merged.append(term)
    return tuple(merged)
