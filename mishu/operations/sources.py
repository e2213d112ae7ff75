"""Whose words a version's lines were made from, so that they can leave with that user."""

import asyncio
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from rapidfuzz import fuzz, process
from sqlalchemy import Row, delete, func, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from mishu.operations.review import for_reviewers
from mishu.operations.versions import SCOPE
from mishu.storage import tables
from mishu.storage.database import Database
from mishu.text.folding import runs

_SOURCES, _TURNS, _VERSIONS = tables.version_sources, tables.turns, tables.versions
_MARKUP = re.compile(r"^@\w+ |<\w+\.\w+>|\]\(!?\w+\)|\[")
_JINJA = re.compile(r"\{[{%#].*?[}%#]\}")
_DISTINCTIVE = 24  # bytes; a shorter sentence may be inside any line by chance
_ALIKE = 90  # of a hundred: the same line after a small edit

Json = dict[str, Any]


class Sources:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note_mend(self, line: str, trace_ids: Collection[str]) -> None:
        """The line is from those of the cases that it repeats, or else from any of them."""
        query = select(_TURNS.c.user_id, _TURNS.c.text).where(_TURNS.c.trace_id.in_(trace_ids))
        async with self._database.read() as connection:
            cases = (await connection.execute(query)).all()
        same = [case for case in cases if _key(line) in _forms(case.text)]
        await self._note({(case.user_id, line) for case in same or cases})

    async def note_copies(self, lines: Iterable[str], earlier: Iterable[str]) -> None:
        """New lines that repeat what one user wrote, as when it was copied from a trace."""
        new = set(map(_plain, lines)) - set(map(_plain, earlier))
        said = or_(_TURNS.c.text.in_(new), _TURNS.c.review_text.in_(new))
        query = select(_TURNS.c.user_id, _TURNS.c.text).where(said).distinct()
        async with self._database.read() as connection:
            found = (await connection.execute(query)).all()
            own = await _only_theirs(connection, [row.text for row in found])
        await self._note(
            {
                (row.user_id, words)
                for row in found
                for words in new & {row.text, for_reviewers(row.text)}
                if row.text in own
            }
        )

    async def _note(self, pairs: Collection[tuple[str, str]]) -> None:
        if pairs:
            rows = [{"user_id": user_id, "words": words} for user_id, words in pairs]
            async with self._database.begin(SCOPE) as connection:
                await connection.execute(insert(_SOURCES), rows)

    async def erase(self, user_id: str) -> bool:
        """Take the user's words out of every version, while their turns are still there to tell
        which they are. Whether any version changed."""
        noted_by = select(_SOURCES.c.words).filter_by(user_id=user_id)
        said_by = select(_TURNS.c.text, func.min(_TURNS.c.at).label("at")).filter_by(
            user_id=user_id
        )
        async with self._database.read() as connection:
            versions = (await connection.execute(select(_VERSIONS))).all()
            if not versions:
                return False
            noted = list(await connection.scalars(noted_by))
            said = (await connection.execute(said_by.group_by(_TURNS.c.text))).all()
            copied = await asyncio.to_thread(_copied, versions, said)
            own = await _only_theirs(connection, copied)
        theirs = _Words([*noted, *own, *map(for_reviewers, own)])
        changed = False
        async with self._database.begin(SCOPE) as connection:
            rows = (await connection.execute(select(_VERSIONS))).all() if noted or own else []
            for number, values in await asyncio.to_thread(_changes, rows, theirs):
                await connection.execute(update(_VERSIONS).filter_by(number=number).values(values))
                changed = True
            await connection.execute(delete(_SOURCES).filter_by(user_id=user_id))
        return changed


class _Words:
    """Tells the lines that hold any of some sentences."""

    def __init__(self, sentences: Iterable[str]) -> None:
        self._keys = {_key(line) for one in sentences for line in [one, *one.splitlines()]} - {""}
        self._long = [key for key in self._keys if len(key.encode()) >= _DISTINCTIVE]

    def are_in(self, line: str) -> bool:
        key = _key(line)
        if key in self._keys or any(one in key for one in self._long):
            return True
        return bool(process.extractOne(key, self._long, scorer=fuzz.ratio, score_cutoff=_ALIKE))


def _plain(line: str) -> str:
    """Not by the parser, since a version may name a skill that is no longer there."""
    return _MARKUP.sub("", line)


def _key(line: str) -> str:
    return "".join(runs(_plain(line)))


def _forms(text: str) -> set[str]:
    return {_key(text), _key(for_reviewers(text))} - {""}


async def _only_theirs(connection: AsyncConnection, texts: Collection[str]) -> list[str]:
    """What several users have written, word for word, says nothing of any one of them."""
    query = select(_TURNS.c.text).where(_TURNS.c.text.in_(set(texts))).group_by(_TURNS.c.text)
    alone = query.having(func.count(_TURNS.c.user_id.distinct()) == 1)
    return list(await connection.scalars(alone)) if texts else []


def _lines(version: Row[Any]) -> Iterator[str]:
    content = version.content
    yield from version.note.splitlines()
    yield from content.get("examples", [])
    yield from (rule["pattern"] for rule in content.get("rules", []))
    for prompt in content.get("prompts", {}).values():
        yield from f"{prompt['system']}\n{prompt['user']}".splitlines()


def _copied(versions: Sequence[Row[Any]], said: Sequence[Row[Any, Any]]) -> list[str]:
    """The texts that were said first, and were in a version only afterwards."""
    since: dict[str, float] = {}
    for version in sorted(versions, key=lambda one: one.number):
        for line in _lines(version):
            since.setdefault(line, version.at)
    keys = [(_key(line), at) for line, at in since.items()]
    everything = "\n".join(key for key, _ in keys)

    def first_seen(form: str) -> float:
        is_long = len(form.encode()) >= _DISTINCTIVE
        found = (at for key, at in keys if key == form or (is_long and form in key))
        return min(found, default=0) if form in everything else 0

    return [one.text for one in said if any(first_seen(f) >= one.at for f in _forms(one.text))]


def _changes(versions: Sequence[Row[Any]], theirs: _Words) -> list[tuple[int, Json]]:
    holding = {line for line in {one for v in versions for one in _lines(v)} if theirs.are_in(line)}
    changes = []
    for version in versions:
        note = "\n".join(line for line in version.note.splitlines() if line not in holding)
        values = {"content": _content(version.content, holding), "score": version.score}
        if score := version.score:  # it also quotes the examples of the version that was live
            values["score"] = score | {
                side: [one for one in score[side] if not theirs.are_in(one["text"])]
                for side in ("better", "worse", "narrow")
                if side in score
            }
        if holding.intersection(_lines(version)) or values["score"] != score:
            changes.append((version.number, values | {"note": note}))
    return changes


def _content(content: Json, holding: set[str]) -> Json:
    def without(template: str) -> str:
        """A line's tags stay, or the rest might no longer be a template."""
        lines = template.splitlines(keepends=True)
        return "".join(
            "".join(_JINJA.findall(line)) if line.splitlines()[0] in holding else line
            for line in lines
        )

    return content | {
        "examples": [line for line in content.get("examples", []) if line not in holding],
        "rules": [rule for rule in content.get("rules", []) if rule["pattern"] not in holding],
        "prompts": {
            name: {part: without(template) for part, template in prompt.items()}
            for name, prompt in content.get("prompts", {}).items()
        },
    }
