"""A real browser at a house's table."""

SIZES = [(320, 480), (568, 320), (390, 664), (430, 932)]


def tap(house, page, words, then):
    """A tap that closely follows another is not taken."""
    tries = 0
    while not then():
        house.until(lambda: then() or page.tap(words))
        assert (tries := tries + 1) < 500, f"{words} does nothing"
        house.attend()


def join(house, page, seat):
    page.driver.get(house.url)
    party, name = house.party, house.table.night.names[seat]
    tap(house, page, name, lambda: seat in {*party.seats, *party.askers})
    house.agree(seat)
    house.until(lambda: page.run("return !document.getElementById('table').hidden"))
