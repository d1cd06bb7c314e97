"""The Sphinx extension: the directive `mazeink` holds a figure's TOML, and becomes its picture."""

import os
from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from . import __version__, _blocks, _native
from ._job import Sandbox

_FAULT = "mazeink-error"

_log = logging.getLogger(__name__)


class Directive(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        sandbox = Sandbox(Path(self.env.srcdir), Path(self.env.doc2path(self.env.docname)).parent)
        try:
            figure = _blocks.draw(
                "\n".join(self.content), sandbox, lambda note: _log.warning(note, location=self._at(0))
            )
        except _blocks.BlockError as error:
            _log.error(str(error), location=self._at(error.line))
            # The next build has to find the fault again, even if the page has not changed.
            self.env.note_reread()
            return [nodes.literal_block(text=str(error), classes=[_FAULT], language="text")]
        for file in figure.files:
            self.env.note_dependency(str(file))
        on_screen = [self._image(image, figure.alt) for image in figure.images]
        on_paper = _blocks.Image(f"{figure.images[0].name}.png".replace(".", "-", 1), figure.still._repr_png_(), "")
        return [
            addnodes.only("", nodes.paragraph("", "", *on_screen), expr="html"),
            addnodes.only("", self._image(on_paper, figure.alt), expr="not html"),
        ]

    def _at(self, line: int) -> str:
        """The file and the line of one of the block's lines."""
        source, first = self.get_source_info()
        return f"{source}:{(first or 0) + self.content_offset + 1 - self.lineno + line}"

    def _image(self, image: _blocks.Image, alt: str) -> nodes.image:
        file = Path(self.env.doctreedir, "mazeink", image.name)
        _native.write(str(file), image.content)
        # A leading slash stands for the folder of the sources.
        uri = "/" + Path(os.path.relpath(file, self.env.srcdir)).as_posix()
        return nodes.image(uri=uri, alt=alt, classes=image.css_class.split())


def _add_stylesheet(app: Sphinx, config: Config) -> None:
    config.html_static_path = [*config.html_static_path, str(_blocks.STYLESHEET.parent)]
    app.add_css_file(_blocks.STYLESHEET.name)


def _fail_on_faults(app: Sphinx, page: nodes.document, _: str) -> None:
    """Sphinx ends well after an error that was only logged."""
    if any(_FAULT in block["classes"] for block in page.findall(nodes.literal_block)):
        app.statuscode = 1


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("mazeink", Directive)
    app.connect("config-inited", _add_stylesheet)
    app.connect("doctree-resolved", _fail_on_faults)
    return {"version": __version__, "parallel_read_safe": True, "parallel_write_safe": True}
