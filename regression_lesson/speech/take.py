"""A take: one stretch of speech, encoded once and then only ever spliced.

Every take begins and ends in silence, so its AAC packets can sit between silent packets anywhere
in any MP4 and decode to the same sound. Rewording a sentence therefore encodes that sentence only.
"""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import av
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 48_000
PACKET_SAMPLES = 1024
_BITS_PER_SECOND = 96_000
# Without noise substitution, what a packet decodes to does not depend on those long before it.
_OPTIONS = {"aac_coder": "fast", "aac_pns": "0", "aac_is": "0", "aac_ms": "1", "flags": "bitexact"}


@dataclass(frozen=True)
class Take:
    """Speech starts with the first sample. `phrases` are the times at which it resumes."""

    path: Path
    seconds: float
    phrases: tuple[float, ...]

    def packets(self) -> list[bytes]:
        """The first one primes the decoder, and belongs just before the speech starts."""
        with ZipFile(self.path) as archive:
            data, sizes = archive.read("packets"), json.loads(archive.read("sizes.json"))
        return [data[start:end] for start, end in pairwise([0, *accumulate(sizes)])]


def write_take(path: Path, samples: Samples, phrases: Sequence[float]) -> None:
    packets = _encode(np.pad(samples, (0, PACKET_SAMPLES)))
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}.part")
    try:
        with ZipFile(unfinished, "w") as archive:
            archive.writestr("packets", b"".join(packets))
            archive.writestr("sizes.json", json.dumps([len(packet) for packet in packets]))
            archive.writestr("timing.json", json.dumps([len(samples) / RATE, list(phrases)]))
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def read_take(path: Path) -> Take | None:
    """None if the file is missing or fails its checksums."""
    try:
        with ZipFile(path) as archive:
            seconds, phrases = json.loads(archive.read("timing.json"))
        take = Take(path, seconds, tuple(phrases))
        take.packets()
    except (OSError, BadZipFile, KeyError, ValueError, EOFError, RuntimeError):
        return None
    return take


def splice(takes: Mapping[int, Take], samples: int) -> Iterator[tuple[int, bytes]]:
    """Packets and their first samples, for a track with each take starting at a given sample.

    Each start is rounded on its own to a whole packet, so no error builds up.
    """
    slot = -1
    for start, take in sorted(takes.items()):
        gap = round(start / PACKET_SAMPLES) - 1 - slot
        for packet in [_silence()] * gap + take.packets():
            yield slot * PACKET_SAMPLES, packet
            slot += 1
    for first in range(slot * PACKET_SAMPLES, samples, PACKET_SAMPLES):
        yield first, _silence()


@cache
def _silence() -> bytes:
    return _encode(np.zeros(4 * PACKET_SAMPLES, np.float32))[2]


def _encode(samples: Samples) -> list[bytes]:
    codec = av.CodecContext.create("aac", "w")
    assert isinstance(codec, av.AudioCodecContext)
    codec.sample_rate, codec.layout, codec.format = RATE, "stereo", "fltp"
    codec.bit_rate, codec.options = _BITS_PER_SECOND, dict(_OPTIONS)
    frame = av.AudioFrame.from_ndarray(np.stack([samples, samples]), "fltp", "stereo")
    frame.sample_rate, frame.pts = RATE, 0
    return [bytes(packet) for packet in codec.encode(frame) + codec.encode(None)]
