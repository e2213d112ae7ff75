"""Save what was just done under a name, and run a workflow by its name or its phrase."""

from mishu.config.workflows import Workflow, WrittenStep
from mishu.intent.clause import Clause
from mishu.intent.parsers.llm.menu import Menu
from mishu.intent.parsers.workflows import filled
from mishu.intent.parsers.written import as_clause, check_shape
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import replies
from mishu.supervisor.applying import Dialogue
from mishu.supervisor.policy import DialoguePolicy
from mishu.supervisor.state import Job
from mishu.supervisor.turn import Turn
from mishu.supervisor.workflows.library import MOST_NAMED, Library
from mishu.text.lexicon import key

_SURE = 0.9  # as sure as any request must be, to be no answer to an open question


class Workflows:
    def __init__(
        self, library: Library, menu: Menu, policy: DialoguePolicy, dialogue: Dialogue
    ) -> None:
        self._library, self._menu, self._policy, self._dialogue = library, menu, policy, dialogue
        self._enough = policy.grammar.thresholds.act

    async def obey(self, turn: Turn, clauses: list[Clause]) -> bool:
        """Whether the message was about a workflow, and so has been dealt with."""
        text, job = turn.message.text, turn.conversation.job
        if turn.message.preview_id or turn.message.uploads:
            return False
        asked = job and job.waiting and turn.conversation.awaiting_reply
        meant = [clause for clause in clauses if clause.skill != acts.SMALLTALK]
        sure = len(meant) == 1 and meant[0].confidence >= (_SURE if asked else self._enough)
        command = meant[0].skill if sure else ""
        talks = job and any(acts.is_dialogue(clause.skill) for clause in clauses)
        if not (asked or talks) and (declared := self._library.declared_for(text)):
            self._start(turn, *declared)
        elif not (asked or talks) and (name := self._called(turn, text)):
            self._run(turn, name)
        elif command == acts.SAVE_WORKFLOW:
            await self._save(turn, meant[0].first("name"))
        elif command == acts.RUN_WORKFLOW:
            self._run(turn, self._meant(turn, meant[0]))
        else:
            return False
        return True

    def note(self, turn: Turn) -> None:
        """Keep a job that succeeded in mind, for "save that"."""
        if not (job := turn.job) or job.tasks or job.faulty:
            return
        skills = [task.goal.skill for task in job.done if task.goal.reason != acts.UNDO]
        traits = vocabulary().traits
        if any(
            not acts.is_chat(one) and (traits(one).of or not traits(one).personal) for one in skills
        ):
            turn.conversation.last_done = job.done

    def _names(self, turn: Turn) -> list[str]:
        """The user's own come first, and so win over the operator's."""
        return [*self._library.named(turn.base), *(one.name for one in self._library.declared)]

    def _called(self, turn: Turn, words: str) -> str:
        return next((name for name in self._names(turn) if key(name) == key(words)), "")

    def _meant(self, turn: Turn, clause: Clause) -> str:
        """If the name's edges were misread, the one name that is in the message."""
        said = clause.first("name")
        inside = [
            name
            for name in dict.fromkeys(self._names(turn))
            if key(name) in key(clause.text) and key(said).strip() in key(name)
        ]
        return self._called(turn, said) or (inside[0] if len(inside) == 1 else "")

    async def _save(self, turn: Turn, name: str) -> None:
        say, tasks, named = turn.say, turn.conversation.last_done, self._library.named(turn.base)
        replaces = key(name) in map(key, named)
        if not tasks:
            turn.tell("declined", say("workflows.nothing_done"))
        elif not key(name).strip():
            turn.tell("needs_input", say("workflows.what_name"))
        elif len(named) >= MOST_NAMED and not replaces:
            turn.tell("declined", say("workflows.full", most=MOST_NAMED))
        else:
            await self._library.name(turn.base, name, tasks)
            text = say("workflows.saved", name=name, tasks=say.listed(map(replies.brief, tasks)))
            turn.tell("done", text + say("workflows.replaced") * replaces)

    def _run(self, turn: Turn, name: str) -> None:
        say, names = turn.say, self._names(turn)
        declared = next((one for one in self._library.declared if one.name == name), None)
        if tasks := self._library.named(turn.base).get(name):
            turn.trace("workflow", source="named")
            turn.open(Job(tasks=tasks))
        elif declared and declared.variables:
            turn.tell("needs_input", say("workflows.say_it", name=name, phrase=declared.say[0]))
        elif declared:
            self._start(turn, declared, filled(declared, {}))
        elif names:
            turn.tell("needs_input", say("workflows.which", names=say.listed(names, 20)))
        else:
            turn.tell("declined", say("workflows.none"))

    def _start(self, turn: Turn, workflow: Workflow, steps: list[WrittenStep]) -> None:
        try:
            check_shape(self._menu, steps)
        except ValueError as error:
            turn.tell("declined", turn.say("workflows.broken", name=workflow.name, problem=error))
        else:
            turn.trace("workflow", source="declared")
            clauses = [as_clause(self._menu, step, turn.message.text) for step in steps]
            self._dialogue.apply(turn, self._policy.start(turn, clauses))
