"""A file that is not on the drive may be an upload, or a mail's attachment."""

from itertools import chain

from mishu.skills.outcomes import Ambiguous, Done, Failed, Item, Missing, NotFound, Outcome
from mishu.skills.picking import MOST_CHOICES, counted, means_several, ordered
from mishu.skills.selectors import Selector
from mishu.supervisor import attachments
from mishu.supervisor.looking import FILE, Look
from mishu.text.description import describe


async def or_elsewhere(look: Look, selector: Selector, outcome: Outcome) -> Outcome:
    """A file that is called as described wins over those on the drive that only come close."""
    context, words = look.context, attachments.words_of(selector)
    several = describe(words, context.lexicon).several or means_several(context, selector, words)
    is_there = _is_on_the_drive(look, selector, outcome)
    if isinstance(outcome, Missing) or (is_there and not (several and isinstance(outcome, Done))):
        return outcome
    if not is_there and (uploads := _uploads_called(look, words)):
        return Done(items=uploads if several else uploads[:1])
    named = await attachments.named(look, selector)
    fits_by_content = isinstance(outcome, Done) and not any(one.note for one in outcome.items)
    if isinstance(outcome, Done) and (is_there or (fits_by_content and not _reads(look))):
        have = {one.name for one in outcome.items}
        if several and context.lexicon.mentions("searching", look.task.text):
            named, more = named[attachments.MOST_OPENED :], await attachments.opened(look, named)
            outcome = Done(items=[*outcome.items, *more])
        left = [name for _, names in named for name in names if name not in have]
        return look.leaving(outcome.items, "also_in_mail", left)
    found = _in_order(look, selector, await attachments.opened(look, named))
    if not found:
        return outcome
    if named[attachments.MOST_OPENED :] or (found[1:] and not several):
        text = context.say("supervisor.which_attachment", what=words, count=len(found))
        return Ambiguous(text=text, candidates=found[:MOST_CHOICES])
    if isinstance(outcome, Failed) and look.can_search(FILE):  # the drive may have another
        return NotFound(text=outcome.text, topic="file", candidates=found[:MOST_CHOICES])
    if _is_personal(look, words):
        text = context.say("supervisor.only_in_mail", what=words)
        return NotFound(text=text, topic="file", candidates=found[:MOST_CHOICES])
    return counted(context, selector, found) or Done(items=found)


def _is_on_the_drive(look: Look, selector: Selector, outcome: Outcome) -> bool:
    words = attachments.words_of(selector)
    there = outcome.items if isinstance(outcome, Done) else []
    there = outcome.candidates if isinstance(outcome, Ambiguous) else there
    in_view = {one.key for one in look.context.focus.latest(FILE) if selector.ref}
    if _is_personal(look, words) or any(one.key in in_view for one in there):
        return bool(there)
    return any(attachments.is_called(look.context, words, one.key) for one in there)


def _is_personal(look: Look, words: str) -> bool:
    """Someone else's ID card has the same name as the user's own, so it is only offered."""
    lexicon = look.context.lexicon
    return describe(words, lexicon).asks_for(lexicon.personal)


def _reads(look: Look) -> bool:
    return bool(look.arguments["purpose"] == "read")


def _in_order(look: Look, selector: Selector, found: list[Item]) -> list[Item]:
    """The newest first, or only those that "the latest" or "the oldest" means."""
    said = describe(attachments.words_of(selector), look.context.lexicon).order
    is_oldest = "oldest" in (said, selector.order)
    items = ordered(found, "oldest" if is_oldest else "latest")
    picks = said or selector.order in ("latest", "oldest")
    return items[: selector.limit or 1] if picks else items


def _uploads_called(look: Look, words: str) -> list[Item]:
    """The newest first."""
    say = look.context.say
    return [
        one.model_copy(update={"note": say("supervisor.from_an_upload", name=one.name)})
        for one in chain(*look.turn.conversation.uploaded)
        if one.name == words or attachments.is_called(look.context, words, one.name)
    ]
