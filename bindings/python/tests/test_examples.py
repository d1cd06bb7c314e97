"""The examples and the manual's Python run as they stand."""

import base64
import re
import runpy
from pathlib import Path

import nbclient
import nbformat
import numpy as np
from PIL import Image

PACKAGE = Path(__file__).resolve().parent.parent


def test_the_notebook_shows_its_figures(folder):
    notebook = nbformat.read(PACKAGE / "examples/gridworld.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=str(folder))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.output_type for output in outputs] == ["execute_result"] * 5, outputs
    figures = [output.data for output in outputs[:4]]
    assert all(base64.b64decode(figure["image/png"]).startswith(b"\x89PNG") for figure in figures)
    assert ["data:image/gif" in figure.get("text/html", "") for figure in figures] == [False, False, True, True]


def test_frozen_lake_is_solved_and_draws_itself():
    lake = runpy.run_path(str(PACKAGE / "examples/frozen_lake.py"))["lake"]
    assert (len(lake.visited), lake.visited[-1]) == (15, 63)
    last = np.asarray(lake.render())
    assert np.array_equal(last, np.asarray(Image.open("last-step.png").convert("RGBA")))
    lake.reset()
    assert not np.array_equal(np.asarray(lake.render()), last)
    assert Image.open("learning.gif").n_frames > 10


def test_the_python_in_the_docs_runs(folder):
    for page in [PACKAGE / "README.md", PACKAGE / "../../README.md", PACKAGE / "../../docs/python.md"]:
        exec("\n".join(re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)), {})
    assert (folder / "values.pdf").read_bytes().startswith(b"%PDF")
