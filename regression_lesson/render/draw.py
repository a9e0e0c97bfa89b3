"""Runs a section's scene for its frames. Importing this imports Manim."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from regression_lesson.render.canvas import Canvas
from regression_lesson.render.encoder import Pixels, VideoFormat
from regression_lesson.render.layout import Fault, layout_problems
from regression_lesson.render.recorder import Recorder
from regression_lesson.render.reel import EXIT, write_reel
from scenes.kit.manim_internals import FrameRenderer, Item, in_drawing_order
from scenes.kit.scene import LessonScene
from scenes.kit.shapes import Shape
from scenes.kit.theme import THEMES
from scenes.script.contents import scene_class
from scenes.script.lesson import Beat, Lesson

Watcher = Callable[[str, list[Item]], None]


def play_section(
    lesson: Lesson, section_id: str, fps: int, on_motion: Watcher | None, on_still: Watcher
) -> LessonScene:
    """Report each motion frame and each beat's end by name, then the frames of the exit."""
    names = [*(beat.name for beat in lesson.section(section_id).beats), EXIT]

    def frame() -> None:
        if on_motion:
            on_motion(names[0], in_drawing_order(scene))

    def still(_: Beat) -> None:
        on_still(names.pop(0), in_drawing_order(scene))

    renderer = FrameRenderer(fps, frame if on_motion else None)
    scene: LessonScene = scene_class(section_id)(lesson, still, renderer=renderer)
    scene.setup()
    scene.construct()
    scene.tear_down()
    scene.hand_over()
    return scene


def draw_section(
    lesson: Lesson,
    section_id: str,
    video: VideoFormat,
    path: Path,
    gif_frames: bool,
    advance: Callable[[], None],
) -> None:
    with write_reel(path) as reel:
        recorder = Recorder(video, THEMES[lesson.settings.theme], reel, gif_frames)

        def still(name: str, items: list[Item]) -> None:
            recorder.still(name, items)
            advance()

        play_section(
            lesson, section_id, video.fps, lambda _, items: recorder.motion_frame(items), still
        )
        recorder.end_motion(EXIT)


def storyboard_section(
    lesson: Lesson, section_id: str, video: VideoFormat, folder: Path
) -> list[Fault]:
    """Save each beat's last frame, and list what is wrong with their layout."""
    canvas = Canvas(video.width, video.height, THEMES[lesson.settings.theme])
    faults: list[Fault] = []

    def still(name: str, items: list[Item]) -> None:
        beat_id = f"{section_id}.{name}"
        canvas.paint(items)
        picture = Image.fromarray(canvas.pixels).convert("RGB")
        picture.save(folder / f"{beat_id}.png", compress_level=1)
        shapes = [item for item in items if isinstance(item, Shape)]
        faults.extend(Fault(beat_id, problem) for problem in layout_problems(shapes))

    play_section(lesson, section_id, video.fps, None, still)
    return faults


def lossless_frames(
    lesson: Lesson, section_id: str, video: VideoFormat, on_frame: Callable[[str, Pixels], None]
) -> None:
    """Each beat's motion frames and then its still, as RGBA, before any encoding."""
    canvas = Canvas(video.width, video.height, THEMES[lesson.settings.theme])

    def frame(name: str, items: list[Item]) -> None:
        if name != EXIT:
            canvas.paint(items)
            on_frame(name, canvas.pixels)

    play_section(lesson, section_id, video.fps, frame, frame)
