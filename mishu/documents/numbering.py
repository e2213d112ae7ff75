"""Word's automatic numbers, which a .docx file holds as rules and not as text."""

import re
from typing import Any

from mishu.documents.numerals import numeral

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_LEVELS = 9


def value(element: Any, *path: str) -> str | None:
    """The `w:val` of the descendant at this path, if all of it is there."""
    found = None if element is None else element.find("/".join(W + name for name in path))
    return None if found is None else str(found.get(f"{W}val", ""))


def _number(text: str | None, default: int = 0) -> int:
    return int(text) if text and text.isdecimal() else default


def _children(parent: Any, tag: str, key: str) -> dict[str | None, Any]:
    return {} if parent is None else {one.get(W + key): one for one in parent.findall(W + tag)}


class Numbering:
    """Counts as it goes, so it must be shown each paragraph once, in order."""

    def __init__(self, numbering: Any, styles: Any) -> None:
        self._lists = _children(numbering, "num", "numId")
        self._schemes = _children(numbering, "abstractNum", "abstractNumId")
        self._styles = _children(styles, "style", "styleId")
        self._counts: dict[str | None, dict[int, int]] = {}  # lists of one scheme count together
        self._restarted: set[tuple[str, int]] = set()
        self._known: dict[str, dict[int, Any]] = {}

    def label(self, paragraph: Any) -> str:
        """Such as 第三条, 1.2 or (a). A bullet, or a paragraph in no list, has none."""
        id, depth = self._place(paragraph)
        levels = self._levels(id) if id in self._lists else {}
        if (level := levels.get(depth)) is None:
            return ""
        counts = self._count(id, depth, levels)
        if value(level, "numFmt") == "bullet":
            return ""
        in_digits = value(level, "isLgl") not in (None, "0", "false")

        def written(mark: re.Match[str]) -> str:
            at = int(mark[1]) - 1
            style = "decimal" if in_digits else value(levels.get(at), "numFmt") or "decimal"
            return numeral(counts.get(at, 1), style)

        return re.sub(r"%([1-9])", written, value(level, "lvlText") or "")

    def _place(self, paragraph: Any) -> tuple[str, int]:
        """Its list and level, which it may have from its style or from one that is based on."""
        chain, names = [paragraph], []
        name = value(paragraph, "pPr", "pStyle")
        while name in self._styles and name not in names:
            names.append(name)
            chain.append(self._styles[name])
            name = value(chain[-1], "basedOn")
        id, depth = (
            next(filter(None, (value(one, "pPr", "numPr", part) for one in chain)), "")
            for part in ("numId", "ilvl")
        )
        if depth or id not in self._lists:
            return id, _number(depth)
        tied = (at for at, level in self._levels(id).items() if value(level, "pStyle") in names)
        return id, next(tied, 0)

    def _scheme(self, id: str) -> str | None:
        scheme = value(self._lists[id], "abstractNumId")
        if style := value(self._schemes.get(scheme), "numStyleLink"):
            linked = self._lists.get(value(self._styles.get(style), "pPr", "numPr", "numId"))
            return value(linked, "abstractNumId")
        return scheme

    def _levels(self, id: str) -> dict[int, Any]:
        if id not in self._known:
            levels = _children(self._schemes.get(self._scheme(id)), "lvl", "ilvl")
            for at, override in _children(self._lists[id], "lvlOverride", "ilvl").items():
                if (level := override.find(f"{W}lvl")) is not None:
                    levels[at] = level
            self._known[id] = {_number(at): level for at, level in levels.items()}
        return self._known[id]

    def _count(self, id: str, depth: int, levels: dict[int, Any]) -> dict[int, int]:
        counts = self._counts.setdefault(self._scheme(id), {})
        overrides = _children(self._lists[id], "lvlOverride", "ilvl")
        for at in range(min(depth + 1, _LEVELS)):
            restart = value(overrides.get(str(at)), "startOverride")
            if at == depth and restart and (id, at) not in self._restarted:
                self._restarted.add((id, at))
                counts.pop(at, None)
            if at not in counts:
                counts[at] = _number(restart or value(levels.get(at), "start"))
            elif at == depth:
                counts[at] += 1
        for at in range(depth + 1, _LEVELS):
            if depth < _number(value(levels.get(at), "lvlRestart"), at):
                counts.pop(at, None)
        return counts
