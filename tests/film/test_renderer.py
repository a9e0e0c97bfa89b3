"""The fast renderer, against stock Manim and against painting from scratch."""

import subprocess
import sys
from pathlib import Path

import av
import numpy as np
import pytest
from manim import RIGHT, Circle, FadeIn, tempconfig

from regression_lesson.render.canvas import Canvas
from regression_lesson.render.colour import Planes
from regression_lesson.render.draw import lossless_frames, play_section
from regression_lesson.render.encoder import VideoFormat, is_key_frame
from regression_lesson.render.recorder import Recorder
from regression_lesson.render.reel import Reel, write_reel
from regression_lesson.render.regions import Region
from scenes.kit.lettering import figure_shape
from scenes.kit.manim_internals import FrameRenderer, in_drawing_order
from scenes.kit.shapes import faded
from scenes.kit.theme import THEMES
from scenes.script.contents import SECTION_IDS, scene_class, scene_file
from scenes.script.pacing import hold_frames, reading_seconds
from tests.film.watching import lesson_of
from tests.shapes_of_data import SHAPES

PEOPLE = SHAPES["five people"]
SMALL = VideoFormat(480, 270, 3)
DARK = THEMES["dark"]


def stock_frames(make_scene, folder):
    """What Manim's own renderer would write, with each hold given once."""
    frames = []
    size = {"pixel_width": SMALL.width, "pixel_height": SMALL.height, "frame_rate": SMALL.fps}
    quiet = {"progress_bar": "none", "verbosity": "ERROR", "disable_caching": True}
    with tempconfig({**size, **quiet, "dry_run": True, "media_dir": str(folder)}):
        scene = make_scene()
        scene.renderer.file_writer.write_frame = lambda frame, repeat: frames.append(frame)
        scene.render()
    return frames


def assert_same_frames(fast, stock):
    assert len(fast) == len(stock) > 5
    for index, (ours, theirs) in enumerate(zip(fast, stock, strict=True)):
        difference = np.abs(ours.astype(np.int16) - theirs)
        # Copying from a layer rounds the edges of shapes a little differently.
        assert difference.max() <= 24 and (difference > 8).mean() < 2e-4, f"frame {index}"


@pytest.mark.parametrize("section", SECTION_IDS)
def test_every_frame_matches_stock_manim(section, tmp_path):
    lesson, fast = lesson_of(PEOPLE, section), []
    lossless_frames(lesson, section, SMALL, lambda _, pixels: fast.append(pixels.copy()))
    assert_same_frames(fast, stock_frames(lambda: scene_class(section)(lesson), tmp_path))


def test_ordinary_mobjects_can_join_the_marks(tmp_path):
    class Mixed(scene_class("squares")):
        def construct(self):
            circle = Circle(fill_opacity=0.5)
            self.play(FadeIn(circle), self.plot.line.to(self.staging.awful))
            self.play(circle.animate.shift(RIGHT))

        def tear_down(self):
            pass

    lesson, canvas, fast = lesson_of(PEOPLE, "squares"), Canvas(SMALL.width, SMALL.height, DARK), []

    def paint():
        canvas.paint(in_drawing_order(scene))
        fast.append(canvas.pixels.copy())

    scene = Mixed(lesson, renderer=FrameRenderer(SMALL.fps, paint))
    scene.setup()
    scene.construct()
    assert_same_frames(fast, stock_frames(lambda: Mixed(lesson), tmp_path))


def test_the_manim_program_renders_a_scene_of_any_data(tmp_path, monkeypatch):
    (tmp_path / "data.csv").write_text("dose,growth\n1,2\n2,5\n4,6\n", "utf-8")
    monkeypatch.setenv("REGRESSION_LESSON", str(tmp_path / "data.csv"))
    file = scene_file("extrapolation")
    command = [sys.executable, "-m", "manim", "-ql", "-r", "320,180", "--fps", "4", "--silent"]
    subprocess.run([*command, "--media_dir", tmp_path, file], cwd=Path(file).parents[1], check=True)
    with av.open(str(next(tmp_path.rglob("Extrapolation.mp4")))) as video:
        assert video.duration / av.time_base > 20
    assert "from 1 to 4" in next(tmp_path.rglob("*.srt")).read_text("utf-8")


@pytest.mark.parametrize(
    ("shape", "sections"),
    [("five people", SECTION_IDS), ("a thousand rows", SECTION_IDS[:0:-1])],
)
def test_each_section_leaves_what_the_next_opens_on(shape, sections):
    lesson, canvas = lesson_of(SHAPES[shape], *sections), Canvas(640, 360, DARK)
    left = None
    for section in lesson.sections:
        opening = scene_class(section.id)(lesson, renderer=FrameRenderer(30, None))
        opening.setup()
        opening.update_mobjects(0)
        canvas.paint(in_drawing_order(opening))
        assert left is None or np.abs(canvas.pixels - left).max() <= 2, section.id
        canvas.paint(in_drawing_order(play_section(lesson, section.id, 30, None, lambda *_: None)))
        left = canvas.pixels.astype(np.int16)


def test_the_film_keeps_its_length_and_never_stands_still_for_long():
    lesson, fps, lengths = lesson_of(PEOPLE), 30, []
    for section in lesson.sections:

        def end(beat):
            motion = round((scene.time - began.pop()) * fps)  # noqa: B023
            lengths.append((motion, hold_frames(beat, reading_seconds(beat.words), motion, fps)))
            began.append(scene.time)  # noqa: B023

        scene, began = scene_class(section.id)(lesson, end, renderer=FrameRenderer(fps, None)), [0]
        scene.setup()
        scene.construct()
    assert 10 * 60 <= np.sum(lengths) / fps <= 15 * 60
    assert max(hold for _, hold in lengths) <= 8 * fps


@pytest.mark.parametrize("after", [0, 5])
def test_what_fades_out_leaves_no_ghost(tmp_path, after):
    video, words = VideoFormat(640, 360, 30), [figure_shape("8 8", (0, y), 1) for y in range(-2, 2)]
    with write_reel(tmp_path / "reel") as reel:
        recorder = Recorder(video, DARK, reel, gif=False)
        for opacity in [*np.linspace(1, 0, 30), *[0] * after]:
            recorder.motion_frame(faded(words, opacity))
        recorder.still("fade", [])
    packets, decoder = Reel(tmp_path / "reel").motion("fade"), av.CodecContext.create("h264", "r")
    *_, last = (frame for each in packets for frame in decoder.decode(av.Packet(each)))
    assert np.ptp(last.to_ndarray()[:360]) == 0
    assert not is_key_frame(packets[-1])


def test_colours_are_bt709_and_regions_leave_no_seams():
    pixels = np.random.default_rng(0).integers(0, 256, (64, 96, 4), np.uint8)
    pixels[:16, :16] = (255, 0, 0, 255)
    whole, parts = Planes(96, 64), Planes(96, 64)
    whole.update(pixels, [Region(0, 0, 96, 64)])
    parts.update(pixels, [Region(0, 0, 32, 64), Region(32, 0, 96, 16), Region(32, 16, 96, 64)])
    assert np.abs(whole.data.astype(int) - parts.data).max() <= 1
    assert [whole.data[0, 0], whole.data[64, 0], whole.data[80, 0]] == [63, 102, 240]
