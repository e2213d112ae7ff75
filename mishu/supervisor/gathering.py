"""The look-ups of a task that is about a set: some invoices, or the versions of a document."""

import asyncio
import re
from dataclasses import replace

from mishu.agents.uploads.agent import KIND as UPLOAD
from mishu.intent.linking import IT
from mishu.intent.plan import WHICH
from mishu.skills.outcomes import Ambiguous, Done, Item, NotFound, Outcome
from mishu.skills.picking import MOST_CHOICES, counted, ordered, spare
from mishu.skills.selectors import TIME, Not, Selector
from mishu.skills.skill import Focus
from mishu.skills.vocabulary import GATHERED, MOST_GATHERED, PERIOD, Sets, vocabulary
from mishu.supervisor import attachments
from mishu.supervisor.elsewhere import or_elsewhere
from mishu.supervisor.joint_lists import fits_anywhere, translated
from mishu.supervisor.looking import FILE, MAIL, Look, declared, is_named, other_than
from mishu.supervisor.searching import only_comes_close
from mishu.text.description import describe
from mishu.text.folding import fold
from mishu.text.ordinals import places
from mishu.text.times import find_times

_PAPERS = (FILE, MAIL, declared(MAIL).part, UPLOAD)


async def run(look: Look) -> Outcome | None:
    """None where the look-up is to run as it does for any other task."""
    sets = vocabulary().traits(look.task.goal.skill).sets
    if not sets:
        return None
    if look.step.skill == vocabulary().slot(declared(MAIL).part).find:
        return await _of_mails(look, sets)
    selector = look.step.selector
    if not (selector and vocabulary().found_by(look.step.skill) in (FILE, MAIL)):
        return None
    words = " ".join([attachments.words_of(selector), _parts(look)]).strip()
    in_view = _in_view(look, sets, selector, words)
    if sets.versions:
        return await _versions(look, sets, selector, in_view)
    is_a_set = _says(sets.named, f"{words} {selector.ref} {' '.join(_places(selector))}")
    if in_view:
        is_a_set = is_a_set or (not words and _says(sets.named, look.task.text))
        if not is_a_set and [one.kind for one in in_view] == [FILE]:
            return None
        outcome = await _among(look, sets, _with_time(look, selector), in_view, is_a_set)
        if not (isinstance(outcome, NotFound) and is_a_set and not selector.ref):
            return outcome  # or else "those taxi receipts" are not the ones in view
    is_one = look.context.lexicon.mentions("single", f"{words} {selector.ref}")
    is_described = selector.where or _parts(look)
    if is_one or not (is_a_set and is_described):
        return None
    return await _everywhere(look, _with_time(look, selector))


def _with_time(look: Look, selector: Selector) -> Selector:
    """In "last month's invoices", the month is when they came, and no word to look for."""
    own, words = declared(selector.resource), attachments.words_of(selector)
    times = find_times(words, look.context.now)
    if len(times) != 1 or selector.values(TIME) or selector.ways > 1:
        return selector
    start, end = times[0].start, times[0].end
    rest = selector.without(own.named_by, own.detail).having(TIME, words[start:end])
    return rest.having(own.named_by, f"{words[:start]} {words[end:]}".strip())


def _says(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, fold(text), re.ASCII))


def _parts(look: Look) -> str:
    return str(look.arguments.get(declared(MAIL).part, ""))


def _places(selector: Selector) -> list[str]:
    return selector.values(declared(selector.resource).place)


def _is_generic(look: Look, sets: Sets, words: str) -> bool:
    """Whether the words say no more than "these invoices" or "the earlier version" does."""
    rest = re.sub(f"{sets.pointing}|{sets.generic}", " ", fold(words), flags=re.ASCII)
    return not describe(rest, look.context.lexicon).needs


