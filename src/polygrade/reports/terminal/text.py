"""Text for rich, which reads the same coloured or piped."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from polygrade.reports.wording import printable

_COLOURS = {"passed": "green", "partial": "yellow", "failed": "red"}


def colour(status: str) -> str:
    return _COLOURS.get(status, "")


def plain(text: str, style: str = "") -> Text:
    """`text` as it was written: no markup is read in it, and nothing in it acts on the terminal."""
    return Text(printable(text), style)


def labelled(label: str, text: str) -> Text:
    return Text.assemble((f"{label}: ", "bold"), plain(text))


@dataclass(frozen=True)
class Indented:
    """Unlike rich's Padding, it leaves no spaces at the ends of lines."""

    content: RenderableType
    levels: int = 1

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        margin = "  " * self.levels
        narrower = options.update_width(max(options.max_width - len(margin), 1))
        for segments in console.render_lines(self.content, narrower, pad=False):
            line = Text.assemble(margin, *((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            yield line
