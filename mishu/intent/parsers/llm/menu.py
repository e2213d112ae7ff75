"""What an LLM may choose from: the skills, their slots, and examples like the message."""

import asyncio
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from mishu.extensions.arguments import ANSWER, THREAD, WORDS
from mishu.extensions.results import AS_FILES
from mishu.intent.arguments import MADE, PERSON
from mishu.intent.clause import Clause
from mishu.intent.coverage import remarks
from mishu.intent.parsers.llm.corpus import Corpus, shipped
from mishu.intent.selecting import selecting
from mishu.intent.standing import WHENEVER, watched
from mishu.skills import acts, sources
from mishu.skills.registry import Registry
from mishu.skills.selectors import SIZE, TIME
from mishu.skills.skill import Skill
from mishu.skills.vocabulary import PACKAGE, vocabulary
from mishu.text.folding import terms

UNMET = "unmet"
_MOST_LIKELY = 10
_MOST_EXAMPLES = 5
_COMMON = 0.005  # a term in a larger share of the corpus says nothing about a plug-in
_MARKUP = re.compile(r"\]\([^()\s]+\)")  # an example's slot names are not its words
_MADE = "use the words or files that the task before gives, if that task's skill has args"


class _Act(BaseModel, extra="forbid", frozen=True):
    description: str
    slots: list[str] = []  # those that it is told of; in dialogue, any other will do too


class Guide(BaseModel, extra="forbid", frozen=True):
    """A guide.yaml: what an LLM must know that the skills' own descriptions do not say."""

    hints: list[str] = []
    skills: dict[str, str] = {}
    acts: dict[str, _Act] = {}  # what it may write besides the agents' skills


@cache
def guide() -> Guide:
    files = [Path(__file__).with_name("guide.yaml"), *sorted(PACKAGE.glob("agents/*/guide.yaml"))]
    parts = [Guide(**yaml.safe_load(file.read_text(encoding="utf-8"))) for file in files]
    return Guide(
        hints=[hint for part in parts for hint in part.hints],
        skills={id: note for part in parts for id, note in part.skills.items()},
        acts=parts[0].acts,
    )


