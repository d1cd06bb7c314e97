"""Builds the wheel with maturin, and adds the stubs that the built module prints, so that none is kept by hand."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin
from maturin import build_editable, get_requires_for_build_editable, get_requires_for_build_wheel

__all__ = ["build_editable", "build_wheel", "get_requires_for_build_editable", "get_requires_for_build_wheel"]

HERE = Path(__file__).resolve().parent
STUBS = "mazeink/_commands.pyi"

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"

# A wheel can only take licence files from within this folder.
(HERE / "legal").mkdir(exist_ok=True)
for licence in HERE.parent.parent.glob("LICENSE-*"):
    shutil.copy(licence, HERE / "legal")


def build_wheel(
    wheel_directory: str, config_settings: Mapping[str, Any] | None = None, metadata_directory: str | None = None
) -> str:
    name: str = maturin.build_wheel(wheel_directory, config_settings, metadata_directory)
    wheel = Path(wheel_directory, name)
    with tempfile.TemporaryDirectory() as unpacked:
        shutil.unpack_archive(wheel, unpacked, "zip")
        command = [sys.executable, "-m", "mazeink._stubs"]
        stubs = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": unpacked}, cwd=unpacked)
    add_file(wheel, STUBS, stubs)
    return name


def add_file(wheel: Path, name: str, content: bytes) -> None:
    """Adds a file to a wheel, and to the wheel's record of its files."""
    with zipfile.ZipFile(wheel) as old:
        files = [(entry, old.read(entry)) for entry in old.infolist()]
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    with zipfile.ZipFile(wheel, "w") as new:
        added = zipfile.ZipInfo(name, files[0][0].date_time)
        added.external_attr = 0o100644 << 16
        new.writestr(added, content, zipfile.ZIP_DEFLATED)
        for entry, data in files:
            record = f"{name},sha256={digest},{len(content)}\n" if entry.filename.endswith("/RECORD") else ""
            new.writestr(entry, record.encode() + data)
