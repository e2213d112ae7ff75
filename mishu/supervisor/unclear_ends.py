"""Ask whether the last words of a dictation belong to it, and go on with either answer."""

from mishu.intent.clause import Clause
from mishu.intent.parsers.dictation import answer_about_the_end
from mishu.intent.parsers.local import Parsed
from mishu.skills.wording import shorten
from mishu.supervisor import replies
from mishu.supervisor.messages import Choice, ChoicesCard
from mishu.supervisor.state import HeldMessage
from mishu.supervisor.turn import Turn

_MOST_QUOTED = 300


def hold(turn: Turn, parsed: Parsed) -> list[Clause]:
    """The message's clauses. If its end is unclear, it is kept with both of its readings."""
    if (unclear := parsed.unclear) and unclear.otherwise:
        turn.conversation.held = HeldMessage(
            text=turn.message.text,
            quoted=turn.message.quoted,
            words=unclear.words,
            whole=parsed.clauses,
            cut=unclear.otherwise,
            was_an_answer=turn.conversation.awaiting_reply,
        )
    return parsed.clauses


def ask(turn: Turn) -> bool:
    """Whether the turn ends with that question."""
    if not (held := turn.conversation.held):
        return False
    say = turn.say
    turn.trace("unclear_end")
    turn.conversation.offered, turn.waited = turn.uploads, []
    choices = [say("supervisor.end_theirs"), say("supervisor.end_mine")]
    turn.cards.append(
        ChoicesCard(choices=[Choice(label=one, say=str(n)) for n, one in enumerate(choices, 1)])
    )
    question = say("supervisor.unclear_end", words=shorten(held.words, _MOST_QUOTED))
    lines = (f"{number}. {one}" for number, one in enumerate(choices, 1))
    turn.tell("needs_input", "\n".join([question, *lines]))
    return True


def take_answer(turn: Turn) -> list[Clause]:
    """The held message's clauses, if this one answers. The turn then goes on as that message."""
    conversation, held = turn.conversation, turn.conversation.held
    if not held:
        return []
    conversation.held = None
    is_about_another = turn.is_behind or turn.message.preview_id
    answer = "" if is_about_another else answer_about_the_end(turn.message.text)
    if answer in ("theirs", "mine"):
        turn.message = turn.message.model_copy(update={"text": held.text, "quoted": held.quoted})
        conversation.awaiting_reply, turn.chose_reading = held.was_an_answer, True
        return held.whole if answer == "theirs" else held.cut
    turn.dropped = held
    return []


def is_called_off(turn: Turn) -> bool:
    """Say that an unanswered message was dropped. True if that is all that this one asks."""
    if not turn.dropped:
        return False
    task = replies.brief(turn.dropped.text)
    if answer_about_the_end(turn.message.text) == "cancel" and not turn.message.preview_id:
        turn.tell("cancelled", turn.say("supervisor.cancelled", task=task))
        return True
    turn.lines.append(turn.say("supervisor.end_dropped", task=task))
    return False
