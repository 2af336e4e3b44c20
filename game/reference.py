"""The contest reference, written from the registry so that it cannot drift."""

from collections.abc import Iterator

from pydantic.fields import FieldInfo

from rules.engine import AnyContest, HouseRule
from rules.engine.options import MONEY, EachSeat, choices_of
from rules.money import MOST_COPPER, coins
from rules.registry import CONTESTS

_PREFACE = """# Contests

This page is the output of `flagon games --markdown`. Ids and option keys are what `flagon play`, `odds` and
`--set` take. A **house rule** is our own ruling, where a contest's source gives none.

## Everywhere

- Meeting a DC or AC succeeds. A natural 20 hits and a natural 1 misses, on attacks only.
- Advantage and disadvantage never stack, and cancel. Features and conditions never touch plain dice.
- A tied pot is split, and the odd copper goes to the first tied seat. Other fractions go to the House.
- Nobody goes below zero: a short purse goes all in, with side pots.
- Anyone may concede. The DM may call a winner, or abandon a contest with a refund.
"""


def contest_reference() -> str:
    lines = [_PREFACE]
    for family in dict.fromkeys(contest.family for contest in CONTESTS.values()):
        lines += [f"## {family.title()}", ""]
        lines += [
            line for contest in CONTESTS.values() if contest.family is family for line in _entry(contest)
        ]
    return "\n".join(lines)


def _entry(contest: AnyContest) -> Iterator[str]:
    yield from (f"### {contest.name}", "", f"`{contest.id}`, seats {contest.seat_range}. {contest.pitch}", "")
    for rule in contest.rules:
        yield f"- **House rule:** {rule}" if isinstance(rule, HouseRule) else f"- {rule}"
    yield ""
    if defaults := contest.options().settings():
        yield from ("| option | default | values | meaning |", "|---|---|---|---|")
        for key, field in contest.options.model_fields.items():
            default = f"`{defaults[key]}`" if defaults[key] != "" else "none"
            yield f"| `{key}` | {default} | {_values(field)} | {field.description} |"
        yield ""


def _values(field: FieldInfo) -> str:
    if MONEY in field.metadata:
        return f"0 to {coins(MOST_COPPER)}"
    for mark in field.metadata:
        if isinstance(mark, EachSeat):
            return f"a list of {', '.join(f'`{choice}`' for choice in mark.choices)}"
    bounds = [
        getattr(limit, name) for name in ("ge", "le") for limit in field.metadata if hasattr(limit, name)
    ]
    return ", ".join(f"`{choice}`" for choice in choices_of(field)) or " to ".join(map(str, bounds)) or "text"
