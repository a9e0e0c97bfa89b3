"""Typst markup to glyph outlines. Loads without Manim."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import cast, get_args
from xml.etree import ElementTree

import numpy as np
import svgelements
import typst

from regression_core.dataset import Floats
from regression_core.errors import InputError
from scenes.kit.shapes import rectangles, segments
from scenes.kit.theme import Role
from scenes.script.markup import plain

_EM = 100.0
_SVG, _HREF = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
# A role travels through Typst as a stand-in colour, so that outlines serve every theme.
_ROLES = {f"#{index:02x}0000": role for index, role in enumerate(get_args(Role), start=1)}
_BASELINE = "#00ff00"
_PREAMBLE = f"""
#set text(font: "New Computer Modern", size: {_EM}pt, hyphenate: false)
#set par(leading: 0.45em, linebreaks: "simple")
#set super(typographic: false, size: 0.7em, baseline: -0.4em)
#show "≈": set text(font: "New Computer Modern Math")
#let plain(words) = text(font: "New Computer Modern", ligatures: false, words)
{chr(10).join(f'#let as{role}(it) = text(fill: rgb("{c}"), it)' for c, role in _ROLES.items())}
"""


@dataclass(frozen=True, eq=False)
class Glyph:
    """In ems, with the first baseline at y = 0. Glyphs with one key have one shape."""

    key: str
    curves: Floats
    role: Role | None


@dataclass(frozen=True)
class Typeset:
    glyphs: tuple[Glyph, ...]
    advance: float


@lru_cache(4096)
def typeset(markup: str, wrap: float | None = None, align: str = "left") -> Typeset:
    """Lines wrap at `wrap` ems. The system's fonts are used only for what Typst's own lack."""
    result = _compile(markup, wrap, align, system_fonts=False)
    return _compile(markup, wrap, align, system_fonts=True) if _has_gaps(result) else result


def fonts_fingerprint(labels: Iterable[str]) -> str:
    """Changes if the fonts that these labels need do. Refuses a letter that no font has."""
    letters = sorted({letter for label in labels for letter in label if not letter.isascii()})
    result = typeset(plain(" ".join(letters)))
    if _has_gaps(result):
        missing = next(letter for letter in letters if _has_gaps(typeset(plain(letter))))
        wide = unicodedata.east_asian_width(missing) in "WF" and missing.isalpha()
        font, package = ("Noto Serif CJK", "cjk") if wide else ("the Noto fonts", "core")
        raise InputError(
            f'No font on this computer has "{missing}" (U+{ord(missing):04X}), which a label uses. '
            f"Install {font} (on Debian: fonts-noto-{package}), or give the column another name."
        )
    return hashlib.sha256("".join(glyph.key for glyph in result.glyphs).encode()).hexdigest()


def _has_gaps(result: Typeset) -> bool:
    return any(glyph.key == _missing_glyph() for glyph in result.glyphs)


@cache
def _missing_glyph() -> str:
    return _compile(plain("\U0010fffd"), None, "left", system_fonts=False).glyphs[0].key


@cache
def _compiler(system_fonts: bool) -> typst.Compiler:
    return typst.Compiler(font_paths=typst.Fonts(include_system_fonts=system_fonts))


def _compile(markup: str, wrap: float | None, align: str, system_fonts: bool) -> Typeset:
    width = f"{wrap * _EM}pt" if wrap else "auto"
    source = (
        f"#set page(width: {width}, height: auto, margin: 0pt, fill: none)\n#set align({align})"
        f'{_PREAMBLE}#box(width: 0.01pt, height: 0.01pt, fill: rgb("{_BASELINE}"));\u2060{markup}'
    )
    svg = _compiler(system_fonts).compile(input=source.encode(), format="svg")
    root = ElementTree.fromstring(cast(bytes, svg))
    symbols = {
        f"#{symbol.get('id')}": path.get("d", "")
        for symbol in root.iter(f"{_SVG}symbol")
        for path in symbol.findall(f"{_SVG}path")
    }
    (_, marker, _), *found = _parts(root, svgelements.Matrix(), symbols)
    origin = np.array([0, marker[..., 1].max()])
    glyphs = tuple(
        Glyph(key, (curves - origin) * (1 / _EM, -1 / _EM), _ROLES.get(ink))
        for key, curves, ink in found
        if len(curves)
    )
    return Typeset(glyphs, float(root.attrib["viewBox"].split()[2]) / _EM)


def _parts(
    parent: ElementTree.Element, outer: svgelements.Matrix, symbols: dict[str, str]
) -> Iterator[tuple[str, Floats, str]]:
    """Each glyph and rule: its key, its outline on the page and its colour."""
    for node in parent:
        own = node.get("transform")
        matrix = svgelements.Matrix(own) * outer if own else outer
        ink = node.get("fill", "")
        if node.tag in (f"{_SVG}g", f"{_SVG}a"):
            yield from _parts(node, matrix, symbols)
            continue
        if node.tag == f"{_SVG}use" and (key := node.attrib[_HREF]) in symbols:
            offset = np.array([float(node.get("x", 0)), float(node.get("y", 0))])
            curves = _curves(symbols[key]) + offset
        elif node.tag == f"{_SVG}path":
            key, curves = "rule", _curves(node.attrib["d"])
            if ink == "none":
                half = np.array([0, float(node.attrib["stroke-width"]) / 2])
                curves = rectangles(curves[0, 0] - half, curves[-1, -1] + half)
                ink = node.attrib["stroke"]
        else:
            continue
        linear = np.array([[matrix.a, matrix.b], [matrix.c, matrix.d]])
        yield key, curves @ linear + (matrix.e, matrix.f), ink


@lru_cache(4096)
def _curves(path: str) -> Floats:
    curves = []
    for part in svgelements.Path(re.sub("^M 0 0m", "M", path)):
        if isinstance(part, svgelements.Move) or part.start is None:
            continue
        start, end = np.array([part.start.x, part.start.y]), np.array([part.end.x, part.end.y])
        if isinstance(part, svgelements.CubicBezier):
            curves.append([start, tuple(part.control1), tuple(part.control2), end])
        elif isinstance(part, svgelements.QuadraticBezier):
            pull = 2 * np.array(tuple(part.control))
            curves.append([start, (start + pull) / 3, (end + pull) / 3, end])
        elif np.abs(end - start).max() > 1e-6:
            curves.append(list(segments(start, end)[0]))
    return np.array(curves, np.float64).reshape(-1, 4, 2)
