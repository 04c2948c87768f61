"""Files that appear whole or not at all."""

import errno
import os
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

OWN_FILES = Path("/proc/self/fd")
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def nameless(folder: Path) -> BinaryIO | None:
    """A file that vanishes even if the process is killed, where the file system has such."""
    if sys.platform == "linux" and OWN_FILES.is_dir():
        with suppress(OSError):
            return open(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb")
    return None


@contextmanager
def _descriptor(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


@contextmanager
def whole(
    path: Path, may_replace: Callable[[Path, Path], bool] = lambda *_: True
) -> Iterator[BinaryIO]:
    """Writes a file of its own and then renames it, so two writers never mix their bytes.

    `may_replace` has the last word, and is given the finished draft and its target.
    """
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.{secrets.token_hex(8)}.tmp")
    unnamed = nameless(path.parent)
    try:
        with unnamed or draft.open("xb") as file:
            if sys.platform != "win32":
                with suppress(FileNotFoundError):
                    os.fchmod(file.fileno(), path.stat().st_mode & 0o777)
            yield file
            file.flush()
            os.fsync(file.fileno())
            if unnamed:
                # Only when it is given a descriptor is `link` sure to follow the symbolic link.
                with _descriptor(OWN_FILES) as own_files:
                    os.link(str(file.fileno()), draft, src_dir_fd=own_files)
        if may_replace(draft, path):
            draft.replace(path)
    except OSError as cause:
        if cause.errno in NO_ROOM and cause.filename is None:
            cause.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":
        with _descriptor(path.parent) as folder:
            os.fsync(folder)
