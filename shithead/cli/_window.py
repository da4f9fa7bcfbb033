"""The two calls that need pygame, which is imported no sooner than this."""

import os

from ._terminal import complain

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def run_window(file: str | None) -> int:
    from shithead.ui.launch import launch

    return launch(file, complain)


def run_self_test() -> int:
    from shithead.ui.self_test import self_test

    return self_test()
