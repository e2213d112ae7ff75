"""Words that may have been misread in a way that would change what is done."""

from mishu.intent.clause import Clause
from mishu.intent.coverage import small_words
from mishu.skills import acts
from mishu.skills.vocabulary import vocabulary
from mishu.text.folding import fold
from mishu.text.lexicon import Lexicon

_AROUND = 6  # characters quoted beside a slip of the tongue


def doubt(clause: Clause, lexicon: Lexicon, least: float, *, follows: bool = False) -> str:
    """The doubtful words, if any. A slip in a description only fails to find something."""
    words, traits = vocabulary(), vocabulary().traits(clause.skill)
    named = [one.named_by for one in words.resources.values() if one.detail]
    sure = {slot.name for slot in clause.slots if slot.confidence >= least}
    for slot in clause.slots:
        kind = words.slot(slot.name)
        filters = kind.kind == "cue" and kind.echo
        swaps = clause.skill == acts.AMEND and slot.name in named
        decides = kind.decisive or slot.negated or filters or swaps
        if decides and slot.confidence < least and not (kind.kind == "cue" and slot.name in sure):
            return slot.text
    if clause.asides is None:
        return ""
    nothing = (one.confidence for one in clause.rivals if one.skill == acts.OTHER)
    if traits.looks_up and 2 * max(nothing, default=0) > clause.confidence:
        return clause.text  # an answer to another question would pass for one to this
    if follows and traits.verb == "delete" and not lexicon.mentions("deleting", clause.text):
        return clause.text
    if traits.medium and not clause.has("result", "gist"):
        body = " ".join(clause.all("body")).strip()
        if body.endswith((":", "：")):
            return body
        if found := small_words("correcting").search(fold(body)):
            return body[max(found.start() - _AROUND, 0) : found.end() + _AROUND]
        if not body and lexicon.mentions("dictating", clause.text_outside()):
            return clause.text
    return ""
