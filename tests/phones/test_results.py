"""What a phone says when the night is over for its owner, and when the laptop goes."""

import pytest

from familytable.controller import commands as c
from familytable.night import entries as e
from familytable.night.stakes import Stakes
from familytable.store import nights
from familytable.store.books import corrections
from tests.phones.house import Phone
from tests.phones.moments import moments
from tests.tables import DAD, MOM, NAMES, SIS

KEEPS = Stakes("nickel", "keeps")


@pytest.fixture
def evening(serve, sit):
    """Dad has lost 33 coins: 30 to Mom, and 3 to the kitty."""

    def play(stakes):
        house = serve(sit("grandmas", coins=25, stakes=stakes))
        phones = [house.seated(seat) for seat in (MOM, DAD, SIS)]
        house.table.enter(e.Ruling(DAD, MOM, 30, "a bet"), e.Ruling(DAD, "kitty", 3, "a fine"))
        return house, phones

    return play


def told(phone):
    result = phone.page["result"]
    return [result["headline"], *map(" ".join, result["payments"])]


@pytest.mark.parametrize(
    ("stakes", "paid", "mom", "dad"),
    [
        (
            KEEPS,
            True,
            ["You won $1.50.", "Dad pays you $1.50"],
            ["You lost $1.65.", "Pay Mom $1.50", "Pay the game box $0.15"],
        ),
        (
            KEEPS,
            False,
            ["You won $1.50.", "From Dad to you $1.50"],
            ["You lost $1.65.", "From you to Mom $1.50", "From you to the game box $0.15"],
        ),
        (Stakes(), True, ["You won 30 chips."], ["You lost 33 chips."]),
        (
            Stakes("nickel", "treat", "Gran"),
            True,
            ["You take home 55 nickels ($2.75)."],
            ["You take home 0 nickels ($0.00)."],
        ),
    ],
)
def test_each_phone_has_its_owners_result_and_whom_to_pay(evening, stakes, paid, mom, dad):
    house, phones = evening(stakes)
    assert house.table.send(c.FinishNight("box", paid))
    assert [told(phones[MOM]), told(phones[DAD])] == [mom, dad]
    assert ("on the tab" in " ".join(phones[DAD].page["result"]["lines"])) != paid
    assert phones[SIS].page["title"] == "The night is over"
    assert "result" not in Phone(house).page


def test_somebody_who_cashes_out_has_their_loss_at_once_and_whom_to_pay_at_the_end(evening):
    house, phones = evening(KEEPS)
    house.table.enter(e.Leave(DAD))
    assert told(phones[DAD]) == ["You lost $1.65."]
    assert house.table.send(c.FinishNight("box"))
    assert told(phones[DAD])[1:] == ["Pay Mom $1.50", "Pay the game box $0.15"]


def test_a_night_for_points_tells_games_and_points_and_no_coins(serve, sit):
    house = serve(table := sit("hearts"))
    mom, *_ = [house.seated(seat) for seat in (MOM, DAD, SIS)]
    list(moments(table, MOM))
    points = table.night.points[MOM]
    assert table.send(c.FinishNight("box"))
    result = mom.page["result"]
    assert result["headline"] == "No game was finished." and not result["payments"]
    assert result["lines"][0].startswith(f"You scored {points} point")


def test_a_result_stays_until_the_next_night_and_is_in_the_last_words(evening, sit):
    house, phones = evening(KEEPS)
    assert house.table.send(c.FinishNight("box"))
    house.party.wait("home")
    assert told(phones[DAD])[0] == "You lost $1.65."
    assert b"You lost $1.65." in house.party.last_pages("quit").by_secret[phones[DAD].secret]
    house.move_to(sit("hearts", ["Sis", "Ann", "Mom"]))
    assert (phones[DAD].page["title"], phones[DAD].page["result"]) == (
        "You are not in this game",
        None,
    )
    assert [phones[seat].view["you"] for seat in (MOM, SIS)] == [2, 0]


def test_a_held_request_hears_that_the_app_has_quit(house):
    mom = house.seated(MOM)
    line = house.call(mom.request("/view", X_Have=mom.fetch("/view").header("X-Have")))
    mom.fetch("/")
    house.stop()
    assert house.reply(line).json["title"] == "Family Table is closed"
    with pytest.raises(ConnectionRefusedError):
        house.call()


def test_a_result_follows_the_books(evening, db):
    house, phones = evening(KEEPS)
    assert house.table.send(c.FinishNight("box", paid=False))
    house.party.wait("elsewhere")
    corrections.correct(db, night_id := house.table.night.opening.id, NAMES[:3], [35, 12, 25])
    house.party.follow_the_books(db)
    assert told(phones[DAD])[:2] == ["You lost $0.65.", "From you to Mom $0.50"]
    nights.set_deleted(db, night_id, True)
    house.party.follow_the_books(db)
    assert phones[DAD].page["result"] is None
