"""Reading the text files that players write."""

import os

from gridgames.core.errors import BadInput
from gridgames.core.text import printable

SIZE_LIMIT = 64 * 1024

FilePath = str | os.PathLike[str]


def file_error(path: FilePath, cause: object) -> BadInput:
    return BadInput(printable(f"{os.fspath(path)}: {cause}"))


def read_text(path: FilePath) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise file_error(path, error.strerror) from None
    if len(data) > SIZE_LIMIT:
        raise file_error(path, f"larger than the limit of {SIZE_LIMIT // 1024} KiB")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise file_error(path, f"line {line}: not UTF-8 text; save the file as UTF-8") from None
