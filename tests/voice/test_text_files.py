import html
from itertools import pairwise

import av
import pytest
from markdown_it import MarkdownIt

from regression_lesson.export import chapters, subtitles, transcript
from regression_lesson.render.encoder import VideoFormat
from tests.synthetic import SECTIONS, synthetic_film

HOSTILE = "R&D <spend> #1 $ [[x]] {{y}} --> *a* {\\b1}"
LONG_BEAT = "This sentence takes a few seconds to read. " * 5


def as_read(caption):
    return caption.translate(str.maketrans("｛｝", "{}", "\u2060"))


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    sections = SECTIONS | {"limits": [HOSTILE, LONG_BEAT * 5]}
    return synthetic_film(tmp_path_factory.mktemp("film"), sections=sections, title=HOSTILE)


@pytest.mark.parametrize("name", ["lesson.srt", "lesson.vtt"])
def test_ffmpeg_reads_every_caption_on_time(film, tmp_path, name):
    subtitles.export(film, tmp_path)
    with av.open(str(tmp_path / name)) as file:
        packets = [packet for packet in file.demux() if packet.size]
    for packet, cue in zip(packets, film.manifest.cues, strict=True):
        times = [tick * packet.time_base for tick in (packet.pts, packet.pts + packet.duration)]
        assert times == pytest.approx([cue.start / 15, cue.end / 15], abs=0.001)
        assert as_read(html.unescape(bytes(packet).decode("utf-8"))) == cue.text


@pytest.mark.parametrize(
    "label", ["R&D <spend> 😀", "a < b > c", "<5 or >9", r"C:\new\home", "{x} {y:1}", "a --> &lt;"]
)
def test_a_player_shows_a_label_as_it_was_written(tmp_path, label):
    subtitles.export(synthetic_film(tmp_path, sections={"line": [label]}), tmp_path)
    with av.open(str(tmp_path / "lesson.srt")) as file:
        (shown,) = (line.dialogue for packet in file.demux() for line in packet.decode())
    assert as_read(html.unescape(shown.decode("utf-8"))) == label
    for name in ("lesson.srt", "lesson.vtt"):
        assert (tmp_path / name).read_text("utf-8").count("-->") == 1
    assert "<" not in (tmp_path / "lesson.vtt").read_text("utf-8")


def test_the_transcript_has_what_is_said_and_shown_as_text(film, tmp_path):
    transcript.export(film, tmp_path)
    page = MarkdownIt().render((tmp_path / "transcript.md").read_text("utf-8"))
    assert f"<h1>{html.escape(HOSTILE)}</h1>" in page
    for beat in film.manifest.beats:
        assert html.escape(beat.words.strip()) in page
        assert beat.shows in page
        assert f"<code>{beat.id}." in page


@pytest.mark.parametrize(
    "sections, titles",
    [
        ({"a": [LONG_BEAT], "<b>": [LONG_BEAT], "c": [LONG_BEAT]}, ["A", "‹b›", "C"]),
        (
            {"a": ["Short."], "b": [LONG_BEAT], "c": [LONG_BEAT], "d": [LONG_BEAT], "e": ["End."]},
            ["A", "C", "D"],
        ),
        ({"a": [LONG_BEAT] * 5}, ["Step 1 of a", "Step 2 of a", "Step 3 of a"]),
    ],
)
def test_chapters_keep_youtubes_rules(tmp_path, sections, titles):
    film = synthetic_film(tmp_path / "a", sections=sections, video=VideoFormat(64, 36, 15))
    chapters.export(film, tmp_path)
    lines = (tmp_path / "chapters.txt").read_text("utf-8").splitlines()
    stamps, found = zip(*(line.split(" ", 1) for line in lines), strict=True)
    seconds = [60 * int(stamp[:-3]) + int(stamp[-2:]) for stamp in stamps]
    assert list(found) == titles
    assert stamps[0] == "0:00"
    assert all(end - start >= 10 for start, end in pairwise([*seconds, film.manifest.frames / 15]))


def test_a_frames_time_is_written_as_a_player_shows_it(film):
    assert [film.manifest.clock(frame) for frame in (0, 989, 55_875)] == ["0:00", "1:05", "1:02:05"]
