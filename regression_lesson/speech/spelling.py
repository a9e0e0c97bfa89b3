"""Caption text, respelt so that the voice says it as a teacher would."""

import re
import unicodedata
from functools import cache

from regression_lesson.speech.quantities import POWER, say_power, say_quantities
from regression_lesson.speech.topic import Topic

_GREEK_WORD = re.compile(r"[\u0370-\u03ff]{3,}")
_TERM = r"(?:\b(?:\w{0,2}\d[\w.]*|[αβ𝑏𝑚]?\w[₀₁ᵢ²]?|[RTS]S[SET])\b)"
# In order. Each turns what a keyboard can type into the usual symbol or word.
_TYPED = [
    (re.compile(pattern), meant)
    for pattern, meant in [
        (r"(?:-+|=)>", "→"),
        (r"<=", "≤"),
        (r">=", "≥"),
        (r"!=", "≠"),
        (r"\+/-", "±"),
        (r"~(?=\s?[-−$€£]?\d)", " about "),
        (r"\^2(?!\.?\d)", "²"),
        (r"(?<=[\w)])(\s?)\*\1(?=[\w(])", " × "),
        # A hyphen is a minus only between terms: not in "x-axis", "18-24" or "sales - north".
        (rf"({_TERM}|[)\u0302\u0304])\s-\s(?=\(|{_TERM})", r"\1 − "),
        (r"(?<![a-z])([xyŷ])-(?=\d|[ŷȳ]|x\u0304)|(\d)-(?=[\d.]+\s?=)", r"\1\2 − "),
        (r"\s-\s", " — "),
        (r"([$€£])([-−])(?=\d)", r"\2\1"),
        (r"([$€£][\d.,]+)[kK]\b", r"\1 thousand"),
        (r"([$€£][\d.,]+)m\b", r"\1 million"),
        (r"(?<=\d)bn\b", " billion"),
        (r"(?<![\d,])(?:1,?)?000s\b", " thousands"),
        (r"#(?=\d| of\b)|\b[Nn]o\.(?= of\b)|№", " number "),
    ]
]
# In order. Each turns some notation into words.
_NOTATION = [
    (re.compile(pattern), said)
    for pattern, said in [
        (r"∂(\w+)\s?/\s?∂(\w+)", r" the partial derivative of \1 with respect to \2 "),
        (r"\|([^|\s]+)\|", r" the absolute value of \1 "),
        (r"\b([Ss])_?([xy])([xy]?)\b", r"\1 \2 \3"),
        (r"\b([RTS])(S)([SET])\b", r"\1 \2 \3"),
        (r"\bSDs\b", "standard deviations"),
        (r"𝑎|\ba(?= [=≈+−] |[=≈+])", " eigh "),  # or it is read as the article
        (r"\b([bm])x\b", r"\1 x"),
        (r"ŷ", " y hat "),
        (r"ȳ", " y bar "),
        (r"(?<=[^\W\d])(?=\w[\u0302\u0304\u0305])", " "),
        (r"\u0302", " hat "),
        (r"[\u0304\u0305]", " bar "),
        (r"(?<=\d)(?=[½¼¾])", " and "),
        (r"\^(?=[-−]?\d)", " to the power of "),
        (r"\)\(|(?<=[\dαβ𝑏𝑚₁])\(", ", times ("),
        (r"[Σ∑]\(?", " the sum of "),
        (r"√\(?", " the square root of "),
        (r"\s<\s|<(?=[-−.$€£]?\d)|(?<=\b\w)<(?=\w\b)", " is less than "),
        (r"\s>\s|>(?=[-−.$€£]?\d)|(?<=\b\w)>(?=\w\b)", " is greater than "),
        (r"(^|\b(?:is|are|was|of|to|by|at|just|only|and|or|from)\s|[,:(]\s?)≈", r"\1 about "),
    ]
]
_SYMBOLS = str.maketrans(
    {
        symbol: f" {said} "
        for symbols, said in {
            "=": "equals",
            "≈": "is about",
            "≠": "does not equal",
            "≤": "is at most",
            "≥": "is at least",
            "+": "plus",
            "−": "minus",
            "±": "plus or minus",
            "×·⋅": "times",
            "÷": "divided by",
            "→": "to",
            "∞": "infinity",
            "½": "one half",
            "¼": "one quarter",
            "¾": "three quarters",
            "&": "and",
            "@": "at",
            "%": "percent",
            "$": "dollars",
            "°": "degrees",
            "∂": "partial",
            "ᵧ": "y",  # Unicode has no subscript y, so this gamma stands in for one
            "()—–…": ",",
        }.items()
        for symbol in symbols
    }
    | {"’": "'"}
)
# In order. These mend words that the voice gets wrong, then the punctuation.
_TIDYING = [
    (re.compile(pattern), said)
    for pattern, said in [
        (r"\b[Aa]xes\b", "axeez"),  # or it is the plural of axe
        (r"\b[Ii]ntercept", "inntersept"),  # or it is stressed like the verb
        (r"\b[Bb]eta\b", "baytuh"),  # or it sounds like "beater"
        (r"(?<=\w)[.:](?=\w)|(?<!\w)['-]|['-](?!\w)", " "),
        (r"\b([Tt]he) +the\b", r"\1"),
        (r"\s+", " "),
        (r" (?=[,.:;?!])", ""),
        (r"[,.:;?!]*([.?!])[,:;]*|([,:;])[,:;]+", r"\1\2"),
        (r"^[ ,.:;?!]+| $", ""),
    ]
]


