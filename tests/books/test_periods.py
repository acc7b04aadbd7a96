"""Ranges of days, and `familytable history` over one."""

import json
from datetime import date

import pytest

from familytable.books import periods
from familytable.cli import main
from tests.laptops import three_summers


@pytest.mark.parametrize(
    ("today", "name", "first", "last"),
    [
        ("2025-01-04", "this week", "2024-12-29", "2025-01-04"),
        ("2025-01-05", "This-Week", "2025-01-05", "2025-01-11"),
        ("2025-01-05", "last_week", "2024-12-29", "2025-01-04"),
        ("2024-02-01", "this month", "2024-02-01", "2024-02-29"),
        ("2025-01-31", "last month", "2024-12-01", "2024-12-31"),
        ("2025-08-31", "last summer", "2024-06-01", "2024-08-31"),
        ("2025-09-01", " last  summer", "2025-06-01", "2025-08-31"),
        ("2025-09-01", "1998", "1998-01-01", "1998-12-31"),
    ],
)
def test_named_ranges(today, name, first, last):
    period = periods.read_period(name, date.fromisoformat(today))
    assert tuple(map(str, period)) == (first, last)


@pytest.mark.parametrize(
    ("flags", "coins"),
    [
        ("", 30),
        ("--when 2023", -18),
        ("--from 2023-07-01", 6),
        ("--from 2023/7/2", 24),
        ("--to 2022-07-01", 24),
        ("--from 2023-07-01 --to 2023-07-01", -18),
        ("--when this-week", None),
    ],
)
def test_history_over_a_range(db, capsys, flags, coins):
    three_summers(db)
    assert main(["history", "--json", *flags.split()]) == 0
    assert json.loads(capsys.readouterr().out)["players"].get("Mom", {}).get("net_coins") == coins


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--when soon", "is not a year, or one of: this week"),
        ("--from 07/01/2024", "write one like 2024-07-31"),
        ("--to 2023-02-29", "is not a date"),
        ("--from 2024-01-02 --to 2024-01-01", "the first day comes after the last"),
        ("--when 2024 --to 2024-01-01", "not both"),
    ],
)
def test_a_range_that_makes_no_sense_is_refused(capsys, flags, why):
    assert main(["history", *flags.split()]) == 2
    assert why in capsys.readouterr().err
