#!/usr/bin/env bash
# usage: bindings/python/benchmark.sh [WHEEL]
# Runs benchmark.py in a new environment, on that wheel or else on a release build of this folder.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
venv=$(mktemp -d)
trap 'rm -rf "$venv"' EXIT

python3 -m venv "$venv"
"$venv/bin/pip" install --quiet "${1:-$here}" matplotlib
"$venv/bin/python" "$here/benchmark.py"
