"""The usual design: a tool-calling supervisor over three agents, checkpointed by the stock saver.

Its tools are Mishu's own skills, on the same connectors and index, so only the orchestration
differs. It is spared tokens, limits, history and traces, and passes found items by reference.
"""

import asyncio
import sys
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from aiohttp import web
from langchain.agents import create_agent
from langchain.tools import ToolRuntime, tool
from langchain_core.tools import BaseTool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from benchmarks.load.floor import serve
from mishu.app.logs import configure_logging
from mishu.app.startup import load_assistant
from mishu.config.settings import load_settings
from mishu.skills.gateway import Gateway, Preview
from mishu.skills.outcomes import Done, Item, Proposal
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context

MAILS, FILES = Selector(resource="mail"), Selector(resource="file")


@dataclass
class Desk:
    """One conversation's way to the skills."""

    gateway: Gateway
    context: Context
    session: str
    found: list[Item] = field(default_factory=list)
    preview: Preview | None = None

    async def run(self, skill: str, **args: Any) -> str:
        outcome = await self.gateway.run(self.context, skill, args)
        if isinstance(outcome, Proposal):
            self.preview = self.gateway.freeze(self.context, skill, outcome)
            return str(outcome.fields)
        assert isinstance(outcome, Done), outcome
        self.found += outcome.items
        return "\n".join([outcome.text, *(item.label for item in outcome.items)])

    def take(self, kind: str) -> list[Item]:
        return [item for item in self.found if item.kind == kind]


Runtime = ToolRuntime[Any]


@tool
async def find_mail(sender: str, topic: str, when: str, runtime: Runtime) -> str:
    """Find one mail."""
    which = MAILS.having("from", sender).having("topic", topic).having("time", when)
    return await runtime.context.run("mail.find", which=which, purpose="answer")


@tool
async def search_mail(unread: bool, runtime: Runtime) -> str:
    """List mails."""
    which = MAILS.having("unread", "unread") if unread else MAILS
    return await runtime.context.run("mail.search", which=which)


@tool
async def draft_reply(body: str, runtime: Runtime) -> str:
    """Prepare a reply to the mail found, with the files found, for the user to confirm."""
    desk = runtime.context
    return await desk.run("mail.reply", body=body, mails=desk.take("mail"), files=desk.take("file"))


@tool
async def find_file(file: str, runtime: Runtime) -> str:
    """Find one file."""
    return await runtime.context.run("drive.find", which=FILES.having("file", file))


@tool
async def search_drive(file: str, runtime: Runtime) -> str:
    """List files."""
    return await runtime.context.run("drive.search", which=FILES.having("file", file))


@tool
async def draft_text(who: str, body: str, runtime: Runtime) -> str:
    """Prepare a text message for the user to confirm."""
    desk = runtime.context
    await desk.run("contacts.find", who=who, need="phone")
    return await desk.run("sms.send", to=desk.take("person"), body=body)


@tool
async def send(runtime: Runtime) -> str:
    """Send what the user has confirmed."""
    desk = runtime.context
    return (await desk.gateway.commit(desk.context, desk.preview)).text


def delegate(model: ChatOpenAI, name: str, tools: list[BaseTool]) -> BaseTool:
    agent = create_agent(model, tools, system_prompt=f"You handle {name}.", checkpointer=False)

    @tool(name, description=f"Give the {name} agent a task.")
    async def ask(task: str, runtime: Runtime) -> str:
        state = await agent.ainvoke({"messages": [("user", task)]}, context=runtime.context)
        return state["messages"][-1].content

    return ask


async def main(config: Path, model_url: str) -> None:
    settings, desks = load_settings(config), dict[str, Desk]()
    model = ChatOpenAI(base_url=model_url, model="scripted", api_key="none")
    agents = [
        delegate(model, "mail", [find_mail, search_mail, draft_reply, send]),
        delegate(model, "drive", [find_file, search_drive]),
        delegate(model, "sms", [draft_text, send]),
    ]
    async with (
        load_assistant(settings) as mishu,
        AsyncSqliteSaver.from_conn_string(str(config.with_name("usual.db"))) as saver,
    ):
        supervisor = create_agent(model, agents, system_prompt="Delegate.", checkpointer=saver)

        async def chat(request: web.Request) -> web.Response:
            message, user_id = await request.json(), request.headers["X-User"]
            user, session = await mishu.users.get(user_id), message["session_id"]
            context, _ = await mishu.contexts.of(user, datetime.fromisoformat(message["sent_at"]))
            if user_id not in desks or desks[user_id].session != session:
                desks[user_id] = Desk(mishu.dispatcher.gateway, context, session)
            state = await supervisor.ainvoke(
                {"messages": [("user", message["text"])]},
                {"configurable": {"thread_id": session}},
                context=desks[user_id],
                durability="exit",  # the fastest that still keeps the conversation
            )
            return web.json_response({"text": state["messages"][-1].content})

        await serve(chat, settings.server.port)


if __name__ == "__main__":
    configure_logging()
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2]))
