"""The follow-up agent's card and skill."""

from dataclasses import replace

from mishu.agents.followups.chasing import Chase, Chasing
from mishu.agents.followups.mailroom import Mailroom
from mishu.agents.followups.nudges import Nudges
from mishu.skills.batches import with_batches
from mishu.skills.registry import Registry
from mishu.skills.routine.suggestions import Templates
from mishu.skills.skill import Agent, Sending, Skill


def followups_agent(mailroom: Mailroom, registry: Registry, templates: Templates) -> Agent:
    nudges = Nudges(mailroom)
    skill = Skill(
        "followup.chase",
        "Chase those who have not replied to a mail that the user sent, on its thread.",
        Sending,
        "send",
        nudges.run,
        nudges.commit,
        transfers=True,
    )
    agent = Agent("followups", "Chases those who owe the user a reply.", [skill], ("followup.",))
    # Who is chased is known only once the skill runs, so the batch is inside it.
    [batched] = with_batches(agent).skills
    chasing = Chasing(mailroom, batched, registry, templates)
    return replace(agent, skills=[replace(batched, args=Chase, run=chasing.run)])
