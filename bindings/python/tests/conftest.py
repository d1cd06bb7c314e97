"""The tests run against the installed wheel, each in an empty folder."""

import os
import subprocess
import sysconfig
from pathlib import Path

import pytest

SCRIPT = Path(sysconfig.get_path("scripts"), "mazeink")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def script():
    """The command that the wheel installs."""
    return SCRIPT


@pytest.fixture
def command():
    """Runs the binary that `MAZEINK_BINARY` names, or else the wheel's command, and returns what it prints."""
    program = os.environ.get("MAZEINK_BINARY", SCRIPT)
    return lambda line: subprocess.check_output([program, *line.split()])
