"""A list that has both drive files and mails, and what a message about it means."""

from collections.abc import Sequence

from mishu.intent.clause import Clause
from mishu.skills import acts
from mishu.skills.outcomes import Item
from mishu.skills.selectors import AllOf, AnyOf, Is, Not, Selector, Where
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.looking import FILE, MAIL, declared
from mishu.supervisor.turn import Turn
from mishu.text.ordinals import places

NARROWED = "it narrows the last list"


def is_joint(items: Sequence[Item]) -> bool:
    return {item.kind for item in items} >= {FILE, MAIL}


def place_named(turn: Turn, text: str) -> str:
    """The one place that "only those in mail" keeps to, if the last list can be had from there."""
    last, lexicon = turn.conversation.selector, turn.base.lexicon
    named = [one for one in (FILE, MAIL) if lexicon.mentions(declared(one).words, text)]
    if len(named) != 1 or not last:
        return ""
    is_other = named[0] != last.resource
    return (
        named[0] if fits_anywhere(last) and (is_other or is_joint(turn.conversation.listed)) else ""
    )


def fits_anywhere(selector: Selector) -> bool:
    """Whether it asks nothing that only a file, or only a mail, could be."""
    own = declared(selector.resource)
    placing = set(own.fields) - {own.named_by, own.detail}
    return not any(test.field in placing for test in selector.tests)


def translated(selector: Selector, resource: str) -> Selector:
    """The same description, said of the other resource."""
    own, other = declared(selector.resource), declared(resource)

    def said(where: Where) -> Where:
        match where:
            case Is():
                describes = where.field in (own.named_by, own.detail)
                return Is(field=other.named_by, values=where.values) if describes else where
            case Not():
                return Not(unless=said(where.unless))
            case AnyOf():
                return AnyOf(any_of=list(map(said, where.any_of)))
            case AllOf():
                return AllOf(all_of=list(map(said, where.all_of)))

    if resource == selector.resource:
        return selector
    return selector.but(resource=resource, where=list(map(said, selector.where)))


def by_place(turn: Turn, clause: Clause) -> Clause:
    """A number alone opens that item of the list, whichever kind it is."""
    conversation, traits = turn.conversation, vocabulary().traits(clause.skill)
    opens = clause.skill in (acts.AMEND, acts.NARROW) or traits.verb in ("search", "read")
    is_asked = conversation.job and conversation.awaiting_reply
    if is_asked or not (opens and is_joint(conversation.listed)):
        return clause
    if clause.without("ordinal", "question").slots or traits.digests:
        return clause
    meant = places(" ".join(clause.all("ordinal")), len(conversation.listed), turn.base.lexicon)
    kinds = {conversation.listed[at].kind for at in meant}
    if len(kinds) != 1:
        return clause
    return clause.but(skill=declared(kinds.pop()).read, confidence=1.0, rivals=[])
