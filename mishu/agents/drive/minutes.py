"""Minutes of a recording, made of the sentences that were said."""

import asyncio
import re
from pathlib import PurePosixPath
from typing import Annotated

from mishu.agents.drive.changing import Changing
from mishu.agents.drive.connector.base import join
from mishu.agents.drive.reading import Reading
from mishu.agents.drive.words import words
from mishu.documents import Unreadable, is_recording
from mishu.errors import ServiceError
from mishu.skills.outcomes import Done, Failed, Item, Outcome
from mishu.skills.skill import Args, Context
from mishu.skills.sources import Items, Place
from mishu.skills.wording import excerpt, shorten
from mishu.text.folding import fold
from mishu.text.passages import sentences, summarise
from mishu.text.times import find_times

_HEADINGS = ("decisions", "actions", "figures")
_MOST_SHOWN = 1400
_SUMMED_UP = 400  # characters, of a meeting in which nothing stands out
_LONGEST_SENTENCE = 300
_MARKUP = re.compile(r"[\\`*_\[\]<>#]")

Sections = dict[str, list[str]]


class Minute(Args, frozen=True):
    files: Annotated[list[Item], Items("file", "read")]
    folder: Annotated[list[Item], Place("folder", "dest")] = []


def sections(transcript: str, context: Context) -> Sections:
    """Every sentence with a decision, a task, a date or a figure, whole and in order."""
    found: Sections = {heading: [] for heading in _HEADINGS}
    for sentence in dict.fromkeys(sentences(transcript)):
        folded = fold(sentence)
        heading = next((name for name in _HEADINGS if words(name).search(folded)), None)
        if heading or re.search(r"\d", folded) or _has_a_date(sentence, context):
            found[heading or "figures"].append(sentence)
    if not any(found.values()):
        return {"points": sentences(summarise(transcript, context.lexicon, _SUMMED_UP))}
    return {heading: lines for heading, lines in found.items() if lines}


def _has_a_date(sentence: str, context: Context) -> bool:
    return bool(find_times(sentence[:_LONGEST_SENTENCE], context.now))


class Minutes:
    def __init__(self, reading: Reading, changing: Changing) -> None:
        self._reading, self._changing = reading, changing

    async def write(self, context: Context, args: Minute) -> Outcome:
        say, recordings = context.say, [item for item in args.files if is_recording(item.name)]
        if len(recordings) != 1:
            phrase = "drive.one_recording" if recordings else "drive.no_recording"
            names = say.listed((item.label for item in args.files), 3)
            return Failed(text=say(phrase, names=names), declined=True)
        [item] = recordings
        try:  # the transcribing goes on after this gives up
            async with asyncio.timeout(context.limits.agent_seconds):
                transcript = (await self._reading.extract(context, item)).text
        except TimeoutError:
            return Failed(text=say("drive.still_listening", name=item.label), retry=True)
        except Unreadable as error:
            text = say(f"skills.file_{error.reason}", name=item.label)
            return Failed(text=text, retry=error.reason == "speech_down")
        if not transcript:
            return Done(text=say("drive.no_speech", name=item.label), found=False)
        found = await asyncio.to_thread(sections, transcript, context)
        minutes = "\n".join(
            "\n".join([say(f"drive.minutes_{heading}"), *(f"· {line}" for line in lines)])
            for heading, lines in found.items()
        )
        document = _document(context, item, found, transcript)
        try:
            file, back = await self._changing.store(context, _path(context, item, args), document)
            saved, undo = [file], [back]
            lead = say("drive.minutes_saved", path=saved[0].label)
        except ServiceError as error:
            saved, undo, lead = [], [], say("drive.minutes_unsaved", why=say.failure(error))
        shown = [lead, say("drive.machine_heard"), say.quote(minutes, _MOST_SHOWN)]
        if len(minutes) > _MOST_SHOWN:
            shown.append(say("drive.minutes_cut"))
        return Done(
            text="\n".join(shown),
            items=[Item(kind="text", key=item.key, label=excerpt(minutes, _MOST_SHOWN))],
            mentions=saved,
            undo=undo,
            texts=[(item.label, transcript)],
            trouble=not saved,
        )


def _path(context: Context, item: Item, args: Minute) -> str:
    """Beside the recording, where only those who can hear it can read it."""
    beside = item.key.rpartition("/")[0] if item.kind == "file" else ""
    name = context.say("drive.minutes_of", name=shorten(PurePosixPath(item.name).stem, 60))
    return join(args.folder[0].key if args.folder else beside, f"{name}.md")


def _document(context: Context, item: Item, found: Sections, transcript: str) -> bytes:
    def plain(text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", text)

    say, name = context.say, plain(PurePosixPath(item.name).stem)
    parts = [f"# {say('drive.minutes_of', name=name)}", say("drive.machine_heard")]
    for heading, lines in found.items():
        parts.append(f"## {say(f'drive.minutes_{heading}')}")
        parts.append("\n".join(f"- {plain(line)}" for line in lines))
    parts += [f"## {say('drive.transcript')}", *plain(transcript).splitlines()]
    return "\n\n".join(parts).encode() + b"\n"
