"""The corpus as arrays."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import torch
from numpy.typing import NDArray

from mishu.intent.coverage import loose_words
from mishu.intent.entities import find_entities
from mishu.intent.markup import LANGUAGES, Example, examples_of, is_held
from mishu.intent.parsers.neural.card import Card
from mishu.intent.parsers.neural.features import Features, alignment, featurise, for_encoder
from mishu.intent.training.augment import Augmenter, Sample
from mishu.intent.training.network import FROZEN_LAYERS, through
from mishu.skills import acts
from mishu.text.encoder import Encoder
from mishu.text.folding import has_han

NOW = datetime(2025, 6, 11, 10, tzinfo=UTC)  # only where times are matters here, not when
_BATCH = 48


@dataclass
class Row:
    sample: Sample
    features: Features
    tasks: NDArray[np.int64]  # which task of the message each unit is in
    skills: NDArray[np.int64]  # of each task
    tags: NDArray[np.int64]
    marks: NDArray[np.float32]  # for each unit: negated, and a mere remark; -1 if neither applies
    subwords: NDArray[np.float16] | None = None
    alignment: NDArray[np.float16] | None = None


def split(
    extra: Sequence[Example], variants: int, seed: int, holds: Callable[[Example], bool] = is_held
) -> tuple[list[Sample], list[Sample]]:
    """Samples to learn from, and sentences held out whole, with no variant among the former."""
    learnt: list[Sample] = []
    held: list[Sample] = []
    for language in LANGUAGES:
        examples = examples_of(language)
        own = [example for example in extra if has_han(example.text) == (language == "zh")]
        kept = [example for example in examples if not holds(example)] + own * 3
        augmenter = Augmenter(language, kept, random.Random(seed))
        learnt += augmenter.samples(variants)
        held += map(augmenter.as_written, filter(holds, examples))
    return learnt, held


def to_row(sample: Sample, card: Card) -> Row:
    text, clauses = sample.example.text, sample.example.as_parsed()
    features = featurise(text, find_entities(text, NOW, sample.evidence, {}), sample.evidence)
    starts = np.array([start for start, _ in features.spans])
    tasks, tags = np.zeros((2, len(starts)), dtype=np.int64)
    marks = np.full((len(starts), 2), -1, dtype=np.float32)
    for number, clause in enumerate(clauses):
        tasks[starts >= clause.start] = number
        if not acts.is_talk(clause.skill):
            marks[(starts >= clause.start) & (starts < clause.end), 1] = 0
            for start, end in loose_words(clause):  # left unmarked, so it changes nothing
                marks[(starts >= start) & (starts < end), 1] = 1
        for slot in clause.slots:
            if (inside := np.flatnonzero((starts >= slot.start) & (starts < slot.end))).size:
                tags[inside] = 2 * card.slots.index(slot.name) + 2
                tags[inside[0]] -= 1
                marks[inside, 0] = slot.negated
    skills = np.array([card.skills.index(clause.skill) for clause in clauses])
    return Row(sample, features, tasks, skills, tags, marks)


@torch.inference_mode()
def encode(rows: Sequence[Row], encoder: Encoder) -> None:
    """Keep the frozen layers' output with each row, so that every pass after this skips them."""
    windows = [encoder.subwords(for_encoder(row.sample.example.text))[0] for row in rows]
    ordered = sorted(zip(rows, windows, strict=True), key=lambda pair: len(pair[1][1]))
    for at in range(0, len(ordered), _BATCH):
        batch = ordered[at : at + _BATCH]
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(one[1]) for _, one in batch], True, -1)
        embedded = encoder.bert.embeddings(ids.clamp(min=0))
        states = through(encoder.bert.encoder.layer[:FROZEN_LAYERS], embedded, ids >= 0)
        for (row, (places, _)), subwords in zip(batch, states.numpy(), strict=True):
            row.subwords = subwords[: len(places)].astype(np.float16)
            row.alignment = alignment(row.features.spans, places).astype(np.float16)
