"""A private X server whose picture can be read straight from memory."""

import mmap
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pygame
from common import eventually, need, outside_python, run

WIDTH, HEIGHT = 1440, 900
_ROW = WIDTH * 4
_DISPLAYS = range(70, 80)


@dataclass(frozen=True)
class Screen:
    display: str
    memory: mmap.mmap

    def is_painted(self) -> bool:
        """Whether a window covers the middle. Cheap enough to ask every millisecond."""
        middle = self._start() + HEIGHT // 2 * _ROW + _ROW // 2
        return any(self.memory[middle : middle + 3])

    def row(self, y: int) -> bytes:
        start = self._start() + y * _ROW
        return self.memory[start : start + _ROW]

    def shows_a_picture(self) -> bool:
        """Whether there is more to see than a blank window or an error message."""
        return len(set(memoryview(self._pixels()).cast("I")[::61])) > 300

    def save(self, path: Path) -> None:
        picture = pygame.image.frombytes(self._pixels(), (WIDTH, HEIGHT), "BGRA")
        picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
        pygame.image.save(picture, path)

    def close_window(self) -> None:
        """As a player would, through the window manager."""
        run("xdotool", "key", "alt+F4", env=self.environment())

    def environment(self) -> dict[str, str]:
        elsewhere = ("WAYLAND_DISPLAY", "SDL_")
        kept = {k: v for k, v in outside_python().items() if not k.startswith(elsewhere)}
        return kept | {"DISPLAY": self.display}

    def _pixels(self) -> bytes:
        return self.memory[self._start() : self._start() + HEIGHT * _ROW]

    def _start(self) -> int:
        # The file is an XWD picture: a header, a table of colours, and then the pixels.
        header, colours = struct.unpack_from(">I72xI", self.memory)
        return int(header + 12 * colours)


@contextmanager
def private_screen(window_manager: bool = True) -> Iterator[Screen]:
    need("Xvfb", *(("openbox", "xdotool", "xprop") if window_manager else ()))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        display = _start_server(stack, folder)
        file = stack.enter_context((folder / "Xvfb_screen0").open("rb"))
        memory = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        screen = Screen(display, memory)
        if window_manager:
            env = screen.environment() | {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
            # xdotool's first key changes the server's keyboard map. Openbox then lets go of its
            # shortcuts for a moment and can miss Alt+F4, so that key comes before Openbox starts.
            run("xdotool", "key", "shift", env=env)
            _keep_running(stack, ["openbox"], env)
            ask = ("xprop", "-root", "_NET_SUPPORTING_WM_CHECK")
            if not eventually(lambda: "window id" in run(*ask, env=env)):
                sys.exit("The window manager did not start")
        yield screen


def _start_server(stack: ExitStack, folder: Path) -> str:
    options = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder), "-nocursor"]
    options += ["-nolisten", "tcp", "-noreset", "-displayfd", "1"]
    for number in _DISPLAYS:
        if Path(f"/tmp/.X11-unix/X{number}").exists():
            continue
        server = _keep_running(stack, ["Xvfb", f":{number}", *options], outside_python())
        # It prints its number when it is ready, and nothing if it could not have it.
        if server.stdout is not None and server.stdout.readline():
            return f":{number}"
    sys.exit(f"Xvfb could not start on any display from :{_DISPLAYS[0]} to :{_DISPLAYS[-1]}")


def _keep_running(
    stack: ExitStack, words: list[str], env: dict[str, str]
) -> subprocess.Popen[bytes]:
    process = subprocess.Popen(words, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    stack.enter_context(process)
    stack.callback(process.terminate)
    return process