def spell(words: str, topic: Topic) -> str:
    """Leaves only Latin letters and plain punctuation: Piper takes brackets as instructions."""
    # Longest first, since one label may be part of another.
    for label, stand_in in sorted(topic.stand_ins.items(), key=lambda pair: -len(pair[0])):
        if _is_unsayable(label):
            words = re.sub(rf"(?i)(?<!\w){re.escape(label)}(?!\w)", f" {stand_in} ", words)
    text = unicodedata.normalize("NFC", words)
    for pattern, said in _TYPED + _NOTATION:
        text = pattern.sub(said, text)
    text = re.sub(r"[₀-₉]+", lambda m: f" {unicodedata.normalize('NFKC', m[0])} ", text)
    text = say_quantities(text, topic)
    text = re.sub(POWER, lambda m: f" {say_power(m[0])} ", text)
    text = re.sub(r"(\w*)(\s*)/(\s*)(?=(\w*))", _say_slash, text)
    text = "".join(map(_say_character, _GREEK_WORD.sub(" ", text.translate(_SYMBOLS))))
    for pattern, said in _TIDYING:
        text = pattern.sub(said, text)
    return text


@cache
def _is_unsayable(label: str) -> bool:
    """Whether it is mostly in a script that an English voice cannot read, or only pictures."""
    names = [unicodedata.name(each, "") for each in label if each.isalpha()]
    latin = sum(name.startswith("LATIN") for name in names)
    is_greek_letter = len(names) == 1 and names[0].startswith("GREEK")
    return (2 * latin < len(names) and not is_greek_letter) or not spell(label, Topic())


def _say_slash(match: re.Match[str]) -> str:
    """Between two plain words it is a rate, as in beats/minute. Otherwise it divides."""
    before, *spaces, after = match.groups()
    if (before, after) == ("and", "or"):
        return "and "
    is_rate = len(before) > 1 and (len(after) > 1 or spaces[1]) and before.islower()
    return f"{before} {'per' if is_rate and not spaces[0] else 'over'} "


def _say_character(character: str) -> str:
    if character.isascii():
        return character if character.isalpha() or character in ",.:;?!'-" else " "
    plain = unicodedata.normalize("NFKC", character)
    if plain.isascii() and plain.isalpha():
        return f" {plain} "  # a mathematical italic, or a subscript
    name = unicodedata.name(plain[0], "")
    if greek := re.fullmatch(r"GREEK \w+ LETTER (\w+)", name):
        return f" {greek[1].lower().replace('lamda', 'lambda')} "
    return character if name.startswith("LATIN") and character.isalpha() else " "
