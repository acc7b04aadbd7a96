"""A child who cannot read plays from a phone, in a real browser."""

import io

from PIL import Image

from familytable.night.people import Person
from familytable.night.pictures import from_jpeg
from familytable.store import nights, people
from tests.phones.tapping import join, tap
from tests.tables import KINGS, SIS, grandmas_deck

COINS = """return [...document.querySelectorAll('#target img[src*=coins]')]
    .filter(coin => coin.naturalWidth && Math.min(coin.width, coin.height) > 60).length"""
FACE = """const image = new Image();
    image.src = document.getElementById('face').style.backgroundImage.slice(5, -2);
    return image.decode().then(() => image.naturalWidth)"""


def test_she_pays_with_one_tap_and_scoops_up_a_win(serve, sit, page):
    table = sit("grandmas", settings={"children": ("Sis",)})
    house = serve(table)
    page.driver.get(house.url)
    tap(house, page, "Sis", lambda: SIS in house.party.seats)
    table.clock.advance(5)
    table.deal(grandmas_deck(*KINGS, puts_in=". QH", takes_out=". 8C"))

    def stack():
        return table.view.seats[SIS].stack

    def tap_the_coins(words, left, then):
        house.until(lambda: page.run(COINS) == left)
        tap(house, page, words, lambda: stack() == then)
        table.wait()

    def find(card):
        while not table.view.target or table.view.target.command:
            table.press(table.offered()[0])
        house.until(lambda: page.run("return !!document.querySelector('#hand.sought')"))
        assert list(page.buttons()) == ["That is not me", *page.cards]
        tap(house, page, card, lambda: not table.view.target or table.view.target.command)
        table.wait()

    tap_the_coins("Pay the kitty", 1, 99)
    find("Queen of Spades")
    assert stack() == 97
    house.until(lambda: page.run("return !document.querySelector('#hand.sought')"))
    find("Eight of Diamonds")
    tap_the_coins("Scoop them up", 2, 98)
    assert page.run("return document.getElementById('target').innerText") == "You get 2!"
    tap_the_coins("Scoop them up", 1, 99)


def test_her_photo_is_fetched_once_and_is_in_no_view(serve, sit, page):
    table, jpeg = sit("grandmas"), io.BytesIO()
    Image.new("RGB", (321, 321)).save(jpeg, "JPEG")
    people.keep_pictures(table.db, [Person("Sis", picture=from_jpeg(jpeg.getvalue()))])
    table.night.people = nights.load(table.db, table.night.opening.id)[0].people
    table.deal(grandmas_deck(*KINGS))
    house = serve(table)
    join(house, page, SIS)
    house.until(lambda: "More" in page.buttons())
    assert page.run(FACE) == 321
    assert not any(b"base64" in each for each in house.party.pages().by_secret.values())
