"""The words of a question that its answer must bear on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Literal, Self

import rjieba

from mishu.text.folding import HAN, fold, is_han
from mishu.text.lexicon import Lexicon, key
from mishu.text.questions.vocabulary import cue, groups, listed, pattern_for
from mishu.text.times import Window

#: A `light` word only breaks ties.
Role = Literal["name", "thing", "deed", "time", "light"]

_WEIGHTS: dict[Role, float] = {"name": 1, "thing": 1, "deed": 0.7, "time": 0.7, "light": 0}
_SYNONYM, _PART = 0.9, 0.7
_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:[-./][^\W_{HAN}]*\d[^\W_{HAN}]*)*")
_HAN_RUN = re.compile(f"[{HAN}]+")
_LONGEST = 7  # characters or words in a known phrase
_NAME_TAGS, _IDLE_TAGS = ("nr", "ns", "nt", "nz"), ("r", "u", "p", "c", "y", "e", "q", "f", "d")


@dataclass(frozen=True)
class Term:
    said: str
    role: Role
    synonyms: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()  # patterns that show it
    rivals: tuple[str, ...] = ()  # a title with one of these is about something else
    addresses: frozenset[str] = frozenset()  # of the people that it names
    windows: tuple[Window, ...] = ()  # when a time may be
    is_known: bool = False  # its usual synonyms are known, so their absence means something

    @property
    def weight(self) -> float:
        return _WEIGHTS[self.role]

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], float]]:
        said = fold(self.said)
        # 设计费 is spoken of as 设计, and 青禾科技 as 青禾.
        is_compound = is_han(said) and len(said) > 2 and not (self.windows or self.addresses)
        parts = [said[:-1], said[1:], said[:2]] if is_compound and not self.is_known else []
        is_long = said.isalpha() and said.isascii() and len(said) > 3 and self.role == "thing"
        endings = [rf"[a-z]{{3}}{said}s?(?![a-z])"] if is_long else []  # site, in website
        return [
            (pattern_for([said]), 1),
            (pattern_for(self.synonyms, *self.signs), _SYNONYM),
            (pattern_for(parts, *endings), _PART),
        ]

    @cached_property
    def _rivals(self) -> re.Pattern[str]:
        return pattern_for(self.rivals)

    def found_in(self, folded: str) -> float:
        """1 for its own word, less for another, and 0 if it is not there."""
        return next((worth for pattern, worth in self._patterns if pattern.search(folded)), 0)

    def is_ruled_out_by(self, folded: str) -> bool:
        return bool(self._rivals.search(folded)) and not self.found_in(folded)

    def widened(self, words: Sequence[str]) -> Self:
        return replace(self, synonyms=(*self.synonyms, *words))


def terms_in(text: str, lexicon: Lexicon) -> list[tuple[int, Term]]:
    """Each with its place. Known phrases come first, since the segmenter splits 年假 and 维保."""
    folded = fold(text)
    found, rest = [], list(folded)
    for start, end, term in _known(text, folded, lexicon):
        rest[start:end] = " " * (end - start)
        found += [(start, term)] if term else []
    remaining = "".join(rest)
    for unit in _UNIT.finditer(remaining):
        if not is_han(unit[0]):
            found.append((unit.start(), _foreign(text, *unit.span())))
    for run in _HAN_RUN.finditer(remaining):
        found += [(run.start() + at, term) for at, term in _chinese(run[0], lexicon)]
    return sorted(found, key=lambda pair: pair[0])


def _known(text: str, folded: str, lexicon: Lexicon) -> Iterator[tuple[int, int, Term | None]]:
    units = list(_UNIT.finditer(folded))
    # No phrase begins or ends in the middle of a word of two characters.
    inside = {start + 1 for _, start, end in rjieba.tokenize(folded) if end - start == 2}
    at = 0
    while at < len(units):
        start, step = units[at].start(), 1
        for size in range(min(_LONGEST, len(units) - at), 0, -1):
            end = units[at + size - 1].end()
            said = folded[start:end]
            if is_han(said) and (size == 1 or start in inside or end in inside):
                continue
            if said in listed("stop") or (term := _listed(text[start:end], lexicon)):
                yield start, end, None if said in listed("stop") else term
                step = size
                break
        at += step


def _listed(said: str, lexicon: Lexicon) -> Term | None:
    if fold(said) in listed("light"):
        return Term(said, "light")
    word = key(said)
    own, concept = groups().get(word, []), lexicon.concept(word)
    if not (own or concept):
        return None
    synonyms = [one for group in own for one in (*group.words, *group.hints)]
    synonyms += lexicon.wordings(concept) if concept else []
    return Term(
        said,
        own[0].role if own else "thing",
        tuple(dict.fromkeys(synonyms)),
        tuple(group.sign for group in own if group.sign),
        tuple(lexicon.rivals(concept)) if concept else (),
        is_known=True,
    )


def _foreign(text: str, start: int, end: int) -> Term:
    said = text[start:end]
    is_name = any(map(str.isdigit, said)) or (said[0].isupper() and start > 0)
    is_verb = said.endswith(("ed", "ing")) or cue("before_a_verb").search(fold(text[:start]))
    return Term(said, "name" if is_name else "deed" if is_verb else "thing")


def _chinese(run: str, lexicon: Lexicon) -> Iterator[tuple[int, Term]]:
    at = 0
    for whole, tag in _tagged(run):
        start, at = at, at + len(whole)
        word = _bare(whole, tag)
        if not word or word in listed("stop"):
            continue
        cores = [word[1:]] if word[0] in listed("stop") else []  # 能报
        cores += [word[:-1]] if word[-1] in listed("stop") or _is_complement(word, tag) else []
        if term := next(filter(None, (_listed(one, lexicon) for one in (word, *cores))), None):
            yield start, term
        elif (
            (len(word) == 1 and tag not in ("n", "v"))
            or tag in ("m", "t")
            or tag.startswith(_IDLE_TAGS)
        ):
            yield start, Term(word, "light")
        elif tag.startswith(_NAME_TAGS):
            yield start, Term(word, "name")
        else:
            yield start, Term(word, "deed" if tag in ("v", "a", "ad", "z") else "thing")


def _is_complement(word: str, tag: str) -> bool:
    """As in 交来 and 签完."""
    return tag == "v" and word[-1] in listed("light")


def _tagged(run: str) -> Iterator[tuple[str, str]]:
    """Lone characters side by side are a word that the segmenter does not know."""

    def is_loose(tagged: tuple[str, str]) -> bool:
        word = tagged[0]
        is_known = word in listed("stop") or word in listed("light") or key(word) in groups()
        return len(word) == 1 and not is_known

    for loose, some in groupby(rjieba.tag(run), is_loose):
        words = list(some)
        yield from [("".join(word for word, _ in words), "n")] if loose and words[1:] else words


def _bare(word: str, tag: str) -> str:
    """Without the small words that the segmenter runs into a name, or into a verb."""
    small = listed("stop") | (listed("light") if tag == "v" else frozenset())
    is_guessed = len(word) > 2 and tag.startswith(_NAME_TAGS)
    if all(character in small for character in word):
        return ""
    return word[:-1] if is_guessed and word[-1] in small else word


def words_of(text: str) -> list[str]:
    """The words of a text that could stand for a term."""
    words = (word for word in rjieba.cut(fold(text)) if word.isalpha() and len(word) > 1)
    return [one for one in words if one not in listed("stop") and one not in listed("light")]


def synonyms_of(word: str, lexicon: Lexicon) -> tuple[str, ...]:
    return term.synonyms if (term := _listed(word, lexicon)) else ()


def is_everyday(word: str, lexicon: Lexicon) -> bool:
    return fold(word) in listed("stop") or _listed(word, lexicon) is not None
