"""Find the words and figures that times are made of."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from mishu.text.times.figures import FIGURE, read_figure
from mishu.text.times.units import Duration
from mishu.text.times.when import ClockTime, Holiday, Run, When

_MASK = "\0"
_NAME_END = re.compile("[a-z_]")
_WORD_BREAK = re.compile(r"[ -]+")


class Meaning(NamedTuple):
    kind: str
    value: object = None  # None for a word that only links others


class Token(NamedTuple):
    start: int
    end: int
    meanings: list[Meaning]
    joined: bool  # nothing but spaces parts it from the token before


class Lexer:
    def __init__(self, vocabularies: list[dict[str, Any]]) -> None:
        self._words: dict[str, list[Meaning]] = {}
        self._short_for: dict[str, list[str]] = {}
        self._numerals: dict[str, int] = {}
        self._steps: dict[str, int] = {}
        for vocabulary in vocabularies:
            for word, meaning in _entries(vocabulary):
                self._words.setdefault(word, []).append(meaning)
            self._short_for |= vocabulary["short_for"]
            self._numerals |= vocabulary.get("numerals", {})
            self._steps |= vocabulary.get("steps", {})

        def patterns(section: str) -> re.Pattern[str]:
            listed = (pattern for each in vocabularies for pattern in each.get(section, ()))
            return re.compile("|".join(listed), re.ASCII)

        self._not_times, self.qualifying = patterns("not_times"), patterns("qualifying")
        self._lunar_day, self._no_festival = patterns("lunar_day"), patterns("no_festival")
        self._deed_precedes = patterns("deed_precedes")
        self._deed_follows = patterns("deed_follows")
        self.topic_follows = patterns("topic_follows")
        self._word_follows = patterns("word_follows")
        # 五一 and 十一 are found as numerals, so that 二十一 stays whole.
        spelt = (word for word in self._words if not set(word) <= self._numerals.keys())
        words = sorted([*spelt, *self._short_for], key=len, reverse=True)
        steps = "|".join(f"{step}{{2,}}" for step in self._steps)
        latin = "|".join(
            _spelling(word) for word in words if word[0].isascii() and word[0].isalpha()
        )
        other = "|".join(re.escape(word) for word in words if not word[0].encode().isalpha())
        self._token = re.compile(
            rf"(?P<figure>{FIGURE})|(?P<steps>{steps})"
            rf"|(?P<word>(?<![a-z])(?=[a-z])(?:{latin})(?![a-z])|{other})"
            rf"|(?P<numeral>[{''.join(self._numerals)}]+)"
        )

    def tokens(self, folded: str) -> list[Token]:
        text = self._not_times.sub(lambda match: _MASK * len(match[0]), folded.replace("’", "'"))
        tokens: list[Token] = []
        for match in self._token.finditer(text):
            joined = bool(tokens) and not text[tokens[-1].end : match.start()].strip()
            glued = match.lastgroup == "figure" and _NAME_END.match(text, max(match.start() - 1, 0))
            if glued and not (joined and _is_month(tokens[-1])):  # v2 and T5, but not Dec31
                continue
            for meanings in self._read(match):
                fitting = list(self._in_context(meanings, match, folded))
                tokens.append(Token(match.start(), match.end(), fitting, joined))
                joined = True
        return tokens

    def is_of_another_word(self, folded: str, at: int) -> bool:
        """Whether that one character only looks like the start of a time."""
        found = self._not_times.match(folded, at)
        return bool(found and found.end() == at + 1)

    def _read(self, match: re.Match[str]) -> list[list[Meaning]]:
        if match.lastgroup == "figure":
            return [[Meaning(*reading) for reading in read_figure(match[0])]]
        if match.lastgroup == "numeral":
            numbers = self._numeral(match[0])
            if self._lunar_day.match(match.string, match.start()):
                return [[Meaning("lunar_day", number.value) for number in numbers]]
            return [[*numbers, *self._words.get(match[0], ())]]
        if match.lastgroup == "steps":
            return [[Meaning("shift", self._steps[match[0][0]] * len(match[0]))]]
        word = match[0] if match[0] in self._words else _WORD_BREAK.sub(" ", match[0])
        return [self._words[part] for part in self._short_for.get(word, [word])]

    def _in_context(
        self, meanings: list[Meaning], match: re.Match[str], text: str
    ) -> Iterator[Meaning]:
        """A festival is a time in 国庆发的邮件, none in 国庆值班表, and doubtful by itself."""
        start, end = match.span()
        for meaning in meanings:
            when = meaning.value
            if not (isinstance(when, When) and when.holiday):
                yield meaning
            elif self._no_festival.match(text, start) or self.topic_follows.match(text, end):
                continue
            elif self._deed_follows.match(text, end):
                yield Meaning("when", when._replace(doubtful=False))
            elif not self._word_follows.match(text, end):
                moved_to = self._deed_precedes.match(text, start)
                yield Meaning("when", when._replace(doubtful=not moved_to))

    def _numeral(self, characters: str) -> list[Meaning]:
        """Chinese numerals, counted (二十五) or read digit by digit (二〇二五)."""
        values = [self._numerals[character] for character in characters]
        if len(values) > 5:
            return []
        if max(values) < 10:
            if len(values) == 2 and values[1] == values[0] + 1 > 1:  # 两三: two or three
                return [Meaning("few", values[1] + 1)]
            return [Meaning("number", int("".join(map(str, values))))]
        if any(0 < first < 10 and second < 10 for first, second in pairwise(values)):
            return []  # two numbers have run together, as in 二十三一早
        total = digit = 0
        for value in values:
            total, digit = (total, value) if value < 10 else (total + (digit or 1) * value, 0)
        return [Meaning("number", total + digit)]


@cache
def lexer() -> Lexer:
    sources = (files(__package__) / name for name in ("zh.yaml", "en.yaml"))
    return Lexer([yaml.safe_load(source.read_text("utf-8")) for source in sources])


def _is_month(token: Token) -> bool:
    return any(isinstance(value, When) and value.months for _, value in token.meanings)


def _spelling(word: str) -> str:
    return "[ -]{1,3}".join(map(re.escape, word.split()))


def _entries(vocabulary: dict[str, Any]) -> Iterator[tuple[str, Meaning]]:
    for kind, words in vocabulary["links"].items():
        yield from ((word, Meaning(kind)) for word in words)
    for kind, values in vocabulary["values"].items():
        for value, words in values.items():
            yield from ((word, Meaning(kind, value)) for word in words)
    for name, words in vocabulary["festivals"].items():
        holiday = Holiday("", "break") if name == "any" else Holiday(name)
        yield from ((word, Meaning("when", When(holiday=holiday, doubtful=True))) for word in words)
    for entry in vocabulary["recent"]:
        amount, unit = entry["within"]
        length = Duration(amount, unit, vague=True)
        yield from ((word, Meaning("recent", length)) for word in entry["words"])
    for entry in vocabulary["times"]:
        fields: dict[str, Any] = {
            name: (ClockTime if name == "clock" else Run)(*value)
            if isinstance(value, list)
            else value
            for name, value in entry.items()
            if name not in ("words", "doubtful")
        }
        for key in ("words", "doubtful"):
            when = When(**fields, doubtful=key == "doubtful")
            yield from ((word, Meaning("when", when)) for word in entry.get(key, []))
