"""Boards, tables and routes from memory."""

import collections
import enum
import io
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import mazeink

ROWS = ["...#", ".#..", "...."]
WALLS = np.array([[cell == "#" for cell in row] for row in ROWS])
ROUTE = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3)]
DTYPES = ["?", "u1", "i2", ">i4", "u8", "f2", "f4", ">f8", "g", "O"]


def text_of(board):
    return str(mazeink.convert(board))


@pytest.mark.parametrize(
    "board",
    [
        *(WALLS.astype(dtype) for dtype in DTYPES),
        np.asfortranarray(WALLS),
        np.repeat(WALLS, 2, axis=1)[:, ::2],
        WALLS[::-1].copy()[::-1],
        WALLS.tolist(),
        WALLS.astype(int).tolist(),
        list(WALLS),
        [list(row) for row in WALLS],
        memoryview(WALLS),
        tuple(ROWS),
        "\n".join(ROWS),
        "\n".join(ROWS).encode(),
        [f"{row}\n" for row in ROWS],
        [list(row) for row in ROWS],
        np.array(ROWS),
        np.asarray(ROWS, dtype="c"),
    ],
)
def test_a_board_is_the_same_in_any_form(board):
    assert text_of(board) == text_of(ROWS)
    assert text_of(board).count("#") == 2


def test_a_board_may_be_a_file_or_a_converted_maze():
    Path("level.txt").write_text("\n".join(ROWS))
    assert text_of("level.txt") == text_of(Path("level.txt")) == text_of(mazeink.convert(ROWS)) == text_of(ROWS)
    assert mazeink.info(mazeink.convert(seed=1, size=3, tiling="hex"))["tiling"] == "hex"


@pytest.mark.parametrize(
    "path",
    [
        ROUTE,
        np.array(ROUTE),
        np.array(ROUTE, "f4"),
        list(np.array(ROUTE)),
        collections.deque(ROUTE),
        [0, 1, 2, 6, 7, 11],
    ],
)
def test_a_route_is_the_same_in_any_form(path):
    assert mazeink.info(WALLS, path=path)["paths"] == [{"steps": 5, "cost": 5, "legal": True}]


@pytest.mark.parametrize("states", [[0], [0, 4], np.array([0, 1]), [0, 4, 8]])
def test_the_first_states_of_an_episode_are_states(states):
    assert mazeink.info(WALLS, path=states)["paths"][0]["steps"] == len(states) - 1


def test_several_routes_are_several_agents():
    Path("a.json").write_text("[[0,0],[1,0]]")
    Path("b.json").write_text("[[2,3],[2,2],[2,1]]")
    named = {"Ann": [(0, 0), (1, 0)], 7: np.array([(2, 3), (2, 2), (2, 1)])}
    for paths in [[[(0, 0), (1, 0)], np.array([(2, 3), (2, 2), (2, 1)])], ["a.json", Path("b.json")], named]:
        assert [path["steps"] for path in mazeink.info(WALLS, path=paths)["paths"]] == [1, 2]


def test_a_trace_draws_as_its_file_does():
    trace = mazeink.Trace()
    trace.close((0, 0), g=0, parent=None)
    trace.open(np.array([0, 1]), g=np.float32(1), h=float("inf"), parent=(0, 0))
    trace.close((0, 1))
    trace.path((0, 0))
    trace.path(ROUTE[1:])
    lines = ["event,row,col,g", "close,0,0,0", "open,0,1,1", "close,0,1,", *(f"path,{r},{c}," for r, c in ROUTE)]
    Path("trace.csv").write_text("\n".join(lines))
    ours, theirs = (mazeink.render(WALLS, trace=one, numbers=True, cell=30) for one in [trace, "trace.csv"])
    assert ours.pixels() == theirs.pixels()


def test_every_event_of_a_trace_is_known_to_the_library():
    trace = mazeink.Trace()
    for log in [trace.close, trace.open, trace.scan, trace.move]:
        log((0, 0))
    trace.wall((0, 2))
    trace.floor((0, 2))
    trace.clear()
    trace.close((1, 0))
    trace.path([(0, 0), (1, 0)])
    assert mazeink.info(WALLS, trace=trace, quiet=True)["expanded"] == 2


def test_masks_legends_and_pictures_come_from_memory():
    disc = np.hypot(*(np.indices((15, 15)) - 7)) < 7
    np.save("disc.npy", disc)
    assert mazeink.info(mask=disc, seed=1, quiet=True) == mazeink.info(mask="disc.npy", seed=1, quiet=True)
    picture, file = Image.new("RGB", (8, 8), "#ff00ff"), io.BytesIO()
    picture.save(file, "png")
    for agent in [picture, file.getvalue()]:
        pixels = np.asarray(mazeink.render(ROWS, agent=agent, cell=30))
        assert (pixels == [255, 0, 255, 255]).all(axis=-1).any()


def test_a_sheet_has_the_captions_of_its_dict():
    for name in ["easy", "v1.5"]:
        Path(f"{name}.txt").write_text("\n".join(ROWS))
    sheet = mazeink.montage({"easy": WALLS, "v1.5": ROWS})
    assert sheet.pixels() == mazeink.montage(["easy.txt", "v1.5.txt"]).pixels()
    assert mazeink.montage(np.stack([WALLS] * 2)).width == sheet.width


def test_an_enum_stands_for_its_value():
    solver = enum.Enum("Solver", {"BEST": "astar"})
    assert mazeink.info(ROWS, solver=solver.BEST) == mazeink.info(ROWS, solver="astar")


def test_numpy_is_not_needed():
    program = """
import sys
sys.modules["numpy"] = None
import mazeink
print(len(mazeink.render([[0, 1], [0, 0]], path=[(0, 0), (1, 0), (1, 1)], fit=40).pixels()))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == f"{40 * 40 * 4}\n"
