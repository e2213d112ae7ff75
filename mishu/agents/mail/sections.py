"""The parts of a mail's text: new, forwarded, quoted, and the signature."""

import re

from mishu.text.lexicon import Lexicon

_RULE = re.compile(r"\s*(>|-{4,}|_{8,}|-- ?$)")


def own_words(text: str, lexicon: Lexicon) -> str:
    """A mail's text without the earlier mail quoted below it."""
    lines = text.splitlines()
    for at, line in enumerate(lines):
        opens_quote = line.rstrip().endswith((":", "：")) and lexicon.mentions("quoting", line)
        if (opens_quote or _RULE.match(line)) and "".join(lines[:at]).strip():
            return "\n".join(lines[:at]).strip()
    return text.strip()
