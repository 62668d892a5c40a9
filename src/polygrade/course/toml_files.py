"""Reads a TOML file into a typed model, and turns a mistake in it into one message with the remedy."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator
from datetime import date, time
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from polygrade.errors import UserError

Key = tuple[int | str, ...]

TIME_EXAMPLE = "Write year-month-day, such as 2026-10-05, or with a time, such as 2026-10-05T23:59:00."
_WANTED = {
    "dict_type": "It should be a table",
    "model_type": "It should be a table",
    "string_type": 'It should be text in "quotes"',
    "bool_type": "It should be true or false",
}


class Table(BaseModel):
    """A TOML table. A misspelt key is an error, so that a setting is never ignored in silence."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, strict=True)


def dotted(key: Key, document: dict[str, Any]) -> str:
    return ".".join(str(part) for part in key if part != "[key]")


def read_toml[T](path: Path, shape: type[T], name_key: Callable[[Key, dict[str, Any]], str] = dotted) -> T:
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
        remedy = _remedy(problem, document, adapter.json_schema())
        raise UserError(f"{path}: {place + ': ' if place else ''}{remedy}") from None


def _syntax_remedy(error: str, text: str) -> str:
    if error.startswith(("Unescaped", "Invalid hex")):
        return "Put text that holds a backslash in 'single quotes'."
    place = re.search(r"line (\d+), column (\d+)", error)
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    character = line[int(place[2]) - 1 :][:1] if place else ""
    if not character.isascii() and not character.isalpha():
        name = unicodedata.name(character, ascii(character))
        return f"The character there is {name}, as in pasted text. Type the line again."
    if re.search(r"^\s*due\s*=|=\s*\d+[-/.]\d+[-/.]\d+", line):
        return TIME_EXAMPLE
    return 'Each line is `key = value`, with text in straight "quotes" and numbers such as 2.5.'


def as_written(value: object) -> str:
    """A value in TOML's words, not Python's."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, date | time):
        return value.isoformat()
    return f"{value!r:.60}" if isinstance(value, str) else str(value).lower()


def _remedy(problem: ErrorDetails, document: dict[str, Any], schema: dict[str, Any]) -> str:
    kind, key = problem["type"], problem["loc"]
    if kind == "missing":
        return _split_table(key[:-1], document) or "this key is missing. Add it."
    if kind == "value_error":
        return str(problem["ctx"]["error"])
    homes = list(_homes(schema, schema.get("$defs", {}), (), key))
    tables = [table for name, table in homes if key and name == key[-1]]
    if tables and key[:-1] not in tables:
        return f"this key belongs {' or '.join(dict.fromkeys(map(_table_place, tables)))}. Move it there."
    if kind == "extra_forbidden":
        guess = get_close_matches(str(key[-1]).lower(), [name for name, _ in homes], n=1)
        return f"there is no such key. {f'Did you mean `{guess[0]}`?' if guess else 'Remove it.'}"
    quoted = isinstance(problem["input"], str) and kind in ("int_type", "float_type", "bool_type")
    wanted = _WANTED.get(kind) or problem["msg"].replace("Input", "It", 1)
    return f"found {as_written(problem['input'])}. {wanted}{', without quotes' if quoted else ''}."


def _split_table(table: Key, document: dict[str, Any]) -> str:
    """A misspelt heading makes two tables of like names, each with some of the keys of one."""
    if not table or not isinstance(name := table[-1], str):
        return ""
    siblings: Any = document
    for part in table[:-1]:
        siblings = siblings[part]
    keys = siblings[name].keys()
    others = [
        other for other, found in siblings.items() if isinstance(found, dict) and keys.isdisjoint(found)
    ]
    for other in get_close_matches(name, set(others) - {name}, n=1, cutoff=0.8):
        return f"this key is missing. The headings have both `{name}` and `{other}`: is one misspelt?"
    return ""


def _homes(node: dict[str, Any], models: dict[str, Any], table: Key, near: Key) -> Iterator[tuple[str, Key]]:
    """Each key of a JSON schema, and its table. Names and places in lists are taken from `near`."""
    if "$ref" in node:
        node = models[node["$ref"].rpartition("/")[2]]
    own = near[len(table) :][:1] if near[: len(table)] == table else ()
    for name, inner in node.get("properties", {}).items():
        yield name, table
        yield from _homes(inner, models, (*table, name), near)
    for inner in node.get("anyOf", []):
        yield from _homes(inner, models, table, near)
    if "items" in node:
        yield from _homes(node["items"], models, (*table, *(own or [0])), near)
    if isinstance(inner := node.get("additionalProperties"), dict):
        yield from _homes(
            inner, models, (*table, *(own if len(near) > len(table) + 1 and own else ["NAME"])), near
        )


def _table_place(table: Key) -> str:
    if not table:
        return "at the top of the file, above the first [heading]"
    heading = ".".join(part for part in table if isinstance(part, str))
    return f"right under [[{heading}]]" if isinstance(table[-1], int) else f"right under [{heading}]"
