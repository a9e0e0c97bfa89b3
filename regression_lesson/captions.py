"""Words into captions: a sentence at a time, broken where a reader would pause."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

LINE_CHARACTERS = 42
SHORTEST_SECONDS = 5 / 6
LONGEST_SECONDS = 7

_CAPTION_COST = 6
_FRAGMENT_CHARACTERS = 12
_SENTENCE_END = re.compile(r"""[.?!…]["'”’)]*$""")
_ABBREVIATION = re.compile(r"\(?(e\.g|i\.e|vs|approx|avg|dr|mrs?|ms|st|(\w\.)+\w)\.", re.I)
_OPERATORS = frozenset("=≈+−×÷·/<>≤≥")
_OPENS_A_CLAUSE = frozenset(
    "but yet so because which while when where if unless until than that whether".split()
)
_OPENS_A_PHRASE = frozenset(
    "and or is are was were has have gives goes to in on at by for from with without through "
    "between inside outside into over about as against across".split()
)
_LEANS_FORWARD = (
    _OPENS_A_CLAUSE
    | _OPENS_A_PHRASE
    | frozenset(
        "a an the of its their our your each every this these those no not one very more "
        "there equal best standard".split()
    )
)


def split_captions(
    words: str, seconds_to_say: Callable[[str], float] = lambda word: 0
) -> tuple[str, ...]:
    """Captions of one or two lines, each short enough to be said while it is on screen."""
    tokens = _tokens(words)
    ends = [at for at in range(1, len(tokens)) if _ends_sentence(tokens[at - 1], tokens[at])]
    return tuple(
        caption
        for start, end in pairwise([0, *ends, len(tokens)])
        for caption in _Sentence(tokens[start:end], seconds_to_say).captions()
    )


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
    is_numbering = before.casefold() == "no." and after[0].isdigit()
    return bool(_SENTENCE_END.search(before)) and not (carries_on or is_numbering)


class _Sentence:
    def __init__(self, tokens: Sequence[str], seconds_to_say: Callable[[str], float]) -> None:
        self._tokens = tokens
        self._columns = [0, *accumulate(len(token) + 1 for token in tokens)]
        self._seconds = [0, *accumulate(map(seconds_to_say, tokens))]
        self._breaks = {at: _break_cost(tokens, at) for at in range(1, len(tokens))}

    def captions(self) -> list[str]:
        """The cheapest way to cut it, counting the breaks between captions and between lines."""
        count = len(self._tokens)
        if count and (whole := self._set_out(0, count)) and whole[0] <= _CAPTION_COST:
            return [whole[1]]
        best: list[tuple[float, list[str]]] = [(0, [])]
        for end in range(1, count + 1):
            ways = []
            for start in reversed(range(end)):
                if (set_out := self._set_out(start, end)) is None:
                    break
                cost, caption = set_out
                if start:  # the voice pauses between captions, so a bad break there is worse
                    cost += _CAPTION_COST + 3 * self._breaks[start]
                if end - start < count:
                    room = 1 - len(caption) / (2 * LINE_CHARACTERS)
                    cost += 3 * room**2 + 8 * (len(caption) < _FRAGMENT_CHARACTERS)
                ways.append((best[start][0] + cost, [*best[start][1], caption]))
            best.append(min(ways))
        return best[-1][1]

    def _set_out(self, start: int, end: int) -> tuple[float, str] | None:
        """These words on one line or two, and what that costs. None if they do not fit."""
        if end - start > 1 and self._seconds[end] - self._seconds[start] > LONGEST_SECONDS:
            return None
        if self._width(start, end) <= LINE_CHARACTERS:
            return 0, " ".join(self._tokens[start:end])
        ways = []
        for at in range(start + 1, end):
            top, bottom = self._width(start, at), self._width(at, end)
            if top <= LINE_CHARACTERS >= bottom:
                ways.append((self._breaks[at] + 8 * ((top - bottom) / LINE_CHARACTERS) ** 2, at))
        if not ways:
            return None
        cost, at = min(ways)
        return cost, f"{' '.join(self._tokens[start:at])}\n{' '.join(self._tokens[at:end])}"

    def _width(self, start: int, end: int) -> int:
        return self._columns[end] - self._columns[start] - 1


def _break_cost(tokens: Sequence[str], at: int) -> float:
    before, after = tokens[at - 1], tokens[at]
    so_far = "".join(tokens[:at])
    if so_far.count("(") > so_far.count(")"):
        return 12
    if before.endswith((":", ";", "—")):
        return 0
    if before.endswith(","):
        return 0.5
    if before in _OPERATORS or after in _OPERATORS:
        return 5 if after in "=≈" else 8
    if before.casefold() in _LEANS_FORWARD or before[-1].isdigit() or after == "not":
        return 11
    if before[-1].isalpha() and not (before[-1].isascii() or after[0].isascii()):
        return 11  # inside a label in another script, which the voice replaces only when whole
    if after in _OPENS_A_CLAUSE:
        return 1.5
    return 2.5 if after in _OPENS_A_PHRASE else 5
