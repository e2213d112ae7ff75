"""Act for a user between turns, under the same guards as in one."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mishu.agents.mail.items import correspondents
from mishu.agents.mail.rule_mail import as_read
from mishu.config.takeover import Rule
from mishu.intent.plan import referred
from mishu.operations.loaded_versions import LoadedVersion
from mishu.profiles.store import Users
from mishu.skills.errands import ARRIVED, Errand, ErrandStep, Origin
from mishu.skills.force_preview import HELD
from mishu.skills.gateway import Gateway, Preview
from mishu.skills.outcomes import Ambiguous, Changed, Done, Failed, Item, Outcome, Proposal
from mishu.skills.skill import Context, Focus
from mishu.supervisor.contexts import Contexts
from mishu.supervisor.notices import Notices
from mishu.supervisor.takeover.rules import holding


@dataclass(frozen=True)
class Runs:
    """`mishu.skills.errands.Unattended` says what each method promises."""

    users: Users
    contexts: Contexts
    gateway: Gateway
    notices: Notices
    takeover_rules: Sequence[Rule]
    edition_for: Callable[[str, str], Awaitable[LoadedVersion]]  # a user, in a conversation

    async def context(self, origin: Origin) -> Context | None:
        if not (user := await self.users.get(origin.user_id)):
            return None
        context, _ = await self.contexts.of(user, None)
        context = (await self.edition_for(user.id, origin.session_id)).applied(context)
        say = replace(context.say, language=origin.language)
        return replace(context, say=say, session_id=origin.session_id)

    async def carry_out(
        self,
        context: Context,
        errand: Errand,
        action_id: str,
        *,
        arrived: Sequence[Item] = (),
        words: str = "",
        also_to: Sequence[str] = (),
    ) -> Done | Failed:
        if earlier := await self.gateway.begun(context, action_id):
            return earlier
        focus = Focus(errand.mentioned, errand.listed)
        context = replace(context, preview_all=True, cleared=errand.cleared, focus=focus)
        outcome = await self._propose(context, errand, list(arrived), words)
        if isinstance(outcome, Proposal):
            frozen = self.gateway.freeze(context, errand.goal.skill, outcome)
            preview = frozen.model_copy(update={"id": action_id})
            refusal = self._refusal(context, preview, [*errand.recipients, *also_to])
            outcome = refusal or await self.gateway.commit(context, preview)
        match outcome:
            case Done() | Failed():
                return outcome
            case Changed():
                return Failed(text=outcome.why or context.say("skills.errand_changed"), retry=True)
        question = getattr(outcome, "text", "")
        return Failed(text=context.say("skills.errand_asks", question=question), declined=True)

    async def _propose(
        self, context: Context, errand: Errand, arrived: list[Item], words: str
    ) -> Outcome:
        results = {ARRIVED: arrived}
        for step in errand.lookups:
            found = await self.gateway.run(context, step.skill, _arguments(step, results))
            if isinstance(found, Ambiguous) and arrived:  # a rule is for every part that fits
                found = Done(items=found.candidates)
            if not isinstance(found, Done):
                return found
            results[step.id] = found.items
        arguments = _arguments(errand.goal, results)
        if words and errand.takes_words:
            arguments["body"] = words
        return await self.gateway.run(context, errand.goal.skill, arguments)

    def _refusal(self, context: Context, preview: Preview, allowed: list[str]) -> Failed | None:
        say, known = context.say, set(map(str.lower, allowed))
        if strangers := [one for one in preview.proposal.recipients if one.lower() not in known]:
            return Failed(text=say("skills.errand_strays", to=say.listed(strangers)), declined=True)
        # In a conversation, such a change has no preview for a rule to hold.
        if HELD not in preview.proposal.action and (rule := holding(self.takeover_rules, preview)):
            return Failed(text=say("skills.errand_held", rule=rule.name), declined=True)
        return None

    async def tell(
        self,
        origin: Origin,
        text: str,
        *,
        offer: str = "",
        urgent: bool = False,
        once: str = "",
        mail: Item | None = None,
    ) -> None:
        mentions = [as_read(mail), *correspondents([mail])] if mail else []
        await self.notices.tell(
            origin.user_id,
            origin.session_id,
            text,
            offer=offer,
            urgent=urgent,
            once=once,
            mentions=mentions,
        )

    async def withdraw(self, user_id: str, text: str) -> None:
        await self.notices.withdraw(user_id, text)


def _arguments(step: ErrandStep, results: dict[str, list[Item]]) -> dict[str, Any]:
    def filled(value: Any) -> list[Any]:
        source = referred(value)
        return results[source] if source else [value]

    return {
        name: [each for one in value for each in filled(one)] if isinstance(value, list) else value
        for name, value in step.args.items()
    }
