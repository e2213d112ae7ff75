"""What to call someone in a greeting, and how to sign."""

import re

from mishu.profiles.directory import Person
from mishu.skills.routine.words import data, listed
from mishu.text.folding import Language, fold, is_han
from mishu.text.lexicon import Lexicon
from mishu.text.sounds import syllables

_LONGEST_NAME = 4  # Chinese characters, or words


def form_of_address(person: Person, called: str, language: Language, lexicon: Lexicon) -> str:
    """王总 for a director, David for David Chen, and nothing for a firm or a bare address."""
    name = person.name.strip()
    size = len(name) if _is_chinese(name) else len(name.split())
    if not name or size > _LONGEST_NAME or listed("organisation").search(fold(name)):
        return ""
    if not _is_chinese(name):
        return _western(name) if re.fullmatch(r"[\w ,.'’-]+", name) else ""
    if language == "en":
        return in_letters(name)
    surname = _surname(name)
    # An alias such as 老王 may be only for the user's own use. One with a title is said aloud.
    titled = [f"{surname}{title}" for title in lexicon.words("titles")]
    own = called or next((alias for alias in person.aliases if alias in titled), "")
    return own or (f"{surname}{job}" if (job := _job(person.title)) else name)


def in_letters(name: str) -> str:
    """A Chinese name in pinyin, surname first."""
    if not _is_chinese(name):
        return name
    surname = _surname(name)
    first = data()["surname_sounds"].get(fold(surname)) or "".join(syllables(surname))
    return f"{first} {''.join(syllables(name[len(surname) :]))}".title().strip()


def _is_chinese(name: str) -> bool:
    return all(map(is_han, name))


def _surname(name: str) -> str:
    return name[:2] if fold(name[:2]) in data()["long_surnames"] else name[:1]


def _western(name: str) -> str:
    surname, comma, given = name.partition(",")
    words = f"{given} {surname}".split() if comma else name.split()
    is_titled = fold(words[0]).rstrip(".") in data()["titles"] and len(words) > 1
    return f"{words[0]} {words[-1]}" if is_titled else words[0]


def _job(title: str) -> str:
    for pattern, called in data()["jobs"]:
        if found := re.search(pattern, fold(title), re.ASCII):
            return str(called or next(iter(found.groups()), ""))
    return ""
