"""From a message's clauses to one request, and the words that it leaves unused."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce

from mishu.config.tuning import Thresholds
from mishu.intent import background, coverage
from mishu.intent.alternatives import alternatives
from mishu.intent.arguments import MADE, Arguments
from mishu.intent.clause import Clause
from mishu.intent.doubts import doubt
from mishu.intent.gists import gist_of
from mishu.intent.later import about_the_awaited
from mishu.intent.linking import CONDITION, condition_first, link
from mishu.intent.request import At, Do, Each, If, OneOf, Request, Start, Then, Value, Whenever
from mishu.intent.selecting import selector_of
from mishu.intent.standing import Standing, standing, undescribed, watched
from mishu.skills import acts
from mishu.skills.outcomes import Item
from mishu.skills.registry import Registry
from mishu.skills.skill import Sending
from mishu.skills.vocabulary import vocabulary
from mishu.text.lexicon import Lexicon

#: Slots that ask for nothing where a skill has no use for them, or that shape the request itself.
_IDLE = ("every", "ref", "after", "shared", "else", "unmet", "whenever")
_REPEATING = ("repeat", "start", "send_at", "until")
#: They take back what only an earlier message could have asked, or what a text never has.
_AS_USUAL = ("send_now", "loose", "unsigned")
_SEPARATELY = ("each", "own", "salute")
_ANSWERING = (acts.AMEND, acts.NARROW)
_LEAST_REST = 0.3  # so that a faint rival does not become sure by being the only one


@dataclass(frozen=True)
class Grammar:
    registry: Registry
    lexicon: Lexicon
    thresholds: Thresholds

    def start(
        self, clauses: Sequence[Clause], channel: str = "", *, careful: bool = False
    ) -> Start:
        """`channel` is the skill that last sent something. `careful` words may be dictated."""
        if not any(map(self.is_request, clauses)):
            remarks = [one.skill for one in clauses if acts.is_chat(one.skill)] or [acts.OTHER]
            skill = acts.OTHER if {acts.OTHER, acts.HUMAN} & set(remarks) else remarks[-1]
            text = " ".join(one.text for one in clauses)
            return Start(Do(skill, {"words": text}, text, "no request"))
        clauses, remarks = background.apart(clauses, self.is_request, self.lexicon)
        building = _Building(self, channel, careful, background=remarks)
        request = building.sequence(link(condition_first(clauses), self.lexicon))
        assert request
        return Start(request, tuple(dict.fromkeys(building.unused)))

    def is_request(self, clause: Clause) -> bool:
        """Whether the interpretations that ask for something are, together, likely enough."""
        asking = [one for one in (clause, *clause.rivals) if self.is_skill(one.skill)]
        likely = sum(one.confidence for one in asking) >= self.thresholds.understand
        return likely and self.is_skill(clause.skill)

    def unprompted(self, clauses: Sequence[Clause]) -> Clause | None:
        """What words that were taken for an answer ask for, when there is nothing to answer."""
        for clause in clauses:
            answering = [one for one in (clause, *clause.rivals) if one.skill in _ANSWERING]
            rest = max(1 - sum(one.confidence for one in answering), _LEAST_REST)
            for rival in clause.rivals:
                if self.is_request(meant := rival.but(confidence=rival.confidence / rest)):
                    return meant
        return None

    def is_skill(self, skill: str) -> bool:
        known = skill in self.registry.skills or skill in (acts.UNDO, acts.TELL)
        return known and not acts.is_chat(skill)

    def arguments(self) -> Arguments:
        return Arguments(self.registry, self.lexicon)


@dataclass
class _Building:
    grammar: Grammar
    channel: str
    careful: bool
    unused: list[str] = field(default_factory=list)
    otherwise: list[Clause] = field(default_factory=list)  # those that start a second branch
    background: list[str] = field(default_factory=list)  # the first task's reply names it
    tasks: int = 0

    def sequence(self, clauses: Sequence[Clause]) -> Request | None:
        requests: list[tuple[Request, bool]] = []
        taken = 0
        for at, clause in enumerate(clauses):
            if at < taken:
                continue
            if self.grammar.is_request(clause) and (rule := self._standing(clauses, at)):
                requests.append((self._rule(rule), False))
                taken = at + len(rule.parts)
                continue
            if self._is_condition(clause):
                requests.append((self._if(clause, clauses[at + 1 :]), False))
                break
            if self.grammar.is_request(clause):
                requests.append((self._task(clause), self._leans(clause)))
                if clause.has("else") and clause not in self.otherwise:
                    self.unused += clause.all("else")
            elif clause.skill != acts.SMALLTALK and not self._only_holds(clause, bool(requests)):
                self.unused.append(clause.text.strip(" ,，。.;；"))
        if not requests:
            return None
        first: Request = requests[0][0]
        return reduce(lambda before, then: Then(before, *then), requests[1:], first)

    def _standing(self, clauses: Sequence[Clause], at: int) -> Standing | None:
        rule = standing(clauses, at, self.grammar.lexicon)
        self.careful |= bool(rule or standing(clauses, len(clauses) - 1, self.grammar.lexicon))
        return rule

    def _rule(self, rule: Standing) -> Whenever:
        for search in rule.parts[: -len(rule.actions)]:
            self.unused += [*coverage.left_over(search), *search.all("none", "amount", "deadline")]
        actions = [self._task(one, ruled=True) for one in rule.actions]
        return Whenever(
            "".join(one.text for one in rule.parts),
            selector_of(rule.about, watched(), self.grammar.lexicon),
            reduce(lambda before, then: Then(before, then, needs_first=False), actions),
        )

    def _only_holds(self, clause: Clause, follows: bool) -> bool:
        """A "don't" before a task asks for nothing more. One after it may be an exception."""
        self.careful |= clause.skill == acts.HOLD
        return clause.skill == acts.HOLD and (not follows or clause.has("else"))

    def _is_condition(self, clause: Clause) -> bool:
        tests = vocabulary().traits(clause.skill).tests
        return clause.has(*CONDITION, "deadline") and (tests or not self.grammar.is_request(clause))

    def _if(self, test: Clause, rest: Sequence[Clause]) -> If:
        at = next((at for at, one in enumerate(rest) if one.has("else")), len(rest))
        rest = [about_the_awaited(test, one, self.grammar.lexicon) for one in rest]
        branches = [rest[:at], rest[at:]]
        self.otherwise += rest[at : at + 1]
        if test.has("none") and not at:  # "unless…, otherwise" has one branch
            branches.reverse()
        checked = self._task(test, tested=True) if self.grammar.is_request(test) else None
        words = test.text.strip(" ,，。.;；")
        if checked and not (rest and self._is_sure(test)):
            self.unused.append(words)
        self.careful = True
        then, otherwise = map(self.sequence, branches)
        deadline = " ".join(test.all("deadline"))
        return If(words, checked, test.first("amount"), test.has("none"), then, otherwise, deadline)

    def _is_sure(self, test: Clause) -> bool:
        """A misread condition finds nothing, and would pass for a false one."""
        values = (slot for slot in test.slots if vocabulary().slot(slot.name).kind != "cue")
        least = self.grammar.thresholds
        described = bool(test.without("if", "none", "deadline").slots)
        return (
            described
            and test.confidence >= least.act
            and all(one.confidence >= least.slot for one in values)
        )

    def _leans(self, clause: Clause) -> bool:
        people = clause.all("dest", *vocabulary().of_kind("person"))
        pronouns = map(self.grammar.lexicon.is_pronoun, people)
        return clause.has("after", "result", "ref", MADE) or any(pronouns)

    def _task(self, clause: Clause, *, tested: bool = False, ruled: bool = False) -> Request:
        grammar, words = self.grammar, vocabulary()

        def is_likely(one: Clause) -> bool:
            known = one.skill in grammar.registry.skills and grammar.is_skill(one.skill)
            return known and one.confidence >= grammar.thresholds.rival

        options = alternatives(clause, self.channel, is_likely, grammar.lexicon)
        # A condition that finds nothing is false. It is not about something else.
        built = [self._one(one, tested, ruled) for one in ([clause] if tested else options)]
        if clause.skill == acts.TELL:  # the channel that can do all of it
            built.sort(key=lambda pair: len(pair[1]))
        unused = built[0][1]
        self.unused += [*unused, *([] if self.tasks else coverage.second_task(clause))]
        self.tasks += 1
        self.careful |= bool(words.traits(clause.skill).medium)  # what follows may be its words
        if words.traits(options[0].skill).channel:
            self.channel = options[0].skill
        requests = tuple(request for request, left in built if set(left) <= set(unused))
        return OneOf(requests) if requests[1:] else requests[0]

    def _one(self, clause: Clause, tested: bool, ruled: bool) -> tuple[Request, list[str]]:
        """A clause that is `ruled` is a rule's action: the rule has taken its description."""
        grammar, words = self.grammar, vocabulary()
        if clause.skill == acts.UNDO:
            return Do(acts.UNDO, {}, clause.text, confidence=clause.confidence), []
        unsure = any(
            s.name == "body" and s.confidence < grammar.thresholds.words for s in clause.slots
        )
        # As a gist, dictated words with unsure edges are asked for again.
        said = clause.renamed({"body": "gist"}) if unsure else clause
        said = undescribed(said) if ruled else said
        arguments, traits = grammar.arguments(), words.traits(clause.skill)
        sends = issubclass(grammar.registry.skills[clause.skill].args, Sending)
        operators = ("send_at", *_SEPARATELY) if sends else ()
        values = arguments.of(clause.skill, said.without("send_at") if sends else said)
        values = {name: value for name, value in values.items() if name not in operators}
        skill = next(
            filter(None, (words.slot(s).becomes for s in traits.takes if clause.has(s))), ""
        )
        if skill:
            values |= grammar.registry.as_another(clause.skill, skill)
        excludes = clause.has("except") or any(slot.negated for slot in clause.slots)
        remarks = () if traits.personal and not traits.of else tuple(coverage.remarks(clause))
        remarks += () if self.tasks else tuple(self.background)
        request: Request = Do(
            skill=skill or clause.skill,
            arguments=_with_given(values, clause),
            text=clause.text,
            reason=clause.reason,
            confidence=clause.confidence,
            doubt=doubt(clause, grammar.lexicon, grammar.thresholds.slot, follows=self.tasks > 0),
            unsure_words=" ".join(said.all("gist")) if unsure else "",
            gist=gist_of(clause),
            remarks=remarks,
            careful=(self.careful or excludes or bool(remarks)) and not skill,
        )
        waiting = arguments.unused(said.only(*_REPEATING), ())
        if not any(slot.name == "repeat" for slot in waiting):
            waiting = [slot for slot in waiting if slot.name == "send_at"]
        besides = [
            *(slot.name for slot in waiting),
            *_IDLE,
            *_AS_USUAL,
            *traits.takes,
            *_SEPARATELY,
            *((*CONDITION, "deadline") if tested else ()),
        ]
        unused = arguments.unused(said, besides)
        return _wrapped(request, clause.but(slots=waiting), clause if sends else None), [
            *coverage.left_over(clause),
            *(s.text for s in unused),
        ]


def _with_given(values: dict[str, Value], clause: Clause) -> dict[str, Value]:
    """Items that are in hand take the place of a description, unless it is of others."""
    file = vocabulary().resources["file"]
    merged: dict[str, Value] = values | clause.args
    for name, given in clause.args.items():
        found = values.get(name)
        if isinstance(found, tuple) and isinstance(given, list) and clause.has(*file.fields):
            merged[name] = (*map(Item.model_validate, given), *found)
    return merged


def _wrapped(request: Request, times: Clause, sending: Clause | None) -> Request:
    """`times` has the slots that say when, of those that the skill did not take itself."""
    if sending and sending.has(*_SEPARATELY):
        request = Each(request, sending.has("own"), sending.has("salute"))
    if times.has("repeat"):
        repeat, start = " ".join(times.all("repeat")), " ".join(times.all("start", "send_at"))
        return At(repeat, request, repeating=True, start=start, until=" ".join(times.all("until")))
    return At(" ".join(times.all("send_at")), request) if times.slots else request