class Menu:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._words = registry, vocabulary()
        self._families = {_family(skill) for skill in (*self._words.skills, AS_FILES)}
        declared = {**self._words.slots, **self._words.phrases}
        told = {name: slot for name, slot in declared.items() if slot.means}
        cues = {name: slot.means for name, slot in told.items() if slot.kind == "cue"}
        self._meanings = {name: slot.means for name, slot in told.items() if name not in cues}
        self._cue_meanings = cues | {MADE: _MADE}
        self.cues = {sign + name for name in self._cue_meanings for sign in ("", "!")}
        #: These only steer a search or the writing of words, so a synonym will do.
        self.any_words = [name for name, slot in told.items() if slot.kind == "free"]
        self._loading = asyncio.Lock()

    @property
    def skills(self) -> dict[str, Skill]:
        """Those that a user can ask for. The look-ups that feed them are added by code."""
        return {
            id: skill
            for id, skill in self._registry.skills.items()
            if (id in self._words.skills and not acts.is_chat(id)) or self.is_plug_in(id)
        }

    def is_plug_in(self, skill_id: str) -> bool:
        return _family(skill_id) not in self._families

    def slots(self, skill_id: str) -> set[str]:
        if acts.is_dialogue(skill_id):  # which of them fit depends on the task or list in view
            return {sign + name for name in self._meanings for sign in ("", "!")} | self.cues
        if skill_id == acts.TELL:
            return self.slots(self._words.channels[0])
        skill = self._registry.skills.get(skill_id)
        traits = self._words.traits(skill_id)
        found = set(traits.takes)
        found |= {"if", "none", "amount", "deadline"} if traits.tests else set()
        found |= (
            {"repeat", "until"}
            if traits.medium or (skill and skill.effect == "read" and not traits.of)
            else set()
        )
        found |= {WHENEVER} if traits.medium or traits.of == watched() else set()
        for source in sources.sources(skill.args).values() if skill else ():
            if not (isinstance(source, sources.Said) and self.is_plug_in(skill_id)):
                found |= self._slots_of(source)
        return found | ({"else"} if found else set())

    def _slots_of(self, source: sources.Source) -> set[str]:
        resources = self._words.resources
        match source:
            case sources.Said():
                return set(source.slots)
            case sources.People("to"):
                return {"to", "!to", "address", *self._describing_people()}
            case sources.People(slot) if slot == PERSON:
                return {slot, *self._describing_people()}
            case sources.People(slot) | sources.Place(slot=slot):
                return {slot}
            case sources.Earlier():
                return {"result", MADE, PERSON, resources[PERSON].part}
            case sources.Selected(resource):
                testable = (*resources[resource].fields, TIME, SIZE)
                return {*selecting(resource), *(f"!{name}" for name in testable)}
            case sources.Items(resource):
                return self.slots(resources[resource].find)
            case sources.Parts(resource, beside):
                own = {resources[resource].part, MADE, *self.slots(resources[resource].find)}
                return own | (self._slots_of(beside) if beside else set())
        return set()

    def _describing_people(self) -> set[str]:
        """The slots of "whoever sent the contract" and "those in the budget meeting"."""
        cues = {name: slot.of for name, slot in self._words.slots.items() if slot.of}
        return set(cues).union(*(self._slots_of(sources.Selected(of)) for of in cues.values()))

    def arguments(self, skill: Skill) -> list[str]:
        """A plug-in's arguments that are given as values, with nothing to look up."""
        noted = sources.sources(skill.args)
        return [
            name
            for name in skill.args.model_fields
            if self.is_plug_in(skill.id)
            and isinstance(noted.get(name), sources.Said | None)
            and name not in (WORDS, ANSWER, THREAD)
        ]

    async def plug_ins_for(self, text: str) -> list[str]:
        """Those that share an uncommon word with the text, the closest first."""
        plug_ins = [
            skill for id, skill in self.skills.items() if self.is_plug_in(id) and id != acts.REWRITE
        ]
        if not plug_ins:
            return []
        corpus = await self._examples()
        telling = {term for term in terms(text) if corpus.share(term) < _COMMON}
        shared = {skill.id: len(telling & set(terms(_about(skill)))) for skill in plug_ins}
        return [id for id, count in Counter(shared).most_common() if count]

    async def of(self, text: str, clauses: Sequence[Clause], context: str) -> dict[str, Any]:
        """The prompt's values. Where it is too long, the likeliest skills are the last to go."""
        offered = [*self.skills, *guide().acts]
        corpus = await self._examples()
        like = await asyncio.to_thread(corpus.like, text, context)
        similar = [one for one in like if all(map(self._can_write, one.as_parsed()))]
        read = [one.skill for clause in clauses for one in (clause, *clause.rivals)]
        read += self._words.channels if acts.TELL in read else []
        ranked = [
            *(await self.plug_ins_for(text))[: _MOST_LIKELY // 2],
            *read,
            *([acts.AMEND] if context != "idle" else []),
            *(clause.skill for example in similar for clause in example.clauses),
            *filter(self.is_plug_in, offered),
            *offered,
        ]
        entries = [self._entry(id, corpus) for id in dict.fromkeys(ranked) if id in offered]
        return {
            "skills": entries[:_MOST_LIKELY],
            "other_skills": entries[_MOST_LIKELY:],
            "groups": self._groups,
            "slots": self._meanings,
            "cues": self._cue_meanings,
            "any_words": self.any_words,
            "hints": guide().hints,
            "examples": [
                {"message": one.text, "plan": self.shown(one.as_parsed())}
                for one in similar[:_MOST_EXAMPLES]
            ],
        }

    def shown(self, clauses: Sequence[Clause]) -> dict[str, Any]:
        """The clauses, as an LLM would have written them."""
        tasks, unmet = [], []
        for clause in clauses:
            unmet += [clause.text.strip()] if clause.skill == acts.OTHER else clause.all(UNMET)
            slots: dict[str, list[str]] = {}
            for slot in clause.without(UNMET, "after", "shared").slots:
                name = f"!{slot.name}" if slot.negated else slot.name
                slots.setdefault(name, []).append(slot.text or "true")
            task: dict[str, Any] = {"skill": clause.skill, "slots": slots}
            task |= {"words": clause.text.strip()} if clauses[1:] else {}
            task |= {"after": True} if clause.has("after") else {}
            tasks += [task] if clause.skill != acts.OTHER else []
        # In the corpus, a "not" or an "if" that is left unmarked is a remark.
        marked = (
            one.but(asides=[(one.start, one.end)]) if one.asides is None else one
            for one in clauses
            if not acts.is_talk(one.skill)
        )
        more = {UNMET: unmet, "remarks": [words for one in marked for words in remarks(one)]}
        return {"tasks": tasks} | {name: words for name, words in more.items() if words}

    def _can_write(self, clause: Clause) -> bool:
        """An example must be a valid reply, and leave no words out."""
        marked = {slot.name for slot in clause.without(UNMET, "after").slots}
        known = clause.skill in self._registry.skills or clause.skill in guide().acts
        fits = known and clause.skill != acts.HOLD and marked <= self.slots(clause.skill)
        return fits or clause.skill == acts.OTHER

    @property
    def _groups(self) -> dict[str, list[str]]:
        """The slots that select each kind of thing, so that the prompt lists them once."""
        return {name: [*selecting(name)] for name, r in self._words.resources.items() if r.fields}

    def _entry(self, skill_id: str, corpus: Corpus) -> dict[str, Any]:
        """It lists the slots that people use. A skill accepts more, which would only mislead."""
        act, args = guide().acts.get(skill_id), {}
        slots = {slot for slot in self.slots(skill_id) if slot[0] != "!"}
        if not self.is_plug_in(skill_id):
            slots &= corpus.usual_slots(skill_id) | (slots - self._words.slots.keys())
        if act:
            description = act.description
            slots = set(act.slots) if acts.is_dialogue(skill_id) else slots
        else:
            skill = self.skills[skill_id]
            description = f"{skill.description} {guide().skills.get(skill_id, '')}".strip()
            args = self._schema(skill)
        groups = {
            name: set(members)
            for name, members in self._groups.items()
            if self._words.resources[name].named_by in slots
            and self.slots(skill_id).issuperset(members)
            and not acts.is_dialogue(skill_id)
        }
        return {
            "id": skill_id,
            "description": description,
            "slots": sorted(slots.union(*groups.values())),
            "groups": list(groups),
            "own": sorted(slots.difference(*groups.values(), ["else"])),
            "args": args,
        }

    def _schema(self, skill: Skill) -> dict[str, Any]:
        if not (names := self.arguments(skill)):
            return {}
        schema = skill.args.model_json_schema()
        args = {name: schema["properties"][name] for name in names if name in schema["properties"]}
        if "$defs" in schema and "$ref" in str(args):
            args["$defs"] = schema["$defs"]
        return args

    async def _examples(self) -> Corpus:
        async with self._loading:
            return await asyncio.to_thread(shipped)


def _family(skill_id: str) -> str:
    return skill_id.partition(".")[0]


def _about(skill: Skill) -> str:
    return f"{skill.description} {' '.join(_MARKUP.sub(' ', one) for one in skill.examples)}"
