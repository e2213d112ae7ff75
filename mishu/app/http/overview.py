"""What an operator looks at first: health, figures, and what Mishu can do."""

from importlib.metadata import version

from pydantic import BaseModel, Field

from mishu.agents.knowledge.agent import ASK
from mishu.app.http.routing import Call, Route
from mishu.config.versions import Wording
from mishu.config.workflows import Workflow
from mishu.extensions.status import SkillStatus
from mishu.intent.taught import arguments_of, extension_skills
from mishu.operations.figures import Overview
from mishu.skills.vocabulary import vocabulary
from mishu.storage.errors import Unavailable


class Check(BaseModel):
    part: str
    name: str = ""
    ok: bool
    detail: str = ""


class Checks(BaseModel):
    release: str
    checks: list[Check]


class Period(BaseModel, extra="forbid"):
    hours: int = Field(default=24, ge=1, le=90 * 24)


class AgentCard(BaseModel):
    id: str
    description: str
    skills: list[SkillStatus]


class Catalog(BaseModel):
    agents: list[AgentCard]
    workflows: list[Workflow] = Field(description="Those in the settings; users' are their own.")
    skills: list[str] = Field(description="What an example may be marked with.")
    slots: list[str]
    contexts: list[str]
    prompts: dict[str, Wording] = Field(description="As they are with no version.")
    thresholds: dict[str, float] = Field(description="As they are with no version.")
    has_model: bool


async def health(call: Call[None]) -> Checks:
    """Check the parts that the answering replica depends on."""
    assistant = call.assistant
    checks = [Check(part="understanding", ok=not assistant.notice, detail=assistant.notice or "")]
    checks += [
        Check(part="model", name=one.settings.model, ok=one.is_up)
        for one in assistant.models.endpoints
    ]
    try:
        fault = await assistant.operations.fault()
        checks += [
            Check(part="database", ok=True),
            Check(part="version", ok=not fault, detail=fault),
        ]
        checks += [
            Check(part="extension", name=one.id, ok=one.state == "enabled", detail=one.problem)
            for one in await assistant.extensions.all()
            if one.state != "disabled"
        ]
    except Unavailable as error:
        checks.append(Check(part="database", ok=False, detail=str(error)))
    return Checks(release=version("mishu"), checks=checks)


async def figures(call: Call[None]) -> Overview:
    """Count turns, questions, failures, latency and model cost, over every replica."""
    return await call.assistant.operations.figures.overview(call.query(Period).hours)


async def catalog(call: Call[None]) -> Catalog:
    """List the agents, skills and workflows, and what a version may name."""
    editions, settings = call.assistant.operations.editions, call.backend.settings
    prompts, labels = editions.models.prompts, vocabulary()
    added = extension_skills(editions.registry)
    agents = [
        AgentCard(
            id=agent.id,
            description=agent.description,
            skills=[
                SkillStatus(
                    id=skill.id,
                    description=skill.description,
                    effect=skill.effect,
                    examples=len(skill.examples),
                )
                for skill in agent.skills
            ],
        )
        for agent in editions.registry.agents.values()
    ]
    return Catalog(
        agents=agents,
        workflows=settings.workflows,
        skills=[*labels.skills, ASK, *(skill.id for skill in added)],
        slots=list(
            dict.fromkeys([*labels.slots, *(n for one in added for n in arguments_of(one))])
        ),
        contexts=labels.contexts,
        prompts={name: prompts.wording(name) for name in prompts.names},
        thresholds=settings.intent.thresholds.model_dump(exclude={"consent"}),
        has_model=bool(editions.models.endpoints),
    )


ROUTES = (
    Route("GET", "/v1/admin/health", "admin", health, response=Checks),
    Route("GET", "/v1/admin/figures", "admin", figures, response=Overview, query=Period),
    Route("GET", "/v1/admin/catalog", "admin", catalog, response=Catalog),
)
