"""The prose agent's card, and its skill for text that the user typed."""

from typing import Annotated

from mishu.agents.prose.writer import MOST_SHOWN, Writer
from mishu.llm import LLMUnavailable
from mishu.skills.acts import REWRITE
from mishu.skills.outcomes import Done, Failed, Item, Outcome
from mishu.skills.skill import Agent, Args, Context, Skill
from mishu.skills.sources import Whole
from mishu.skills.wording import excerpt


class Rewrite(Args, frozen=True):
    request: Annotated[str, Whole()]


def prose_agent(writer: Writer) -> Agent:
    async def rewrite(context: Context, args: Rewrite) -> Outcome:
        try:
            words = await writer.rewrite(context, args.request)
        except LLMUnavailable as error:
            why = context.say("prose.over_budget") * (error.why == "budget")
            return Failed(text=why + context.say("prose.unavailable"), declined=True)
        return Done(
            text=context.say.quote(words, MOST_SHOWN),
            items=[Item(kind="text", key="rewritten", label=excerpt(words, MOST_SHOWN))],
        )

    about = "Translate or reword text typed in the message."
    # As a transfer, it is not cut off and tried again: the model keeps its own time limit.
    skill = Skill(REWRITE, about, Rewrite, "read", rewrite, transfers=True)
    return Agent("prose", "Translates and rewords.", [skill], allowed=("prose.",))
