import re
import unicodedata
from datetime import datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regression_core.dataset import Calendar, Dataset, Variable
from regression_core.display import show
from regression_lesson.speech import numerals
from regression_lesson.speech.spelling import spell
from regression_lesson.speech.topic import Topic
from scenes.script.units import unit_name

# ~ stands for a no-break space.
SAID = {
    "−68~kg": "minus sixty-eight kilograms",
    "1~kg, −1~kg, 1.0~kg": "one kilogram, minus one kilogram, one point zero kilograms",
    "a 2~kg miss": "a two kilogram miss",
    "+2 and -3": "plus two and minus three",
    "0.909": "zero point nine zero nine",
    "1,234.5": "one thousand two hundred and thirty-four point five",
    "2,000,017": "two million and seventeen",
    "1520": "one thousand five hundred and twenty",
    "91%": "ninety-one percent",
    "0/0": "zero over zero",
    "1 − RSS/TSS": "one minus R S S over T S S",
    "SSE / SST": "S S E over S S T",
    "$3,932": "three thousand nine hundred and thirty-two dollars",
    "−$12 or $1": "minus twelve dollars or one dollar",
    "£3.50, €0.01": "three pounds and fifty pence, one cent",
    "$0.125": "zero point one two five dollars",
    "$1.20~×~10⁹": "one point two zero times ten to the power of nine dollars",
    "$1.2 million": "one point two million dollars",
    "$1.2B, 390M~kg": "one point two billion dollars, three hundred and ninety million kilograms",
    "5~MB, 3~M": "five megabytes, three M",
    "10²⁶": "ten to the power of twenty-six",
    "1~×~10⁻⁷~m": "one times ten to the power of minus seven metres",
    "1.5e-07": "one point five times ten to the power of minus seven",
    "4² = 16": "four squared equals sixteen",
    "160–180~cm": "one hundred and sixty to one hundred and eighty centimetres",
    "0.8~kg/cm": "zero point eight kilograms per centimetre",
    "16~kg² and 2~m²": "sixteen kilograms squared and two square metres",
    "in kg, per cm": "in kilograms, per centimetre",
    "one more cm": "one more centimetre",
    "2~SD or 1~SD": "two standard deviations or one standard deviation",
    "1 in 5, or 5~in": "one in five, or five inches",
    "3~widgets": "three widgets",
    "72 beats/minute": "seventy-two beats per minute",
    "in 1905": "in nineteen oh five",
    "the 1950s": "the nineteen fifties",
    "4 Mar 2020": "the fourth of March twenty twenty",
    "March 22, 2001": "the twenty-second of March two thousand and one",
    "1999-12-30 14:05": "the thirtieth of December nineteen ninety-nine fourteen oh five",
    "the 3rd row": "the third row",
    "R² ≈ 0.5": "R squared is about zero point five",
    "it is ≈ 3": "it is about three",
    "ŷ = βx + α": "y hat equals baytuh x plus alpha",
    "ŷ = 0.8x − 68": "y hat equals zero point eight x minus sixty-eight",
    "α = ȳ − βx̄": "alpha equals y bar minus baytuh x bar",
    "a line, 𝑎 + 𝑏x": "a line, eigh plus b x",
    "𝑏₀ + 𝑏₁x̄": "b zero plus b one x bar",
    "2~m is not 2𝑚": "two metres is not two m",
    "Σ(yᵢ − ŷ)².": "the sum of y i minus y hat, squared.",
    "the axes and the intercept": "the axeez and the inntersept",
    "r·sy/sx": "r times s y over s x",
    "|r| ≤ 1": "the absolute value of r is at most one",
    "x < 3": "x is less than three",
    "x <= 3, y >= 4, x != y": "x is at most three, y is at least four, x does not equal y",
    "p<0.05 and x>y": "p is less than zero point zero five and x is greater than y",
    "74 - 68 and y - ŷ": "seventy-four minus sixty-eight and y minus y hat",
    "0.8x-68, 5-3=2": "zero point eight x minus sixty-eight, five minus three equals two",
    "sales - north, x-axis, 18-24": "sales, north, x-axis, eighteen to twenty-four",
    "2*3 is *not* x^2.5": "two times three is not x to the power of two point five",
    "a=3 +/- 1": "eigh equals three plus or minus one",
    "before --> after": "before to after",
    "$-5, $5k, £2m": "minus five dollars, five thousand dollars, two million pounds",
    "US$ in 1,000s": "US dollars in thousands",
    "# of cars, No. of vans": "number of cars, number of vans",
    "1½ cups": "one and one half cups",
    "08:00, 14:00, 00:00": "eight o'clock, fourteen hundred hours, midnight",
    "R&D <spend> #1 $ [[x]] {{y}}": "R and D spend number one dollar x y",
    "Sepal.Length, body_mass, CO₂, café": "Sepal Length, body mass, CO two, café",
    "That's it. Isn’t it?": "That's it. Isn't it?",
}


