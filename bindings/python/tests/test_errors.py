"""Bad input, notes and Ctrl-C."""

import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import mazeink

LOOP = []
LOOP.append(LOOP)
ODD_VALUES = [
    *(-1, 10**30, float("nan"), True, "", "\0", "\udc80", b"\xff", 1j, object(), {1}, range(0), LOOP),
    *([], [[]], [None], {}, {(0, -1): 1}, [[0, 1], [0]], np.zeros(()), np.zeros((0, 3)), np.zeros((2, 2, 2, 2, 2))),
    *(np.zeros((2, 2), complex), np.zeros((2, 2), "M8[s]"), np.broadcast_to(0, (10**6, 10**6))),
]


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        (dict(wall_colour="red"), "did you mean wall_color=?"),
        (dict(wall_color="blurple"), "wall_color="),
        (dict(fps=10), "it is for animate"),
        (dict(solution="no"), "True or False"),
        (dict(size=(0, 3)), "size="),
        (dict(solver="astra"), "did you mean astar?"),
        (dict(board=["S.", ".G"], braid=0.5), "drop braid="),
        (dict(board="missing.txt"), "cannot read missing.txt"),
        (dict(board=np.zeros((2, 2, 2))), "board: "),
        (dict(output="a.gif"), "use mazeink.animate()"),
    ],
)
def test_bad_input_fails_at_the_call_in_pythons_spelling(keywords, words):
    with pytest.raises(mazeink.Error) as caught:
        mazeink.render(**keywords)
    assert words in str(caught.value) and "--" not in str(caught.value)


def test_an_error_has_its_parts():
    with pytest.raises(ValueError) as caught:
        mazeink.render(tiling="round")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.option, "round" in error.message, "polar" in error.hint) == ("tiling", True, True)


@pytest.mark.filterwarnings("ignore::mazeink.Note")
@pytest.mark.parametrize(
    "name", ["board", "path", "trace", "values", "policy", "start", "cell", "seed", "accent", "solver", "title", "key"]
)
def test_odd_values_give_a_figure_or_an_error_of_ours(name):
    for value in ODD_VALUES:
        try:
            assert mazeink.render(**{"board": ["S.", ".G"], name: value}).width
        except mazeink.Error as error:
            assert "internal error" not in error.message


def test_a_failed_save_keeps_the_old_file(folder):
    Path("a.gif").write_text("old")
    with pytest.raises(mazeink.Error):
        mazeink.animate(seed=1, size=2, fps=60).save("a.gif")
    assert [file.read_text() for file in folder.iterdir()] == ["old"]


def test_a_file_reaches_only_the_project_unless_root_is_given(folder, monkeypatch):
    Path("outside.txt").write_text("###\n###\n###\n")
    Path("project").mkdir()
    monkeypatch.chdir("project")
    Path("look.toml").write_text('mask = "../outside.txt"\n')
    with pytest.raises(mazeink.Error, match="outside the project"):
        mazeink.render(config="look.toml")
    assert mazeink.render(config="look.toml", root=folder, quiet=True).to_bytes("svg")
    assert mazeink.render(mask=folder / "outside.txt", quiet=True).save(folder / "a.png").written


def test_a_note_is_one_warning_at_the_callers_line():
    with pytest.warns(mazeink.Note, match="path") as notes:
        mazeink.render(["S#", ".G"], path=[(0, 0), (0, 1), (1, 1)]).save("a.svg")
    assert [note.filename for note in notes] == [__file__]
    mazeink.render(["S#", ".G"], path=[(0, 0), (0, 1), (1, 1)], quiet=True)


def test_threads_draw_side_by_side():
    results = {}
    draw = lambda seed: results.update({seed: mazeink.render(seed=seed, size=5).to_bytes()})  # noqa: E731
    threads = [threading.Thread(target=draw, args=[seed]) for seed in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert results == {seed: mazeink.render(seed=seed, size=5).to_bytes() for seed in range(4)}


@pytest.mark.skipif(not Path("/proc/self/task").is_dir(), reason="it counts the threads in /proc")
def test_ctrl_c_stops_the_work_and_leaves_no_file(folder):
    # The signal comes from a Python thread, which can only run if the job has released the GIL.
    program = f"""
import os, signal, threading, time
import mazeink

def interrupt():
    while not os.listdir():
        time.sleep(0.01)
    os.kill(os.getpid(), {signal.SIGINT.value})

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt).start()
try:
    mazeink.animate(seed=1, size=150, cell=8, duration=300, quiet=True).save("a.gif")
except KeyboardInterrupt:
    while len(os.listdir("/proc/self/task")) > 1:
        time.sleep(0.01)
    print("stopped", os.listdir(), mazeink.info(seed=1, size=2)["width"] > 0)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("stopped [] True\n", "")
