"""The skill that reads a file, or answers from it."""

from typing import Annotated

from mishu.agents.drive.connector import Drives
from mishu.documents import Reader, Unreadable, can_read, is_recording
from mishu.skills.outcomes import Done, Item, Outcome
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Said
from mishu.skills.wording import shorten
from mishu.text.passages import find_passage, summarise

_MOST_OPENED = 3


class Ask(Args, frozen=True):
    files: Annotated[list[Item], Items("file", "read")]
    question: Annotated[str, Said("question")] = ""


class Reading:
    def __init__(self, drives: Drives, reader: Reader) -> None:
        self._drives, self._reader = drives, reader

    async def ask(self, context: Context, args: Ask) -> Outcome:
        say, files = context.say, args.files[:_MOST_OPENED]
        lines, answers, texts = [], [], []
        for item in files:
            try:
                text = await self.text(context, item)
            except Unreadable as error:
                lines.append(say(f"skills.file_{error.reason}", name=item.label))
                continue
            texts.append((item.label, text))
            room = 1200 // len(files)
            passage = find_passage(args.question, text, context.lexicon)
            short = len(text) <= room
            shown = (
                passage.text
                if passage.score
                else text
                if short
                else summarise(text, context.lexicon, room)
            )
            phrase = (
                "drive.says" if passage.score or short or not args.question else "drive.not_there"
            )
            lines += [
                say(phrase if text.strip() else "drive.no_text", name=item.label),
                say.quote(shown, room),
            ]
            answer = passage.value if passage.score else shown
            answers.append(Item(kind="text", key=item.key, label=shorten(answer, 600)))
        if unread := args.files[_MOST_OPENED:]:
            lines.append(
                say("drive.not_opened", names=say.listed((one.label for one in unread), 3))
            )
        return Done(
            text="\n".join(filter(None, lines)),
            items=answers,
            mentions=files,
            texts=texts,
            trouble=not answers,
        )

    async def text(self, context: Context, item: Item) -> str:
        """Raises Unreadable."""
        if is_recording(item.name) and not self._reader.hears_recordings:
            raise Unreadable("no_voice")
        if not (can_read(item.name) or is_recording(item.name)):
            raise Unreadable("unsupported")
        return await self._reader.read(
            item.name, await context.fetch(context, item), context.user.id
        )

    async def content(self, context: Context, item: Item) -> bytes:
        return await self._drives.of(context.user).read(item.key, context.limits.attachment_bytes)
