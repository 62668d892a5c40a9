"""What a student process may answer, and the decoder, which takes every byte of it for hostile."""

import math
import struct
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Union

import msgspec
import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

HEADER = struct.Struct("!Q")  # Each message in either direction follows its length.
MAX_TEXT = 500
MAX_LISTED = 50
MAX_DIMENSIONS = 8
BYTES_PER_ITEM = 32  # What one item of a container counts towards the limit on size.

Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Frames = Annotated[list[tuple[Count, Count]], Meta(max_length=MAX_LISTED)]  # (cell, line), innermost last.


class Message(Struct, tag=True, array_like=True, forbid_unknown_fields=True):
    pass


class Array(Message):
    dtype: Literal["?", "<i8", "<f8", "<c16"]
    shape: Annotated[list[Count], Meta(max_length=MAX_DIMENSIONS)]
    data: bytes


class Items(Message):
    kind: Literal["list", "tuple", "dict", "table"]  # A dict is its keys and values in turn.
    items: list[Value]


class Handle(Message):
    number: Count
    type_names: Annotated[list[Text], Meta(min_length=1, max_length=MAX_LISTED)]


Value = Union[None, bool, int, float, str, Array, Items, Handle]  # noqa: UP007


class Ready(Message):
    """The process is confined, or an exercise's fork has begun."""


class Ended(Message):
    """An exercise's fork is gone."""


class Starting(Message):
    step: tuple[Count, Count]


class Raised(Message):
    error: Text
    frames: Frames
    missing: Text | None = None  # The name, where the error is that it is not defined.
    printed: str = ""


class Loaded(Message):
    skipped: list[Count]  # Cells that were not run.
    restored: Annotated[list[Text], Meta(max_length=MAX_LISTED)]  # Names that keep an earlier value.
    forkable: bool


class Returned(Message):
    value: Value
    observed: Value = None
    printed: str = ""


Reply = Ready | Ended | Starting | Raised | Loaded | Returned
_DECODER = msgspec.msgpack.Decoder(Reply)


class MalformedReply(Exception):
    pass


@dataclass(frozen=True)
class Table:
    """A pandas Series (`columns` is None) or DataFrame."""

    values: Any
    index: Any
    columns: Any


def decode_reply(payload: bytes | bytearray) -> Reply:
    try:
        reply: Reply = _DECODER.decode(payload)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise MalformedReply(str(error)) from None
    return reply


class ValueDecoder:
    """Turns one reply's value into Python's own types, within the limits on size and nesting."""

    def __init__(self, max_bytes: int, max_depth: int) -> None:
        self._items_left = max_bytes // BYTES_PER_ITEM
        self._max_bytes = max_bytes
        self._max_depth = max_depth

    def stand_in(self, handle: Handle) -> object:
        return handle

    def decode(self, value: Value, depth: int = 0) -> Any:
        if isinstance(value, Array):
            return self._array(value)
        if isinstance(value, Handle):
            return self.stand_in(value)
        if not isinstance(value, Items):
            return value
        self._items_left -= len(value.items)
        if depth >= self._max_depth or self._items_left < 0:
            raise MalformedReply("a value is too large or too deeply nested")
        items = [self.decode(item, depth + 1) for item in value.items]
        try:
            if value.kind == "dict":
                return dict(zip(items[::2], items[1::2], strict=True))
            if value.kind == "table":
                return Table(*items)
        except (TypeError, ValueError) as error:
            raise MalformedReply(str(error)) from None
        return items if value.kind == "list" else tuple(items)

    def _array(self, array: Array) -> NDArray[Any]:
        dtype = np.dtype(array.dtype)
        # An empty array may claim any number of rows, and whoever loops over them would pay.
        claimed = math.prod(max(length, 1) for length in array.shape) * dtype.itemsize
        if claimed > self._max_bytes or math.prod(array.shape) * dtype.itemsize != len(array.data):
            raise MalformedReply("an array's shape does not match its data")
        if array.dtype == "?":
            return np.frombuffer(array.data, np.uint8).reshape(array.shape).astype(bool)
        return np.frombuffer(array.data, dtype).reshape(array.shape).copy()
