"""Details that a contact lacks, from the person's own mail. They are offered, never assumed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

import yaml

from mishu.errors import ServiceError
from mishu.profiles.directory import Person
from mishu.skills.outcomes import Item
from mishu.skills.people import spellings
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.folding import fold, runs
from mishu.text.phones import find_phones, line_of, normalise

_LAST_LINES = 6
_LONGEST_LINE = 120
_PARTS = re.compile(r"[^\n|｜]+")
_SENTENCE = re.compile(r"[。！？!?]")


class Mails(Protocol):
    async def mails_of(self, context: Context, person: Person) -> list[Item]:
        """The latest that they sent, newest first."""

    async def own_words(self, context: Context, item: Item) -> tuple[str, str]:
        """A mail's new text and its signature, with nothing that it quotes or forwards."""


@dataclass(frozen=True)
class Signed:
    values: list[str]
    mail: Item
    is_stated: bool = False  # in the mail's words, and not in its signature

    def source(self, context: Context) -> str:
        phrase = "contacts.in_their_words" if self.is_stated else "contacts.in_signature"
        return context.say(phrase, mail=self.mail.label)


@cache
def patterns() -> dict[str, re.Pattern[str]]:
    listed = yaml.safe_load(Path(__file__).with_name("signatures.yaml").read_bytes())
    return {name: re.compile(one, re.ASCII) for name, one in listed.items()}


class Signatures:
    def __init__(self, mails: Mails) -> None:
        self._mails = mails

    async def find(self, context: Context, person: Person, detail: str) -> Signed | None:
        """`detail` is phone, mobile, role, or a label in signatures.yaml. The latest word wins."""
        for mail in await self._mails.mails_of(context, person):
            try:
                words, signature = await self._mails.own_words(context, mail)
            except ServiceError as error:
                if error.cause == "gone":
                    continue
                raise
            block, region = signature or _foot(words, person), context.directory.region
            if detail in ("phone", "mobile"):
                if stated := _usable(_stated(words), detail, region):
                    return Signed(stated, mail, is_stated=True)
                values = _usable(_numbers(block), detail, region)
            else:
                values = _role(block, person) if detail == "role" else _labelled(block, detail)
            if values:
                return Signed([shorten(one, _LONGEST_LINE) for one in values[:3]], mail)
        return None


def _foot(words: str, person: Person) -> str:
    """A signature of one line or two: from the last line that starts with the writer's name."""
    lines = [line.strip() for line in words.splitlines() if line.strip()][-_LAST_LINES:]
    names = tuple({*spellings(person.name), *runs(person.name)[:1]})
    for at in reversed(range(len(lines))):
        if len(lines[at]) > _LONGEST_LINE or _SENTENCE.search(lines[at]):
            break
        if "".join(runs(lines[at])).startswith(names):
            return "\n".join(lines[at:])
    return ""


def _before_each_number(text: str) -> Iterator[tuple[str, str]]:
    for line in text.splitlines():
        last = 0
        for start, end in find_phones(line):
            yield fold(line[last:start]), line[start:end]
            last = end


def _numbers(block: str) -> list[str]:
    found = [pair for pair in _before_each_number(block) if not patterns()["other"].search(pair[0])]
    return [number for lead, number in sorted(found, key=lambda pair: not _is_mobile(pair[0]))]


def _is_mobile(lead: str) -> bool:
    return bool(patterns()["mobile"].search(lead))


def _stated(words: str) -> list[str]:
    """ "My new number is…", but not "her number is…"."""
    pairs = _before_each_number(words)
    return [number for lead, number in pairs if patterns()["stated"].search(lead[-80:])]


def _usable(numbers: list[str], detail: str, region: str) -> list[str]:
    valid = dict.fromkeys(filter(None, (normalise(one, region) for one in numbers)))
    mobiles = [one for one in valid if line_of(one) != "fixed"]
    return mobiles if detail == "mobile" else [*mobiles, *(n for n in valid if n not in mobiles)]


def _labelled(block: str, detail: str) -> list[str]:
    parts = (part.strip() for part in _PARTS.findall(block))
    line = patterns().get(f"{detail}_line")
    return [part for part in parts if line and line.search(fold(part))]


def _role(block: str, person: Person) -> list[str]:
    """The first lines, which say who they are, if they say more than the name."""
    lines = [line.strip() for line in block.splitlines() if runs(line)]
    start = next((at for at, line in enumerate(lines) if fold(person.name) in fold(line)), None)
    said = " ".join(lines[start : start + 3]) if start is not None else ""
    return [said] if runs(fold(said).replace(fold(person.name), "")) else []
