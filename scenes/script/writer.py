"""Words the lesson for one data set, from the script files in `sections/`."""

import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from regression_core.dataset import Dataset
from regression_core.errors import InputError, unknown_choice
from regression_core.staging import Staging
from scenes.script.contents import SECTION_IDS, script_file
from scenes.script.lesson import Beat, Lesson, Section
from scenes.script.markup import plain
from scenes.script.notation import plain_letters
from scenes.script.rewording import reword
from scenes.script.settings import Settings
from scenes.script.templates import Templates

Script = dict[str, Any]

_COMMON = Path(__file__).with_name("common.toml")


def write_lesson(settings: Settings, dataset: Dataset) -> Lesson:
    for beat_id in settings.words:
        section_id = beat_id.split(".")[0]
        sections = [section_id] if section_id in SECTION_IDS else SECTION_IDS
        known = [f"{each}.{beat['name']}" for each in sections for beat in _beats(each)]
        if beat_id not in known:
            raise unknown_choice("beat", beat_id, known)
    return write_sections(settings, dataset, [script_file(each) for each in settings.sections])


def write_sections(settings: Settings, dataset: Dataset, files: list[Path]) -> Lesson:
    """A lesson of any script files. A section's id is its file's name."""
    staging = Staging(dataset)
    staging.check_drawable()
    templates = Templates(settings, staging)
    common = _load(_COMMON)
    title = settings.title or templates.words(common["title"], {})
    templates.values["title"] = title
    labels = _labels(common, templates, {})

    sections, left_out = [], {}
    for file in files:
        script = _load(file)
        unmet = [
            need
            for need in script.get("needs", ())
            if not templates.evaluate(common["needs"][need]["test"], {})
        ]
        if unmet:
            left_out[file.stem] = templates.words(common["needs"][unmet[0]]["lack"], {})
        else:
            sections.append(_section(file.stem, script, templates, labels, settings))
    if not sections:
        reasons = "; ".join(f"{section}: {reason}" for section, reason in left_out.items())
        raise InputError(
            f"These data support none of the chosen sections ({reasons}). Choose others."
        )
    for index, following in enumerate(sections[1:]):
        sections[index] = replace(sections[index], leads_to=following.opens_on)
    return Lesson(settings, dataset, staging, title, tuple(sections), left_out)


def _section(
    section_id: str,
    script: Script,
    templates: Templates,
    common: dict[str, str],
    settings: Settings,
) -> Section:
    own: dict[str, Any] = {}
    for name, expression in script.get("values", {}).items():
        own[name] = templates.evaluate(expression, own)

    beats, step = [], ""
    for beat in script["beats"]:
        # A step whose first beat is left out starts at its next one.
        step = beat.get("step", step)
        if "when" not in beat or templates.evaluate(beat["when"], own):
            beat_id = f"{section_id}.{beat['name']}"
            wording = settings.words.get(beat_id)
            words = (
                templates.words(beat["say"], own)
                if wording is None
                else reword(beat_id, wording, templates)
            )
            shows, title = (
                plain_letters(templates.words(each, own)) for each in (beat["shows"], step)
            )
            waits = beat.get("pause", 0), beat.get("rest", 0)
            beats.append(Beat(section_id, beat["name"], words, shows, title, *waits))
            step = ""

    title = plain_letters(templates.words(script["title"], own))
    labels = common | _labels(script, templates, own) | {"title": plain(title)}
    return Section(
        section_id, title, tuple(beats), labels, script["opens_on"], _usual_next(section_id)
    )


def _usual_next(section_id: str) -> Any:
    """What follows in the whole lesson, so that a section rendered alone shares its pictures."""
    later = SECTION_IDS[SECTION_IDS.index(section_id) + 1 :] if section_id in SECTION_IDS else ()
    return _load(script_file(later[0]))["opens_on"] if later else "nothing"


def _labels(script: Script, templates: Templates, own: dict[str, Any]) -> dict[str, str]:
    labels = script.get("labels", {})
    return {name: templates.label(template, own) for name, template in labels.items()}


def _beats(section_id: str) -> list[Script]:
    return list(_load(script_file(section_id))["beats"])


@cache
def _load(file: Path) -> Script:
    return tomllib.loads(file.read_text("utf-8"))
