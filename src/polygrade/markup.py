"""The way to HTML that needs no network: templates that escape, and Markdown with $maths$."""

import hashlib
import html
import re
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, tostring

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
lazy from latex2mathml.converter import convert_to_element
lazy from markdown_it import MarkdownIt
lazy from mdit_py_plugins.dollarmath import dollarmath_plugin

# LaTeX can set these to any text, with \href, \style and the like.
_UNSAFE_ATTRIBUTES = ("href", "style", "class", "id", "src")


def templates_beside(module_file: str, **options: Any) -> Environment:
    """The folder `templates` beside a module. Each value is escaped, and an unknown name is an error."""
    return Environment(
        loader=FileSystemLoader(Path(module_file).with_name("templates")),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        **options,
    )


def script_hash(script: str) -> str:
    """How a Content-Security-Policy names the one script that a page may run."""
    return b64encode(hashlib.sha256(script.encode()).digest()).decode()


@cache
def markdown_html(text: str) -> Markup:
    """Paragraphs, lists, tables and code blocks. Raw HTML stays text."""
    return Markup(_shared_parser().render(text).rstrip())


def markdown_parser() -> MarkdownIt:
    """A new parser, for a format that writes maths in its own way and so replaces the `math_` rules."""
    # An image would be fetched from elsewhere. Without spaces or digits beside it, "$5 and $6" is money.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    return parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
        renderer=_maths_html,
    )


_shared_parser = cache(markdown_parser)


def mathml(latex: str, *, display: bool = False) -> Element | None:
    """The formula as MathML, or None if it is not valid LaTeX."""
    try:
        formula = convert_to_element(latex, display="block" if display else "inline")
    except Exception:  # The library's errors have no common base.
        return None
    for element in formula.iter():
        element.text = html.unescape(element.text or "")
        if re.fullmatch(r"\\[A-Za-z]+", element.text):  # It passes an unknown command through.
            return None
        for name in _UNSAFE_ATTRIBUTES:
            element.attrib.pop(name, None)
    return formula


def _maths_html(latex: str, options: dict[str, Any]) -> str:
    if (formula := mathml(latex, display=options["display_mode"])) is None:
        return f"<code>{escape(latex)}</code>"
    # The library's own serialiser would turn \text{<b>} into a tag.
    return tostring(formula, encoding="unicode", short_empty_elements=False)
