"""Compare the shipped neural parser with character n-grams and a CRF, on held-out sentences."""

import tempfile
from collections.abc import Sequence
from itertools import groupby, pairwise

import pycrfsuite
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from mishu.intent.clause import Clause, Slot
from mishu.intent.entities import Entity, Evidence
from mishu.intent.parsers.neural.card import SHIPPED, Card
from mishu.intent.parsers.neural.features import Features, featurise
from mishu.intent.parsers.neural.tagger import Tagger
from mishu.intent.training.dataset import Row, split, to_row
from mishu.intent.training.scoring import score
from mishu.text.encoder import Encoder
from mishu.text.folding import fold


def observations(features: Features, skill: str = "") -> list[list[str]]:
    words = ["^", "^", *features.words, "$", "$"]
    return [
        [
            f"skill={skill}",
            f"{skill}:{words[at + 2]}",
            *(f"w{n}={words[at + n]}" for n in range(5)),
            *(f"p{n}={words[at + n]}|{words[at + n + 1]}" for n in range(4)),
            *(f"f{n}" for n in flags.nonzero()[0]),
        ]
        for at, flags in enumerate(features.flags)
    ]


class NgramsAndCrf:
    """One CRF cuts tasks, a linear classifier names them, and another CRF finds their slots."""

    def __init__(self, rows: Sequence[Row], labels: Card, folder: str) -> None:
        clauses = [(row, clause) for row in rows for clause in row.sample.example.clauses]
        ngrams = TfidfVectorizer(analyzer="char", ngram_range=(1, 4), min_df=2, sublinear_tf=True)
        self.skills = make_pipeline(ngrams, LinearSVC(random_state=1)).fit(
            [f"{row.sample.context}|{fold(clause.text)}" for row, clause in clauses],
            [clause.skill for _, clause in clauses],
        )
        cuts, slots = (pycrfsuite.Trainer("ap", {"max_iterations": 6}, False) for _ in range(2))
        for row in rows:
            starts = ["on", *("cut" if a != b else "on" for a, b in pairwise(row.tasks))]
            cuts.append(observations(row.features), starts)
            for task, skill in enumerate(row.skills):
                seen = observations(row.features, labels.skills[skill])
                inside = (row.tasks == task).nonzero()[0]
                names = [labels.slots[(t - 1) // 2] if t else "" for t in row.tags[inside]]
                slots.append([seen[at] for at in inside], [name or "-" for name in names])
        self.cuts, self.slots = pycrfsuite.Tagger(), pycrfsuite.Tagger()
        for name, trainer, tagger in (("cuts", cuts, self.cuts), ("slots", slots, self.slots)):
            trainer.train(f"{folder}/{name}")
            tagger.open(f"{folder}/{name}")

    def read(
        self, text: str, context: str, entities: Sequence[Entity], evidence: Evidence
    ) -> list[Clause]:
        features = featurise(text, entities, evidence)
        tags, spans = self.cuts.tag(observations(features)), features.spans
        cuts = [0, *(at for at, tag in enumerate(tags) if at and tag == "cut"), len(tags)]
        found = []
        for first, last in pairwise(cuts):
            part = text[spans[first][0] : spans[last - 1][1]]
            skill = str(self.skills.predict([f"{context}|{fold(part)}"])[0])
            names = self.slots.tag(observations(features, skill)[first:last])
            slots = []
            for name, run in groupby(zip(names, spans[first:last], strict=True), lambda p: p[0]):
                places = [span for _, span in run]
                start, end = places[0][0], places[-1][1]
                slots += [Slot(name=name, text=text[start:end], start=start, end=end)] * (
                    name != "-"
                )
            found.append(Clause(skill=skill, text=part, slots=slots))
        return found


def main() -> None:
    labels = Card.load(SHIPPED)
    learnt, held = split([], variants=1, seed=1)
    with tempfile.TemporaryDirectory() as folder:
        baseline = NgramsAndCrf([to_row(sample, labels) for sample in learnt], labels, folder)
        print("n-grams and CRF:", score(baseline.read, held))
    print("shipped, on words alone:", score(Tagger(SHIPPED, None).read, held))
    print("shipped, with the encoder:", score(Tagger(SHIPPED, Encoder.load()).read, held))


if __name__ == "__main__":
    main()
