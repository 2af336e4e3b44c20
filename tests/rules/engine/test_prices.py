import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.prices import EVENS, Price, called_price, parse_price
from rules.errors import MalformedError


@pytest.mark.parametrize(
    ("text", "cover"),
    [
        ("3 to 1", 300), ("3:1", 300), ("7/2", 350), ("6-4", 150), (" 3 ", 300), ("2,5 to 1", 250),
        ("Evens", 100), ("2 to 1 on", 50), ("1 to 3", 33), ("10 TO 1 against", 1000),
    ],
)  # fmt: skip
def test_odds_are_read_as_people_say_them(text, cover):
    assert parse_price(text).cover(100) == cover


@pytest.mark.parametrize("text", ["", "long", "3 to", "0 to 1", "1 to 0", "0 to 0", "-3", "5000 to 1", "٣"])
def test_anything_else_is_refused(text):
    with pytest.raises(MalformedError, match=r"[Oo]dds"):
        parse_price(text)


@pytest.mark.parametrize(
    ("chance", "price"),
    [
        (0.5, EVENS),
        (0.243, Price(3)),
        (0.4, Price(6, 4)),
        (0.785, Price(2, 7)),
        (0, Price(100)),
        (1, Price(1, 100)),
    ],
)
def test_true_odds_are_rounded_to_a_customary_price(chance, price):
    assert called_price(chance) == price


@given(st.floats(0, 1))
def test_a_called_price_is_nearly_fair_and_can_be_typed_back(chance):
    price = called_price(chance)
    assert price.chance == pytest.approx(chance, abs=0.02)
    assert parse_price(str(price)) == price
