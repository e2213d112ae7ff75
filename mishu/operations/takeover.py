"""The operators' side. They can write, resume and end; nothing here can confirm an action."""

from typing import Literal

from mishu.clock import Clock
from mishu.skills.wording import Wording
from mishu.storage.audit import AuditLog
from mishu.supervisor.notices import Notices
from mishu.supervisor.takeover.cases import Case, Cases


class Operating:
    def __init__(self, cases: Cases, notices: Notices, audit: AuditLog, clock: Clock) -> None:
        self.cases, self._notices, self._audit, self._clock = cases, notices, audit, clock

    async def set_duty(self, operator: str, minutes: float) -> None:
        await self.cases.set_duty(operator, minutes)
        action = "takeover.on_duty" if minutes else "takeover.off_duty"
        await self._audit.append("", {"action": action, "by": operator})

    async def reply(self, id: str, operator: str, text: str) -> Case | None:
        """None if the case is not open."""
        if case := await self.cases.attend(id, operator):
            await self._record(case, "reply")
            await self._notices.tell(case.user_id, case.session_id, text, author=operator)
        return case

    async def close(self, id: str, operator: str, how: Literal["resume", "end"]) -> Case | None:
        """None if the case is not open."""
        if case := await self.cases.close(id, "resumed" if how == "resume" else "ended", operator):
            await self._record(case, how)
            await self._tell_ending(case)
        return case

    async def time_out(self) -> None:
        for case in await self.cases.time_out():
            await self._tell_ending(case)

    async def _tell_ending(self, case: Case) -> None:
        say, phrase = Wording(case.language, self._clock()), f"takeover.{case.state}"
        text = say(f"{phrase}_held" if case.rule else phrase, name=case.operator)
        offer = say("takeover.continue") if case.rule and case.state == "resumed" else ""
        await self._notices.tell(case.user_id, case.session_id, text, offer=offer)

    async def _record(self, case: Case, action: str) -> None:
        record = {"action": f"takeover.{action}", "by": case.operator, "case": case.id}
        await self._audit.append(case.user_id, record | ({"rule": case.rule} if case.rule else {}))
