"""Arrays, lists and other objects as the content of a file that the library reads."""

import io
import json
import math
from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import Error

PLACE_LISTS = ("path", "trace")
"""The options whose files are lists of places. The others take a table, a picture or text."""

_MOST_BYTES = 512 << 20
"""The largest file that the library reads."""
_LIST_ITEM_BYTES = 32
"""About what a number takes in a Python list."""


def content_of(data: Any, option: str) -> bytes:
    """The file that holds the data, for the option of this name."""
    try:
        if isinstance(data, bytes | bytearray) or hasattr(data, "__bytes__"):
            return bytes(data)
        if isinstance(data, str):
            return data.encode()
        if hasattr(data, "_repr_png_"):
            return bytes(data._repr_png_())
        return _places(data) if option in PLACE_LISTS else _table(data)
    except Error:
        raise
    except (TypeError, ValueError, RuntimeError, OverflowError) as error:
        keyword = "board" if option == "input" else option
        hint = "give an array, nested lists, a list of strings or the path of a file"
        raise Error(f"{keyword}= cannot be read: {error}", hint, option) from error


def _places(data: Any) -> bytes:
    if hasattr(data, "to_csv"):
        # A data frame's columns have names, which its array would lose.
        return str(data.to_csv(index=False)).encode()
    if isinstance(data, Mapping) and _has_places_for_keys(data):
        steps = {tuple(map(int, here)): tuple(map(int, there)) for here, there in data.items()}
        return repr(steps).encode()
    if isinstance(data, Mapping):
        data = [{"agent": agent, "pos": place} for agent, route in data.items() for place in _plain(route)]
    items = [_json(item) for item in _plain(data)]
    if 0 < len(items) <= 2 and all(item.isdigit() for item in items):
        # In brackets, the first two states of an episode would pass for one place.
        return "\n".join(["state", *items]).encode()
    # With each item on a line of its own, the line in a message is the number of the item.
    return ("[" + ",\n".join(items) + "]").encode()


def _table(data: Any) -> bytes:
    if isinstance(data, Mapping):
        if not _has_places_for_keys(data):
            return _json(data).encode()
        data = _rows_of_places(data)
    if _is_array(data) or _is_stack_of_arrays(data):
        array = _array(data)
        if array.dtype.kind in "biuf":
            return _npy(array)
        data = _plain(array)
    rows = _plain(data)
    lines = [_line(row) for row in rows]
    if lines and None not in lines:
        return "".join(f"{line}\n" for line in lines).encode()
    return _json(rows).encode()


def _line(row: Any) -> str | None:
    """A row as text, if it is a string or a list of single characters."""
    if isinstance(row, bytes):
        row = row.decode()
    if isinstance(row, str):
        return row.removesuffix("\n")
    if isinstance(row, list | tuple) and row and all(isinstance(cell, str | bytes) and len(cell) == 1 for cell in row):
        return "".join(map(_plain, row))
    return None


def _has_places_for_keys(data: Mapping[Any, Any]) -> bool:
    return bool(data) and all(isinstance(key, tuple) and len(key) == 2 for key in data)


def _rows_of_places(data: Mapping[tuple[int, int], Any]) -> list[list[Any]]:
    """The rows of a dict such as `V[row, col]`. A place that it lacks is empty."""
    if min(min(place) for place in data) < 0:
        raise ValueError("rows and columns count from 0")
    height, width = (1 + max(int(place[axis]) for place in data) for axis in (0, 1))
    _check_size(height * width * _LIST_ITEM_BYTES)
    return [[data.get((row, col)) for col in range(width)] for row in range(height)]


def _is_array(data: Any) -> bool:
    return hasattr(data, "__array__")


def _is_stack_of_arrays(data: Any) -> bool:
    if not isinstance(data, list | tuple) or not data or not all(map(_is_array, data)):
        return False
    return len({getattr(item, "shape", None) for item in data}) == 1


def _array(data: Any) -> Any:
    """A NumPy array. NumPy is there, since some of the data came from it."""
    import numpy

    if isinstance(data, list | tuple):
        return numpy.stack([_array(item) for item in data])
    if hasattr(data, "detach"):
        # A tensor may be on a GPU, and carry gradients.
        data = data.detach().cpu()
    array = numpy.asarray(data)
    _check_size(array.nbytes)
    if hasattr(data, "filled") and numpy.ma.is_masked(data):
        return numpy.ma.filled(data.astype(float), math.nan)
    return array


def _npy(array: Any) -> bytes:
    import numpy

    if array.dtype.kind == "f" and array.itemsize not in (4, 8):
        array = array.astype(float)
    file = io.BytesIO()
    numpy.save(file, numpy.asarray(array, order="C"))
    return file.getvalue()


def _check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise ValueError(f"it is past the limit of {_MOST_BYTES >> 20} MiB")


def _json(data: Any) -> str:
    return json.dumps(data, default=_plain, ensure_ascii=False)


def _plain(data: Any) -> Any:
    """An object as the lists, numbers and strings that it stands for, one level deep."""
    if isinstance(data, bytes):
        return data.decode()
    if isinstance(data, str | list | tuple):
        return data
    if _is_array(data):
        array = _array(data)
        _check_size(array.size * _LIST_ITEM_BYTES)
        return array.tolist()
    if hasattr(data, "tolist"):
        return data.tolist()
    if isinstance(data, set | frozenset):
        raise TypeError("a set has no order")
    if isinstance(data, Iterable):
        return list(data)
    raise TypeError(f"{type(data).__name__} is not a list or an array")
