import pytest
from hypothesis import given
from hypothesis import strategies as st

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
        ("d7", "no d7"),
        ("31d100", "not 62: each d100 is two"),
        ("0d6", "at least one die"),
        ("5", "at least one die"),
        ("d6+10000", "bonus"),
        ("", "Say which dice"),
        ("2d", "number of sides"),
        ("d6+", "follow the last sign"),
        ("d6 2", "or - before '2'"),
        ("2d6 d8", "or - before 'd8'"),
        ("2d6d6", "Dropping 6 of 2d6 leaves no dice"),
        ("4d6kh0", "Keeping 0 of 4d6 leaves no dice"),
        ("4d6kh5", "too few dice to keep 5"),
        ("4d6+2kh3", "straight after its dice"),
        ("4d6 drop lowest", "drop with dh or dl"),
        ("1.5d6", "whole numbers"),
        ("²d6", "not a die or a number"),
        ("d20+5 dex", "'dex' is not a die"),
        ("1d2o", "letter O"),
        ("2d6*2", "not multiplied"),
        ("(2d6)", "brackets"),
        ("4d6r1", "rerolls"),
        ("3d6!!", "one !"),
        ("4dF", "Fate"),
        ("d20 disadvantge", "write 'disadvantage'"),
        ("2d6 adv", "need one d20"),
        ("2d20kl1 adv", "already says"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(UserError, match=message):
        parse_dice(text)


@pytest.mark.parametrize(
    ("text", "meaning", "solids"),
    [
        ("4d6kh3", "4d6kh3", (6,) * 4),
        ("4D6 K3", "4d6kh3", (6,) * 4),
        ("4d6dl1", "4d6dl1", (6,) * 4),
        ("4d6d1", "4d6dl1", (6,) * 4),
        ("2d20kl1", "2d20kl1", (20, 20)),
        ("2d20kh", "2d20kh1", (20, 20)),
        ("1d20 + 5 adv", "2d20kh1+5", (20, 20)),
        ("/r 2d20+d4 with advantage", "2d20kh1+1d4", (20, 20, 4)),
        ("dis", "2d20kl1", (20, 20)),
        ("+5 dis", "2d20kl1+5", (20, 20)),
        ("d20 adv dis", "1d20", (20,)),
        ("d100", "1d100", (10, 10)),
        ("d%", "1d100", (10, 10)),
        ("d2+d3", "1d2+1d3", (6, 6)),
        ("1d8-1d4", "1d8-1d4", (8, 4)),
        ("1d20+-1", "1d20-1", (20,)),
        ("3d6!", "3d6!", (6,) * 3),
        ("4d6kh3!", "4d6!kh3", (6,) * 4),
    ],
)
def test_dice_as_people_type_them(text, meaning, solids):
    expression = parse_dice(text)
    assert (str(expression), expression.sides) == (meaning, solids)


_PIECES = [*"dkhl!%+- 0123468.(", "d6", "d20", "d100", "kh", "adv", "dis", "\n", "٣"]


@given(st.lists(st.sampled_from(_PIECES), max_size=8).map("".join) | st.text(max_size=12))
def test_any_text_is_refused_in_one_line_or_means_what_it_prints_as(text):
    try:
        expression = parse_dice(text)
    except UserError as error:
        refusal = str(error)
    else:
        refusal = ""
        assert parse_dice(str(expression)) == expression
    assert refusal.isprintable()
