"""Make the tagger's clauses agree with what code knows for certain: entities, clocks, keywords."""

from collections.abc import Sequence
from datetime import datetime

from mishu.intent.clause import Clause, Slot
from mishu.intent.coverage import loose_words, small_words
from mishu.intent.entities import Entity
from mishu.intent.parsers.neural.edges import with_whole_edges
from mishu.intent.parsers.neural.filters import with_checked_filters
from mishu.skills import acts
from mishu.skills.selectors import ORDERS
from mishu.skills.vocabulary import vocabulary
from mishu.text.description import describe
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon
from mishu.text.times import moment_of, names_a_topic, takes_working_out, window_of

_SURE_OF_A_TIME = 0.95
_SURE, _SCRAP = 0.7, 0.4
_JOINT = 12  # bytes


def consistent(
    clauses: Sequence[Clause],
    text: str,
    now: datetime,
    entities: Sequence[Entity],
    lexicon: Lexicon,
) -> list[Clause]:
    def one(clause: Clause) -> Clause:
        clause = _without_echoes(with_whole_edges(clause, text, entities, lexicon), lexicon)
        clause = _time_or_topic(clause, text, entities)
        clause = _with_people_meant(_thing_or_result(clause, lexicon))
        clause = _by_channel(_blind_copies(_past_or_coming(clause, now), lexicon), lexicon)
        clause = _only_asked(_no_rule_for_the_past(clause, now))
        clause = with_checked_filters(_with_something_attached(clause, lexicon), entities)
        return clause.but(rivals=list(map(one, clause.rivals)))

    found = _one_question([_pooled(one(clause)) for clause in clauses], text, lexicon)
    return list(map(_unless_a_scrap, found)) if found[1:] else found


def _without_echoes(clause: Clause, lexicon: Lexicon) -> Clause:
    """A pronoun beside a name repeats it, and so does "a photo of it" beside a file."""
    words = vocabulary()
    details = {one.named_by: one.detail for one in words.resources.values() if one.detail}

    def is_echo(slot: Slot) -> bool:
        if words.slot(slot.name).kind == "person" and lexicon.is_pronoun(slot.text):
            return not lexicon.mentions("myself", slot.text)
        is_thing = slot.name in details or bool(
            words.slot(slot.name).kind == "free" and words.slot(slot.name).find
        )
        return is_thing and (not describe(slot.text, lexicon).needs or qualifies(slot))

    def qualifies(slot: Slot) -> bool:
        """The 扫描的 of 户口本，有扫描的 is no second file, unless an "and" makes it one."""
        before = [one for one in clause.slots if one.name == slot.name and one.end <= slot.start]
        if not (before and slot.name in details and small_words("headless").search(slot.text)):
            return False
        return not small_words("both").search(fold(clause.between(before[-1], slot)))

    named = {slot.name for slot in clause.slots if not (slot.negated or is_echo(slot))}
    slots = []
    for slot in clause.slots:
        if slot.name not in named or slot.negated or not is_echo(slot):
            slots.append(slot)
        elif slot.name in details:
            slots.append(slot.called(details[slot.name]))
    return clause.but(slots=slots)


def _only_asked(clause: Clause) -> Clause:
    """Of a text that is only read, a wish that is unsurely beyond Mishu is a question to it."""
    if vocabulary().traits(clause.skill).verb != "read" or clause.has("question"):
        return clause
    unsure = [one for one in clause.slots if one.name == "unmet" and one.confidence < _SURE]
    return clause.but(slots=[s.called("question") if s in unsure else s for s in clause.slots])


def _no_rule_for_the_past(clause: Clause, now: datetime) -> Clause:
    """The 收到 of 昨晚收到 is about no mail to come, though a plain 以后 always is."""
    windows = (window_of(words, now) for words in clause.all("time"))
    is_past = any(window and window.until <= now for window in windows)
    is_plain = small_words("repetition").search(fold(" ".join(clause.all("whenever"))))
    return clause.without("whenever") if is_past and not is_plain else clause


def _thing_or_result(clause: Clause, lexicon: Lexicon) -> Clause:
    """To send "the sheet" is to send the file, and not the figure that was found in it."""
    results = clause.all("result") if vocabulary().traits(clause.skill).carries_files else []
    are_files = results and all(lexicon.is_among("whole_file", words) for words in results)
    return clause.renamed({"result": "ref"}) if are_files else clause


def _with_people_meant(clause: Clause) -> Clause:
    """With no recipient, the "everyone" beside an event is those who are in it."""
    words = vocabulary()
    has_people = clause.has("to", *(name for name, slot in words.slots.items() if slot.of))
    if has_people or not words.traits(clause.skill).channel:
        return clause
    cues = (
        name
        for name, slot in words.slots.items()
        if slot.of and not (own := words.resources[slot.of]).read and clause.has(*own.fields)
    )
    return clause.renamed({"every": next(cues, "every")})


def _time_or_topic(clause: Clause, text: str, entities: Sequence[Entity]) -> Clause:
    """A festival's name is what the time finder says it is: 五一的邮件, but 中秋晚会的邮件."""
    words = vocabulary()
    if not (declared := words.resources.get(words.traits(clause.skill).of)):
        return clause
    times = {(one.start, one.end) for one in entities if one.kind == "time"}

    def named(slot: Slot) -> Slot:
        if slot.name == "time" and names_a_topic(text, slot.start):
            return slot.called(declared.named_by)
        is_time = (slot.start, slot.end) in times and takes_working_out(slot.text)
        return slot.called("time") if is_time and slot.name in (*ORDERS, "ordinal") else slot

    return clause.but(slots=list(map(named, clause.slots)))


