"""What the commands return."""

import base64
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._errors import Error
from ._job import Job
from ._keywords import path_of

if TYPE_CHECKING:
    import numpy
    from numpy.typing import DTypeLike, NDArray

StrPath = str | os.PathLike[str]


class Outcome(NamedTuple):
    """What a command did with the files that it was told to write, check or compare."""

    written: list[Path]
    removed: list[Path]
    """The orphans that `prune` removed."""
    is_different: bool
    """Whether `check` or `diff` found a difference."""
    findings: list[str]
    """A line for each difference."""
    seed: int | None


def outcome_of(job: Job) -> Outcome:
    done = job.run()
    findings = done.findings + done.printed.decode().splitlines()
    return Outcome(done.written, done.removed, done.is_different, findings, done.seed)


class _Result:
    """A job that gives the same each time, and is run again for each format."""

    _usual_format: str

    def __init__(self, job: Job) -> None:
        self._job = job
        self._made: dict[str, bytes] = {}

    @property
    def seed(self) -> int | None:
        """The seed that was given or drawn, or `None` if nothing was random."""
        seed = self._job.options.get("seed")
        return int(seed) if isinstance(seed, str) else None

    def save(self, path: StrPath, **options: Any) -> Outcome:
        """Writes the file that the extension names, whole or not at all.

        Keywords are added for this file alone, such as `paper="letter"`, `scale=2` or `check=True`.
        """
        return outcome_of(self._job.with_keywords({**options, "output": path_of(path, "output")}))

    def to_bytes(self, format: str | None = None) -> bytes:
        """The content of a file in a format such as "png", "svg", "pdf" or "gif"."""
        format = str(format or self._job.options.get("to") or self._usual_format)
        if format not in self._made:
            self._made[format] = self._job.printing(format).run().printed
        return self._made[format]


class _Figure(_Result):
    """A result whose picture is laid out at once, so that bad input fails at the call."""

    def __init__(self, job: Job) -> None:
        outcome = job.run(lay_out=True)
        if outcome.picture is None:
            raise Error("there is no picture to return", "drop shard=, or give output=")
        super().__init__(job.repeating(outcome))
        self._picture = outcome.picture

    @property
    def width(self) -> int:
        """In pixels."""
        return self._picture.size()[0]

    @property
    def height(self) -> int:
        """In pixels."""
        return self._picture.size()[1]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._job,)


class Still(_Figure):
    """A picture. It shows itself in Jupyter, and `numpy.asarray` gives its pixels as (height, width, RGBA)."""

    __module__ = "mazeink"
    _usual_format = "png"

    def pixels(self) -> bytes:
        """Red, green, blue and straight alpha for each pixel, row by row."""
        return self._picture.rgba()

    def __array__(self, dtype: "DTypeLike | None" = None, copy: bool | None = None) -> "NDArray[numpy.uint8]":
        import numpy

        pixels = numpy.frombuffer(self.pixels(), numpy.uint8).reshape(self.height, self.width, 4)
        return numpy.array(pixels, dtype)

    def _repr_png_(self) -> bytes:
        return self._picture.encode("png")

    def __repr__(self) -> str:
        return f"<mazeink.Still {self.width}x{self.height}>"


class _Frame(Still):
    """A still of an animation. No job gives it alone, so it is encoded as it is."""

    def __init__(self, job: Job, index: int, picture: _native.Picture) -> None:
        self._job, self._index, self._picture = job, index, picture

    def save(self, path: StrPath, **options: Any) -> Outcome:
        name, format = path_of(path, "output"), options.pop("to", None)
        if options:
            raise Error("a frame is saved as it is", f"give {next(iter(options))}= to mazeink.animate()")
        _native.write(name, self.to_bytes(format or Path(name).suffix[1:] or Path(name).name))
        return Outcome([Path(name)], [], False, [], self.seed)

    def to_bytes(self, format: str | None = None) -> bytes:
        return self._picture.encode(str(format or "png").lower().replace("jpeg", "jpg"))

    def __reduce__(self) -> tuple[Any, ...]:
        return Animation.frame, (Animation(self._job), self._index)


class Animation(_Figure):
    """A moving picture. It plays in Jupyter, and saves as GIF, APNG, SVG, video or numbered frames."""

    __module__ = "mazeink"
    _usual_format = "gif"

    @property
    def frame_count(self) -> int:
        """At a steady rate, where the hold at the end is repeats of the last frame."""
        return self._picture.frame_count()

    def frame(self, index: int) -> Still:
        """One frame, counted from 0, or back from -1."""
        index = range(self.frame_count)[index]
        picture = self._picture.frame(index)
        assert picture is not None
        return _Frame(self._job, index, picture)

    def frames(self) -> Iterator[Still]:
        """Every frame in turn. Each is drawn only when it is used."""
        return map(self.frame, range(self.frame_count))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        try:
            format, movie = "gif", self.to_bytes("gif")
        except Error:
            # A GIF has a limit on its frame rate.
            format, movie = "apng", self.to_bytes("apng")
        return {
            "text/html": f'<img src="data:image/{format};base64,{_base64(movie)}" alt="An animated maze">',
            # Viewers that show no HTML get the last frame.
            "image/png": _base64(self._picture.encode("png")),
        }

    def __repr__(self) -> str:
        return f"<mazeink.Animation {self.width}x{self.height}, {self.frame_count} frames>"


class _Document(_Result):
    """A result that is made at once, in one format."""

    def __init__(self, job: Job, format: str) -> None:
        outcome = job.printing(format).run(lay_out=True)
        super().__init__(job.repeating(outcome))
        self._usual_format = format
        self._made[format] = outcome.printed


class Book(_Document):
    """A PDF of puzzles. `save("page-%02d.png")` gives a picture of each page."""

    __module__ = "mazeink"

    def save(self, path: StrPath, **options: Any) -> Outcome:
        name = path_of(path, "output")
        if options or not name.lower().endswith(".pdf") or "{" in name:
            return super().save(path, **options)
        # A long book takes a while to make again.
        _native.write(name, self.to_bytes("pdf"))
        return Outcome([Path(name)], [], False, [], self.seed)

    def _repr_pdf_(self) -> bytes:
        return self.to_bytes("pdf")

    def __repr__(self) -> str:
        return f"<mazeink.Book, {len(self.to_bytes('pdf')):,} bytes>"


class MazeFile(_Document):
    """A maze as a file. `str` gives its text."""

    __module__ = "mazeink"

    def __str__(self) -> str:
        return repr(self) if self._repr_png_() else self.to_bytes().decode()

    def __bytes__(self) -> bytes:
        return self.to_bytes()

    def _repr_png_(self) -> bytes | None:
        return self.to_bytes() if self.to_bytes().startswith(b"\x89PNG") else None

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(str(self))

    def __repr__(self) -> str:
        return f"<mazeink.MazeFile in the format {self._usual_format}>"


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
