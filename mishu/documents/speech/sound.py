"""From a sound file to the stretches of it that are speech."""

import asyncio
import json
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mishu.documents.kinds import Unreadable
from mishu.documents.speech.decoder import RATE, TOO_LONG
from mishu.documents.worker_process import start_process

Samples = NDArray[np.int16]

_DECODE_SECONDS = 60
_MOST_MEMORY = 1536 * 2**20
_CLIP_SECONDS = 28  # Whisper hears 30 at a time
_WINDOW = 512 * 10_000  # whole frames of the detector, and about five minutes


async def decode(content: bytes, most_seconds: float) -> Samples:
    """The format is told from the content. Raises Unreadable."""
    limits = {"most_seconds": most_seconds, "seconds": _DECODE_SECONDS, "most_memory": _MOST_MEMORY}
    process = await start_process("mishu.documents.speech.decoder", json.dumps(limits))
    try:
        async with asyncio.timeout(_DECODE_SECONDS):
            samples, _ = await process.communicate(content)
    except BaseException as error:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
        if isinstance(error, TimeoutError):
            raise Unreadable("timeout", f"not opened within {_DECODE_SECONDS} seconds") from None
        raise
    if process.returncode == TOO_LONG:
        raise Unreadable("too_long", "it is over the limit on length")
    if process.returncode:
        raise Unreadable("corrupt", "it is damaged, or not a kind of sound file that is known")
    return np.frombuffer(samples, np.int16)


def as_floats(samples: Samples) -> NDArray[np.float32]:
    return samples.astype(np.float32) / np.float32(2**15)


class Detector:
    """Whisper makes up words for silence and noise, so it is given only speech."""

    def __init__(self) -> None:
        import silero_vad

        self._model: Any = silero_vad.load_silero_vad(sequence=True)
        self._stretches = silero_vad.get_speech_timestamps_from_probs

    def clips(self, samples: Samples) -> list[Samples]:
        """The speech, cut at pauses into pieces that Whisper can take. It blocks."""
        windows = (samples[at : at + _WINDOW] for at in range(0, len(samples), _WINDOW))
        stretches = self._stretches(
            [chance for one in windows for chance in self._model.audio_forward(as_floats(one))],
            min_speech_duration_ms=150,
            max_speech_duration_s=_CLIP_SECONDS,
            min_silence_duration_ms=400,
            speech_pad_ms=300,
            audio_length_samples=len(samples),
        )
        groups: list[list[Samples]] = []
        for piece in (samples[one["start"] : one["end"]] for one in stretches):
            if not groups or sum(map(len, [*groups[-1], piece])) > _CLIP_SECONDS * RATE:
                groups.append([])
            groups[-1].append(piece)
        return [np.concatenate(group) for group in groups]
