"""What a user can say about how to read a file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReadOptions:
    x: str | None = None
    y: str | None = None
    sheet: str | None = None
