"""Short answers to a preview: 好, "ok", and the verb of what is previewed."""

import re
from collections.abc import Sequence

from mishu.supervisor import talk
from mishu.supervisor.state import Job
from mishu.text.folding import fold
from mishu.text.lexicon import whole_words

_LONGEST = 40
#: A question mark or trailing dots make a word a doubt, so they are not among these.
_PLAIN = re.compile("[ ,、。!~\ufe0f\U0001f3fb-\U0001f3ff]*[.]?[ ]*")


def is_a_yes(text: str, job: Job) -> bool:
    """删 agrees to a deletion, and not to a mail."""
    return not wavers(text) and _is_only(text, [*talk.words("agreeing"), *_own_verbs(job)])


def wavers(text: str) -> bool:
    """Whether it only looks like a yes, as 对了 and "ok..." do."""
    return bool(talk.pattern("wavering").search(fold(text)))


def is_for_another_action(text: str, job: Job) -> bool:
    """Whether a yes says to delete what is to be sent, or to send what is to be deleted."""
    own, deleting = _own_verbs(job), talk.verbs("delete")
    other = talk.verbs("send") if set(own) & set(deleting) else deleting
    other = [verb for verb in other if verb not in own]
    is_bare = _is_only(text, [*talk.words("agreeing"), *other])
    return bool(own and other) and is_bare and bool(whole_words(other).search(fold(text)))


def _own_verbs(job: Job) -> list[str]:
    preview = job.waiting.preview if job.waiting else None
    if not preview or preview.proposal.stopping:
        return []
    kinds = [skill.rpartition(".")[2] for skill in (job.task.goal.skill, job.task.action)]
    if preview.proposal.recipients:
        kinds.append("send")
    return [verb for kind in kinds for verb in talk.verbs(kind)]


def _is_only(text: str, words: Sequence[str]) -> bool:
    if len(text) > _LONGEST:
        return False
    rest, found = whole_words(words).subn(" ", fold(text))
    return bool(found and _PLAIN.fullmatch(talk.pattern("beside_a_yes").sub(" ", rest)))
