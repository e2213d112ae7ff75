"""Words that Mishu knows, shipped as data and widened by the operator's settings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mishu.text.folding import fold, is_han, runs, stem
from mishu.text.sounds import syllables

_WORDS = Path(__file__).with_name("words")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_LONGEST = 6  # tokens in a known phrase


def tokens(text: str) -> list[str]:
    """Chinese characters, word stems and numbers."""
    found: list[str] = []
    for run in runs(text):
        if is_han(run):
            found += run
        else:
            found.append(run.removeprefix("0") if run.isdigit() and len(run) == 2 else stem(run))
    return found


def spaced(parts: Iterable[str]) -> str:
    return f" {' '.join(parts)} "


def key(text: str) -> str:
    """Text in a form where `in` matches whole words only, whatever their case or inflection."""
    return spaced(tokens(text))


def searchable(text: str) -> str:
    """Like `key`, but a name such as CloudNote can also be found by its parts."""
    parted = _CAMEL.sub(" ", text)
    return key(text) if parted == text else f"{key(text)}|{key(parted)}"


@dataclass(frozen=True)
class FileType:
    extensions: frozenset[str]
    loose: bool  # people say "picture" of a scanned PDF, but never "Excel" of one


@cache
def _shipped(name: str) -> dict[str, Any]:
    return dict(yaml.safe_load((_WORDS / f"{name}.yaml").read_text(encoding="utf-8")))


class Lexicon:
    """Concepts are named by the key of their first word."""

    def __init__(
        self,
        stop_words: Sequence[str] = (),
        synonyms: Sequence[Sequence[str]] = (),
        is_a: Mapping[str, str] | None = None,
        contrasts: Sequence[Sequence[str]] = (),
    ) -> None:
        zh, en, data = _shipped("zh"), _shipped("en"), _shipped("concepts")
        self.numerals: dict[str, int] = zh["numerals"] | en["numerals"]
        self._lists = {name: [*zh[name], *en[name]] for name in zh if name != "numerals"}
        self._lists["stop"] += stop_words
        self._keys = {name: {key(w) for w in words} - {"  "} for name, words in self._lists.items()}
        self._patterns = {name: whole_words(words) for name, words in self._lists.items()}
        self._concept_of: dict[str, str] = {}
        self.spellings: dict[str, list[str]] = defaultdict(list)
        for group in [*data["synonyms"], *synonyms]:
            self._define(group)
        self._kinds: dict[str, list[str]] = defaultdict(list)
        for narrow, wide in {**data["is_a"], **(is_a or {})}.items():
            self._kinds[self._define([wide])].append(self._define([narrow]))
        self._rivals: dict[str, set[str]] = defaultdict(set)
        for group in [*data["contrasts"], *data["qualifiers"], *contrasts]:
            concepts = self._concepts(group)
            for concept in concepts:
                self._rivals[concept] |= set(concepts) - {concept}
        self.qualifiers = {c for group in data["qualifiers"] for c in self._concepts(group)}
        self.relatives = set(self._concepts(data["relatives"]))
        self.personal = set(self._concepts(data["personal"]))
        self.pairs: dict[str, list[str]] = data["pairs"]
        self.signs = [([key(w) for w in sign["has"]], sign["is"]) for sign in data["signs"]]
        self.types = {
            key(word): FileType(frozenset(kind["extensions"]), kind.get("loose", False))
            for kind in data["types"]
            for word in kind["words"]
        }
        self.boxes = {key(word): role for role, words in data["boxes"].items() for word in words}
        self._forms = {
            concept: frozenset(map(key, self.wordings(concept))) for concept in self.spellings
        }
        self._known = {*self._concept_of, *self.types}.union(
            *(self._keys[name] for name in ("stop", "asking", "several", "newest", "oldest"))
        )

    def _define(self, words: Sequence[str]) -> str:
        known = (self._concept_of[key(word)] for word in words if key(word) in self._concept_of)
        concept = next(known, key(words[0]))
        for word in words:
            if self._concept_of.get(key(word)) != concept:
                self._concept_of[key(word)] = concept
                self.spellings[concept].append(word)
        return concept

    def _concepts(self, words: Iterable[str]) -> list[str]:
        return [self._define([word]) for word in words]

    def concept(self, word_key: str) -> str | None:
        return self._concept_of.get(word_key)

    def wordings(self, concept: str) -> list[str]:
        """The words for a concept, and for its narrower kinds."""
        return [w for c in (concept, *self._kinds.get(concept, ())) for w in self.spellings[c]]

    def forms(self, concept: str) -> frozenset[str]:
        return self._forms[concept]

    def rivals(self, concept: str) -> frozenset[str]:
        return frozenset().union(*(self._forms[c] for c in self._rivals.get(concept, ())))

    def words(self, name: str) -> list[str]:
        return self._lists[name]

    def lists(self, name: str, word_key: str) -> bool:
        return word_key in self._keys[name]

    def mentions(self, name: str, text: str) -> bool:
        """Whether a word of the named list is in the text, in exactly its listed form."""
        return bool(self._patterns[name].search(fold(text)))

    def is_among(self, name: str, text: str) -> bool:
        """Whether the text is words of the named list and nothing more, fillers apart."""
        rest = " ".join(self.split_at("fillers", " ".join(self.split_at(name, text))))
        return self.mentions(name, text) and not runs(rest)

    def sounds_in(self, name: str, text: str) -> bool:
        """Like `mentions`, but dictation may have put homophones for a Chinese word."""
        heard = spaced(syllables(text))
        words = (word for word in self._lists[name] if is_han(word) and len(word) > 1)
        return self.mentions(name, text) or any(spaced(syllables(w)) in heard for w in words)

    def split_at(self, name: str, text: str) -> list[str]:
        edges = [at for found in self._patterns[name].finditer(fold(text)) for at in found.span()]
        edges = [0, *edges, len(text)]
        return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    def up_to(self, name: str, text: str) -> str:
        """The text as far as the end of its last word of the named list."""
        return text[: len(text) - len(self.split_at(name, text)[-1])]

    def is_pronoun(self, text: str) -> bool:
        """Whether the text only points at something, as "her" and "that one" do. IT does not."""
        if text == "IT":
            return False
        parts = self.segment(tokens(text))
        return self.lists("pronouns", key(text)) or all(self.lists("stop", k) for k, _ in parts)

    def is_myself(self, text: str) -> bool:
        """Whether the text names the user, or their own mailbox or phone."""
        rest = self.split_at("own_address", " ".join(self.split_at("myself", text)))
        return self.mentions("myself", text) and not "".join(rest).strip()

    def segment(self, parts: Sequence[str]) -> Iterator[tuple[str, bool]]:
        """Keys of the longest known phrases, and of the single tokens between; True if known."""
        at = 0
        while at < len(parts):
            ends = range(min(at + _LONGEST, len(parts)), at, -1)
            end = next((end for end in ends if spaced(parts[at:end]) in self._known), None)
            yield spaced(parts[at : end or at + 1]), end is not None
            at = end or at + 1


def whole_words(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile(
        "|".join(
            rf"(?<![a-z]){re.escape(word)}(?![a-z])"
            if word[0].isascii() and word[0].isalpha()
            else re.escape(word)
            for word in sorted(map(fold, words), key=len, reverse=True)
        )
    )
