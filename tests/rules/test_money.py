import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import MalformedError
from rules.money import MOST_COPPER, coins, gold, parse_coins, tighter


@pytest.mark.parametrize(
    ("text", "copper"),
    [
        ("5", 500),
        ("2.5 gp", 250),
        ("3gp 5sp", 350),
        ("3gp, 5sp", 350),
        ("2,5", 250),
        ("1,250 GP", 125_000),
        ("7 copper", 7),
        ("1pp1ep", 1050),
        ("0", 0),
    ],
)
def test_amounts_as_people_type_them(text, copper):
    assert parse_coins(text) == copper


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not an amount"),
        ("-1", "negative"),
        ("0.5cp", "whole number"),
        ("3 groats", "not a coin"),
        ("1 2", "not an amount"),
        ("1.2.3", "not a number"),
        ("9" * 20, "largest"),
    ],
)
def test_a_bad_amount_names_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_coins(text)


@given(st.integers(0, MOST_COPPER))
def test_whatever_is_shown_can_be_typed_back(copper):
    assert all(parse_coins(exact) == copper for exact in tighter(coins(copper))[:1])
    assert parse_coins(coins(copper)) == parse_coins(gold(copper)) == copper


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("Pot 152 gp 3 sp 4 cp", ["Pot 152g 3s 4c", "Pot ≈152 gp"]),
        ("−1,999 gp 5 sp, or +2 gp 1 cp", ["−1,999g 5s, or +2g 1c", "≈−2,000 gp, or ≈+2 gp"]),
        ("3 sp 4 cp", ["3s 4c", "3s 4c"]),
        ("152 gp for 3 spells", []),
    ],
)
def test_money_can_be_written_tighter_and_says_when_it_is_rounded(text, forms):
    assert tighter(text) == forms
