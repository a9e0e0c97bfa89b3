"""Prints the worst luma PSNR of the cached pictures against lossless frames, with its beat.

Every MP4 is made of these same packets, unchanged.
"""

import json
import math
import sys

import av
import numpy as np

from regression_lesson import load
from regression_lesson.fingerprints import picture_keys
from regression_lesson.options import picture_size
from regression_lesson.render.cache import Cache
from regression_lesson.render.draw import lossless_frames
from regression_lesson.render.encoder import VideoFormat
from regression_lesson.render.reel import Reel

BT709_LUMA = np.array([0.2126, 0.7152, 0.0722, 0], np.float32) * 219 / 255


def decoded_luma(reel, beat):
    decoder = av.CodecContext.create("h264", "r")
    decoder.thread_count = 1
    for packet in (*reel.motion(beat), None):
        for frame in decoder.decode(av.Packet(packet or reel.still(beat))):
            yield frame.to_ndarray()[: frame.height]


def scores(lesson, section, video, reel):
    decoded, found = {}, []

    def compare(beat, rgba):
        luma = next(decoded.setdefault(beat, decoded_luma(reel, beat)))
        error = float(np.mean(np.square(np.rint(16 + rgba @ BT709_LUMA) - luma)))
        found.append((10 * math.log10(255**2 / error) if error else math.inf, f"{section}.{beat}"))

    lossless_frames(lesson, section, video, compare)
    return found


def main(quality, *sections):
    lesson, video = load(sections=sections).script, VideoFormat(*picture_size(quality))
    found = []
    for section, key in picture_keys(lesson, video).items():
        (path,) = Cache().folder.rglob(f"*{key}.reel")
        found += scores(lesson, section, video, Reel(path))
    print(json.dumps([*min(found), len(found)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
