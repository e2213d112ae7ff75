"""How a message is read, given what Mishu has just asked or shown."""

import re
from collections.abc import Sequence

from mishu.intent.clause import Clause, Slot
from mishu.intent.coverage import small_words
from mishu.intent.grammar import Grammar
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.skills.wording import phrases
from mishu.supervisor import agreeing, answering, switching, talk
from mishu.supervisor.state import Job
from mishu.supervisor.turn import Turn
from mishu.text.description import describe
from mishu.text.folding import Language, fold, is_han, runs
from mishu.text.questions.question import says

SURE = 0.9
_CLAUSES = re.compile(r"[,，。;；]|\. ")
_LANGUAGES: tuple[Language, ...] = ("zh", "en")


def language_of(turn: Turn, clauses: Sequence[Clause]) -> Language:
    """That of the words around the slots, since names and dictated words may be in either."""
    outside = [one.text_outside() for one in clauses]
    cues = [words for one in clauses for words in one.all(*vocabulary().of_kind("cue"))]
    said = runs(" ".join(outside))
    if len(said) < 2:  # "auto-archive Digest going forward" is nearly all slots
        said += runs(" ".join(cues))
        asked = " ".join(words for one in clauses for words in one.all("question"))
        said += [run for run in runs(asked) if is_han(run) or not says("chinese_grammar", asked)]
    parts = [run for run in said if not run[0].isdigit()]
    chinese = sum(len(run) for run in parts if is_han(run))
    english = sum(not is_han(run) for run in parts)
    before = turn.conversation.language
    if chinese and chinese >= english:
        return "zh"
    if english > (1 if before else 0):
        return "en"
    return before or turn.say.language


def exactly(turn: Turn, topic: str) -> list[Clause]:
    """What buttons say, and a choice's number, are read without the neural parser."""
    text = turn.message.text
    if topic == "choice" and fold(text).isdecimal() and len(text) < 3:
        return [_whole(text, "ordinal")]
    if topic == "idle" and turn.conversation.listed and small_words("place").fullmatch(fold(text)):
        return [_whole(text, "ordinal")]
    for lead in (phrases(language)["supervisor.reword"] for language in _LANGUAGES):
        if turn.message.preview_id and text.startswith(lead) and text != lead:
            body = Slot(name="body", text=text[len(lead) :], start=len(lead), end=len(text))
            return [Clause(skill=acts.AMEND, text=text, slots=[body], reason="an edit button")]
    if topic == "idle" and turn.conversation.rest and _reads_on(turn):
        return [Clause(skill=acts.MORE, text=text, reason="the rest was offered")]
    for skill, words in vocabulary().buttons.items():
        if runs(text) in map(runs, words.values()):
            return [Clause(skill=skill, text=text, reason="a button's words")]
    job = turn.conversation.job
    if job and _takes_a_yes(turn, job, topic) and agreeing.is_a_yes(text, job):
        if turn.base.lexicon.mentions("giving_up", text):  # "forget it" has the preview's own verb
            return [Clause(skill=acts.NO, text=text, reason="giving up")]
        return [Clause(skill=acts.YES, text=text, reason="a plain yes")]
    for name in ("yes", "no", "more"):
        buttons = (phrases(language)[f"supervisor.{name}"] for language in _LANGUAGES)
        if fold(text) in map(fold, buttons) and (topic != "words" or name == "no"):
            return [Clause(skill=f"dialog.{name}", text=text, reason="a button's words")]
    return []


def _takes_a_yes(turn: Turn, job: Job, topic: str) -> bool:
    if topic == "choice":
        return bool(job.waiting and len(job.waiting.candidates) == 1)
    return topic == "preview" or (topic == "person" and bool(switching.offer(turn, job)))


def _reads_on(turn: Turn) -> bool:
    """Whether the message only asks for more of a text, as 继续读 and "show the quoted part" do."""
    lexicon, text = turn.base.lexicon, turn.message.text
    rest = " ".join(lexicon.split_at("reading_on", text))
    is_bare = not runs(rest) or lexicon.is_among("showing", rest)
    return is_bare and lexicon.mentions("reading_on", text)


