"""Everyone has a picture of their own, and it goes with them."""

from contextlib import closing

import pytest

from familytable.night import pictures as kinds
from familytable.night import setup
from familytable.night.people import Person
from familytable.night.setup import Chair
from familytable.store import merges, people, repair
from familytable.store.database import Database
from familytable.store.sync import last_import
from familytable.store.sync.importing import bring_in
from tests.laptops import (
    backup_of,
    keep,
    moms_night,
)

PHOTO = kinds.from_jpeg(b"\xff\xd8 not looked into below the window")


def shown(db):
    return {person.name: person.picture for person in people.everyone(db).values()}


def choose(db, name, picture):
    people.keep_pictures(db, [Person(name, picture=picture)])


def at_the_table(chairs, known=()):
    return [person.picture for person in setup.as_seated(chairs, known)]


def test_newcomers_get_different_animals_and_a_computer_is_what_it_is_called():
    chairs = [Chair("Mom"), Chair("Owl", "plain"), Chair("Bear"), Chair("Badger", "plain")]
    assert at_the_table(chairs, [Person("Gran", picture="cat")]) == ["dog", "owl", "bear", "cat"]


def test_no_two_at_a_table_are_alike_though_the_books_have_used_every_animal():
    known = [Person(f"P{n}", picture=kinds.ANIMALS[n % 18]) for n in range(40)]
    seated = at_the_table([Chair(name) for name in ("P0", "P18", "P36", "New", "P4")], known)
    assert (seated[0], seated[-1], len(set(seated))) == ("cat", "pig", 5)


def test_a_choice_moves_only_the_one_whose_animal_it_was():
    chairs = [Chair("Mom", picture="rabbit"), Chair("Dad"), Chair("Sis"), Chair("Jo")]
    assert at_the_table(chairs) == ["rabbit", "dog", "cat", "lion"]


def test_a_backup_carries_pictures_and_of_two_choices_each_laptop_keeps_its_own(db, other):
    keep(db, moms_night(["Mom", "Dad", "Sis"]))
    choose(db, "Sis", PHOTO)
    bring_in(other, backup_of(db))
    assert shown(other) == {"Mom": "cat", "Dad": "dog", "Sis": PHOTO}
    choose(db, "Mom", "pig")
    choose(other, "Mom", "fox")
    choose(db, "Dad", "frog")
    bring_in(other, backup := backup_of(db))
    assert shown(other) == {"Mom": "fox", "Dad": "frog", "Sis": PHOTO}
    assert bring_in(other, backup).changed is False
    last_import.undo(other)
    assert shown(other) == {"Mom": "fox", "Dad": "dog", "Sis": PHOTO}


def test_a_photo_outlasts_a_merge_that_is_undone_and_a_repair(db):
    for name in ("Nana", "Gran"):
        keep(db, moms_night([name, "Dad", "Sis"], id=name))
    choose(db, "Nana", PHOTO)
    before = shown(db)
    merges.part(db, merges.merge(db, people.find(db, "Nana"), people.find(db, "Gran")))
    assert shown(db) == before
    db.close()
    repair.mend(db.path.parent, None)
    with closing(Database(db.path)) as mended:
        assert shown(mended) == before


@pytest.mark.parametrize("stored", ["../icon", "data:image/jpeg;base64,é"])
def test_a_picture_that_cannot_be_read_becomes_an_animal(db, stored):
    keep(db, moms_night(["Mom", "Dad", "Sis"]))
    choose(db, "Dad", stored)
    assert set(shown(db).values()) <= set(kinds.ANIMALS)


def test_nobody_is_given_an_unkind_animal_but_anybody_may_choose_one():
    given = at_the_table([Chair(f"Grandma {n}") for n in range(12)])
    assert len({*given} - {"pig", "cow", "elephant"}) == 12
    assert at_the_table([Chair("Pig"), Chair("Grandma", picture="cow")]) == ["pig", "cow"]


def test_people_from_two_laptops_are_told_apart(db, other):
    keep(db, moms_night(["Mom", "Dad", "Sis"], id="here"))
    keep(other, moms_night(["Jo", "Al", "Bea"], id="there"))
    before = people.everyone(db)
    bring_in(db, backup_of(other))
    after = people.everyone(db)
    assert len({p.color for p in after.values()}) == len({p.picture for p in after.values()}) == 6
    assert before.items() <= after.items()
