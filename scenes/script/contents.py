"""The sections of the whole lesson, in their usual order."""

from importlib import import_module
from pathlib import Path
from typing import Any

SECTION_IDS = (
    "points",
    "line",
    "residuals",
    "squares",
    "bowl",
    "formula",
    "r-squared",
    "derivation",
    "correlation",
    "regression-to-mean",
    "zero-variance",
    "outlier",
    "extrapolation",
    "limits",
)


def script_file(section_id: str) -> Path:
    return Path(__file__).with_name("sections") / f"{section_id}.toml"


def scene_file(section_id: str) -> Path:
    return Path(__file__).parents[1] / f"{section_id.replace('-', '_')}.py"


def scene_class(section_id: str) -> Any:
    """`r-squared` is the class `RSquared` in `scenes/r_squared.py`. This imports Manim."""
    module = import_module(f"scenes.{scene_file(section_id).stem}")
    return getattr(module, section_id.title().replace("-", ""))
