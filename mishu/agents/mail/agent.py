"""The mail agent's card and skills."""

from functools import partial

from mishu.agents.mail.attachments import Attachments, PickAttachments
from mishu.agents.mail.catalog import MailCatalog
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.correspondence import Correspondence, Whose
from mishu.agents.mail.drafts import Drafts, SendDraft
from mishu.agents.mail.finding import Find, Finding
from mishu.agents.mail.listing import Listing, Search, Triage
from mishu.agents.mail.locating import Locator
from mishu.agents.mail.query import Searcher
from mishu.agents.mail.reading import Read, Reading
from mishu.agents.mail.summing import Summarize, Summing
from mishu.agents.mail.tidying import Delete, MakeFolder, Mark, Move, PutBack, Tidying
from mishu.agents.mail.viewing import open_mail
from mishu.agents.mail.writing import Draft, Forward, Reply, Send, Writing
from mishu.agents.papers import Papers
from mishu.documents import Reader
from mishu.skills.skill import Agent, Skill


def mail_agent(
    mailboxes: Mailboxes, catalog: MailCatalog, reader: Reader, papers: Papers, marks_seen: bool
) -> Agent:
    searcher = Searcher(catalog, mailboxes, papers.company_domains)
    finding, people = Finding(searcher), Correspondence(searcher)
    listing = Listing(searcher, catalog, people)
    reading = Reading(mailboxes, searcher, reader)
    writing = Writing(mailboxes, catalog, papers, marks_seen)
    summing, attachments = Summing(catalog, reading), Attachments(Locator(mailboxes, catalog))
    tidying, drafts = Tidying(mailboxes), Drafts(mailboxes, writing)
    skills = [
        Skill(
            "mail.search",
            "List or count mails. Not for what a mail says.",
            Search,
            "read",
            listing.search,
        ),
        Skill("mail.find", "Settle which mails another step is about.", Find, "read", finding.find),
        Skill("mail.senders", "Settle who wrote some mails.", Whose, "read", people.senders),
        Skill("mail.silent", "Settle who has not replied to a mail.", Whose, "read", people.silent),
        Skill(
            "mail.triage", "Sort new mail by what needs a reply.", Triage, "read", listing.triage
        ),
        Skill(
            "mail.read",
            "Show a mail, or answer a question from it or its attachment.",
            Read,
            "read",
            reading.read,
            transfers=True,
        ),
        Skill(
            "mail.summarize",
            "Give the gist of mails or a thread.",
            Summarize,
            "read",
            summing.summarize,
            transfers=True,
        ),
        Skill(
            "mail.attachments",
            "Settle which attachments another step is about.",
            PickAttachments,
            "read",
            attachments.pick,
            transfers=True,
        ),
        Skill(
            "mail.send",
            "Send a new mail, perhaps with files. Not an answer to a mail.",
            Send,
            "send",
            writing.send,
            writing.commit,
            transfers=True,
        ),
        Skill(
            "mail.reply",
            "Answer a mail in its thread.",
            Reply,
            "send",
            writing.reply,
            writing.commit,
            transfers=True,
        ),
        Skill(
            "mail.forward",
            "Pass mails on with their attachments.",
            Forward,
            "send",
            writing.forward,
            writing.commit,
            transfers=True,
        ),
        Skill(
            "mail.draft",
            "Keep a mail, reply or forward in Drafts, unsent.",
            Draft,
            "change",
            writing.draft,
            transfers=True,
        ),
        Skill(
            "mail.send_draft",
            "Send a mail that is in Drafts, with any changes.",
            SendDraft,
            "send",
            drafts.send,
            drafts.commit,
            transfers=True,
        ),
        Skill("mail.mkdir", "Make a mail folder.", MakeFolder, "change", tidying.make_folder),
        Skill(
            "mail.move",
            "Move mails to a folder, or archive them.",
            Move,
            "change",
            tidying.move,
            tidying.commit,
            sometimes_proposes=True,
            announce=tidying.announce_move,
        ),
        Skill(
            "mail.delete", "Move mails to Trash.", Delete, "change", tidying.delete, tidying.commit
        ),
        Skill(
            "mail.mark",
            "Mark mails read, unread, flagged or not.",
            Mark,
            "change",
            tidying.mark,
            announce=tidying.announce_mark,
        ),
        Skill(
            "mail.put_back", "Take back a move or a deletion.", PutBack, "change", tidying.put_back
        ),
        Skill(
            "mail.discard", "Take back the saving of a draft.", Delete, "change", tidying.discard
        ),
    ]
    return Agent(
        id="mail",
        description="Finds, reads, writes and tidies the user's mail.",
        skills=skills,
        allowed=("mail.",),
        contents={"attachment": attachments.content},
        opens={"mail": partial(open_mail, Locator(mailboxes, catalog))},
    )
