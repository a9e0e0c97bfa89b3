"""Words into captions: a sentence at a time, broken where a reader would pause."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

LINE_CHARACTERS = 42
SHORTEST_SECONDS = 5 / 6
LONGEST_SECONDS = 7

_SENTENCE_END = re.compile(r"""[.?!…]["'”’)]*$""")
_ABBREVIATION = re.compile(r"\(?(e\.g|i\.e|vs|approx|avg|no|dr|mrs?|ms|st|(\w\.)+\w)\.", re.I)
_OPERATORS = frozenset("=≈+−×÷·/<>≤≥")
_OPENS_A_CLAUSE = frozenset(
    "and but or so because which while when where if unless until than that whether".split()
)
_OPENS_A_PHRASE = frozenset(
    "is are was were has have gives goes to in on at by for from with without through "
    "between into over about as against across".split()
)
_LEANS_FORWARD = (
    _OPENS_A_CLAUSE
    | _OPENS_A_PHRASE
    | frozenset(
        "a an the of its their our your each every this these those no not one very more".split()
    )
)


def split_captions(words: str, is_brief: Callable[[str], bool] = lambda _: True) -> list[str]:
    """Captions of one or two lines. `is_brief` says whether a text can be said in the time."""
    tokens = _tokens(words)
    ends = [at for at in range(1, len(tokens)) if _ends_sentence(tokens[at - 1], tokens[at])]
    return [
        caption
        for start, end in pairwise([0, *ends, len(tokens)])
        if start < end
        for caption in _split_sentence(tokens[start:end], is_brief)
    ]


def _tokens(words: str) -> list[str]:
    """Only a run too long for any line is broken at a no-break space, or inside a word."""
    tokens = []
    for run in re.findall(r"(?:\S|\u00a0)+", words):
        for word in run.split() if len(run) > LINE_CHARACTERS else [run]:
            tokens += re.findall(f".{{1,{LINE_CHARACTERS}}}", word)
    return tokens


def _ends_sentence(before: str, after: str) -> bool:
    # A sentence may open on a symbol such as ŷ, but not on an ordinary word in lower case.
    carries_on = re.match(r"[a-z]{2}|\(", after) or _ABBREVIATION.fullmatch(before)
    return bool(_SENTENCE_END.search(before)) and not carries_on


def _split_sentence(tokens: Sequence[str], is_brief: Callable[[str], bool]) -> list[str]:
    """The cheapest way to cut a sentence, counting its breaks between captions and lines."""
    best: list[tuple[float, list[str]]] = [(0, [])]
    for end in range(1, len(tokens) + 1):
        ways = []
        for start in reversed(range(end)):
            set_out = _set_out(tokens, start, end)
            if set_out is None:
                break
            cost, caption = set_out
            if end - start > 1 and not is_brief(" ".join(tokens[start:end])):
                continue
            if start:
                # The voice pauses between captions, so a bad break there is worse.
                cost += 4 + 3 * _break_cost(tokens, start)
            if end - start < len(tokens):
                cost += 3 * (1 - len(caption) / (2 * LINE_CHARACTERS)) ** 2 + 8 * (
                    len(caption) < 12
                )
            ways.append((best[start][0] + cost, [*best[start][1], caption]))
        best.append(min(ways))
    return best[-1][1]


def _set_out(tokens: Sequence[str], start: int, end: int) -> tuple[float, str] | None:
    """These words on one line or two, and what that costs. None if they do not fit."""
    whole = " ".join(tokens[start:end])
    if len(whole) <= LINE_CHARACTERS:
        return 0, whole
    ways = []
    for at in range(start + 1, end):
        top, bottom = " ".join(tokens[start:at]), " ".join(tokens[at:end])
        if max(len(top), len(bottom)) <= LINE_CHARACTERS:
            lopsided = (len(top) - len(bottom)) / LINE_CHARACTERS
            ways.append((_break_cost(tokens, at) + 8 * lopsided**2, f"{top}\n{bottom}"))
    return min(ways, default=None)


def _break_cost(tokens: Sequence[str], at: int) -> float:
    before, after = tokens[at - 1], tokens[at]
    so_far = "".join(tokens[:at])
    if so_far.count("(") > so_far.count(")"):
        return 10
    if before.endswith((":", ";", "—")):
        return 0
    if before.endswith(","):
        return 4 if before[-2:-1].isdigit() and after[-1] == "," else 0.5
    if before in _OPERATORS or after in _OPERATORS:
        return 5 if after in "=≈" else 8
    if before.casefold() in _LEANS_FORWARD:
        return 7
    if after in _OPENS_A_CLAUSE:
        return 1.5
    return 2.5 if after in _OPENS_A_PHRASE else 5
