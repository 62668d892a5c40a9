"""Prints plain lines and lists for the commands."""

import os
from collections.abc import Sequence

from rich.console import Console

from polygrade.reports.terminal import plain
from polygrade.reports.wording import one_line


def terminal(*, stderr: bool = False) -> Console:
    # Left to itself, rich takes NO_COLOR to allow bold, dim and animation.
    styled = False if os.environ.get("NO_COLOR") else None
    return Console(stderr=stderr, highlight=False, force_terminal=styled)


def say(console: Console, text: str, style: str = "") -> None:
    """One line that is never wrapped, so that a path in it can be copied."""
    console.print(plain(text, style), soft_wrap=True)


def print_list(console: Console, title: str, lines: Sequence[str]) -> None:
    if lines:
        say(console, f"\n{title}", "bold")
        say(console, "\n".join(f"- {one_line(line)}" for line in lines))
