"""What mazeink raises, and what it warns with."""

import sys
import warnings
from types import FrameType


class Error(ValueError):
    """Bad input, or a file that cannot be read or written."""

    __module__ = "mazeink"

    def __init__(self, message: str, hint: str, option: str | None = None) -> None:
        super().__init__(message, hint, option)
        self.message = message
        """What went wrong."""
        self.hint = hint
        """What to do about it."""
        self.option = option
        """The keyword whose value is at fault, or else the first one that the hint would change."""

    def __str__(self) -> str:
        return f"{self.message}\n  hint: {self.hint}"


class Note(UserWarning):
    """Something to know about a figure that was drawn, such as a path that runs through a wall."""

    __module__ = "mazeink"


def warn(text: str) -> None:
    """Issues a `Note` at the line that called into mazeink."""
    frame: FrameType | None = sys._getframe()
    depth = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, depth = frame.f_back, depth + 1
    warnings.warn(text, Note, stacklevel=depth)
