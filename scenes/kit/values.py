"""The few primary values that a scene animates. Every mark is derived from them."""

import dataclasses
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar, cast

import numpy as np
from manim import Animation, Mobject

from regression_core.dataset import Floats

T = TypeVar("T")
Reads = dict["Value[Any]", object]

_open_reads: list[Reads] = []


def ease(fraction: float) -> float:
    return (1 - math.cos(math.pi * fraction)) / 2


def steady(fraction: float) -> float:
    return fraction


def phase(progress: float, start: float, end: float) -> float:
    """How far, from 0 to 1, `progress` has got between two of its values."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def stagger(progress: float, count: int, each: float = 0.45) -> Floats:
    """Eased progress for each of `count` things in turn, in the same time however many."""
    starts = np.linspace(0, 1 - each, count) if count > 1 else np.zeros(count)
    own = np.clip((progress - starts) / (each if count > 1 else 1) + 1e-12 * progress, 0, 1)
    return np.asarray((1 - np.cos(np.pi * own)) / 2)


def left_to_right(progress: float, x: Floats, each: float = 0.45) -> Floats:
    """`stagger` for things in any order, taking their turns by their x."""
    return np.asarray(stagger(progress, len(x), each)[x.argsort(kind="stable").argsort()])


def mix(start: T, end: T, fraction: float) -> T:
    """Blend numbers, arrays, and tuples or dataclasses of them. The ends are exact."""
    if fraction <= 0 or fraction >= 1:
        return end if fraction >= 1 else start
    if isinstance(start, tuple) and isinstance(end, tuple):
        return cast(T, tuple(mix(a, b, fraction) for a, b in zip(start, end, strict=True)))
    if dataclasses.is_dataclass(start):
        names = [field.name for field in dataclasses.fields(start)]
        parts = (mix(getattr(start, name), getattr(end, name), fraction) for name in names)
        return cast(T, cast(Any, type(start))(*parts))
    return cast(T, start + (cast(Any, end) - start) * fraction)


@contextmanager
def recording_reads() -> Iterator[Reads]:
    """Collect the values read in the block, so that a mark redraws only when one changes."""
    _open_reads.append({})
    try:
        yield _open_reads[-1]
    finally:
        _open_reads.pop()


def have_changed(reads: Reads) -> bool:
    return any(value.state is not seen for value, seen in reads.items())


class Value(Generic[T]):
    """Call it to read it."""

    def __init__(self, initial: T) -> None:
        self.set(initial)

    def __call__(self) -> T:
        if _open_reads:
            _open_reads[-1][self] = self.state
        return self.state()

    def set(self, value: T) -> None:
        self.follow(lambda: value)

    def follow(self, source: Callable[[], T]) -> None:
        """Be derived from other values until next set or animated."""
        self.state = source

    def to(self, target: T) -> "Tween[T]":
        return Tween(self, lambda start, fraction: mix(start, target, fraction))

    def along(self, path: Callable[[float], T]) -> "Tween[T]":
        return Tween(self, lambda _, fraction: path(fraction))

    def through(self, *stops: T) -> "Tween[T]":
        """Visit each stop in turn, slowing at every one."""

        def path(start: T, fraction: float) -> T:
            leg = min(int(fraction * len(stops)), len(stops) - 1)
            return mix((start, *stops)[leg], stops[leg], ease(fraction * len(stops) - leg))

        return Tween(self, path).paced(steady)


def in_turn(value: Value[Floats]) -> "Tween[Floats]":
    """Take each element on to 1, one after another."""

    def path(start: Floats, fraction: float) -> Floats:
        return np.maximum(start, stagger(fraction, len(start)))

    return Tween(value, path).paced(steady)


class Tween(Animation, Generic[T]):
    """The Manim animation that moves a value."""

    def __init__(self, value: Value[T], path: Callable[[T, float], T]) -> None:
        super().__init__(Mobject(), introducer=False, remover=True)
        self.value = value
        self._path = path
        self._pace: Callable[[float], float] = ease
        self._window = (0.0, 1.0)

    def during(self, start: float, end: float) -> "Tween[T]":
        """Use only this part of the play's time."""
        self._window = (start, end)
        return self

    def paced(self, pace: Callable[[float], float]) -> "Tween[T]":
        self._pace = pace
        return self

    def adding(self, mobject: Mobject) -> "Tween[T]":
        """Put a mobject in the scene when the play starts."""
        self.mobject, self.remover = cast(Any, mobject), False
        return self

    def begin(self) -> None:
        self._start, self._reached = self.value(), -1.0
        self.interpolate(0)

    def interpolate(self, alpha: float) -> None:
        fraction = self._pace(phase(alpha, *self._window))
        if fraction != self._reached:
            self._reached = fraction
            self.value.set(self._path(self._start, fraction))
