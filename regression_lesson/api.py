"""Load a lesson, fit it, preview it and render it. The command is a thin layer over this."""

from collections.abc import Iterable
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regression_core.dataset import Dataset
from regression_core.errors import InputError
from regression_core.fit import Fit, fit
from regression_lesson import options
from regression_lesson.errors import RenderError
from regression_lesson.progress import notify
from scenes.script.settings import Settings
from scenes.script.source import load_source

# What only drawing and wording need is imported where it is used, so that a fit stays quick.
if TYPE_CHECKING:
    from regression_lesson.build import Rendered
    from regression_lesson.preview import Previewed
    from scenes.script.lesson import Lesson

__all__ = ["InputError", "RegressionLesson", "RenderError", "load"]


def load(source: str | PathLike[str] | None = None, **choices: Any) -> "RegressionLesson":
    """A lesson from a data file, a `lesson.toml` or, with no source, the five people.

    `choices` are named like the command's flags (`x`, `y`, `x_name`, `sections`, `theme`, `voice`
    and so on), with `words` for rewordings. They win over a lesson file.
    """
    settings, data = load_source(None if source is None else Path(source).expanduser(), **choices)
    for notice in data.notices:
        notify(notice)
    return RegressionLesson(settings, data)


class RegressionLesson:
    def __init__(self, settings: Settings, data: Dataset) -> None:
        self.settings = settings
        self.data = data

    def __repr__(self) -> str:
        x, y = self.data.x_variable.name, self.data.y_variable.name
        return f"<lesson predicting {y} from {x}, for {self.data.n:,} {self.data.rows}>"

    def fit(self) -> Fit:
        return fit(self.data.x, self.data.y)

    @cached_property
    def script(self) -> "Lesson":
        """The sections and beats, worded for these data."""
        from scenes.script.writer import write_lesson

        script = write_lesson(self.settings, self.data)
        for reason in dict.fromkeys(script.left_out.values()):
            sections = [section for section, why in script.left_out.items() if why == reason]
            notify(f"Left out {', '.join(sections)}: {reason.rstrip('.')}.")
        return script

    def preview(
        self,
        folder: str | PathLike[str] = options.DEFAULT_FOLDER,
        *,
        quality: str = options.PREVIEW_QUALITY,
        cache: bool = True,
        workers: int | None = None,
        quiet: bool = False,
    ) -> "Previewed":
        """Write the storyboard, and check the layout of every beat."""
        from regression_lesson.preview import preview
        from regression_lesson.render.encoder import VideoFormat
        from regression_lesson.run import start_run

        video, script = VideoFormat(*options.picture_size(quality)), self.script
        with start_run(Path(folder).expanduser(), cache, workers) as run:
            return preview(run, script, video, quiet)

    def render(
        self,
        folder: str | PathLike[str] = options.DEFAULT_FOLDER,
        *,
        quality: str = options.DEFAULT_QUALITY,
        fps: int | None = None,
        make: str | Iterable[str] = options.DEFAULT_FORMATS,
        deck: str | Iterable[str] | None = None,
        cache: bool = True,
        workers: int | None = None,
        quiet: bool = False,
    ) -> "Rendered":
        """Write the formats in `make`. Naming a kind of `deck` asks for PowerPoint too."""
        from regression_lesson.build import build
        from regression_lesson.parts import parts_for
        from regression_lesson.render.encoder import VideoFormat
        from regression_lesson.run import start_run

        video = VideoFormat(*options.picture_size(quality, fps))
        formats = options.chosen("format", make, options.FORMATS) | ({"pptx"} if deck else set())
        decks = options.chosen("kind of deck", deck or options.DEFAULT_DECK, options.DECKS)
        script = self.script
        with start_run(Path(folder).expanduser(), cache, workers) as run:
            return build(run, script, video, parts_for(formats, decks), cache, quiet)
