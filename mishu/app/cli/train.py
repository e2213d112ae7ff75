"""`mishu train`."""

import os
from pathlib import Path

from mishu.app.cli.settings import find_settings, has_settings
from mishu.app.cli.terminal import Refusal, tell
from mishu.app.startup import use_mirror
from mishu.config.settings import embedding_from_environment
from mishu.intent.markup import MarkupError
from mishu.intent.taught import can_be_trained_on, parse_taught
from mishu.text.encoder import Encoder, EncoderUnavailable


def run_training(config: Path | None, out: Path, seed: int) -> None:
    settings = find_settings(config) if has_settings(config) else None
    embedding = settings.embedding if settings else embedding_from_environment()
    try:
        taught = map(parse_taught, settings.intent.examples if settings else ())
        examples = list(filter(can_be_trained_on, taught))
    except MarkupError as error:
        raise Refusal(f"intent.examples: {error}") from None
    _make_folder(out)
    use_mirror(embedding)
    tell(f"Loading {embedding.model}", "dim")
    try:
        encoder = Encoder.load(embedding.model)
    except EncoderUnavailable as error:
        raise Refusal(f"Training needs the embedding model. {error}") from None
    if not encoder.bert:
        raise Refusal(
            f"Training needs a BERT model with mean pooling, which {encoder.name} is not."
        )

    from mishu.intent.training.train import train  # it imports the hub's client: after use_mirror

    train(examples, encoder, out, seed, tell)
    tell(f"Wrote {out}. To use it, set intent.model to {out.resolve()} and restart.")


def _make_folder(out: Path) -> None:
    """Fail now, not after the training."""
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot write to {out}: {error.strerror}.") from None
    if not os.access(out, os.W_OK):
        raise Refusal(f"Cannot write to {out}: permission denied.")