def as_answer(
    turn: Turn, clauses: Sequence[Clause], job: Job, grammar: Grammar
) -> Sequence[Clause]:
    """A message that is no clear request, straight after a question, is its answer."""
    assert job.waiting
    text, topic = turn.message.text, job.waiting.topic
    skills = {clause.skill for clause in clauses}
    if skills == {acts.HOLD} or (skills == {acts.UNDO} and topic == "preview"):
        return [Clause(skill=acts.NO, text=text)]
    if _gives_up(turn, clauses) or (topic == "preview" and _only_gives_up(turn)):
        return [Clause(skill=acts.NO, text=text)]
    if _only_hurries(clauses, job):
        return [clauses[0].model_copy(update={"skill": acts.YES, "slots": []})]
    clear = any(grammar.is_request(f) and f.confidence >= SURE for f in clauses)
    if topic == "preview" and not clear and len(clauses) == 1 and (edit := _as_edit(clauses[0])):
        return [edit]
    if topic in ("words", "name") and _is_cut_short(turn, clauses, topic):
        return [_whole(text, answering.answering_slots(topic)[0])]
    if topic == "choice" and not clear and _settles_it(turn, clauses, job):
        return [_whole(text, "choice")]
    if topic in ("words", "file") and {s.name for one in clauses for s in one.slots} == {"choice"}:
        names_a_thing = small_words("naming_a_thing").search(fold(text))  # nothing is on offer
        takes_one = names_a_thing and vocabulary().traits(job.task.goal.skill).carries_files
        return [_whole(text, answering.answering_slots("file" if takes_one else topic)[0])]
    amends = [clause for clause in clauses if clause.skill in (acts.AMEND, acts.NARROW)]
    answered = any(
        f.slots and (topic != "choice" or answering.picked(turn, job, f) or _decides(f))
        for f in amends
    )
    if clear or answered or topic == "preview" or skills & {acts.NO, acts.MORE}:
        return clauses
    if topic == "choice" and job.waiting.candidates:
        picks = acts.YES not in skills or len(job.waiting.candidates) > 1
        picks = picks and not turn.base.lexicon.mentions("negation", text)
        ending = _CLAUSES.split(text.rstrip("。.!！"))[-1]  # after "back to that text, …"
        answers = (_whole(words, "choice") for words in (text, ending) if picks)
        return next(([one] for one in answers if answering.picked(turn, job, one)), clauses)
    if skills <= {acts.YES, acts.RESUME, acts.HELP} and topic != "words":
        return clauses
    if topic == "choice":
        return clauses
    return [_whole(text, answering.answering_slots(topic)[0])]


def as_again(turn: Turn, clause: Clause) -> Clause:
    """Once something is sent, "the same to Omar" asks for it again, however it was read."""
    conversation, job = turn.conversation, turn.conversation.job
    last = conversation.changes[-1].task.goal.skill if conversation.changes else ""
    if not vocabulary().traits(last).medium or clause.args or (job and not job.is_stale):
        return clause
    is_bare = clause.has("to", "also_to") and not clause.without("to", "also_to").slots
    is_open = clause.skill in (acts.AMEND, acts.TELL, last)
    repeats = (is_bare or clause.skill == acts.AMEND) and is_open and bool(clause.slots)
    if repeats and talk.pattern("again").search(fold(clause.text)):
        return clause.but(skill=acts.AGAIN, rivals=[])
    return clause


def as_another_look(turn: Turn, clause: Clause) -> Clause | None:
    """After a search, "and Omar's?" is that search again, unless it says to send."""
    conversation, last = turn.conversation, turn.conversation.selector
    done, changed = conversation.last_done[-1:], conversation.changes[-1:]
    if not (last and done) or conversation.job or done == [one.task for one in changed]:
        return None
    if (changed and turn.base.lexicon.mentions("sending", clause.text)) or clause.has(
        "body", "dest"
    ):
        return None
    own = vocabulary().resources[last.resource]
    whose = own.other_party if last.values(own.other_party) else own.party or own.named_by
    return clause.renamed({} if own.borrows else {"to": whose}).but(skill=acts.NARROW, rivals=[])


