"""Failures that are no fault of the user's input."""


class RenderError(Exception):
    """The work could not be finished. The message says what to try."""
