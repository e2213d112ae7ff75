"""Files and folders as items, and as things that can be described."""

import re
from pathlib import PurePosixPath

from mishu.agents.drive.catalog import Document
from mishu.agents.drive.catalog_items import HEAD
from mishu.agents.drive.connector import Drives
from mishu.agents.drive.model import Entry
from mishu.skills.outcomes import Item
from mishu.skills.people import named_in, spellings
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.description import Description, Subject
from mishu.text.folding import fold, runs
from mishu.text.lexicon import Lexicon, key

_CARD_LENGTH = 500  # a longer text only mentions a card or a certificate: it is not one


def entry_item(entry: Entry, *, shareable: bool = False) -> Item:
    path = shorten(entry.path, 200)
    return Item(
        kind="folder" if entry.is_folder else "file",
        key=entry.path,
        label=f"{path}/" if entry.is_folder else path,
        name=shorten(entry.name, 255),
        at=entry.modified,
        data={"size": entry.size, "version": entry.version, "shareable": shareable},
    )


def found_item(context: Context, drives: Drives, entry: Entry) -> Item:
    """An item that says whether the user's drive can make a link to it."""
    return entry_item(entry, shareable=drives.of(context.user).can_share)


def sized(item: Item) -> Item:
    size = item.data["size"]
    shown = f"{size / 2**20:.1f} MB" if size >= 2**20 else f"{size / 2**10:.1f} KB"
    return item.model_copy(update={"label": f"{item.label} ({shown})"})


def folder_item(path: str) -> Item:
    return entry_item(Entry(path=path, is_folder=True))


def shows(text: str, lexicon: Lexicon) -> list[str]:
    """What a picture or a scan is, told from the words printed on it."""
    printed = key(text) if len(text) <= _CARD_LENGTH else ""
    return [
        name for words, names in lexicon.signs if all(w in printed for w in words) for name in names
    ]


def as_subject(document: Document, lexicon: Lexicon) -> Subject:
    entry = document.entry
    title = " ".join([PurePosixPath(entry.name).stem, *shows(document.text, lexicon)])
    return Subject.of(title, entry.folder, document.text[:HEAD], entry.modified)


def face(document: Document) -> str:
    """Where a paper says whose it is."""
    return f"{document.entry.path} {document.text[:_CARD_LENGTH]}"


def bears(document: Document, name: str) -> bool:
    flat = "".join(runs(face(document)))
    return any(spelling in flat for spelling in spellings(name))


def is_anothers(context: Context, document: Document, wanted: Description) -> bool:
    """Whether a personal paper belongs to someone whom the description does not name."""
    lexicon, path = context.lexicon, key(document.entry.path)
    if bears(document, context.user.name):
        return False
    if wanted.asks_for(lexicon.relatives) or any(not need.concept for need in wanted.needs):
        return False
    labels = "|".join(map(re.escape, lexicon.words("holder")))
    return (
        any(form in path for relative in lexicon.relatives for form in lexicon.forms(relative))
        or bool(
            re.search(rf"^ *({labels})[ :]*\w", fold(document.text[:_CARD_LENGTH]), re.MULTILINE)
        )
        or any(
            len(p.name) > 1 and p.source == "contacts" for p in named_in(context, face(document))
        )
    )