@pytest.mark.parametrize("written, said", SAID.items())
def test_it_is_said_as_a_teacher_would(written, said):
    assert spell(written.replace("~", "\u00a0"), Topic()) == said


def topic(x_variable, x=(0, 1)):
    return Topic.of(Dataset(np.array(x, float), np.array([0.0, 1.0]), x_variable))


def test_a_bare_number_is_a_year_only_near_the_years_of_the_data():
    words = "1954.5 and 1520"
    as_years = "nineteen fifty-four point five and one thousand five hundred and twenty"
    dates = Variable("day", calendar=Calendar(datetime(1950, 1, 1), 0, timedelta(days=1)))
    assert spell(words, topic(Variable("Year"), (1947, 1962))) == as_years
    assert spell(words, topic(dates, (0, 4000))) == as_years
    assert spell(words, topic(Variable("mass"), (1947, 1962))).startswith("one thousand nine")


def test_a_letter_is_a_unit_only_if_the_data_say_so():
    assert spell("mass in g", topic(Variable("mass", "g"))) == "mass in grams"
    assert spell("a change in g", topic(Variable("g"))) == "a change in g"


@pytest.mark.parametrize(
    "name, unit",
    [("рост", "см"), ("身長", "センチ"), ("ύψος", "εκ"), ("😀", "🍎"), ("か\u3099く", "円")],
)
def test_a_label_that_the_voice_cannot_read_is_called_x(name, unit):
    said = spell(f"{name.capitalize()} is 2\u00a0{unit}.", topic(Variable(name, unit)))
    assert said == "x is two units."


def test_a_label_inside_another_keeps_its_own_stand_in():
    columns = Variable("рост", "т"), Variable("рост отца")
    data = Dataset(np.arange(2.0), np.arange(2.0), *columns, row="студент", rows="студенты")
    said = spell("Each студент has рост отца and рост, in т.", Topic.of(data))
    assert said == "Each row has y and x, in units."


@given(st.text() | st.text("0123456789.,−-+e×²⁻$%/:[]()ŷ\u0304 \u00a0kgmMar", max_size=30))
def test_only_plain_words_reach_the_voice(text):
    for character in spell(text, Topic()):
        is_latin = character.isalpha() and unicodedata.name(character).startswith("LATIN")
        assert is_latin or character in " ,.:;?!'-"


def heard(words):
    """Number words back into a number."""
    small = {numerals.whole(number): number for number in [*range(20), *range(20, 100, 10)]}
    scales = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12}
    words, _, power = words.partition(" times ten to the power of ")
    before, _, after = words.partition(" point ")
    if (scale := after.rpartition(" ")[2]) in scales:
        return float(f"{heard(words.removesuffix(scale).strip())}e{scales[scale]}")
    total = group = 0
    for word in re.findall(r"\w+", before):
        if word in scales:
            total, group = total + group * 10 ** scales[word], 0
        elif word == "hundred":
            group *= 100
        elif word not in ("and", "minus"):
            group += small[word]
    decimals = "".join(str(small[word]) for word in after.split())
    sign = "-" if words.startswith("minus") else ""
    return float(f"{sign}{total + group}.{decimals}e{heard(power) if power else 0:.0f}")


@given(st.floats(-9.99, 9.99).map(lambda v: round(v, 9)), st.integers(-30, 30), st.integers(1, 9))
def test_any_displayed_figure_is_spoken_exactly(mantissa, power, digits):
    figure = show(mantissa * 10.0**power, digits)
    assert heard(spell(figure.text, Topic())) == figure.value


@pytest.mark.parametrize(
    "unit, one, many",
    [
        ("kg", "kilogram", "kilograms"),
        ("$", "dollar", "dollars"),
        ("ft²", "square foot", "square feet"),
        ("°C", "degree Celsius", "degrees Celsius"),
        ("km/h", "kilometre per hour", "kilometres per hour"),
        ("years", "year", "years"),
        ("widgets/box", "widgets/box", "widgets/box"),
        ("", "", ""),
    ],
)
def test_unit_names(unit, one, many):
    assert (unit_name(unit, plural=False), unit_name(unit, plural=True)) == (one, many)
