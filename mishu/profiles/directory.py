"""Find the people that a phrase means: by name, alias, title, department, pinyin or sound."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice, product
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from mishu.profiles.model import Contact
from mishu.text.addresses import find_emails
from mishu.text.description import Description, Subject, describe
from mishu.text.folding import fold, has_han, is_han, runs
from mishu.text.lexicon import Lexicon, key
from mishu.text.phones import find_phones, normalise
from mishu.text.sounds import blurred, readings, syllables

_LONGEST_NAME = 10  # characters or words
_MOST_NEAR = 5


class Person(Contact, frozen=True):
    source: Literal["contacts", "mail", "typed"] = "contacts"
    automated: bool = False

    @property
    def identity(self) -> str:
        return next(iter([*self.emails, *self.phones]), self.name).lower()

    @property
    def role(self) -> str:
        return " ".join(filter(None, (self.organization, self.title)))


class How(IntEnum):
    """How a name was recognised, best first. Among equals, contacts beat mail headers."""

    NAME = 0
    PART = 1  # a given name, a surname, or the name in pinyin
    SOUND = 2
    BLURRED = 3


@dataclass(frozen=True)
class Match:
    """`one` of the people is meant; or `all` are; or they are only `near` what was said."""

    people: list[Person]
    meant: Literal["one", "all", "near"] = "one"
    by_sound: bool = False
    by_role: bool = False  # by a job, a department or a company, and not by a name


def _units(text: str) -> list[str]:
    return [unit for run in runs(text) for unit in (run if is_han(run) else [run])]


def alias_key(text: str, lexicon: Lexicon) -> str:
    """The same for "my accountant" and "the Accountant"."""
    needs = describe(text, lexicon).needs
    return " ".join((need.concept or need.said).strip() for need in needs) or key(text).strip()


class Directory:
    """One user's people. It never changes: a new one is built when they do."""

    def __init__(self, people: Iterable[Person], lexicon: Lexicon, region: str) -> None:
        self._lexicon, self.region = lexicon, region
        self.people: list[Person] = []
        self._by_address: dict[str, Person] = {}
        self._by_name: dict[str, list[tuple[How, Person]]] = defaultdict(list)
        for person in people:
            known = [self._by_address.get(address) for address in self._addresses(person)]
            if person.source == "mail" and any(known):
                continue
            self.people.append(person)
            for address in self._addresses(person):
                self._by_address.setdefault(address, person)
            for how, name in dict.fromkeys(self._names(person)):
                self._by_name[name].append((how, person))
        self.names = [
            name for name, found in self._by_name.items() if min(h for h, _ in found) <= How.PART
        ]

    def using(self, lexicon: Lexicon) -> "Directory":
        """The same people, described with a version's synonyms."""
        other = copy(self)
        other._lexicon = lexicon
        return other

    def _addresses(self, person: Contact) -> list[str]:
        phones = (normalise(phone, self.region) or phone for phone in person.phones)
        return [*map(str.lower, person.emails), *phones]

    def _names(self, person: Person) -> Iterator[tuple[How, str]]:
        for name in (person.name, *person.aliases):
            parts = runs(name)
            yield How.NAME, "".join(parts)
            concept = self._lexicon.concept(key(name))
            if concept in self._lexicon.relatives and concept:
                yield from ((How.NAME, "".join(runs(w))) for w in self._lexicon.spellings[concept])
            if any(map(is_han, parts)):
                yield How.SOUND, "~" + "".join(syllables("".join(parts)))
                yield How.BLURRED, "~" + "".join(blurred("".join(parts)))
        parts = [] if "@" in person.name else runs(person.name)
        if len(parts) > 1:
            yield from ((How.PART, part) for part in parts if len(part) > 1)
            yield How.PART, "".join(reversed(parts))
        for name in (part for part in parts if is_han(part) and 2 <= len(part) <= 4):
            if len(name) > 2:
                yield How.PART, name[-2:]
            for spelt in islice(product(*(sorted(readings(c)) for c in name)), 8):
                yield How.PART, "".join(spelt)
                yield How.PART, "".join(spelt[1:]) + spelt[0]

    def by_address(self, address: str) -> Person | None:
        return self._by_address.get(address.lower())

    def current(self, contact: Contact) -> Person:
        """Someone remembered earlier, with their details as they are now."""
        known = (self._by_address.get(address) for address in self._addresses(contact))
        namesake = (person for person in known if person and person.name == contact.name)
        return next(namesake, Person(**contact.model_dump()))

    def typed(self, phrase: str) -> list[Person]:
        """The addresses and numbers written out in a phrase."""
        folded = fold(phrase)
        found = [("emails", email[0]) for email in find_emails(folded)]
        numbers = (normalise(phrase[a:b], self.region) for a, b in find_phones(folded))
        found += [("phones", number) for number in numbers if number]
        return [
            (self.by_address(address) or Person(name=address, source="typed")).model_copy(
                update={field: [address]}
            )
            for field, address in found
        ]

    def find(self, phrase: str, aliases: Mapping[str, Sequence[Contact]] | None = None) -> Match:
        if typed := self.typed(phrase):
            return Match(typed, "all")
        if remembered := (aliases or {}).get(alias_key(phrase, self._lexicon)):
            return Match([self.current(contact) for contact in remembered], "all")
        named = list(self._named(_units(phrase)))
        fitting = [(rank, person) for rank, person, rest in named if self._is(person, rest)]
        if fitting:
            best = min(rank for rank, _ in fitting)
            people = _distinct(person for rank, person in fitting if rank == best)
            how = best[0]
            # With someone of exactly that name, one who only sounds like it is a guess.
            exact = [p for rank, p, _ in named if rank[0] == How.NAME and rank[1] == best[1]]
            if how == How.BLURRED or (how == How.SOUND and exact):
                return Match(_distinct([*people, *exact]), "near")
            return Match(people, by_sound=how == How.SOUND)
        titled = self._by_title(phrase)
        if described := titled or self._by_role(phrase):
            contacts = [person for person in described if person.source == "contacts"]
            return Match(contacts or described, by_role=not titled)
        near = [person for _, person, _ in sorted(named, key=lambda found: found[0])]
        return Match(_distinct(near or self._similar(phrase))[:_MOST_NEAR], "near")

    def _named(self, units: list[str]) -> Iterator[tuple[tuple[How, int, bool], Person, str]]:
        """Each name in the phrase: its rank, its bearer, and the rest of the phrase."""
        for start in range(len(units)):
            for end in range(start + 1, min(start + _LONGEST_NAME, len(units)) + 1):
                said, rest = "".join(units[start:end]), " ".join(units[:start] + units[end:])
                found = list(self._by_name.get(said, ()))
                if is_han(said) and len(said) > 1:
                    found += self._by_name.get("~" + "".join(syllables(said)), ())
                    heard = self._by_name.get("~" + "".join(blurred(said)), ())
                    found += [(How.BLURRED, person) for _, person in heard]
                for how, person in found:
                    yield (how, start - end, person.source == "mail"), person, rest

    def _is(self, person: Person, words: str) -> bool:
        """Whether the words beside a name are all true of that person."""
        for name in ("titles", "units", "familiar"):
            if not self._fits(person, words):
                words = " ".join(self._lexicon.split_at(name, "".join(_spaced(words))))
        return self._fits(person, words)

    def _fits(self, person: Person, words: str) -> bool:
        if len(words) == 1 and is_han(words) and not self._lexicon.is_pronoun(words):
            return False  # one more character makes another name
        return not words.strip() or describe(words, self._lexicon).fit(_subject(person)).full

    def _by_title(self, phrase: str) -> list[Person]:
        """A surname with a courtesy or job title, such as 周经理 or 老周."""
        units, lexicon = _units(phrase), self._lexicon
        found = []
        for at, surname in enumerate(units):
            before, after = "".join(units[:at]), "".join(units[at + 1 :])
            titled = after in lexicon.words("titles")
            familiar = not after and before[-1:] in lexicon.words("familiar")
            if is_han(surname) and (titled or familiar):
                bearers = [
                    person
                    for person in self.people
                    if fold(person.name)[0] == surname
                    and len(person.name) <= 4
                    and not person.automated
                    and self._is(person, before[:-1] if familiar else before)
                ]
                found += [p for p in bearers if titled and after in fold(p.title)] or bearers
        return found

    def _by_role(self, phrase: str) -> list[Person]:
        is_department = self._lexicon.mentions("departments", phrase)
        for words in (phrase, " ".join(self._lexicon.split_at("units", phrase))):
            wanted = describe(words, self._lexicon)
            if not wanted.needs or len("".join(runs(words))) < 2:
                return []
            if found := [p for p in self.people if _is_role(wanted, _subject(p, heard=False))]:
                return self._in_department(words, wanted, found) if is_department else found
        return []

    def _in_department(self, words: str, wanted: Description, people: list[Person]) -> list[Person]:
        """建筑部 is those who have it in their role, and not all of a firm called 建筑设计."""
        name = self._lexicon.up_to("departments", words)
        exact = [person for person in people if has_han(name) and key(name) in key(person.role)]
        titled = [person for person in people if _is_role(wanted, Subject.of(person.title))]
        if exact:  # a title in English can only be matched by its meaning
            return [p for p in people if p in exact or (p in titled and not has_han(p.title))]
        return titled or people

    def _similar(self, phrase: str) -> list[Person]:
        said = "".join(runs(phrase))
        most = 1 if len(said) < 8 else 2
        close = process.extract(said, self.names, scorer=OSA.distance, score_cutoff=most)
        return [
            person for name, _, _ in close for _, person in self._by_name[name] if len(said) > 1
        ]


def _is_role(wanted: Description, subject: Subject) -> bool:
    """A role may lack the last character that was said, not the first: 财务处 is not 教务处."""
    return wanted.fit(subject).full and all(need.begins_in(subject) for need in wanted.needs)


def _spaced(words: str) -> list[str]:
    return [unit if is_han(unit) else f" {unit} " for unit in _units(words)]


def _subject(person: Person, *, heard: bool = True) -> Subject:
    """A person as something to describe. What is in `content` is matched only to the letter."""
    addresses = " ".join(email.rpartition(".")[0] for email in person.emails)
    is_company = person.automated or (person.source == "mail" and len(person.name) > 4)
    names = " ".join([person.name, *person.aliases]) * (heard or is_company)
    return Subject.of(person.role, names * is_company, f"{addresses} {names}")


def _distinct(people: Iterable[Person]) -> list[Person]:
    return list({(person.name, person.identity): person for person in people}.values())
