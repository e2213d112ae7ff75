"""The files and folders known of one drive, and what fresh listings change about them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from mishu.agents.drive.catalog_items import Known
from mishu.agents.drive.model import Entry


@dataclass
class Changes:
    gone: dict[str, Entry] = field(default_factory=dict)
    fresh: list[Entry] = field(default_factory=list)

    def moves(self) -> dict[str, str]:
        """The old path of each fresh file that can only be one of those that went."""
        before, after = _by_content(self.gone.values()), _by_content(self.fresh)
        return {
            paths[0]: before[content][0]
            for content, paths in after.items()
            if len(paths) == len(before[content]) == 1
        }


class Tree:
    def __init__(self, known: Iterable[Known] = ()) -> None:
        self.known: dict[str, Known] = {}
        self.unread: dict[str, Entry] = {}
        self.skipped: dict[str, Known] = {}
        self._inside: defaultdict[str, set[str]] = defaultdict(set)
        self._entries: list[Entry] | None = None
        for one in known:
            self.add(one)

    def entries(self) -> list[Entry]:
        if self._entries is None:
            self._entries = [self.known[path].entry for path in sorted(self.known)]
        return self._entries

    def has_folder(self, path: str) -> bool:
        return not path or (path in self.known and self.known[path].entry.is_folder)

    def add(self, known: Known) -> None:
        entry = known.entry
        if entry.path not in self.known or self.known[entry.path].entry != entry:
            self._entries = None
        self.known[entry.path] = known
        self._inside[entry.folder].add(entry.path)
        self.unread.pop(entry.path, None)
        self.skipped.pop(entry.path, None)
        if known.skipped:
            self.skipped[entry.path] = known
        if known.unread:
            self.unread[entry.path] = entry

    def remove(self, path: str) -> None:
        self._entries = None
        self._inside[self.known.pop(path).entry.folder].discard(path)
        self.unread.pop(path, None)
        self.skipped.pop(path, None)

    def compare(self, listings: Mapping[str, list[Entry]]) -> Changes:
        """Only a folder's own whole listing shows that something in it is gone."""
        changes = Changes()
        for folder, children in sorted(listings.items()):
            if folder in changes.gone:  # it went between its own listing and its parent's
                continue
            kinds = {child.path: child.is_folder for child in children}
            for path in self._inside.get(folder, ()):
                if kinds.get(path) != self.known[path].entry.is_folder:
                    changes.gone |= {entry.path: entry for entry in self._subtree(path)}
            for child in children:
                if child.path not in self.known or self.known[child.path].entry != child:
                    changes.fresh.append(child)
        return changes

    def _subtree(self, path: str) -> Iterator[Entry]:
        yield self.known[path].entry
        for child in self._inside.get(path, ()):
            yield from self._subtree(child)


def _by_content(entries: Iterable[Entry]) -> defaultdict[object, list[str]]:
    paths = defaultdict[object, list[str]](list)
    for entry in entries:
        if not entry.is_folder and entry.version:
            paths[entry.size, entry.version, PurePosixPath(entry.path).suffix].append(entry.path)
    return paths
