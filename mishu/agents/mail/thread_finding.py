"""Gather the mails of a thread: both sides, in order."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from mishu.agents.mail.catalog import MailCatalog, MailFilter
from mishu.agents.mail.items import id_of, key_of, thread_of
from mishu.agents.mail.model import Mail
from mishu.agents.mail.subjects import bare_subject, matter_of, prefix_of
from mishu.profiles.model import User
from mishu.skills.outcomes import Item

MOST_IN_THREAD = 200
_MOST_ROUNDS = 6  # for mail programs that name only a mail's parent
_LONGEST_SILENCE = timedelta(days=60)


async def thread(catalog: MailCatalog, user: User, item: Item) -> list[Mail]:
    """Oldest first, and at most the newest `MOST_IN_THREAD`. Empty if the mail is not indexed."""
    id = id_of(item)
    own = MailFilter(folders=[id.folder], message_ids=[id.message_id])
    if not id.message_id or not (copies := (await catalog.search(user, own)).items):
        return []
    mail: Mail = next((one for one in copies if one.id == id), copies[0])
    known = {key_of(mail): mail}
    if words := bare_subject(mail.subject)[:200]:
        alike = (await catalog.search(user, MailFilter(), [words], MOST_IN_THREAD)).items
        matter = matter_of(mail.subject)
        known = {key_of(one): one for one in alike if matter_of(one.subject) == matter} | known
    asked: set[str] = set()
    found = _joined(mail, list(known.values()))
    for _ in range(_MOST_ROUNDS):
        if not (root := next((r for r in map(thread_of, found) if r not in asked), "")):
            break
        asked.add(root)
        more = await catalog.search(user, MailFilter(thread_of=root), limit=MOST_IN_THREAD)
        known = {key_of(one): one for one in more.items} | known
        found = _joined(mail, list(known.values()))
    return found[-MOST_IN_THREAD:]


def latest_of_each(mails: Sequence[Mail]) -> list[Mail]:
    """One mail for each thread, as far as these mails themselves tell."""
    left, latest = sorted(mails[:MOST_IN_THREAD], key=lambda one: one.at), []
    while left:
        latest.append(left[-1])
        joined = set(map(key_of, _joined(left[-1], left, partial=True)))
        left = [one for one in left if key_of(one) not in joined]
    return latest


def _joined(start: Mail, mails: Sequence[Mail], *, partial: bool = False) -> list[Mail]:
    """Those that lead to `start`: by their references, or else as answers on the same subject.

    Among `partial` mails, such as one side's, the parent that a mail names may be missing.
    """
    ordered = sorted(mails, key=lambda one: one.at)
    names = {
        key_of(one): {key_of(one), *(f"mail:{id}" for id in one.references)} for one in ordered
    }
    by_matter: defaultdict[str, list[Mail]] = defaultdict(list)
    for one in ordered:
        alike = by_matter[matter_of(one.subject)]
        parents = (old for old in reversed(alike) if _answers(one, old))
        if (partial or not one.references) and (parent := next(parents, None)):
            names[key_of(one)].add(key_of(parent))
        alike.append(one)
    reached = set(names.pop(key_of(start)))
    while near := [key for key, own in names.items() if own & reached]:
        reached.update(*map(names.pop, near))
    return [one for one in ordered if key_of(one) not in names]


def _answers(mail: Mail, earlier: Mail) -> bool:
    """A report that comes each week under one subject answers nothing."""
    if not (mail.sender and earlier.sender) or mail.at - earlier.at > _LONGEST_SILENCE:
        return False
    writer, first = mail.sender.address.lower(), earlier.sender.address.lower()
    readers, had = ({one.address.lower() for one in (*m.to, *m.cc)} for m in (mail, earlier))
    goes_back = writer != first and writer in had and first in readers
    was_there = writer in had or (writer == first and bool(readers & had))
    same_people = goes_back or (was_there and prefix_of(mail.subject) == "reply")
    return same_people and bool(matter_of(mail.subject))
