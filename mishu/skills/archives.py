"""Several files as one zip. It is an item that lists its members, and is built when fetched."""

import asyncio
import posixpath
import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from itertools import count
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.skills.wording import shorten

KIND = "zip"
_REFUSED = re.compile('[\\\\/:*?"<>|\x00-\x1f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)
_LONGEST_STEP = 230  # bytes, which leaves room to number a second copy
_ROOM = 700  # characters of a preview for the members' names
_ORDINARY_FILE = 0o100644 << 16
_UNIX = 3


def archive_of(context: Context, files: Sequence[Item], name: str = "") -> Item:
    """With no `name`, it is called after the folder that holds them all, or the first file."""
    say, trees = context.say, _trees(files)
    paths = _kept_apart([_path(one, trees) for one in files])
    is_a_folder = len(trees) == 1 and all(_top(one) in trees for one in files)
    first = PurePosixPath(paths[0]).stem
    usual = say("skills.zip_name", first=first, count=len(files), others=len(files) - 1)
    usual = posixpath.basename(*trees.values()) if is_a_folder else usual
    name = windows_name(re.sub(r"(?i)\.zip$", "", name or usual) + ".zip")
    shown = sum(len("  ".join(paths[: at + 1])) <= _ROOM for at in range(min(len(paths), _ROOM)))
    names = say.listed((shorten(path, _ROOM) for path in paths), max(shown, 1))
    members = {path: one.model_dump(mode="json") for path, one in zip(paths, files, strict=True)}
    return Item(
        kind=KIND,
        key=name,
        label=name,
        name=name,
        at=context.now,
        note=say("skills.zip_holds", name=name, names=names, count=len(files)),
        data={"members": sorted(members.items())},
    )


def members_of(archive: Item) -> list[Item]:
    return [Item.model_validate(one) for _, one in archive.data["members"]]


async def content(context: Context, archive: Item) -> bytes:
    """The same bytes for as long as the members are the same, since a send compares digests."""
    out = BytesIO()
    with ZipFile(out, "w") as zipped:
        for (path, _), member in zip(archive.data["members"], members_of(archive), strict=True):
            entry = ZipInfo(path, _stamp(member.at, archive.at))  # it flags a UTF-8 name
            entry.create_system, entry.external_attr = _UNIX, _ORDINARY_FILE
            data = await context.fetch(context, member)
            await asyncio.to_thread(zipped.writestr, entry, data, ZIP_DEFLATED)
    return out.getvalue()


def windows_name(name: str) -> str:
    """One step of a path, composed as typed names are, in a form that Windows will create."""
    plain = _REFUSED.sub("_", unicodedata.normalize("NFC", name))
    stem, suffix = posixpath.splitext(shorten(plain, len(plain)).rstrip(". ") or "_")
    suffix = suffix[:16]
    stem = stem.encode()[: _LONGEST_STEP - len(suffix.encode())].decode(errors="ignore")
    cut = (stem + suffix).rstrip(". ") or "_"
    return f"_{cut}" if _DEVICE.fullmatch(cut) else cut


def _top(item: Item) -> str:
    return item.key.partition("/")[0] if item.kind == "file" and "/" in item.key else ""


def _trees(files: Sequence[Item]) -> dict[str, str]:
    """By top folder, the deepest one that holds all that come from there, if several do.

    A file that comes alone says nothing to its reader of where the user keeps it.
    """
    tops = {top: [one.key for one in files if _top(one) == top] for top in set(map(_top, files))}
    return {
        top: posixpath.commonpath(list(map(posixpath.dirname, keys)))
        for top, keys in tops.items()
        if top and keys[1:]
    }


def _path(item: Item, trees: dict[str, str]) -> list[str]:
    if not (folder := trees.get(_top(item))):
        return [windows_name(item.name)]
    steps = PurePosixPath(item.key).relative_to(folder).parts
    beside_others = [posixpath.basename(folder)] if len(trees) > 1 else []
    return list(map(windows_name, [*beside_others, *steps]))


def _kept_apart(paths: list[list[str]]) -> list[str]:
    """Number a name that is taken, by a file or a folder. Windows ignores case."""
    taken = {"/".join(steps[:at]).casefold() for steps in paths for at in range(1, len(steps))}
    kept = []
    for steps in paths:
        stem, suffix = posixpath.splitext("/".join(steps))
        names = (f"{stem} ({n}){suffix}" if n > 1 else stem + suffix for n in count(1))
        kept.append(next(name for name in names if name.casefold() not in taken))
        taken.add(kept[-1].casefold())
    return kept


def _stamp(
    changed: datetime | None, packed: datetime | None
) -> tuple[int, int, int, int, int, int]:
    """A zip has no time zone, and no year outside these."""
    assert packed
    at = changed.astimezone(packed.tzinfo) if changed and 1980 < changed.year < 2100 else packed
    return min(max(at.year, 1980), 2100), at.month, at.day, at.hour, at.minute, at.second
