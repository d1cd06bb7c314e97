"""Times a value function with arrows beside matplotlib, as a PNG and as a GIF, and prints a Markdown table.

Both get the same arrays, and write a file of the same size in pixels, with a colour bar. Imports and each one's
first run are not timed. matplotlib updates its artists for each frame, which is its fast way.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.animation import PillowWriter
from matplotlib.figure import Figure
from numpy.typing import NDArray
from PIL import Image

import mazeink

SIDE, STEPS, FPS, DPI = 30, 100, 10, 100
WIDTH, HEIGHT = 720, 640
# Left, down, right and up, as (row, col).
MOVES = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])

Values = NDArray[np.float64]
Actions = NDArray[np.intp]


def value_iteration() -> tuple[Values, Actions]:
    """The values and the best actions after each sweep of a slippery gridworld. A wall's value is NaN."""
    walls = np.random.default_rng(1).random((SIDE, SIDE)) < 0.15
    walls[0, 0] = walls[-1, -1] = False
    rows, cols = np.indices(walls.shape)
    value, values, actions = np.zeros(walls.shape), [], []
    for _ in range(STEPS):
        reached = []
        for down, right in MOVES:
            place = (rows + down).clip(0, SIDE - 1), (cols + right).clip(0, SIDE - 1)
            reached.append(np.where(walls[place], value, value[place]))
        scores = 0.7 * np.stack(reached) + 0.3 * np.mean(reached, axis=0)
        value = 0.99 * scores.max(axis=0) - 1
        value[-1, -1] = 0
        values.append(np.where(walls, np.nan, value))
        actions.append(scores.argmax(axis=0))
    return np.stack(values), np.stack(actions)


def with_mazeink(values: Values, actions: Actions, file: Path) -> None:
    look: dict[str, Any] = {"actions": "LDRU", "fit": (WIDTH, HEIGHT)}
    if file.suffix == ".png":
        mazeink.render(values=values[-1], policy=actions[-1], **look).save(file)
    else:
        mazeink.animate(values=values, policy=actions, fps=FPS, duration=STEPS / FPS, hold=0, **look).save(file)


def with_matplotlib(values: Values, actions: Actions, file: Path) -> None:
    def arrows(step: int) -> tuple[Values, Values]:
        moves = np.where(np.isnan(values[step])[..., None], np.nan, MOVES[actions[step]])
        return moves[..., 1], -moves[..., 0]

    figure = Figure(figsize=(WIDTH / DPI, HEIGHT / DPI), dpi=DPI)
    axes = figure.add_axes((0.02, 0.02, 0.96, 0.96))
    axes.set_axis_off()
    image = axes.imshow(values[-1], vmin=np.nanmin(values), vmax=np.nanmax(values), interpolation="nearest")
    quiver = axes.quiver(*arrows(-1), pivot="middle")
    figure.colorbar(image)
    if file.suffix == ".png":
        figure.savefig(file)
        return
    writer = PillowWriter(fps=FPS)
    with writer.saving(figure, file, DPI):
        for step in range(STEPS):
            image.set_data(values[step])
            quiver.set_UVC(*arrows(step))
            writer.grab_frame()


def measure(draw: Callable[[Values, Actions, Path], None], file: Path, runs: int) -> tuple[float, str]:
    """The median time in seconds, and a cell of the table."""
    values, actions = value_iteration()
    times = []
    for _ in range(1 + runs):
        start = time.perf_counter()
        draw(values, actions, file)
        times.append(time.perf_counter() - start)
    seconds = statistics.median(times[1:])
    with Image.open(file) as image:
        assert image.size == (WIDTH, HEIGHT), image.size
        frames = f", {image.n_frames} frames" if hasattr(image, "n_frames") and image.n_frames > 1 else ""
    return seconds, f"{seconds * 1000:,.1f} ms, {file.stat().st_size / 1000:,.0f} KB{frames}"


def main() -> None:
    print(f"| {SIDE}x{SIDE} values with arrows | mazeink | matplotlib {matplotlib.__version__} | times as fast |")
    print("|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for job, suffix, runs in [("A PNG", "png", 21), (f"A GIF of {STEPS} steps", "gif", 3)]:
            ours, our_cell = measure(with_mazeink, Path(folder, f"mazeink.{suffix}"), runs)
            theirs, their_cell = measure(with_matplotlib, Path(folder, f"matplotlib.{suffix}"), runs)
            print(f"| {job} | {our_cell} | {their_cell} | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()
