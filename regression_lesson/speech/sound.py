"""Mono samples: reading them, finding the speech in them, and making it evenly loud."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from regression_core.errors import InputError
from regression_lesson.speech.take import RATE, Samples

LOUDNESS_LUFS = -16
# AAC adds a little to peaks, which must end at or below −1 dB.
PEAK_DB = -2.5
LONGEST_RECORDING_SECONDS = 300

_WINDOW = RATE // 200
_SILENT_DB = -60
_BELOW_SPEECH_DB = 32
_ABOVE_NOISE_DB = 8
_PAUSE_SECONDS = 0.15
_TAIL_SECONDS = 0.06
# FFmpeg goes by a file's contents, and some formats are lists of other files or addresses.
_FORMATS = "wav,w64,mp3,mov,aac,flac,ogg,aiff,caf,asf,matroska"


def read_recording(path: Path) -> Samples:
    pieces: list[Samples] = []
    length = 0
    try:
        for piece in _decode(path):
            pieces.append(piece)
            length += len(piece)
            if length > LONGEST_RECORDING_SECONDS * RATE:
                raise InputError(
                    f"{path} is over {LONGEST_RECORDING_SECONDS // 60} minutes long. "
                    "Record one beat to a file."
                )
        samples = np.nan_to_num(np.concatenate(pieces), posinf=0, neginf=0)
    except (av.FFmpegError, OSError, IndexError, ValueError) as error:
        raise InputError(
            f"Cannot read any sound in {path}. Save it again as WAV or MP3."
        ) from error
    if not _speech_windows(samples).size:
        raise InputError(f"{path} is silent. Check the microphone and record it again.")
    return samples


def resample(samples: Samples, rate: int) -> Samples:
    return _join(_filter(samples, rate, ("aresample", str(RATE))))


def trim(samples: Samples) -> Samples:
    """From the first sound to just after the last, faded so that neither end clicks."""
    windows = _speech_windows(samples)
    if not windows.size:
        return np.zeros(_WINDOW, np.float32)
    end = (windows[-1] + 1) * _WINDOW + round(_TAIL_SECONDS * RATE)
    speech = samples[windows[0] * _WINDOW : end]
    from_start = np.arange(len(speech), dtype=np.float32)
    fade = np.minimum(from_start / (_WINDOW / 2), from_start[::-1] / (4 * _WINDOW))
    return np.asarray(speech * np.minimum(fade, 1), np.float32)


def phrase_starts(samples: Samples) -> list[float]:
    """The seconds at which speech resumes after a pause."""
    seconds = _speech_windows(samples) * _WINDOW / RATE
    return [float(start) for start in seconds[1:][np.diff(seconds) > _PAUSE_SECONDS]]


def level(samples: Samples) -> Samples:
    """Brings speech to the same loudness once it is in both channels, and limits its peaks."""
    # The meter reports on whole tenths of a second, and needs a single word repeated.
    measured = np.resize(samples, max(len(samples) - len(samples) % (RATE // 10), RATE))
    *_, last = _filter(measured, RATE, ("ebur128", "metadata=1:dualmono=1"))
    gain = LOUDNESS_LUFS - float(last.metadata["lavfi.r128.I"])
    limiter = f"limit={10 ** (PEAK_DB / 20):.4f}:level=0:latency=1"
    return _join(_filter(samples, RATE, ("volume", f"{gain:.2f}dB"), ("alimiter", limiter)))


def _speech_windows(samples: Samples) -> NDArray[np.intp]:
    """The windows that stand out from the room's noise, and are not far below the speech."""
    windows = np.pad(samples, (0, -len(samples) % _WINDOW)).reshape(-1, _WINDOW)
    levels = 10 * np.log10(windows.var(axis=1) + 1e-12)
    noise, speech = np.percentile(levels, [5, 98])
    above_noise = min(noise + _ABOVE_NOISE_DB, speech - _BELOW_SPEECH_DB / 2)
    return np.flatnonzero(levels > max(_SILENT_DB, speech - _BELOW_SPEECH_DB, above_noise))


def _decode(path: Path) -> Iterator[Samples]:
    resampler = av.AudioResampler("flt", "mono", RATE)
    options = {"format_whitelist": _FORMATS}
    with av.open(str(path.absolute()), options=options, metadata_errors="ignore") as container:
        for frame in container.decode(container.streams.audio[0]):
            yield from (_samples(each) for each in resampler.resample(frame))
    yield from (_samples(each) for each in resampler.resample(None))


def _filter(samples: Samples, rate: int, *filters: tuple[str, str]) -> list[av.AudioFrame]:
    graph = av.filter.Graph()
    graph.threads = 1
    graph.link_nodes(
        graph.add("abuffer", f"sample_rate={rate}:sample_fmt=flt:channel_layout=mono"),
        *(graph.add(name, arguments) for name, arguments in filters),
        graph.add("aformat", "sample_fmts=flt"),
        graph.add("abuffersink"),
    ).configure()
    frame = av.AudioFrame.from_ndarray(samples[np.newaxis], "flt", "mono")
    frame.sample_rate, frame.pts = rate, 0
    graph.push(frame)
    graph.push(None)
    frames = []
    with suppress(av.EOFError):
        while isinstance(pulled := graph.pull(), av.AudioFrame):
            frames.append(pulled)
    return frames


def _join(frames: list[av.AudioFrame]) -> Samples:
    return np.concatenate([_samples(frame) for frame in frames])


def _samples(frame: av.AudioFrame) -> Samples:
    return np.asarray(frame.to_ndarray()[0], np.float32)
