"""Show a proposal, so that the user sees all that a yes would do."""

from mishu.skills.echo import echo, is_precise
from mishu.skills.gateway import Preview
from mishu.skills.outcomes import Item
from mishu.supervisor import messages
from mishu.supervisor.cards import file_cards, upload_cards
from mishu.supervisor.messages import MOST_REPLY, Choice
from mishu.supervisor.turn import Turn

_KEPT_FOR_RESULTS = 300  # of a reply's characters, when a long preview wants them all
_MOST_LISTED = 30  # on one page


def show(turn: Turn, preview: Preview) -> str:
    say, proposal = turn.say, preview.proposal
    fields = [*_understood(turn), *proposal.fields]
    head = [proposal.title, *(say("skills.field", label=k, value=v) for k, v in fields)]
    tail = [*(say("supervisor.note", note=note) for note in proposal.notes), proposal.question]
    words, room = proposal.words, MOST_REPLY - _KEPT_FOR_RESULTS - len("\n".join(head + tail))
    listing = _page(turn, proposal.items, max(room - len(words), room // 2))
    room -= len(listing)
    if len(words) > room > 200:  # they are the user's own, and the card has them whole
        gap = say("supervisor.elided", count=len(words) - room + 60)
        words = words[: room - 160] + gap + words[-100:]
    text = "\n\n".join(filter(None, ["\n".join(head), listing, words, "\n".join(tail)]))
    confirm = Choice(label=say("supervisor.confirm"), say=say("supervisor.yes"))
    cancel = Choice(label=say("supervisor.no"), say=say("supervisor.no"))
    if answers := proposal.stopping:
        confirm, cancel = (Choice(label=one, say=one) for one in (answers.stop, answers.keep))
    files = _files(turn)
    turn.cards.append(
        messages.PreviewCard(
            repeats=text,
            question=proposal.question,
            reword=say("supervisor.reword") if proposal.words and not listing else "",
            id=preview.id,
            title=proposal.title,
            fields=[messages.PreviewField(label=k, value=v) for k, v in fields],
            words="\n\n".join(filter(None, [listing, proposal.words])),
            notes=proposal.notes,
            files=file_cards(files),
            uploads=upload_cards(files),
            expires=preview.expires,
            confirm=confirm,
            cancel=cancel,
        )
    )
    return text


def _understood(turn: Turn) -> list[tuple[str, str]]:
    """How the items were chosen, where that is more than by their name."""
    selectors = (step.selector for step in turn.job.task.lookups) if turn.job else ()
    echoes = [echo(turn.say, one) for one in selectors if one and is_precise(one)]
    return [(turn.say("supervisor.chosen_by"), turn.say.listed(echoes, 3))] if echoes else []


def _page(turn: Turn, items: list[Item], room: int) -> str:
    if not items:
        return ""
    conversation = turn.conversation
    start = conversation.shown if turn.paging and conversation.shown < len(items) else 0
    lines: list[str] = []
    for number, item in enumerate(items[start : start + _MOST_LISTED], start + 1):
        line = f"{number}. {item.label}"
        room -= len(line) + 1
        if lines and room < 0:
            break
        lines.append(line)
    conversation.shown = start + len(lines)
    if left := len(items) - conversation.shown:
        lines.append(turn.say("supervisor.more_left", count=left))
    return "\n".join(lines)


def _files(turn: Turn) -> list[Item]:
    """The files of the step that is being previewed."""
    job = turn.job
    step = job.step(job.waiting.step) if job and job.waiting else None
    return job.items(step.args.get("files", []))[:_MOST_LISTED] if job and step else []
