"""A notebook as the grader sees it: numbered cells of text, without outputs."""

import re
from dataclasses import dataclass

_OPENING_LENGTH = 50
_DEFINITION = re.compile(r"^(?:[ \t\xa0]*(?:def|class)[ \xa0]+(\w+)|(\w+)[ \t]*=(?!=))", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Cell:
    number: int  # From 1, counting every cell.
    kind: str  # "code", "markdown" or "raw"
    source: str
    grade_id: str | None = None

    @property
    def opening(self) -> str:
        """Its first words, quoted. Beside a cell, Jupyter shows its run count and not its number."""
        line = self.source.lstrip().partition("\n")[0].partition("`")[0].strip()
        return f"`{line[:_OPENING_LENGTH]}{'...' * (len(line) > _OPENING_LENGTH)}`"


def comparable(source: str) -> str:
    """The text of a cell without the differences that editors make when they save it."""
    return "\n".join(line.rstrip() for line in source.strip("\r\n").splitlines()).rstrip()


def names_in(source: str) -> frozenset[str]:
    """What a cell seems to define or assign. It need not be valid Python."""
    return frozenset(defined or assigned for defined, assigned in _DEFINITION.findall(source))
