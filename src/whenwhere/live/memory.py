"""Handing memory back, in a process that runs for months."""

import ctypes
import gc
import sys


def release_memory() -> None:
    """Neither Python nor the C library would do so soon by itself.

    Old connections and replaced settings end in cycles, which hold much outside Python's heap. Its
    collector counts only objects, and may not come to them for hours. Then glibc keeps the freed
    pages of each thread's arena.
    """
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
