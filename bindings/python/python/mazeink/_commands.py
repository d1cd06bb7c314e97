"""A function for each command. `_signatures` gives them their keywords."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import Error
from ._job import Job
from ._keywords import Several
from ._results import Animation, Book, MazeFile, Outcome, Still, StrPath, outcome_of
from ._signatures import Data, with_keywords


@with_keywords
def render(board: Data | None = None, **options: Any) -> Still | Outcome:
    """Draws one picture.

    The board is an array or nested lists in which true or 1 is a wall, a list of strings, or the path of a file.
    Without one, a maze is generated.
    """
    job = _job("render", board, options)
    return outcome_of(job) if "output" in job.options else Still(job)


@with_keywords
def animate(board: Data | None = None, **options: Any) -> Animation | Outcome:
    """Shows a maze being solved, a trace being replayed, or values as they change. The board is as for `render`."""
    job = _job("animate", board, options)
    return outcome_of(job) if "output" in job.options else Animation(job)


@with_keywords
def montage(boards: Data | None = None, **options: Any) -> Still | Outcome:
    """Puts many mazes on one sheet: a list of boards, a dict of them by their captions, a folder, or `seeds`."""
    if isinstance(boards, Iterable) and not isinstance(boards, str | bytes | Mapping):
        boards = Several(boards)
        if not boards:
            raise Error("there are no boards for the sheet", "give at least one", "input")
    job = _job("montage", boards, options)
    return outcome_of(job) if "output" in job.options else Still(job)


@with_keywords
def book(file: StrPath | None = None, **options: Any) -> Book | Outcome:
    """Makes a PDF of many puzzles with their answer key, from keywords and perhaps a book's TOML file."""
    job = _job("book", file, options)
    return outcome_of(job) if "output" in job.options else Book(job, "pdf")


@with_keywords
def convert(board: Data | None = None, **options: Any) -> MazeFile | Outcome:
    """Writes a maze as a maze file: in the format `to`, or else as blocks of text. The board is as for `render`."""
    job = _job("convert", board, options)
    if "output" in job.options:
        return outcome_of(job)
    if "to" in job.options:
        return MazeFile(job, str(job.options["to"]))
    try:
        return MazeFile(job, "blocks")
    except Error:
        # Only this format holds a maze of any shape.
        return MazeFile(job, "rooms")


@with_keywords
def info(board: Data | None = None, **options: Any) -> dict[str, Any]:
    """A maze's size, ends, solution length and statistics. The board is as for `render`."""
    return dict(json.loads(_job("info", board, {**options, "json": True}).run().printed))


@with_keywords
def build(file: StrPath | None = None, **options: Any) -> Outcome:
    """Renews or checks all the pictures that a TOML file lists, `mazeink.toml` unless told."""
    return outcome_of(_job("build", file, options))


@with_keywords
def diff(expected: Data, actual: Data, **options: Any) -> Outcome:
    """Compares two pictures or animations by their pixels. Each is a path, the bytes of a file, or a still."""
    return outcome_of(_job("diff", Several([expected, actual]), options))


def _job(command: str, board: Any, options: Mapping[str, Any]) -> Job:
    return Job(command).with_keywords({"input": board, **options})
