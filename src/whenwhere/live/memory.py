"""Handing memory back, in a process that runs for months."""

import ctypes
import gc
import os
import sys

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before threads start.

    glibc would give them up to eight heaps a core. Each of those stays as large as it ever was,
    since only the first can be trimmed at its top.
    """
    if "MALLOC_ARENA_MAX" not in os.environ:
        _call_glibc("mallopt", _M_ARENA_MAX, 1)


def release_memory() -> None:
    """Neither Python nor the C library would do so soon by itself.

    Old connections and replaced settings end in cycles, which hold much outside Python's heap. Its
    collector counts only objects, and may not come to them for hours. Then glibc keeps the freed
    pages.
    """
    gc.collect()
    _call_glibc("malloc_trim", 0)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
