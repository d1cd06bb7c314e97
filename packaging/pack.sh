#!/usr/bin/env bash
# usage: packaging/pack.sh TARGET FOLDER, from the top of the repository
# Installs the wheel in FOLDER into a new virtual environment and draws with it. Then packs its
# binary, the manual page and the licences as FOLDER/mazeink-VERSION-TARGET.tar.gz, and checks the
# licences in both.
set -euo pipefail
target=$1 folder=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python -m venv "$scratch/venv"
programs=$scratch/venv/bin suffix=
if [ ! -d "$programs" ]; then programs=$scratch/venv/Scripts suffix=.exe; fi
"$programs/python" -m pip install --quiet --no-index --find-links "$folder" mazeink
mazeink=$programs/mazeink$suffix
"$mazeink" render --seed 1 -o "$scratch/maze.png"
"$mazeink" animate --seed 1 -o "$scratch/maze.gif"
"$mazeink" book --seed 1 --count 2 -o "$scratch/book.pdf"

name=$("$mazeink" --version | tr ' ' -)-$target
mkdir "$scratch/$name"
cp "$mazeink" README.md "$scratch/$name"
python packaging/notices.py write "$scratch/$name"
"$mazeink" man > "$scratch/$name/mazeink.1"
tar -czf "$folder/$name.tar.gz" -C "$scratch" "$name"
python packaging/notices.py check "$folder"/*.whl "$folder/$name.tar.gz"
