"""Prints `_commands.pyi`, from which editors and type checkers know every keyword. The wheel's build runs it."""

import inspect
import sys
from collections.abc import Callable
from typing import Any

from . import _commands
from ._schema import keywords_of
from ._signatures import type_of

HEADER = """\
# Generated from the schema by `python -m mazeink._stubs`.
from collections.abc import Iterable
from typing import Any, Literal, SupportsFloat, SupportsIndex, overload

from ._results import Animation, Book, MazeFile, Outcome, Still, StrPath
from ._signatures import Data
"""


def stubs() -> str:
    commands = [value for value in vars(_commands).values() if hasattr(value, "__signature__")]
    return "\n".join([HEADER, *map(_stub, commands)])


def _stub(command: Callable[..., Any]) -> str:
    """A command that returns an `Outcome` only when it is given `output` has an overload for each case."""
    result, _, with_output = command.__annotations__["return"].partition(" | ")
    if not with_output:
        return _definition(command, "output: StrPath | None = None", result)
    forms = [_definition(command, "output: None = None", result), _definition(command, "output: StrPath", with_output)]
    return "".join(f"@overload\n{form}" for form in forms)


def _definition(command: Callable[..., Any], output: str, result: str) -> str:
    own = [
        f"{name}: {parameter.annotation}{'' if parameter.default is parameter.empty else ' = None'}"
        for name, parameter in inspect.signature(command).parameters.items()
        if parameter.kind != parameter.KEYWORD_ONLY
    ]
    keywords = [
        output if option.name == "output" else f"{option.name}: {type_of(option)} | None = None"
        for option in keywords_of(command.__name__)
    ]
    parameters = "".join(f"    {parameter},\n" for parameter in [*own, "*", *keywords])
    docstring = (command.__doc__ or "").replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\n    ")
    return f'def {command.__name__}(\n{parameters}) -> {result}:\n    """{docstring}\n    """\n'


if __name__ == "__main__":
    sys.stdout.buffer.write(stubs().encode())
