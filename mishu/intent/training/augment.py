"""Multiply the corpus: swap slot values, join tasks, and add the noise of real typing."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import yaml

from mishu.intent.entities import Evidence
from mishu.intent.markup import Example, Marked, Piece, parse
from mishu.intent.training.operators import Operators
from mishu.skills import acts
from mishu.skills.vocabulary import PACKAGE, vocabulary
from mishu.text.folding import is_han
from mishu.text.lexicon import Lexicon
from mishu.text.sounds import sound

_WORDS = vocabulary()
#: Slots whose values can stand in for each other, under the name of their filler list.
_POOL_OF = {name: slot.pool for name, slot in _WORDS.slots.items() if slot.pool}
_QUOTE_MARKS = "“”\"'「」『』‘’《》"
_PUNCTUATION = str.maketrans("", "", "，。：；！？、,:;!?")
_FEW = 40  # a skill with fewer examples than this gets more variants of each
_RARE = 450  # and so does a sentence with a slot that fewer have
_RARE_FACTOR = 3


@dataclass(frozen=True)
class Sample:
    example: Example
    context: str
    evidence: Evidence


class Augmenter:
    """Makes variants of one language's examples. Values also come from the other language."""

    def __init__(self, language: str, examples: Sequence[Example], rng: random.Random) -> None:
        self._examples, self._rng, self._lexicon = examples, rng, Lexicon()
        self._noise: dict[str, list[str]] = _load(language, "noise")
        self._fillers: dict[str, list[str]] = _load(language, "fillers")
        self._foreign: dict[str, list[str]] = _load("en" if language == "zh" else "zh", "fillers")
        self._seen: dict[str, list[str]] = defaultdict(list)
        self._homophones: dict[str, list[str]] = defaultdict(list)
        for piece in (p for e in examples for c in e.clauses for p in c.pieces):
            if self._swappable(piece):
                self._seen[_POOL_OF[piece.slot or ""]].append(piece.text)
        for character in sorted({c for e in examples for c in e.text if is_han(c)}):
            self._homophones[sound(character)].append(character)
        self._taught = Counter(example.clauses[0].skill for example in examples)
        self._marked = Counter(_label(p) for e in examples for c in e.clauses for p in c.pieces)
        self._operators = Operators(examples, self._noise, rng)
        self._tasks = [
            example.clauses[0]
            for example in examples
            if len(example.clauses) == 1 and not example.context and _stands_alone(example)
        ]
        self._requests = [task for task in self._tasks if task.skill != acts.OTHER]
        self._afterthoughts = [parse(line).clauses[0] for line in self._noise["afterthoughts"]]
        skills = {clause.skill for clause in self._afterthoughts}
        self._continuable = [
            task
            for task in self._requests
            if (task.skill in skills or _is_mailing(task.skill)) and len(task.text) < 60
        ]
        self._commands = [
            task
            for task in self._requests
            if task.text.lower().startswith(tuple(self._noise["verbs"]))
            and len(task.text) < (24 if language == "zh" else 55)
            and (_WORDS.traits(task.skill).of or _WORDS.traits(task.skill).channel)
        ]
        self._sends = [
            task
            for task in self._commands
            if _WORDS.traits(task.skill).medium
            and not task.slots & {"send_at", *_WORDS.traits(task.skill).takes}
        ]
        self._edits = [
            clause
            for example in examples
            for clause in example.clauses
            if example.context == "preview"
            and clause.slots
            and not clause.slots & {"body", "append"}
        ]

    def samples(self, variants: int) -> Iterator[Sample]:
        for example in self._examples:
            yield self.as_written(example)
            pieces = [piece for clause in example.clauses for piece in clause.pieces]
            copies = variants if example.context or any(map(self._swappable, pieces)) else 0
            if any(self._marked[_label(piece)] < _RARE for piece in pieces):
                copies = variants * _RARE_FACTOR
            elif self._taught[example.clauses[0].skill] < _FEW:
                copies *= 3
            elif self._chance(0.4):
                copies = 0
            for _ in range(copies):
                yield self._sample(self._roughen(self._swap(example)))
        for _ in range(variants * len(self._requests) // 3):
            if combined := self._operators.added_to(self._requests, self._commands):
                yield self._sample(self._roughen(self._swap(combined)))
        for _ in range(variants * len(self._requests) // 5):
            yield self._sample(self._roughen(self._swap(self._joined())))
        for _ in range(variants * len(self._requests) // 9):
            yield self._sample(self._roughen(self._swap(self._continued())))
        for _ in range(variants * len(self._requests) // 14):
            yield self._sample(self._roughen(self._wrapped()))
        for _ in range(variants * len(self._requests) // 40):
            yield self._sample(self._roughen(self._swap(self._postponed())))
        for _ in range(variants * len(self._requests) // 25):
            yield self._sample(self._roughen(self._swap(self._two_edits())))
        for _ in range(variants * len(self._requests) // 60):
            words = Marked(acts.AMEND, (Piece(self._value("body"), "body"),))
            yield self._sample(Example((words,), "words"))

    def as_written(self, example: Example) -> Sample:
        return self._sample(example)

    def _chance(self, chance: float) -> bool:
        return self._rng.random() < chance

    def _swappable(self, piece: Piece) -> bool:
        return piece.slot in _POOL_OF and not self._lexicon.is_pronoun(piece.text)

    def _value(self, pool: str) -> str:
        if pool not in self._fillers or (self._seen[pool] and self._chance(0.55)):
            value = self._rng.choice(self._seen[pool])
        else:
            value = self._rng.choice((self._foreign if self._chance(0.18) else self._fillers)[pool])
            if pool == "names" and self._chance(0.2):
                qualifier = self._rng.choice(self._fillers["qualifiers"])
                value = self._pick("qualified").format(name=value, qualifier=qualifier)
        if pool == "body" and self._chance(0.15):
            value += ("，" if is_han(value[-1]) else ", ") * value[-1].isalnum() + self._value(pool)
        return value

    def _pick(self, noise: str) -> str:
        return self._rng.choice(self._noise[noise])

    def _swap(self, example: Example) -> Example:
        return replace(example, clauses=tuple(map(self._swap_clause, example.clauses)))

    def _swap_clause(self, clause: Marked) -> Marked:
        pieces: list[Piece] = []
        for piece in clause.pieces:
            quoted = bool(pieces) and pieces[-1].text[-1] in _QUOTE_MARKS
            if self._swappable(piece) and self._chance(0.75):
                piece = replace(piece, text=self._value(_POOL_OF[piece.slot or ""]))
            if piece.slot == "body" and quoted and self._chance(0.2):
                piece = Piece(self._rng.choice(self._requests).text, "body")
            odds = {"body": 0.12, "subject": 0.2, "name": 0.15, "dest": 0.08}
            if not quoted and self._chance(odds.get(piece.slot or "", 0)):
                opening, closing = tuple(self._pick("quotes"))
                pieces += [Piece(opening), piece, Piece(closing)]
            else:
                pieces.append(piece)
        return Marked(clause.skill, tuple(pieces))

    def _joined(self) -> Example:
        count = self._rng.choice((2, 2, 2, 3))
        tasks = [
            self._rng.choice(self._tasks if self._chance(0.3) else self._requests)
            for _ in range(count)
        ]
        clauses = [tasks[0]]
        for task in tasks[1:]:
            ending, opening = self._pick("joiners").split("|")
            last = clauses.pop()
            if not last.text[-1].isalnum() and last.text[-1] not in _QUOTE_MARKS:
                ending = " " * ending.endswith(" ")
            clauses.append(Marked(last.skill, _pieces(*last.pieces, Piece(ending))))
            clauses.append(Marked(task.skill, _pieces(Piece(opening), *task.pieces)))
        return Example(tuple(clauses))

    def _continued(self) -> Example:
        """A request with afterthoughts, which look like further tasks but are parts of it."""
        task = self._rng.choice(self._continuable)
        for _ in range(self._rng.choice((1, 1, 2))):
            more = self._rng.choice(
                [
                    m
                    for m in self._afterthoughts
                    if m.skill == task.skill or (_is_mailing(m.skill) and _is_mailing(task.skill))
                ]
            )
            if not (more.slots & task.slots) - {
                one.named_by for one in _WORDS.resources.values() if one.detail
            }:
                *pieces, last = task.pieces
                bare = last if last.slot else Piece(last.text.rstrip("。.!！?？"))
                task = Marked(task.skill, _pieces(*pieces, bare, *more.pieces))
        return Example((task,))

    def _wrapped(self) -> Example:
        """A request inside words that make it none: a refusal, a report or a how-to question."""
        skill, before, after = self._pick("wrappers").split("|")
        request = self._swap_clause(self._rng.choice(self._commands)).text.rstrip("。.!！吧")
        text = before + request[0].lower() + request[1:] + after
        return Example((Marked(skill, (Piece(text),)),))

    def _postponed(self) -> Example:
        """A request to send, after words that say when."""
        task = self._rng.choice(self._sends)
        before, after = self._pick("later").split("|")
        when = (Piece(before), Piece(self._value("send_at"), "send_at"), Piece(after))
        return Example((Marked(task.skill, _pieces(*when, *task.pieces)),))

    def _two_edits(self) -> Example:
        first, second = self._rng.sample(self._edits, 2)
        joint = Piece(self._pick("joiners").replace("|", ""))
        extra = () if first.slots & second.slots else (joint, *second.pieces)
        return Example((Marked(first.skill, (*first.pieces, *extra)),), "preview")

    def _roughen(self, example: Example) -> Example:
        dictated, lower = self._chance(0.15), self._chance(0.15)
        clauses: list[Marked] = []
        for clause in example.clauses:
            pieces = [self._mistype(piece, dictated) for piece in clause.pieces]
            if lower:
                pieces = [replace(piece, text=piece.text.lower()) for piece in pieces]
            if dictated and self._chance(0.4) and not example.context:
                at = self._rng.randrange(len(pieces))
                pieces.insert(at, Piece(self._pick("hesitations")))
            if not clauses and not example.context and self._chance(0.15):
                pieces.insert(0, Piece(self._pick("openers")))
            clauses.append(Marked(clause.skill, _pieces(*pieces)))
        last = clauses[-1]
        if not all(clause.text.strip() for clause in clauses):
            return example
        if last.text[-1].isalnum() and self._chance(0.25):
            closer = self._pick("closers")
            # A word after dictated words would be one of them.
            if not (
                _POOL_OF.get(last.pieces[-1].slot or "") == "body" and any(map(str.isalnum, closer))
            ):
                clauses[-1] = Marked(last.skill, (*last.pieces, Piece(closer)))
        return replace(example, clauses=tuple(clauses))

    def _mistype(self, piece: Piece, dictated: bool) -> Piece:
        text = piece.text.translate(_PUNCTUATION) if dictated else piece.text
        if len(text) > 1 and self._chance(0.15 if dictated else 0.02):
            at = self._rng.randrange(len(text))
            if is_han(text[at]):
                alike = self._homophones[sound(text[at])] or [text[at]]
                text = text[:at] + self._rng.choice(alike) + text[at + 1 :]
            elif at > 2 and text[at - 3 : at + 1].isalpha():
                text = text[:at] + text[at + 1 :]
        return replace(piece, text=text)

    def _sample(self, example: Example) -> Sample:
        return Sample(example, self._context(example), self._evidence(example))

    def _context(self, example: Example) -> str:
        skill = example.clauses[0].skill
        asked = ["preview", "choice", *(c for c in _WORDS.contexts if c not in ("idle", "words"))]
        if example.context:
            anywhere = skill in (acts.YES, acts.NO, acts.RESUME, acts.MORE)
            if anywhere and self._chance(0.35):
                return self._rng.choice([*asked, "idle", "idle"])
            if example.context == "preview" and len(example.text) > 8 and self._chance(0.1):
                return self._rng.choice(["choice", self._rng.choice(asked)])
            return example.context
        # Short remarks mean something else as answers, so they are learnt only as openings.
        ambiguous = skill in (acts.SMALLTALK, acts.HOLD, acts.NARROW) or len(example.text) < 9
        if skill != acts.MORE and (ambiguous or self._chance(0.78)):
            return "idle"
        return self._rng.choice(
            [*asked, "words", "words"] if _WORDS.traits(skill).looks_up else asked
        )

    def _evidence(self, example: Example) -> Evidence:
        """An imagined user's data: most of what the sentence names, among other things."""
        if self._chance(0.15):
            return Evidence()
        pieces = [piece for clause in example.clauses for piece in clause.pieces]

        def named(pool: str, chance: float) -> list[str]:
            values = [
                p.text for p in pieces if self._swappable(p) and _POOL_OF[p.slot or ""] == pool
            ]
            return [value for value in values if self._chance(chance)]

        text = example.text
        listed = [n for n in self._fillers["names"] + self._foreign["names"] if n in text]
        bare = [name for name in named("names", 0.7) if _is_bare_name(name)]
        return Evidence.of(
            people=[name for name in listed if self._chance(0.8)] + bare,
            folders=named("folder", 0.7) + self._rng.sample(self._fillers["folder"], 8),
            files=named("file", 0.7)
            + named("topic", 0.25)
            + self._rng.sample(self._fillers["file"], 15),
        )


def _label(piece: Piece) -> tuple[str | None, bool]:
    return piece.slot, piece.negated


def _is_mailing(skill: str) -> bool:
    return bool(_WORDS.traits(skill).medium) and _WORDS.traits(skill).carries_files


def _is_bare_name(text: str) -> bool:
    return len(text) <= 3 if is_han(text) else text.istitle() and text.count(" ") < 2


def _stands_alone(example: Example) -> bool:
    skill = example.clauses[0].skill
    talks = skill != acts.OTHER and acts.is_talk(skill)
    return len(example.text) < 70 and not talks and not example.clauses[0].slots & {"if", "none"}


def _pieces(*pieces: Piece) -> tuple[Piece, ...]:
    return tuple(piece for piece in pieces if piece.text)


def _load(language: str, name: str) -> Any:
    return yaml.safe_load(
        (PACKAGE / f"intent/corpus/{language}/{name}.yaml").read_text(encoding="utf-8")
    )
