import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import MalformedError
from rules.money import MOST_COPPER, coins, gold, parse_coins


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
    assert parse_coins(coins(copper)) == parse_coins(gold(copper)) == copper
