"""Who hears what, within which limits."""

import asyncio
from contextlib import suppress
from importlib.util import find_spec
from typing import Self

from opencc import OpenCC

from mishu.config.problems import SettingsError
from mishu.config.voice import VoiceSettings
from mishu.documents.kinds import Unreadable
from mishu.documents.speech.server import Server
from mishu.documents.speech.sound import Detector, decode
from mishu.documents.speech.whisper import Whisper
from mishu.documents.tidying import tidy

MOST_MESSAGE_BYTES = 12 * 2**20  # a minute of uncompressed stereo

_EXTRA = ("av", "silero_vad", "transformers")
_INSTALL = "pip install '.[voice]'"
_MOST_WAITING = 8
_GRACE_SECONDS = 2  # a recorder told to stop at the limit runs a little over
_TRADITIONAL = ("-tw", "-hk", "-mo", "-hant")


class Speech:
    """Messages and recordings each go one at a time, and neither waits for the other."""

    def __init__(self, settings: VoiceSettings, keep_content_local: bool) -> None:
        self.settings = settings
        self.hears_recordings = settings.enabled and settings.recording_minutes > 0
        self._whisper = Whisper(settings.model, settings.languages)
        server = settings.server and Server(settings.server, settings.languages)
        self._for_messages = server or self._whisper
        self._for_recordings = self._whisper if keep_content_local else self._for_messages
        self._detector: Detector | None = None
        self._message_turn, self._recording_turn = asyncio.Lock(), asyncio.Lock()
        self._waiting = 0

    @classmethod
    async def open(cls, settings: VoiceSettings, keep_content_local: bool) -> Self:
        speech = cls(settings, keep_content_local)
        if not settings.enabled:
            return speech
        if missing := [name for name in _EXTRA if not find_spec(name)]:
            raise SettingsError(f"voice.enabled is on, but {missing[0]} is missing: {_INSTALL}")
        speech._detector = await asyncio.to_thread(Detector)
        if not settings.server:
            with suppress(Unreadable):  # it is logged, and tried again at the first use
                await asyncio.to_thread(speech._whisper.load)
        return speech

    def require(self) -> Detector:
        if self._detector is None:
            raise Unreadable("no_voice", f"it needs `{_INSTALL}` and the setting voice.enabled")
        return self._detector

    async def message(self, content: bytes, locale: str) -> str:
        """What was said, which is empty if nothing was. Raises Unreadable."""
        self.require()
        if self._waiting >= _MOST_WAITING:
            raise Unreadable("speech_down", "too many voice messages are waiting")
        self._waiting += 1
        try:
            async with self._message_turn:
                seconds = self.settings.message_seconds + _GRACE_SECONDS
                text = " ".join(await self._hear(self._for_messages, content, seconds))
        finally:
            self._waiting -= 1
        # Whisper writes either script as it pleases, and these words may go into a mail.
        is_traditional = any(mark in locale.lower().replace("_", "-") for mark in _TRADITIONAL)
        script = "s2tw" if is_traditional else "t2s"
        return await asyncio.to_thread(lambda: str(OpenCC(script).convert(tidy([text]))))

    async def recording(self, content: bytes) -> str:
        """A line for about each half minute of speech. Raises Unreadable."""
        if not self.hears_recordings:
            raise Unreadable("no_voice", "recordings are not transcribed here")
        async with self._recording_turn:
            seconds = self.settings.recording_minutes * 60
            return tidy(await self._hear(self._for_recordings, content, seconds))

    async def _hear(self, ear: Server | Whisper, content: bytes, most_seconds: float) -> list[str]:
        clips = await asyncio.to_thread(self.require().clips, await decode(content, most_seconds))
        return [text for clip in clips if (text := await ear.hear(clip))]
