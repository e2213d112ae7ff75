"""Install the followups agent."""

from mishu.agents.followups.agent import followups_agent
from mishu.agents.mail.chasing import Chasing
from mishu.agents.mail.query import Searcher
from mishu.agents.mail.writing import Writing
from mishu.agents.papers import Papers
from mishu.agents.schedule.postponing import with_timing
from mishu.app.wiring.parts import Office
from mishu.skills.routine.suggestions import Templates


async def install(office: Office) -> None:
    sources, domains = office.sources, office.base.settings.security.company_domains
    writing = Writing(sources.mailboxes, sources.mail, Papers(sources.documents, domains))
    mailroom = Chasing(Searcher(sources.mail, sources.mailboxes, domains), writing)
    agent = followups_agent(mailroom, office.registry, Templates(office.base.settings.wording))
    office.registry.add(with_timing(agent, office.timetable, office.base.clock))
