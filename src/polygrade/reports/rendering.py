"""The templates, set up so that whatever a student wrote stays text."""

import re

from markupsafe import Markup, escape

from polygrade.markup import markdown_html, templates_beside
from polygrade.reports import rows, wording
from polygrade.reports.findings import findings
from polygrade.reports.picture import draw


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)


def _as_text(value: object) -> object:
    return wording.printable(value) if type(value) is str else value


def _with_code(text: str) -> Markup:
    """Plain text in which only `backticks` have a meaning."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(wording.printable(text)))))


_ENVIRONMENT = templates_beside(__file__, finalize=_as_text)
_ENVIRONMENT.filters.update(
    code=_with_code,
    markdown=markdown_html,
    percent=wording.percent,
    number=wording.number,
    points=rows.points,
    sign=wording.sign,
)
_ENVIRONMENT.globals.update(
    wording=wording, out_of=wording.out_of, counted=wording.counted, rows=rows, draw=draw, findings=findings
)
