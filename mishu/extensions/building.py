"""From a declaration to an agent. Each protocol's library is loaded when it is first declared."""

import asyncio
import json
import ssl
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from importlib import import_module

from mishu.config.extensions import Declaration, DeclaredAgent, PythonExtension
from mishu.config.settings import Limits
from mishu.extensions import python_tools
from mishu.extensions.declared import Declared
from mishu.extensions.results import Keep
from mishu.extensions.skills import ToolSkill
from mishu.extensions.tool import BrokeOff, ExtensionError, Tool, Unavailable, Unreachable
from mishu.llm import LLMs
from mishu.skills.gateway import Gateway
from mishu.skills.registry import Registry
from mishu.skills.skill import Agent
from mishu.skills.wording import shorten

_MOST_SKILLS = 200
_ENVELOPE = 2**20  # room for an answer's words, beside its files in base64


@dataclass(frozen=True)
class Built:
    agent: Agent
    tools: dict[str, ToolSkill] = field(default_factory=dict)


class Builder:
    def __init__(
        self, registry: Registry, gateway: Gateway, models: LLMs, limits: Limits, keep: Keep
    ) -> None:
        self._registry, self._gateway, self._models = registry, gateway, models
        self._limits, self._keep = limits, keep
        self._tls: ssl.SSLContext | None = None

    async def build(
        self, id: str, declaration: Declaration, peer: Callable[[str], ToolSkill | None]
    ) -> Built:
        """Raises ExtensionError. Nothing is registered yet."""
        stated = declaration.model_dump(mode="json", exclude={"enabled"})
        if isinstance(declaration, DeclaredAgent):
            parts = self._registry, self._gateway, self._models, self._keep
            skill = Declared(f"{id}.ask", declaration, _digest(stated), *parts).skill()
            return Built(Agent(id, declaration.description, [skill], (f"{id}.",)))
        if isinstance(declaration, PythonExtension):
            tools = await asyncio.to_thread(python_tools.load, declaration)
        else:
            tools = await self._discover(declaration.kind, declaration, declaration.headers)
        if len(tools) > _MOST_SKILLS:
            raise ExtensionError(f"it has more than {_MOST_SKILLS} skills; disable some")

        def adapt(tool: Tool) -> ToolSkill:
            version = _digest([stated, tool.description, dict(tool.arguments), tool.effect])
            return ToolSkill(id, tool, version, self._keep, peer)

        skills: dict[str, ToolSkill] = {}
        for one in await asyncio.to_thread(list, map(adapt, tools)):
            if skills.setdefault(one.id, one) is not one:
                raise ExtensionError(f"two of its skills would both be called {one.id}")
        about = shorten(" ".join(tool.description for tool in tools), 300)
        return Built(Agent(id, about, [one.skill for one in skills.values()], (f"{id}.",)), skills)

    async def _discover(
        self, kind: str, declaration: Declaration, headers: dict[str, str]
    ) -> list[Tool]:
        protocol = await asyncio.to_thread(import_module, f"{__package__}.{kind}_tools")
        from mishu.extensions.wire import Wire, trusted

        self._tls = self._tls or await asyncio.to_thread(trusted)
        wire = Wire(headers, self._limits.attachment_bytes * 4 // 3 + _ENVELOPE, self._tls)
        try:
            async with asyncio.timeout(self._limits.tool_seconds):
                return list(await protocol.discover(declaration, wire))
        except (Unavailable, BrokeOff) as error:
            raise Unreachable(f"its server could not be used: {error}") from None
        except TimeoutError:
            raise Unreachable("its server did not answer in time") from None


def _digest(value: object) -> str:
    """Stands in a preview for the skill as it was. It is the same on every replica."""
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:20]
