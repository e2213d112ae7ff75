"""Chase exactly those who have not replied, on the thread of the user's own mail."""

from collections.abc import Sequence
from typing import Annotated

from mishu.agents.followups.mailroom import Account, Debt, Mailroom
from mishu.agents.followups.nudges import Nudge, only_to
from mishu.skills.outcomes import Ambiguous, Caution, Failed, Item, Missing, Outcome, Proposal
from mishu.skills.people import ask_words, greeting, person_of, words_of
from mishu.skills.picking import MOST_CHOICES, means_several
from mishu.skills.registry import Registry
from mishu.skills.routine.asking import Asked, Gist, is_only_a_manner
from mishu.skills.routine.suggestions import Setting, Suggestion, Templates
from mishu.skills.selectors import Selector
from mishu.skills.skill import Context, Sending, Skill
from mishu.skills.sources import People, Said, Selected, Whole
from mishu.skills.vocabulary import vocabulary

_REGARDLESS = "chase though replied"
_TEMPLATES = ("chase", "chase_payment")


class Chase(Sending, frozen=True):
    to: Annotated[list[Item], People("to", "email")] = []  # of those who are silent, only these
    which: Annotated[Selector, Selected("mail")] = Selector(resource="mail")
    silent: Annotated[str, Said("silent")] = ""
    words: Annotated[str, Whole()] = ""
    mails: list[Item] = []  # chosen by the user, or kept from a preview
    previewed: bool = False  # so `to` and `mails` are settled, and need no conversation
    without: list[str] = []  # addresses that the user took out
    suggested: Suggestion | None = None  # what the preview's body was made from


class Chasing:
    def __init__(
        self, mailroom: Mailroom, nudges: Skill, registry: Registry, templates: Templates
    ) -> None:
        self._templates = templates
        self._mailroom, self._nudges, self._registry = mailroom, nudges, registry

    async def run(self, context: Context, args: Chase) -> Outcome:
        say = context.say
        if args.previewed and not args.to:
            return Missing(text=say("followups.whom"), topic="person", argument="to")
        is_named = args.to and (args.previewed or not args.silent)
        selector = only_to(args.which, args.to) if is_named else args.which
        account = await self._mailroom.account(context, selector, args.mails, args.silent)
        if isinstance(account, Missing):
            return account
        debts = _meant(args, account.debts)
        regardless = _REGARDLESS in context.cleared
        owing = [one for one in debts if not one.settled] or (debts if regardless else [])
        if not owing:
            return _nobody(context, args, account, debts)
        if question := _which_mail(context, args, owing):
            return question
        groups = _groups(args, owing)
        drafts = [self._words(context, args, account, group) for group in groups]
        if not all(words for words, _ in drafts):
            return ask_words(context, args.gist)
        if account.round and not self._may_write_afresh(context):
            return Failed(text=say("followups.no_thread", what=account.about), declined=True)
        nudges = [
            Nudge(
                mail=group[0].mail,
                round=account.round,
                people=[one.person for one in group],
                thing=_thing(account),
                body=greeting(context, group[0].person, words) if args.salute else words,
                said=args.silent,
                regardless=regardless,
            )
            for group, (words, _) in zip(groups, drafts, strict=True)
        ]
        batch = Sending(to=[one.as_item(at) for at, one in enumerate(nudges)], each=True)
        outcome = await self._nudges.run(context, batch)
        if not isinstance(outcome, Proposal):
            return outcome
        notes = [*outcome.notes, *account.notes, *_notes(context, args, account, debts, owing)]
        suggested = drafts[0][1]
        notes += suggested.notes if suggested else []
        keep = _kept(args, account, nudges, suggested)
        return outcome.model_copy(update={"notes": notes, "keep": keep})

    def _words(
        self, context: Context, args: Chase, account: Account, group: list[Debt]
    ) -> tuple[str, Suggestion | None]:
        """The user's, else the template's. Empty if the gist asks for more than that says."""
        words, asked = words_of(args.body, args.results), self._asked(context, args, account)
        setting = Setting(group[0].language, [one.person for one in group], greeted=not args.salute)
        new = self._templates.suggest(context, asked, setting) if asked else None
        if not (new and words):
            return words or (new.body if new else ""), new
        edited = args.suggested.carried_over(words, new) if args.suggested else None
        return (edited, new) if edited else (words, None)

    def _asked(self, context: Context, args: Chase, account: Account) -> Asked | None:
        if is_only_a_manner(args.gist):
            thing = _thing(account)
            return Asked(_TEMPLATES[0], {"thing": thing} if thing else {})
        asked = self._templates.read(Gist(words=args.gist), context.now)
        return asked if asked and asked.name in _TEMPLATES else None

    def _may_write_afresh(self, context: Context) -> bool:
        channels = (id for id in vocabulary().channels if vocabulary().traits(id).medium == "email")
        return any(self._registry.offered(context, id)[0] for id in channels)


