"""Give a step that has a gist, and no words, those of a template."""

from dataclasses import dataclass

from mishu.intent.plan import WHICH, Step, Suggested
from mishu.skills import sources
from mishu.skills.gateway import Gateway
from mishu.skills.outcomes import Done, Item
from mishu.skills.registry import Registry
from mishu.skills.routine.asking import Asked, Gist, is_only_a_manner
from mishu.skills.routine.suggestions import Setting, Suggestion, Templates, language_of
from mishu.skills.routine.words import listed
from mishu.skills.selectors import Selector
from mishu.skills.vocabulary import vocabulary
from mishu.supervisor.state import Job
from mishu.supervisor.turn import Turn
from mishu.text.folding import Language, fold
from mishu.text.rewording import appended

_MOST_READ = 3  # mails, to tell their language


@dataclass(frozen=True)
class Offered:
    """What came of it: notes for the preview, or a better question than the usual one."""

    notes: tuple[str, ...] = ()
    question: str = ""
    salute: bool = False  # each of several sends is to open with its own recipient's name


@dataclass(frozen=True)
class Suggesting:
    templates: Templates
    registry: Registry
    gateway: Gateway

    async def offer(self, turn: Turn, job: Job, step: Step, earlier: str) -> Offered:
        """The words become the step's own. `earlier` are those that the user wants reworded."""
        skill = self.registry.skills.get(step.skill)
        noted = sources.sources(skill.args).values() if skill else ()
        # A skill that finds its own recipients words its own suggestion.
        if not noted or any(isinstance(one, sources.Selected) for one in noted):
            return Offered()
        body, before = step.args.get("body", ""), step.suggested
        if body and before:
            return await self._again(turn, job, step, before)
        gist = self._gist(turn, job, step)
        if before:
            _withdraw(step, before)
        if not gist or (earlier and not _replaces(turn, before, earlier)):
            return Offered()
        asked = self.templates.read(gist, turn.base.now)
        if body and not (asked and gist.adds_words):
            return _left_out(turn, gist, asked) if gist.dictated else Offered()
        if not asked:
            return Offered()
        return await self._first(turn, job, step, gist, asked)

    def _gist(self, turn: Turn, job: Job, step: Step) -> Gist | None:
        words = step.args.get("gist", "")
        if words in ("", job.task.unsure_words) or step.args.get("results"):
            return None
        if step.gist and step.gist.words == words:
            return step.gist
        before, found, after = turn.message.text.partition(words)  # it was said in an edit
        step.gist = Gist(words=words, before=before, after=after) if found else Gist(words=words)
        return step.gist

    async def _first(self, turn: Turn, job: Job, step: Step, gist: Gist, asked: Asked) -> Offered:
        dictated = step.args.get("body", "")
        language = language_of(dictated) or await self._language(turn, job, step)
        setting, said = self._setting(job, step, language), gist
        if dictated and not gist.is_postscript:
            # 写封请假邮件，明天去医院: read as a remark, the words may be the template's reason.
            whole = gist.model_copy(update={"after": f"{gist.after}, {dictated}"})
            fuller = self.templates.read(whole, turn.base.now)
            if fuller and dictated.rstrip("。.") in fuller.details.values():
                gist, asked, dictated = whole, fuller, ""
        if not (new := self.templates.suggest(turn.base, asked, setting)):
            if step.args.get("body"):
                return _left_out(turn, said, asked)
            is_foreign = language != turn.say.language
            return Offered(question=turn.say("routine.other_language") if is_foreign else "")
        words = appended(new.words, dictated)
        step.args["body"] = new.opening + words + new.closing
        step.gist = gist.model_copy(update={"dictated": False})
        step.suggested = Suggested(gist=gist, language=language, suggestion=new, to=_keys(setting))
        self._entitle(job, step, "", new)
        placed = [*asked.details.values(), *asked.left]
        job.task.remarks = [one for one in job.task.remarks if not any(one in p for p in placed)]
        return Offered(tuple(new.notes), salute=not setting.greeted)

    async def _again(self, turn: Turn, job: Job, step: Step, before: Suggested) -> Offered:
        """After an edit, the greeting follows the recipients, and the length the channel."""
        old, asked = before.suggestion, self.templates.read(before.gist, turn.base.now)
        setting, new = self._setting(job, step, before.language), None
        if asked and _keys(setting) != before.to:
            setting = self._setting(job, step, await self._language(turn, job, step))
            new = self.templates.suggest(turn.base, asked, setting)
        if asked and not new:
            setting = self._setting(job, step, before.language)
            new = self.templates.suggest(turn.base, asked, setting)
        body = old.carried_over(step.args["body"], new or old)
        if body is None:
            _withdraw(step, before)
            return Offered()
        new, step.args["body"] = new or old, body
        changes = {"suggestion": new, "language": setting.language, "to": _keys(setting)}
        step.suggested = before.model_copy(update=changes)
        self._entitle(job, step, old.subject, new)
        is_edited = body != new.body
        return Offered(tuple(new.notes[: 1 if is_edited else None]), salute=not setting.greeted)

    def _entitle(self, job: Job, step: Step, old: str, new: Suggestion) -> None:
        """A new mail's subject would otherwise be made from its greeting."""
        is_new = self.registry.takes(step.skill, "subject") and not self._mails(job, step)
        if is_new and step.args.get("subject", "") in ("", old):
            step.args["subject"] = new.subject

    def _mails(self, job: Job, step: Step, *purposes: str) -> list[Item]:
        """The mails that the step answers or passes on."""
        noted, values = sources.sources(self.registry.skills[step.skill].args), job.arguments(step)
        return [
            Item.model_validate(item)
            for name, one in noted.items()
            if isinstance(one, sources.Items) and one.purpose in (purposes or ("answer", "act"))
            for item in values.get(name, [])
        ]

    def _answered(self, job: Job, step: Step) -> list[Item]:
        is_passed_on = step.args.get("kind") == "forward"  # kept as a draft
        return [] if is_passed_on else self._mails(job, step, "answer")

    def _setting(self, job: Job, step: Step, language: Language) -> Setting:
        answered, args = self._answered(job, step), step.args
        writers = [Item.model_validate(one.data["with"]) for one in answered if one.data["with"]]
        gone = {address.lower() for address in args.get("without", [])}
        everyone = [
            *(one for one in writers if one.key not in gone),
            *job.items(args.get("to", [])),
        ]
        people = list({one.key: one for one in everyone}.values())
        is_apart = bool(people[1:] and (answered[1:] or args.get("each") or args.get("own")))
        return Setting(
            language,
            people,
            is_text=vocabulary().traits(step.skill).medium != "email",
            greeted=not (is_apart or args.get("salute")),
            signed=not args.get("unsigned"),
        )

    async def _language(self, turn: Turn, job: Job, step: Step) -> Language:
        """That of the mail answered, else of the recipient's last mail, else of the request."""
        mails = self._answered(job, step)[:_MOST_READ]
        for person in [] if mails else job.items(step.args.get("to", []))[:_MOST_READ]:
            mails += await self._last_from(turn, person)
        found = {await self._language_of(turn, mail) for mail in mails} - {None}
        return (found.pop() if len(found) == 1 else None) or turn.say.language

    async def _last_from(self, turn: Turn, person: Item) -> list[Item]:
        resource, addresses = vocabulary().resources["mail"], person.data["person"]["emails"]
        if not (addresses and turn.base.user.mail):
            return []
        address = person.data["address"] if person.data["address"] in addresses else addresses[0]
        which = Selector(resource="mail").having(resource.party, address)
        found = await self.gateway.run(turn.context, resource.search, {WHICH: which})
        items = found.items if isinstance(found, Done) and found.found else []
        return [one for one in items if not one.data.get("automated")][:1]

    async def _language_of(self, turn: Turn, mail: Item) -> Language | None:
        reader = self.registry.skills[vocabulary().resources[mail.kind].read]
        noted = sources.sources(reader.args).items()
        name = next(name for name, one in noted if isinstance(one, sources.Items))
        read = await self.gateway.run(turn.context, reader.id, {name: [mail]})
        text = read.texts[0][1] if isinstance(read, Done) and read.texts else ""
        return language_of(text) or language_of(mail.name)


def _keys(setting: Setting) -> list[str]:
    return [one.key for one in setting.people]


def _withdraw(step: Step, before: Suggested) -> None:
    step.suggested = None
    if step.args.get("subject") == before.suggestion.subject:
        del step.args["subject"]


def _replaces(turn: Turn, before: Suggested | None, earlier: str) -> bool:
    """Only a suggestion gives way to another. The user's own words never do."""
    is_untouched = before is not None and before.suggestion.body == earlier
    return is_untouched and not listed("adding").search(fold(turn.message.text))


def _left_out(turn: Turn, gist: Gist, asked: Asked | None) -> Offered:
    """Dictated words are taken to say what a routine gist beside them asks for."""
    if (asked and not gist.adds_words) or is_only_a_manner(gist.words):
        return Offered()
    return Offered((turn.say("routine.left", words=gist.words),))
