"""Replies to a message that asks for no task, or for one that no skill covers."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from mishu.skills import acts, matters
from mishu.skills.outcomes import Done, Failed, Outcome
from mishu.skills.people import named_in
from mishu.skills.skill import Args, Context, Skill
from mishu.text.folding import fold

_READ = 300  # characters


class Remark(Args, frozen=True):
    words: str = ""


@cache
def _patterns() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def _has(pattern: str, words: str) -> bool:
    return bool(re.search(pattern, fold(words[:_READ]).strip()))


def _is(name: str, words: str) -> bool:
    return _has(_patterns()[name], words)


async def _help(context: Context, args: Remark) -> Outcome:
    """The whole page only for a question about all of it."""
    say, subjects = context.say, _patterns()["subjects"]
    if _is("hello", args.words):
        return Done(text=say("personal.introduction"))
    if instead := matters.instead(say, args.words):
        return Failed(text=instead, declined=True)
    asked = [name for name, pattern in subjects.items() if _has(pattern, args.words)]
    lines = (say(f"personal.help_{name}") for name in asked or subjects)
    opening = say("personal.help_on" if asked else "personal.help")
    return Done(text="\n".join([opening, *lines, say("personal.help_previews")]))


async def _smalltalk(context: Context, args: Remark) -> Outcome:
    if _is("hello", args.words):
        return Done(text=context.say("personal.introduction"))
    if _is("asking", args.words) and not _is("thanks", args.words):
        return await _decline(context, args)
    kind = next((name for name in ("thanks", "goodbye") if _is(name, args.words)), "smalltalk")
    return Done(text=context.say(f"personal.{kind}"))


async def _idle(context: Context, args: Remark) -> Outcome:
    """An edit with nothing to edit was a request, and it has not been met."""
    if _is("nodding", args.words) or not args.words:
        return Done(text=context.say("personal.idle"))
    instead = matters.instead(context.say, args.words)
    return Failed(text=instead or context.say("personal.idle_request"), declined=True)


async def _hold(context: Context, _args: Remark) -> Outcome:
    return Done(text=context.say("personal.hold"))


async def _decline(context: Context, args: Remark) -> Outcome:
    if _is("hello", args.words):
        return Done(text=context.say("personal.introduction"))
    text = matters.instead(context.say, args.words) or _about_what_it_names(context, args.words)
    return Failed(text=text, declined=True)


def _about_what_it_names(context: Context, words: str) -> str:
    say, lexicon = context.say, context.lexicon
    if lexicon.mentions("mail_words", words):
        return say("personal.other_mail")
    if _is("file", words) or any(lexicon.mentions(n, words) for n in ("file_words", "drive_words")):
        return say("personal.other_file")
    if _is("meeting", words):
        return say("personal.other_meeting")
    people = (one for one in named_in(context, words[:_READ]) if one.source == "contacts")
    person = next(people, None)
    return say("personal.other_person", name=person.name) if person else say("personal.other")


def chat_skills() -> list[Skill]:
    return [
        Skill(acts.HELP, "Explain what Mishu can do.", Remark, "read", _help),
        Skill(acts.SMALLTALK, "Answer a remark that asks for nothing.", Remark, "read", _smalltalk),
        Skill(acts.IDLE, "Answer a yes or an edit when nothing is open.", Remark, "read", _idle),
        Skill(acts.HOLD, "Acknowledge being told not to act.", Remark, "read", _hold),
        Skill(acts.OTHER, "Decline what no skill covers.", Remark, "read", _decline),
    ]
