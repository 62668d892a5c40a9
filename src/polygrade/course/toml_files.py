"""Reads a TOML file into a typed model, and turns a mistake in it into one message with the remedy."""

import re
import tomllib
import unicodedata
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from polygrade.errors import UserError

T = TypeVar("T")
Key = tuple[int | str, ...]


class Table(BaseModel):
    """A TOML table. A misspelt key is an error, so that a setting is never ignored in silence."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, strict=True)


def dotted(key: Key, document: dict[str, Any]) -> str:
    return ".".join(str(part) for part in key if part != "[key]")


def read_toml(path: Path, shape: type[T], name_key: Callable[[Key, dict[str, Any]], str] = dotted) -> T:
    """Read `path` as `shape`. `name_key` words the place of a mistake for the person who wrote the file."""
    try:
        document = tomllib.loads(text := path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}. {_syntax_remedy(str(error), text)}") from None
    adapter = TypeAdapter(shape)
    try:
        return adapter.validate_python(document)
    except ValidationError as error:
        # A misspelt key is also a missing one; the misspelling is the cause.
        problem = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        place = name_key(problem["loc"], document)
        raise UserError(f"{path}: {place + ': ' if place else ''}{_remedy(problem, adapter)}") from None


def _syntax_remedy(error: str, text: str) -> str:
    if error.startswith(("Unescaped", "Invalid hex")):
        return "Put text that holds a backslash in 'single quotes'."
    if place := re.search(r"line (\d+), column (\d+)", error):
        character = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1]
        if not character.isascii() and not character.isalpha():
            name = unicodedata.name(character, ascii(character))
            return f"The character there is {name}, as in pasted text. Type the line again."
    return 'Each line is `key = value`, with text in straight "quotes" and numbers such as 2.5.'


def _remedy(problem: ErrorDetails, adapter: TypeAdapter[Any]) -> str:
    if problem["type"] == "missing":
        return "this key is missing. Add it."
    if problem["type"] == "extra_forbidden":
        schema = adapter.json_schema()
        tables = [schema, *schema.get("$defs", {}).values()]
        known = {key for table in tables for key in table.get("properties", {})}
        written = str(problem["loc"][-1])
        if written in known:
            return "this key belongs in another table. Move it there."
        guess = get_close_matches(written.lower(), known, n=1)
        return f"there is no such key. {f'Did you mean `{guess[0]}`?' if guess else 'Remove it.'}"
    if problem["type"] == "value_error":
        return str(problem["ctx"]["error"])
    quoted = isinstance(problem["input"], str) and problem["type"] in ("int_type", "float_type", "bool_type")
    wanted = problem["msg"].replace("Input", "It", 1) + (", without quotes" if quoted else "")
    return f"found {problem['input']!r:.60}. {wanted}."
