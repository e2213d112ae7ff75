"""Install the answers agent."""

from mishu.agents.answers.agent import Answering, answers_agent
from mishu.agents.calendar.findings import CalendarPlace
from mishu.agents.drive.findings import DrivePlace
from mishu.agents.knowledge.agent import ASK
from mishu.agents.knowledge.findings import KnowledgePlace
from mishu.agents.knowledge.library import Library
from mishu.agents.mail.findings import MailPlace
from mishu.agents.mail.query import Searcher
from mishu.agents.personal.agent import RECALL
from mishu.agents.personal.findings import MemoryPlace
from mishu.app.wiring.parts import Office
from mishu.skills.findings import Place
from mishu.skills.outcomes import Item, Outcome
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary


def install(office: Office, calendar: CalendarPlace, library: Library) -> None:
    sources, domains = office.sources, office.base.settings.security.company_domains
    resources = vocabulary().resources
    mail = MailPlace(Searcher(sources.mail, sources.mailboxes, domains))
    drive = DrivePlace(sources.drive, sources.drives)
    # An operator who switches off any of these skills closes its place to questions too.
    places: dict[str, tuple[Place, list[str]]] = {
        "mail": (mail, [resources["mail"].search, resources["mail"].read]),
        "file": (drive, [resources["file"].search, resources["file"].read]),
        "event": (calendar, [resources["event"].search]),
        "knowledge": (KnowledgePlace(library), [ASK]),
        "memory": (MemoryPlace(), [RECALL]),
    }

    def open_to(context: Context) -> dict[str, Place]:
        return {
            name: place
            for name, (place, skills) in places.items()
            if all(office.registry.offered(context, skill)[0] for skill in skills)
        }

    async def ask_file(context: Context, file: Item, question: str) -> Outcome:
        args = {"files": [file], "question": question}
        return await office.gateway.run(context, resources["file"].read, args)

    office.registry.add(answers_agent(Answering(open_to, ask_file)))
