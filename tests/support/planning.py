"""The built-in skills with no servers behind them: enough to plan, and not to run."""

from unittest.mock import Mock

from mishu.agents.briefs.agent import briefs_agent
from mishu.agents.calendar.agent import calendar_agent
from mishu.agents.contacts.agent import contacts_agent
from mishu.agents.drive.agent import drive_agent
from mishu.agents.followups.agent import followups_agent
from mishu.agents.mail.agent import mail_agent
from mishu.agents.personal.agent import personal_agent
from mishu.agents.reminders.agent import reminders_agent
from mishu.agents.rules.agent import rules_agent
from mishu.agents.schedule.agent import schedule_agent
from mishu.agents.sms.agent import sms_agent
from mishu.config.tuning import Thresholds
from mishu.extensions.results import results_agent
from mishu.intent.grammar import Grammar
from mishu.skills.registry import Registry
from mishu.text.lexicon import Lexicon

REGISTRY = Registry(
    [
        mail_agent(Mock(), Mock(), Mock(), Mock(), False),
        drive_agent(Mock(), Mock(), Mock(), Mock()),
        sms_agent(Mock()),
        contacts_agent(Mock(), Mock()),
        personal_agent(Mock()),
        schedule_agent(Mock()),
        results_agent(Mock()),
        calendar_agent(Mock(), Mock(), []),
        reminders_agent(Mock(), Mock()),
        rules_agent(Mock(), Mock()),
        followups_agent(Mock(), Mock(), Mock()),
        briefs_agent(Mock(), Mock(), Mock()),
    ]
)
GRAMMAR = Grammar(REGISTRY, Lexicon(), Thresholds())
