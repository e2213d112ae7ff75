"""Run the exported network."""

from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from mishu.intent.parsers.neural.card import PROJECTED, Card
from mishu.intent.parsers.neural.features import Features, alignment, for_encoder
from mishu.text.encoder import Encoder, Vectors


class Network:
    """Blocks: call it from a worker thread."""

    def __init__(self, folder: Path, encoder: Encoder | None) -> None:
        self.card = Card.load(folder)
        self._units, self._clause = _open(folder / "units.onnx"), _open(folder / "clause.onnx")
        # Another encoder's vectors would mean nothing to this network.
        fits = encoder and encoder.bert and Path(encoder.name).name == Path(self.card.encoder).name
        self.encoder = encoder if fits else None
        if self.encoder:
            self._meanings = _open(folder / "meanings.onnx")
            self._table = self.encoder.bert.embeddings.word_embeddings.weight.detach().numpy()

    def units(self, text: str, features: Features, context: str) -> list[Vectors]:
        """For each unit: its state, the chance that a clause starts there, and its two marks."""
        meanings = np.zeros((len(features.spans), PROJECTED), dtype=np.float32)
        for places, ids in self.encoder.subwords(for_encoder(text)) if self.encoder else ():
            [subwords] = self._meanings.run(None, {"subwords": self._table[ids]})
            meanings += alignment(features.spans, places) @ subwords
        inputs = {
            "hashes": features.hashes,
            "flags": features.flags.astype(np.float32),
            "meanings": meanings,
            "context": np.array([self.card.contexts.index(context)]),
        }
        return list(self._units.run(None, inputs))

    def skills(self, states: Vectors) -> Vectors:
        """The chance of each skill, for the clause that has these states."""
        logits = self._run_clause(states, [0])[0] / self.card.temperatures[bool(self.encoder)]
        odds = np.exp(logits - logits.max())
        return np.asarray(odds / odds.sum())

    def tags(self, states: Vectors, skills: list[int]) -> Vectors:
        """The chance of each tag at each unit, given each of the skills."""
        return self._run_clause(states, skills)[1]

    def _run_clause(self, states: Vectors, skills: list[int]) -> list[Vectors]:
        return list(self._clause.run(None, {"states": states, "skills": np.array(skills)}))


def _open(file: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
    return onnxruntime.InferenceSession(file.read_bytes(), options, ["CPUExecutionProvider"])
