"""Words and numbers that read the same on every page, in the terminal and in a spreadsheet."""

import re
import unicodedata

# Each status has a sign and a word, so that no meaning rests on colour.
SIGNS = {"passed": "✓", "partial": "◐", "failed": "✗", "pending": "…"}
WORDS = {
    "passed": "passed",
    "partial": "partly right",
    "failed": "failed",
    "not_attempted": "not attempted",
    "blocked": "blocked",
    "not_run": "not run",
    "pending": "waiting for a mark",
}
PRACTICE = "This is a practice mark: the answers to this copy of the course are public."
UNSAVED = "Nothing is attempted in this notebook. Have you saved it? Only the saved file is graded."
WAITS = "Waits on the failure above"
GRADER_FAULT = "The fault is in the grader, not in this work."

# Control characters other than tab and line feed, those that reorder text, and lone surrogates.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    """`text` with each character that would act on a terminal, or reorder a line, spelt out."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def alphabetical(name: str) -> str:
    """A sort key that puts Álvarez among the As."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def number(value: float, places: int = 2) -> str:
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def out_of(score: float, maximum: float) -> str:
    """A score just short of full marks is never rounded up to them."""
    places = 4 if score != maximum and number(score) == number(maximum) else 2
    return f"{number(score, places)} / {number(maximum, places)}"


def percent(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    whole = round(share * 100)
    return f"{min(max(whole, 1), 99) if 0 < share < 1 else whole}%"


def counted(count: float, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def sign(status: str) -> str:
    return SIGNS.get(status, "○")
