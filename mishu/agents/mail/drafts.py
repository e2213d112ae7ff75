"""Send a mail that waits in Drafts, with any changes."""

from typing import Annotated, Any

from mishu.agents.mail import composing, earlier
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.items import attachment_item, id_of, person_at
from mishu.agents.mail.model import MailId
from mishu.agents.mail.writing import Draft, Write, Writing
from mishu.errors import ServiceError
from mishu.skills.outcomes import Done, Failed, Item, Outcome, Proposal
from mishu.skills.people import person_item
from mishu.skills.skill import Context
from mishu.skills.sources import Items, Said
from mishu.text.rewording import appended, prepended, replaced


class SendDraft(Write, frozen=True):
    drafts: Annotated[list[Item], Items("mail", "finish")]
    files: Annotated[list[Item], Items("file", "attach")] = []
    append: Annotated[str, Said("append")] = ""
    prepend: Annotated[str, Said("prepend")] = ""
    old: Annotated[str, Said("old")] = ""
    new: Annotated[str, Said("new")] = ""
    opened: bool = False  # the draft's own parts are among the arguments


class Drafts:
    def __init__(self, mailboxes: Mailboxes, writing: Writing) -> None:
        self._mailboxes, self._writing = mailboxes, writing

    async def send(self, context: Context, args: SendDraft) -> Outcome:
        say = context.say
        if len(args.drafts) != 1:
            return Failed(text=say("mail.one_draft"), declined=True)
        [item] = args.drafts
        mail, _ = await self._mailboxes.of(context.user).open(id_of(item), whole=True)
        values = dict(args)
        if not args.opened:
            body = args.body or composing.unsigned(context, earlier.text_of(say, mail))
            if (args.old or args.new) and replaced(body, args.old, args.new) == body:
                return Failed(
                    text=say("mail.not_in_draft", words=args.old or args.new), declined=True
                )
            rows = {"to": [] if args.to else mail.to, "cc": mail.cc, "bcc": mail.bcc}
            for name, row in rows.items():
                values[name] = [
                    *(person_item(person_at(context, a), a.address) for a in row),
                    *values[name],
                ]
            own = [
                attachment_item(item, at, one)
                for at, one in enumerate(mail.attachments)
                if not one.inline
            ]
            body = replaced(body, args.old, args.new)
            values |= {
                "body": prepended(appended(body, args.append), args.prepend),
                "subject": args.subject or mail.subject,
                "files": [*own, *args.files],
                "opened": True,
            }
        fields = {name: values[name] for name in Draft.model_fields if name in values}
        proposal = await self._writing.propose(context, Draft(**fields, mails=[item]))
        if not isinstance(proposal, Proposal):
            return proposal
        action = {"references": mail.references, "draft": mail.id.model_dump()}
        is_plainer = mail.html and not earlier.keeps_formatting(say, proposal.words, mail)
        note = say("mail.draft_goes_plain" if is_plainer else "mail.draft_goes")
        return proposal.model_copy(
            update={
                "title": say("mail.preview_draft"),
                "notes": [*proposal.notes, note],
                "action": proposal.action | action,
                "keep": SendDraft(**values).model_dump(mode="json", exclude={"drafts", "results"}),
            }
        )

    async def commit(self, context: Context, action_id: str, action: dict[str, Any]) -> Outcome:
        mailbox, draft = self._mailboxes.of(context.user), MailId(**action["draft"])
        await mailbox.open(draft)  # it may have been sent or changed from another program
        outcome = await self._writing.commit(context, action_id, action)
        if not isinstance(outcome, Done) or outcome.trouble:
            return outcome
        try:
            await mailbox.move([draft], await mailbox.folder_for("trash"))
        except ServiceError:  # the mail has gone, whatever becomes of its draft
            text = f"{outcome.text}\n{context.say('mail.draft_stays')}"
            return outcome.model_copy(update={"text": text})
        return outcome
