"""One function for each command. Its docstring is its help, and it returns the exit code."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from regression_lesson.api import RegressionLesson

# Each imports only what it needs, so that --help and fit answer at once.


def render(**flags: Any) -> int:
    """write the video, captions, clips, PowerPoint deck and web page"""
    from regression_lesson.cli.summary import summary

    started = time.monotonic()
    rendered = _load(flags).render(**flags)
    print(summary(rendered, time.monotonic() - started))
    return 0


def preview(**flags: Any) -> int:
    """write a storyboard of every beat's picture and words, and check the layout"""
    previewed = _load(flags).preview(**flags)
    for fault in previewed.faults:
        print(f"{fault.beat}: {fault.problem}")
    print(f"Layout faults: {len(previewed.faults) or 'none'}.")
    print(f"Open {previewed.page} to see the storyboard.")
    return 1 if previewed.faults else 0


def fit(as_json: bool = False, **flags: Any) -> int:
    """print the best line and how well it fits"""
    from regression_lesson.cli.fit_report import fit_json, fit_text

    lesson = _load(flags)
    print(fit_json(lesson) if as_json else fit_text(lesson))
    return 0


def init(source: str | None, path: Path = Path("lesson.toml"), **flags: Any) -> int:
    """write a lesson.toml to edit: names, units, sections, notation, voice and wording"""
    from regression_lesson.cli.starter import write_starter

    write_starter(path, source, flags)
    print(f'Wrote {path}. Edit it, then run: regression-lesson render "{path}"')
    return 0


def beats(**flags: Any) -> int:
    """list every beat's id and words, for rewording or recording"""
    from scenes.script.notation import plain_letters

    for section in _load(flags).script.sections:
        print(plain_letters(f"# {section.title}\n"))
        for beat in section.beats:
            print(plain_letters(f"{beat.id}\n    {beat.words}\n"))
    return 0


def values() -> int:
    """list the computed values that a reworded beat can use"""
    from scenes.script.rewording import value_names

    names = {f"{{{{ {name} }}}}": meaning for name, meaning in value_names().items()}
    for name, meaning in names.items():
        print(name.ljust(max(map(len, names)) + 1), meaning)
    return 0


def cache(clear: bool = False) -> int:
    """show where drawn pictures and speech are kept between runs, or clear them"""
    from regression_lesson.cli.summary import file_size
    from regression_lesson.render.cache import Cache

    kept = Cache()
    size = file_size(kept.size())
    if clear:
        kept.clear()
        print(f"Cleared {size} from {kept.folder}")
    else:
        print(f"{size} of at most {file_size(kept.limit)} in {kept.folder}")
    return 0


def _load(flags: dict[str, Any]) -> "RegressionLesson":
    """Takes the lesson's own flags out of `flags`."""
    from regression_lesson.api import load
    from scenes.script.source import CHOICES

    choices = {name: flags.pop(name) for name in CHOICES if name in flags}
    return load(flags.pop("source"), **choices)
