"""The words of a message that its commands do not account for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mishu.intent import coverage
from mishu.intent.request import (
    Again,
    At,
    Command,
    Do,
    Each,
    Edit,
    If,
    OneOf,
    Request,
    Start,
    Then,
    Whenever,
)


def left_over(command: Command) -> list[str]:
    """The words that a command leaves unused, takes for a remark, or may have misread."""
    match command:
        case Edit():
            return list(filter(None, [*command.unused, command.doubt]))
        case Again(change):
            return coverage.left_over(change)
        case Start():
            doubts = (
                (*one.remarks, one.doubt, one.unsure_words) for one in _tasks(command.request)
            )
            return list(filter(None, [*command.unused, *(w for words in doubts for w in words)]))
    return []


def with_unmet(command: Command, unmet: Sequence[str]) -> Command:
    """With more such words, so that they are asked about before anything is done."""
    match command:
        case Start() | Edit():
            return replace(command, unused=tuple(dict.fromkeys([*unmet, *command.unused])))
        case Again(change):
            for words in unmet:
                change = change.implying("unmet", words)
            return Again(change)
    return command


def _tasks(request: Request | None) -> Iterator[Do]:
    """Each by its likeliest interpretation."""
    match request:
        case Do():
            yield request
        case OneOf(alternatives):
            yield from _tasks(alternatives[0])
        case Then(first, second):
            yield from (*_tasks(first), *_tasks(second))
        case If():
            yield from (*_tasks(request.test), *_tasks(request.then), *_tasks(request.otherwise))
        case Each() | At() | Whenever():
            yield from _tasks(request.request)
