"""The options, as the library's schema declares them."""

import json
from typing import Any, NamedTuple

from . import _native
from ._errors import Error


class Option(NamedTuple):
    name: str
    kind: str
    """One of switch, integer, number, name, text, input and output."""
    value_name: str
    """What help calls the value, such as WxH or COLOR."""
    is_list: bool
    choices: list[str | int]
    commands: list[str]
    help: str


def _read(key: str, schema: dict[str, Any]) -> Option:
    return Option(
        name=key.replace("-", "_"),
        kind=schema["x-kind"],
        value_name=schema["x-value-name"],
        is_list=schema["x-list"],
        choices=schema.get("anyOf", [schema])[0].get("enum", []),
        commands=schema["x-commands"],
        help=schema["description"],
    )


_PROPERTIES = json.loads(_native.schema())["properties"]
OPTIONS = {key.replace("-", "_"): _read(key, schema) for key, schema in _PROPERTIES.items() if "x-kind" in schema}


def keywords_of(command: str) -> list[Option]:
    """A command's options, less its input, which is the function's first argument."""
    return [option for option in OPTIONS.values() if command in option.commands and option.name != "input"]


def option_named(name: str, command: str) -> Option:
    option = OPTIONS.get(name)
    if option and command in option.commands:
        return option
    if option:
        hint = f"drop it: it is for {', '.join(option.commands)}"
    else:
        import difflib

        close = difflib.get_close_matches(name, [known.name for known in keywords_of(command)], n=1)
        hint = f"did you mean {close[0]}=?" if close else f"help(mazeink.{command}) lists its keywords"
    raise Error(f"{name}= is not an option of {command}", hint, name)
