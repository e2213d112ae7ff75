"""Change an open task as the user says, following how its skill's arguments are annotated."""

import re
from datetime import datetime

from mishu.intent.arguments import PERSON
from mishu.intent.clause import Clause, Slot
from mishu.intent.compiler import as_argument, as_arguments
from mishu.intent.grammar import Grammar
from mishu.intent.plan import WHICH
from mishu.intent.selecting import describes, narrowed, selecting, selector_of
from mishu.skills import acts, sources
from mishu.skills.people import person_of
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context
from mishu.supervisor.open_task import OpenTask
from mishu.supervisor.retiming import as_start, retimed
from mishu.supervisor.rewording import ADDITIONS, added_to
from mishu.supervisor.state import Job
from mishu.text.description import Subject, describe
from mishu.text.folding import fold, terms
from mishu.text.ordinals import places
from mishu.text.rewording import replaced, says
from mishu.text.times import find_times, is_only_a_time, moment_of

_ROWS = ("to", "also_to", "cc", "bcc")
#: Slots that any edit can use, or that change nothing.
_CHANGES = (
    "drop",
    "except",
    "swap",
    "old",
    "new",
    "append",
    "address",
    "ref",
    "every",
    "ordinal",
    "choice",
    "after",
)
UNSIGNED = "unsigned"
_CLAUSE = re.compile("[,，。.;；!！]")
_FIGURE = re.compile(r"\d+(?:[.:]\d+)?")


def edit(context: Context, grammar: Grammar, job: Job, clause: Clause) -> bool:
    """Whether anything changed. If a part of the edit cannot be made, none of it is."""
    if job.task.goal.skill not in grammar.registry.skills or not clause.slots:
        return False
    trial = job.model_copy(deep=True)
    if not _Edit(grammar, context, trial).apply(clause):
        return False
    trial.task.prune()
    stale = {step.id for step in job.task.lookups if step not in trial.task.lookups}
    stale |= {
        step.id
        for step in trial.task.lookups
        if any(one.id in stale for one in trial.task.feeding(step))
    }
    results = {step: items for step, items in trial.results.items() if step not in stale}
    changed = (trial.task, results) != (job.task, job.results)
    job.tasks, job.results = trial.tasks, results
    return changed


