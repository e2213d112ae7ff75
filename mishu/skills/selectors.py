"""Which items are meant. Values are the user's words: the agent that owns a field resolves them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Literal, Self, TypeVar, get_args

from pydantic import BaseModel

from mishu.text.amounts import count_of

T = TypeVar("T")
Order = Literal["latest", "oldest", "largest", "smallest"]
ORDERS: tuple[Order, ...] = get_args(Order)
#: The fields that every resource has. `except` holds any description of what to spare.
TIME, SIZE, EXCEPT = "time", "size", "except"


class _Part(BaseModel, extra="forbid", frozen=True):
    pass


class Is(_Part, frozen=True):
    """The field has one of these values. A cue's value is just the words that said it."""

    field: str
    values: list[str]


class Not(_Part, frozen=True):
    unless: "Where"


class AnyOf(_Part, frozen=True):
    any_of: list["Where"]


class AllOf(_Part, frozen=True):
    all_of: list["Where"]


Where = Is | Not | AnyOf | AllOf


class Selector(_Part, frozen=True):
    resource: str
    where: list[Where] = []  # all must hold
    order: Order | None = None
    count: str = ""
    every: bool = False
    ref: str = ""  # it picks among what was mentioned last
    ordinal: str = ""  # it picks places in the list shown last

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def values(self, *fields: str) -> list[str]:
        """What these fields must be, whatever else holds."""
        return Branch([one for one in self.where if isinstance(one, Is)]).values(*fields)

    def without(self, *fields: str) -> Self:
        return self.but(where=[one for one in self.where if not _is_of(one, fields)])

    def having(self, field: str, *values: str) -> Self:
        return self.but(where=[*self.where, Is(field=field, values=list(values))])

    @property
    def tests(self) -> list[Is]:
        return [test for one in self.where for test in tests_in(one)]

    @property
    def excludes(self) -> bool:
        return any(isinstance(one, Not) for one in self.where)

    @property
    def spared(self) -> list[str]:
        ruled_out = (one.unless for one in self.where if isinstance(one, Not))
        return Branch([one for one in ruled_out if isinstance(one, Is)]).values(EXCEPT)

    @property
    def limit(self) -> int | None:
        """How many are meant, if a number or an order says so."""
        if self.count:
            return count_of(self.count)
        return 1 if self.order and not self.every else None

    @property
    def ruled_out(self) -> list[Where]:
        """What no item may be, apart from the descriptions in `spared`."""
        negated = (one.unless for one in self.where if isinstance(one, Not))
        return [one for one in negated if not _is_of(one, [EXCEPT])]

    @property
    def dates_ruled_out(self) -> list[Where]:
        return [one for one in self.ruled_out if _is_of(one, [TIME])]

    def wanted(self) -> Self:
        """Before anything is ruled out."""
        return self.but(where=[one for one in self.where if not isinstance(one, Not)])

    @property
    def ways(self) -> int:
        """How many branches it has. Each is a search of its own."""
        return _ways(AllOf(all_of=self.where))

    def branches(self) -> list["Branch"]:
        """The ways in which an item can fit, before anything is ruled out."""
        return list(map(Branch, _branches(AllOf(all_of=self.wanted().where))))


@dataclass(frozen=True)
class Branch:
    tests: Sequence[Is]  # all must hold

    def values(self, *fields: str) -> list[str]:
        return [value for test in self.tests if test.field in fields for value in test.values]

    def has(self, *fields: str) -> bool:
        return any(test.field in fields for test in self.tests)


def _is_of(where: Where, fields: Sequence[str]) -> bool:
    return isinstance(where, Is) and where.field in fields


def _ways(where: Where) -> int:
    if isinstance(where, AnyOf):
        return sum(map(_ways, where.any_of))
    return prod(map(_ways, where.all_of)) if isinstance(where, AllOf) else 1


def _branches(where: Where) -> list[list[Is]]:
    match where:
        case Is():
            return [[where]]
        case AnyOf():
            return [branch for one in where.any_of for branch in _branches(one)]
        case AllOf():
            choices = product(*map(_branches, where.all_of))
            return [[test for branch in choice for test in branch] for choice in choices]
    raise ValueError("only a whole part of a selector can be negated")


def tests_in(where: Where) -> Iterator[Is]:
    match where:
        case Is():
            yield where
        case Not():
            yield from tests_in(where.unless)
        case AnyOf(any_of=parts) | AllOf(all_of=parts):
            for part in parts:
                yield from tests_in(part)


def predicate(where: Where, of_test: Callable[[Is], Callable[[T], bool]]) -> Callable[[T], bool]:
    """One function for a whole tree, from one for each of its tests."""
    match where:
        case Is():
            return of_test(where)
        case Not():
            inner = predicate(where.unless, of_test)
            return lambda item: not inner(item)
        case AnyOf(any_of=parts) | AllOf(all_of=parts):
            combine = any if isinstance(where, AnyOf) else all
            inners = [predicate(part, of_test) for part in parts]
            return lambda item: combine(one(item) for one in inners)


def exclusions(
    selector: Selector, of_test: Callable[[Is], Callable[[T], bool]]
) -> tuple[list[Callable[[T], bool]], list[str]]:
    """What rules an item out: tests, and descriptions. A sender that is nobody is a description."""
    tests, phrases = [], selector.spared
    for one in selector.ruled_out:
        try:
            tests.append(predicate(one, of_test))
        except Unclear:
            if not isinstance(one, Is):
                raise
            phrases += one.values
    return tests, phrases


class Unclear(Exception):
    """A selector holds words that its agent cannot resolve."""

    def __init__(self, words: str) -> None:
        self.words = words
