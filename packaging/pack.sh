#!/usr/bin/env bash
# usage: packaging/pack.sh TARGET BUILT FOLDER, from the top of the repository
# Installs the wheel in FOLDER into a new virtual environment, and draws with it and with the binary in the
# folder BUILT. Then packs that binary, the manual page and the licences as FOLDER/mazeink-VERSION-TARGET.tar.gz,
# and checks the licences in both packages.
set -euo pipefail
target=$1 built=$2 folder=$(cd "$3" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python -m venv "$scratch/venv"
programs=$scratch/venv/bin suffix=
if [ ! -d "$programs" ]; then programs=$scratch/venv/Scripts suffix=.exe; fi
"$programs/python" -m pip install --quiet --no-index --find-links "$folder" mazeink
"$programs/python" -c 'import mazeink, sys; mazeink.render(seed=1).save(sys.argv[1])' "$scratch/module.png"
mazeink=$built/mazeink$suffix
for command in "$programs/mazeink$suffix" "$mazeink"; do
    "$command" render --seed 1 -o "$scratch/module.png" --check
    "$command" animate --seed 1 -o "$scratch/maze.gif"
    "$command" book --seed 1 --count 2 -o "$scratch/book.pdf"
done

name=$("$mazeink" --version | tr ' ' -)-$target
mkdir "$scratch/$name"
cp "$mazeink" README.md "$scratch/$name"
python packaging/notices.py write "$scratch/$name"
"$mazeink" man > "$scratch/$name/mazeink.1"
tar -czf "$folder/$name.tar.gz" -C "$scratch" "$name"
python packaging/notices.py check "$folder/$name.tar.gz"
(cd bindings/python && python ../../packaging/notices.py check "$folder"/*.whl)
