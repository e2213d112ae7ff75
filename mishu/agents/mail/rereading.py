"""Other readings of a description that fits no mail: a name may be a sender or a topic."""

from collections.abc import Iterator, Sequence

from mishu.agents.mail.fields import addresses_of
from mishu.agents.mail.model import Mail
from mishu.agents.mail.ownership import author_of, is_by_me
from mishu.agents.mail.words import words
from mishu.skills.selectors import Branch, Is
from mishu.skills.skill import Context
from mishu.text.folding import fold


def by_sender(context: Context, branch: Branch) -> list[Branch]:
    """Of several senders, one who is nobody is looked for apart, and not in the others' mail."""
    listed = next((one for one in branch.tests if one.field == "from" and one.values[1:]), None)
    if not listed or not (unknown := [one for one in listed.values if _is_nobody(context, one)]):
        return [branch]
    rest = [one for one in branch.tests if one is not listed]
    groups = [[one for one in listed.values if one not in unknown], *([one] for one in unknown)]
    return [Branch([Is(field="from", values=names), *rest]) for names in groups if names]


def rereadings(context: Context, branch: Branch) -> Iterator[Branch]:
    senders, topics = branch.values("from"), branch.values("topic")
    if not senders:
        for topic in (one for one in topics if _is_a_contact(context, one)):
            named = Is(field="from", values=[topic])
            yield Branch([named if one.values == [topic] else one for one in branch.tests])
    elif len(senders) == 1 and _is_nobody(context, senders[0]):
        # In "someone from Lyon wrote to meet Omar", both are only words of the mail.
        where = words("someone").sub(" ", fold(senders[0])).strip()
        rest = [one for one in branch.tests if one.field != "from"]
        rest += [Is(field="topic", values=[where])] if where else []
        if where != fold(senders[0]).strip():
            yield Branch(rest)
        if where and branch.has("sent_to"):
            yield Branch([_as_a_topic(one) if one.field == "sent_to" else one for one in rest])


def absent(
    context: Context, names: Sequence[str], mails: Sequence[Mail], unplaced: Sequence[str]
) -> list[str]:
    """Those whom none of the mails is from. Among the user's own mails, it is whom none is to."""
    parties = [author_of(context.user, mail) for mail in mails]
    parties += [one for mail in mails if is_by_me(context.user, mail) for one in mail.to]
    there = {one.address.lower() for one in parties if one}

    def is_absent(name: str) -> bool:
        addresses = addresses_of(context, [name])[0]
        return there.isdisjoint(map(str.lower, addresses)) if addresses else name in unplaced

    return list(filter(is_absent, names))


def _as_a_topic(test: Is) -> Is:
    return Is(field="topic", values=test.values)


def _is_nobody(context: Context, name: str) -> bool:
    return addresses_of(context, [name])[1] == [name]


def _is_a_contact(context: Context, name: str) -> bool:
    match = context.who(name)
    return match.meant == "one" and not match.by_role and any(one.emails for one in match.people)
