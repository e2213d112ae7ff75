"""Compare two ways to attach a negator to its slots, on pairs of operators that were held out.

It trains a parser on the corpus less every sentence that has a negated slot beside one of
`PAIRED`, which takes about half an hour. Give the folder of an earlier run to skip that. The pairs
are unseen only if the weights that training starts from (`--start`) have not seen them either.
"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path

from mishu.intent.clause import Clause, Slot
from mishu.intent.coverage import small_words
from mishu.intent.entities import find_entities
from mishu.intent.markup import Example, is_held
from mishu.intent.parsers.neural.card import SHIPPED
from mishu.intent.parsers.neural.tagger import Tagger
from mishu.intent.training.augment import Sample
from mishu.intent.training.dataset import NOW, split
from mishu.intent.training.train import train
from mishu.skills.vocabulary import vocabulary
from mishu.text.encoder import Encoder
from mishu.text.folding import fold

PAIRED = ("count", "each", "size", "whenever", "if", "most")


def is_pair(example: Example) -> bool:
    pieces = [piece for clause in example.clauses for piece in clause.pieces]
    return any(one.negated for one in pieces) and any(one.slot in PAIRED for one in pieces)


def by_grammar(clause: Clause) -> list[Slot]:
    """A negator goes to the cue that it is in, else to the nearest negatable slot of its phrase."""
    words, text = (
        vocabulary(),
        small_words("idioms").sub(lambda m: " " * len(m[0]), fold(clause.text)),
    )
    fields = {"to", "time", *(name for one in words.resources.values() for name in one.fields)}
    negated = set()
    for word in small_words("negation").finditer(text):
        at = clause.start + word.start()

        def distance(slot: Slot, at: int = at) -> int:
            return max(slot.start - at, at + 1 - slot.end, 0)

        def is_beside(slot: Slot, at: int = at) -> bool:
            low, high = sorted((at - clause.start, slot.start - clause.start))
            return not small_words("stop").search(text, low, high)

        near = sorted(filter(is_beside, clause.slots), key=distance)
        if near and "negation" not in words.slot(near[0].name).explains:
            negated |= set([slot for slot in near if slot.name in fields][:1])
    return [slot.model_copy(update={"negated": slot in negated}) for slot in clause.slots]


def compare(tagger: Tagger, samples: Sequence[Sample]) -> str:
    """The share of sentences in which exactly the right words are negated."""

    def negated(slots: Sequence[Slot]) -> set[tuple[str, int]]:
        return {(slot.name, slot.start) for slot in slots if slot.negated}

    learnt = ruled = 0
    for sample in samples:
        text = sample.example.text
        entities = find_entities(text, NOW, sample.evidence, {})
        clauses = tagger.read(text, sample.context, entities, sample.evidence)
        wanted = negated([slot for one in sample.example.as_parsed() for slot in one.slots])
        learnt += wanted == negated([slot for one in clauses for slot in one.slots])
        ruled += wanted == negated([slot for one in clauses for slot in by_grammar(one)])
    count = len(samples)
    return f"of {count}, learnt head {learnt / count:.1%}, typed grammar {ruled / count:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trained", type=Path, nargs="?")
    parser.add_argument("--start", type=Path, default=SHIPPED)
    options, encoder = parser.parse_args(), Encoder.load()

    def holds(example: Example) -> bool:
        return is_held(example) or is_pair(example)

    with tempfile.TemporaryDirectory() as scratch:
        if not options.trained:
            train([], encoder, Path(scratch), 1, print, options.start, holds)
        tagger = Tagger(options.trained or Path(scratch), encoder)
    held = split([], 0, 1, holds)[1]
    negating = [
        one for one in held if any(p.negated for c in one.example.clauses for p in c.pieces)
    ]
    print("unseen pairs:", compare(tagger, [one for one in negating if is_pair(one.example)]))
    print(
        "other negations:", compare(tagger, [one for one in negating if not is_pair(one.example)])
    )
    print("no negation:", compare(tagger, [one for one in held if one not in negating]))


if __name__ == "__main__":
    main()