def _in_view(look: Look, sets: Sets, selector: Selector, words: str) -> list[Item]:
    """What "these" means, of whatever kinds. So does a request that describes nothing."""
    context, own = look.context, declared(selector.resource)
    if selector.ordinal:
        listed = list(context.focus.listed)
        meant = (listed[at] for at in places(selector.ordinal, len(listed), context.lexicon))
        return [one for one in meant if one.kind in _PAPERS]
    is_bare = not (words or selector.wanted().without(own.named_by).where)
    points = selector.ref or _says(sets.pointing, look.task.text)
    return context.focus.latest(*_PAPERS) if points or is_bare else []


async def _among(
    look: Look, sets: Sets, selector: Selector, items: list[Item], is_a_set: bool
) -> Outcome:
    tests = _less_exceptions(selector).but(ref=IT, ordinal="", every=True)
    if _is_generic(look, sets, attachments.words_of(selector)):
        own = declared(selector.resource)
        tests = tests.without(own.named_by, own.detail)
    kinds = [kind for kind in (FILE, MAIL) if any(one.kind == kind for one in items)]
    if not (tests.where and kinds):
        return _settled(look, selector, items, is_a_set)
    kinds = [kind for kind in kinds if fits_anywhere(tests) or kind == tests.resource]
    found = await asyncio.gather(
        *(_search(look, tests, kind, [one for one in items if one.kind == kind]) for kind in kinds)
    )
    if failure := next((one for one in found if not isinstance(one, Done)), None):
        return failure  # the total of one kind would pass for that of all
    fitting = [item for one in found for item in _found(one)]
    untested = [one for one in items if one.kind not in kinds]  # no search can test an upload
    if not fitting and any(one.kind not in (FILE, MAIL) for one in untested):
        text = look.context.say("supervisor.cannot_test")
        return Ambiguous(text=text, candidates=untested[:MOST_CHOICES])
    if fitting:
        look.leaving(fitting, "untested", [one.name or one.label for one in untested])
    return _settled(look, selector, fitting, is_a_set)


async def _everywhere(look: Look, selector: Selector) -> Outcome | None:
    """With no place named, they may be in mail as well as on the drive."""
    kind, text, lexicon = selector.resource, look.task.text, look.context.lexicon
    tests, other = _less_exceptions(selector), other_than(kind)
    if _parts(look) and not (tests.values(declared(kind).named_by) or _places(tests)):
        tests = tests.having(declared(kind).named_by, _parts(look))
    named = lexicon.mentions(declared(other).words, text) or not is_named(lexicon, kind, text)
    kinds = [kind, other] if named and fits_anywhere(tests) else [kind]
    kinds = [one for one in kinds if look.can_search(one)] or [kind]
    found = await asyncio.gather(*(_in_place(look, tests, one, selector) for one in kinds))
    if failure := next((one for one in found if not isinstance(one, Done)), None):
        return failure  # the total of one place would pass for that of both
    done = [one for one in found if isinstance(one, Done)]
    notes = [line for one in done if _found(one) for line in one.text.splitlines()[1:]]
    if not (items := [item for one in done for item in _found(one)]):
        return None
    if notes:
        look.task.left_out[look.step.id] = "\n".join(dict.fromkeys(notes))
    return _settled(look, selector, items, is_a_set=True)


