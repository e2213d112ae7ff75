"""Let a skill that carries files send them as one zip."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated, Any, cast

from pydantic import create_model

from mishu.skills import archives
from mishu.skills.outcomes import Caution, Detour, Done, Item, Missing, Outcome, Proposal
from mishu.skills.skill import Args, Context, Skill
from mishu.skills.sources import Said
from mishu.skills.vocabulary import vocabulary

ZIPPED = "zipped"
_FILES = "files"
_SHRINKS = 2  # files of more than this many times the attachment limit are not even fetched


class _Zipping(Args, frozen=True):
    zipped: Annotated[bool, Said(ZIPPED)] = False
    zip_name: Annotated[str, Said("zip_name")] = ""


def packing(skill: Skill) -> Skill:
    if not vocabulary().traits(skill.id).packs:
        return skill
    bases: tuple[type[Args], ...] = _Zipping, skill.args
    wider = cast(type[Args], create_model(skill.args.__name__, __base__=bases))
    packer = _Packer(skill)
    return replace(
        skill, args=wider, run=packer.run, commit=packer.commit if skill.commit else None
    )


@dataclass(frozen=True)
class _Packer:
    skill: Skill

    async def run(self, context: Context, args: Args) -> Outcome:
        values = dict(args)
        is_zipped, name = values.pop(ZIPPED), values.pop("zip_name")
        if not is_zipped:
            return await self.skill.run(context, self.skill.args(**values))
        if refusal := _refusal(context, [item.data.get("size", 0) for item in values[_FILES]]):
            return refusal
        files, contents = await _fetched(context, values[_FILES])
        if refusal := _refusal(context, list(map(len, contents.values()))):
            return refusal
        context = _holding(context, contents)
        if len(files) == 1 and files[0].name.lower().endswith(".zip") and not name:
            return await self._with(context, values, files)
        archive = archives.archive_of(context, files, name)
        if not self.skill.commit:  # it sends nothing, so it checks nothing
            return await self._with(context, values, [archive])
        return await self._propose(context, values, files, archive)

    async def _with(self, context: Context, values: dict[str, Any], files: list[Item]) -> Outcome:
        return await self.skill.run(context, self.skill.args(**values | {_FILES: files}))

    async def _propose(
        self, context: Context, values: dict[str, Any], files: list[Item], archive: Item
    ) -> Outcome:
        """The files are first proposed loose, so that every check sees each one and its path."""
        loose = await self._loose(context, values, files)
        if stop := next((one for one in loose if not isinstance(one, Proposal)), None):
            return stop
        packed = await self._with(context, values, [archive])
        if isinstance(packed, Caution) and context.cleared:  # it was asked of the members
            cleared = replace(context, cleared=[*context.cleared, *packed.clears])
            packed = await self._with(cleared, values, [archive])
        if not isinstance(packed, Proposal):
            return packed
        checked = [one for one in loose if isinstance(one, Proposal)]
        checked += [] if len(loose) == 1 else [packed]
        notes = dict.fromkeys([archive.note, *(note for one in checked for note in one.notes)])
        parts = {part.key: part for one in checked for part in one.parts}
        return packed.model_copy(update={"notes": list(notes), "parts": list(parts.values())})

    async def _loose(
        self, context: Context, values: dict[str, Any], files: list[Item]
    ) -> list[Outcome]:
        """What is too large to go loose may still fit in a zip, so it is checked in halves."""
        outcome, half = await self._with(context, values, files), len(files) // 2
        if not (isinstance(outcome, Detour) or getattr(outcome, "argument", "") == _FILES):
            return [outcome]
        halves = (files[:half], files[half:]) if half else ()
        return [one for some in halves for one in await self._loose(context, values, some)]

    async def commit(self, context: Context, action_id: str, action: dict[str, Any]) -> Outcome:
        """Afterwards "those", and the audit log, are about the members."""
        assert self.skill.commit
        outcome = await self.skill.commit(context, action_id, action)
        if not isinstance(outcome, Done):
            return outcome
        groups = (
            archives.members_of(i) if i.kind == archives.KIND else [i] for i in outcome.mentions
        )
        return outcome.model_copy(update={"mentions": [i for group in groups for i in group]})


def _refusal(context: Context, sizes: list[int]) -> Missing | None:
    most, say = _SHRINKS * context.limits.attachment_bytes, context.say
    if sizes and sum(sizes) <= most:
        return None
    text = say("skills.zip_too_large", size=sum(sizes) / 2**20, most=most / 2**20)
    return Missing(text=text if sizes else say("skills.zip_what"), topic="file", argument=_FILES)


async def _fetched(context: Context, items: list[Item]) -> tuple[list[Item], dict[str, bytes]]:
    """Up to the first that passes the limit, and less any attachment that is a saved file too."""
    files: dict[object, Item] = {}
    contents: dict[str, bytes] = {}
    for item in sorted(items, key=lambda one: one.kind != "file"):
        data = await context.fetch(context, item)
        same = item.name, sha256(data).digest()
        if same not in files or item.kind == "file":
            files[item.key if same in files else same], contents[item.key] = item, data
        if sum(map(len, contents.values())) > _SHRINKS * context.limits.attachment_bytes:
            break
    return list(files.values()), contents


def _holding(context: Context, contents: dict[str, bytes]) -> Context:
    """A context that fetches none of these again."""
    fetch = context.fetch

    async def held(asking: Context, item: Item) -> bytes:
        is_held = item.kind != archives.KIND and item.key in contents
        return contents[item.key] if is_held else await fetch(asking, item)

    return replace(context, fetch=held)
