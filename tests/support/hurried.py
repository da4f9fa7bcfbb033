"""The game with a clock that runs fast, for a test that would spend its time waiting on pauses."""

import runpy

from shithead.ui.app import App

_SPEED = 10
_frame = App.frame

if __name__ == "__main__":
    App.frame = lambda app, seconds: _frame(app, seconds * _SPEED)
    runpy.run_module("shithead", run_name="__main__")