class _Edit(OpenTask):
    def apply(self, clause: Clause) -> bool:
        for slot in clause.slots:
            if (skill := self._words.slot(slot.name).becomes) and not self._become(skill):
                return False
        clause = as_start(self._context, self._registry, self._task, clause)
        clause = self._reword(self._negated(self._instead(self._signing(clause))))
        # To add what is already there means nothing, so that was misread.
        again = any(
            self._is_there(slot)
            for slot in clause.slots
            if slot.name in (self._file.named_by, "also_to") and clause.skill == acts.AMEND
        )
        if clause.has("old", "new", *ADDITIONS) or (again and not clause.has("drop")):
            return False
        attached, had_objects = self._attached(), self._has_objects()
        spared = all(self._drop(words) for words in clause.all("drop", "except"))
        spared = spared and self._keep_only(clause)
        made_room = self._attached() != attached
        if had_objects and not (self._has_objects() or clause.has(self._file.named_by, "swap")):
            return False
        said = self._arguments.said(self._goal.skill, clause.without("except", "drop"))
        self._goal.args |= retimed(self._registry, self._goal, said, self._context.now)
        if clause.has("gist") and not clause.has("body"):
            self._task.unworded = self._goal.args.pop("body", self._task.unworded)
        for name in (self._words.slot(slot.name).instead_of for slot in clause.slots):
            self._goal.args.pop(name, None)
        clause = self._others(clause)
        return (
            spared
            and self._people(clause)
            and self._files(clause, made_room)
            and self._is_used(clause)
        )

    @property
    def _due(self) -> datetime | None:
        return moment_of(self._goal.args.get("send_at", ""), self._context.now)

    def _keep_only(self, clause: Clause) -> bool:
        """For "just the first two", at a preview that lists what it is about."""
        if not clause.has("ordinal") or clause.has("drop", "except") or "body" in self._sources:
            return True
        items = self._job.items(self._goal.args.get(self._objects[0], [])) if self._objects else []
        kept = places(" ".join(clause.all("ordinal")), len(items), self._context.lexicon)
        if not kept or self._context.lexicon.mentions("negation", clause.text):
            return False
        self._remove(self._objects[0], [item for at, item in enumerate(items) if at not in kept])
        return True

    def _is_used(self, clause: Clause) -> bool:
        slots = self._arguments.unused(clause, _CHANGES)
        return all(
            self._words.slot(s.name).becomes or self._words.slot(s.name).instead_of for s in slots
        )

    def _signing(self, clause: Clause) -> Clause:
        """Taking the signature off, and putting it back."""
        if not self._registry.takes(self._goal.skill, UNSIGNED):
            return clause
        named = [
            slot for slot in clause.slots if slot.name == UNSIGNED or says("signature", slot.text)
        ]
        if not named:
            return clause
        own = clause.text_outside(*self._words.of_kind("person"))
        own = " ".join(part for part in _CLAUSE.split(own) if named[0].text in part)
        is_wanted = says("signing", own) and not says("unsigning", own)
        self._goal.args[UNSIGNED] = not is_wanted
        return clause.but(slots=[slot for slot in clause.slots if slot not in named])

    def _instead(self, clause: Clause) -> Clause:
        """A file or words to "use" take others' place, unless they are to go "too"."""
        own, lexicon = clause.text_outside(), self._context.lexicon
        if (
            not lexicon.mentions("replacing", own)
            or lexicon.mentions("adding", own)
            or clause.has("swap")
        ):
            return clause
        words = {} if clause.has("body", "old", "new") else {"append": "body"}
        return clause.renamed({self._file.named_by: "swap"} | words)

    def _negated(self, clause: Clause) -> Clause:
        """Someone or something already there, named beside a "not", is to be taken out."""
        lexicon, slots, staying = self._context.lexicon, list(clause.slots), []
        for at, slot in enumerate(slots):
            start = slots[at - 1].end if at else 0
            end = slots[at + 1].start if at + 1 < len(slots) else len(clause.text)
            before, after = clause.text[start : slot.start], clause.text[slot.end : end]
            if len(slots) > 1 or slot.name == "to":
                before, after = _CLAUSE.split(before)[-1], _CLAUSE.split(after)[0]
            against = slot.negated or lexicon.mentions("negation", f"{before} {after}")
            if against and not lexicon.mentions("only", before) and self._is_there(slot):
                slots[at] = slot.model_copy(update={"name": "drop", "negated": False})
            elif (
                slot.name == "drop"
                and lexicon.mentions("only", before)
                and "body" not in self._sources
            ):
                staying.append(slot)  # "only delete the first" leaves the first in the task
        return clause.model_copy(update={"slots": [s for s in slots if s not in staying]})

    def _is_there(self, slot: Slot) -> bool:
        is_file = slot.name == self._file.named_by
        rows = self._file_rows if is_file else self._people_rows if slot.name in _ROWS else []
        values = [value for name in rows for value in self._goal.args.get(name, [])]
        items = self._job.items(values)
        if not is_file:
            return bool(items and self._meant(slot.text, items))
        wanted = describe(slot.text, self._context.lexicon)
        return bool(wanted.needs) and any(wanted.fit(Subject.of(item.label)).full for item in items)

    def _become(self, skill: str) -> bool:
        """Keep it as a draft, or send the same words to the same people another way."""
        own, other = self._words.traits(self._goal.skill), self._words.traits(skill)
        if not other.channel:
            if fits := own.medium == other.medium:
                self._goal.args |= self._registry.as_another(self._goal.skill, skill)
                self._goal.skill = skill
            return fits
        if own.medium == other.medium:
            return True
        if "to" not in self._sources or any(map(self._goal.args.get, self._file_rows)):
            return False
        find = self._words.resources[PERSON].find
        old, self._goal.skill = self._goal.args, skill
        source = self._sources["to"]
        assert isinstance(source, sources.People)
        people = (
            self._job.items(old.get("to", [])) or [p for p in self._parts if p.kind == "person"][:1]
        )
        asked = [
            s.args for s in self._task.lookups if s.skill == find and s.id not in self._job.results
        ]
        asked += [{"who": p.name, "chosen": [p.model_dump(mode="json")]} for p in people]
        self._goal.args = {
            name: old[name]
            for name in ("body", "results", "send_at", "each", "salute")
            if name in old
        }
        self._goal.args["to"] = [
            self._task.add(find, args | {"need": source.need}, "the other channel")
            for args in asked
        ]
        return True

    def _reword(self, clause: Clause) -> Clause:
        """Change the dictated words. What could not be placed there stays in the clause."""
        args, news = self._goal.args, clause.all("new")
        if self._retimes(clause):
            return clause.without("old").renamed({"new": "send_at"})
        if "body" not in self._sources and not any(map(self._holding, clause.all("old"))):
            return clause.renamed({"old": "drop", "new": "swap"})
        if clause.has(*ADDITIONS):
            body = clause.first("body") or args.get("body", "")
            args["body"], clause = added_to(body, clause), clause.without(*ADDITIONS, "body")
        olds = clause.all("old") or [
            self._alike(args.get("body", ""), new) or self._denied(args.get("body", ""), clause)
            for new in news
        ]
        for old, new in zip(olds, news + [""] * len(olds), strict=False):
            places_ = self._holding(old)
            for name in places_:
                args[name] = replaced(args[name], old, new)
            if not places_:
                return self._as_swap(clause, old, new)
        return clause.without("old", "new")

    def _holding(self, words: str) -> list[str]:
        """The arguments that will be kept or sent as they were said, and have these words."""
        kept = set(self._words.of_kind("dictated"))
        return [
            name
            for name, source in self._sources.items()
            if isinstance(source, sources.Said)
            and kept.intersection(source.slots)
            and isinstance(value := self._goal.args.get(name), str)
            and words
            and fold(words) in fold(value)
        ]

    def _retimes(self, clause: Clause) -> bool:
        """Whether "make it 2pm" is about when it goes, since its words have no such time."""
        news, body = clause.all("new"), self._goal.args.get("body", "")
        if not (self._due and len(news) == 1 and is_only_a_time(news[0], self._context.now)):
            return False
        return not any(
            old and fold(old) in fold(body)
            for old in clause.all("old") or [self._alike(body, news[0])]
        )

    def _alike(self, body: str, new: str) -> str:
        """The one time or figure in the words that a new one, given alone, takes the place of."""
        now = self._context.now
        if times := find_times(new, now):
            clock = times[0].window.point is not None
            found = [
                body[t.start : t.end]
                for t in find_times(body, now)
                if (t.window.point is not None) == clock
            ]
            found = [old for old in found if abs(len(old) - len(new)) <= 2 + 2 * new.isascii()]
        else:
            found = _FIGURE.findall(body) if _FIGURE.fullmatch(new) else []
        return found[0] if len(found) == 1 else ""

    def _denied(self, body: str, clause: Clause) -> str:
        """In "not the south gate, the east gate", the words of the text that follow the "not"."""
        lexicon = self._context.lexicon
        parts = (lexicon.split_at("negation", one) for one in _CLAUSE.split(clause.text_outside()))
        denied = [after.strip() for _, *rest in parts for after in rest if after.strip()]
        return denied[0] if len(denied) == 1 and fold(denied[0]) in fold(body) else ""

    def _as_swap(self, clause: Clause, old: str, new: str) -> Clause:
        """Words that are not in the text may name a recipient or a file instead."""
        wanted = describe(new, self._context.lexicon)
        if (
            not old
            and self._goal.args.get("files")
            and wanted.asks_for(self._context.lexicon.qualifiers)
        ):
            return clause.renamed({"new": "swap"})
        for name in self._people_rows + self._file_rows:
            if old and self._meant(old, self._job.items(self._goal.args.get(name, []))):
                slot = {"to": "also_to", "cc": "cc", "bcc": "bcc"}.get(name, "swap")
                return clause.renamed({"old": "drop", "new": slot})
        return clause

    def _people(self, clause: Clause) -> bool:
        args, wanted = self._goal.args, self._sources
        if not clause.has(*_ROWS, "address"):
            return True
        if not isinstance(source := wanted.get("to"), sources.People):
            return False
        if clause.has("to", "address") and not clause.has("drop"):
            if not clause.has("to") and len(current := self._job.items(args.get("to", []))) == 1:
                finding = {
                    "who": current[0].name,
                    "address": clause.first("address"),
                    "need": source.need,
                }
                args["to"] = [
                    self._task.add(self._words.resources[PERSON].find, finding, "another address")
                ]
                clause = clause.without("address")
            else:
                args["to"] = []
            if self._answers():
                args["without"] = [part.key for part in self._parts if part.kind == "person"][:1]
        for slot in _ROWS:
            name = slot if slot in wanted else "to"
            if added := as_argument(self._task, self._arguments.people(clause, slot, source.need)):
                self._leave_other_rows(name, clause.all(slot))
                args[name] = [*args.get(name, []), *added]
        return True

    def _answers(self) -> bool:
        """Whether a recipient comes from a mail that is being answered."""
        purposes = (step.args.get("purpose") for step in self._task.lookups)
        return "answer" in purposes

    def _leave_other_rows(self, name: str, phrases: list[str]) -> None:
        """Someone named for one row is moved there from any other."""
        for row in set(self._people_rows) - {name}:
            items = self._job.items(self._goal.args.get(row, []))
            for phrase in phrases:
                match = self._context.who(phrase)
                if match.meant != "near" and len(match.people) == 1:
                    self._remove(
                        row, [i for i in items if person_of(i).identity == match.people[0].identity]
                    )

    def _files(self, clause: Clause, made_room: bool) -> bool:
        """`made_room` says that the edit has already taken a file out."""
        if not clause.has(self._file.named_by, "swap"):
            return True
        if not (names := self._file_rows):
            return False
        args, name = self._goal.args, names[0]
        items = self._job.items(args.get(name, []))
        if clause.has("swap") and not made_room and items:
            new = set(terms(" ".join(clause.all("swap"))))
            overlaps = [len(new & set(terms(item.name))) for item in items]
            if overlaps.count(max(overlaps)) > 1:
                return False
            self._remove(name, [items[overlaps.index(max(overlaps))]])
        told = clause.renamed({"swap": self._file.named_by}).without("except", "every", "ordinal")
        selectors = filter(None, (step.selector for step in self._task.lookups))
        earlier = [words for one in selectors for words in one.values(self._file.named_by)] or [""]
        source = sources.Items("file", "attach" if "body" in self._sources else "act")
        args[name] = [
            *args.get(name, []),
            *as_argument(self._task, self._arguments.items(told, source, earlier)),
        ]
        return True

    def _others(self, clause: Clause) -> Clause:
        """Another folder, or other items. Gives the clause less the slots that chose those."""
        for name, source in self._sources.items():
            if isinstance(source, sources.Place) and clause.has(source.slot):
                self._goal.args[name] = as_argument(
                    self._task, self._arguments.described(source, clause)
                )
        step = next((one for one in self._task.lookups if one.selector), None)
        if not (step and (old := step.selector)):
            return clause
        declared = self._words.resources[old.resource]
        taken = {*_ROWS, *(slot.name for slot in self._arguments.used)}
        clause = clause.renamed({k: v for k, v in declared.borrows.items() if k not in taken})
        told = clause.without("except", "ordinal")
        adds = (
            declared.detail and clause.skill == acts.AMEND and clause.has(declared.named_by, "swap")
        )
        if adds or not describes(told, old.resource):
            return clause
        new = selector_of(told, old.resource, self._context.lexicon)
        if clause.skill == acts.AMEND and new.values(declared.named_by):  # another one, not fewer
            kept = [one for one in old.where if getattr(one, "field", "") == declared.party]
            old = Selector(resource=old.resource, where=kept, every=old.every)
        step.args |= as_arguments(self._task, {WHICH: narrowed(old, new)})
        return clause.without(*selecting(old.resource))
