"""Keeps a spreadsheet from taking text for a formula, even one that splits each line at semicolons."""

import re

_FORMULA = r"(?='*[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])"


def escaped(text: str) -> str:
    return re.sub(f"(^|;){_FORMULA}", r"\1'", text)


def unescaped(cell: str) -> str:
    return re.sub(f"(^|;)'{_FORMULA}", r"\1", cell)
