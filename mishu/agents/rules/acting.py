"""Carry out the actions that wait, try again after a passing failure, and report a lasting one."""

from collections.abc import Callable
from dataclasses import dataclass

from mishu.agents.rules.items import mail_line
from mishu.agents.rules.model import ADD, AWAY, Action, Rule, moves
from mishu.agents.rules.store import STOPPED, Journal, Rulebook
from mishu.clock import Clock
from mishu.skills.errands import Origin, Unattended, as_notice
from mishu.skills.outcomes import Done, Failed
from mishu.skills.registry import Registry
from mishu.skills.skill import Context
from mishu.storage.coordination import Coordination

_HOUR = 3600
_FIRST_WAIT, _LONGEST_WAIT = 20, 900
_TELL_AFTER, _GIVE_UP_AFTER = 600, 24 * _HOUR
_MOST_TOLD = 5  # failures of one rule in an hour
_CAPPED = "capped"


@dataclass(frozen=True)
class Actor:
    rulebook: Rulebook
    journal: Journal
    unattended: Unattended
    registry: Registry
    coordination: Coordination
    clock: Clock

    async def act(self, user_id: str, *, at_once: bool, goes_on: Callable[[], bool]) -> None:
        """With `at_once`, what has failed does not wait for its next try."""
        contexts: dict[Origin, Context | None] = {}
        held: set[str] = set()  # mails that must stay where they are for now
        async with self.coordination.lock(f"rules/act/{user_id}"):
            waiting = await self.journal.waiting(user_id)  # first, so that none has a newer rule
            rules = {rule.id: rule for rule in await self.rulebook.of(user_id)}
            for action in waiting:
                if not goes_on():
                    return
                if not (rule := rules.get(action.rule_id)) or rule.state != "on":
                    await self.journal.change(action, state="skipped", why=STOPPED)
                    continue
                is_held = action.identity in held and moves(
                    rule.terms.errands[action.details.errand]
                )
                if is_held or not (at_once or self._is_due(action)):
                    held.add(action.identity)
                    continue
                if rule.origin not in contexts:
                    contexts[rule.origin] = await self.unattended.context(rule.origin)
                if (context := contexts[rule.origin]) and not await self._end(
                    context, rule, action
                ):
                    held.add(action.identity)

    def _is_due(self, action: Action) -> bool:
        wait = min(_FIRST_WAIT * 2 ** min(action.tries - 1, 10), _LONGEST_WAIT)
        return not action.tries or not 0 <= self._now() - action.tried < wait

    async def _end(self, context: Context, rule: Rule, action: Action) -> bool:
        """False if it still waits."""
        current = await self.journal.waiting(action.user_id, [action.identity])
        if not (found := [one for one in current if one.id == action.id]):
            return True  # its rule has just been paused or deleted
        [action], now = found, self._now()
        errand = rule.terms.errands[action.details.errand]
        if (action.details.refiled and moves(errand)) or (
            rule.terms.is_away and rule.is_over(self.clock())
        ):
            why = "over" if rule.terms.is_away else "refiled"
            await self.journal.change(action, state="skipped", why=why)
            return True
        is_capped = errand.sends and await self._is_capped(context, rule)
        outcome: Done | Failed = (
            Failed(text=context.say("rules.why_capped"), retry=True)
            if is_capped
            else await self._carry_out(context, rule, action)
        )
        if isinstance(outcome, Done) and not outcome.trouble:
            await self.journal.change(action, state="done", tried=now, why="")
        elif isinstance(outcome, Failed) and _may_pass(outcome, action, now):
            await self._report_delay(context, rule, action, outcome, is_capped=is_capped)
            why = _CAPPED if is_capped else outcome.text
            await self.journal.change(action, tries=action.tries + 1, tried=now, why=why)
            return False
        else:
            await self._report_failure(context, rule, action, outcome.text)
            # What ended in trouble may have gone out, so it counts towards the cap.
            state = "done" if isinstance(outcome, Done) else "failed"
            await self.journal.change(action, state=state, tried=now, why=outcome.text)
        return True

    async def _is_capped(self, context: Context, rule: Rule) -> bool:
        done = await self.journal.tried_since(rule, "done", self._now() - _HOUR)
        sent = sum(rule.terms.errands[one.details.errand].sends for one in done)
        return sent >= context.limits.rule_sends_per_hour

    async def _carry_out(self, context: Context, rule: Rule, action: Action) -> Done | Failed:
        say, mail, errand = (
            context.say,
            action.details.mail,
            rule.terms.errands[action.details.errand],
        )
        if not self.registry.offered(context, AWAY if rule.terms.is_away else ADD)[0]:
            return Failed(text=say("rules.switched_off"), declined=True)
        outcome = await self.unattended.carry_out(
            context,
            errand.model_copy(update={"mentioned": [[mail], *errand.mentioned]}),
            action.id,
            arrived=[mail],
            words=say("rules.new_mail", mail=mail_line(say, mail)),
            also_to=[action.details.reply_to] if action.details.reply_to else [],
        )
        if errand.effect == "read" and isinstance(outcome, Done):
            # Two rules that tell the same of a mail in one conversation do so once.
            once = f"rules/{errand.goal.skill}/{rule.origin.session_id}/{action.identity}"
            await self.unattended.tell(rule.origin, as_notice(outcome), once=once, mail=mail)
        return outcome

    async def _report_delay(
        self, context: Context, rule: Rule, action: Action, failed: Failed, *, is_capped: bool
    ) -> None:
        say, name = context.say, action.details.rule
        if is_capped:
            text = say("rules.capped", rule=name, most=context.limits.rule_sends_per_hour)
        elif self._now() - action.at >= _TELL_AFTER:
            text = say("rules.delayed", rule=name, why=failed.text)
        else:
            return
        once = f"rules/late/{rule.id}/{is_capped}/{action.at // _GIVE_UP_AFTER}"
        await self.unattended.tell(rule.origin, text, urgent=True, once=once)

    async def _report_failure(self, context: Context, rule: Rule, action: Action, why: str) -> None:
        say, details, now = context.say, action.details, self._now()
        if len(await self.journal.tried_since(rule, "failed", now - _HOUR)) < _MOST_TOLD:
            mail, once = mail_line(say, details.mail), action.id
            text = say("rules.failed", rule=details.rule, mail=mail, what=details.what, why=why)
        else:
            text, once = say("rules.keeps_failing", rule=details.rule), f"{rule.id}/{now // _HOUR}"
        offer = say("rules.offer_history", rule=details.rule)
        once = f"rules/failed/{once}"
        await self.unattended.tell(rule.origin, text, offer=offer, urgent=True, once=once)

    def _now(self) -> float:
        return self.clock().timestamp()


def _may_pass(failed: Failed, action: Action, now: float) -> bool:
    """Any fault gets a second try: the next look may find where the mail has gone."""
    is_first_fault = not (failed.declined or action.tries)
    return is_first_fault or (failed.retry and now - action.at < _GIVE_UP_AFTER)
