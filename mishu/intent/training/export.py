"""Write a trained network as the three ONNX graphs that the tagger runs."""

import tempfile
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from mishu.intent.parsers.neural.card import PROJECTED
from mishu.intent.parsers.neural.features import FLAGS
from mishu.intent.training.network import FROZEN_LAYERS, Network, through

_UNITS = 7  # of the sample input; any length will do


class _Graph(nn.Module):
    def __init__(self, run: Callable[..., Any], *parts: nn.Module) -> None:
        super().__init__()
        self.run, self.parts = run, nn.ModuleList(parts)

    def forward(self, *inputs: Tensor) -> Any:
        return self.run(*inputs)


def export(network: Network, bert: Any, folder: Path) -> None:
    """The table of subwords stays in the embedding model: it is ten times the size of the rest."""

    def meanings(subwords: Tensor) -> Tensor:
        embedded = bert.embeddings(inputs_embeds=subwords[None])
        return network.meanings(through(bert.encoder.layer[:FROZEN_LAYERS], embedded, None))[0]

    def units(hashes: Tensor, flags: Tensor, meant: Tensor, context: Tensor) -> tuple[Tensor, ...]:
        length = torch.ones_like(hashes[:, 0]).sum()[None]
        states = network(hashes[None], flags[None], meant[None], context, length)[0]
        return states, network.boundaries(states).sigmoid(), network.marks(states).sigmoid()

    def clause(states: Tensor, skills: Tensor) -> tuple[Tensor, Tensor]:
        logits = network.skills(states[None], torch.ones_like(states[None, :, 0]) > 0)[0]
        return logits, network.tags(states[None], skills[:, None]).softmax(dim=-1)

    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch, "meanings.onnx")
        sample = {"subwords": torch.zeros(_UNITS, bert.config.hidden_size)}
        _write(_Graph(meanings, network, bert), sample, whole)
        # A short text spends its time fetching weights. With all 8 bits, sums can overflow.
        quantize_dynamic(
            whole, folder / whole.name, ["MatMul"], per_channel=True, reduce_range=True
        )
        whole = Path(scratch, "units.onnx")
        sample = {
            "hashes": torch.zeros(_UNITS, 3, dtype=torch.long),
            "flags": torch.zeros(_UNITS, FLAGS),
            "meanings": torch.zeros(_UNITS, PROJECTED),
            "context": torch.zeros(1, dtype=torch.long),
        }
        _write(_Graph(units, network), sample, whole)
        quantize_dynamic(
            whole, folder / whole.name, ["Gather", "LSTM"], per_channel=True, reduce_range=True
        )
    states = torch.zeros(_UNITS, network.boundary.in_features)
    sample = {"states": states, "skills": torch.tensor([0, 1])}
    _write(_Graph(clause, network), sample, folder / "clause.onnx")


def _write(graph: _Graph, sample: Mapping[str, Tensor], file: Path) -> None:
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            graph.eval(),
            tuple(sample.values()),
            file,
            input_names=list(sample),
            dynamic_axes={name: {0: f"{name}_length"} for name in sample},
            opset_version=17,
            dynamo=False,
        )
