"""Mail that a rule sends: how it is marked, and what must never set it off (RFC 3834)."""

import re
from hashlib import sha256

from mishu.agents.mail.automatic import is_automatic, is_delivery_report
from mishu.agents.mail.composing import Letter
from mishu.agents.mail.connector.handling import TRAIL, Handling
from mishu.agents.mail.connector.parsing import local_part
from mishu.agents.mail.connector.wording import wording
from mishu.agents.mail.model import Mail
from mishu.agents.mail.ownership import is_mine, own_addresses
from mishu.profiles.model import User
from mishu.skills.outcomes import Item
from mishu.skills.skill import Context
from mishu.skills.wording import shorten
from mishu.text.addresses import is_email

_MOST_HOPS = 5
_LIST_KEEPER = re.compile(r"owner-|[^@]*-(?:request|owner|bounces?)[+@]", re.IGNORECASE)


def as_trigger(item: Item, handling: Handling) -> Item:
    """With this item in focus, whatever mail is written is a rule's."""
    return item.model_copy(update={"data": item.data | {"trail": handling.trail}})


def as_read(item: Item) -> Item:
    """With this in focus, what is written is the user's own again."""
    return item.model_copy(update={"data": {k: v for k, v in item.data.items() if k != "trail"}})


def is_by_rule(context: Context) -> bool:
    return any("trail" in one.data for one in context.focus.latest("mail"))


def marks(context: Context, *, is_reply: bool) -> dict[str, str]:
    """The headers of a mail that a rule sends. One that the user sends has none."""
    if not is_by_rule(context):
        return {}
    trail = context.focus.latest("mail")[0].data["trail"]
    return {
        "Auto-Submitted": "auto-replied" if is_reply else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        TRAIL: " ".join([*trail, _mark(context.user)]),
    }


def may_loop(user: User, mail: Mail, handling: Handling) -> bool:
    """To forward a bounce to the address that bounced would bring another."""
    is_unmarked_answer = is_automatic(mail) and not mail.automated
    is_answer = handling.is_answer or is_unmarked_answer or is_delivery_report(mail)
    return is_answer or _mark(user) in handling.trail or len(handling.trail) >= _MOST_HOPS


def answer_to(user: User, mail: Mail, handling: Handling, *, personal: bool) -> str:
    """The one address that an automatic reply may go to, if any.

    A `personal` reply is only for mail that names the user in To or Cc.
    """
    is_impersonal = mail.automated or is_automatic(mail) or handling.wants_no_answer
    if not mail.sender or is_impersonal or handling.trail:
        return ""
    address = mail.sender.address
    is_robot = any(
        _LIST_KEEPER.match(one) or local_part(one) in wording().robots
        for one in (address, handling.return_path)
    )
    if is_robot or is_mine(user, mail.sender) or not is_email(address):
        return ""
    is_named = any(is_mine(user, one) for one in (*mail.to, *mail.cc))
    return address if is_named or not personal else ""


def out_of_office(reply: Letter, original: Mail) -> Letter:
    """It is in the thread, but quotes nothing, so it cannot carry a forger's words to anyone."""
    references = list(filter(None, [*original.references, original.id.message_id]))
    subject = f"Auto: {shorten(original.subject, 200)}".rstrip()
    changes = {"originals": [], "quoted": [], "references": references, "subject": subject}
    return reply.model_copy(update={"kind": "send"} | changes)


def _mark(user: User) -> str:
    return sha256(min(own_addresses(user), default=user.id).encode()).hexdigest()[:16]
