"""A whole evening for keeps, through the window, with every amount worked out by hand."""

import json
import re

from familytable.cli import main
from tests.tables import said, stacks, tripoley_deck

# Mom deals. Dad buys the extra hand, runs its ten clubs and is out.
FIRST = tripoley_deck("2-QD", "2-QH", "2-JS", "Q-AS K-AD K-AH Q-AC", "2-JC")
# Dad has gone to rest, so Sis deals to three. Brother runs the clubs.
SECOND = tripoley_deck("2-AC", "2-7D 9-AD 2H", "8D 3-9H J-QH AH 2-3S", "10H KH 4-AS")
# Brother deals. Mom runs clubs and diamonds and is out, but Dad holds the 8-9-10 of hearts.
THIRD = tripoley_deck("2-9C J-KD", "8-10H 2-9D", "2-9S J-QS", "2-7H J-AC", "10C 10D AD 10S J-AH")
# Mom deals. Dad plays a club, three hearts and his spades, and is out.
FOURTH = tripoley_deck("2C 9-JH 2-8S", "4-AD", "9-AS 2-5H", "4-9C J-AC", "3C 10C 2-3D 6-8H Q-AH")


def trays(night):
    return {tray: night.coins_now[tray] for tray in night.game.piles if night.coins_now[tray]}


def each(count, names="ten jack queen king ace kitty"):
    return dict.fromkeys(names.split(), count)


def keep(family, dealer):
    assert family.table.curtain.accessibleName() == f"For {dealer} only"
    family.look("Keep my hand")


def the_rest_look(family):
    while family.next_step == "Show my cards":
        family.look("Done: cover them")


def test_forty_dollars_in_nickels(family, capsys):
    family.stack(FIRST, SECOND, THIRD, FOURTH)
    family.click("Start a night of Tripoley", "Stakes: For keeps")
    for seat, name in enumerate(["Mom", "Dad", "Sis", "Brother"], start=1):
        family.type(f"Seat {seat}: name", name)
    family.click("House rules", "The extra hand: Dealer sets a price", "Done", "Sit down and play")
    assert "Mom, 200 nickels ($10.00), Dealer" in family.offered()

    family.step("Deal")
    keep(family, "Mom")
    family.step("Coins: more", "Ask 2, $0.10")
    for answer in ("Bid 2, $0.10", "Pass", "Pass", "Done: cover them"):
        family.look(answer)
    assert "Mom asks at least 2 nickels for the extra hand." in said(family.night)
    # Everyone antes 9. Dad pays 2, shows the 8-9-10 of clubs with Sis and Brother (1 each, 1
    # over), and takes the pot of 4 and 10, 11 and 10 for the cards left.
    assert stacks(family.night) == [183, 225, 181, 182]
    assert trays(family.night) == each(4) | {"queen-king": 4, "8-9-10": 1}

    family.step("Players", "Dad: Sit out", "Done", "Deal the next hand")
    keep(family, "Sis")
    family.step("Do not sell")
    the_rest_look(family)
    # Brother has the only 8-9-10 (4), the pot (3), and 13 cards from each of the others.
    assert stacks(family.night) == [161, 225, 159, 206]
    assert trays(family.night) == each(7) | {"queen-king": 7}

    family.step("Finish", "Last hands")
    family.step("First hand: the 8-9-10 tray", "Second hand: the Queen-King tray")
    assert family.find("Dad: Sits back down").isChecked()
    family.step("Call the last hands")
    assert "2 more hands, for the 8-9-10 tray, then the Queen-King tray." in said(family.night)

    family.step("Deal the next hand")
    keep(family, "Brother")
    family.step("Ask 1, $0.05", "Show my cards", "Pass")
    family.reopen()
    family.step("Carry on", "Show my cards", "Pass", "Show my cards", "Pass")
    assert "Dad shows the Eight, Nine and Ten of Hearts and takes 4 nickels." in said(family.night)
    assert "Mom wins the hand!" in family.words()
    assert stacks(family.night) == [187, 209, 140, 187]
    assert trays(family.night) == each(11) | {"queen-king": 11}

    family.step("Deal the next hand")
    keep(family, "Mom")
    family.step("Do not sell")
    the_rest_look(family)
    # Dad takes the Ten and the Jack (15 each), the pot, the prize and 31 for cards left.
    assert "Dad takes the Queen-King tray as the prize: 15 nickels." in said(family.night)
    assert stacks(family.night) == [168, 280, 124, 168]
    assert trays(family.night) == each(15, "queen king ace kitty")

    family.step("Finish the night", "Finish now")
    words = " ".join(family.words().split())
    for line in (
        "Dad $10.00 $14.00 up $4.00",
        "Mom $10.00 $8.40 down $1.60",
        "Brother $10.00 $8.40 down $1.60",
        "Sis $10.00 $6.20 down $3.80",
        "Left in the game box for next time: 60 nickels ($3.00).",
        "Sis pays Dad $3.80",
        "Mom pays the game box $1.60",
        "Brother pays the game box $1.40",
        "Brother pays Dad $0.20",
        "Dad won 71 nickels ($3.55) in one hand.",
    ):
        assert line in words
    taken_home = re.findall(r"\$10.00 \$(\d+)\.(\d\d)", words)
    in_the_box = re.findall(r"next time: .*? \(\$(\d+)\.(\d\d)", words)
    assert sum(int(dollars + cents) for dollars, cents in taken_home + in_the_box) == 4000

    assert main(["history", "--json"]) == 0
    history = json.loads(capsys.readouterr().out)["players"]
    assert {name: (p["hands"], p["net_coins"], p["net_cents"]) for name, p in history.items()} == {
        "Mom": (4, -32, -160),
        "Dad": (3, 80, 400),
        "Sis": (4, -76, -380),
        "Brother": (4, -32, -160),
    }
    family.click("See it in the books")
    chart = family.find("Bankrolls, hand by hand")
    assert {line.name: line.values for line in chart.lines}["Dad"] == [0, 125, 125, 45, 400]
