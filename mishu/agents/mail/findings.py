"""Mails and their attachments, as texts that may answer a question."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from mishu.agents.mail import struck
from mishu.agents.mail.automatic import bulk_kind
from mishu.agents.mail.catalog import IndexedMail, MailFilter
from mishu.agents.mail.imitation import Imitations
from mishu.agents.mail.items import correspondents, key_of, mail_item, person_at, thread_of
from mishu.agents.mail.meetings import meeting_lines
from mishu.agents.mail.model import Mail
from mishu.agents.mail.ownership import author_of, is_by_me, is_mine
from mishu.agents.mail.query import Searcher
from mishu.agents.mail.sections import said_in
from mishu.agents.mail.subjects import bare_subject
from mishu.agents.mail.thread_finding import thread
from mishu.memory.index import Unread
from mishu.skills.findings import Findings, look_ups
from mishu.skills.outcomes import Done, Item
from mishu.skills.questions import cited, question_of
from mishu.skills.skill import Context
from mishu.skills.unread import not_searched
from mishu.skills.wording import shorten
from mishu.text.questions.choosing import choose
from mishu.text.questions.question import Question
from mishu.text.questions.records import Record

_BY_WORDS, _BY_PEOPLE, _BY_MEANING = 30, 15, 8
_MOST_IN_THREAD = 40
_MOST_PEOPLE = 12  # of a mail, whose names it is found by


class MailPlace:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher, self._catalog = searcher, searcher.catalog

    async def is_there(self, context: Context) -> bool:
        return bool(context.user.mail)

    async def find(self, context: Context, question: Question) -> Findings:
        user, anywhere, searches = context.user, MailFilter(), look_ups(question)
        found = [await self._catalog.search(user, anywhere, one, _BY_WORDS) for one in searches]
        words = searches[-1] if searches and question.matter else []
        for where in _narrower(question):
            found.append(await self._catalog.search(user, where, words, _BY_PEOPLE))
        alike = await self._catalog.similar(user, question.text, anywhere, _BY_MEANING)
        mails = [*(mail for one in found for mail in one.items), *(mail for mail, _ in alike)]
        findings = await self._findings(context, question, mails)
        waiting, partly = await self._catalog.unread(user, anywhere)
        skipped = [one for mail in partly.items for one in mail.skipped]
        findings.gaps += (
            [] if all(one.complete for one in found) else [context.say("skills.partial")]
        )
        findings.gaps += not_searched(context.say, "mail", Unread(waiting, partly.total, skipped))
        return findings

    async def beside(self, context: Context, question: Question, items: Sequence[Item]) -> Findings:
        findings = Findings()
        for item in (one for one in items if one.kind == "mail"):
            mails = (await thread(self._catalog, context.user, item))[-_MOST_IN_THREAD:]
            findings.add(await self._findings(context, question, mails, item.data["thread"]))
        return findings

    async def _findings(
        self, context: Context, question: Question, mails: Sequence[Mail], thread: str = ""
    ) -> Findings:
        if not (mails := list({key_of(mail): mail for mail in mails}.values())):
            return Findings()
        if searches := look_ups(question):
            mails = await self._catalog.with_passages(context.user, mails, searches[-1])
        imitations = await self._searcher.imitations(context)
        return await asyncio.to_thread(findings_in, context, mails, thread, imitations)


def _narrower(question: Question) -> list[MailFilter]:
    """A person's mail of some day may have none of the question's words."""
    people = question.people
    filters = [MailFilter(senders=people), MailFilter(recipients=people)] if people else []
    for window in [one.windows[0] for one in question.having("time")][:1]:
        filters.append(MailFilter(senders=people, since=window.since, until=window.until))
    return filters


def findings_in(
    context: Context, mails: Sequence[Mail], thread: str = "", imitations: Imitations | None = None
) -> Findings:
    """`thread` is given where they are known to be of one."""
    findings = Findings()
    for mail in mails:
        item = mail_item(context, mail)
        record = _record(context, mail, item.label)
        warning = imitations.warning(mail) if imitations else ""
        record = replace(record, thread=thread or record.thread, warning=warning)
        findings.items[record.key] = [item, *correspondents([item])]
        findings.records += [record, *_attached(context, mail, record)]
    return findings


def last_word(
    context: Context, text: str, mails: Sequence[Mail], imitations: Imitations, *, is_final: bool
) -> Done | None:
    """The answer from a whole thread, if its mails' own words have one. Blocks."""
    question, findings = (
        question_of(context, text),
        findings_in(context, mails, thread_of(mails[0]), imitations),
    )
    question = question.but(order=question.order or ("final" if is_final else ""))
    if not (question.needs or question.kinds):
        return None
    answer = choose(question, findings.records, context.now, {thread_of(mails[0])})
    if not (answer and answer.is_whole):
        return None
    record, (passage, lines) = answer.match.record, cited(context, question, answer)
    mail, *people = findings.items[record.key]
    return Done(
        text="\n".join(lines),
        items=[Item(kind="text", key=mail.key, label=shorten(passage, 600))],
        opened=[mail],
        mentions=[mail, *people],
        texts=[(one.label, one.text) for one in findings.records],
    )


def _record(context: Context, mail: Mail, label: str) -> Record:
    user, say = context.user, context.say
    author = author_of(user, mail)
    everyone = [one for one in (author, *mail.to, *mail.cc) if one and not is_mine(user, one)]
    people = ((one, person_at(context, one)) for one in everyone[:_MOST_PEOPLE])
    names = (
        f"{one.name} {person.name} {person.role} {one.address.partition('@')[2].partition('.')[0]}"
        for one, person in people
    )
    passages = mail.passages if isinstance(mail, IndexedMail) else []
    later = [text for source, text in passages if not (source.attachment or source.folded)]
    meeting = meeting_lines(say, mail.meeting) if mail.meeting else []
    lines = "\n".join([*meeting, said_in(mail), *later]).splitlines()
    return Record(
        key=key_of(mail),
        label=label,
        title=bare_subject(mail.subject),
        text=struck.worded(say, "\n".join(dict.fromkeys(lines))),
        about=" ".join(names),
        at=mail.at,
        happens=mail.meeting.start if mail.meeting and _is_placed(mail) else None,
        thread=thread_of(mail),
        author=author.address.lower() if author else "",
        people=frozenset(one.address.lower() for one in everyone),
        is_mine=is_by_me(user, mail),
        is_bulk="adverts" in (kinds := bulk_kind(context, mail))
        or ("newsletters" in kinds and not mail.list_address),
    )


def _is_placed(mail: Mail) -> bool:
    return bool(mail.meeting and mail.meeting.start and mail.meeting.start.tzinfo)


def _attached(context: Context, mail: Mail, record: Record) -> list[Record]:
    texts = defaultdict[str, list[str]](list)
    for source, text in mail.passages if isinstance(mail, IndexedMail) else []:
        texts[source.attachment].append(text)
    return [
        replace(
            record,
            label=context.say("mail.in_attachment", mail=record.label, name=shorten(name, 60)),
            title=name.rpartition(".")[0] or name,
            text="\n".join(parts),
            about=f"{record.title} {record.about}",
            is_attached=True,
        )
        for name, parts in texts.items()
        if name
    ]
