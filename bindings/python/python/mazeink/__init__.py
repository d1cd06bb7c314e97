"""Figures of mazes, searches and gridworlds.

    figure = mazeink.render(["S..#", "...G"], solver="astar")
    figure.save("route.svg")

Each function is a command of `mazeink`, and takes that command's flags as keywords.
"""

from ._commands import animate, book, build, convert, diff, info, montage, render
from ._errors import Error, Note
from ._native import VERSION
from ._results import Animation, Book, MazeFile, Outcome, Still
from ._trace import Trace

__version__ = VERSION

__all__ = [
    "Animation",
    "Book",
    "Error",
    "MazeFile",
    "Note",
    "Outcome",
    "Still",
    "Trace",
    "animate",
    "book",
    "build",
    "convert",
    "diff",
    "info",
    "montage",
    "render",
]
