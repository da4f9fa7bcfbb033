"""The two calls that need pygame, which is imported no sooner than this."""

import gc
import os

from ._terminal import complain

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def run_window(file: str | None) -> int:
    # Starting makes many objects and no garbage. `launch` turns it on after the first frame.
    gc.disable()
    try:
        from shithead.ui.launch import launch

        return launch(file, complain)
    finally:
        gc.enable()


def run_self_test() -> int:
    from shithead.ui.self_test import self_test

    return self_test()
