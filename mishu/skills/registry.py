"""Every agent and skill, by id."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from mishu.skills.outcomes import Item
from mishu.skills.skill import Agent, Context, Skill
from mishu.skills.vocabulary import vocabulary


class Registry:
    """Agents come and go while turns run, so a change replaces each collection whole."""

    def __init__(self, agents: Iterable[Agent] = ()) -> None:
        self.agents: dict[str, Agent] = {}
        self.skills: dict[str, Skill] = {}
        self.with_examples: tuple[Skill, ...] = ()
        for agent in agents:
            self.add(agent)

    def add(self, agent: Agent) -> None:
        """It takes the place of any agent with its id."""
        for skill in agent.skills:
            if not skill.id.startswith(agent.allowed):
                raise ValueError(f"the agent {agent.id} is not allowed the skill {skill.id}")
            if skill.effect == "send" and not skill.commit:
                raise ValueError(f"{skill.id} sends, so it needs a preview and a commit")
        self._keep(self.agents | {agent.id: agent})

    def remove(self, agent_id: str) -> None:
        self._keep({id: agent for id, agent in self.agents.items() if id != agent_id})

    def _keep(self, agents: dict[str, Agent]) -> None:
        self.agents = agents
        self.skills = {skill.id: skill for agent in agents.values() for skill in agent.skills}
        self.with_examples = tuple(skill for skill in self.skills.values() if skill.examples)

    def offered(self, context: Context, skill_id: str) -> tuple[Skill | None, Context]:
        """The skill, unless the version has switched it off, and its agent's own time limits."""
        skill = self.skills.get(skill_id)
        for id, own in context.agents.items():
            if id in self.agents and skill in self.agents[id].skills:
                seconds = own.model_dump(
                    include={"tool_seconds", "agent_seconds"}, exclude_none=True
                )
                limited = replace(context, limits=context.limits.model_copy(update=seconds))
                ids = {skill_id, vocabulary().traits(skill_id).counts_as}
                return skill if own.enabled and ids.isdisjoint(own.skills_off) else None, limited
        return skill, context

    def takes(self, skill_id: str, argument: str = "") -> bool:
        """Whether the skill is still there, and still has that argument."""
        skill = self.skills.get(skill_id)
        return skill is not None and argument in ("", *skill.args.model_fields)

    def as_another(self, skill_id: str, other_id: str) -> dict[str, str]:
        """What tells a skill which other it stands in for, as a draft must know that it replies."""
        tells = self.takes(other_id, "kind") and skill_id != other_id
        return {"kind": skill_id.partition(".")[2]} if tells else {}

    async def fetch(self, context: Context, item: Item) -> bytes:
        """An item's bytes, from the agent that owns its kind."""
        owner = next(agent for agent in self.agents.values() if item.kind in agent.contents)
        return await owner.contents[item.kind](context, item)

    async def open(self, context: Context, kind: str, reference: str) -> Any:
        """A whole item, from the agent that owns its kind."""
        owner = next(agent for agent in self.agents.values() if kind in agent.opens)
        return await owner.opens[kind](context, reference)

    async def versions(self, context: Context, items: Iterable[Item]) -> dict[str, str]:
        """By key, what is there now, for those of the items whose kind has versions."""
        readers = {
            kind: read for one in self.agents.values() for kind, read in one.versions.items()
        }
        return {i.key: await readers[i.kind](context, i) for i in items if i.kind in readers}