async def _in_place(look: Look, tests: Selector, kind: str, asked: Selector) -> Outcome:
    """A receipt may be scanned weeks late, so for a file the task tests the date that is on it."""
    period = " ".join(tests.values(TIME))
    if kind != FILE or not period:
        return await _search(look, tests, kind)
    outcome = None if asked.count or asked.order else await _search(look, tests.without(TIME), kind)
    if not isinstance(outcome, Done) or outcome.items[MOST_GATHERED // 2 :]:
        outcome = await _search(look, tests, kind)
    if not isinstance(outcome, Done):
        return outcome
    items = [one.model_copy(update={"data": one.data | {PERIOD: period}}) for one in outcome.items]
    return outcome.model_copy(update={"items": items})


def _less_exceptions(selector: Selector) -> Selector:
    """Exceptions, a count and an order are of the whole set, and not of each place's part."""
    spared = [
        one
        for one in selector.where
        if isinstance(one, Not) and selector.but(where=[one]).spared  # "but the hotel one"
    ]
    where = [one for one in selector.where if one not in spared]
    return selector.but(where=where, count="", order=None, ref="", every=True)


async def _search(
    look: Look, selector: Selector, kind: str, among: list[Item] | None = None
) -> Outcome:
    arguments = {WHICH: translated(selector, kind)}
    if among is None:
        return await look.also(declared(kind).search, arguments)
    context = replace(look.context, focus=Focus([among], among))
    return await replace(look, context=context).also(declared(kind).search, arguments)


def _found(outcome: Outcome) -> list[Item]:
    """What only comes close is not added to what fits."""
    if not (isinstance(outcome, Done) and outcome.found) or only_comes_close(outcome):
        return []
    return [one for one in outcome.items if one.kind in _PAPERS]


def _settled(look: Look, selector: Selector, items: list[Item], is_a_set: bool) -> Outcome:
    context = look.context
    items = [one.model_copy(update={"data": one.data | {GATHERED: is_a_set}}) for one in items]
    if not items:
        return NotFound(text=context.say("supervisor.none_of_them"), topic="file")
    if (kept := spare(context, items, selector.spared)) is None:
        text = context.say("supervisor.which_count", words=context.say.listed(selector.spared))
        return Ambiguous(text=text, candidates=items[:MOST_CHOICES])
    if selector.order:
        kept = ordered(kept, selector.order)[: selector.limit]
    return counted(context, selector, kept) or Done(items=kept)


async def _of_mails(look: Look, sets: Sets) -> Outcome | None:
    """An invoice may be in a mail's own text, so the mail stands for all that it has."""
    mails = [Item.model_validate(one) for one in look.arguments["mails"]]
    described = " ".join(look.arguments.get("described", []))
    if sets.versions:
        return _all_of(await look.as_planned())
    is_a_set = any(one.data.get(GATHERED) or not attachments.names_of(one) for one in mails)
    is_whole = _is_generic(look, sets, described) and not look.arguments.get("spare")
    return Done(items=mails) if is_a_set and is_whole else None


async def _versions(
    look: Look, sets: Sets, selector: Selector, in_view: list[Item]
) -> Outcome | None:
    """The task itself picks two of all that fit, and finds "the one before"."""
    if selector.resource == MAIL:
        return _all_of(await look.as_planned())
    words, own = attachments.words_of(selector), declared(FILE)
    is_only = sum(bool(one.selector) for one in look.task.lookups) == 1
    unnamed = selector.without(own.named_by, own.detail)
    if _is_generic(look, sets, words) and not unnamed.where:
        in_view = in_view or (look.context.focus.latest(*_PAPERS) if is_only else [])
        return Done(items=in_view) if in_view or not is_only else None
    bare = re.sub(sets.generic, " ", fold(words), flags=re.ASCII).strip()
    family = unnamed.having(own.named_by, bare) if bare != fold(words) else selector
    # Alone, "the last two versions of the forecast" is all of them. Beside another, it is one.
    tries = [family.but(ref="", count="", order=None)] if is_only else [selector, family]
    for one in tries:
        outcome = await look.among(look.context.focus, one)
        if fits_anywhere(one) and not look.context.lexicon.mentions(own.words, look.task.text):
            outcome = await or_elsewhere(look, one, outcome)
        if isinstance(outcome := _all_of(outcome), Done):
            pointed = in_view if len(in_view) == 1 and is_only else []
            return Done(items=[*pointed, *outcome.items])
    return outcome


def _all_of(outcome: Outcome) -> Outcome:
    return Done(items=outcome.candidates) if isinstance(outcome, Ambiguous) else outcome
