"""Fills a deck with slides that are each one picture or one self-starting video."""

import io
import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn
from pptx.oxml.xmlchemy import OxmlElement
from pptx.presentation import Presentation

from regression_lesson.export.deck.blank import HEIGHT, WIDTH, blank_deck
from regression_lesson.export.templates import fill
from scenes.kit.theme import Theme

_LONGEST_PROPERTY = 255
_TIMING = Path(__file__).with_name("timing.xml")
_SECTIONS = Path(__file__).with_name("sections.xml")


@dataclass(frozen=True)
class Slide:
    section: str
    title: str
    alt_text: str
    notes: str
    picture: Path  # with a video, its first frame
    video: Path | None
    seconds: float


def write_deck(
    path: Path, title: str, subtitle: str, slides: Sequence[Slide], theme: Theme
) -> None:
    deck = blank_deck(theme)
    deck.core_properties.title = _xml_safe(title)[:_LONGEST_PROPERTY]
    sections = [("Title", [_add_title_slide(deck, title, subtitle)])]
    for name, group in groupby(slides, key=lambda slide: slide.section):
        sections.append((_xml_safe(name), [_add_slide(deck, slide) for slide in group]))
    deck.element.append(parse_xml(fill(_SECTIONS, sections=sections, guid=_guid)))
    _list_notes_master(deck)
    _save(deck, path)


def _add_title_slide(deck: Presentation, title: str, subtitle: str) -> int:
    page = deck.slides.add_slide(deck.slide_layouts[0])
    for placeholder, text in zip(list(page.placeholders), (title, subtitle), strict=True):
        if text:
            placeholder.text = _xml_safe(text)
        else:
            placeholder.element.getparent().remove(placeholder.element)
    return int(page.slide_id)


def _add_slide(deck: Presentation, slide: Slide) -> int:
    """The title lies under the picture, which shows its own: shapes over a video can vanish."""
    page = deck.slides.add_slide(deck.slide_layouts[1])
    page.shapes.title.text = _xml_safe(slide.title)
    page.notes_slide.notes_text_frame.text = _xml_safe(slide.notes)
    if slide.video:
        shape = page.shapes.add_movie(
            str(slide.video), 0, 0, WIDTH, HEIGHT, str(slide.picture), "video/mp4"
        )
        timing = fill(_TIMING, movie=shape.shape_id, milliseconds=round(1000 * slide.seconds))
        page.element.replace(page.element.find(qn("p:timing")), parse_xml(timing))
        # Without this action, a click on the video goes to the next slide like any other click.
        (action,) = shape.element.xpath(".//a:hlinkClick")
        action.getparent().remove(action)
    else:
        shape = page.shapes.add_picture(str(slide.picture), 0, 0, WIDTH, HEIGHT)
    shape.element.nvPicPr.cNvPr.set("descr", _xml_safe(slide.alt_text))
    return int(page.slide_id)


def _list_notes_master(deck: Presentation) -> None:
    """python-pptx leaves this out, and Keynote then refuses the deck."""
    link = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    masters, master = OxmlElement("p:notesMasterIdLst"), OxmlElement("p:notesMasterId")
    master.set(qn("r:id"), link)
    masters.append(master)
    deck.element.get_or_add_sldMasterIdLst().addnext(masters)


def _save(deck: Presentation, path: Path) -> None:
    """python-pptx would spend seconds deflating videos and pictures, so they go round it."""
    media: dict[str, bytes] = {}
    part: Any
    for part in deck.part.package.iter_parts():
        if part.content_type in ("video/mp4", "image/png"):
            media[part.partname.membername], part.blob = part.blob, b""
    shell = io.BytesIO()
    deck.save(shell)
    with ZipFile(shell) as source, ZipFile(path, "w") as target:
        for name in source.namelist():
            if name in media:
                target.writestr(name, media[name], ZIP_STORED)
            else:
                target.writestr(name, source.read(name), ZIP_DEFLATED)


def _guid(number: int) -> str:
    return f"{{{uuid.UUID(int=number, version=4)}}}".upper()


def _xml_safe(text: str) -> str:
    """XML has no way to write most control characters."""
    return re.sub("[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", text)
