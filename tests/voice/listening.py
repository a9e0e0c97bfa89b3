"""Making a film the way the command does, and measuring its sound."""

import av
import numpy as np

from regression_lesson.speech.narration import plan_narration
from regression_lesson.speech.take import RATE
from regression_lesson.timeline import make_film
from tests.synthetic import VIDEO, synthetic_footage


def narrate(lesson, folder, video=VIDEO):
    """The film, the jobs that it took, and the notices given."""
    notices = []
    narration = plan_narration(lesson, folder / "takes", notices.append)
    for job in narration.jobs:
        job()
    film = make_film(lesson, synthetic_footage(lesson, folder / "reels", video), narration)
    return film, narration.jobs, notices


def samples(path):
    """The left channel, from time zero."""
    with av.open(str(path)) as container:
        frames = list(container.decode(audio=0))
    assert frames[0].pts == 0
    return np.concatenate([frame.to_ndarray()[0] for frame in frames])


def onsets(sound, silence=0.05, floor=0.02):
    """The seconds at which sound follows silence."""
    loud = np.flatnonzero(np.abs(sound) > floor)
    return loud[np.diff(loud, prepend=-RATE) > silence * RATE] / RATE


def loudness(path):
    """Integrated loudness and true peak, by FFmpeg's EBU R 128 meter."""
    with av.open(str(path)) as container:
        graph = av.filter.Graph()
        source = graph.add_abuffer(template=container.streams.audio[0])
        meter = graph.add("ebur128", "metadata=1:peak=true")
        graph.link_nodes(source, meter, graph.add("abuffersink")).configure()
        for frame in container.decode(audio=0):
            graph.push(frame)
    try:
        while True:
            last = graph.pull().metadata
    except av.BlockingIOError:
        return float(last["lavfi.r128.I"]), 20 * np.log10(float(last["lavfi.r128.true_peak"]))


def record(path, sound, rate=RATE, codec="pcm_s16le", layout="mono"):
    path.parent.mkdir(exist_ok=True)
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(sound.astype("f4")[np.newaxis], "flt", "mono")
        frame.sample_rate, frame.pts = rate, 0
        container.mux(stream.encode(frame) + stream.encode(None))
