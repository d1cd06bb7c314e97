"""`Trace`: the log of a search of the user's own."""

from collections.abc import Iterable, Iterator
from typing import Any, SupportsFloat

from ._errors import Error

Place = Iterable[Any]
Field = SupportsFloat | Place | None


class Trace:
    """What a search did, event by event, for the keyword `trace`.

        trace = mazeink.Trace()
        trace.close((0, 0))
        trace.open((0, 1), g=1, h=4, parent=(0, 0))
        mazeink.animate(walls, trace=trace, show="g,h")

    A place is (row, col). An event may have `parent`, the place that it was reached from; `t`, a time that never
    falls, for events that show together; and any numbers, which `show` picks by their names.
    """

    __module__ = "mazeink"

    def __init__(self) -> None:
        self._events: list[dict[str, Any]] = []

    def open(self, place: Place, **fields: Field) -> None:
        """The place joins the frontier."""
        self.add("open", place, **fields)

    def close(self, place: Place, **fields: Field) -> None:
        """The place is expanded."""
        self.add("close", place, **fields)

    def scan(self, place: Place, **fields: Field) -> None:
        """The place is looked at, but does not join the frontier."""
        self.add("scan", place, **fields)

    def path(self, places: Place | Iterable[Place], **fields: Field) -> None:
        """The next place of the route, or a list of them. The route may run from the goal to the start."""
        items = list(places) if isinstance(places, Iterable) else [places]
        is_one_place = bool(items) and not isinstance(items[0], Iterable)
        for place in [items] if is_one_place else items:
            self.add("path", place, **fields)

    def move(self, place: Place, **fields: Field) -> None:
        """The agent steps to the place now."""
        self.add("move", place, **fields)

    def wall(self, place: Place, **fields: Field) -> None:
        """The place becomes a wall."""
        self.add("wall", place, **fields)

    def floor(self, place: Place, **fields: Field) -> None:
        """The place becomes floor."""
        self.add("floor", place, **fields)

    def clear(self, **fields: Field) -> None:
        """A new search begins, and the old one is wiped from the picture."""
        self.add("clear", (0, 0), **fields)

    def add(self, event: str, place: Place, /, **fields: Field) -> None:
        """Any event that a trace file can have, by its name."""
        record: dict[str, Any] = {"event": event, "pos": _pair(place)}
        for name, value in fields.items():
            if value is not None:
                record[name] = _pair(value) if name == "parent" else _number(name, value)
        self._events.append(record)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return iter(self._events)

    def __len__(self) -> int:
        return len(self._events)

    def __repr__(self) -> str:
        return f"<mazeink.Trace of {len(self)} events>"


def _pair(place: Any) -> tuple[int, int]:
    try:
        row, col = place
        if int(row) == row and int(col) == col:
            return int(row), int(col)
    except (TypeError, ValueError, OverflowError):
        pass
    raise Error(f"{place!r:.40} is not a place", "give two whole numbers, as (row, col)", "trace")


def _number(name: str, value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        raise Error(f"{name}={value!r:.40} is not a number", "log only numbers and parent=", "trace") from None
