"""The sequence model: task boundaries, each task's skill, and its slots given that skill."""

from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from mishu.intent.parsers.neural.card import PROJECTED, Card
from mishu.intent.parsers.neural.features import BUCKETS, FLAGS

#: The encoder's first layers are used as they are. The network has its own, tuned, copies of the
#: next few, and the rest would cost more time than they give.
FROZEN_LAYERS, TUNED_LAYERS = 5, 4
_LEXICAL, _HIDDEN = 64, 144


def through(layers: Any, subwords: Tensor, real: Tensor | None) -> Tensor:
    """Run some of a BERT's layers. `real` tells subwords from padding."""
    for layer in layers:
        subwords = layer(subwords, None if real is None else real[:, None, None])
    return subwords


class _BothWays(nn.Module):
    """A bidirectional LSTM layer. Padded input is several times faster on a CPU than packed."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.ahead = nn.LSTM(size, _HIDDEN, batch_first=True)
        self.back = nn.LSTM(size, _HIDDEN, batch_first=True)

    def forward(self, rows: Tensor, lengths: Tensor) -> Tensor:
        order = (lengths[:, None] - 1 - torch.arange(rows.shape[1])) % rows.shape[1]
        messages = torch.arange(len(rows))[:, None]
        back = self.back(rows[messages, order])[0][messages, order]
        return torch.cat([self.ahead(rows)[0], back], dim=-1)


class Network(nn.Module):
    def __init__(self, card: Card, bert: Any) -> None:
        super().__init__()
        self.card = card
        width = _LEXICAL + PROJECTED
        self.words = nn.Embedding(BUCKETS, _LEXICAL, padding_idx=0, sparse=True)
        nn.init.zeros_(self.words.weight)  # so that a word never seen adds nothing
        self.flags = nn.Linear(FLAGS, width)
        self.contexts = nn.Embedding(len(card.contexts), width)
        nn.init.normal_(self.contexts.weight, std=0.1)
        self.tuned = deepcopy(bert.encoder.layer[FROZEN_LAYERS : FROZEN_LAYERS + TUNED_LAYERS])
        for module in self.tuned.requires_grad_().modules():
            if isinstance(module, nn.Dropout):  # it is slow on a CPU, and the input has its own
                module.p = 0
        self.project = nn.Linear(bert.config.hidden_size, PROJECTED)
        self.first, self.second = _BothWays(width), _BothWays(2 * _HIDDEN)
        self.shortcut = nn.Linear(width, 2 * _HIDDEN)
        self.drop = nn.Dropout(0.15)
        self.boundary = nn.Linear(2 * _HIDDEN, 1)
        self.attention = nn.Linear(2 * _HIDDEN, 1)
        self.skill = nn.Linear(4 * _HIDDEN, len(card.skills))
        self.given = nn.Embedding(len(card.skills), 2 * _HIDDEN)
        nn.init.normal_(self.given.weight, std=0.1)
        self.slot = nn.Sequential(nn.Linear(2 * _HIDDEN, 192), nn.GELU(), nn.Linear(192, card.tags))
        self.mark = nn.Sequential(nn.Linear(2 * _HIDDEN, 96), nn.GELU(), nn.Linear(96, 2))
        self.barred = torch.tensor([self._barred(skill) for skill in card.skills])

    def _barred(self, skill: str) -> list[float]:
        allowed = self.card.allowed.get(skill, [])
        return [0.0] + [0.0 if s in allowed else -30.0 for s in self.card.slots for _ in "BI"]

    def meanings(self, subwords: Tensor, real: Tensor | None = None) -> Tensor:
        """A vector for every subword, from the frozen layers' output."""
        subwords = through(self.tuned, nn.functional.dropout(subwords, 0.1, self.training), real)
        size = [self.project.in_features]
        projected: Tensor = self.project(nn.functional.layer_norm(subwords, size))
        return projected

    def forward(
        self,
        hashes: Tensor,
        flags: Tensor,
        meanings: Tensor,
        contexts: Tensor,
        lengths: Tensor,
    ) -> Tensor:
        """A state for every unit. On words alone, the `meanings` are zero."""
        rows = torch.cat([self.words(hashes).sum(dim=2), meanings], dim=-1)
        rows = self.drop(rows) + self.flags(flags) + self.contexts(contexts)[:, None]
        states: Tensor = self.drop(self.first(rows, lengths)) + self.shortcut(rows)
        deeper: Tensor = self.drop(self.second(states, lengths))
        return states + deeper

    def boundaries(self, states: Tensor) -> Tensor:
        logits: Tensor = self.boundary(states)[..., 0]
        return logits

    def skills(self, states: Tensor, inside: Tensor) -> Tensor:
        """Logits for each task, given its message's states and which units are its own."""
        outside = torch.where(inside, 0.0, -1e4)[..., None]
        attended = (torch.softmax(self.attention(states) + outside, dim=1) * states).sum(dim=1)
        logits: Tensor = self.skill(torch.cat([attended, (states + outside).amax(dim=1)], dim=-1))
        return logits

    def tags(self, states: Tensor, skills: Tensor) -> Tensor:
        logits: Tensor = self.slot(states + self.given(skills)) + self.barred[skills]
        return logits

    def marks(self, states: Tensor) -> Tensor:
        """Two logits for each unit: that its slot is negated, and that it is a mere remark."""
        logits: Tensor = self.mark(states)
        return logits
