"""Load the models and the vocabulary. This is the slow part of starting."""

from dataclasses import dataclass

import structlog
import torch

from mishu.config.problems import SettingsError
from mishu.config.settings import Embedding
from mishu.config.tuning import Tuning
from mishu.intent.markup import MarkupError
from mishu.intent.parsers.local import LocalParser
from mishu.intent.parsers.neural.card import SHIPPED
from mishu.intent.parsers.neural.tagger import Tagger
from mishu.skills.vocabulary import vocabulary
from mishu.text.encoder import Encoder, EncoderUnavailable
from mishu.text.lexicon import Lexicon

log = structlog.get_logger()


@dataclass(frozen=True)
class Brain:
    encoder: Encoder | None
    lexicon: Lexicon
    reader: LocalParser
    notice: str | None

    def tuned(self, tuning: Tuning) -> "Brain":
        """The same models under other words and rules. Raises SettingsError."""
        return _assemble(self.encoder, self.reader.tagger, tuning, self.notice)


def load_brain(embedding: Embedding, tuning: Tuning) -> Brain:
    # Messages are short: threads inside one cost more than they save, and starve other turns.
    torch.set_num_threads(1)
    encoder, why = None, "embedding.enabled is off"
    if embedding.enabled:
        try:
            encoder = Encoder.load(embedding.model)
        except EncoderUnavailable as error:
            why = f"the embedding model could not be loaded ({error})"
    tagger = _tagger(tuning, encoder)
    if encoder:
        why = "the neural parser was trained with another embedding model (run `mishu train`)"
    notice = (
        None
        if tagger.uses_encoder
        else f"Mishu is running on words alone, and understands less: {why}."
    )
    if notice:
        log.warning(notice)
    return _assemble(encoder, tagger, tuning, notice)


def _assemble(encoder: Encoder | None, tagger: Tagger, tuning: Tuning, notice: str | None) -> Brain:
    lexicon = Lexicon(tuning.stop_words, tuning.synonyms, tuning.is_a, tuning.contrasts)
    try:
        reader = LocalParser(tagger, tuning, lexicon)
    except MarkupError as error:
        raise SettingsError(f"intent.examples: {error}") from None
    if unknown := reader.rules.skills - vocabulary().skills.keys():
        raise SettingsError(f"intent.rules: there is no skill {min(unknown)}")
    return Brain(encoder, lexicon, reader, notice)


def _tagger(tuning: Tuning, encoder: Encoder | None) -> Tagger:
    try:
        return Tagger(tuning.model or SHIPPED, encoder)
    except Exception as error:  # ONNX Runtime's errors have no common base
        raise SettingsError(
            f"intent.model is not a folder written by this version's `mishu train`: {error}"
        ) from None
