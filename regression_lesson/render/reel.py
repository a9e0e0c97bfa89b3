"""One section's encoded pictures in one file: a zip, so that damage shows as a bad checksum."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from PIL import Image

from regression_lesson.render.gif_frames import pictures_in

# The motion from a section's last hold to the first frame of the next section.
EXIT = "_exit"


class ReelWriter:
    """Many frames share a member, as a zip with thousands of members is slow to open."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._sizes: dict[str, list[int]] = {}

    def add_motion(self, name: str, packets: Sequence[bytes]) -> None:
        self._add(f"{name}/motion", packets)

    def add_still(self, name: str, packet: bytes) -> None:
        self._add(f"{name}/still", [packet])

    def add_gif_frames(self, name: str, clip: bytes) -> None:
        self._add(f"{name}/gif", [clip])

    def finish(self) -> None:
        self._archive.writestr("sizes.json", json.dumps(self._sizes))

    def _add(self, member: str, frames: Sequence[bytes]) -> None:
        self._sizes[member] = [len(frame) for frame in frames]
        self._archive.writestr(member, b"".join(frames))


@contextmanager
def write_reel(path: Path) -> Iterator[ReelWriter]:
    with ZipFile(path, "w") as archive:
        writer = ReelWriter(archive)
        yield writer
        writer.finish()


class Reel:
    """Reads a beat at a time, so that memory does not grow with the lesson."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def is_whole(self) -> bool:
        try:
            with ZipFile(self.path) as archive:
                return archive.testzip() is None and bool(self._sizes)
        except (OSError, BadZipFile, KeyError, ValueError, EOFError, RuntimeError):
            return False

    def motion_frames(self, name: str) -> int:
        return len(self._sizes[f"{name}/motion"])

    def motion(self, name: str) -> list[bytes]:
        """A packet per frame, the first a key frame. Empty if nothing moves."""
        return self._frames(f"{name}/motion")

    def still(self, name: str) -> bytes:
        """The beat's exact end state, as a key frame."""
        return self._read(f"{name}/still")

    def gif_frames(self, name: str) -> Iterator[Image.Image]:
        return pictures_in(self._read(f"{name}/gif"))

    def _frames(self, member: str) -> list[bytes]:
        data, ends = self._read(member), accumulate(self._sizes[member])
        return [data[start:end] for start, end in pairwise([0, *ends])]

    @cached_property
    def _sizes(self) -> dict[str, list[int]]:
        return dict(json.loads(self._read("sizes.json")))

    def _read(self, member: str) -> bytes:
        with ZipFile(self.path) as archive:
            return archive.read(member)
