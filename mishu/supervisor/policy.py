"""Dialogue repair, once for all skills: which commands a message comes to. It changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from mishu.intent import coverage
from mishu.intent.arguments import PERSON
from mishu.intent.clause import Clause
from mishu.intent.doubts import doubt
from mishu.intent.grammar import Grammar
from mishu.intent.linking import IT
from mishu.intent.plan import WHICH
from mishu.intent.request import Again, Attach, Cancel, Command, Confirm, Edit, More, Resume, Start
from mishu.intent.selecting import describes, in_terms_of, narrowed, selector_of
from mishu.skills import acts
from mishu.skills.outcomes import Unused
from mishu.skills.picking import narrow
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor import agreeing, attaching, joint_lists, last_send, pending, switching, talk
from mishu.supervisor.hearing import SURE, as_again, as_another_look, as_answer, returns_to_a_choice
from mishu.supervisor.state import Job
from mishu.supervisor.turn import Turn
from mishu.supervisor.upload_requests import UPLOADED, only_attaches, without_pointing
from mishu.text.folding import fold


@dataclass(frozen=True)
class DialoguePolicy:
    grammar: Grammar

    def commands(self, turn: Turn, clauses: Sequence[Clause]) -> list[Command]:
        conversation, job = turn.conversation, turn.conversation.job
        awaited = conversation.awaiting_reply
        if report := last_send.question(turn, clauses):
            return [report]
        if job and job.waiting and isinstance(job.waiting.on, Unused):
            return self._about_unused_words(turn, clauses)
        stopping = job.waiting.stopping if job and job.waiting else None
        if stopping and (answer := pending.answer(turn, clauses, stopping)):
            return [answer if awaited or isinstance(answer, Cancel) else Resume()]
        if not (job and awaited) and (later := self._about_pending(turn, clauses)):
            return [later]
        brings = turn.message.uploads or any(one.has(UPLOADED) for one in clauses)
        if brings and (attached := self._about_uploads(turn, clauses)):
            return attached
        if job and not job.is_stale and (switch := switching.as_a_switch(turn, clauses, job)):
            return [Edit(switch)]
        clauses = [_about_what_is_in_view(turn, as_again(turn, one)) for one in clauses]
        if len(clauses) == 1 and not (job and awaited):
            clauses = [self._as_a_new_time(turn, clauses[0]) or clauses[0]]
        if again := self._again(turn, clauses):
            return again
        if job:
            clauses = [_about_the_open_mail(turn, job, one) for one in clauses]
        if job and (awaited or returns_to_a_choice(clauses, job)):
            clauses = as_answer(turn, clauses, job, self.grammar)
        said = {one.skill for one in clauses if acts.is_dialogue(one.skill)}
        requests = [one for one in clauses if self.grammar.is_request(one)]
        others = [one for one in clauses if not acts.is_dialogue(one.skill)]
        if acts.MORE in said and not requests:
            return [More()]
        if not (job and said) or (acts.NARROW in said and not awaited):
            return [self._afresh(turn, clauses)]
        if said & {acts.AMEND, acts.NARROW}:
            return [self._edit(turn, clauses), *self._also(turn, others)]
        if acts.NO in said:
            return [Cancel(), *([self.start(turn, others)] if requests else [])]
        if requests and not (awaited and all(one.confidence >= SURE for one in clauses)):
            return [self.start(turn, others)]
        if acts.YES in said and awaited:
            sure = self._is_a_yes(turn, clauses) and len(others) == len(requests)
            sure = sure and not agreeing.is_for_another_action(turn.message.text, job)
            return [Confirm(sure), *self._also(turn, others)]
        if job.is_stale and acts.RESUME not in said:
            return [self._afresh(turn, clauses)]
        return [Resume()]

    def start(self, turn: Turn, clauses: Sequence[Clause]) -> Start:
        conversation, job = turn.conversation, turn.conversation.job
        asked = job.waiting.topic if job and job.waiting and conversation.awaiting_reply else ""
        return self.grammar.start(clauses, conversation.channel, careful=asked in ("words", "name"))

    def _again(self, turn: Turn, clauses: Sequence[Clause]) -> list[Command]:
        """With nothing done that could be repeated, the words may have been a request after all."""
        again = [one for one in clauses if one.skill == acts.AGAIN]
        if not again:
            return []
        change = reduce(Clause.joined, again)
        others = [one for one in clauses if not acts.is_dialogue(one.skill)]
        if looked := as_another_look(turn, change):
            return [self._afresh(turn, [looked, *others])]
        rivals = [one for one in change.rivals if self.grammar.is_request(one)]
        if rivals and not (turn.conversation.changes or turn.conversation.job):
            return [self.start(turn, [rivals[0], *others])]
        return [Again(change), *self._also(turn, others)]

    def _about_pending(self, turn: Turn, clauses: Sequence[Clause]) -> Start | None:
        """Unless Mishu has just offered to cancel an open task, which "cancel" then means."""
        job = turn.conversation.job
        return None if job and not job.is_stale else pending.request(turn, clauses)

    def _also(self, turn: Turn, clauses: Sequence[Clause]) -> list[Start]:
        if not any(map(self.grammar.is_request, clauses)):
            return []
        start = self.grammar.start(clauses, turn.conversation.channel, careful=True)
        return [replace(start, extends=True)]

    def _is_a_yes(self, turn: Turn, clauses: Sequence[Clause]) -> bool:
        hedged = turn.base.lexicon.mentions("objection", turn.message.text)
        hedged = hedged or agreeing.wavers(turn.message.text)
        qualified = any(coverage.left_over(one) for one in clauses if acts.is_dialogue(one.skill))
        least = min(one.confidence for one in clauses)
        return least >= self.grammar.thresholds.consent and not (hedged or qualified)

    def _edit(self, turn: Turn, clauses: Sequence[Clause]) -> Edit:
        edits = [one for one in clauses if one.skill in (acts.AMEND, acts.NARROW)]
        slots = [slot for one in edits for slot in one.slots]
        least, lexicon = self.grammar.thresholds.slot, self.grammar.lexicon
        return Edit(
            Clause(skill=edits[0].skill, text=turn.message.text, slots=slots),
            next(filter(None, (doubt(one, lexicon, least) for one in edits)), ""),
            tuple(words for one in edits for words in coverage.left_over(one)),
        )

    def _about_unused_words(self, turn: Turn, clauses: Sequence[Clause]) -> list[Command]:
        """Anything but a yes or a no is the request put another way."""
        said = {one.skill for one in clauses}
        if turn.conversation.awaiting_reply and said and said <= {acts.YES, acts.RESUME}:
            return [Confirm(sure=True)]
        if said and said <= {acts.NO, acts.HOLD}:
            return [Cancel()]
        return [self._afresh(turn, clauses)] if clauses else [Attach(to_job=False)]

    def _about_uploads(self, turn: Turn, clauses: Sequence[Clause]) -> list[Command]:
        """Uploads that come with no new request. They never go out unpreviewed."""
        job, awaited = turn.conversation.job, turn.conversation.awaiting_reply
        said = (
            as_answer(turn, clauses, job, self.grammar) if job and awaited and clauses else clauses
        )
        rest = [one for one in said if not (job and only_attaches(turn, one))]
        if any(self.grammar.is_request(one) or one.skill == acts.NO for one in rest):
            return []
        if not (job and (awaited or len(rest) < len(said)) and attaching.can_supply(job)):
            return [Attach(to_job=False)]
        edits = [without_pointing(turn, one) for one in rest if one.skill == acts.AMEND]
        changes = [self._edit(turn, edits)] if any(one.slots for one in edits) else []
        return [*changes, Attach(to_job=True)]

    def _afresh(self, turn: Turn, clauses: Sequence[Clause]) -> Start:
        """With nothing to answer, dialogue is about the last list, or else is a remark."""
        about_list = [
            self._as_a_change(turn, one) or self._about_the_list(turn, one) or one
            for one in clauses
        ]
        if any(map(self.grammar.is_request, about_list)):
            return self.start(
                turn, [one for one in about_list if one.slots or not acts.is_dialogue(one.skill)]
            )
        if not any(acts.is_dialogue(one.skill) for one in clauses):
            return self.start(turn, clauses)
        idle = Clause(skill=acts.IDLE, text=turn.message.text)
        return self.start(turn, [self.grammar.unprompted(clauses) or idle])

    def _as_a_new_time(self, turn: Turn, clause: Clause) -> Clause | None:
        """With one item in view, "push it to five" leaves no doubt, however it was read."""
        times = clause.without("ref")
        is_a_time = times.slots and not times.without(*vocabulary().of_kind("time"), "shift").slots
        if turn.conversation.job or not (
            is_a_time and talk.pattern("retiming").search(fold(clause.text))
        ):
            return None
        if len(times.slots) > 1 and not times.has("start", "shift"):
            return None
        names = {} if times.has("start", "shift") else {times.slots[0].name: "start"}
        change = self._as_a_change(turn, clause.renamed(names).but(skill=acts.AMEND))
        return change.but(confidence=1.0) if change else None

    def _as_a_change(self, turn: Turn, clause: Clause) -> Clause | None:
        """With one item in view, "make it 4pm" changes that, if its resource can be changed."""
        last = [
            one for group in turn.conversation.recent[:1] for one in group if one.kind != PERSON
        ]
        declared = vocabulary().resources.get(last[0].kind) if len(last) == 1 else None
        skill = self.grammar.registry.skills.get(declared.change) if declared else None
        if clause.skill != acts.AMEND or not skill:
            return None
        change, arguments = clause.but(skill=skill.id, rivals=[]), self.grammar.arguments()
        arguments.of(skill.id, change)
        if describes(clause, last[0].kind) or clause.has("ordinal") or arguments.unused(change, ()):
            return None
        change = change if change.has("ref") else change.implying("ref", IT)
        return change if change.without("ref").slots else None

    def _about_the_list(self, turn: Turn, clause: Clause) -> Clause | None:
        """Open an item for "the second", and narrow the list for "only this week's"."""
        conversation, resources = turn.conversation, vocabulary().resources
        if clause.skill not in (acts.AMEND, acts.NARROW):
            return None
        listed = resources.get(conversation.listed[0].kind) if conversation.listed else None
        if listed and listed.read and clause.has("ordinal") and clause.skill == acts.AMEND:
            return clause.but(skill=listed.read, confidence=1.0, rivals=[])
        if not (last := conversation.selector):
            searches = (
                r.search for name, r in resources.items() if r.read and describes(clause, name)
            )
            search = next(searches, "") if clause.skill == acts.NARROW else ""
            return clause.but(skill=search, rivals=[]) if search else None
        place = joint_lists.place_named(turn, clause.text) or last.resource
        is_moved = place != last.resource or joint_lists.place_named(turn, clause.text)
        last, own = joint_lists.translated(last, place), resources[place]
        text = coverage.small_words("keeping").sub(lambda found: " " * len(found[0]), clause.text)
        clause = in_terms_of(clause.but(text=text), place)
        clause = clause.renamed({one.named_by: own.named_by for one in resources.values()})
        if not (describes(clause, last.resource) or clause.has("ordinal") or is_moved):
            return None
        selector = narrowed(last, selector_of(clause, last.resource, self.grammar.lexicon))
        args = {WHICH: selector.model_dump(mode="json", exclude_defaults=True)}
        return clause.but(
            skill=own.search, args=args, confidence=1.0, rivals=[], reason=joint_lists.NARROWED
        )


def _about_what_is_in_view(turn: Turn, clause: Clause) -> Clause:
    """The words of "where is the second" fit any resource, and mean the one that was shown."""
    words, conversation = vocabulary(), turn.conversation
    traits, last = words.traits(clause.skill), conversation.recent[:1]
    shown = conversation.listed if clause.has("ordinal") else last[0] if last else []
    kinds = {one.kind for one in shown} - {PERSON}
    meant = words.resources.get(kinds.pop()) if len(kinds) == 1 else None
    own = words.resources.get(traits.of)
    if not (meant and own and clause.has("ordinal", "ref")) or meant.read:
        return clause
    is_said = own.is_called(turn.base.lexicon, clause.text)
    if is_said or clause.without("ordinal", "ref", "every", "question").slots:
        return clause
    skill = {"search": meant.search, "read": meant.search, "delete": meant.remove}.get(traits.verb)
    return clause.without("question").but(skill=skill, rivals=[]) if skill else clause


def _about_the_open_mail(turn: Turn, job: Job, clause: Clause) -> Clause:
    """With a mail half written, "send that one" is no draft unless it is called so."""
    traits = vocabulary().traits(clause.skill)
    if traits.verb == "delete" and _names_attachments(turn, job, clause):
        named_by = vocabulary().resources[traits.of].named_by
        return clause.renamed({named_by: "drop"}).but(skill=acts.AMEND, rivals=[])
    if not traits.finishes or turn.base.lexicon.mentions(traits.finishes, clause.text):
        return clause
    return clause.but(skill=acts.AMEND if clause.without("ref").slots else acts.RESUME, rivals=[])


def _names_attachments(turn: Turn, job: Job, clause: Clause) -> bool:
    """At a mail's preview, "delete the diploma" is about the mail, unless it says "the drive"."""
    words, preview = vocabulary(), job.waiting.preview if job.waiting else None
    declared = words.resources[words.traits(clause.skill).of]
    if not (preview and declared.detail and words.traits(job.task.goal.skill).carries_files):
        return False
    if turn.base.lexicon.mentions(declared.words, clause.text):
        return False
    files = [one for one in job.items(job.task.goal.args.get("files", [])) if one.name]
    named = clause.all(declared.named_by)
    return len(named) == len(clause.slots) > 0 and all(
        narrow(turn.context, n, files) for n in named
    )
