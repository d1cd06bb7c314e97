"""A keyword's value as the text that its flag would have. Data becomes a file in memory."""

import enum
import itertools
import math
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ._data import content_of
from ._errors import Error
from ._schema import Option
from ._trace import Trace

MEMORY = "<memory>/"
"""The folder of the files in memory. Messages leave it out."""

Value = bool | str | list[str]

_DIVISION_SLASH = "\u2215"
_MOST_ITEMS = 10_000
_FILE_NAME = re.compile(r".*\w\.[a-z]{3,5}")


def value_of(option: Option, value: Any, files: dict[str, bytes]) -> Value:
    """What the job's option is set to. The data that it stands for is added to `files`."""
    if option.kind == "switch":
        if _scalar(value) not in (True, False):
            raise Error(f"{option.name}= is a switch", "give it True or False", option.name)
        return bool(value)
    if option.kind == "input":
        return _inputs(option, value, files)
    if not option.is_list:
        return _text(option, value)
    if isinstance(value, Mapping):
        return [f"{key}={_text(option, item)}" for key, item in value.items()]
    return [_text(option, item) for item in (value if _has_items(value) else [value])]


def path_of(value: Any, option: str) -> str:
    if not isinstance(value, str | os.PathLike):
        raise Error(f"{option}= takes a path, not {type(value).__name__}", "give a str or a pathlib.Path", option)
    if os.fspath(value) == "-":
        raise Error("there is no standard output to write to", "call to_bytes() on the result", option)
    return os.fsdecode(value)


def _scalar(value: Any) -> Any:
    """An enum's member, a NumPy scalar or a short array as the plain value that it holds."""
    if isinstance(value, enum.Enum):
        return value.value
    if not hasattr(value, "tolist"):
        return value
    # A longer array suits no option. It is left out, since as lists it could fill the memory.
    return value.tolist() if math.prod(getattr(value, "shape", ())) <= _MOST_ITEMS else None


def _has_items(value: Any) -> bool:
    value = _scalar(value)
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _text(option: Option, value: Any) -> str:
    if option.kind == "output":
        return path_of(value, option.name)
    given, value = value, _scalar(value)
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, range) and value and value.step == 1 and separator_of(option) != ",":
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, Mapping):
        return ",".join(f"{_scalar(key)}={_item(option, item)}" for key, item in value.items())
    if option.value_name == "COLOR" and isinstance(value, list | tuple):
        return _color(option, value)
    if _has_items(value) and (separator := separator_of(option)):
        items = list(itertools.islice(value, _MOST_ITEMS + 1))
        if len(items) <= _MOST_ITEMS and not any(map(_has_items, items)):
            return separator.join(_text(option, item) for item in items)
    hint = f"choose from {', '.join(map(str, option.choices))}" if option.choices else option.help
    raise Error(f"{option.name}= cannot be {given!r:.40}", hint, option.name)


def separator_of(option: Option) -> str | None:
    """What stands between the items of a tuple or a list, unless the option takes none."""
    if option.kind != "text" or option.value_name in ("TEXT", "COLOR", "LEN"):
        return None
    if option.value_name == "WxH":
        return "x"
    # A book goes from one grade or level to another.
    return ".." if ".." in option.value_name or option.value_name in ("GRADE", "N") else ","


def _item(option: Option, value: Any) -> str:
    """The value of one key of a dict, where a tuple is a colour."""
    return _color(option, value) if isinstance(value, tuple) else _text(option, value)


def _color(option: Option, channels: Any) -> str:
    """Red, green, blue and perhaps alpha: from 0 to 1 as in matplotlib, or else from 0 to 255."""
    channels = [_scalar(channel) for channel in channels]
    if len(channels) not in (3, 4) or not all(isinstance(one, int | float) and 0 <= one <= 255 for one in channels):
        hint = "give a CSS colour, or red, green and blue from 0 to 1 or from 0 to 255"
        raise Error(f"{option.name}=: {channels!r:.40} is not a colour", hint, option.name)
    scale = 255 if max(channels[:3]) <= 1 else 1
    alpha = [one * 255 if one <= 1 else one for one in channels[3:]]
    return "#" + "".join(f"{round(one):02x}" for one in [*(one * scale for one in channels[:3]), *alpha])


def _inputs(option: Option, value: Any, files: dict[str, bytes]) -> Value:
    name = "board" if option.name == "input" else option.name

    def file(data: Any, name: str) -> str:
        if _is_path(data):
            return os.fsdecode(data)
        files[MEMORY + name] = content_of(data, option.name)
        return MEMORY + name

    def named(label: str, data: Any) -> str:
        # A caption or a panel's label is the file's name less its extension.
        if not _is_path(data):
            return file(data, f"{name}/{label.replace('/', _DIVISION_SLASH)}.data")
        if option.name == "input" or "=" in label or "/" in label:
            raise Error(f"a file cannot go by the name {label!r}", "give its bytes in place of its path", option.name)
        return f"{label}={os.fsdecode(data)}"

    # A dict of routes is one file of several agents.
    if option.is_list and option.name != "path" and _is_named(value):
        return [named(label, data) for label, data in value.items()]
    if option.is_list and isinstance(value, Several):
        return [file(data, f"{name} {number}") for number, data in enumerate(value, 1)]
    if option.is_list and isinstance(value, list | tuple) and value and all(map(_is_whole_file, value)):
        return _inputs(option, Several(value), files)
    return file(value, name)


class Several(list[Any]):
    """A list whose items are each a file, and not the rows of one."""


def _is_path(data: Any) -> bool:
    return isinstance(data, os.PathLike) or (isinstance(data, str) and "\n" not in data)


def _is_named(value: Any) -> bool:
    return isinstance(value, Mapping) and bool(value) and all(isinstance(key, str) for key in value)


def _is_whole_file(item: Any) -> bool:
    return isinstance(item, os.PathLike | Trace) or (isinstance(item, str) and bool(_FILE_NAME.fullmatch(item)))
