import pytest

from game.dice import DiceExpression, parse_dice
from rules.errors import UserError


@pytest.mark.parametrize(
    ("text", "sides", "bonus"),
    [
        ("2d6+1d20-2", (6, 6, 20), -2),
        (" D10 + 3 + d4 − 1 ", (10, 4), 2),
        ("-1+d8", (8,), -1),
        ("60d12", (12,) * 60, 0),
    ],
)
def test_dice_are_read_in_order(text, sides, bonus):
    assert parse_dice(text) == DiceExpression(sides, bonus)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1000000000d6", "at most 60 dice, not 1,000,000,000"),
        ("30d6+31d4", "not 61"),
        ("9" * 5000 + "d6", "400 characters"),
        ("d100", "no d100"),
        ("0d6", "at least one die"),
        ("5", "at least one die"),
        ("d20-d4", "subtracted"),
        ("d6+10000", "bonus"),
        *[(text, "Cannot read") for text in ("", "2d", "d6+", "d6 2", "2d6d6", "1.5d6", "²d6")],
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(UserError, match=message):
        parse_dice(text)
