"""The sentence-transformers model, shared by the neural parser, the index and memory."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
Vectors = NDArray[np.float32]
Span = tuple[int, int]

_WINDOW = 254  # subwords read together, so that a long text costs in proportion to its length


class EncoderUnavailable(Exception):
    """The model could not be downloaded or opened."""


class Encoder:
    """Its methods block: call them from a worker thread."""

    def __init__(self, name: str, model: "SentenceTransformer") -> None:
        self.name, self._model = name, model
        self._embedding = threading.Lock()  # the tokenizer's settings are shared state
        self.size = len(self.embed([""])[0])

    @classmethod
    def load(cls, name: str = DEFAULT_MODEL) -> "Encoder":
        """Open a local folder or a cached model, or else download it."""
        from sentence_transformers import SentenceTransformer  # takes seconds
        from transformers.utils import logging

        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        try:
            try:
                return cls(name, SentenceTransformer(name, device="cpu", local_files_only=True))
            except (OSError, ValueError):
                return cls(name, SentenceTransformer(name, device="cpu"))
        except Exception as error:  # the hub's client raises whatever its HTTP library does
            raise EncoderUnavailable(f"{name}: {str(error).strip().splitlines()[0]}") from error

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text."""
        with self._embedding:
            vectors = self._model.encode(
                list(map(_encodable, texts)), normalize_embeddings=True, show_progress_bar=False
            )
        return np.asarray(vectors, dtype=np.float32)

    @property
    def bert(self) -> Any:
        """The transformer, if it is a BERT: the neural parser is built on its layers."""
        model = self._model.transformers_model
        return model if model is not None and model.config.model_type == "bert" else None

    def subwords(self, text: str) -> list[tuple[list[Span], list[int]]]:
        """The text in windows, each with its subwords' places and ids, between the two marks."""
        tokenizer = self._model.tokenizer
        encoded = tokenizer.backend_tokenizer.encode(_encodable(text), add_special_tokens=False)
        pieces = [
            (place, id)
            for part in (encoded, *encoded.overflowing)
            for place, id, real in zip(part.offsets, part.ids, part.attention_mask, strict=True)
            if real
        ]
        first, last = ((0, 0), tokenizer.cls_token_id), ((0, 0), tokenizer.sep_token_id)
        starts = range(0, max(len(pieces), 1), _WINDOW)
        windows = ([first, *pieces[at : at + _WINDOW], last] for at in starts)
        return [([place for place, _ in one], [id for _, id in one]) for one in windows]


def _encodable(text: str) -> str:
    """The tokenizer takes no half of a surrogate pair."""
    return text.encode(errors="replace").decode()
