"""A look-up that reaches past its own place: into a joint list, attachments and uploads."""

from mishu.intent.linking import IT
from mishu.skills.outcomes import Done, Item, Missing, Outcome, Topic
from mishu.skills.packing import ZIPPED
from mishu.skills.picking import means_several, spared
from mishu.skills.selectors import Selector
from mishu.skills.skill import Focus
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import attachments, gathering
from mishu.supervisor.elsewhere import or_elsewhere
from mishu.supervisor.joint_lists import fits_anywhere, is_joint
from mishu.supervisor.looking import FILE, MAIL, Look, declared
from mishu.text.description import describe
from mishu.text.ordinals import places

_ANY_FILE = ("attach", "read")  # the purposes for which an attachment is as good as a drive file
_TOPICS: dict[str, Topic] = {FILE: "file", MAIL: "mail"}


async def run(look: Look) -> Outcome:
    """Any other look-up runs as it was planned."""
    if gathered := await gathering.run(look):
        return gathered
    selector = look.step.selector
    if not (selector and vocabulary().found_by(look.step.skill) in (FILE, MAIL)):
        return await look.as_planned()
    meant = _of_a_joint_list(look, selector)
    if not (meant and look.has_rivals) and (earlier := _before_the_list(look, selector)):
        return await look.among(earlier, selector)
    if meant:
        return await _from_the_list(look, selector, meant)
    if folder := _listed_folder(look, selector):
        return await look.among(Focus(), folder)
    outcome = await look.as_planned()
    described = describe(attachments.words_of(selector), look.context.lexicon).needs
    if described and _takes_any_file(look, selector) and fits_anywhere(selector):
        return await or_elsewhere(look, selector, outcome)
    return outcome


def _takes_any_file(look: Look, selector: Selector) -> bool:
    on_the_drive = look.context.lexicon.mentions(declared(FILE).words, look.task.text)
    wants_a_file = selector.resource == FILE and look.arguments.get("purpose") in _ANY_FILE
    return wants_a_file and not on_the_drive


def _is_plural(look: Look, selector: Selector) -> bool:
    return means_several(look.context, selector, selector.ref)


def _listed_folder(look: Look, selector: Selector) -> Selector | None:
    """A zip of all that a folder was shown to hold has its subfolders too."""
    conversation = look.turn.conversation
    if not look.task.goal.args.get(ZIPPED) or selector.where or selector.ordinal:
        return None
    files = [item for item in conversation.listed if item.kind == FILE]
    is_in_view = files != conversation.listed and look.context.focus.latest(FILE) == files
    if conversation.selector and conversation.selector.resource == selector.resource == FILE:
        return conversation.selector.but(every=True) if is_in_view and selector.every else None
    return None


def _before_the_list(look: Look, selector: Selector) -> Focus | None:
    """The mails that a search for a file turned up do not displace the one being answered."""
    focus, kind = look.context.focus, selector.resource
    if not is_joint(focus.listed) or focus.listed[0].kind == kind or selector.ordinal:
        return None
    earlier = Focus([group for group in focus.recent if not is_joint(group)])
    is_of_the_list = _is_plural(look, selector) or _says_where(look, kind)
    return earlier if earlier.latest(kind) and not is_of_the_list else None


def _of_a_joint_list(look: Look, selector: Selector) -> list[Item]:
    """The items of such a list that the selector points at, whatever their kind."""
    focus, listed = look.context.focus, list(look.context.focus.listed)
    if not is_joint(listed):
        return []
    if selector.ordinal:
        return [listed[at] for at in places(selector.ordinal, len(listed), look.context.lexicon)]
    own = declared(selector.resource)
    is_bare = not describe(attachments.words_of(selector), look.context.lexicon).needs
    if not (selector.ref or (is_bare and not selector.wanted().without(own.named_by).where)):
        return []
    if _is_plural(look, selector):
        keys = {item.key for item in listed}
        in_view = all(item.key in keys for item in focus.latest(selector.resource))
    else:
        in_view = is_joint(focus.latest(FILE, MAIL))
    return listed if in_view else []


async def _from_the_list(look: Look, selector: Selector, meant: list[Item]) -> Outcome:
    """A task takes all that it can of what is meant, and names the rest."""
    kind, say = selector.resource, look.context.say
    own, others = [i for i in meant if i.kind == kind], [i for i in meant if i.kind != kind]
    is_all, is_chosen = selector.ordinal or _is_plural(look, selector), _says_where(look, kind)
    takes_both = is_all and _takes_both(look, selector, own)
    # "Delete them" is of what the list was asked for, which stands first in it.
    gives_way = meant[0].kind != kind and not (selector.ordinal or is_chosen) and look.has_rivals
    outcome: Outcome = Missing(text=say("supervisor.which_of_the_list"), topic=_TOPICS[kind])
    if not takes_both and (gives_way or not own):
        return outcome
    if own:
        these = selector.but(ordinal="", ref=IT, every=True)
        outcome = await (
            look.among(Focus([own], own), these) if selector.ordinal else look.as_planned()
        )
        if not isinstance(outcome, Done):
            return outcome
    items = outcome.items if isinstance(outcome, Done) else []
    if takes_both:
        kept = [one for words in selector.spared for one in spared(look.context, others, words)]
        wanted = [(mail, _files_of(look, selector, mail)) for mail in others if mail not in kept]
        more = await attachments.opened(look, wanted)
        sources = {one.data[MAIL]["key"] for one in more}
        items, others = items + more, [one for one in others if one.key not in sources]
    left = [one.label for one in others if (is_all or look.follows_a_search) and not is_chosen]
    return look.leaving(items, "list_left", left) if items else outcome


def _says_where(look: Look, kind: str) -> bool:
    """The "mail" in "mail them to Nina" says how they go, and not which they are."""
    sends_afresh = vocabulary().traits(look.task.goal.skill).channel
    return not sends_afresh and look.context.lexicon.mentions(declared(kind).words, look.task.text)


def _takes_both(look: Look, selector: Selector, files: list[Item]) -> bool:
    """Whether the mails' attachments can join the files, with no filter but exceptions to test."""
    if look.arguments.get("purpose") == "read" and not files:  # a mail is read as a mail
        return False
    tests = selector.ruled_out or selector.order or selector.count or look.context.focus.beyond
    is_a_part = tests or (
        look.context.lexicon.mentions("the_rest", selector.ref) and not selector.spared
    )
    return _takes_any_file(look, selector) and not is_a_part


def _files_of(look: Look, selector: Selector, mail: Item) -> list[str]:
    """Those that the list was made for. A mail that is picked by its number gives all."""
    last = look.turn.conversation.selector
    words = "，".join(attachments.words_of(one) for one in (last, selector) if one)
    names = attachments.fitting(look.context, words, mail)
    return names or (attachments.names_of(mail) if selector.ordinal else [])
