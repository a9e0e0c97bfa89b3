"""GIFs: lossless frames, a palette of their own, a modest rate and size, and a long last frame."""

import numpy as np
import pytest
from PIL import Image, ImageSequence

from regression_lesson.export import gif
from regression_lesson.export.steps import list_steps
from regression_lesson.options import QUALITIES
from regression_lesson.render.encoder import VideoFormat
from regression_lesson.render.gif_frames import GifFrames, pictures_in
from regression_lesson.render.regions import Region
from scenes.kit.theme import THEMES
from tests.synthetic import synthetic_film


def first_gif(film, folder):
    gif.export(film, folder)
    path = folder / f"{list_steps(film)[0].stem}.gif"
    with Image.open(path) as image:
        assert image.info["loop"] == 0
        frames = [
            (np.asarray(frame.convert("RGB")), frame.info["duration"])
            for frame in ImageSequence.Iterator(image)
        ]
    return *zip(*frames, strict=True), path.stat().st_size


def test_only_steps_that_move_get_a_gif(film, tmp_path):
    gif.export(film, tmp_path)
    names = sorted(path.name[:13] for path in (tmp_path / "clips").iterdir())
    assert names == ["01-residuals-", "02-squares-01", "03-bowl-01-st"]


def test_it_ends_for_seconds_on_the_lossless_end_state(film, tmp_path):
    pictures, milliseconds, _ = first_gif(film, tmp_path)
    *_, end_state = film.footage.gif_frames("residuals.beat-2")
    assert np.array_equal(pictures[-1], end_state)
    assert milliseconds[-1] >= 2000


def test_the_palette_keeps_the_themes_colours(film, tmp_path, monkeypatch):
    colours = [tuple(bytes.fromhex(colour[1:])) for colour in vars(THEMES["dark"]).values()]
    stripes = np.array([colours], np.uint8).repeat(90, axis=0).repeat(16, axis=1)
    frames = [Image.fromarray(np.roll(stripes, 5 * shift, axis=1)) for shift in range(4)]
    monkeypatch.setattr(film.footage, "gif_frames", lambda _: iter(frames))
    pictures, _, _ = first_gif(film, tmp_path)
    assert np.array_equal(pictures[-1], frames[-1])


@pytest.mark.parametrize("fps", [15, 30, 60])
def test_it_plays_at_true_speed_and_at_most_25_frames_a_second(tmp_path, fps):
    film = synthetic_film(
        tmp_path, gif_frames=True, sections={"bowl": ["Go."]}, video=VideoFormat(160, 90, fps)
    )
    _, milliseconds, _ = first_gif(film, tmp_path)
    assert min(milliseconds) >= 40
    assert sum(milliseconds[:-1]) == pytest.approx(500, abs=40)


def test_one_that_would_be_too_large_drops_frames_until_it_fits(film, tmp_path, monkeypatch):
    pictures, _, size = first_gif(film, tmp_path)
    monkeypatch.setattr(gif, "LARGEST_BYTES", size)
    fewer, _, smaller = first_gif(film, tmp_path)
    assert smaller < size
    assert len(fewer) < len(pictures)
    assert np.array_equal(fewer[-1], pictures[-1])


@pytest.mark.parametrize("quality", QUALITIES)
def test_shrinking_only_what_changed_leaves_no_seam(quality):
    video, random = VideoFormat(*QUALITIES[quality]), np.random.default_rng(0)
    whole = Region(0, 0, video.width, video.height)
    pixels = random.integers(256, size=(video.height, video.width, 4), dtype=np.uint8)
    patched, afresh = GifFrames(video), GifFrames(video)
    patched.keep(pixels)
    corner = Region.covering(video.width - 99, video.height - 99, 9999, 9999, whole)
    for region in (Region.covering(100, 50, 300, 200, whole), corner):
        pixels[region.top : region.bottom, region.left : region.right] //= 3
        patched.changed([region])
    patched.keep(pixels)
    afresh.keep(pixels)
    (_, last), (expected,) = pictures_in(patched.take()), pictures_in(afresh.take())
    assert last.width == min(960, video.width) and np.array_equal(last, expected)
