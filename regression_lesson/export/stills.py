"""A beat's first and last frames as PNG files, decoded from the film's own key frames."""

from fractions import Fraction

import av
from av.video.reformatter import ColorRange, Colorspace, Interpolation

from regression_lesson.render.footage import Footage

# The quick conversion is a level too dark, which shows against a slide's background.
_EXACT = Interpolation.BILINEAR | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INT


def first_still(footage: Footage, beat_id: str) -> bytes:
    return _png(_key_frames(footage, beat_id)[0])


def last_still(footage: Footage, beat_id: str) -> bytes:
    return _png(_key_frames(footage, beat_id)[-1])


def _key_frames(footage: Footage, beat_id: str) -> list[bytes]:
    packets = footage.packets(beat_id, footage.motion_frames(beat_id) + 2)
    return [packet for packet, is_key in packets if is_key]


def _png(key_frame: bytes) -> bytes:
    decoder = av.CodecContext.create("h264", "r")
    decoder.thread_count = 1
    (frame,) = decoder.decode(av.Packet(key_frame)) + decoder.decode(None)
    rgb = frame.reformat(
        format="rgb24",
        src_colorspace=Colorspace.ITU709,
        src_color_range=ColorRange.MPEG,
        interpolation=_EXACT,
    )
    # Only the pixels: viewers would shift the colours to suit the video's transfer curve.
    plain = av.VideoFrame.from_numpy_buffer(rgb.to_ndarray(), format="rgb24")
    # FFmpeg's encoder, unlike Pillow's, can skip the search for each row's best filter.
    encoder = av.CodecContext.create("png", "w")
    encoder.width, encoder.height, encoder.pix_fmt = frame.width, frame.height, "rgb24"
    encoder.thread_count, encoder.sample_aspect_ratio = 1, Fraction(1)
    encoder.options = {"pred": "none", "compression_level": "1"}
    (packet,) = encoder.encode(plain)
    return bytes(packet)
