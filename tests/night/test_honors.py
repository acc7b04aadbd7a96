"""Each game's own records, who wins what, one against another, and the record to beat alone."""

import pytest

from familytable.books import history, rivals, to_beat
from familytable.books.high_scores import records
from familytable.books.ranking import who_wins_what
from familytable.games import GAMES
from familytable.night import entries as e
from familytable.night.account import REVISION
from familytable.store.books.reading import read_books
from familytable.words import talk
from tests.laptops import NICKELS, keep, moms_night, play_on
from tests.tables import DAD, MOM, SIS, hearts, new_night, scored


def holders(db, kind):
    books = read_books(db)
    found = records(books.pages, history.totals(books), kind)
    return {each.title: (each.player.name, each.feat, each.page.id) for each in found}


@pytest.mark.parametrize("key", GAMES)
def test_every_game_has_a_record_of_its_own(key):
    titles = [honor.title for honor in GAMES[key].honors]
    assert titles and len(set(titles)) == len(titles)


def test_moons_add_up_over_nights_and_a_tie_stays_with_the_first(db):
    first = hearts((26, 0, 26, 16), (0, 13, -7, 10), id="a")
    assert [each.honors.get("Moons shot") for each in first.accounts] == [None, 1, None, None]
    assert talk.story(first) == [("Moons shot", "Dad shot the moon once.")]
    keep(db, first, hearts((-10, 26, 26, 26), id="b"))
    assert holders(db, "points")["Moons shot"] == ("Dad", "Once", "a")
    keep(db, hearts((0, 26, 26, 16), id="c"))
    assert holders(db, "points")["Moons shot"] == ("Mom", "Twice", "c")


@pytest.mark.parametrize(
    ("key", "title", "calls"),
    [
        ("old-maid", "Old Maids", "old-maid"),
        ("blackjack", "Blackjacks", "blackjack"),
        ("poker", "Pots won unseen", "last-in"),
        ("bid-euchre", "Sixes made", "slam"),
    ],
)
def test_a_tally_counts_what_the_table_saw(key, title, calls):
    night = play_on(new_night(key, 4), 15)
    hands = (night.replayed(past.deal, past.played) for past in night.finished_hands)
    seen = [event.seat for hand in hands for event in hand.events if event.why == calls]
    assert [each.honors.get(title, 0) for each in night.accounts] == [*map(seen.count, range(4))]


def test_a_record_in_coins_goes_by_their_worth(db):
    for key, coin, price in (("a", "dime", 4), ("b", "nickel", 7)):
        night = new_night("tripoley", id=key, stakes=type(NICKELS)(coin, "keeps"))
        night.enter(e.Played("", MOM, ((SIS if key == "a" else DAD, MOM, price, "sale"),)))
        keep(db, night)
    assert holders(db, "keeps")["Highest price"] == ("Sis", "$0.40", "a")


def test_old_nights_gain_their_honors_without_a_hand_being_played_again(db, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("familytable.night.account.Account.honor", lambda *_: None)
        keep(db, hearts((26, 0, 26, 16), id="a"))
    db.note("statistics", str(REVISION - 1))
    monkeypatch.delattr("familytable.night.night.rerun")
    assert holders(db, "points")["Moons shot"] == ("Dad", "Once", "a")


def test_each_game_and_kind_has_its_own_leader_and_nights_decide_a_duel(db):
    won = hearts((20, 0, 3, 3), (20, 0, 3, 3), (20, 0, 3, 3))
    keep(db, moms_night(id="a", stakes=NICKELS), moms_night(id="b"), won)
    books = read_books(db)
    assert [
        (last.title, each.kind, top.name, each.figure(top))
        for last, each in who_wins_what(books, everyone=False)
        for top in each.leaders
    ] == [
        ("Tripoley", "keeps", "Mom", 120),
        ("Tripoley", "fun", "Mom", 24),
        ("Hearts", "points", "Dad", 1),
    ]
    mom, _, sis, brother = books.page(won.opening.id).accounts
    assert rivals.duel(books.pages, mom, sis) == (3, 2, 1)  # At Hearts, fewer points are better.
    assert rivals.duel(books.pages, sis, brother) == (1, 0, 0)


@pytest.mark.parametrize(
    ("key", "hands", "earlier", "news"),
    [
        ("hearts", [(100, 30, 40, 50)], [], "Your record: a loss by 70 points."),
        ("hearts", [(10, 30, 40, 100)], [19], "A new record: a win by 20 points!"),
        ("hearts", [(10, 30, 40, 100), (1, 2, 3, 20)], [], "Your record: a win by 20 points."),
        ("hearts", [(1, 2, 3, 20)], [], ""),
        ("euchre", [(10, 4, 10, 4)], [6], "Your record: a win by 6 points."),
        ("old-maid", [(1, 1, 1, 0)] * 2, [1], "A new record: 2 wins in a row!"),
        ("old-maid", [(1, 1, 1, 0), (0, 1, 1, 1), (1, 0, 1, 1)], [], "Your record: 1 win."),
    ],
)
def test_the_record_to_beat(key, hands, earlier, news):
    assert to_beat.news(scored(new_night(key, 4), *hands), earlier) == news
