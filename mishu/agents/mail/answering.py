"""Answer a question from one mail: from its text, its attachments, or what it quotes."""

from typing import NamedTuple

from mishu.agents.mail.items import attachment_item
from mishu.agents.mail.model import Mail
from mishu.agents.mail.showing import remarks, shown
from mishu.documents import Reader, Unreadable, can_read
from mishu.skills import paging
from mishu.skills.gaps import left_unread
from mishu.skills.outcomes import Item
from mishu.skills.picking import narrow
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.passages import find_passage

_MOST_FILES = 8
_ANSWERED = 0.99
_CLEARLY_BETTER = 0.25  # by this much, quoted history must fit a question better than new text


class Asked(NamedTuple):
    question: str
    attachment: str
    room: int


class Source(NamedTuple):
    """A text that was read."""

    heading: str
    text: str
    attachment: str = ""
    answer: str = ""
    is_cut: bool = False  # only a passage of it is shown


class Answering:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    async def attached(
        self, context: Context, described: str, item: Item, mail: Mail, contents: list[bytes]
    ) -> tuple[Source, list[str]]:
        """The attachments that are meant, as lines to page through."""
        files, notes = await self._files(context, described, item, mail, contents)
        lines = [*notes]
        for one in files:
            lines += [context.say("mail.has", names=one.attachment)] if files[1:] else []
            lines += list(paging.quoted_lines(one.text)) or [context.say("mail.empty")]
        whole = Source(item.label, "\n".join(one.text for one in files))
        return files[0] if len(files) == 1 else whole, lines

    async def answer(
        self, context: Context, asked: Asked, item: Item, mail: Mail, contents: list[bytes]
    ) -> tuple[Source, list[str]]:
        say, view = context.say, shown(context.say, mail)

        def score(source: Source) -> float:
            return find_passage(asked.question, source.text, context.lexicon).score

        own = best = Source(item.label, view.text)
        only_files = bool(asked.attachment and mail.attachments)
        notes: list[str] = []
        if only_files or score(own) < _ANSWERED:
            files, notes = await self._files(context, asked.attachment, item, mail, contents)
            best = max(files if only_files else [own, *files], key=score, default=own)
        lead = []
        for kind in () if only_files else ("signature", "quoted"):
            folded = Source(say(f"mail.{kind}_text"), view.folded_text(kind))
            if score(folded) > score(best) + _CLEARLY_BETTER:
                best, lead = folded, [item.label, say.quote(view.text, asked.room // 3)]
        passage = find_passage(asked.question, best.text, context.lexicon)
        has_meeting = best is own and mail.meeting  # its time and place stand first
        text = passage.text if passage.score and not has_meeting else best.text
        quote = say.quote(text, asked.room - len("".join(lead)))
        is_cut = _bare(quote) != _bare(best.text)
        lines = [*lead, best.heading, quote or ("" if mail.sealed else say("mail.empty"))]
        lines += remarks(say, mail) if best is own else []
        source = best._replace(answer=passage.value, is_cut=is_cut and not lead)
        if lead:
            source = source._replace(heading=item.label, text=f"{own.text}\n{best.text}")
        return source, list(filter(None, [*lines, *notes[:3]]))

    async def _files(
        self, context: Context, described: str, item: Item, mail: Mail, contents: list[bytes]
    ) -> tuple[list[Source], list[str]]:
        """Their texts, and lines about what could not be read."""
        say = context.say
        items = [attachment_item(item, at, one) for at, one in enumerate(mail.attachments)]
        if mail.meeting and not described:  # it has been read as that
            items = [one for one in items if not one.name.lower().endswith(".ics")]
        items = narrow(context, described, items) or items
        sources, notes = [], []
        if left := items[_MOST_FILES:]:
            notes.append(say("mail.not_opened", names=say.listed((one.name for one in left), 3)))
        for one in items[:_MOST_FILES]:
            try:
                if not can_read(one.name):
                    raise Unreadable("unsupported")
                read = await self._reader.extract(
                    one.name, contents[one.data["place"]], context.user.id
                )
            except Unreadable as error:
                notes.append(say(f"skills.file_{error.reason}", name=one.name))
                continue
            heading = say("mail.in_attachment", mail=item.label, name=one.name)
            sources.append(Source(heading, read.text, one.name))
            notes += filter(None, [left_unread(say, one.name, read.gaps)])
        return sources, notes


def _bare(text: str) -> str:
    return shorten(text, len(text)).replace(">", "").replace(" ", "")
