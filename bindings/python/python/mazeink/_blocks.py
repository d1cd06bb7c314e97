"""A block of TOML in someone's docs as its pictures. MkDocs and Sphinx share this."""

import hashlib
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from ._errors import Error
from ._job import Job, Sandbox
from ._keywords import Several
from ._results import Animation, Still
from ._schema import OPTIONS

STYLESHEET = Path(__file__).with_name("static") / "mazeink.css"

_COMMANDS = ("render", "animate", "montage")
_FORMATS = ("svg", "png", "jpg", "webp", "gif", "apng")
_THEMES = {"light": "day", "dark": "night"}
# Its figure must be the same in every build.
_USUAL_SEED = 1


class Image(NamedTuple):
    name: str
    """A file name that follows from the content."""
    content: bytes
    css_class: str


class Figure(NamedTuple):
    images: list[Image]
    """One for a light page and one for a dark page, or one for both."""
    alt: str
    still: Still
    """For a page that is printed."""
    files: list[Path]
    """Those that it was drawn from."""


class BlockError(Exception):
    """A fault in a block, whose lines count from 0."""

    def __init__(self, line: int, text: str) -> None:
        super().__init__(text)
        self.line = line


def draw(block: str, sandbox: Sandbox, warn: Callable[[str], None]) -> Figure:
    """Docs may come from a pull request, so a block writes nothing, and reads only within the project."""
    try:
        return _draw(tomllib.loads(block), sandbox, warn)
    except tomllib.TOMLDecodeError as error:
        text, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        hint = 'write one setting a line, with text in quotes: solver = "astar"'
        raise BlockError(int(line[1]) - 1 if line else block.rstrip().count("\n"), str(Error(text, hint))) from None
    except Error as error:
        raise BlockError(_line_of(error.option, block), _with_keys(str(error))) from None


def _draw(table: dict[str, Any], sandbox: Sandbox, warn: Callable[[str], None]) -> Figure:
    command = table.pop("command", "render")
    if command not in _COMMANDS:
        raise Error(f"{command!r} is not a command for a block", f"choose from {', '.join(_COMMANDS)}", "command")
    alt = str(table.pop("alt", None) or table.get("title") or table.get("caption") or "A maze")
    overrides = {theme: table.pop(theme, {}) for theme in _THEMES}
    has_one_look = "style" in table and not any(overrides.values())

    job = Job(command, sandbox=sandbox, warn=lambda text: warn(_with_keys(text)))
    images, figures = [], []
    for theme in ["light"] if has_one_look else _THEMES:
        if not isinstance(overrides[theme], dict):
            raise Error(f"{theme} is not a table", f"write [{theme}], and below it the keys for such a page", theme)
        keywords = _keywords({**table, **overrides[theme]}, command, theme)
        format = keywords.pop("to")
        figure = (Animation if command == "animate" else Still)(job.with_keywords(keywords))
        content = figure.to_bytes(format)
        name = f"{hashlib.sha256(content).hexdigest()[:16]}.{format.replace('apng', 'png')}"
        images.append(Image(name, content, "mazeink" if has_one_look else f"mazeink mazeink-{theme}"))
        figures.append(figure)
        # Both pictures have one maze, and the same notes.
        job = job._replace(said=figure._job.said).with_keywords({"seed": figure.seed})

    first = figures[0]
    files = [sandbox.folder / name for figure in figures for name in figure._job.files]
    still = first.frame(-1) if isinstance(first, Animation) else first
    return Figure(images, alt, still, [file for file in files if file.is_file()])


def _keywords(table: dict[str, Any], command: str, theme: str) -> dict[str, Any]:
    keywords = {key.lower().replace("-", "_"): value for key, value in table.items()}
    for name in keywords:
        if name in OPTIONS and OPTIONS[name].kind == "output":
            raise Error(f"{name}= cannot be set in a block", "drop it: the site's build places the picture", name)
    if keywords.setdefault("to", "svg") not in _FORMATS:
        raise Error(f"a page cannot show {keywords['to']!r}", f"choose from {', '.join(_FORMATS)}", "to")
    if "board" in keywords:
        keywords["input"] = keywords.pop("board")
    if command == "montage" and isinstance(keywords.get("input"), list):
        keywords["input"] = Several(keywords["input"])
    if "style" not in keywords:
        keywords["style"] = _THEMES[theme]
        if keywords["to"] not in ("gif", "jpg"):
            keywords.setdefault("background", "transparent")
    if "seeds" not in keywords and "config" not in keywords:
        keywords.setdefault("seed", _USUAL_SEED)
    return keywords


def _line_of(option: str | None, block: str) -> int:
    """The line that sets an option, or else the first."""
    key = "(input|board)" if option == "input" else re.escape(option or "").replace("_", "[-_]")
    found = re.search(rf"^[ \t]*{key}[ \t]*=", block, re.MULTILINE | re.IGNORECASE)
    return block.count("\n", 0, found.start()) if found else 0


def _with_keys(text: str) -> str:
    """A message with each keyword spelled as a key."""
    return re.sub(r"\b([a-z_]+)=(?![\w'\"])", lambda keyword: keyword[1].replace("_", "-"), text)
