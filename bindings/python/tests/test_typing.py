"""Editors and type checkers know every keyword."""

import inspect
import json
import subprocess
import sys
from pathlib import Path

import mazeink


def test_every_option_is_a_documented_keyword(command):
    options = json.loads(command("schema"))["properties"]
    stubs = Path(mazeink.__file__).with_name("_commands.pyi").read_text("utf-8")
    for key in options.keys() - {"command", "input"}:
        keyword = key.replace("-", "_")
        assert f"\n    {keyword}: " in stubs
        for name in options[key]["x-commands"]:
            function = getattr(mazeink, name)
            assert keyword in inspect.signature(function).parameters
            assert key == "output" or options[key]["description"] in function.__doc__


def test_mypy_passes_good_calls_and_finds_bad_ones():
    Path("user.py").write_text("""\
import mazeink
still: mazeink.Still = mazeink.render([[0, 1]], size=(3, 4), solver=["bfs", "astar"], trace=mazeink.Trace())
outcome: mazeink.Outcome = mazeink.animate("level.txt", costs={"~": 5}, fps=10, output="a.gif")
mazeink.render(wall_colour="red")
mazeink.render(seed="seven")
mazeink.animate().pixels()
""")
    report = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "user.py"], capture_output=True, text=True
    ).stdout
    assert {line.split(":")[1] for line in report.splitlines() if ": error:" in line} == {"4", "5", "6"}
