"""Read annotated sentences. docs/corpus.md describes the markup."""

import re
import sys
import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from mishu.intent.clause import Clause, Slot
from mishu.skills.vocabulary import PACKAGE, vocabulary

LANGUAGES = ("zh", "en")
_HELD_OUT = 20  # one sentence in this many
_PIECE = re.compile(
    r"<(?P<skill>\w+\.\w+)>|\[(?P<words>[^\[\]]+)\]\((?P<not>!?)(?P<slot>\w+)\)"
    r"|(?P<plain>[^<\[\]]+)"
)


class MarkupError(ValueError):
    """A line that is not valid markup."""


@dataclass(frozen=True)
class Piece:
    text: str
    slot: str | None = None
    negated: bool = False


@dataclass(frozen=True)
class Marked:
    skill: str
    pieces: tuple[Piece, ...]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def slots(self) -> set[str]:
        return {piece.slot for piece in self.pieces if piece.slot}


@dataclass(frozen=True)
class Example:
    clauses: tuple[Marked, ...]
    context: str | None = None

    @property
    def text(self) -> str:
        return "".join(clause.text for clause in self.clauses)

    def as_parsed(self) -> list[Clause]:
        """What a parser should make of it."""
        clauses, at = [], 0
        for clause in self.clauses:
            start, slots = at, []
            for piece in clause.pieces:
                if piece.slot:
                    place = {"start": at, "end": at + len(piece.text)}
                    slots.append(
                        Slot(name=piece.slot, text=piece.text, negated=piece.negated, **place)
                    )
                at += len(piece.text)
            clauses.append(Clause(skill=clause.skill, text=clause.text, start=start, slots=slots))
        return clauses


def parse(line: str, *, any_label: bool = False) -> Example:
    context, labels = None, vocabulary()
    if line.startswith("@"):
        context, _, line = line[1:].partition(" ")
        _require(context, labels.contexts)
    clauses: list[tuple[str, list[Piece]]] = []
    at = 0
    while at < len(line):
        found = _PIECE.match(line, at)
        if not found or not (clauses or found["skill"]):
            raise MarkupError(f"expected <skill> or [words](slot) at {line[at : at + 20]!r}")
        at = found.end()
        if found["skill"]:
            _require(found["skill"], [found["skill"]] if any_label else labels.skills)
            clauses.append((found["skill"], []))
        elif found["slot"]:
            _require(found["slot"], [found["slot"]] if any_label else labels.slots)
            clauses[-1][1].append(Piece(found["words"], found["slot"], bool(found["not"])))
        else:
            clauses[-1][1].append(Piece(found["plain"]))
    example = Example(tuple(Marked(skill, tuple(pieces)) for skill, pieces in clauses), context)
    if not clauses or not all(clause.text.strip() for clause in example.clauses):
        raise MarkupError("a task has no words")
    return example


def _require(label: str, known: Collection[str]) -> None:
    if label not in known:
        raise MarkupError(f"unknown label {label!r}")


def corpus_files(language: str) -> list[Path]:
    """Each agent's sentences, and those that belong to none or to several."""
    folders = [PACKAGE / "intent", *sorted(PACKAGE.glob("agents/*"))]
    return [file for folder in folders for file in sorted(folder.glob(f"corpus/{language}/*.txt"))]


def read(path: Path) -> Iterator[Example]:
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                yield parse(line.strip())
            except MarkupError as error:
                raise MarkupError(f"{path}:{number}: {error}") from None


def examples_of(language: str) -> list[Example]:
    return list(dict.fromkeys(one for file in corpus_files(language) for one in read(file)))


def is_held(example: Example) -> bool:
    # The shortest messages, such as a bare yes, have no other wording to be learnt from.
    return len(example.text) > 6 and zlib.crc32(example.text.encode()) % _HELD_OUT == 0


def _check(paths: list[str]) -> None:
    try:
        examples = [example for path in paths for example in read(Path(path))]
    except MarkupError as error:
        sys.exit(str(error))
    skills = Counter(clause.skill for example in examples for clause in example.clauses)
    print(len(examples), "sentences:", dict(skills.most_common()))


if __name__ == "__main__":
    _check(sys.argv[1:])
