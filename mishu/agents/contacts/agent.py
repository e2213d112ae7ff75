"""The contacts agent: who someone is, how to reach them, and adding someone new."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from mishu.agents.contacts.adding import Add, Adding
from mishu.agents.contacts.finding import Detail, Find, Less, less
from mishu.agents.contacts.looking_up import LookingUp, Lookup
from mishu.agents.contacts.offering import Offering
from mishu.agents.contacts.signed import Mails, Signatures
from mishu.profiles.store import Users
from mishu.skills.outcomes import Outcome
from mishu.skills.own_files import Own, find_own
from mishu.skills.skill import Agent, Context, Skill


def _in_thread(
    handler: Callable[[Context, Any], Outcome],
) -> Callable[[Context, Any], Awaitable[Outcome]]:
    """Words may fit thousands of people, and other users must not wait for that."""
    return lambda context, args: asyncio.to_thread(handler, context, args)


def contacts_agent(users: Users, mails: Mails) -> Agent:
    signatures = Signatures(mails)
    adding, offering = Adding(users, signatures), Offering(signatures)
    skills = [
        Skill("contacts.find", "Settle whom another step is for.", Find, "read", offering.find),
        Skill("contacts.own", "Find someone's own file of a kind.", Own, "read", find_own),
        Skill("contacts.less", "Leave some people out of a group.", Less, "read", _in_thread(less)),
        Skill(
            "contacts.detail",
            "Give someone's number or address as words.",
            Detail,
            "read",
            offering.detail,
        ),
        Skill(
            "contacts.lookup",
            "Tell someone's details, or who has a role.",
            Lookup,
            "read",
            LookingUp(signatures).lookup,
        ),
        Skill(
            "contacts.add",
            "Add a contact, or a detail of one.",
            Add,
            "change",
            adding.add,
            adding.commit,
            sometimes_proposes=True,
            announce=adding.announce,
        ),
    ]
    return Agent("contacts", "Knows the user's people.", skills, allowed=("contacts.",))
