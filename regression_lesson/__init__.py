"""The command and the Python API. `load` is the way in."""

import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from regression_core.errors import InputError
    from regression_lesson.api import RegressionLesson, load
    from regression_lesson.errors import RenderError

__all__ = ["InputError", "RegressionLesson", "RenderError", "load"]

# Many Manim users keep a scenes.py in their working folder, and Python would find that first.
if _scenes := PathFinder.find_spec("scenes", [str(Path(__file__).parents[1])]):
    sys.modules.setdefault("scenes", module_from_spec(_scenes))


def __getattr__(name: str) -> Any:
    """The API loads on first use, so that the command starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from regression_lesson import api

    return getattr(api, name)
