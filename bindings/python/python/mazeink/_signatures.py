"""The commands' signatures and docstrings, from the schema."""

import inspect
import os
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeAlias, TypeVar

from ._keywords import separator_of
from ._schema import Option, keywords_of


class SupportsArray(Protocol):
    def __array__(self) -> Any: ...


class SupportsPng(Protocol):
    def _repr_png_(self) -> bytes | None: ...


Data: TypeAlias = str | os.PathLike[str] | bytes | SupportsArray | SupportsPng | Iterable[Any]
"""The path of a file, or what such a file would hold."""

Command = TypeVar("Command", bound=Callable[..., Any])

_TYPES = {"switch": "bool", "integer": "SupportsIndex", "number": "SupportsFloat", "input": "Data", "output": "StrPath"}
_OUTPUT = "With it, the call writes or checks files as the command does, and returns an `Outcome`."


def with_keywords(command: Command) -> Command:
    """Lists the options of the command of that name in a function's signature and docstring."""
    options = keywords_of(command.__name__)
    signature = inspect.signature(command)
    *own, _ = signature.parameters.values()
    keywords = [inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=None) for option in options]
    command.__dict__["__signature__"] = signature.replace(parameters=[*own, *keywords])
    heading = [inspect.cleandoc(command.__doc__ or ""), "", "Parameters", "----------"]
    command.__doc__ = "\n".join([*heading, *map(_entry, options)])
    command.__module__ = "mazeink"
    return command


def type_of(option: Option) -> str:
    """The annotation of a keyword, less its `None`."""
    if option.choices:
        # With `str`, an editor offers the names, and a variable passes too.
        one = f"Literal[{', '.join(map(repr, option.choices))}] | str"
    elif option.kind != "text":
        one = _TYPES[option.kind]
    elif option.value_name == "COLOR":
        one = "str | tuple[float, ...]"
    else:
        one = "str | float | Iterable[Any]" if separator_of(option) else "str | float"
    if option.is_list and "Data" not in one and "Iterable" not in one:
        return f"{one} | Iterable[{one}]"
    return one


def _entry(option: Option) -> str:
    kind = "{" + ", ".join(map(repr, option.choices)) + "}" if option.choices else type_of(option)
    kind = kind.replace("SupportsIndex", "int").replace("SupportsFloat", "float")
    if option.name == "output":
        return f"output : {kind}\n    Where to write. {_OUTPUT}"
    return f"{option.name} : {kind}{', or a list' * (option.is_list and bool(option.choices))}\n    {option.help}"
