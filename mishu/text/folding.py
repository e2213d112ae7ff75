"""Normalise text for matching. What is sent or shown is always the original."""

import re
import unicodedata
from functools import cache
from typing import Literal

from opencc import OpenCC

Language = Literal["zh", "en"]

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
_RUN = re.compile(rf"[{HAN}]+|[^\W\d_{HAN}]+|\d+(?:\.\d+)?")
_MOST_FOLDS = 30_000
_HAN = re.compile(f"[{HAN}]")
_SUFFIX = re.compile(r"(?<=...)(?:ies|ing|ed|(?<![su])s|y)$")


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def _fold_character(character: str) -> str:
    if character.isspace():
        return " "
    plain = unicodedata.normalize("NFKC", character).lower()
    if len(plain) != 1:
        return character
    if is_han(plain):
        return str(_simplifier().convert(plain))[0]
    base = unicodedata.normalize("NFD", plain)[0]
    return base if base.isascii() else plain


class _Folds(dict[int, str]):
    """A table for `str.translate` that fills as it is used."""

    def __missing__(self, code: int) -> str:
        folded = _fold_character(chr(code))
        if len(self) < _MOST_FOLDS:
            self[code] = folded
        return folded


@cache
def _folds() -> _Folds:
    return _Folds()


def fold(text: str) -> str:
    """Lower-case, half-width, unaccented, simplified text of the same length, so spans hold."""
    if text.isascii() and text.isprintable():
        return text.lower()
    return text.translate(_folds())


def composed(text: str) -> str:
    """With each accent joined to its letter, as it is typed. A Mac keeps them apart in names."""
    return unicodedata.normalize("NFC", text)


def fold_name(name: str) -> str:
    """Like `fold`, but the same for either spelling of an accent, so spans may not hold."""
    return fold(composed(name))


def is_han(text: str) -> bool:
    """Whether the text starts with a Chinese character."""
    return bool(_HAN.match(text))


def has_han(text: str) -> bool:
    return bool(_HAN.search(text))


def runs(text: str) -> list[str]:
    """The folded text's stretches of Chinese, its other words and its numbers."""
    return _RUN.findall(fold_name(text))


def stem(word: str) -> str:
    """A word without its English inflection, so that invoice and invoices compare equal."""
    bare = _SUFFIX.sub("", word)
    return bare.removesuffix("e") if len(bare) > 3 else bare


def terms(text: str) -> list[str]:
    """What the index stores and looks up: Chinese character pairs, word stems and numbers."""
    found: list[str] = []
    for run in runs(text):
        if is_han(run):
            found += [run[at : at + 2] for at in range(max(len(run) - 1, 1))]
        else:
            found.append(stem(run))
    return found
