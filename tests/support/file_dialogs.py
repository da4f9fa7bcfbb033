"""Stands in for the system's Open and Save dialogs."""

from contextlib import contextmanager
from multiprocessing import Pipe
from types import SimpleNamespace
from unittest.mock import patch

from shithead.ui.screens.files import choosing
from shithead.ui.toolkit import file_dialog


@contextmanager
def pretend_dialogs():
    """Gives the last `request`, and the `pipe` on which to answer it."""
    system = SimpleNamespace()

    def start(request):
        ours, system.pipe = Pipe()
        system.request = request
        return ours

    with (
        patch.object(file_dialog, "_start", start),
        patch.object(choosing, "has_file_dialogs", lambda: True),
    ):
        yield system
