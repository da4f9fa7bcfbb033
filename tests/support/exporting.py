"""Starts the game with the Save dialog open for the match that is named on the command line."""

import sys

from shithead.cli import main
from shithead.storage import load_match
from shithead.ui.app import App
from shithead.ui.screens.files.saving import export

start = App.start


def start_exporting(app, file):
    start(app)
    export(app.services, load_match(file))


if __name__ == "__main__":
    App.start = start_exporting
    sys.exit(main())
