"""Colours by meaning. A hue means one thing for the whole lesson."""

from dataclasses import dataclass
from typing import Literal

Role = Literal[
    "background",
    "text",
    "quiet",
    "grid",
    "data",
    "line",
    "miss",
    "slope",
    "against",
    "intercept",
    "shine",
]


@dataclass(frozen=True)
class Theme:
    background: str
    text: str
    quiet: str
    grid: str
    data: str
    line: str
    miss: str
    slope: str
    against: str  # a product of deviations that pulls the slope down
    intercept: str
    shine: str = "#FFFFFF"

    def rgb(self, role: Role) -> tuple[float, float, float]:
        red, green, blue = bytes.fromhex(getattr(self, role)[1:])
        return red / 255, green / 255, blue / 255


THEMES = {
    "dark": Theme(
        background="#10141C",
        text="#E9EDF3",
        quiet="#8C97A8",
        grid="#232A37",
        data="#62B8F5",
        line="#FFC247",
        miss="#FF7A6B",
        slope="#5FD9B0",
        against="#F48FD0",
        intercept="#C6A0FF",
    ),
    "light": Theme(
        background="#FBF9F4",
        text="#1B2230",
        quiet="#5C6676",
        grid="#E4E1D9",
        data="#1468B3",
        line="#9A6700",
        miss="#CC3433",
        slope="#087A5B",
        against="#B0237F",
        intercept="#7440C9",
    ),
}
