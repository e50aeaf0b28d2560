"""Makes a step on the CPU reuse the memory of the step before."""

import ctypes
import platform
from typing import Any

from transformers import TrainerCallback

# The names and numbers are those of glibc's malloc.h.
M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


class ReuseMemory(TrainerCallback):
    """Left alone, glibc hands each tensor back, and page faults take a third of a step."""

    def on_train_begin(self, *_: Any, **__: Any) -> None:
        ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, -1)
        ctypes.CDLL(None).mallopt(M_MMAP_MAX, 0)

    def on_log(self, *_: Any, **__: Any) -> None:
        """Batches of many shapes leave holes in the heap, which would grow without end."""
        ctypes.CDLL(None).malloc_trim(0)


def memory_callbacks() -> list[TrainerCallback]:
    return [ReuseMemory()] if platform.libc_ver()[0] == "glibc" else []
