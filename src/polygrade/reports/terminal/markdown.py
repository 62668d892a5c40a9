"""The course's Markdown with $maths$, for a terminal."""

from rich.markdown import Markdown

from polygrade.markup import markdown_parser
from polygrade.reports.terminal.formulas import formula_text
from polygrade.reports.wording import printable


def markdown(source: str) -> Markdown:
    """Read by the pages' own parser, since rich's knows no maths and drops what looks like HTML."""
    shown = Markdown("", code_theme="ansi_light", justify="default", hyperlinks=False)
    shown.parsed = markdown_parser().parse(printable(source))
    for block in shown.parsed:
        if block.type == "math_block":
            block.type, block.info, block.content = "fence", "", formula_text(block.content)
        for token in block.children or []:
            if token.type.startswith("math_"):
                token.type, token.content = "text", formula_text(token.content)
            elif token.type == "code_inline":  # Backticks mark code in every other line, and need no colour.
                token.type, token.content = "text", f"`{token.content}`"
    return shown
