"""A contest's rules, with house rulings labelled, and its options as they are set."""

from rules.engine import AnyContest, HouseRule, Options
from rules.engine.contest import Confidential
from rules.engine.options import HIDDEN, MONEY
from rules.money import coins
from scenes.kit import theme
from scenes.kit.theme import Colour
from scenes.options_form import spelled


def rules_card(contest: AnyContest, options: Options, screened: bool = False) -> list[tuple[str, Colour]]:
    rules = [
        (f"House rule: {rule}", theme.GOLD)
        if isinstance(rule, HouseRule)
        else (_worded(rule, screened), theme.INK)
        for rule in contest.rules
    ]
    return rules + [
        (f"{field.title} ({_value(options, key)}): {field.description}", theme.MUTED)
        for key, field in type(options).model_fields.items()
        if not (screened and HIDDEN in field.metadata)
    ]


def _worded(rule: str, screened: bool) -> str:
    return rule.screened if screened and isinstance(rule, Confidential) else rule


def _value(options: Options, key: str) -> str:
    if MONEY in type(options).model_fields[key].metadata:
        return coins(getattr(options, key))
    return spelled(options.settings()[key]) or "none"
