"""One section's encoded pictures in one file: a zip, so that damage shows as a bad checksum."""

import io
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from PIL import Image

# The motion from a section's last hold to the first frame of the next section.
EXIT = "_exit"
# GIFs are made from small lossless frames, which a reel keeps only when asked to.
GIF_WIDTH = 960
GIF_MAX_FPS = 15


def gif_stride(fps: int) -> int:
    """One frame in this many is kept for GIFs."""
    return -(-fps // GIF_MAX_FPS)


class ReelWriter:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self.sizes: dict[str, list[int]] = {}

    def add_motion(self, name: str, packets: Sequence[bytes]) -> None:
        self.sizes[name] = [len(packet) for packet in packets]
        self._archive.writestr(f"{name}/motion.h264", b"".join(packets))

    def add_still(self, name: str, packet: bytes) -> None:
        self._archive.writestr(f"{name}/still.h264", packet)

    def add_gif_frame(self, name: str, index: int, picture: Image.Image) -> None:
        height = round(picture.height * GIF_WIDTH / picture.width)
        small = picture.resize((GIF_WIDTH, height)) if picture.width > GIF_WIDTH else picture
        with self._archive.open(f"{name}/gif/{index:05}.png", "w") as member:
            small.save(member, "PNG", compress_level=1)


@contextmanager
def write_reel(path: Path) -> Iterator[ReelWriter]:
    with ZipFile(path, "w") as archive:
        writer = ReelWriter(archive)
        yield writer
        archive.writestr("sizes.json", json.dumps(writer.sizes))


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
        return len(self._sizes[name])

    def motion(self, name: str) -> list[bytes]:
        """A packet per frame, the first a key frame. Empty if nothing moves."""
        data = self._read(f"{name}/motion.h264")
        return [data[start:end] for start, end in pairwise([0, *accumulate(self._sizes[name])])]

    def still(self, name: str) -> bytes:
        """The beat's exact end state, as a key frame."""
        return self._read(f"{name}/still.h264")

    def gif_frames(self, name: str) -> Iterator[Image.Image]:
        with ZipFile(self.path) as archive:
            for member in archive.namelist():
                if member.startswith(f"{name}/gif/"):
                    yield Image.open(io.BytesIO(archive.read(member)))

    @cached_property
    def _sizes(self) -> dict[str, list[int]]:
        return dict(json.loads(self._read("sizes.json")))

    def _read(self, member: str) -> bytes:
        with ZipFile(self.path) as archive:
            return archive.read(member)
