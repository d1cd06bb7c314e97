"""The module, the wheel's command and the binary give the same files."""

import json
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import mazeink


@pytest.mark.parametrize(
    ("line", "keywords"),
    [
        (
            "render --size 6x4 --solution --wall-color navy -o a.png",
            dict(size=(6, 4), solution=True, wall_color="navy"),
        ),
        ("render --size 4 --tiling hex --outlines -o a.svg", dict(size=4, tiling="hex", outlines=True)),
        ("render --size 4 --landscape -o a.pdf", dict(size=4, landscape=True)),
        ("render --size 4 --matte #ff0000 -o a.jpg", dict(size=4, matte=(1.0, 0, 0))),
        ("render --size 4 --accent #0080ff --solution -o a.webp", dict(size=4, accent=(0, 128, 255), solution=True)),
        ("animate --size 3 --solver bfs,astar --fps 4 -o a.gif", dict(size=3, solver=["bfs", "astar"], fps=4)),
        ("book --count 2 --level 1..2 -o a.pdf", dict(count=2, level=range(1, 3))),
        ("convert --size 4 --start 0,2 -o a.json", dict(size=np.int64(4), start=np.array([0, 2]))),
    ],
)
def test_keywords_give_the_bytes_of_their_flags(command, line, keywords):
    command(f"{line} --seed 7")
    name, *_, file = line.split()
    result, suffix = getattr(mazeink, name)(seed=7, **keywords), Path(file).suffix
    result.save(f"b{suffix}")
    assert Path(f"b{suffix}").read_bytes() == Path(file).read_bytes() == result.to_bytes(suffix[1:])


def test_an_array_has_the_pixels_of_the_commands_png(command):
    Path("level.txt").write_text("S.~#\n.#~.\n...G\n")
    command("render level.txt --costs ~=5 --solver astar --style night -o a.png")
    still = mazeink.render(["S.~#", ".#~.", "...G"], costs={"~": 5}, solver="astar", style="night")
    assert np.array_equal(np.asarray(still), np.asarray(Image.open("a.png").convert("RGBA")))


def test_a_montage_and_info_match_too(command):
    assert mazeink.montage(seeds=(1, 3), size=3).to_bytes() == command("montage --seeds 1..3 --size 3 --to png -o -")
    assert mazeink.info(seed=7, size=(12, 8)) == json.loads(command("info --seed 7 --size 12x8 --json"))


def test_the_wheels_command_is_the_binary(command, script):
    for line in ["--version", "render --help", "render --seed 1 --size 3 --to png -o -"]:
        assert subprocess.check_output([script, *line.split()]) == command(line)
    assert command("--version").decode() == f"mazeink {mazeink.__version__}\n"
    failed = subprocess.run([script, "render", "--size", "0", "-o", "a.png"], capture_output=True, text=True)
    assert failed.returncode == 2 and "--size" in failed.stderr


def test_the_wheels_command_dies_of_ctrl_c_and_leaves_no_file(script, folder):
    line = "animate --seed 1 --size 150 --cell 8 --duration 300 -o a.gif"
    # A job in the background of a shell would hand down an ignored SIGINT.
    process = subprocess.Popen([script, *line.split()], preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    while not any(folder.iterdir()) and process.poll() is None:
        time.sleep(0.01)
    process.send_signal(signal.SIGINT)
    assert process.wait() == -signal.SIGINT
    assert not any(folder.iterdir())
