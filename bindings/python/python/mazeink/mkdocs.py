"""The MkDocs plugin: each fenced block `mazeink` holds a figure's TOML, and becomes its picture."""

import re
import textwrap
from pathlib import Path

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file

from . import _blocks
from ._job import Sandbox

_FOLDER = "assets/mazeink"
_STYLESHEET = f"{_FOLDER}/mazeink.css"
# Every fenced block is matched, so that one which only shows a `mazeink` block is left alone.
_FENCED = re.compile(
    r"^(?P<indent>[ \t>]*)(?P<fence>(?P<mark>[`~])(?P=mark){2,})(?!(?P=mark))(?P<language>[^`\n]*)\n"
    r"(?P<block>.*?)(?:^[ \t>]*(?P=fence)(?P=mark)*[ \t]*$|\Z)",
    re.MULTILINE | re.DOTALL,
)

_log = get_plugin_logger("mazeink")


class Plugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        self._assets = {_STYLESHEET: _blocks.STYLESHEET.read_bytes()}
        if _STYLESHEET not in config.extra_css:
            config.extra_css.append(_STYLESHEET)

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        folder = Path(page.file.src_dir or config.docs_dir, page.file.src_uri).parent
        sandbox = Sandbox(Path(config.config_file_path or config.docs_dir).parent, folder)
        # MkDocs has taken off the front matter.
        lines_above = max(0, page.file.content_string.count("\n") - markdown.count("\n"))

        def replace(fenced: re.Match[str]) -> str:
            if fenced["language"].strip() != "mazeink":
                return fenced[0]
            line = lines_above + markdown.count("\n", 0, fenced.start("block")) + 1
            # The block may stand in a list, an admonition or a quote.
            block = textwrap.dedent(re.sub(rf"(?m)^{fenced['indent'].rstrip()}", "", fenced["block"]))
            try:
                figure = _blocks.draw(block, sandbox, lambda note: _log.warning(f"{page.file.src_uri}:{line}: {note}"))
            except _blocks.BlockError as error:
                raise PluginError(f"{page.file.src_uri}:{line + error.line}: {error}") from None
            return f"{fenced['indent']}{self._html(figure, page)}"

        return _FENCED.sub(replace, markdown)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for name, content in self._assets.items():
            write_file(content, str(Path(config.site_dir, name)))

    def _html(self, figure: _blocks.Figure, page: Page) -> str:
        # As entities, the signs in the text can be taken neither for HTML nor for Markdown.
        alt = re.sub(r"[^\w ]|_", lambda sign: f"&#{ord(sign[0])};", figure.alt)
        tags = ""
        for image in figure.images:
            self._assets[f"{_FOLDER}/{image.name}"] = image.content
            source = get_relative_url(f"{_FOLDER}/{image.name}", page.url)
            tags += f'<img class="{image.css_class}" src="{source}" alt="{alt}">'
        return tags
