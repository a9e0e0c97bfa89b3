"""An empty 16:9 deck in the film's colours, made from python-pptx's 4:3 template."""

from datetime import UTC, datetime
from typing import Any

import pptx
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.oxml import serialize_part_xml
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn
from pptx.presentation import Presentation
from pptx.util import Emu

from scenes.kit.theme import Theme

WIDTH, HEIGHT = Emu(12_192_000), Emu(6_858_000)
_LAYOUTS = ("Title Slide", "Title Only")
_FONT = "Times New Roman"


def blank_deck(theme: Theme) -> Presentation:
    """Its two layouts are a title slide and a slide with only a title."""
    deck = pptx.Presentation()
    for layout in list(deck.slide_layouts):
        if layout.name not in _LAYOUTS:
            deck.slide_layouts.remove(layout)
    _widen(deck)
    _recolour(deck, theme)
    _forget_template(deck)
    return deck


def _widen(deck: Presentation) -> None:
    size: Any = deck.element.sldSz
    for page in (deck.slide_master, *deck.slide_layouts):
        for frame in page.element.xpath(".//p:sp//a:xfrm"):
            frame.x, frame.cx = frame.x * WIDTH // size.cx, frame.cx * WIDTH // size.cx
    deck.slide_width, deck.slide_height = WIDTH, HEIGHT
    del size.attrib["type"]


def _recolour(deck: Presentation, theme: Theme) -> None:
    """In the deck's theme, so that slides a lecturer adds match too."""
    colours = {
        "lt1": theme.background,
        "dk1": theme.text,
        "lt2": theme.grid,
        "dk2": theme.quiet,
        "accent1": theme.data,
        "accent2": theme.line,
        "accent3": theme.miss,
        "accent4": theme.slope,
        "accent5": theme.intercept,
        "accent6": theme.quiet,
        "hlink": theme.data,
        "folHlink": theme.intercept,
    }
    part = deck.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    root = parse_xml(part.blob)
    for slot, colour in colours.items():
        (entry,) = root.iter(qn(f"a:{slot}"))
        entry[:] = [entry.makeelement(qn("a:srgbClr"), val=colour.removeprefix("#"))]
    for font in root.iter(qn("a:latin")):
        font.set("typeface", _FONT)
    part.blob = serialize_part_xml(root)


def _forget_template(deck: Presentation) -> None:
    """Drops the template's printer, thumbnail, author and dates."""
    leftovers = (
        RELATIONSHIP_TYPE.PRINTER_SETTINGS,
        RELATIONSHIP_TYPE.THUMBNAIL,
        RELATIONSHIP_TYPE.EXTENDED_PROPERTIES,
    )
    for links in (deck.part.rels, deck.part.package._rels):
        for link in list(links.values()):
            if link.reltype in leftovers:
                links.pop(link.rId)
    properties = deck.core_properties
    properties.last_modified_by = properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
