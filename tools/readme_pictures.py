"""Remakes the README's pictures from the built-in lesson: `make pictures`."""

from pathlib import Path

from PIL import Image

from regression_core.dataset import five_people
from regression_lesson.render.draw import lossless_frames
from regression_lesson.render.encoder import VideoFormat
from scenes.script.settings import Settings
from scenes.script.writer import write_lesson

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
STILLS = {
    "residuals": "awful",
    "squares": "raise",
    "zero-variance": "nothing-picks",
    "outlier": "drag",
}
MOVING = ("surface", "orbit", "contours", "roll")
FPS = 10


def frames(section, beats, video):
    def keep(beat, pixels):
        if beat in beats:
            # The captions' band is empty.
            picture = Image.fromarray(pixels[: len(pixels) * 9 // 10]).convert("RGB")
            kept.append(picture.reduce(2))

    kept = []
    lossless_frames(write_lesson(Settings(), five_people()), section, video, keep)
    return kept


def main():
    FOLDER.mkdir(exist_ok=True)
    for section, beat in STILLS.items():
        still = frames(section, [beat], VideoFormat(1920, 1080, 1))[-1]
        still.save(FOLDER / f"{section}.png", optimize=True)

    film = frames("bowl", MOVING, VideoFormat(1536, 864, FPS))
    palette = film[-1].quantize(96, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in film)
    durations = [1000 // FPS] * len(rest) + [2500]
    first.save(FOLDER / "bowl.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
