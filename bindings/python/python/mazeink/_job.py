"""`Job`: a command with its options and the files that it has in memory."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from . import _errors, _native
from ._errors import Error
from ._keywords import MEMORY, Value, value_of
from ._schema import option_named


class Sandbox(NamedTuple):
    """Keeps a job from writing, and from reading outside a project."""

    root: Path
    """A folder of the project. The whole git work tree that holds it is within reach."""
    folder: Path
    """Where relative paths start."""


class Job(NamedTuple):
    """It never changes, so a figure can run its job again for each format."""

    command: str
    options: Mapping[str, Value] = {}
    files: Mapping[str, bytes] = {}
    sandbox: Sandbox | None = None
    warn: Callable[[str], None] = _errors.warn
    said: frozenset[str] = frozenset()
    """The notes that the user has had already."""

    def with_keywords(self, keywords: Mapping[str, Any]) -> "Job":
        """The job with these options too. `None` unsets one."""
        options, files = dict(self.options), dict(self.files)
        for name, value in keywords.items():
            option = option_named(name, self.command)
            options.pop(name, None)
            if value is not None:
                options[name] = value_of(option, value, files)
        return self._replace(options=options, files=files)

    def printing(self, format: str) -> "Job":
        """The job that gives its file back as `printed`."""
        return self._replace(options={**self.options, "output": "-", "to": format})

    def run(self, *, lay_out: bool = False) -> _native.Outcome:
        """Raises its errors, and warns of its notes."""
        # A quiet job reports no progress, and so would be slow to notice Ctrl-C.
        table = {"command": self.command, **self.options, "quiet": None}
        outcome = _native.run(json.dumps(table), list(self.files.items()), self.sandbox, lay_out)
        errors = []
        for severity, text, hint, option in outcome.messages:
            message = Error(_respelled(text), _respelled(hint), option)
            if severity == "error":
                errors.append(message)
            elif text not in self.said and not self.options.get("quiet"):
                self.warn(str(message))
        for later in errors[1:]:
            errors[0].add_note(str(later))
        if errors:
            raise errors[0]
        return outcome

    def repeating(self, outcome: _native.Outcome) -> "Job":
        """The job that gives the same result again: it has the seed that was drawn, and the files as they were."""
        seed = {} if outcome.seed is None else {"seed": str(outcome.seed)}
        read = {str(path): content for path, content in outcome.read.items() if path not in outcome.written}
        return self._replace(
            options={**self.options, **seed},
            files={**self.files, **read},
            said=frozenset(text for _, text, _, _ in outcome.messages),
        )


def _respelled(text: str) -> str:
    text = re.sub(r"\bmazeink (render|animate|book|montage|convert|info|build|diff)\b", r"mazeink.\1()", text)
    text = text.replace(f"{MEMORY}board: {MEMORY}", MEMORY)
    return re.sub(re.escape(MEMORY) + r"(?:(\w+/.*?)\.data\b)?", r"\1", text)
