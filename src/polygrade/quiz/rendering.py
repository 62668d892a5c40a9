"""What the outputs share: templates that escape by default, and Markdown with each output's own maths."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from polygrade.markup import markdown_parser, templates_beside
from polygrade.quiz.question import INSTRUCTIONS


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)


def html_with_maths(formula: Callable[[str, bool], str]) -> Callable[[str], Markup]:
    """`formula` gets the LaTeX and whether it stands on a line of its own, and gives HTML."""

    def rule(renderer: Any, tokens: Any, index: int, *_: Any) -> str:
        token = tokens[index]
        written = formula(" ".join(token.content.split()), token.type != "math_inline")
        return f"<p>{written}</p>\n" if token.type == "math_block" else written

    parser = markdown_parser()
    for name in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(name, rule)
    return lambda text: Markup(parser.render(text).rstrip())


def _unwrapped(html: Markup) -> Markup:
    """A lone paragraph without its tags, so that it can follow a label on the same line."""
    return html[3:-4] if html.startswith("<p>") and html.find("</p>") == len(html) - 4 else html


_ENVIRONMENT = templates_beside(__file__, keep_trailing_newline=True)
_ENVIRONMENT.filters.update(base64=lambda content: b64encode(content).decode(), unwrapped=_unwrapped)
_ENVIRONMENT.globals.update(instructions=INSTRUCTIONS)
