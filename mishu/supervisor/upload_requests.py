"""Read a clause as a request about uploads: those that wait, or those that it points back at."""

from itertools import chain, pairwise

from mishu.agents.uploads.agent import KIND
from mishu.intent.clause import Clause
from mishu.skills import acts
from mishu.skills.outcomes import Item
from mishu.skills.picking import has_type, narrow
from mishu.skills.vocabulary import Resource, vocabulary
from mishu.supervisor.attaching import FILES, plain
from mishu.supervisor.turn import Turn
from mishu.text.description import Subject, describe

UPLOADED = "uploaded"  # the slot for "the file I just uploaded"
_EDITS = {"drop": "drop", "old": "drop", "swap": "swap", "new": "swap"}
_LIKELY = 0.5  # a file in hand settles an interpretation that was at least this likely
_A_GUESS = 0.45  # enough to be understood, and too little to act on unasked


def with_uploads(turn: Turn, clause: Clause) -> Clause:
    """The clause as a request about the uploads, unless it names something else."""
    words, pointing = vocabulary(), _pointing()
    if clause.has(UPLOADED):
        turn.uploads = _pointed_at(turn, " ".join(clause.all(UPLOADED)))
        if edit := _as_an_edit(turn, clause):
            return edit
    clause = _as_storing(turn, clause)
    clause = _with_a_skill(turn, clause) if clause.has(UPLOADED) else clause
    skill, uploads = clause.skill, _meant(turn, clause)
    if skill == acts.AMEND and turn.uploads and not turn.conversation.job:
        skill = acts.TELL if clause.has("to") else _keeping() if clause.has("dest") else skill
    if clause.has(UPLOADED) and clause.has("to") and words.traits(skill).channel:
        skill = acts.TELL  # only one channel carries files
    in_hand = words.channels[-1] if skill == acts.TELL else words.traits(skill).in_hand
    carries = words.traits(in_hand or skill).carries_files
    beside = carries and _is_beside_others(turn, clause)
    if not uploads or (not beside and _names_a_file(turn, clause)):
        return clause
    of_mail = _names_a_mail(turn, clause)
    described = [] if beside else clause.all(*pointing[2:])
    named = {one.key for text in described for one in narrow(turn.context, text, uploads)}
    likely = sum(one.confidence for one in (clause, *clause.rivals) if _agree(one, clause))
    if in_hand and not of_mail:
        clause = clause.but(skill=in_hand)
    elif not (words.traits(skill).carries_files and turn.uploads) or (
        of_mail and clause.has(_mail().part) and not clause.has(UPLOADED)
    ):
        return clause
    is_sure = likely >= _LIKELY or clause.has(UPLOADED)
    if beside:
        clause = clause.without(*("ref",) * bool(in_hand))
    elif in_hand and not of_mail:
        clause = clause.renamed(dict.fromkeys(pointing[2:], "ref"))
    else:  # beside a mail that is answered, the words for the upload are for no drive file
        clause = clause.renamed(dict.fromkeys([_file().named_by, _file().detail], "after"))
    return clause.renamed({UPLOADED: "after"}).but(
        args={FILES: plain([one for one in uploads if one.key in named] or uploads)},
        reason="it is about the uploaded files",
        confidence=1.0 if is_sure else clause.confidence,
        channel_named=True,
        rivals=[],
    )


def only_attaches(turn: Turn, clause: Clause) -> bool:
    """Whether the clause says no more than "attach this"."""
    about = clause.skill in (acts.AMEND, vocabulary().channels[-1])
    is_bare = not clause.without(UPLOADED, "after", *_pointing()).slots
    return about and is_bare and not _names_a_file(turn, clause)


def without_pointing(turn: Turn, clause: Clause) -> Clause:
    clause = clause.without(UPLOADED)
    return clause if _names_a_file(turn, clause) else clause.without(*_pointing())


def _pointed_at(turn: Turn, words: str) -> list[Item]:
    """The latest uploads, or the latest of the kind or the name that the words give."""
    lexicon, batches = turn.base.lexicon, turn.conversation.uploaded
    if lexicon.mentions("everyone", words) and not turn.uploads:
        return list(chain(*reversed(batches)))
    if turn.uploads and not (lexicon.mentions("single", words) and not words.isascii()):
        batches = [turn.uploads, *batches]
    wanted = describe(words, lexicon)
    typed = [[item for item in batch if has_type(item.name, wanted)] for batch in batches]
    named = [
        [item for item in batch if wanted.needs and wanted.fit(Subject.of(item.name)).coverage]
        for batch in typed
    ]
    return next(filter(None, [*named, *typed, *batches]), [])


def _as_an_edit(turn: Turn, clause: Clause) -> Clause | None:
    """An edit takes an upload out, or swaps it in, by its name."""
    phrase = clause.first(UPLOADED)
    start = clause.start + clause.text.find(phrase)
    held = [
        slot
        for slot in clause.slots
        if slot.name in _EDITS and slot.start < start + len(phrase) and start < slot.end
    ]
    lexicon, own = turn.base.lexicon, clause.text_outside("body")
    swaps = lexicon.mentions("replacing", own) and not lexicon.mentions("adding", own)
    if held:
        name = _EDITS[held[0].name]
    elif clause.skill == acts.AMEND and (swaps or lexicon.mentions("negation", own)):
        name = "swap" if swaps else "drop"
    else:
        return None
    return _by_name(turn, clause.but(slots=[s for s in clause.slots if s not in held]), name)


