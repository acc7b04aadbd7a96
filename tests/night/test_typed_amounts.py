import pytest

from familytable.engine.refusal import Refusal
from familytable.words.amounts import read_coins


@pytest.mark.parametrize(
    ("typed", "coins"),
    [
        *((typed, 30) for typed in ("30", " 030\n", "\u0663\u0660", "1.50", "$1.50", "$ 1.5")),
        *{"1,000": 1000, ".50": 10, "$.05": 1, "$2": 40, "2.00": 40, "$1,000.00": 20_000}.items(),
    ],
)
def test_nickels_can_be_typed_as_a_count_or_as_money(typed, coins):
    assert read_coins(typed, 1, 20_000, cents=5) == coins


@pytest.mark.parametrize(
    "typed",
    [
        *"1,5 1,50 0,500 1.5 30.0 1.000 1.52 -3 −3 -$1 $-1 1e3 1_0 2² 1½ $ . $. 30x".split(),
        *("", "€1", "0", "20001", "1 5", "1\n5", "9" * 5000),
    ],
    ids=lambda typed: ascii(typed[:9]),
)
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal):
        read_coins(typed, 1, 20_000, cents=5)


@pytest.mark.parametrize("typed", ["1.50", "$2"])
def test_chips_cannot_be_typed_as_money(typed):
    with pytest.raises(Refusal, match="not a number of coins"):
        read_coins(typed, 1, 1000)
