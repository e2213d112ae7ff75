"""The skill that settles which of some mails' attachments are meant."""

from mishu.agents.mail.items import attachment_item, id_of
from mishu.agents.mail.locating import Locator
from mishu.agents.mail.sections import said_in
from mishu.errors import ServiceError
from mishu.skills.outcomes import Ambiguous, Done, Failed, Item, NotFound, Outcome
from mishu.skills.picking import counted, narrow, settle, spared
from mishu.skills.selectors import Selector
from mishu.skills.skill import Args, Context
from mishu.text.description import describe


class PickAttachments(Args, frozen=True):
    mails: list[Item]
    described: list[str] = []
    spare: list[str] = []  # descriptions of mails or of attachments
    count: str = ""  # how many the user said that there are


class Attachments:
    def __init__(self, locator: Locator) -> None:
        self._locator = locator

    async def pick(self, context: Context, args: PickAttachments) -> Outcome:
        say, items = context.say, []
        for item in [one for one in args.mails if one.data["attachments"]] or args.mails:
            mail, _ = await self._locator.open(context.user, id_of(item))
            items += [
                attachment_item(item, place, one) for place, one in enumerate(mail.attachments)
            ]
        if not items:
            return Failed(text=say("mail.no_attachments", mail=args.mails[0].label), declined=True)
        for words in args.spare:
            mails = {mail.key for mail in spared(context, args.mails, words)}
            out = [one for one in items if one.data["mail"]["key"] in mails]
            out = out if 0 < len(out) < len(items) else spared(context, items, words)
            if len(out) in (0, len(items)):
                question = say("mail.which_exactly", words=words)
                return Ambiguous(text=question, candidates=items)
            items = [one for one in items if one not in out]
        chosen: list[Item] = []
        for words in args.described:
            wanted = describe(words, context.lexicon)
            if not (wanted.needs or wanted.types):
                continue
            fitting = narrow(context, words, items)
            if not fitting and (
                len(items) > len(args.mails) or any(n.strict for n in wanted.needs)
            ):
                return NotFound(
                    text=say("mail.no_such_attachment", what=words),
                    topic="choice",
                    candidates=items,
                )
            is_one = wanted.needs and not (words.endswith("s") or args.count)
            if len(fitting) > len(args.mails) and is_one:
                return settle(context, fitting, say("mail.which_attachment"), several=False)
            chosen += fitting
        chosen = list({one.key: one for one in chosen}.values()) or items
        how_many = Selector(resource="attachment", count=args.count)
        return counted(context, how_many, chosen) or Done(items=chosen)

    async def contents(self, context: Context, item: Item) -> tuple[str, list[tuple[str, bytes]]]:
        """What a mail says, and each of its attachments' names and bytes, less its own pictures."""
        mail, contents = await self._locator.open(context.user, id_of(item), whole=True)
        pairs = zip(mail.attachments, contents, strict=False)
        return said_in(mail), [(one.name, content) for one, content in pairs if not one.inline]

    async def content(self, context: Context, item: Item) -> bytes:
        _, contents = await self._locator.open(context.user, id_of(item), whole=True)
        if item.data["place"] >= len(contents):
            raise ServiceError("imap", "gone")
        return contents[int(item.data["place"])]
