"""Plays a round knowing only what AT-SPI tells it, and pressing keys as a person would.

It imports nothing of the game. The system's Python runs it, since that has the AT-SPI bindings.
"""

import re
import subprocess
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

WANTS_AN_ANSWER = re.compile("^Your turn|[Pp]ick up$|^Turn over|shithead")
announced, focus = [], []


def on_event(event):
    if event.type == "object:announcement":
        announced.extend(event.any_data.splitlines())
        print("announced:", event.any_data, flush=True)
    elif event.detail1:
        focus.append(event.source)


def focused():
    """Asked for afresh, since a card's name changes when it comes to fit."""
    if not focus:
        return ""
    focus[-1].clear_cache()
    return focus[-1].get_name()


def until(found, what):
    deadline = time.monotonic() + 60
    while not (result := found()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        GLib.MainContext.default().iteration(False) or time.sleep(0.005)
    return result


def press(key):
    subprocess.run(["xdotool", "key", key], check=True)


def ask(key, start):
    before = len(announced)
    press(key)
    return until(lambda: next((x for x in announced[before:] if x.startswith(start)), None), start)


def next_prompt(seen):
    def found():
        return next((text for text in announced[seen:] if WANTS_AN_ANSWER.search(text)), None)

    return until(found, "a turn")


def main():
    listener = Atspi.EventListener.new(on_event)
    listener.register("object:announcement")
    listener.register("object:state-changed:focused")
    print("listening", flush=True)
    until(lambda: focused() == "Continue", "the home screen")
    press("Return")
    until(lambda: any("press Ready" in text for text in announced), "the deal")
    ask("F2", "Your hand")
    seen = len(announced)
    press("Return")
    for _ in range(100):
        if "shithead" in (prompt := next_prompt(seen)):
            break
        ask("F3", "The pile")
        seen = len(announced)
        # The focus rests on the lowest card that fits, if any does.
        press("Return" if "fits" in focused() or "Face-down" in focused() else "p")
    print("over:", prompt, flush=True)


if __name__ == "__main__":
    main()
