"""The words follow the data and the notation, and nothing in them is typed in by hand."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

import scenes
from regression_core.dataset import Variable
from regression_core.errors import InputError
from scenes.kit.typeset import typeset
from scenes.script.contents import SECTION_IDS, scene_file, script_file
from scenes.script.notation import NOTATIONS
from tests.film.watching import lesson_of
from tests.shapes_of_data import HOSTILE, SHAPES, generated, named

PEOPLE = SHAPES["five people"]
# Distinctive figures of the built-in data, which no layout constant needs.
FIGURES = {
    58,
    66,
    68,
    74,
    69.6,
    160,
    165,
    170,
    172,
    175,
    176,
    180,
    200,
    250,
    340,
    850,
    0.909,
    0.953,
}


def everything(lesson, skip=()):
    sections = [section for section in lesson.sections if section.id not in skip]
    words = [text for s in sections for b in s.beats for text in (b.words, b.shows, b.step)]
    return "\n".join([*words, *(label for s in sections for label in s.labels.values())])


def said(shape, beat_id):
    lesson = lesson_of(SHAPES[shape], beat_id.split(".")[0])
    return next(beat.words for beat in lesson.beats if beat.id == beat_id).replace("\u00a0", " ")


@pytest.mark.parametrize("section", SECTION_IDS)
def test_no_data_figure_is_typed(section):
    tree = ast.parse(scene_file(section).read_text("utf-8"))
    constants = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    assert FIGURES.isdisjoint(constants)
    assert not [c for c in constants if isinstance(c, str) and re.fullmatch(r"[−\d., ]*\d", c)]

    script = tomllib.loads(script_file(section).read_text("utf-8"))
    texts = [*script.get("labels", {}).values(), script["title"]]
    texts += [beat[key] for beat in script["beats"] for key in ("say", "shows")]
    prose = re.sub(r"\{\{.*?\}\}|\{%.*?%\}", "", " ".join(texts), flags=re.S)
    # 0, 1 and 2 belong to the mathematics: a total of zero, r = 1, a square.
    assert set(re.findall(r"[0-9]+(?:\.[0-9]+)?", prose)) <= {"0", "1", "2"}


def test_the_lesson_says_its_worked_figures():
    text = re.sub(r'#plain\("|"\);', "", everything(lesson_of(PEOPLE))).replace("\u00a0", " ")
    for figure in (
        *("(160, 58)", "64 kg", "69.6 kg", "−2 kg", "850 / 5", "340 / 5", "200) / asdata(250"),
        *("exactly 16", "removes 160", "about 9%", "about 91%", "0.909", "0.953", "7.906", "6.633"),
        *("1.136 cm", "0.88", "1.91", "stays at 176", "10 costs 100", "−68 kg"),
    ):
        assert figure in text


def test_the_lesson_asks_for_three_or_four_predictions():
    assert sum(beat.pause > 0 for beat in lesson_of(PEOPLE).beats) in (3, 4)


@pytest.mark.parametrize("shape", [name for name in SHAPES if name != "five people"])
def test_other_data_get_clean_words_of_their_own(shape):
    lesson = lesson_of(SHAPES[shape])
    text = everything(lesson, skip=["regression-to-mean"])
    text = re.sub(r"(?i)(equal|to a) heights?", "", text)
    assert not re.search(r"\b(people|person|height|weight|cm|centimetre|kilogram)", text)
    assert not re.search(
        r"−0(\.0+)?(?![.\d])|\+ [-−]|\de[-+]?\d|\b(1|one) rows|\b(nan|inf)\b|None|Undefined", text
    )
    assert all(section.beats[0].step for section in lesson.sections)


@pytest.mark.parametrize(
    ("shape", "beat", "words"),
    [
        ("falling", "points.trend", "lower"),
        ("falling", "formula.reading", "a fall of"),
        ("weak", "points.trend", "little straight trend"),
        ("flat", "r-squared.share", "none of the variation"),
        ("perfect", "residuals.tilt", "never misses"),
        ("nearly perfect", "residuals.tilt", "barely misses"),
        ("ten rows", "residuals.below", "would have zero"),
        ("two rows", "limits.closing", "as it must"),
        ("two-valued x", "formula.reading", "two group means"),
        ("zero inside", "extrapolation.meaning", "does mean something"),
        ("far from zero", "extrapolation.meaning", "extrapolation"),
        ("constant x", "zero-variance.one-column", "the same dose, 0.1"),
        ("constant y", "limits.closing", "never varies"),
        ("one lone x", "outlier.drag", "all the way"),
        ("a thousand rows", "outlier.crowd", "barely moves"),
        ("a thousand rows", "points.every-dot", "We draw 400"),
        ("one lone x", "limits.closing", "one dot alone"),
        ("skewed millions", "line.start", " million."),
        ("dates", "extrapolation.range", "from day 0 (1 Mar) to"),
        ("curved", "r-squared.our-residuals", "They bend too"),
        ("curved", "limits.closing", "the dots bend"),
        ("a thousand rows", "r-squared.our-residuals", "Look for a bend"),
        ("dates", "limits.other-changes", "as time passes"),
        ("dates", "line.per-unit", "per day"),
        ("hostile labels", "points.question", HOSTILE),
    ],
)
def test_each_case_has_its_own_wording(shape, beat, words):
    assert words in said(shape, beat)


def test_constant_columns_leave_out_what_they_cannot_teach():
    assert [s.id for s in lesson_of(SHAPES["constant x"]).sections] == ["points", "zero-variance"]
    assert set(lesson_of(SHAPES["constant y"]).left_out) == {
        "r-squared",
        "correlation",
        "regression-to-mean",
    }
    with pytest.raises(InputError, match="never varies"):
        lesson_of(SHAPES["constant x"], "bowl")


@pytest.mark.parametrize(
    ("notation", "model", "foreign"),
    [
        ("a + bx", "ŷ = 𝑎 + 𝑏x", "[βα₀₁𝑚]|_[01]"),
        ("b₀ + b₁x", "ŷ = 𝑏₀ + 𝑏₁x", "[βα𝑎𝑚]"),
        ("mx + b", "ŷ = 𝑚x + 𝑏", "[βα₀₁𝑎]|_[01]"),
    ],
)
def test_a_notation_typesets_and_leaves_no_other_behind(notation, model, foreign):
    lesson = lesson_of(PEOPLE, notation=notation, sums="SSE/SST")
    text = everything(lesson) + "".join(section.title for section in lesson.sections)
    assert model in text and "SSE" in text and "SST" in text
    assert not re.search(f"{foreign}|RSS|TSS", text)
    assert all(typeset(label).glyphs for s in lesson.sections for label in s.labels.values())
    equation = lesson.sections[0].labels["equation"]
    assert (equation.index("68") < equation.index("0.8")) == NOTATIONS[notation].intercept_first


def test_money_has_two_places():
    data = named(PEOPLE, Variable("size"), Variable("price", "$"))
    assert "$0.80 per unit" in everything(lesson_of(data, "line"))


def test_a_title_loses_what_is_not_text():
    assert lesson_of(PEOPLE, "points", title="one\udcff\x00two").title == "one two"


def test_values_too_close_to_draw_are_refused():
    with pytest.raises(InputError, match="Subtract the smallest"):
        lesson_of(generated(x_at=1e14))


def reworded(wording, data=PEOPLE, beat="points.trend"):
    return lesson_of(data, "points", words={beat: wording}).beats[-1].words


def test_a_beat_can_be_reworded_with_computed_values():
    assert (
        reworded("{{ slope }} and {{r_squared_percent}} for {{ y_name }}")
        == "0.8 and 91% for weight"
    )
    assert reworded("{% for x in y %} RSS") == "{% for x in y %} RSS"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["{{ slop }}"], 'Did you mean "slope"'),
        (["{{ ''.__class__ }}"], "no value"),
        (["{{ slope"], "unpaired"),
        (["{{ slope }}", SHAPES["constant x"]], "undefined"),
        (["x", PEOPLE, "points.trends"], 'Did you mean "points.trend"'),
    ],
)
def test_bad_wording_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        reworded(*arguments)


def test_every_label_is_used():
    code = "".join(path.read_text("utf-8") for path in Path(scenes.__file__).parent.rglob("*.py"))
    for section in lesson_of(PEOPLE).sections:
        for name in section.labels:
            stem = re.sub(r"^[xy]-(?=mean|bar)|\d$", "", name)
            assert stem in code, f"{section.id}: {name}"


@pytest.mark.parametrize(("rows", "qualified"), [(400, False), (401, True)])
def test_rows_that_change_most_are_not_claimed_of_rows_that_are_not_drawn(rows, qualified):
    beats = {beat.name: beat for beat in lesson_of(generated(rows), "limits").beats}
    assert "change most" in beats["each-in-turn"].words
    assert ("Of the dots drawn" in beats["each-in-turn"].words) == qualified
