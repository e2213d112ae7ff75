"""Hide passwords, tokens and ID numbers in whatever an operator gets to read."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

HIDDEN = "[redacted]"

_SECRET_KEYS = ("password", "secret", "token", "authorization", "cookie", "api_key", "secret_key")
_NAME = re.compile(r"[a-z_.]*|[\da-f]{32}")
_OUR_ID = r"(?<![a-z\d])[\da-f]{32}(?![a-z\d])"  # by chance, one may hold a long number
_SHORTEST = 4
_DIGITS = re.compile(r"\d(?:[ -]?\d){5}")
_TOKEN_SIGNS = ("eyj", "sk-", "xox", "xapp-", "akia", "ltai", "bearer ", "basic ", "://")

# Each has one group, the secret. No checksum is asked for: a mistyped number is still private.
_NUMBERS = (
    r"(?<!\d)(?<!\d\.)(\d{17}x|\d{15,19})(?!\d)",  # a Chinese ID, or a bank card
    r"(?<!\d)(\d{6}[ -]\d{4}[ -]?\d{4}[ -]\d{3}[\dx])(?!\d)",
    r"(?<!\d)(\d{4}(?:[ -]\d{4}){3}(?:[ -]?\d{1,3})?|\d{4}[ -]\d{6}[ -]\d{5})(?!\d)",
    r"(?<![\d-])(\d{3}-\d{2}-\d{4})(?![\d-])",  # a US social security number
    r"(?<![a-z\d])(?-i:([EGDSP]\d{8}|[EDSP][A-Z]\d{7}))(?![a-z\d])",  # a Chinese passport
)
_TOKENS = (
    r"(eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]*)",
    r"(?<![a-z])((?:sk-|xox[a-z]-|xapp-|(?-i:AKIA|LTAI))[a-z\d_-]{12,})",
    r"(?:bearer |(?<=: )basic )([!-~]{8,})",
    r"://[^\s/:@]{0,200}:([^\s/]{1,200})@",
)


@cache
def _searches() -> list[tuple[Callable[[str], object], re.Pattern[str]]]:
    """Each pattern after a quick test of the lower-case text, which spares most texts from it."""
    words = yaml.safe_load((Path(__file__).parent / "words/secrets.yaml").read_text("utf-8"))
    password, number, link = (
        f"(?:{'|'.join(map(re.escape, words[name]))})" for name in ("passwords", "numbers", "links")
    )
    password = rf"(?:(?<![a-z])|(?!pin)){password}(?!(?<=[a-z])[a-z])['\"]?"
    opening, scheme = r"[ :：'\"“「]{0,4}", "(?:(?:bearer|basic) )?"
    passwords = (
        rf"{password} ?(?! to ){link}{opening}{scheme}([^\s，。；、'\"”」]{{4,}})",
        rf"{password}(?:[^\n,，。;；]{{0,24}}?{link})?{opening}((?=[!-~]{{0,200}}\d)[!-~]{{4,}})",
    )
    no_mobile = r"(?<![a-z])(?!1\d{10}(?!\d))"
    labelled = number + r"[^\n\d]{0,12}?" + no_mobile + r"([a-z]{0,2}\d{6,}x?|\d{3} \d\d \d{4})"
    searches: list[tuple[Callable[[str], object], Sequence[str]]] = [
        (lambda text: any(word in text for word in words["passwords"]), passwords),
        (lambda text: any(sign in text for sign in _TOKEN_SIGNS), _TOKENS),
        (_DIGITS.search, (_OUR_ID, *_NUMBERS, labelled)),
    ]
    return [(test, re.compile("|".join(forms), re.IGNORECASE)) for test, forms in searches]


def _secrets_in(text: str) -> Iterator[str]:
    lower = text.lower()
    for test, pattern in _searches():
        if test(lower):
            yield from (m[m.lastindex].rstrip(".,;") for m in pattern.finditer(text) if m.lastindex)


def redact(text: str) -> str:
    return str(redacted(text))


def redacted(value: Any) -> Any:
    """JSON-like data. A secret that one string gives away is hidden in all of them, since a slot
    may hold it without the word that said what it is."""
    texts, secrets = _strings(value)
    # Most of a trace is the names of skills and slots, and pieces of its message.
    whole = ""
    for text in sorted(texts, key=len, reverse=True):
        if not (_NAME.fullmatch(text) or text in whole):
            whole += f"{text}\n"
    secrets.update(one for one in _secrets_in(whole) if not one.startswith(HIDDEN))
    usable = sorted((one for one in secrets if len(one) >= _SHORTEST), key=len, reverse=True)
    return _masked(value, usable) if usable else value


def _strings(value: object) -> tuple[set[str], set[str]]:
    """Every string, and those under a key such as `password`."""
    texts, records, waiting = set[str](), list[dict[object, object]](), [value]
    for one in waiting:
        if isinstance(one, str):
            texts.add(one)
        elif isinstance(one, dict):
            waiting += one.values()
            records.append(one)
        elif isinstance(one, (list, tuple)):
            waiting += one
    keys = [key for key in set().union(*records) if str(key).lower().endswith(_SECRET_KEYS)]
    named = (record.get(key) for key in keys for record in records)
    return texts, {text for text in named if isinstance(text, str)}


def _masked(value: object, secrets: list[str]) -> object:
    if isinstance(value, str):
        if value in secrets or not re.fullmatch(_OUR_ID, value):
            for secret in secrets:
                value = value.replace(secret, HIDDEN)
        return value
    if isinstance(value, dict):
        return {key: _masked(one, secrets) for key, one in value.items()}
    return [_masked(one, secrets) for one in value] if isinstance(value, list | tuple) else value
