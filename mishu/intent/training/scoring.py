"""Compare a model's readings with the annotations."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mishu.intent.clause import Clause
from mishu.intent.entities import Entity, Evidence, find_entities
from mishu.intent.training.augment import Sample
from mishu.intent.training.dataset import NOW
from mishu.text.folding import runs

Reader = Callable[[str, str, Sequence[Entity], Evidence], list[Clause]]


@dataclass(frozen=True)
class Score:
    sentences: int
    skills: float  # the share of sentences with the right tasks, in order
    slots: float  # F1 over slots
    words: float  # the share of sentences with dictated words that have exactly those
    whole: float  # the share with every task and slot right

    def __str__(self) -> str:
        return (
            f"of {self.sentences} unseen sentences, tasks {self.skills:.1%}, slot F1 "
            f"{self.slots:.1%}, dictated words {self.words:.1%}, all right {self.whole:.1%}"
        )


def score(read: Reader, samples: Sequence[Sample]) -> Score:
    skills = whole = shared = marked = dictated = words = 0
    for sample in samples:
        text, clauses = sample.example.text, sample.example.clauses
        entities = find_entities(text, NOW, sample.evidence, {})
        found = read(text, sample.context, entities, sample.evidence)
        want = _bare(sample.example.as_parsed())
        got = _bare(found)
        same = [one.skill for one in found] == [clause.skill for clause in clauses]
        skills += same
        whole += same and want == got
        shared += len(want & got)
        marked += len(want) + len(got)
        if any(name == "body" for name, _ in want):
            dictated += 1
            words += all(name != "body" for name, _ in want ^ got)
    count = len(samples)
    return Score(count, skills / count, 2 * shared / marked, words / dictated, whole / count)


def _bare(clauses: Iterable[Clause]) -> set[tuple[str, str]]:
    slots = (slot for clause in clauses for slot in clause.slots)
    return {(f"!{s.name}" if s.negated else s.name, "".join(runs(s.text))) for s in slots}