def _by_name(turn: Turn, clause: Clause, slot: str) -> Clause:
    """With the uploads' names in that slot, in place of the words that pointed at them."""
    named = clause.renamed({UPLOADED: "after"})
    for item in turn.uploads:
        named = named.implying(slot, item.name)
    return named


def _with_a_skill(turn: Turn, clause: Clause) -> Clause:
    """There is no looking for an upload: a question is about it, and the phrase alone offers it."""
    lexicon, own, traits = (
        turn.base.lexicon,
        clause.text_outside(),
        vocabulary().traits(clause.skill),
    )
    is_a_look = traits.lists or traits.verb == "search"
    if not (
        clause.without(UPLOADED).slots
        or describe(own, lexicon).needs
        or lexicon.mentions("asking", own)
    ):
        return clause.but(skill=acts.AMEND, confidence=1.0, rivals=[])
    if traits.of == "file" and not (is_a_look or traits.in_hand):  # so it is of the saved copy
        return _by_name(turn, clause, _file().named_by).but(rivals=[])
    return clause.but(skill=_file().read, rivals=[]) if is_a_look else clause


def _as_storing(turn: Turn, clause: Clause) -> Clause:
    """With a file in hand, a folder is where it goes, unless the words ask what is there."""
    words, lexicon = vocabulary(), turn.base.lexicon
    places, cues = words.of_kind("place"), words.of_kind("cue")
    verbs = [s.name for s in clause.slots if s.name in cues and lexicon.mentions("storing", s.text)]
    own = clause.without(*verbs).text_outside()
    stores = lexicon.mentions("storing", own)
    if not (turn.uploads or (stores and _set_aside(turn))) or lexicon.mentions("listing", own):
        return clause
    if turn.conversation.job and turn.conversation.awaiting_reply and not clause.has(UPLOADED):
        return clause
    traits = words.traits(clause.skill)
    is_misread = traits.lists or traits.verb == "search" or acts.is_talk(clause.skill)
    reading = next((one for one in (clause, *clause.rivals) if one.has(*places)), clause)
    reading = reading.without(*verbs)
    if (
        not (is_misread or traits.in_hand == _keeping())
        or reading.without(*places, "ref", UPLOADED).slots
    ):
        return clause
    if stores and (reading.has(*places) or lexicon.mentions(_file().words, own)):
        confidence = 1.0
    elif traits.lists and reading.has(*places):
        confidence = _A_GUESS
    else:
        return clause
    saving = reading.renamed(dict.fromkeys(places, "dest"))
    return saving.but(skill=_keeping(), confidence=confidence, rivals=[])


def _agree(one: Clause, other: Clause) -> bool:
    """To move a file that is in hand and to save it are the same."""
    mine, theirs = (vocabulary().traits(clause.skill).in_hand for clause in (one, other))
    return one.skill == other.skill or bool(mine and mine == theirs)


def _is_beside_others(turn: Turn, clause: Clause) -> bool:
    """As in "this file and the lease"."""
    lexicon, file = turn.base.lexicon, _file()
    return (clause.has(UPLOADED) and clause.has(*file.fields)) or any(
        {one.name, other.name} == {"ref", file.named_by}
        and lexicon.mentions("joining", clause.between(one, other))
        for one, other in pairwise(clause.slots)
    )


def _keeping() -> str:
    return next(id for id, traits in vocabulary().skills.items() if traits.keeps)


def _file() -> Resource:
    return vocabulary().resources["file"]


def _mail() -> Resource:
    return vocabulary().resources["mail"]


def _pointing() -> tuple[str, ...]:
    return "ref", "every", _file().named_by, _file().detail, _mail().part


def _set_aside(turn: Turn, *others: str) -> list[Item]:
    """Earlier uploads, if no mail or thing of the other kinds has come up since."""
    latest = turn.conversation.focus.latest(KIND, "mail", "attachment", *others)
    return latest if all(item.kind == KIND for item in latest) else []


def _meant(turn: Turn, clause: Clause) -> list[Item]:
    if vocabulary().traits(clause.skill).keeps and not clause.without("dest", "name").slots:
        return turn.uploads or _set_aside(turn)
    return turn.uploads or (_set_aside(turn, "file", "folder") if clause.has("ref") else [])


def _names_a_file(turn: Turn, clause: Clause) -> bool:
    lexicon, uploads, file = turn.base.lexicon, _meant(turn, clause), _file()
    others = [
        words
        for words in clause.all(file.named_by, file.detail)
        if not narrow(turn.context, words, uploads) and describe(words, lexicon).needs
    ]
    on_the_drive = lexicon.mentions(file.words, clause.text_outside("body"))
    if others and on_the_drive and vocabulary().traits(clause.skill).carries_files:
        return True
    unpointed = [words for words in others if not lexicon.mentions("at_hand", words)]
    places = set(file.fields) - {file.named_by, file.detail}
    return clause.has("ordinal", "result", *places) or bool(unpointed and not clause.has("ref"))


def _names_a_mail(turn: Turn, clause: Clause) -> bool:
    pointed = turn.base.lexicon.mentions(_mail().words, " ".join(clause.all("ref")))
    return pointed or clause.has(*_mail().fields, "time", "latest", "oldest")
