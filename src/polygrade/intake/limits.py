"""How much is read. Each limit is far above what a class hands in; docs/submissions.md lists them."""

MB = 2**20

NOTEBOOK_BYTES = 200 * MB
NOTEBOOK_VALUES = 10_000_000  # In its JSON, where 3 bytes of file can cost 60 of memory.
CELLS = 20_000
CELL_CHARACTERS = 10_000_000  # Of all cells together, without outputs and pasted pictures.

ARCHIVE_ENTRIES = 100_000
ARCHIVE_DEPTH = 4
PATH_CHARACTERS = 1000
# An archive may unpack to a fixed allowance plus a multiple of its own size. Only what we open counts.
DOWNLOAD_ALLOWANCE = 2048 * MB
INNER_ARCHIVE_ALLOWANCE = 256 * MB
UNPACKED_PER_BYTE = 50


def too_large(size: int) -> str:
    return (
        f"The file holds {size / MB:,.0f} MB; the limit is {NOTEBOOK_BYTES // MB} MB. "
        "Clear the notebook's outputs and save it again."
    )
