"""The last request once more: for someone else, or with another file, folder or words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count, zip_longest
from typing import Any

from mishu.intent import coverage
from mishu.intent.arguments import PERSON, Arguments
from mishu.intent.clause import Clause, Slot
from mishu.intent.compiler import Unsupported, as_argument
from mishu.intent.grammar import Grammar
from mishu.intent.plan import PREVIOUS, WHICH, Plan, Step, Task, reference
from mishu.intent.request import LookUp
from mishu.intent.selecting import describes, narrowed, selector_of
from mishu.skills import sources
from mishu.skills.outcomes import Item
from mishu.skills.own_files import kind_of, mark
from mishu.skills.people import bears, named_in, person_item, person_of
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import talk
from mishu.supervisor.looking import FILE, declared
from mishu.supervisor.personalising import like_it, name_of, readdressed
from mishu.supervisor.state import Settled
from mishu.supervisor.turn import Turn
from mishu.text.folding import fold

_POINTING = ("ref", "every", "each", "own", "salute", "after")
_WORDS = ("body", "subject", "gist")


def plan(turn: Turn, grammar: Grammar, earlier: Sequence[Settled], change: Clause) -> Plan:
    """Raises Unsupported. Each task is previewed, since little of it was said this time."""
    change = _as_people(turn.context, change.renamed({"also_to": "to", "swap": _files()}))
    arguments, ids = grammar.arguments(), (f"{turn.trace_id[:4]}-r{n}" for n in count(1))
    tasks: list[Task] = []
    for one, after in zip_longest(earlier, earlier[1:]):
        if any(step.errand for step in one.task.steps) or not grammar.is_skill(one.task.goal.skill):
            raise Unsupported("not_again", one.task.text)
        follows = bool(tasks) and PREVIOUS in one.task.goal.depends_on
        own = change.without(_files()) if follows else change
        repeat = _Repeat(turn.context, grammar, arguments, one, own)
        made = [repeat.task(next(ids), people, follows) for people in repeat.rounds()]
        # Of several tasks, one that the change has no bearing on has been done.
        is_needed = after and PREVIOUS in after.task.goal.depends_on
        if is_needed or not (change.slots and earlier[1:]) or made[0].goal.args != one.args:
            tasks += made
    if not tasks:
        raise Unsupported("not_again", change.text)
    unused = [slot.text for slot in arguments.unused(change, _POINTING)]
    return Plan(tasks=tasks, unread=[*coverage.left_over(change), *unused])


def _files() -> str:
    return declared(FILE).named_by


def _as_people(context: Context, change: Clause) -> Clause:
    """A description that is only "Omar's" says whose, whatever the parser marked it as."""
    resources = vocabulary().resources.values()
    describing = {PERSON, *(name for one in resources for name in (one.named_by, one.party))}

    def as_person(slot: Slot) -> Slot:
        if slot.name not in {*describing, "to"}:
            return slot
        whose = talk.pattern("possessive").search(fold(slot.text))
        if whose and talk.pattern("beside_an_owner").sub("", fold(slot.text)[whose.start() :]):
            return slot
        name = slot.text[: whose.start()] if whose else slot.text
        match = context.who(name)
        is_someone = match.people and match.meant != "near" and not match.by_role
        if not (is_someone or slot.name == "to" or vocabulary().slot(slot.name).kind == PERSON):
            return slot
        return slot.model_copy(update={"name": "to", "text": name, "end": slot.start + len(name)})

    slots = list(map(as_person, change.slots))
    people = {name_of(context, slot.text): slot for slot in slots if slot.name == "to"}
    return change.but(slots=[s for s in slots if s.name != "to" or s in people.values()])


@dataclass
class _Repeat:
    context: Context
    grammar: Grammar
    arguments: Arguments
    old: Settled
    change: Clause
    noted: dict[str, sources.Source] = field(init=False)

    def __post_init__(self) -> None:
        self.noted = sources.sources(self.grammar.registry.skills[self.old.task.goal.skill].args)

    def rounds(self) -> list[list[Slot]]:
        """The people of each task: one task for all, unless it is made to fit each of them."""
        people = [slot for slot in self.change.slots if slot.name == "to" and not slot.negated]
        if people[1:] and not self._goes_separately and not self._is_the_same_for_all(people[0]):
            return [[one] for one in people]
        return [people]

    def _is_the_same_for_all(self, someone: Slot) -> bool:
        if not self._replaces_recipients(someone) or self._own_files(self._recipients):
            return False
        words = (self.old.args.get(name, "") for name in _WORDS)
        return all(self._readdressed(one, self._recipients, someone) == one for one in words)

    def task(self, id: str, people: list[Slot], follows: bool) -> Task:
        """If it `follows`, it takes what the task before it gives this time, such as a link."""
        goal = Step(id=id, skill=self.old.task.goal.skill, args=dict(self.old.args), reason="again")
        task = Task(text=self._words(people), goal=goal, careful=True, after=follows)
        for name, values in self.old.task.goal.args.items() if follows else ():
            goal.args |= {name: values} if values == [reference(PREVIOUS)] else {}
        if people and self._replaces_recipients(people[0]):
            self._for_others(task, people)
        elif people:
            self._of_another(task, people[0])
        self._with_the_rest(task, self.change.without("to", "address") if people else self.change)
        task.prune()
        return task

    def _words(self, people: list[Slot]) -> str:
        is_a_part = len(people) < len(self.change.all("to"))
        text = self.change.text
        return (
            self.context.say("skills.field", label=people[0].text, value=text)
            if is_a_part
            else text
        )

    def _items(self, name: str) -> list[Item]:
        return list(map(Item.model_validate, self.old.args.get(name, [])))

    @property
    def _recipients(self) -> list[Item]:
        return self._items("to") if "to" in self.noted else []

    @property
    def _goes_separately(self) -> bool:
        return bool(self.old.args.get("own"))

    @property
    def _objects(self) -> list[str]:
        return sources.objects(self.noted)

    @property
    def _file_rows(self) -> list[str]:
        return [
            name
            for name in self._objects
            if not isinstance(one := self.noted[name], sources.Items) or one.resource == FILE
        ]

    def _replaces_recipients(self, someone: Slot) -> bool:
        """After "send Omar's form to the boss", "Nina's too" goes to the boss as well."""
        if not self._recipients:
            return isinstance(self.noted.get("to"), sources.People) and not self._owners()
        names = {one.name for one in self._recipients}
        is_anothers = any(one.name not in names for one in self._owners())
        return not (self._is_possessive(someone) and is_anothers)

    def _is_possessive(self, someone: Slot) -> bool:
        """Of "Omar and Nina's", both are."""
        last = [slot for slot in self.change.slots if slot.name == someone.name][-1]
        after = fold(self.change.text[last.end - self.change.start :])
        return bool(talk.pattern("possessive").match(after))

    def _owners(self) -> list[Item]:
        """Whose mails it was about, or else whom its files are named after."""
        items = [one for name in self._objects for one in self._items(name)]
        mails = [one.data.get("mail", {}).get("data", one.data) for one in items]
        people = [Item.model_validate(data["with"]) for data in mails if data.get("with")]
        return people or [
            person_item(person)
            for one in items
            for person in named_in(self.context, one.label)
            if bears(self.context, one.label, person.name)
        ]

    def _own_files(self, people: Sequence[Item]) -> dict[str, tuple[Item, Item]]:
        """By key, each file that is named after one of them, and that person."""
        return {
            file.key: (file, person)
            for name in self._file_rows
            for file in self._items(name)
            for person in people
            if mark(self.context, file.label, person_of(person), loosely=True)
        }

    def _for_others(self, task: Task, people: list[Slot]) -> None:
        source = self.noted["to"]
        assert isinstance(source, sources.People)
        told = self.change.but(slots=[*people, *self.change.only("address").slots])
        found = as_argument(task, self.arguments.people(told, "to", source.need))
        task.goal.args["to"] = found
        self._personalise(task, self._recipients, people[0], found)

    def _of_another(self, task: Task, someone: Slot) -> None:
        """The same of that person's mail, or of their file."""
        for name in self._objects:
            step = next((s for s in self._sources_of(name) if s.selector), None)
            party = declared(step.selector.resource).party if step and step.selector else ""
            if step and step.selector and party and self._items(name):
                theirs = step.selector.without(party).but(ref="", ordinal="")
                task.goal.args[name] = self._again(task, name, theirs.having(party, someone.text))
                self.arguments.used.add(someone)
                self._reword(task, self._owners(), someone)
                return
        if self._own_files(owners := self._owners()):
            found = self.arguments.people(self.change.but(slots=[someone]), "to", "any")
            self._personalise(task, owners, someone, as_argument(task, found))

    def _sources_of(self, name: str) -> list[Step]:
        """The look-ups that gave an argument, each after those that it needs."""
        goal = self.old.task.goal
        alone = goal.model_copy(update={"args": {name: goal.args.get(name, [])}})
        return list(self.old.task.feeding(alone))

    def _again(self, task: Task, name: str, selector: Selector) -> list[Any]:
        """An argument's first look-up with another selector, and any that opened its items."""
        first, *others = self._sources_of(name)
        found = as_argument(task, (LookUp(first.skill, first.args | {WHICH: selector}, "again"),))
        for step in (one for one in others if first.id in one.depends_on):
            args = {k: found if first.id in str(v) else v for k, v in step.args.items()}
            found = [task.add(step.skill, args, step.reason)]
        return list(found)

    def _personalise(self, task: Task, old: list[Item], someone: Slot, found: list[Any]) -> None:
        """What was the last one's own is never passed on, unless the user picks it when asked."""
        self._reword(task, old, someone)
        own = self._own_files(old)
        if not own or self.change.has(_files()):
            return
        names = self.change.all("to") if self._goes_separately else [someone.text]
        for name in self._file_rows:
            values = [
                one.model_dump(mode="json") for one in self._items(name) if one.key not in own
            ]
            kinds = {
                kind_of(self.context, file, person_of(was)): (file, was)
                for file, was in (own[one.key] for one in self._items(name) if one.key in own)
            }
            for kind, (file, was) in kinds.items():
                args = {
                    "like": file.model_dump(mode="json"),
                    "was": was.model_dump(mode="json"),
                    "people": found,
                    "among": as_argument(task, like_it(self.context, file, kind, names)),
                    "may_be_the_same": not (self._is_possessive(someone) or old[1:]),
                }
                values.append(task.add(declared(PERSON).own, args, "their own file"))
            task.goal.args[name] = values

    def _reword(self, task: Task, old: list[Item], someone: Slot) -> None:
        for name in (name for name in _WORDS if task.goal.args.get(name)):
            task.goal.args[name] = self._readdressed(task.goal.args[name], old, someone)

    def _readdressed(self, words: str, old: list[Item], someone: Slot) -> str:
        return readdressed(self.context, words, list(map(person_of, old)), someone.text)

    def _with_the_rest(self, task: Task, change: Clause) -> None:
        args, is_pointing = task.goal.args, change.has("ordinal")
        said = self.arguments.said(task.goal.skill, change)
        args |= {
            name: one
            for name, one in said.items()
            if not isinstance(self.noted[name], sources.Whole)
        }
        if change.has("gist") and not change.has("body"):
            args.pop("body", None)
        for name, source in self.noted.items():
            if isinstance(source, sources.Place | sources.People) and change.has(source.slot):
                args[name] = as_argument(task, self.arguments.described(source, change))
        rows = [name for name in self._objects if args.get(name)] or self._file_rows[:1]
        named = [name for name in self._file_rows if change.has(_files())]
        for name in (named or rows)[:1]:
            source = self.noted[name]
            resource = FILE if named else getattr(source, "resource", "")
            is_another = is_pointing or (change.has("ref") and not self.change.without("ref").slots)
            if describes(change, resource) or is_another:
                args[name] = self._others(task, name, resource, change)

    def _others(self, task: Task, name: str, resource: str, change: Clause) -> list[Any]:
        old = [one for step in self._sources_of(name) if (one := step.selector)]
        own = declared(resource)
        if old and not own.detail and not change.has("ref", "ordinal"):
            self.arguments.items(change, sources.Items(resource))  # notes the slots as used
            new = selector_of(change, resource, self.grammar.lexicon)
            kept = old[0].without(own.named_by) if new.values(own.named_by) else old[0]
            return self._again(task, name, narrowed(kept.but(ref="", ordinal=""), new))
        source = self.noted[name]
        if isinstance(source, sources.Parts):
            return list(as_argument(task, self.arguments.described(source, change)))
        assert isinstance(source, sources.Items)
        earlier = [words for one in old for words in one.values(own.named_by)]
        return list(as_argument(task, self.arguments.items(change, source, earlier)))
