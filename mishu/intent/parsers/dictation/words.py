"""The patterns of words.yaml, and the form of a message that they are matched against."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mishu.text.folding import fold, has_han

_REFERENCE = re.compile(r"\{([a-z_]+)\}")
#: Links, clock times and ratios, whose punctuation neither opens nor ends anything.
_UNBROKEN = re.compile(r"(?:https?://|www\.)[!#-~]*[\w/=#]|(?<=\d):(?=\d)", re.ASCII)
_CLOCK = re.compile(r"(?<!\d)\d{1,2}：\d\d(?!\d)")
_SHORT, _BRIEF = 150, 60  # bytes
_KINDS = ("option", "afterwards", "saying_more", "task")
_AHEAD = 120  # characters


@cache
def _lists() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("words.yaml").read_text("utf-8")))


def _source(name: str) -> str:
    return f"(?:{_REFERENCE.sub(lambda found: _source(found[1]), '|'.join(_lists()[name]))})"


@cache
def pattern(*names: str) -> re.Pattern[str]:
    """The named lists, one after the other."""
    # ASCII, so that an English word ends where Chinese begins.
    return re.compile("".join(map(_source, names)), re.ASCII)


def stand_in(head: str) -> str:
    return str(_lists()["stand_in"]["zh" if has_han(head) else "en"])


def simplified(text: str) -> str:
    """Folded, but with its line breaks, and with no punctuation in a link or a clock time."""
    plain = [old if old == "\n" else new for old, new in zip(text, fold(text), strict=True)]
    for found in (*_UNBROKEN.finditer(text), *_CLOCK.finditer(text)):
        for at in range(*found.span()):
            plain[at] = plain[at] if plain[at].isdigit() else "0"
    return "".join(plain)


def is_short(words: str) -> bool:
    """Whether they are one sentence, and no long one. The network is good at those."""
    inside = words.strip().rstrip("。.!?")
    return len(inside.encode(errors="replace")) <= _SHORT and not pattern("sentence_end").search(
        inside
    )


def is_addressed(words: str) -> bool:
    """Whether they speak to a reader."""
    return any(pattern(name).search(words) for name in ("you", "polite", "greeting", "sign_off"))


def kind_of(plain: str, at: int) -> str:
    """Which kind of words for Mishu those at that place look like, if any."""
    return next((one for one in _KINDS if pattern("lead", one).match(plain, at, at + _AHEAD)), "")


def answer_about_the_end(text: str) -> str:
    """Whose the doubtful words are, "theirs" or "mine"; "cancel"; or nothing for a new request."""
    plain = simplified(text).strip(" \n。.!")
    is_brief = len(plain.encode(errors="replace")) <= _BRIEF and not pattern("colon").search(plain)
    answers = (one for one in ("cancel", "mine", "theirs") if pattern(one).match(plain))
    return next(answers, "") if is_brief else ""
