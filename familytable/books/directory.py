"""Everybody who has ever been met, under the names, colors and pictures that they have now."""

import re
from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from familytable.night.people import Person, look, newcomers_color, same_name, told_apart
from familytable.night.pictures import animal_for, is_picture


class Looks(Struct):
    """By id, as the facts of these names have them."""

    met: dict[str, tuple[str, str, str]]
    color: dict[str, str]
    picture: dict[str, str]
    hidden: dict[str, bool]


class Directory:
    """`keys` has, for each id, the one that stands for its person. It is the first of their ids."""

    def __init__(self, names: dict[str, str], keys: dict[str, str], looks: Looks) -> None:
        self.names, self.keys = names, keys
        self._ids = defaultdict[str, list[str]](list)
        for each in self.names:
            self._ids[self.keys[each]].append(each)
        self.people: dict[str, Person] = {}
        shown = told_apart(self.names[key] for key in self._ids)
        for key, name in zip(self._ids, shown, strict=True):
            own = self.namesakes(key)
            _, color, animal = looks.met[own[0]]
            color = next((looks.color[each] for each in own if each in looks.color), color)
            picture = next((looks.picture[each] for each in own if each in looks.picture), animal)
            self.people[key] = Person(
                name,
                color if re.fullmatch("#[0-9a-f]{6}", color) else newcomers_color(()),
                any(each in looks.hidden for each in own),
                (key, *sorted({*self._ids[key]} - {key})),
                picture if is_picture(picture) else animal_for(name, ()),
            )
        self._tell_apart(looks)

    def _tell_apart(self, looks: Looks) -> None:
        """Every laptop gives out the same color and animal first. The later comer gets another."""
        colors = [person.color for person in self.people.values()]
        pictures = [person.picture for person in self.people.values()]
        for at, (key, person) in enumerate(self.people.items()):
            own = set(self.namesakes(key))
            if person.color in colors[:at] and own.isdisjoint(looks.color):
                spare = newcomers_color(colors)
                colors[at] = person.color if spare in colors else spare
            if person.picture in pictures[:at] and own.isdisjoint(looks.picture):
                spare = animal_for(person.name, pictures)
                pictures[at] = person.picture if spare in pictures else spare
            self.people[key] = replace(person, color=colors[at], picture=pictures[at])

    def __getitem__(self, person_id: str) -> Person:
        return self.people[self.keys[person_id]]

    def namesakes(self, key: str) -> list[str]:
        """A person's ids, but for those that were merged in under another name."""
        return [each for each in self._ids[key] if look(self.names[each]) == look(self.names[key])]

    def called(self, name: str) -> list[str]:
        """The ids that a name means: whoever goes by it, and then any that were merged away."""
        own = ((key, person.name) for key, person in self.people.items())
        merged = ((each, was) for each, was in self.names.items() if each not in self.people)
        return same_name(name, [*own, *merged])

    def find(self, name: str) -> str | None:
        return next((self.keys[each] for each in self.called(name)), None)
