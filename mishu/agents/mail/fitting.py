"""How well a mail fits a description, wherever in it the words are."""

from dataclasses import replace

from mishu.agents.mail.catalog import IndexedMail
from mishu.agents.mail.catalog_contents import Source, folded_in
from mishu.agents.mail.items import as_subject
from mishu.agents.mail.model import Mail
from mishu.skills.skill import Context
from mishu.text.description import Description, Fit

_FOLDED = 0.15  # off the score: more than two mails may differ by and still tie


def fitted(
    context: Context, wanted: Description, mail: Mail, *, folded: bool = True
) -> tuple[Mail, Fit]:
    """The mail comes back with the place that made it fit, if its start alone did not."""
    subject = as_subject(context, mail)
    fit = wanted.fit(subject)
    if fit.full or not isinstance(mail, IndexedMail):
        return mail, fit
    places = [one for one in mail.passages if not one[0].folded]
    fit, at = wanted.fit_with(subject, [text for _, text in places])
    found = None if at is None else places[at]
    if folded and not fit.full and (quoted := _folded(mail)):
        lower, at = wanted.fit_with(subject, [*quoted, *(text for _, text in places)])
        if lower.full and at is not None:
            fit = replace(lower, score=lower.score - _FOLDED)
            found = Source(folded=True), quoted[min(at, len(quoted) - 1)]
    return mail.model_copy(update={"found": found}) if found else mail, fit


def _folded(mail: IndexedMail) -> list[str]:
    texts = [text for source, text in mail.passages if source.folded]
    return list(filter(None, [folded_in(mail), *texts]))


def is_found_deep(mail: Mail) -> bool:
    return isinstance(mail, IndexedMail) and mail.found is not None and not mail.found[0].folded


def is_only_quoted(mail: Mail) -> bool:
    return isinstance(mail, IndexedMail) and mail.found is not None and mail.found[0].folded
