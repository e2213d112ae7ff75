"""A task that is being edited: what it holds, and taking something out of it."""

from mishu.intent.grammar import Grammar
from mishu.intent.plan import referred
from mishu.skills import sources
from mishu.skills.outcomes import Item
from mishu.skills.people import person_of
from mishu.skills.picking import narrow
from mishu.skills.skill import Context
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.state import Job
from mishu.text.description import describe
from mishu.text.folding import fold
from mishu.text.ordinals import places
from mishu.text.rewording import replaced


class OpenTask:
    def __init__(self, grammar: Grammar, context: Context, job: Job) -> None:
        self._registry, self._arguments = grammar.registry, grammar.arguments()
        self._context, self._job, self._words = context, job, vocabulary()
        self._file = self._words.resources["file"]
        self._task, self._goal = job.task, job.task.goal
        self._parts = job.waiting.parts if job.waiting else []

    @property
    def _sources(self) -> dict[str, sources.Source]:
        return sources.sources(self._registry.skills[self._goal.skill].args)

    @property
    def _people_rows(self) -> list[str]:
        return [name for name, one in self._sources.items() if isinstance(one, sources.People)]

    @property
    def _objects(self) -> list[str]:
        return sources.objects(self._sources)

    @property
    def _file_rows(self) -> list[str]:
        """The arguments that hold files or attachments, which an edit adds to."""
        resources, noted = self._words.resources, self._sources
        return [
            name
            for name in self._objects
            if not isinstance(one := noted[name], sources.Items) or resources[one.resource].detail
        ]

    def _has_objects(self) -> bool:
        """Whether there is something to act on. Words are enough for a message."""
        named = self._objects
        return "body" in self._sources or any(map(self._goal.args.get, named))

    def _attached(self) -> list[Item]:
        args = self._goal.args
        return [item for name in self._file_rows for item in self._job.items(args.get(name, []))]

    def _meant(self, words: str, items: list[Item]) -> list[Item]:
        people = [item for item in items if item.kind == "person"]
        match = self._context.who(words) if people else None
        if match and match.meant != "near":
            known = {person.identity for person in match.people}
            if meant := [item for item in people if person_of(item).identity in known]:
                return meant
        things = [item for item in items if item.kind != "person"]
        by_place = places(words, len(things), self._context.lexicon) if len(words) < 16 else []
        found = narrow(self._context, words, things) or [things[at] for at in by_place]
        return found or narrow(self._context, words, people)

    def _drop(self, words: str) -> bool:
        args, lexicon = self._goal.args, self._context.lexicon
        names = self._people_rows + self._file_rows
        if not names or "body" not in self._sources:
            names = self._objects
        rest = " ".join(lexicon.split_at("copies", words))
        wanted = describe(rest, lexicon)
        if not (wanted.needs or wanted.types or wanted.order):
            return self._drop_all(["cc", "bcc"] if rest != words else self._file_rows, words)
        items = [item for name in names for item in self._job.items(args.get(name, []))]
        meant = self._meant(rest, list({item.key: item for item in self._parts + items}.values()))
        for name in names:
            self._remove(name, meant)
        if implied := [item.key for item in meant if item in self._parts and item not in items]:
            args["without"] = [*args.get("without", []), *implied]
        return bool(meant) or self._drop_unfound(rest) or self._drop_words(words)

    def _drop_all(self, names: list[str], words: str) -> bool:
        args = self._goal.args
        if self._drop_unfound(words):
            return True
        for name in names:
            args.pop(name, None)
        if "cc" in names:
            for name in (name for name, slot in self._words.slots.items() if slot.copies):
                args.pop(name, None)
        elif self._registry.takes(self._goal.skill, "without"):
            args["without"] = [part.key for part in self._parts if part.kind == "attachment"]
        return True

    def _drop_unfound(self, words: str) -> bool:
        """Give up on the thing that is being asked about."""
        waiting = self._job.waiting
        step = self._job.step(waiting.step) if waiting and waiting.on else None
        if not step or step is self._goal:
            return False
        described = (
            " ".join(step.selector.values(self._file.named_by))
            if step.selector
            else step.args.get("who", "")
        )
        asked = Item(kind="file", key=step.id, label=described, name=described)
        if describe(words, self._context.lexicon).needs and not narrow(
            self._context, words, [asked]
        ):
            return False
        for name, values in self._goal.args.items():
            if isinstance(values, list):
                self._goal.args[name] = [value for value in values if referred(value) != step.id]
        return True

    def _drop_words(self, words: str) -> bool:
        body = self._goal.args.get("body", "")
        if fold(words) in fold(body):
            self._goal.args["body"] = replaced(body, words, "").strip(" ,，")
        return fold(words) in fold(body)

    def _remove(self, name: str, gone: list[Item]) -> None:
        keys, kept = {item.key for item in gone}, []
        for value in self._goal.args.get(name, []):
            step_id, results = referred(value), self._job.results
            if step_id in results:
                results[step_id] = [item for item in results[step_id] if item.key not in keys]
            if results.get(step_id, True) if step_id else value["key"] not in keys:
                kept.append(value)
        if name in self._goal.args:
            self._goal.args[name] = kept
