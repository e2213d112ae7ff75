"""What Mishu can do about something that it cannot do, from matters.yaml."""

import re
from functools import cache
from pathlib import Path

import yaml

from mishu.skills.wording import Wording
from mishu.text.folding import fold

_READ = 300  # characters: what a request is about is said early


@cache
def _matters() -> list[tuple[re.Pattern[str], dict[str, str]]]:
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return [(re.compile(one["words"], re.ASCII), one) for one in entries]


def instead(say: Wording, words: str) -> str:
    """Nothing, unless the words are about one of those matters."""
    text = fold(words[:_READ])
    return next((one[say.language] for pattern, one in _matters() if pattern.search(text)), "")
