"""Plays a round knowing only what AT-SPI tells it, and pressing keys as a person would.

It imports nothing of the game. The system's Python runs it, since that has the AT-SPI bindings.
"""

import re
import subprocess
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

WANTS_AN_ANSWER = re.compile("^Your turn|[Pp]ick up[.]$|^Turn over|shithead")
ANNOUNCED = "object:announcement"
RENAMED, FOCUSED = "object:property-change:accessible-name", "object:state-changed:focused"
announced, focus = [], []


def on_event(event):
    # Where an old Orca is installed, the game announces by renaming its window.
    if event.type == ANNOUNCED or (
        event.type == RENAMED and event.source.get_role() == Atspi.Role.FRAME
    ):
        announced.extend(event.any_data.splitlines())
        print("announced:", event.any_data, flush=True)
    elif event.type == FOCUSED and event.detail1:
        focus.append(event.source)


def focused():
    return focus[-1].get_name() if focus else ""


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
    for kind in (ANNOUNCED, RENAMED, FOCUSED):
        listener.register(kind)
    print("listening", flush=True)
    until(lambda: focused().endswith("Continue"), "the home screen")
    press("Return")
    until(lambda: any("press Ready" in text for text in announced), "the deal")
    ask("F2", "Your hand")
    ask("F3", "The pile")
    seen = len(announced)
    press("Return")
    for _ in range(100):
        if "shithead" in (prompt := next_prompt(seen)):
            break
        # A prompt is followed by the name of the card that Enter would play, if there is one.
        offered = announced[announced.index(prompt, seen) + 1 :]
        seen = len(announced)
        press("Return" if any("fits" in x or "Face-down" in x for x in offered) else "p")
    print("over:", prompt, flush=True)


if __name__ == "__main__":
    main()
