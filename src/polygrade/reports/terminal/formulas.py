"""A formula as one line of text, made from the MathML that the pages show.

pylatexenc drops the grouping, which changes the meaning: it writes (a + b)/c as a+b/c.
"""

import re
import unicodedata
from xml.etree.ElementTree import Element

from polygrade.markup import mathml

_MINUS, _TIMES, _TRANSPOSE = "\N{MINUS SIGN}", "\N{MULTIPLICATION SIGN}", "\N{DOWN TACK}"
_SPACED = f"=<>≤≥≠≈∈→+±{_MINUS}{_TIMES}"
_SCRIPTS = {
    "^": dict(zip(f"0123456789{_MINUS}{_TRANSPOSE}T\N{PRIME}", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀᵀ'", strict=True)),
    "_": dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True)),
}
_ACCENTS = {"^": "\u0302", "~": "\u0303", "¯": "\u0304", "―": "\u0304", "˙": "\u0307", "→": "\u20d7"}
_ONE_TERM = re.compile(r"[\d.]+|.[⁰¹²³⁴-⁹₀-₉]*")


def formula_text(latex: str) -> str:
    """What is not valid LaTeX stays as it was written."""
    formula = mathml(latex)
    return latex if formula is None else unicodedata.normalize("NFC", _text(formula))


def _text(element: Element) -> str:
    text = " ".join(_spaced_text(element).split())
    text = re.sub(rf"(^|[(\[,{_SPACED}]) ?{_MINUS} ", rf"\1 {_MINUS}", text)  # A sign, not a subtraction.
    return re.sub(r"(?<=[(\[]) | (?=[)\],])", "", text).strip()


def _spaced_text(element: Element) -> str:
    """With a space wherever one may be needed."""
    own = element.text or ""
    match element.tag, list(element):
        case "mo", _ if len(own) == 1 and own in _SPACED:
            return f" {own} "
        case "mi" | "mo", _ if len(own) > 1:  # Such as sin.
            return f" {own} "
        case "mo", _ if own == ",":
            return ", "
        case "mrow", [only] if only.text == ",":  # As in 1{,}000.
            return ","
        case "mspace", _:
            return " "
        case "mover", [base, accent] if accent.text in _ACCENTS and len(_text(base)) == 1:
            return _text(base) + _ACCENTS[accent.text]
        case "msup" | "mover", [base, above]:
            return _spaced_text(base).rstrip() + _script("^", above)
        case "msub" | "munder", [base, below]:
            return _spaced_text(base).rstrip() + _script("_", below)
        case "msubsup" | "munderover", [base, below, above]:
            return _spaced_text(base).rstrip() + _script("_", below).rstrip() + _script("^", above)
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{_term(top)} choose {_term(bottom)}"
        case "mfrac", [top, bottom]:
            return f"({_term(top)}/{_term(bottom)})"
        case "msqrt", [radicand]:
            return f"√({_text(radicand)})"
        case "mroot", [radicand, degree]:
            return f"{_term(radicand)}^(1/{_term(degree)})"
        case "mtable", rows:
            return "; ".join(", ".join(map(_text, row)) for row in rows)
    return own + "".join(map(_spaced_text, element))


def _script(sign: str, element: Element) -> str:
    text, small = _text(element), _SCRIPTS[sign]
    return (
        "".join(small[letter] for letter in text) if set(text) <= set(small) else f"{sign}{_term(element)} "
    )


def _term(element: Element) -> str:
    text = _text(element)
    return text if _ONE_TERM.fullmatch(text) else f"({text})"
