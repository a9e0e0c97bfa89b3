import pytest
from hypothesis import given
from hypothesis import strategies as st

from regression_lesson.captions import split_captions


@pytest.mark.parametrize(
    "captions",
    [
        ["Which line is best?", "Guess first.", "ŷ is the prediction."],
        ["The slope is 0.8, e.g. in the U.S. Army."],
        ["Is no. of cyl. related to speed?", "No.", "Look at car No. 5."],
        ["Knowing one pupil's средний рост отца\nhelps us guess better."],
        ["The line misses this dot,\nand the miss has a name of its own."],
        ["The squares pour into one square\nwhose area is the total of them all."],
        ["Every line goes through the centre,\nso α = ȳ − βx̄ for each."],
        [
            "Squaring stops the signs from cancelling,",
            "and it makes a single large miss\nas costly as several small ones.",
        ],
    ],
)
def test_breaks_fall_between_sentences_and_phrases(captions):
    assert list(split_captions(" ".join(captions).replace("\n", " "))) == captions


def test_a_number_keeps_its_unit():
    captions = split_captions(" ".join(["1,234.5\u00a0kg"] * 30))
    assert all(line.endswith("kg") for caption in captions for line in caption.split("\n"))


def test_a_sentence_that_is_slow_to_say_is_cut_sooner():
    words = "We get 1,234,567, then 7,654,321."
    assert split_captions(words) == (words,)
    slow = split_captions(words, lambda word: 4 if word[0].isdigit() else 0.2)
    assert slow == ("We get 1,234,567,", "then 7,654,321.")


_WORDS = st.sampled_from(["the", "line,", "misses.", "(", ")", "=", "2\u00a0kg", "x" * 60])


@given(st.lists(_WORDS | st.text(max_size=50), max_size=40).map(" ".join))
def test_any_words_fit_and_none_is_lost(words):
    captions = split_captions(words)
    for lines in (caption.split("\n") for caption in captions):
        assert len(lines) <= 2
        assert all(line.strip() and len(line) <= 42 for line in lines)
    assert "".join("".join(captions).split()) == "".join(words.split())
