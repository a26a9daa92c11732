"""Reading the text files that players write."""

import os
from collections.abc import Iterable

from gridgames.core.errors import BadInput
from gridgames.core.game import Source
from gridgames.core.text import printable

SIZE_LIMIT = 64 * 1024
PACKS_SIZE_LIMIT, PACK_FILE_LIMIT = 128 * 1024, 64  # For all of a run's packs together.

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


def read_packs(paths: Iterable[FilePath]) -> tuple[Source, ...]:
    """A pack is a TOML file, or a folder of them. One that is named twice counts once."""
    files = [file for path in paths for file in _pack_files(os.fspath(path))]
    sources, size = list[Source](), 0
    for file in {os.path.realpath(file): file for file in files}.values():
        text = read_text(file)
        size += len(text.encode())
        if size > PACKS_SIZE_LIMIT or len(sources) == PACK_FILE_LIMIT:
            limits = f"{PACK_FILE_LIMIT} files and {PACKS_SIZE_LIMIT // 1024} KiB"
            raise file_error(file, f"with this file, the packs pass the limit of {limits}")
        folder, name = os.path.split(os.path.abspath(file))
        # A run carries its packs, and should not tell others where the player keeps them.
        sources.append(Source(printable(f"{os.path.basename(folder)}/{name}")[-300:], text))
    return tuple(sources)


def _pack_files(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    files = [file for file in files_in(path) if file.lower().endswith(".toml")]
    if not files:
        raise file_error(path, "a pack's folder needs a .toml file")
    return files


def files_in(folder: str) -> list[str]:
    """Hidden ones are the system's or an editor's."""
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        raise file_error(folder, error.strerror) from None
    return [os.path.join(folder, name) for name in names if name[0] != "."]
