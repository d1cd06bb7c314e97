#!/usr/bin/env python3
"""Writes the licence files that each archive and wheel must carry, or checks that some do.

usage: notices.py write FOLDER       the notices are for the crate that holds the current folder
       notices.py check PACKAGE...   each a wheel or a .tar.gz of that crate

`write` needs `cargo install cargo-bundle-licenses`.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
OURS = ["LICENSE-APACHE", "LICENSE-MIT"]
NOTICES = "THIRD-PARTY-NOTICES.txt"
# Licences of fonts and data within a crate, which its manifest does not lead to.
WITHIN_CRATES = {"dejavu": "assets/*/LICENSE", "encoding_rs": "LICENSE-WHATWG"}
RULE = "=" * 80

PREAMBLE = """\
mazeink holds the fonts and Rust crates below, though not every crate on every platform, and Rust's standard
library, which is under the MIT licence (Copyright The Rust Project Contributors). Where a crate offers the MIT
licence among others, it is used under that one.
"""
NO_TEXT = """\
These are published without the text of the licence that is named, whose terms stand elsewhere in this file.
Their copyright belongs to the authors named in each one's repository."""


def cargo(*words: str) -> str:
    # cargo-bundle-licenses warns of each text that differs at all from its template.
    env = {**os.environ, "RUST_LOG": "error"}
    return subprocess.run(["cargo", *words], check=True, stdout=subprocess.PIPE, encoding="utf-8", env=env).stdout


def own_fonts() -> list[Path]:
    """The licences that lie beside the fonts in our own source."""
    return sorted(path for pattern in ["LICENSE*", "OFL*"] for path in (ROOT / "src").rglob(pattern))


def licences() -> list[tuple[str, str]]:
    """Pairs of what is covered, and the text of its licence."""
    found = [(path.relative_to(ROOT).as_posix(), path.read_text("utf-8")) for path in own_fonts()]
    for package in json.loads(cargo("metadata", "--locked", "--format-version=1"))["packages"]:
        if pattern := WITHIN_CRATES.get(package["name"]):
            [path] = Path(package["manifest_path"]).parent.glob(pattern)
            found.append((f"Fonts or data in {package['name']}", path.read_text("utf-8")))
    for crate in json.loads(cargo("bundle-licenses", "--format=json", "--prefer=MIT"))["third_party_libraries"]:
        for licence in crate["licenses"]:
            name = f"{crate['package_name']} v{crate['package_version']} ({licence['license']}) {crate['repository']}"
            found.append((name.strip(), NO_TEXT if licence["text"] == "NOT FOUND" else licence["text"]))
    return found


def write(folder: Path) -> None:
    covered: dict[str, list[str]] = {}
    for name, text in licences():
        covered.setdefault(text.strip("\n"), []).append(name)
    parts = ["\n".join([RULE, *names, RULE, "", text, ""]) for text, names in covered.items()]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / NOTICES).write_text("\n".join([PREAMBLE, *parts]), "utf-8")
    for name in OURS:
        shutil.copy(ROOT / name, folder)


def licence_files(package: Path) -> dict[str, str]:
    """Those that a wheel or an archive holds, by name."""
    wanted = [*OURS, NOTICES]
    if zipfile.is_zipfile(package):
        with zipfile.ZipFile(package) as wheel:
            paths = [PurePosixPath(name) for name in wheel.namelist()]
            return {path.name: wheel.read(str(path)).decode() for path in paths if path.name in wanted}
    with tarfile.open(package) as archive:
        files = {PurePosixPath(member.name).name: archive.extractfile(member) for member in archive}
        return {name: file.read().decode() for name, file in files.items() if file and name in wanted}


def missing(package: Path) -> list[str]:
    """The files that a package lacks, and the fonts and crates that its notices leave out."""
    files = licence_files(package)
    if absent := [name for name in [*OURS, NOTICES] if not files.get(name)]:
        return absent
    tree = cargo("tree", "--locked", "--edges=normal", "--prefix=none").splitlines()
    crates = {" ".join(line.split()[:2]) for line in tree if not line.startswith("mazeink")}
    fonts = ["Fonts or data in dejavu", *(path.relative_to(ROOT).as_posix() for path in own_fonts())]
    return [name for name in [*fonts, *sorted(crates)] if f"\n{name}" not in files[NOTICES]]


def main(words: list[str]) -> None:
    match words:
        case ["write", folder]:
            write(Path(folder))
        case ["check", *packages] if packages:
            faults = [f"{package} lacks {name}" for package in packages for name in missing(Path(package))]
            sys.exit("\n".join(faults) or None)
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
