"""Real builds of MkDocs and Sphinx."""

import html
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import mazeink

ALT = 'A "level" with <b>*stars*</b> & `ticks`'
BLOCK = f'input = "level.txt"\nsolver = "astar"\nalt = \'{ALT}\'\n'


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def run(line):
    done = subprocess.run([sys.executable, "-m", *line.split()], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


class MkDocs:
    page, built = "project/docs/guide/page.md", Path("project/site/guide/page/index.html")

    def build(self, *blocks, after=""):
        write("project/mkdocs.yml", "site_name: Test\nplugins: [mazeink]\nmarkdown_extensions: [admonition]\n")
        fenced = "".join(f"```mazeink\n{block}```\n\n" for block in blocks)
        write(self.page, f"---\ntitle: Page\n---\n\n{fenced}{after}")
        return run("mkdocs build --strict -f project/mkdocs.yml")


class Sphinx:
    page, built = "project/docs/guide/page.rst", Path("project/site/guide/page.html")

    def build(self, *blocks, builder="html"):
        write("project/docs/conf.py", 'extensions = ["mazeink.sphinx"]\nroot_doc = "guide/page"\n')
        directives = "".join(f".. mazeink::\n\n{textwrap.indent(block, '   ')}\n" for block in blocks)
        write(self.page, f"Page\n====\n\n{directives}")
        return run(f"sphinx -q -b {builder} project/docs project/site")


@pytest.fixture(params=[MkDocs, Sphinx])
def site(request):
    write("project/docs/guide/level.txt", "S..#\n...G\n")
    return request.param()


def images(site):
    """The attributes of each of our images, with the file's content in place of its address."""
    tags = [dict(re.findall(r'(\w+)="([^"]*)"', tag)) for tag in re.findall(r"<img [^>]*>", site.built.read_text())]
    ours = [tag for tag in tags if "mazeink" in tag.get("class", "")]
    return [{**tag, "src": (site.built.parent / tag["src"]).read_bytes()} for tag in ours]


def test_a_block_becomes_a_light_and_a_dark_picture(site):
    styled = 'command = "animate"\nboard = ["S.", "#G"]\nstyle = "demo"\nto = "gif"\n'
    status, said = site.build(BLOCK, styled)
    assert status == 0, said
    light, dark, both = images(site)
    for image, style in [(light, "day"), (dark, "night")]:
        expected = mazeink.render(["S..#", "...G"], solver="astar", style=style, background="transparent")
        assert image["src"] == expected.to_bytes("svg")
        assert html.unescape(image["alt"]) == ALT
    assert [image["class"] for image in (light, dark, both)] == [
        "mazeink mazeink-light",
        "mazeink mazeink-dark",
        "mazeink",
    ]
    assert both["src"].startswith(b"GIF89a")
    [stylesheet] = re.findall(r'href="([^"]*mazeink\.css)', site.built.read_text())
    assert "mazeink-dark" in (site.built.parent / stylesheet).read_text()

    write("project/docs/guide/level.txt", "S#\n.G\n")
    run("sphinx -q project/docs project/site" if isinstance(site, Sphinx) else "mkdocs build -f project/mkdocs.yml")
    assert images(site)[0]["src"] != light["src"]


def test_a_bad_block_fails_each_build_with_its_page_and_line(site):
    status, said = site.build(BLOCK, 'seed = 1\nwall-color = "blurple"\n')
    line = Path(site.page).read_text().split("blurple")[0].count("\n") + 1
    assert status != 0 and f"{Path(site.page).name}:{line}: " in said and "wall-color" in said, said
    assert "Traceback" not in said
    if isinstance(site, Sphinx):
        assert run("sphinx -q project/docs project/site")[0] != 0


def test_a_block_reads_nothing_outside_the_project(site, folder):
    write("private.txt", "S.\n.G\n")
    status, said = site.build(f'input = "{folder / "private.txt"}"\n')
    assert status != 0 and "outside the project" in said


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ('input = "../private.txt"', "outside the project"),
        ('input = "link.txt"', "outside the project"),
        ('input = ".git/config"', ".git folder"),
        ('config = "reach.toml"', "outside the project"),
        ('root = ".."', "cannot be set in a block"),
        ('output = "a.png"', "cannot be set in a block"),
        ('[dark]\nreport = "here"', "cannot be set in a block"),
        ('command = "build"', "not a command for a block"),
        ('to = "mp4"', "cannot show"),
        ("size = ", "in quotes"),
    ],
)
def test_a_block_is_kept_to_drawing(folder, block, words):
    from mazeink import _blocks, _job

    for name in ["private.txt", "project/.git/config"]:
        write(name, "S.\n.G\n")
    write("project/reach.toml", 'mask = "../private.txt"\n')
    Path("project/link.txt").symlink_to(folder / "private.txt")
    before = set(folder.rglob("*"))
    with pytest.raises(_blocks.BlockError, match=words):
        _blocks.draw(block, _job.Sandbox(folder / "project", folder / "project"), print)
    assert set(folder.rglob("*")) == before


def test_mkdocs_draws_nested_blocks_but_not_one_that_is_only_shown():
    site = MkDocs()
    shown = "````markdown\n```mazeink\nnot toml\n```\n````\n\n"
    nested = "!!! note\n\n    ```mazeink\n    size = 3\n    ```\n\n> ~~~mazeink\n> size = 3\n> ~~~\n"
    status, said = site.build(after=shown + nested)
    assert status == 0, said
    sources = [image["src"] for image in images(site)]
    assert len(sources) == 4 and sources[:2] == sources[2:]
    assert "not toml" in site.built.read_text()


def test_sphinx_gives_latex_one_still():
    status, said = Sphinx().build('command = "animate"\nsize = 3\n', builder="latex")
    assert status == 0, said
    [picture] = Path("project/site").glob("*.png")
    assert next(Path("project/site").glob("*.tex")).read_text().count(picture.stem) == 1
