"""Every beat's last frame is clean, and the check that says so can fail."""

from dataclasses import replace

import pytest

from regression_core.dataset import Variable
from regression_core.errors import InputError
from regression_lesson.render.draw import play_section
from regression_lesson.render.layout import layout_problems
from scenes.kit import typeset
from scenes.kit.lettering import figure_shape
from scenes.kit.shapes import Ink, Outline, Shape, circles
from scenes.kit.theme import THEMES
from scenes.script.markup import plain, shortened
from tests.film.watching import lesson_of
from tests.shapes_of_data import HOSTILE, SHAPES, at_random

QUICK = [
    "five people",
    "two rows",
    "a thousand rows",
    "flat",
    "perfect",
    "constant x",
    "constant y",
    "all the same",
    "one lone x",
    "milliseconds",
    "tiny x, huge y",
    "long labels",
    "hostile labels",
    "dates",
    "skewed millions",
]


def faults(lesson):
    found = []
    for section in lesson.sections:

        def look(beat, shapes, section=section):
            found.extend(f"{section.id}.{beat}: {each}" for each in layout_problems(shapes))

        play_section(lesson, section.id, 30, None, look)
    return found


@pytest.mark.parametrize("shape", QUICK)
def test_awkward_data_keep_a_clean_layout(shape):
    assert faults(lesson_of(SHAPES[shape])) == []


@pytest.mark.parametrize(
    ("seed", "notation"),
    [(0, "a + bx"), (1, "b₀ + b₁x"), (2, "mx + b"), (160, "a + bx"), (204, "mx + b")],
)
def test_random_data_in_other_notations_keep_a_clean_layout(seed, notation):
    assert faults(lesson_of(at_random(seed), notation=notation, sums="SSE/SST")) == []


@pytest.mark.parametrize(("seed", "section"), [(1073, "limits"), (2096, "zero-variance")])
def test_long_figures_keep_clear_of_names_and_dots(seed, section):
    assert faults(lesson_of(at_random(seed), section)) == []


@pytest.mark.parametrize(
    ("shapes", "problem"),
    [
        ([figure_shape("123", (7.0, 0))], "off the frame"),
        ([figure_shape("123", (0, -3.2))], "caption band"),
        ([figure_shape("123", (0, 0), 0.2)], "too small"),
        ([figure_shape("123", (0, 0)), figure_shape("45", (0.2, 0.1))], "touches"),
        (
            [
                figure_shape("123", (0, 0)),
                Shape(Outline(circles((0, 0), 0.1)), (Ink("data"),), is_dots=True),
            ],
            "covers a dot",
        ),
    ],
)
def test_each_kind_of_fault_is_found(shapes, problem):
    (found,) = layout_problems(shapes)
    assert problem in found


@pytest.mark.parametrize(
    "words",
    [HOSTILE, "#panic() // x", "$a_b^c$ @ref <label> `raw`", "= - + /", "a --> b --- c ?` ''"],
)
def test_a_label_is_typeset_letter_for_letter(words):
    letters = len(words.replace(" ", ""))
    assert len(typeset.typeset(plain(words)).glyphs) == letters
    assert len(typeset.typeset(f"${plain(words)}$").glyphs) == letters


@pytest.mark.parametrize("markup", ["{}", "$x = {}$", "$display({} / 2)$", "$asmiss({})$"])
def test_a_power_of_ten_is_raised_wherever_it_stands(markup):
    glyphs = typeset.typeset(markup.format(plain("10⁷"))).glyphs
    zero, seven = (typeset.typeset(plain(text)).glyphs[-1].key for text in ("0", "10⁷"))
    foot = {glyph.key: glyph.curves[..., 1].min() for glyph in glyphs}
    assert foot[seven] > foot[zero] + 0.25


def test_a_fraction_takes_the_whole_of_a_figure():
    *top, rule, bottom = sorted(
        typeset.typeset(f"$display({plain('3 × 10⁷')} / 2)$").glyphs,
        key=lambda glyph: -glyph.curves[..., 1].min(),
    )
    assert len(top) == 5 and rule.key == "rule" and bottom.key != "rule"


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("production budget ($)", "production budget ($)"),
        ("average monthly rent of a flat", "average monthly rent…"),
        ("Kraftfahrzeugsteuer", "Kraftfahrz\u200beugsteuer"),
    ],
)
def test_a_name_is_cut_between_words_and_may_wrap_inside_a_long_one(words, shown):
    assert shortened(words, 22) == shown


def test_a_letter_in_no_font_is_refused_by_name():
    data = replace(SHAPES["ten rows"], x_variable=Variable("dose \U0010fff0"))
    with pytest.raises(InputError, match=r"U\+10FFF0.*Noto"):
        typeset.fonts_fingerprint(lesson_of(data, "points").sections[0].labels.values())


def test_cjk_is_drawn_or_its_font_is_named():
    try:
        typeset.fonts_fingerprint(["身長"])
    except InputError as error:
        assert "Noto Serif CJK" in str(error)
    else:
        assert len({glyph.key for glyph in typeset.typeset(plain("身長")).glyphs}) == 2


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
@pytest.mark.parametrize(
    "role", ["text", "quiet", "data", "line", "miss", "slope", "against", "intercept"]
)
def test_text_has_enough_contrast(theme, role):
    def luminance(name):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in theme.rgb(name)
        ]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted([luminance(role), luminance("background")])
    assert light / dark >= 4.5
