"""The words of a question that its answer must bear on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal

import rjieba

from mishu.text.folding import HAN, fold, is_han
from mishu.text.lexicon import Lexicon, key
from mishu.text.questions.vocabulary import cue, groups, listed, opposites, pattern_for
from mishu.text.times import Window

#: A `light` word only breaks ties.
Role = Literal["name", "thing", "deed", "time", "light"]

_WEIGHTS: dict[Role, float] = {"name": 1, "thing": 1, "deed": 0.7, "time": 0.7, "light": 0}
_SYNONYM, PART = 0.9, 0.7
_UNIT = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:[-./][^\W_{HAN}]*\d[^\W_{HAN}]*)*")
_HAN_RUN = re.compile(f"[{HAN}]+")
_LONGEST = 7  # characters or words in a known phrase
_NAME_TAGS, _IDLE_TAGS = ("nr", "ns", "nt", "nz"), ("r", "u", "p", "c", "y", "e", "q", "f")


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
        is_plain = not (self.is_known or self.windows or self.role == "light")
        return [
            (pattern_for([self.said]), 1),
            (pattern_for(self.synonyms, *self.signs), _SYNONYM),
            (pattern_for((), *(_parts(fold(self.said), self.role) if is_plain else ())), PART),
        ]

    @cached_property
    def _rivals(self) -> re.Pattern[str]:
        return pattern_for(self.rivals)

    def found_in(self, folded: str) -> float:
        """1 for its own word, less for another, and 0 if it is not there."""
        return next((worth for pattern, worth in self._patterns if pattern.search(folded)), 0)

    def is_ruled_out_by(self, folded: str) -> bool:
        return bool(self._rivals.search(folded)) and not self.found_in(folded)


def _parts(word: str, role: Role) -> Iterator[str]:
    """Patterns for what is left of a word when it is said another way."""
    if not is_han(word):
        if word.isalpha() and len(word) > 3 and role == "thing":
            yield rf"[a-z]{{3}}{word}s?(?![a-z])"  # site, in website
    elif len(word) == 2:
        yield from [f"{word[0]}.{{1,4}}{word[1]}"] if role == "deed" else ()  # 喝酒, in 不喝白酒
        yield from [word[0]] if word[1] in listed("idle_endings") else ()
    elif len(word) > 2:
        yield from [word[:-1]] if word[-1] in listed("endings") else ()  # 设计, of 设计费
        yield from [word[1:]] if word[0] in listed("light") else ()  # 暑假, of 放暑假
        yield from [word[:2], f"{word[-2:]}.{{0,6}}{word[:2]}"] if word[3:] else ()


def terms_in(text: str, lexicon: Lexicon) -> list[tuple[int, Term]]:
    """Each with its place. Known phrases come first, since the segmenter splits 年假 and 维保."""
    folded = _encodable(fold(text))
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
    if not any(term.weight for _, term in found):  # small words may spell a name, as in 总办会
        stops = "".join(one for one in listed("stop") if len(one) == 1 and is_han(one))
        spelt = re.finditer(f"(?:(?![{stops}])[{HAN}]){{3,}}", remaining)
        found += [(one.start(), Term(one[0], "thing")) for one in spelt]
    found.sort(key=lambda pair: pair[0])
    following = [*(term for _, term in found[1:]), None]
    return [(at, _opposed(term, then)) for (at, term), then in zip(found, following, strict=False)]


def _opposed(term: Term, following: Term | None) -> Term:
    """A line about the big room is not about the small one."""
    other = opposites().get(fold(term.said))
    if not (other and following and term.role == "light"):
        return term
    return Term(term.said, "light", rivals=(f"{other} {following.said}",))


def _known(text: str, folded: str, lexicon: Lexicon) -> Iterator[tuple[int, int, Term | None]]:
    units = list(_UNIT.finditer(folded))
    # No phrase begins or ends in the middle of a short word: 会议室 is no meeting.
    words = [
        (start, end) for _, start, end in rjieba.tokenize(folded, hmm=False) if end - start < 4
    ]
    inside = {
        at
        for start, end in words
        for at in range(start + 1, end)
        if end - start == 2 or not _is_detachable(folded[start:at], folded[at:end])
    }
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


def _is_detachable(first: str, second: str) -> bool:
    small = listed("stop") | listed("light")
    return first in small or second in small or second in listed("endings")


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
    for word, tag in _tagged(run):
        start, at = at, at + len(word)
        is_name = tag.startswith(_NAME_TAGS) and len(word) > 1 and word[-1] not in listed("endings")
        is_name = is_name or bool(cue("numbered").fullmatch(word))
        if word in listed("stop") or word in listed("endings"):
            continue
        cores = [word, *([] if is_name else _cores(word, tag))]
        if term := next(filter(None, (_listed(one, lexicon) for one in cores)), None):
            yield start, term
        elif is_name:
            yield start, Term(word, "name")
        elif tag in ("m", "t") or tag.startswith(_IDLE_TAGS) or _is_slight(word, tag):
            yield start, Term(word, "light")
        else:
            yield start, Term(word, "deed" if tag in ("v", "a", "ad", "d", "z") else "thing")


def _cores(word: str, tag: str) -> Iterator[str]:
    """A verb without the small word before or after it: 能报, 交来."""
    if tag == "v" and word[0] in listed("stop"):
        yield word[1:]
    if tag == "v" and (word[-1] in listed("stop") or word[-1] in listed("light")):
        yield from [word[:-1]] if key(word[:-1]) in groups() else ()


def _is_slight(word: str, tag: str) -> bool:
    if len(word) == 1:
        return not tag.startswith(("n", "v", "j"))
    is_verb = tag == "v" or word[0] in listed("stop")
    return is_verb and all(one in listed("stop") or one in listed("light") for one in word)


def _tagged(run: str) -> Iterator[tuple[str, str]]:
    """Lone characters side by side are an unknown word. Left to guess, the segmenter joins more."""

    def is_loose(tagged: tuple[str, str]) -> bool:
        word = tagged[0]
        is_known = word in listed("stop") or word in listed("light") or key(word) in groups()
        return len(word) == 1 and not is_known

    for loose, some in groupby(rjieba.tag(run, hmm=False), is_loose):
        words = list(some)
        if loose and words[1:]:
            word = "".join(one for one, _ in words)
            (_, tag), *more = rjieba.tag(word)
            words = [(word, tag if tag.startswith(_NAME_TAGS) and not more else "n")]
        yield from words


def _encodable(text: str) -> str:
    """The segmenter takes no half of a surrogate pair. The length stays the same."""
    return text.encode(errors="replace").decode()


def synonyms_of(word: str, lexicon: Lexicon) -> tuple[str, ...]:
    return term.synonyms if (term := _listed(word, lexicon)) else ()


def is_everyday(word: str, lexicon: Lexicon) -> bool:
    return fold(word) in listed("stop") or _listed(word, lexicon) is not None
