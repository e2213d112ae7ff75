"""Build the reply from what the steps gave, so that it never claims what did not happen."""

import re
from collections.abc import Sequence

from mishu.intent.plan import Task
from mishu.skills.outcomes import Caution, Done, Item, NotFound, Unused
from mishu.skills.wording import Wording, shorten
from mishu.supervisor import messages, previews, quotations, switching
from mishu.supervisor.cards import card_of
from mishu.supervisor.messages import MOST_REPLY, Choice, Reply, Status
from mishu.supervisor.state import Job, Waiting
from mishu.supervisor.turn import Turn

PAGE = 10
_WORD = re.compile("[A-Za-z0-9]+")
_LAST_WORD = re.compile("(?<=[^A-Za-z0-9 ]) *[A-Za-z0-9]+…$| +[A-Za-z0-9]+…$")
#: With several tasks, the reply takes the first of these that any of them had.
_PRECEDENCE: tuple[Status, ...] = ("needs_input", "failed", "done", "cancelled", "declined")


def quoted(say: Wording, phrases: Sequence[str]) -> str:
    return say.listed((say("supervisor.quoted", words=_cut(one, 60)) for one in phrases), 5)


def brief(task: Task | str) -> str:
    return _cut(task if isinstance(task, str) else task.text, 40).rstrip(",，。.;；")


def _cut(text: str, most: int) -> str:
    """Shortened, but not inside an English word or a number."""
    line, longer = shorten(text, most), shorten(text, most + 2)
    is_inside = line != longer and _WORD.fullmatch(longer[most - 2 : most])
    return _LAST_WORD.sub("…", line) if is_inside else line


def report(turn: Turn, outcome: Done) -> None:
    lines = [outcome.text]
    turn.cards += filter(None, map(card_of, outcome.opened))
    if outcome.listed and outcome.items:
        lines.append(page(turn, outcome.items))
    status: Status = "failed" if outcome.trouble else "needs_input" if outcome.asks else "done"
    turn.tell(status, "\n".join(filter(None, [*lines, outcome.footer])))


def page(turn: Turn, items: Sequence[Item]) -> str:
    """The next page of a numbered list."""
    start = turn.conversation.shown
    shown = (
        items[start : start + PAGE + 2]
        if len(items) - start <= PAGE + 2
        else items[start : start + PAGE]
    )
    turn.conversation.shown += len(shown)
    lines = [
        f"{number}. {shorten(item.label, 140)}" for number, item in enumerate(shown, start + 1)
    ]
    for number, (item, line) in enumerate(zip(shown, lines, strict=True), start + 1):
        if card := card_of(item):
            card.number, card.repeats = number, line
            turn.cards.append(card)
    if left := len(items) - turn.conversation.shown:
        lines.append(turn.say("supervisor.more_left", count=left))
    return "\n".join(lines)


def compose(turn: Turn) -> Reply:
    conversation, say = turn.conversation, turn.say
    waiting = turn.job.waiting if turn.job else None
    conversation.jobs = [job for job in conversation.jobs if _stays_open(turn, job)]
    conversation.awaiting_reply = bool(waiting or turn.stalled)
    status = next((status for status in _PRECEDENCE if status in turn.statuses), "done")
    if turn.stalled:
        conversation.jobs.insert(len(conversation.jobs) - bool(waiting), turn.stalled)
    if waiting and waiting.preview:
        status, ending = "needs_confirmation", previews.show(turn, waiting.preview)
    elif waiting:
        status, ending = "needs_input", _question(turn, _in_whole_words(turn, waiting))
        ending += _other_channel(turn)
    elif turn.stalled:
        ending = say("supervisor.can_retry")
    elif (job := conversation.job) and not job.is_stale and status != "needs_input":
        job.reminded += 1
        ending = say("supervisor.reminder", task=brief(job.task))
    else:
        ending = ""
    if len(ending) > MOST_REPLY:  # a preview that cannot be shown whole cannot be confirmed
        conversation.awaiting_reply, turn.cards = False, []
        status, ending = "needs_input", say("supervisor.too_long")
    text = "\n\n".join(filter(None, [*_fitted(turn.lines, MOST_REPLY - len(ending)), ending]))
    return Reply(status=status, text=text, cards=turn.cards, trace_id=turn.trace_id)


def _stays_open(turn: Turn, job: Job) -> bool:
    """Unused words are asked about once."""
    is_dropped = job is not turn.job and job.waiting and isinstance(job.waiting.on, Unused)
    return bool(job.tasks) and not is_dropped


def _fitted(parts: list[str], room: int) -> list[str]:
    """Cut the longest parts until all fit, with the blank lines between them."""
    most = max(room, 0)
    while most > 0 and sum(min(len(part), most) + 2 for part in parts) > room:
        most -= 10
    return [part if len(part) <= most else part[: most - 1] + "…" for part in parts if most > 0]


def _in_whole_words(turn: Turn, waiting: Waiting) -> Waiting:
    question, job = waiting.on, turn.job
    if not (job and question) or isinstance(question, Caution):  # that quotes a file, not the user
        return waiting
    said = "\n".join([turn.message.text, *(task.text for task in job.tasks)])
    text = quotations.whole(turn.say, question.text, said, about_wording=not job.step(waiting.step))
    return waiting.model_copy(update={"on": question.model_copy(update={"text": text})})


def _other_channel(turn: Turn) -> str:
    if not (turn.job and (offer := switching.offer(turn, turn.job))):
        return ""
    button = Choice(label=offer.button, say=offer.button)
    if turn.cards and isinstance(last := turn.cards[-1], messages.ChoicesCard):
        turn.cards[-1] = last.model_copy(update={"choices": [*last.choices, button]})
    else:
        turn.cards.append(messages.ChoicesCard(choices=[button]))
    return f"\n{offer.text}"


def ask(turn: Turn, question: str) -> None:
    """Ask about the message's own words, and leave the open task as it is."""
    turn.tell(
        "needs_input", quotations.whole(turn.say, question, turn.message.text, about_wording=True)
    )


def _question(turn: Turn, waiting: Waiting) -> str:
    say, question, candidates = turn.say, waiting.on, waiting.candidates
    assert question
    yes, no = (
        Choice(label=say(name), say=say(name)) for name in ("supervisor.yes", "supervisor.no")
    )
    if not candidates:
        if question.kind in ("caution", "detour", "unused", "failed"):
            turn.cards.append(messages.ChoicesCard(choices=[yes, no]))
        return question.text
    if len(candidates) == 1:
        turn.cards += [
            *filter(None, [card_of(candidates[0])]),
            messages.ChoicesCard(choices=[yes, no]),
        ]
        return f"{question.text}\n{say('supervisor.this_one', label=candidates[0].label)}"
    if not turn.paging or turn.conversation.shown >= len(candidates):
        turn.conversation.shown = 0
    start, listing = turn.conversation.shown, page(turn, candidates)
    numbered = list(enumerate(candidates, 1))[start : turn.conversation.shown]
    choices = [Choice(label=shorten(item.label, 60), say=str(number)) for number, item in numbered]
    turn.cards.append(messages.ChoicesCard(choices=choices))
    lead = say("supervisor.one_of_these") * isinstance(question, NotFound)
    return f"{question.text}{lead}\n{listing}"