def _past_or_coming(clause: Clause, now: datetime) -> Clause:
    """Nothing came tomorrow, and nothing can go yesterday."""
    words, traits = vocabulary(), vocabulary().traits(clause.skill)
    if not traits.medium:
        return clause
    things = (
        name for one in words.resources.values() for name in (one.named_by, one.party, one.part)
    )
    people = (name for name, one in words.slots.items() if one.of)
    describes = clause.has("ref", "latest", *things, *people)
    describes = describes or bool(traits.of and not traits.channel)

    def placed(slot: Slot) -> Slot:
        window = window_of(slot.text, now) if slot.name in ("time", "send_at") else None
        name = slot.name
        if window and window.since > now:
            # Beside a description, it may be the date in a title: "tomorrow's meeting".
            name = slot.name if describes else "send_at"
        elif (
            window
            and describes
            and (slot.confidence < _SURE_OF_A_TIME or not moment_of(slot.text, now))
        ):
            name = "time"
        return (
            slot if name == slot.name else slot.model_copy(update={"name": name, "confidence": 1.0})
        )

    return clause.but(slots=list(map(placed, clause.slots)))


def _blind_copies(clause: Clause, lexicon: Lexicon) -> Clause:
    """Turn cc into bcc next to a word such as 密送: `抄送老周，密送小孟`."""
    slots, at, blind = list(clause.slots), 0, False
    for number, slot in enumerate(slots):
        lead = clause.text[at : slot.start - clause.start]
        blind = lexicon.mentions("blind", lead) or (blind and not lexicon.mentions("copies", lead))
        at = slot.end - clause.start
        trailing = number == len(slots) - 1 and lexicon.mentions("blind", clause.text[at:])
        if slot.name == "cc" and (blind or trailing):
            slots[number] = slot.model_copy(update={"name": "bcc", "confidence": 1.0})
        blind = blind and slot.name in ("cc", "bcc")
    return clause.but(slots=slots)


def _by_channel(clause: Clause, lexicon: Lexicon) -> Clause:
    """Only the user's words choose between a mail and a text."""
    words = vocabulary()
    fits_any = ("to", "address", "body", "gist", "result", "send_at", "after", "else", "every")
    only_words = not clause.without(*fits_any, "each", "salute", "shared").slots
    if clause.skill not in (*words.channels, acts.TELL) or not only_words:
        return clause
    own = clause.text_outside("body", "gist", "to")
    named = [id for id in words.channels if lexicon.sounds_in(words.traits(id).channel, own)]
    if len(named) == 1 and named != [clause.skill]:
        return clause.but(skill=named[0], reason="the channel that was named")
    return clause.but(channel_named=bool(named) or "@" in " ".join(clause.all("to")))


def _with_something_attached(clause: Clause, lexicon: Lexicon) -> Clause:
    """A mail that is to attach something, and names nothing, never goes without it."""
    words, own = vocabulary(), clause.text_outside()
    file = next(one for one in words.resources.values() if one.detail)
    things = (name for one in words.resources.values() for name in (one.part, one.detail))
    if not words.traits(clause.skill).carries_files or clause.has(
        "ref", "ordinal", *file.fields, *things
    ):
        return clause
    if pointer := small_words("pointer").search(
        fold(clause.text_outside("body", "gist", "subject"))
    ):
        return clause.implying("ref", pointer[0])
    attaches = lexicon.mentions("attaching", own) and lexicon.mentions(file.words, own)
    attaches = attaches or bool(
        words.traits(clause.skill).channel and small_words("bare_file").search(fold(own))
    )
    return clause.implying(file.named_by, "…") if attaches else clause


def _pooled(clause: Clause) -> Clause:
    """Two interpretations that have come to the same skill are one."""
    same = sum(rival.confidence for rival in clause.rivals if rival.skill == clause.skill)
    rivals = [rival for rival in clause.rivals if rival.skill != clause.skill]
    return clause.but(confidence=min(clause.confidence + same, 1), rivals=rivals)


def _unless_a_scrap(clause: Clause) -> Clause:
    """An unsure part that names nothing is no task. A word or two of it is a mere joint."""
    is_joint = len(clause.text.encode()) <= _JOINT and not any(loose_words(clause))
    if is_joint and not clause.slots and clause.confidence < _SCRAP:
        return clause.but(skill=acts.SMALLTALK, rivals=[])
    is_scrap = not (clause.slots or acts.is_talk(clause.skill)) and clause.confidence < _SCRAP
    return clause.but(skill=acts.OTHER, rivals=[]) if is_scrap else clause


def _one_question(clauses: list[Clause], text: str, lexicon: Lexicon) -> list[Clause]:
    """A question and the sentence that says where to look are one task."""
    traits = vocabulary().traits

    def only_asks(clause: Clause) -> bool:
        unplaced = clause.has("question") and not clause.without("question").slots
        vague = not clause.slots and (clause.skill == acts.OTHER or clause.confidence < _SURE)
        asks = (
            vague and not traits(clause.skill).answering and lexicon.mentions("asking", clause.text)
        )
        return unplaced or asks

    asked = list(filter(only_asks, clauses))
    tasks = [one for one in clauses if one not in asked and one.skill != acts.SMALLTALK]
    if not (asked and len(tasks) == 1 and (skill := traits(tasks[0].skill).answering)):
        return clauses
    questions = [
        slot
        for one in asked
        for slot in one.slots
        or [Slot(name="question", text=one.text, start=one.start, end=one.end)]
    ]
    slots = sorted([*tasks[0].slots, *questions], key=lambda slot: slot.start)
    asides = None if tasks[0].asides is None else [s for one in clauses for s in one.asides or ()]
    return [tasks[0].but(skill=skill, text=text, start=0, slots=slots, rivals=[], asides=asides)]
