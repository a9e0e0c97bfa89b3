"""The symbols that different textbooks use for the same things."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Notation:
    """Latin letters are mathematical italics, so that speech can tell 𝑎 from the article."""

    slope: str
    intercept: str
    intercept_first: bool

    def model(self, slope_term: str, intercept_term: str, sign: str = "+") -> str:
        """The right-hand side of a line's equation, in this notation's order."""
        terms = (
            (intercept_term, slope_term) if self.intercept_first else (slope_term, intercept_term)
        )
        return f" {sign} ".join(terms)


NOTATIONS = {
    "βx + α": Notation("β", "α", intercept_first=False),
    "a + bx": Notation("𝑏", "𝑎", intercept_first=True),
    "b₀ + b₁x": Notation("𝑏₁", "𝑏₀", intercept_first=True),
    "mx + b": Notation("𝑚", "𝑏", intercept_first=False),
}
SUMS = {"RSS/TSS": ("RSS", "TSS"), "SSE/SST": ("SSE", "SST")}

_PLAIN_LETTERS = str.maketrans("𝑎𝑏𝑚", "abm")


def plain_letters(words: str) -> str:
    """Words as captions and transcripts print them, in letters that every font has."""
    return words.translate(_PLAIN_LETTERS)
