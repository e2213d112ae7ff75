"""A search that names no place looks in mail and on the drive, and gives one list."""

import asyncio

from mishu.intent.plan import WHICH
from mishu.skills.outcomes import Done, Failed, Item, Outcome
from mishu.skills.selectors import SIZE, Selector
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import attachments
from mishu.supervisor.joint_lists import NARROWED, fits_anywhere, is_joint, translated
from mishu.supervisor.looking import FILE, MAIL, Look, declared, is_named, other_than
from mishu.text.amounts import numbers
from mishu.text.description import describe


async def run(look: Look) -> Outcome:
    """Any other goal runs as it was planned."""
    selector = look.step.selector
    if not (selector and _is_for_both(look, selector)):
        return await look.as_planned()
    mine, theirs = selector.resource, other_than(selector.resource)
    same = translated(selector, theirs)  # no need to try that interpretation on its own
    look.task.rivals = [one for one in look.task.rivals if one.goal.selector != same]
    elsewhere = look.also(declared(theirs).search, {WHICH: _for(look, selector, theirs)})
    if not look.can_search(mine):
        return _labelled(look, selector, await elsewhere)
    first, second = await asyncio.gather(look.as_planned(), elsewhere)
    parts = {mine: first, theirs: second}
    parts[MAIL] = _labelled(look, selector, parts[MAIL])
    return _joined(look, parts)


def _is_for_both(look: Look, selector: Selector) -> bool:
    task, kind, lexicon = look.task, selector.resource, look.context.lexicon
    if vocabulary().traits(look.step.skill).verb != "search" or task.condition:
        return False
    first = look.turn.job.task if look.turn.job else task
    if first is not task and vocabulary().traits(first.goal.skill).verb == "search":
        return False  # the likelier interpretation has looked there, or was told not to
    if selector.ref or selector.ordinal or selector.count or look.arguments.keys() != {WHICH}:
        return False
    if selector.order in ("largest", "smallest") or selector.values(SIZE):
        return False
    if not (fits_anywhere(selector) and describe(attachments.words_of(selector), lexicon).needs):
        return False
    named = [one for one in (FILE, MAIL) if is_named(lexicon, one, task.text)]
    if task.goal.reason == NARROWED and not is_joint(look.context.focus.listed):
        return False
    both = all(lexicon.mentions(declared(one).words, task.text) for one in (FILE, MAIL))
    return (both or not named) and look.can_search(other_than(kind))


def _for(look: Look, selector: Selector, resource: str) -> Selector:
    """A mail holds "the PDF" or "the file" only as an attachment."""
    lexicon, words = look.context.lexicon, attachments.words_of(selector)
    wanted, other = describe(words, lexicon), translated(selector, resource)
    if wanted.order and not selector.order:
        other = other.but(order="latest" if wanted.order == "newest" else "oldest", every=False)
    is_a_file = wanted.types or lexicon.mentions("file_words", look.task.text)
    return attachments.carrying(other) if resource == MAIL and is_a_file else other


def _labelled(look: Look, selector: Selector, outcome: Outcome) -> Outcome:
    """Each mail names those of its attachments that were asked for."""
    if not isinstance(outcome, Done):
        return outcome
    say, words = look.context.say, attachments.words_of(selector)

    def labelled(mail: Item) -> Item:
        fitting = attachments.fitting(look.context, words, mail)
        names = say.listed((name for name in fitting if name not in mail.label), 3)
        label = say("supervisor.with_files", mail=mail.label, names=names) if names else mail.label
        return mail.model_copy(update={"label": label, "data": mail.data | {"label": mail.label}})

    items = [labelled(one) if one.kind == MAIL else one for one in outcome.items]
    return outcome.model_copy(update={"items": items})


def _joined(look: Look, parts: dict[str, Outcome]) -> Outcome:
    """The first part is that of the place which the words suggested."""
    say, first = look.context.say, next(iter(parts.values()))
    done = {kind: one for kind, one in parts.items() if isinstance(one, Done)}
    found = {kind: one for kind, one in done.items() if one.found}
    exact = {kind: one for kind, one in found.items() if not only_comes_close(one)}
    shown = exact or dict(list(found.items())[:1])
    if not shown and not isinstance(first, Done):
        return first
    shown = shown or dict(list(done.items())[:1])
    # Where the words are a file's whole name, no unread content could have changed the answer.
    names = {item.name for one in shown.values() for item in one.items if item.kind == FILE}
    is_a_name = bool(look.step.selector and attachments.words_of(look.step.selector) in names)
    lines, notes = [], []
    for kind, one in parts.items():
        place = declared(kind).title[say.language]
        if kind in shown:
            lines.append(say("supervisor.place", place=place, text=shown[kind].text))
        elif isinstance(one, Done):  # past its heading and its "none", a text says what was unread
            notes.append(say("supervisor.none_there", place=place))
            notes += [] if is_a_name else one.text.splitlines()[2:]
        else:
            notes.append(say("supervisor.not_searched", place=place, why=getattr(one, "text", "")))
    lead, items = next(iter(shown.values())), [i for one in shown.values() for i in one.items]
    amounts = [one.amount for one in shown.values()]
    is_certain = None not in amounts and not any(isinstance(p, Failed) for p in parts.values())
    footers = [one.footer for one in shown.values() if len(one.items) > 1 or len(items) == 1]
    return lead.model_copy(
        update={
            "text": "\n".join(lines),
            "items": items,
            "footer": "\n".join(dict.fromkeys(filter(None, [*footers, *notes]))),
            "amount": sum(filter(None, amounts)) if is_certain else None,
        }
    )


def only_comes_close(outcome: Done) -> bool:
    """Its heading counts none, though it has a favourite to show."""
    return outcome.amount is None and numbers(outcome.text.partition("\n")[0])[-1:] == [0]
