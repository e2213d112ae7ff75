"""One open drive for each user."""

import asyncio
import unicodedata
from zoneinfo import ZoneInfo

from mishu.agents.drive.connector.base import join
from mishu.agents.drive.connector.jianguoyun import JianguoyunTop
from mishu.agents.drive.connector.local import LocalDrive
from mishu.agents.drive.connector.nextcloud import NextcloudDrive
from mishu.agents.drive.connector.webdav import WebDavDrive
from mishu.agents.drive.model import Drive
from mishu.clock import Clock
from mishu.errors import ServiceError
from mishu.profiles.drive_account import DriveAccount, LocalAccount, WebDavAccount
from mishu.profiles.model import User
from mishu.text.folding import composed

_MOST_OPEN = 3


class Drives:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # The last is current. One that was replaced stays open, as a transfer may be using it.
        self._opened: dict[str, list[tuple[tuple[DriveAccount, str], Drive]]] = {}
        self._closing: set[asyncio.Task[None]] = set()

    def of(self, user: User) -> Drive:
        if user.drive is None:
            raise ServiceError("drive", "not_linked")
        opened = self._opened.setdefault(user.id, [])
        settings = user.drive, user.timezone
        if not opened or opened[-1][0] != settings:
            opened.append((settings, self._open(user.drive, user.zone)))
        if len(opened) > _MOST_OPEN:
            task = asyncio.create_task(opened.pop(0)[1].close())
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)
        return opened[-1][1]

    async def place_for(self, user: User, path: str) -> str:
        """Where a new file goes: at `path`, unless that is a root which takes no files."""
        drive = self.of(user)
        if isinstance(drive, JianguoyunTop) and "/" not in path:
            return join(await drive.usual_folder(), path)
        return path

    async def as_stored(self, user: User, path: str) -> str:
        """The path, with each step that exists spelt as the drive has it: `ü` or `u` and `¨`."""
        drive, stored = self.of(user), ""
        for name in path.split("/"):
            typed = join(stored, name)
            has_two_spellings = composed(name) != unicodedata.normalize("NFD", name)
            if has_two_spellings and (not stored or await _is_folder(drive, stored)):
                same = (
                    e for e in await drive.children(stored) if composed(e.name) == composed(name)
                )
                stored = min((e.path for e in same), key=lambda p: p != typed, default=typed)
            else:
                stored = typed
        return stored

    async def drop(self, user_id: str) -> None:
        for _, drive in self._opened.pop(user_id, []):
            await drive.close()

    async def close(self) -> None:
        for user_id in list(self._opened):
            await self.drop(user_id)
        await asyncio.gather(*self._closing)

    def _open(self, account: DriveAccount, zone: ZoneInfo) -> Drive:
        if isinstance(account, LocalAccount):
            return LocalDrive(account, self._clock)
        if isinstance(account, WebDavAccount):
            if account.dialect == "nextcloud":
                return NextcloudDrive(account, self._clock, zone)
            kind = JianguoyunTop if account.is_jianguoyun_top else WebDavDrive
            return kind(account, self._clock)
        from mishu.agents.drive.connector.s3 import S3Drive  # botocore is slow to import

        return S3Drive(account, self._clock)


async def _is_folder(drive: Drive, path: str) -> bool:
    entry = await drive.stat(path)
    return bool(entry and entry.is_folder)
