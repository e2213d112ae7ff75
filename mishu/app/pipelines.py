"""The part of the object graph that is built again for each version that is rolled out."""

from dataclasses import dataclass

from mishu.agents.knowledge.agent import Knowledge
from mishu.agents.prose.agent import prose_agent
from mishu.agents.prose.writer import Writer
from mishu.config.settings import Settings
from mishu.config.tuning import Thresholds
from mishu.intent.grammar import Grammar
from mishu.intent.loading import Brain
from mishu.intent.parsers.examples import PluginMatcher
from mishu.intent.parsers.llm.menu import Menu
from mishu.intent.parsers.llm.parser import LLMParser
from mishu.intent.parsing import Parsers
from mishu.llm import LLMs
from mishu.memory.long_term import LongTerm
from mishu.skills import acts
from mishu.skills.gateway import Gateway
from mishu.skills.registry import Registry
from mishu.skills.routine.suggestions import Templates
from mishu.supervisor.advice import Adviser
from mishu.supervisor.applying import Dialogue
from mishu.supervisor.checkpoints import LatestOnly
from mishu.supervisor.drafting import Drafting
from mishu.supervisor.graph import Supervisor
from mishu.supervisor.pipeline import Pipeline
from mishu.supervisor.policy import DialoguePolicy
from mishu.supervisor.running import Runner
from mishu.supervisor.suggesting import Suggesting
from mishu.supervisor.takeover.pausing import Pausing
from mishu.supervisor.workflows.commands import Workflows
from mishu.supervisor.workflows.library import Library


@dataclass(frozen=True)
class Pipelines:
    settings: Settings
    llms: LLMs
    memory: LongTerm
    registry: Registry
    gateway: Gateway
    knowledge: Knowledge
    pausing: Pausing
    checkpoints: LatestOnly

    def supervisor(self, brain: Brain, thresholds: Thresholds) -> Supervisor:
        registry, writer, menu = self.registry, Writer(self.llms), Menu(self.registry)
        if writer.available() and acts.REWRITE not in registry.skills:
            registry.add(prose_agent(writer))
        plugins = PluginMatcher(registry, brain.reader, brain.encoder, self.knowledge, thresholds)
        grammar = Grammar(registry, brain.lexicon, thresholds)
        policy, dialogue = DialoguePolicy(grammar), Dialogue(grammar)
        runner = Runner(registry, self.gateway, self.memory, thresholds)
        suggesting = Suggesting(Templates(self.settings.wording), registry, self.gateway)
        drafting = Drafting(writer, suggesting, registry, self.gateway, runner)
        library = Library(self.settings.workflows, self.memory, menu)
        parser = LLMParser(self.llms, menu, thresholds)
        pipeline = Pipeline(
            parsers=Parsers(brain.reader, plugins),
            policy=policy,
            adviser=Adviser(self.llms, parser, policy, dialogue, drafting, library),
            dialogue=dialogue,
            workflows=Workflows(library, menu, policy, dialogue),
            drafting=drafting,
            runner=runner,
            pausing=self.pausing,
        )
        return Supervisor(pipeline, self.checkpoints)
