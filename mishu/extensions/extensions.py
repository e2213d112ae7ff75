"""Keep the registry in step with what the settings and the admin routes declare."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import structlog
from pydantic import ValidationError

from mishu.config.extensions import Declaration, ExtensionSettings
from mishu.config.problems import SettingsError, explain
from mishu.config.sources import read_yaml
from mishu.extensions.building import Builder, Built
from mishu.extensions.skills import ToolSkill
from mishu.extensions.status import SkillStatus, Status, redacted
from mishu.extensions.store import Version, Versions
from mishu.extensions.tool import ExtensionError, InSettings, Unknown, Unreachable
from mishu.skills.registry import Registry
from mishu.storage.coordination import Coordination, Unavailable

#: Beside the built-in agents' ids, these begin the names of what Mishu may do.
_RESERVED = ("dialog", "history", "message", "prose", "workflow")
_RETRY_EVERY = 6  # refreshes
_CHANGED = "extensions"

log = structlog.get_logger()


@dataclass
class _Entry:
    declaration: Declaration | None  # None if it is stored but cannot be read
    enabled: bool
    stored: Version | None = None
    built: Built | None = None
    problem: str = ""
    retry_at: float = float("inf")

    @property
    def key(self) -> tuple[object, bool]:
        return self.stored.sealed if self.stored else self.declaration, self.enabled


class Extensions:
    """Make it once the built-in agents are registered. A change that fails leaves all as it was."""

    def __init__(
        self, settings: ExtensionSettings, versions: Versions, builder: Builder, registry: Registry
    ) -> None:
        self._settings, self._versions = settings, versions
        self._builder, self._registry = builder, registry
        self._entries: dict[str, _Entry] = {}
        self._from_file: dict[str, Declaration] = {}
        self._file_problem = ""
        self._changing, self._changed_elsewhere = asyncio.Lock(), asyncio.Event()
        self._coordination: Coordination | None = None
        self._watcher: asyncio.Task[None] | None = None

    async def start(self, coordination: Coordination | None = None) -> None:
        """A server that is down does not stop Mishu, but a mistake in the settings does."""
        if self._settings.file:
            self._from_file = await asyncio.to_thread(_read, self._settings.file)
        await self.refresh()
        for id, entry in self._entries.items():
            if entry.problem and not entry.stored and entry.retry_at == float("inf"):
                raise SettingsError(f"The extension {id}: {entry.problem}.")
        self._coordination = coordination
        if coordination:
            coordination.on(_CHANGED, lambda _: self._changed_elsewhere.set())
        self._watcher = asyncio.create_task(self._watch())

    async def close(self) -> None:
        if self._watcher:
            self._watcher.cancel()
            with suppress(asyncio.CancelledError):
                await self._watcher

    async def _watch(self) -> None:
        """The file may be edited, and another replica may have served an admin route."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._settings.refresh_seconds):
                    await self._changed_elsewhere.wait()
            self._changed_elsewhere.clear()
            try:
                await self.refresh()
            except Exception:
                log.exception("extensions were not refreshed")

    async def refresh(self) -> None:
        async with self._changing:
            await self._read_file()
            due = await self._reconcile()
        # Outside the lock: a slow server must not keep an operator from disabling another.
        await asyncio.gather(*(self._load(id, entry) for id, entry in due.items()))

    async def _read_file(self) -> None:
        if self._settings.file:
            try:
                self._from_file = await asyncio.to_thread(_read, self._settings.file)
                self._file_problem = ""
            except SettingsError as error:
                if str(error) != self._file_problem:
                    log.error("the extensions file is not used until mended", problem=str(error))
                self._file_problem = str(error)

    async def _reconcile(self) -> dict[str, _Entry]:
        """Drop what is no longer wanted as it is. Gives what is still to be loaded."""
        wanted = {one.id: self._stored(one) for one in await self._versions.current()}
        declared = self._from_file | self._settings.declared
        wanted |= {id: _Entry(one, one.enabled) for id, one in declared.items()}
        for id, entry in list(self._entries.items()):
            if id not in wanted or wanted[id].key != entry.key:
                del self._entries[id]
                if entry.built:
                    self._registry.remove(id)
        due = {id: entry for id, entry in wanted.items() if id not in self._entries}
        self._entries |= due
        return due | {id: e for id, e in self._entries.items() if e.retry_at <= time.monotonic()}

    def _stored(self, version: Version) -> _Entry:
        enabled = version.state == "enabled"
        try:
            return _Entry(self._versions.open(version), enabled, version)
        except ExtensionError as error:
            return _Entry(None, enabled, version, problem=str(error))

    async def _load(self, id: str, entry: _Entry) -> None:
        if not (entry.enabled and entry.declaration):
            return
        entry.retry_at = float("inf")
        try:
            built = await self._build(id, entry.declaration)
        except ExtensionError as error:
            if str(error) != entry.problem:
                log.error("extension not loaded", extension=id, problem=str(error))
            entry.problem = str(error)
            if isinstance(error, Unreachable):
                entry.retry_at = time.monotonic() + _RETRY_EVERY * self._settings.refresh_seconds
        else:
            if self._entries.get(id) is entry:
                self._install(entry, built)

    def _install(self, entry: _Entry, built: Built) -> None:
        entry.built, entry.problem, entry.retry_at = built, "", float("inf")
        self._registry.add(built.agent)

    async def _build(self, id: str, declaration: Declaration) -> Built:
        own = {name for name, entry in self._entries.items() if entry.built}
        taken = {*self._registry.agents, *(s.partition(".")[0] for s in self._registry.skills)}
        if id in _RESERVED or id in taken - own:
            raise ExtensionError(f"the id {id} is one of Mishu's own")
        return await self._builder.build(id, declaration, self._peer)

    def _peer(self, skill_id: str) -> ToolSkill | None:
        entry = self._entries.get(skill_id.partition(".")[0])
        return entry.built.tools.get(skill_id) if entry and entry.built else None

    async def put(self, id: str, declaration: Declaration) -> Status:
        """A new version. The same declaration again only asks its server afresh."""
        self._require_stored(id)
        built = await self._build(id, declaration) if declaration.enabled else None
        async with self._changing:
            entry = self._entries.get(id)
            if entry and entry.stored and entry.declaration == declaration:
                await self._versions.use(id, entry.stored.number, enabled=declaration.enabled)
            else:
                await self._versions.add(id, declaration)
            await self._switch(id, built)
        return await self.status(id)

    async def change(self, id: str, version: int | None, enabled: bool | None) -> Status:
        """Enable it, disable it, or go back to another version."""
        self._require_stored(id)
        versions = await self._versions.of(id)
        current = next((one for one in versions if one.state != "past"), None)
        chosen = next((one for one in versions if one.number == version), None)
        if not current or not (chosen := chosen if version else current):
            raise Unknown(f"there is no version {version}" if current else "there is none")
        enabled = current.state == "enabled" if enabled is None else enabled
        built = await self._build(id, self._versions.open(chosen)) if enabled else None
        async with self._changing:
            await self._versions.use(id, chosen.number, enabled=enabled)
            await self._switch(id, built)
        return await self.status(id)

    async def remove(self, id: str) -> None:
        """With all its versions, and their secrets."""
        self._require_stored(id)
        async with self._changing:
            if not await self._versions.of(id):
                raise Unknown("there is none")
            await self._versions.remove(id)
            await self._switch(id, None)

    async def _switch(self, id: str, built: Built | None) -> None:
        current = [one for one in await self._versions.of(id) if one.state != "past"]
        old = self._entries.pop(id, None)
        if old and old.built:
            self._registry.remove(id)
        if current:
            self._entries[id] = self._stored(current[0])
            if built:
                self._install(self._entries[id], built)
        log.info("extension changed", extension=id, version=current[0].number if current else None)
        if self._coordination:
            with suppress(Unavailable):  # they then see it at their next refresh
                await self._coordination.tell_others(_CHANGED, id)

    def _require_stored(self, id: str) -> None:
        if id in self._from_file or id in self._settings.declared:
            raise InSettings("it is declared in the settings, so change it there")

    async def all(self) -> list[Status]:
        return [await self._status(id, entry) for id, entry in sorted(self._entries.items())]

    async def status(self, id: str) -> Status:
        if id not in self._entries:
            raise Unknown("there is none")
        return await self._status(id, self._entries[id])

    async def _status(self, id: str, entry: _Entry) -> Status:
        tools = entry.built.tools if entry.built else {}
        return Status(
            id=id,
            source="admin" if entry.stored else "settings",
            state="enabled" if entry.built else "failed" if entry.enabled else "disabled",
            problem=entry.problem or self._file_problem * (id in self._from_file),
            version=entry.stored.number if entry.stored else None,
            versions={one.number: one.at for one in await self._versions.of(id) if entry.stored},
            skills=[
                SkillStatus(
                    id=skill.id,
                    description=skill.description,
                    effect=tools[skill.id].tool.effect if tools else skill.effect,
                    examples=len(skill.examples),
                )
                for skill in (entry.built.agent.skills if entry.built else ())
            ],
            declaration=redacted(entry.declaration) if entry.declaration else None,
        )


def _read(file: Path) -> dict[str, Declaration]:
    try:
        return ExtensionSettings.model_validate({"declared": read_yaml(file)}).declared
    except ValidationError as error:
        lines = (line.removeprefix("declared.") for line in explain(error, ExtensionSettings))
        raise SettingsError(f"Mend {file}: {'; '.join(lines)}") from None