def _decides(clause: Clause) -> bool:
    """A cue such as "just this once" answers a choice by changing the task."""
    kinds = (vocabulary().slot(slot.name) for slot in clause.slots)
    return any(one.kind == "cue" and one.decisive for one in kinds)


def _whole(text: str, slot: str) -> Clause:
    whole = Slot(name=slot, text=text, start=0, end=len(text))
    return Clause(skill=acts.AMEND, text=text, slots=[whole], reason="the answer to a question")


def returns_to_a_choice(clauses: Sequence[Clause], job: Job) -> bool:
    """The words that come back to a question may hold its answer too."""
    choosing = job.waiting and len(job.waiting.candidates) > 1
    return bool(choosing) and {clause.skill for clause in clauses} == {acts.RESUME}


def _as_edit(clause: Clause) -> Clause | None:
    """Beside a preview, an unsure request is likelier an edit, which can only preview again."""
    edits = (one for one in clause.rivals if one.skill == acts.AMEND and one.slots)
    edit = next(edits, None) if not acts.is_dialogue(clause.skill) else None
    return edit if edit and edit.confidence > clause.confidence / 3 else None


def _is_cut_short(turn: Turn, clauses: Sequence[Clause], topic: str) -> bool:
    """An answer with no words leading in to it is all answer, unless the parser is sure."""
    lexicon = turn.base.lexicon
    slots = [slot for clause in clauses for slot in clause.slots]
    if len(clauses) > 1 or clauses[0].skill != acts.AMEND or not slots:
        return False
    if not all(slot.name in answering.answering_slots(topic) for slot in slots):
        return False
    if lead := turn.message.text[: slots[0].start]:
        is_part = lead.rstrip()[-1:].isalnum() and describe(lead, lexicon).needs
        return topic == "name" and bool(is_part) and not lexicon.mentions("naming", lead)
    return min(slot.confidence for slot in slots) < SURE


def _settles_it(turn: Turn, clauses: Sequence[Clause], job: Job) -> bool:
    """Whether the whole message tells apart those that its one slot fits alike."""
    [clause, *others], whole = clauses, _whole(turn.message.text, "choice")
    if others or clause.skill != acts.AMEND or clause.without("to", "choice").slots:
        return False
    if len(clause.slots) != 1 or len(answering.picked(turn, job, clause)) < 2:
        return False
    refuses = turn.base.lexicon.mentions("negation", turn.message.text)
    return len(answering.picked(turn, job, whole)) == 1 and not refuses


def _gives_up(turn: Turn, clauses: Sequence[Clause]) -> bool:
    """Whatever came before, a message that ends in "scrap it" cancels, which is always safe."""
    text = turn.message.text.rstrip("。.!！ ")
    ending = _CLAUSES.split(text)[-1]
    slots = (slot for one in clauses for slot in one.slots if slot.name != "ref")
    in_ending = any(slot.end > len(text) - len(ending) for slot in slots)
    is_edit = all(one.skill == acts.AMEND or one.confidence < SURE for one in clauses)
    return is_edit and not in_ending and turn.base.lexicon.mentions("giving_up", ending)


def _only_gives_up(turn: Turn) -> bool:
    """A parser may be sure that "drop it" is a yes, or a request to delete."""
    return turn.base.lexicon.is_among("giving_up", turn.message.text)


def _only_hurries(clauses: Sequence[Clause], job: Job) -> bool:
    """To say "right now" of what was to go now anyway is to agree."""
    slots = {slot.name for clause in clauses for slot in clause.slots}
    return len(clauses) == 1 and slots == {"send_now"} and "send_at" not in job.task.goal.args
