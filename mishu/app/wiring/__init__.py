"""The one place that builds the object graph."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from mishu.agents.contacts.agent import contacts_agent
from mishu.agents.drive.agent import drive_agent
from mishu.agents.drive.catalog import DriveCatalog
from mishu.agents.drive.connector import Drives
from mishu.agents.knowledge.agent import Knowledge
from mishu.agents.knowledge.library import Library
from mishu.agents.mail.agent import mail_agent
from mishu.agents.mail.attachments import Attachments
from mishu.agents.mail.catalog import MailCatalog
from mishu.agents.mail.connector import Mailboxes
from mishu.agents.mail.locating import Locator
from mishu.agents.mail.signing import Signing
from mishu.agents.papers import Papers
from mishu.agents.personal.agent import personal_agent
from mishu.agents.schedule.agent import schedule_agent
from mishu.agents.schedule.postponing import with_timing
from mishu.agents.schedule.timetable import Timetable
from mishu.agents.sms.agent import sms_agent
from mishu.agents.sms.outbox import Outbox
from mishu.agents.uploads.agent import keep, uploads_agent
from mishu.agents.uploads.store import Uploads
from mishu.app.announcing import announce
from mishu.app.assistant import Assistant
from mishu.app.channels.records import ChannelRecords
from mishu.app.dispatcher import Dispatcher
from mishu.app.erasure import Erasure, Forget
from mishu.app.history import History
from mishu.app.pipelines import Pipelines
from mishu.app.revocations import Revocations
from mishu.app.sharing import open_index, open_sharing
from mishu.app.unattended import Runs
from mishu.app.wiring import answers, briefs, calendar, followups, reminders, rules
from mishu.app.wiring.parts import Base, Office, Sources
from mishu.clock import Clock, system_clock
from mishu.config.settings import Settings
from mishu.documents import Reader
from mishu.documents.cache import TextCache
from mishu.documents.speech.hearing import Speech
from mishu.extensions.building import Builder
from mishu.extensions.extensions import Extensions
from mishu.extensions.results import results_agent
from mishu.extensions.store import Versions
from mishu.intent import taught
from mishu.intent.loading import Brain, load_brain
from mishu.llm import LLMs
from mishu.memory.long_term import LongTerm
from mishu.operations.admission import Load
from mishu.operations.loaded_versions import LoadedVersions
from mishu.operations.monitoring.monitor import Monitor
from mishu.operations.operations import open_operations
from mishu.operations.takeover import Operating
from mishu.operations.versions import VersionStore
from mishu.profiles.holding import hold_mail_account
from mishu.profiles.store import Users
from mishu.skills.batches import with_batches
from mishu.skills.gateway import Gateway
from mishu.skills.ledger import Ledger
from mishu.skills.registry import Registry
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary
from mishu.storage.audit import AuditLog
from mishu.storage.database import Database
from mishu.storage.retention import Retention
from mishu.supervisor.checkpoints import LatestOnly
from mishu.supervisor.contexts import Contexts
from mishu.supervisor.notices import Notices
from mishu.supervisor.takeover import rules as takeover_rules
from mishu.supervisor.takeover.cases import Cases
from mishu.supervisor.takeover.pausing import Pausing


@dataclass(frozen=True)
class _Team:
    """The agents, and the door to them."""

    registry: Registry
    gateway: Gateway
    ledger: Ledger
    extensions: Extensions
    library: Library
    knowledge: Knowledge
    timetable: Timetable


@asynccontextmanager
async def open_assistant(
    settings: Settings, clock: Clock = system_clock, brain: Brain | None = None
) -> AsyncIterator[Assistant]:
    """Pass a `brain` to share one that is already loaded."""
    async with AsyncExitStack() as stack:
        base = await _open_base(stack, settings, clock, brain)
        sources = await _open_sources(base)
        assistant = await _open_front(base, sources, await _open_team(base, sources))
        _set_timers(base, assistant)
        yield assistant


async def _open_base(
    stack: AsyncExitStack, settings: Settings, clock: Clock, brain: Brain | None
) -> Base:
    database = await Database.open(settings.data_dir, settings.database.url)
    stack.push_async_callback(database.close)
    sharing = open_sharing(settings.redis, database, clock)
    coordination, jobs = await stack.enter_async_context(sharing)
    brain = brain or await asyncio.to_thread(load_brain, settings.embedding, settings.intent)
    indexing = open_index(settings, brain.encoder, database, coordination, jobs)
    index = await stack.enter_async_context(indexing)
    models = await LLMs.open(settings.llm, database, clock)
    stack.push_async_callback(models.close)
    return Base(
        stack=stack,
        settings=settings,
        clock=clock,
        brain=brain,
        database=database,
        coordination=coordination,
        jobs=jobs,
        users=Users(database, settings.vault),
        audit=AuditLog(database, settings.vault, clock),
        index=index,
        memory=LongTerm(database, index, clock),
        models=models,
    )


async def _open_sources(base: Base) -> Sources:
    settings, database, clock = base.settings, base.database, base.clock
    speech = await Speech.open(settings.voice, settings.llm.keep_content_local)
    documents = Reader(TextCache(database, clock), speech=speech)
    holding = partial(hold_mail_account, base.users, base.coordination)
    mailboxes, drives = Mailboxes(clock, base.users.set_mail_account, holding), Drives(clock)
    mail = MailCatalog(base.index, mailboxes, documents, clock)
    drive = DriveCatalog(base.index, drives, documents, clock)
    outbox = Outbox(settings.sms, database, clock)
    for part in (documents, mailboxes, drives, mail, drive, outbox):
        base.stack.push_async_callback(part.close)
    await outbox.start()
    uploads = Uploads(database, settings.limits, clock)
    return Sources(speech, documents, mailboxes, drives, mail, drive, outbox, uploads)


async def _open_team(base: Base, sources: Sources) -> _Team:
    settings, database, clock = base.settings, base.database, base.clock
    library = Library(database, base.index, sources.documents, clock)
    knowledge, timetable = Knowledge(library), Timetable(database, clock)
    papers = Papers(sources.documents, settings.security.company_domains)
    keep_file = partial(keep, sources.uploads)
    mail = mail_agent(
        sources.mailboxes, sources.mail, sources.documents, papers, settings.replies.mark_seen
    )
    locator = Locator(sources.mailboxes, sources.mail)

    def may_read_mail(context: Context) -> bool:
        own = vocabulary().resources["mail"]
        return all(registry.offered(context, skill)[0] for skill in (own.search, own.read))

    registry: Registry = Registry(
        [
            with_timing(with_batches(mail), timetable, clock),
            drive_agent(sources.drives, sources.drive, sources.documents, Attachments(locator)),
            with_timing(with_batches(sms_agent(sources.outbox)), timetable, clock),
            schedule_agent(timetable),
            contacts_agent(base.users, Signing(sources.mail, locator, may_read_mail)),
            personal_agent(base.memory),
            uploads_agent(sources.uploads),
            knowledge.agent,
            results_agent(keep_file),
        ]
    )
    ledger = Ledger(database, clock, base.audit)
    gateway = Gateway(registry, ledger, clock, base.coordination)
    builder = Builder(registry, gateway, base.models, settings.limits, keep_file)
    versions = Versions(database, settings.vault, clock)
    extensions = Extensions(settings.extensions, versions, builder, registry)
    base.stack.push_async_callback(extensions.close)
    await extensions.start(base.coordination)
    return _Team(registry, gateway, ledger, extensions, library, knowledge, timetable)


async def _open_front(base: Base, sources: Sources, team: _Team) -> Assistant:
    settings, database, clock, limits = (
        base.settings,
        base.database,
        base.clock,
        base.settings.limits,
    )
    notices, cases = Notices(database, clock), Cases(settings.takeover, database, clock)
    checkpoints, load = LatestOnly(database, clock), Load(limits)
    monitor = Monitor(settings.monitoring, team.registry, load, clock)
    base.stack.push_async_callback(monitor.close)
    contexts = Contexts(
        base.users,
        sources.mail,
        sources.drive,
        base.memory,
        team.registry,
        base.brain.lexicon,
        limits,
        clock,
    )
    runs = Runs(
        base.users,
        contexts,
        team.gateway,
        notices,
        settings.takeover.rules,
        lambda user_id, session_id: operated.edition_for(user_id, session_id),
    )
    office = Office(base, sources, team.registry, team.gateway, runs, team.timetable, [], [], [])
    office.on_forget.append(team.timetable.forget)
    answers.install(office, calendar.install(office), team.library)
    for agent in (reminders, rules, followups, briefs):
        await agent.install(office)
    takeover_rules.check(settings.takeover.rules, team.registry.skills.values())
    taught.check_settings(settings.intent.examples, settings.extensions.declared, team.registry)
    pausing = Pausing(settings.takeover, cases, notices)
    pipelines = Pipelines(
        settings,
        base.models,
        base.memory,
        team.registry,
        team.gateway,
        team.knowledge,
        pausing,
        checkpoints,
    )
    editions = LoadedVersions(
        VersionStore(database, clock),
        base.brain,
        settings.intent,
        team.registry,
        base.models,
        pipelines.supervisor,
    )
    operations = open_operations(
        settings.console, database, editions, contexts, team.gateway, base.coordination, clock
    )
    operated = await base.stack.enter_async_context(operations)
    dispatcher = Dispatcher(team.timetable, team.gateway, runs, clock)
    base.stack.push_async_callback(dispatcher.finish)
    revocations = Revocations(database, settings.auth.jwt_secret)
    return Assistant(
        users=base.users,
        memory=base.memory,
        models=base.models,
        coordination=base.coordination,
        jobs=base.jobs,
        audit=base.audit,
        notice=base.brain.notice,
        outbox=sources.outbox,
        mail=sources.mail,
        drive=sources.drive,
        drives=sources.drives,
        uploads=sources.uploads,
        documents=sources.documents,
        speech=sources.speech,
        extensions=team.extensions,
        library=team.library,
        contexts=contexts,
        dispatcher=dispatcher,
        load=load,
        monitor=monitor,
        checkpoints=checkpoints,
        notices=notices,
        history=History(database, clock),
        channel_records=ChannelRecords(database, clock),
        erasure=_erasure(office, contexts, [operated.forget, revocations.revoke]),
        revocations=revocations,
        retention=Retention(
            database, clock, settings.retention.conversation_days, limits.preview_seconds
        ),
        operating=Operating(cases, notices, base.audit, clock),
        operations=operated,
        after_sync=office.after_sync,
        on_forget=[*office.on_forget, team.ledger.forget],
    )


def _erasure(office: Office, contexts: Contexts, first: list[Forget]) -> Erasure:
    """What is kept outside the database goes too, in this process and in every other."""
    base, sources = office.base, office.sources
    held: list[Forget] = [
        sources.documents.forget,
        base.index.erase,
        sources.mailboxes.drop,
        sources.drives.drop,
    ]
    held += office.on_erase
    for forget in (*held, contexts.forget, base.models.forget):
        base.coordination.on("erased", forget)
    base.coordination.on("forgotten", base.models.forget)
    outside = [sources.mail.forget, sources.drive.forget, *held]
    return Erasure(base.database, base.audit, first, outside)


def _set_timers(base: Base, assistant: Assistant) -> None:
    every, operating = base.jobs.every, assistant.operating
    every("scheduled sends", 1, assistant.dispatcher.start_due)
    every("expiry", 3600, assistant.retention.sweep)
    every("expired uploads", 600, assistant.uploads.drop_expired)
    every("takeover time-outs", 5, operating.time_out)
    if webhook := base.settings.takeover.webhook:
        every("takeover webhook", 1, partial(announce, operating.cases, webhook, base.clock))
