"""Fit the network to the rows, and calibrate it."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from mishu.intent.parsers.neural.card import PROJECTED
from mishu.intent.training.dataset import Row
from mishu.intent.training.network import Network

EPOCHS = 2
_BATCH = 32
#: The share of units shown without their identity, as unseen words are: with the encoder, without.
_WORDS_HIDDEN = (0.25, 0.05)
_ON_WORDS_ALONE = 0.45  # the share of rows that a pass also shows without the encoder

Report = Callable[[str], None]


def fit(network: Network, rows: Sequence[Row], seed: int, report: Report) -> None:
    torch.manual_seed(seed)
    rng = random.Random(seed)
    network.train()
    tuned = list(network.tuned.parameters())
    fresh = [p for name, p in network.named_parameters() if not name.startswith(("tuned", "words"))]
    groups: list[dict[str, Any]] = [
        {"params": fresh, "lr": 9e-4},
        {"params": tuned, "lr": 1.2e-4},
    ]
    optimisers = [
        torch.optim.AdamW(groups, weight_decay=0.03, fused=True),
        torch.optim.SparseAdam([network.words.weight], lr=8e-3),
    ]
    work = [batch for _ in range(EPOCHS) for batch in _batches(rows, rng)]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            one, lambda n: min((n + 1) / 200, 1) * (1 - n / len(work))
        )
        for one in optimisers
    ]
    losses = []
    for number, (batch, words_alone) in enumerate(work, 1):
        network.zero_grad()
        loss = _loss(network, batch, words_alone)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(fresh + tuned, 3.0)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        losses += [] if words_alone else [loss.item()]
        if number % max(len(work) // 10, 1) == 0:
            report(f"{number / len(work):.0%}: loss {np.mean(losses[-200:]):.3f}")
    network.eval()


def calibrate(network: Network, held: Sequence[Row]) -> None:
    network.card.temperatures = [_temperature(network, held, alone) for alone in (True, False)]


def _batches(rows: Sequence[Row], rng: random.Random) -> list[tuple[list[Row], bool]]:
    """One pass with the encoder, mixed with one on words alone so that one model serves both."""
    batches = []
    for words_alone in (False, True):
        shown = [row for row in rows if not words_alone or rng.random() < _ON_WORDS_ALONE]
        ordered = sorted(shown, key=lambda row: _length(row, words_alone) + 3 * rng.random())
        batches += [
            (ordered[at : at + _BATCH], words_alone) for at in range(0, len(ordered), _BATCH)
        ]
    rng.shuffle(batches)
    return batches


def _length(row: Row, words_alone: bool) -> int:
    return len(row.tags if words_alone or row.subwords is None else row.subwords)


def _padded(arrays: Sequence[np.ndarray | None], fill: int = 0) -> Tensor:
    given = [array for array in arrays if array is not None]
    shape = np.max([array.shape for array in given], axis=0)
    padded = np.full((len(given), *shape), fill, dtype=given[0].dtype)
    for at, array in enumerate(given):
        padded[at][tuple(slice(size) for size in array.shape)] = array
    return torch.from_numpy(padded)


def _states(network: Network, batch: Sequence[Row], words_alone: bool) -> Tensor:
    hashes = _padded([row.features.hashes for row in batch])
    meanings = torch.zeros(*hashes.shape[:2], PROJECTED)
    if network.training:
        hashes = hashes * (torch.rand(*hashes.shape[:2], 1) > _WORDS_HIDDEN[words_alone])
        hashes = hashes * (torch.rand(hashes.shape) > torch.tensor([0.1, 0.1, 0.4]))
    if not words_alone:
        subwords = _padded([row.subwords for row in batch]).float()
        weights = _padded([row.alignment for row in batch]).float()
        meanings = weights @ network.meanings(subwords, subwords.any(dim=-1))
    states: Tensor = network(
        hashes,
        _padded([row.features.flags for row in batch]).float(),
        meanings,
        torch.tensor([network.card.contexts.index(row.sample.context) for row in batch]),
        torch.tensor([len(row.tags) for row in batch]),
    )
    return states


def _skills(network: Network, batch: Sequence[Row], states: Tensor) -> tuple[Tensor, Tensor]:
    """The logits and the right skill of every task in the batch."""
    message, task, right = torch.tensor(
        [(at, task, skill) for at, row in enumerate(batch) for task, skill in enumerate(row.skills)]
    ).T
    inside = _padded([row.tasks for row in batch], -1)[message] == task[:, None]
    return network.skills(states[message], inside), right


def _loss(network: Network, batch: Sequence[Row], words_alone: bool) -> Tensor:
    states = _states(network, batch, words_alone)
    tasks = _padded([row.tasks for row in batch], -1)
    real = tasks >= 0
    starts = (tasks.diff(dim=1, prepend=tasks[:, :1]) > 0)[real].float()
    skills = _padded([row.skills[row.tasks] for row in batch])[real]
    tags = _padded([row.tags for row in batch])[real]
    units = states[real]
    per_unit = cross_entropy(network.tags(units, skills), tags, reduction="sum")
    per_unit += 4 * binary_cross_entropy_with_logits(
        network.boundaries(units), starts, reduction="sum"
    )
    marks = _padded([row.marks for row in batch], -1)[real]
    per_unit += 2 * binary_cross_entropy_with_logits(
        network.marks(units)[marks >= 0], marks[marks >= 0], reduction="sum"
    )
    per_task = cross_entropy(*_skills(network, batch, states), label_smoothing=0.02)
    return per_unit / (4 * len(batch)) + per_task


@torch.inference_mode()
def _temperature(network: Network, held: Sequence[Row], words_alone: bool) -> float:
    """The scale that makes the skills' probabilities fit unseen sentences best."""
    logits, right = _skills(network, held, _states(network, held, words_alone))
    return min(
        (n / 20 for n in range(10, 60)), key=lambda t: cross_entropy(logits / t, right).item()
    )
