"""Fill a skill's arguments from a clause, as their annotations say, and note the slots used."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import get_origin

from mishu.extensions.results import AS_FILES, AS_WORDS
from mishu.intent.clause import Clause, Slot
from mishu.intent.plan import WHICH
from mishu.intent.request import Found, LookUp, Result, Value
from mishu.intent.selecting import COMMON, parts, phrases, selecting, selector_of
from mishu.intent.things import as_parts, count_of_parts, things
from mishu.skills import sources
from mishu.skills.packing import ZIPPED
from mishu.skills.registry import Registry
from mishu.skills.selectors import EXCEPT, AnyOf, Selector, tests_in
from mishu.skills.vocabulary import vocabulary
from mishu.text.addresses import find_emails
from mishu.text.coordination import SIGN, unfold
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon
from mishu.text.phones import find_phones

#: A slot for "what the plug-in gave". It has words if that was in the same message.
MADE = "made"
PERSON = "person"
_ADJACENT = 9  # bytes


class Arguments:
    """One for each clause."""

    def __init__(self, registry: Registry, lexicon: Lexicon) -> None:
        self._registry, self._lexicon, self._words = registry, lexicon, vocabulary()
        self.used: set[Slot] = set()

    def of(self, skill: str, clause: Clause) -> dict[str, Value]:
        wanted = sources.sources(self._registry.skills[skill].args)
        optional = self._optional(skill)
        wanted = {name: one for name, one in wanted.items() if name not in optional}
        items = [one for one in wanted.values() if isinstance(one, sources.Items)]
        values, describing = self.said(skill, clause), self._describing_people(clause, items)
        values |= self._where_described(clause, optional)
        rest = clause.but(slots=[slot for slot in clause.slots if slot not in describing])
        for name, source in wanted.items():
            own = rest
            if self._is_someones_detail(clause):
                is_about_them = isinstance(source, sources.Earlier) or skill != clause.skill
                own = clause if is_about_them else rest
            elif isinstance(source, sources.People) and source.slot == "to" and describing:
                own = clause.but(slots=[*describing, *(s for s in rest.slots if s.name == "to")])
            elif isinstance(source, sources.Items) and len(items) > 1:
                own = self._share(rest, source.resource, items[0].resource, items[1].resource)
                if source != items[0] and not own.has(self._named_by(source.resource), MADE):
                    continue
            if isinstance(source, sources.Selected):
                values[name] = self._selector(own, source.resource)
            elif found := self.described(source, own):
                values[name] = found
        return values

    def _optional(self, skill: str) -> dict[str, sources.Items]:
        """The items that a skill can do without, as a reminder can without a mail."""
        args = self._registry.skills[skill].args
        return {
            name: one
            for name, one in sources.sources(args).items()
            if isinstance(one, sources.Items)
            and not args.model_fields[name].is_required()
            and one.purpose not in ("attach", "answer")
            and one.resource != self._words.traits(skill).of
        }

    def _where_described(
        self, clause: Clause, optional: Mapping[str, sources.Items]
    ) -> dict[str, Value]:
        """Words that fit any resource, such as "that", go to the one that is named or described."""
        free = clause.but(slots=[slot for slot in clause.slots if slot not in self.used])
        declared = {name: self._words.resources[one.resource] for name, one in optional.items()}
        meant = [name for name, one in declared.items() if free.has(*one.fields)]
        if not meant and free.without("every").has(*COMMON):
            text = clause.text_outside(*self._words.of_kind("dictated"))
            for words in (text, clause.text):
                meant = meant or [
                    n for n, r in declared.items() if r.is_called(self._lexicon, words)
                ]
            is_needed = [one.purpose != "read" for one in optional.values()] == [True]
            meant = meant[:1] or (list(optional) if is_needed else [])
        return {
            name: self.items(clause.without(*COMMON) if at else clause, optional[name])
            for at, name in enumerate(meant)
        }

    def said(self, skill: str, clause: Clause) -> dict[str, Value]:
        """The arguments that are simply the user's words."""
        args = self._registry.skills[skill].args
        values: dict[str, Value] = {}
        for name, source in sources.sources(args).items():
            kind = args.model_fields[name].annotation
            if isinstance(source, sources.Whole):
                content = self._words.of_kind("dictated", "free", "person", "place")
                content.append(EXCEPT)
                values[name] = clause.text_outside(*content)
            elif isinstance(source, sources.Said) and clause.all(*source.slots):
                texts = self._take(
                    clause if get_origin(kind) else self._surest(clause), *source.slots
                )
                joint = "\n" if name == "body" else " "
                values[name] = (
                    True if kind is bool else [*texts] if get_origin(kind) else joint.join(texts)
                )
        return values

    def described(self, source: sources.Source, clause: Clause) -> Found:
        """The look-ups that find what an argument describes."""
        match source:
            case sources.Earlier() | sources.Parts() | sources.Items(purpose="attach") if (
                clause.has(MADE)
            ):
                return (self._made(source, clause),)
            case sources.People(slot, need):
                return self.people(clause, slot, need)
            case sources.Items():
                return self.items(clause, source)
            case sources.Parts(holder, sources.Items(other)):
                each = things(clause, holder, other, self._lexicon)
                placed = [as_parts(one, holder, other, self._lexicon) for one in each]
                self.used |= set(clause.slots).difference(*(one.slots for one in placed))
                return tuple(found for one in placed for found in self._parts(one, source))
            case sources.Parts():
                return self._parts(clause, source)
            case sources.Place(resource, slot) if clause.all(slot):
                name = "/".join(self._take(clause, slot))
                return (
                    LookUp(self._words.resources[resource].find, {"name": name}, f"the {resource}"),
                )
            case sources.Earlier():
                return self._earlier(clause)
        return ()

    def _surest(self, clause: Clause) -> Clause:
        """A thing gets one name. A second one that differs stays unused."""

        def stands(slot: Slot) -> bool:
            kind = self._words.slot(slot.name)
            best = max((s for s in clause.slots if s.name == slot.name), key=lambda s: s.confidence)
            self.used |= {slot} if slot is not best and slot.text == best.text else set()
            return slot is best or kind.kind != "dictated" or kind.sentence

        return clause.but(slots=list(filter(stands, clause.slots)))

    def _take(self, clause: Clause, *names: str) -> list[str]:
        self.used |= {slot for slot in clause.slots if slot.name in names and not slot.negated}
        return clause.all(*names)

    def _named_by(self, resource: str) -> str:
        return self._words.resources[resource].named_by

    def _selector(self, clause: Clause, resource: str) -> Selector:
        testable = {*selecting(resource)} - {*COMMON} | {"time", "size", EXCEPT}
        self.used |= {slot for slot in clause.slots if slot.name in testable}
        self._take(clause, *COMMON)
        return selector_of(clause, resource, self._lexicon)

    def _share(self, clause: Clause, resource: str, first: str, second: str) -> Clause:
        """Of two resources, a time or a count is the first's, unless it leads into the second."""
        theirs: set[Slot] = set()
        own = self._words.resources[second].fields
        for slot, after in reversed(list(pairwise(clause.slots))):
            leads = after.name in own or after in theirs
            gap = clause.between(slot, after).strip()
            touches = len(gap.encode()) <= _ADJACENT and not set(gap) & set(",，。;；")
            if slot.name in COMMON and slot.name not in ("ref", "ordinal") and leads and touches:
                theirs.add(slot)
        kept = (
            s for s in clause.slots if s.name not in COMMON or (s in theirs) != (resource == first)
        )
        return clause.but(slots=list(kept))

    def people(self, clause: Clause, slot: str, need: str) -> Found:
        person = self._words.resources[PERSON]
        names = self._take(clause, slot)
        given = self._take(clause, "address") if slot == "to" else []
        spared = [one for one in clause.slots if one.name == slot and one.negated]
        more: dict[str, Value] = {"need": need}
        more |= {"around": clause.text_outside()} if len(names) == 1 else {}
        more |= {"every": True} if spared or clause.has("every", "each", "own", "salute") else {}
        wanted: list[dict[str, Value]] = [{"who": who} for who in names + given]
        listed = len(names) == 1 and any(  # "Omar and 555 0100" are two
            (one.name, other.name) == (slot, "address")
            and not self._lexicon.split_at("joining", f"{clause.between(one, other)}.")[0].strip()
            for one, other in pairwise(clause.slots)
        )
        if len(names) == len(given) and not (listed or any(map(_is_address, names))):
            wanted = [{"who": who, "address": at} for who, at in zip(names, given, strict=True)]
        described = PERSON if self._is_someones_detail(clause) else "to"
        if slot == described and (cue := self._people_cue(clause)):
            wanted = [one for one in wanted if not self._lexicon.is_pronoun(str(one["who"]))]
            finder = self._words.slot(cue.name).find
            wanted.append(
                {"chosen": (LookUp(finder, self.of_own(finder, clause), "who is meant"),)}
            )
        found = tuple(LookUp(person.find, one | more, f"who is {slot}") for one in wanted)
        if not (spared and found):
            return found
        self.used |= set(spared)
        less: dict[str, Value] = {"items": found, "words": [one.text for one in spared]}
        return (LookUp(person.less, less, "who is left out"),)

    def of_own(self, skill: str, clause: Clause) -> dict[str, Value]:
        """A look-up's arguments, where it evaluates a selector itself."""
        noted = sources.sources(self._registry.skills[skill].args).items()
        return self.said(skill, clause) | {
            name: self._selector(clause, source.resource)
            for name, source in noted
            if isinstance(source, sources.Selected)
        }

    def _people_cue(self, clause: Clause) -> Slot | None:
        return next((slot for slot in clause.slots if self._words.slot(slot.name).of), None)

    def _is_someones_detail(self, clause: Clause) -> bool:
        """In "text Nina the number of whoever wrote", the one described is no recipient."""
        asked = clause.has(self._words.resources[PERSON].part) and not clause.has(PERSON)
        return asked and clause.has("to") and bool(self._people_cue(clause))

    def _describing_people(self, clause: Clause, items: Sequence[sources.Items]) -> list[Slot]:
        """The slots of "whoever sent the contract", which are not about what is sent."""
        if not (cue := self._people_cue(clause)) or not self._words.traits(clause.skill).medium:
            return []
        resource = self._words.slot(cue.name).of
        noted = sources.sources(self._registry.skills[clause.skill].args).values()
        if sources.Selected(resource) in noted:  # the skill evaluates the same description
            return []
        declared = self._words.resources[resource]
        slots = [slot for slot in clause.slots if slot.name in selecting(resource)]
        if same := next((one for one in items if one.resource == resource), None):
            topics = [slot for slot in slots if slot.name == declared.named_by]
            if same.purpose == "answer" or not topics:
                return []
            slots = [min(topics, key=lambda slot: abs(slot.start - cue.start))]
        else:
            others = (name for name, one in self._words.resources.items() if one.detail)
            own = self._share(clause, resource, resource, next(others)).slots
            slots = [slot for slot in slots if slot in own and slot.name != "ref"]
        cues = (s for s in clause.slots if self._words.slot(s.name).of == resource)  # often two
        return sorted([*cues, *slots], key=lambda slot: slot.start)

    def items(self, clause: Clause, source: sources.Items, earlier: Sequence[str] = ()) -> Found:
        """One look-up for each item named. `earlier` descriptions may lend it their noun."""
        resource, declared = source.resource, self._words.resources[source.resource]
        selector = self._selector(clause, resource)
        one_by_one = clause.has("each", "salute") and len(clause.all("to")) < 2
        names_one = selector.order or self._lexicon.mentions("single", selector.ref)
        is_a_folder = (
            source.purpose == "attach"
            and selector.where
            and not (
                selector.without(declared.place).where
                or self._lexicon.mentions("single", clause.text)
            )
        )
        takes_all = (clause.has(ZIPPED) or is_a_folder) and declared.detail and not names_one
        if clause.has("own") or takes_all or (one_by_one and not declared.detail):
            selector = selector.but(every=True)
        if source.purpose == "answer" and (cue := self._people_cue(clause)):
            self.used |= {cue} if "negation" not in self._words.slot(cue.name).explains else set()
        more = self.said(declared.find, clause) | {"purpose": source.purpose}
        selectors = (
            [selector] if source.purpose == "answer" else self._apart(clause, selector, earlier)
        )
        if len(selectors) == selector.limit and selectors[1:] and declared.party:
            more["words"] = ""  # "those two" are one of each
        said = phrases(clause, resource) if declared.detail else []
        if (len(selectors) > 1 and len(said) == 1) or any(map(SIGN.search, said)):
            more["whole"] = "、".join(said)
        return tuple(
            LookUp(declared.find, more | {WHICH: one}, f"which {resource}") for one in selectors
        )

    def _apart(self, clause: Clause, selector: Selector, earlier: Sequence[str]) -> list[Selector]:
        """With "and" between them, each description must find something."""
        named_by = self._named_by(selector.resource)
        lists = [
            one
            for one in selector.where
            if isinstance(one, AnyOf) and any(test.field == named_by for test in tests_in(one))
        ]
        rest = selector.but(where=[one for one in selector.where if one not in lists[:1]])
        if earlier:
            named = parts(clause, selector.resource, self._lexicon, earlier)
            return [rest.without(named_by).having(named_by, one) for one in named] or [selector]
        is_listed = self._words.resources[selector.resource].detail or self._lexicon.mentions(
            "joining", clause.text
        )
        if not (lists and is_listed) or selector.spared or selector.order:
            return [selector]
        is_counted = selector.limit not in (None, len(lists[0].any_of))
        if is_counted and self._words.resources[selector.resource].party:
            return [selector]  # so that the count is checked
        if self._words.traits(clause.skill).medium and not clause.has("own"):
            rest = rest.but(every=False)  # "all" then only says that each of them is meant
        each = (getattr(one, "all_of", [one]) for one in lists[0].any_of)
        return [rest.but(where=[*tests, *rest.where], count="") for tests in each]

    def _parts(self, clause: Clause, source: sources.Parts) -> Found:
        declared, beside = self._words.resources[source.resource], source.beside
        own = [name for name in declared.fields if name != declared.named_by]
        clause = self._placed(clause, source)
        contained = not beside or clause.has(declared.part, *own)
        found: Found = ()
        if beside and not contained:  # a topic with no sender and no attachment describes a file
            self._take(clause, declared.named_by)
            clause = clause.renamed({declared.named_by: self._named_by(beside.resource)})
            said = clause.has(
                *selecting(beside.resource)[: -len(COMMON)], "ref", "ordinal", "count", "own"
            )
            said = said or (clause.has(EXCEPT) and clause.has("every"))
            return self.items(clause, beside) if said or beside.purpose == "read" else ()
        if beside and phrases(clause, beside.resource):
            found = self.items(
                self._share(clause, beside.resource, source.resource, beside.resource), beside
            )
            clause = self._share(clause, source.resource, source.resource, beside.resource)
        spared = self._take(clause, EXCEPT)
        selector = selector_of(clause.without(EXCEPT), source.resource, self._lexicon)
        is_one = selector.where and not selector.without(declared.party, declared.named_by).where
        if clause.has(declared.part) and is_one and not spared:  # "all" is said of its attachments
            self._take(clause, "every")
            clause = clause.without("every")
        if count := count_of_parts(clause, source.resource, self._lexicon):
            self.used.add(count)
            clause = clause.without("count")
            clause = clause if clause.has("ref", "ordinal") else clause.implying("every")
        whole = self.items(clause.without(EXCEPT), sources.Items(source.resource))
        described: list[str] = unfold(self._take(clause, declared.part), self._lexicon)
        values: dict[str, Value] = {"mails": whole, "described": [*described], "spare": [*spared]}
        values |= {"count": count.text} if count else {}
        return (
            *found,
            LookUp(self._words.slot(declared.part).find, values, f"which {declared.part}"),
        )

    def _placed(self, clause: Clause, source: sources.Parts) -> Clause:
        """The X in a mail is its attachment, and the X in a folder is a file."""
        declared, slots = self._words.resources[source.resource], list(clause.slots)
        other = self._words.resources[source.beside.resource] if source.beside else None
        for at, slot in enumerate(clause.slots):
            lead = clause.between(slots[at - 1], slot) if at else ""
            after = f"{clause.text[slot.end - clause.start :]}."
            if (
                slot.name == declared.part
                and not self._lexicon.split_at("attached_to", after)[0].strip()
            ):
                slots[at : at + 1] = [slot.called(declared.named_by)]
            elif not (other and at):
                continue
            elif slot.name == other.named_by and slots[at - 1].name in declared.fields:
                inside = self._lexicon.mentions(
                    declared.words, lead
                ) and not self._lexicon.mentions(other.words, lead)
                slots[at] = slot.called(declared.part) if inside else slot
            elif (
                slot.name == declared.part
                and not clause.has(*declared.fields)
                and clause.has(*other.fields)
            ):
                slots[at] = slot.called(other.named_by)
        changed = [old for old, new in zip(clause.slots, slots, strict=True) if old != new]
        self.used |= set(changed)
        placed = clause.but(slots=slots)
        return (
            placed.implying(declared.part)
            if clause.has(declared.part)
            and not placed.has(declared.part, *(other.fields if other else ()))
            else placed
        )

    def _earlier(self, clause: Clause) -> Found:
        detail = self._words.resources[PERSON].part
        found: Found = (Result(),) if self._take(clause, "result") else ()
        if clause.has(detail):
            finder = self._words.slot(detail).find
            whose = clause if self._is_someones_detail(clause) else clause.only(detail, PERSON)
            found = (LookUp(finder, self.of(finder, whose), "their details"),)
        return found

    def _made(self, source: sources.Source, clause: Clause) -> LookUp:
        values: dict[str, Value] = {"results": (Result(),)} if self._take(clause, MADE)[0] else {}
        if isinstance(source, sources.Earlier):
            return LookUp(AS_WORDS, values, "what the plug-in said")
        needed = isinstance(source, sources.Parts) and not source.beside
        return LookUp(AS_FILES, values | {"needed": needed}, "what it made")

    def unused(self, clause: Clause, besides: Iterable[str]) -> list[Slot]:
        ignored = set(besides)
        return [
            s for s in clause.slots if s not in self.used and (s.name not in ignored or s.negated)
        ]


def _is_address(words: str) -> bool:
    return bool(list(find_emails(fold(words))) or find_phones(fold(words)))
