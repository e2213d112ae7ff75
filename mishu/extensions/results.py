"""What a plug-in gave, as a reply and as items that later steps send or save."""

import json
from collections.abc import Awaitable, Callable, Sequence

from mishu.errors import ServiceError
from mishu.extensions.tool import Result
from mishu.skills.outcomes import Done, Failed, Item, Outcome
from mishu.skills.skill import Agent, Args, Context, Skill
from mishu.skills.wording import excerpt, shorten

#: Stores a user's file for a while, and gives an item that any agent can fetch.
Keep = Callable[[str, str, bytes], Awaitable[Item]]

AS_WORDS, AS_FILES = "results.words", "results.files"
MOST_TEXT = 4000
_MOST_SHOWN = 1500
_MOST_FILES = 10
_MARK = "plugin"


def made_by(item: Item) -> str:
    """The plug-in skill that gave the item, if one did."""
    return str(item.data.get(_MARK, ""))


def gathered(before: Sequence[Item], now: list[Item]) -> list[Item]:
    """What a following task may use: plug-ins in a row add up, and a send uses nothing up."""
    return [*filter(made_by, before), *now] if all(map(made_by, now)) else now


def as_text(data: object) -> str:
    """JSON as lines that a person can read."""
    if isinstance(data, dict):
        return "\n".join(f"{name}: {_inline(value)}" for name, value in data.items())
    return "\n".join(map(_inline, data)) if isinstance(data, list) else _inline(data)


def _inline(value: object) -> str:
    if isinstance(value, float) and value.is_integer():  # protobuf has no other kind of number
        return str(int(value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


async def report(context: Context, skill: str, result: Result, keep: Keep) -> Done:
    say = context.say
    text = excerpt(result.text[: 4 * MOST_TEXT].encode(errors="replace").decode(), MOST_TEXT)
    lines = [say("extensions.gave" if text else "extensions.done", skill=skill)]
    lines += [say.quote(text, _MOST_SHOWN)] * bool(text)
    files, lost = [], [file.name for file in result.files[_MOST_FILES:]]
    for file in result.files[:_MOST_FILES]:
        try:
            item = await keep(context.user.id, file.name, file.content)
        except ServiceError:  # the tool has run, so this must not read as "nothing happened"
            lost.append(file.name)
        else:
            files.append(item.model_copy(update={"data": item.data | {_MARK: skill}}))
    if files:
        names = say.listed(item.name for item in files)
        lines.append(say("extensions.files", names=names, count=len(files)))
    if lost:
        lines.append(say("extensions.not_kept", name=say.listed((shorten(n, 80) for n in lost), 3)))
    words = [Item(kind="text", key=f"{skill}:{text}", label=text, data={_MARK: skill})] * bool(text)
    return Done(text="\n".join(lines), items=[*words, *files], trouble=bool(lost))


class Results(Args, frozen=True):
    results: list[Item] | None = None  # None: what the conversation was last about
    needed: bool = False  # the task is about a file, so words alone are made into one


def _given(context: Context, args: Results) -> Sequence[Item]:
    return next(iter(context.focus.recent), []) if args.results is None else args.results


def results_agent(keep: Keep) -> Agent:
    """Whether a plug-in gives words or files shows only once it has run. These sort that out."""

    async def words(context: Context, args: Results) -> Outcome:
        return Done(items=[item for item in _given(context, args) if item.kind == "text"])

    async def files(context: Context, args: Results) -> Outcome:
        given = _given(context, args)
        found = [item for item in given if item.kind in ("file", "upload")]
        texts = [item for item in given if item.kind == "text"]
        if found or not args.needed:
            return Done(items=found)
        if not texts:
            return Failed(text=context.say("extensions.nothing_made"), declined=True)
        name = f"{made_by(texts[0]).replace('.', '-')}-{context.now:%Y-%m-%d}.txt"
        content = "\n\n".join(item.label for item in texts).encode()
        return Done(items=[await keep(context.user.id, name, content)])

    skills = [
        Skill(AS_WORDS, "Settle which words a plug-in gave.", Results, "read", words),
        Skill(AS_FILES, "Settle which files a plug-in gave.", Results, "read", files),
    ]
    return Agent("results", "Hands a plug-in's results to later steps.", skills, ("results.",))