def _meant(args: Chase, debts: Sequence[Debt]) -> list[Debt]:
    named = {person_of(one).identity for one in args.to}
    return [
        one
        for one in debts
        if one.person.key not in args.without
        and (not named or person_of(one.person).identity in named)
    ]


def _names_people(args: Chase) -> bool:
    mail = vocabulary().resources[args.which.resource]
    return not args.silent and bool(args.to or args.which.values(mail.party, mail.other_party))


def _nobody(context: Context, args: Chase, account: Account, debts: list[Debt]) -> Outcome:
    say = context.say
    names = say.listed(dict.fromkeys(one.person.name for one in debts), 5)
    is_one_mail = len({one.mail and one.mail.key for one in debts}) == 1
    if is_one_mail and _names_people(args) and not args.previewed:
        finding = say("followups.has_replied", names=names, what=account.about)
        return Caution(findings=[finding], question=say("followups.anyway"), clears=[_REGARDLESS])
    text = say("followups.nobody", what=account.about)
    return Failed(text="\n".join([text, *account.notes]), declined=True)


def _which_mail(context: Context, args: Chase, owing: list[Debt]) -> Ambiguous | None:
    """Several mails are chased at once only if the words say so, or name a person for each."""
    mails = {one.mail.key: one.mail for one in owing if one.mail}
    if len(mails) < 2 or args.mails or args.which.ordinal or args.each:
        return None
    has_one_each = len({one.person.key for one in owing}) == len(owing)
    if has_one_each and (args.silent or _names_people(args)):
        return None
    if means_several(context, args.which, args.words):
        return None
    return Ambiguous(
        text=context.say("followups.which", count=len(mails)),
        candidates=list(mails.values())[:MOST_CHOICES],
        argument="mails",
        cut=len(mails) > MOST_CHOICES,
    )


def _thing(account: Account) -> str:
    """What is sent regularly, as the user called it."""
    if not account.round:
        return ""
    return " ".join(account.round.values(vocabulary().resources[account.round.resource].named_by))


def _groups(args: Chase, owing: list[Debt]) -> list[list[Debt]]:
    """One for each mail. Those who had a blind copy must not learn of each other."""
    groups: dict[tuple[str, str], list[Debt]] = {}
    for one in owing:
        is_alone = args.each or args.salute or one.blind
        mail = one.mail.key if one.mail else ""
        groups.setdefault((mail, one.person.key if is_alone else ""), []).append(one)
    return list(groups.values())


def _notes(
    context: Context, args: Chase, account: Account, debts: list[Debt], owing: list[Debt]
) -> list[str]:
    say, notes = context.say, [one.note for one in args.to if one.note]
    going, asked = ({person_of(one.person).identity for one in some} for some in (owing, debts))
    named = [one.person for one in debts] if _names_people(args) or args.previewed else []
    if replied := {one.name: 0 for one in named if person_of(one).identity not in going}:
        notes.append(say("followups.replied_since", names=say.listed(replied, 5)))
    if strangers := [one.name for one in args.to if person_of(one).identity not in asked]:
        notes.append(say("followups.not_asked", names=say.listed(strangers, 5)))
    return notes


def _kept(
    args: Chase, account: Account, nudges: list[Nudge], suggested: Suggestion | None
) -> dict[str, object]:
    """So that it can be edited, or run again later, and mean the same mails and people."""
    people = {one.key: one for nudge in nudges for one in nudge.people}
    mails = {nudge.mail.key: nudge.mail for nudge in nudges if nudge.mail}
    which = account.round or Selector(resource=args.which.resource)
    kept: dict[str, object] = {
        "to": [one.model_dump(mode="json") for one in people.values()],
        "mails": [one.model_dump(mode="json") for one in mails.values()],
        "which": which.model_dump(mode="json", exclude_defaults=True),
        "previewed": True,
    }
    if args.salute or args.results:
        return kept
    if not suggested:
        return kept | {"body": nudges[0].body, "suggested": None}
    # Each nudge makes its own greeting and language from the first one's words, as edited.
    return kept | {"body": nudges[0].body, "suggested": suggested.model_dump(mode="json")}
