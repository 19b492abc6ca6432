"""Wiping what deleted rows leave in the database's file.

`secure_delete` zeroes a row where it is deleted, but not the copy that it left when SQLite last
rearranged a page. Such copies lie in the gap between a page's index and its rows, which SQLite
never reads and clears only in a `VACUUM`, stopping every writer until the whole file is copied.
So the gaps are zeroed here, in the pages written since they were last wiped.
https://sqlite.org/fileformat2.html gives the layout of pages and of the log.
"""

import math
import os
import struct
import time
from contextlib import suppress
from pathlib import Path

_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}
"""By the first byte of a b-tree page."""
_MOST_PAGES = 2**25
"""Other pages begin with a page's number, whose first byte is below 2 in any smaller file."""
_AUTO_VACUUM_AT = 52
"""Tenbou never turns it on. It adds pages whose first byte may be that of a b-tree page."""
_LOG_HEADER = struct.Struct(">16x8s8x")
_FRAME_HEADER = struct.Struct(">II8s8x")


class Traces:
    """Close it after every connection: on Unix, closing a file drops the process's locks on it."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("r+b", buffering=0)
        self._log = Path(f"{path.resolve()}-wal")
        self._salt, self._read_to = b"", 0
        self._file.seek(16)
        size = int.from_bytes(self._file.read(2))
        self._page_size = 65536 if size == 1 else size
        self._file.seek(_AUTO_VACUUM_AT)
        self._has_pointer_maps = any(self._file.read(4))
        # Nothing says which pages were written before now. The first holds only the schema.
        self._unchecked = range(2, self._pages() + 1)
        self._written: set[int] = set()

    def close(self) -> None:
        self._file.close()

    @property
    def remain(self) -> bool:
        return bool(self._unchecked or self._written)

    def follow_log(self) -> None:
        """Note the pages of the latest commits, before a later one can begin the log afresh."""
        try:
            with suppress(struct.error), self._log.open("rb", buffering=0) as log:
                (salt,) = _LOG_HEADER.unpack(log.read(_LOG_HEADER.size))
                if salt != self._salt:
                    self._salt, self._read_to = salt, _LOG_HEADER.size
                log.seek(self._read_to)
                while True:
                    page, commits, salt = _FRAME_HEADER.unpack(log.read(_FRAME_HEADER.size))
                    if salt != self._salt:
                        break
                    self._written.add(page)
                    end = log.seek(self._page_size, os.SEEK_CUR)
                    self._read_to = end if commits else self._read_to
        except OSError:
            self._unchecked = range(2, self._pages() + 1)

    def wipe(self, seconds: float = math.inf) -> bool:
        """Hold SQLite's write lock meanwhile. Do nothing, and say so, unless the log is empty."""
        if self._has_pointer_maps or self._pages() >= _MOST_PAGES:
            return False
        if self._log.exists() and self._log.stat().st_size:
            return False
        deadline = time.perf_counter() + seconds
        while self._unchecked and time.perf_counter() < deadline:
            self._wipe_page(self._unchecked[0])
            self._unchecked = self._unchecked[1:]
        while self._written and time.perf_counter() < deadline:
            self._wipe_page(self._written.pop())
        return True

    def flush(self) -> None:
        os.fsync(self._file.fileno())

    def _pages(self) -> int:
        return os.fstat(self._file.fileno()).st_size // self._page_size

    def _wipe_page(self, number: int) -> None:
        offset = self._file.seek((number - 1) * self._page_size)
        page = self._file.read(self._page_size)
        if page and (header_size := _HEADER_SIZES.get(page[0])):
            rows, end = struct.unpack_from(">HH", page, 3)
            start = header_size + 2 * rows
            gap = page[start : end or 65536]
            if gap != (zeroes := bytes(len(gap))):
                self._file.seek(offset + start)
                self._file.write(zeroes)
