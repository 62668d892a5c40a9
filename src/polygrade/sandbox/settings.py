"""All that the warm server and its workers are told. It names the secrets, and holds none of them."""

from typing import Literal

from msgspec import Struct

STACK_FILE = "stack"  # A spawned worker keeps it beside its scratch folder.
Level = Literal["landlock", "user", "audit"]


class Settings(Struct, frozen=True):
    secrets: list[str]  # Paths that student code must not read.
    memory_bytes: int
    file_bytes: int
    value_bytes: int
    value_depth: int
    output_characters: int
    without: list[str]  # Means to be treated as missing, so that each fallback can be tried.


class Started(Struct, frozen=True):
    """The launcher's word on a new student process, which is also the leader of its process group."""

    pid: int
    scratch: str
    confinement: Level
    inherited_memory: int = 0  # The warm server's libraries, which are not the notebook's doing.


class Spawn(Struct, frozen=True):
    """The order for a spawned worker."""

    settings: Settings
    command: list[str]
    temporary: str  # Where its folder is to be made.
    door: int  # When this process ends, so does the worker.
    address: tuple[str, int]  # Where the grader waits for it,
    token: bytes  # and how the grader knows it from any other caller.
