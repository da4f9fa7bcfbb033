"""Keeps the collector out of busy frames, and the game small over a long evening."""

import ctypes
import gc
import sys


def calm_the_collector() -> None:
    """Left alone, the collector walks every imported module now and then, and drops a frame."""
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()


def collect_garbage() -> None:
    """Collecting takes a good part of a frame, so call this only when nothing moves."""
    gc.collect()
    # glibc keeps the room of freed pictures unless it is asked. Other C libraries give it back.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
