"""Find a mail folder from what the user calls it."""

from collections.abc import Sequence

from mishu.agents.mail.model import Folder
from mishu.skills.picking import leaders
from mishu.text.description import Subject, describe
from mishu.text.lexicon import Lexicon, key


def role_named(words: str, lexicon: Lexicon) -> str | None:
    return lexicon.boxes.get(key(words))


def folders_named(words: str, folders: Sequence[Folder], lexicon: Lexicon) -> list[Folder]:
    if exact := [f for f in folders if key(words) in (key(f.name), key(f.name.split("/")[-1]))]:
        return exact
    if role := role_named(words, lexicon):
        return [folder for folder in folders if folder.role == role]
    wanted = describe(words, lexicon)
    return leaders([(f, wanted.fit(Subject.of(f.name))) for f in folders]) if wanted.needs else []
