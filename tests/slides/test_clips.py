"""The clips, their stills, and the slide file that manim-slides reads."""

import html
import json
from itertools import pairwise

import av
import numpy as np
import pytest
from markdown_it import MarkdownIt
from PIL import Image

from regression_lesson.export import clips
from regression_lesson.export.steps import list_steps
from tests.synthetic import decode, synthetic_film


def streams(path):
    with av.open(str(path)) as container:
        return [stream.type for stream in container.streams]


def slide_file(folder):
    return json.loads((folder / "slides" / "lesson.json").read_bytes().decode("ascii"))


def test_steps_are_silent_and_sections_are_narrated(film, folder):
    assert [streams(folder / step.clip) for step in list_steps(film)] == [["video"]] * 4
    for name, section in zip(
        ("01-residuals", "02-squares", "03-bowl"), film.manifest.sections, strict=True
    ):
        path = folder / "clips" / f"{name}.mp4"
        assert streams(path) == ["video", "audio", "subtitle"]
        assert len(decode(path)) == section.end - section.start


def test_names_sort_into_the_lessons_order_and_say_what_they_show(tmp_path):
    film = synthetic_film(tmp_path, sections={"squares": ["Go."] * 22, "bowl": ["Stop."]})
    names = [step.clip for step in list_steps(film)]
    assert names == sorted(names)
    assert names[9].startswith("clips/01-squares-10-step-10-of-squares-")


def test_a_title_cannot_choose_the_folder_or_break_a_file_name(tmp_path):
    film = synthetic_film(tmp_path, sections={"bowl": ["Go."]})
    (section,) = film.manifest.sections
    step = section.steps[0].model_copy(update={"title": '../R² of "Café" <a>: 体重?' + "x" * 300})
    object.__setattr__(section, "steps", (step,))
    assert list_steps(film)[0].stem == "clips/01-bowl-01-r2-of-cafe-a-" + "x" * 27


def test_each_clip_starts_on_the_frame_where_the_one_before_ended(film, folder):
    frames = [decode(folder / step.clip) for step in list_steps(film)]
    for before, after in pairwise(frames):
        assert np.array_equal(before[-1], after[0])
    assert not np.array_equal(frames[0][0], frames[0][-1])


def test_each_clip_ends_on_a_short_hold_of_the_exact_end_state(film, folder):
    whole = decode(folder / "lesson.mp4")
    for step in list_steps(film):
        frames, last = decode(folder / step.clip), step.beats[-1]
        held = len(frames) - (last.start - step.beats[0].start) - last.motion_frames
        assert 2 <= held < film.manifest.fps
        assert all(np.array_equal(frame, whole[last.end - 1]) for frame in frames[-held:])


def test_a_click_never_waits_through_the_words_of_a_still_beat(tmp_path):
    words = "Enough words here to hold the picture for several seconds on end."
    step = list_steps(synthetic_film(tmp_path, sections={"bowl": [words] * 4}))[1]
    assert step.beats[0].motion_frames == 0
    assert step.silent_beats[0].frames < 15 < step.beats[0].frames


def test_every_clip_has_its_last_frame_as_a_png(folder):
    videos, stills = (sorted((folder / "clips").glob(kind)) for kind in ("*.mp4", "*.png"))
    assert len(videos) == 7
    for clip, still in zip(videos, stills, strict=True):
        with av.open(str(clip)) as container:
            *_, last = container.decode(video=0)
        assert clip.stem.startswith(still.stem)
        assert Image.open(still).info == {"aspect": (1, 1)}
        difference = np.asarray(Image.open(still), int) - last.to_ndarray(format="rgb24")
        assert np.abs(difference).max() <= 3


def test_the_slide_file_has_what_manim_slides_needs(film, folder):
    presentation = slide_file(folder)
    assert presentation["resolution"] == [320, 180]
    assert presentation["background_color"] == "#10141C"
    assert len(presentation["slides"]) == 4
    for slide in presentation["slides"]:
        assert (folder / slide["file"]).is_file()
        assert (folder / slide["rev_file"]).is_file()
    assert presentation["slides"][0]["notes"].endswith("line.\n\nThis one is −2\u00a0kg. Why?")


@pytest.mark.parametrize(("first_words", "renamed"), [("Go.", False), ("Go on. " * 9, True)])
def test_a_clips_name_changes_exactly_when_its_content_does(tmp_path, first_words, renamed):
    exported = []
    for name, words in (("old", ["Go.", "Stop."]), ("new", [first_words, "Halt."])):
        clips.export(synthetic_film(tmp_path / name, sections={"bowl": words}), tmp_path / name)
        (slide,) = slide_file(tmp_path / name)["slides"]
        exported.append((slide["file"], (tmp_path / name / slide["file"]).read_bytes()))
    (old_name, old_bytes), (new_name, new_bytes) = exported
    assert (old_name != new_name) == (old_bytes != new_bytes) == renamed


@pytest.mark.parametrize(
    "words", ["<b>R&D</b> &lt; *a* [b](c)", "16. Why?", "> 5 kg", "- 2", "~~~"]
)
def test_notes_for_manim_slides_hold_no_markup(tmp_path, words):
    clips.export(synthetic_film(tmp_path, sections={"bowl": [words]}), tmp_path)
    (slide,) = slide_file(tmp_path)["slides"]
    assert not any(markup in slide["notes"] for markup in ("<b", "</", "&lt;"))
    page = MarkdownIt().render(slide["notes"]).replace("\u2060", "")
    assert page == f"<p>{html.escape(words)}</p>\n"
