"""Plays a whole round under a real Orca, and fails if the game's speech is ever lost or cut off.

    python -m tests.support.orca

Besides what tests/window needs, it needs orca, speech-dispatcher and speech-dispatcher-espeak-ng.
It uses the first `orca` on the PATH, and no other may be running.
 It prints all that was said. CI does not run it.
"""

import html
import re
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from shithead.engine import PRESETS
from shithead.match import Match
from shithead.storage import load_match, save_match
from tests.support.desktop import SIZE, eventually, real_desktop
from tests.support.game import players

CANCEL, KEY = "<cancel>", "<key> "
_WANTS_AN_ANSWER = re.compile(
    "Your turn|You start:|so pick up|Turn over|Snap with|Throw on|(are|is) the shithead"
)
_SENT = re.compile(rb"DATA:\|(?P<cancel>CANCEL)|Queueing message \|(?P<speech>.*?)\| with", re.S)
_QUIET_SECONDS = 0.8
_SEED = 27
"""It deals a short round, with pick-ups in it."""


class Orca:
    """A real Orca. `heard` has what it said, each cancelling of its speech, and each key."""

    def __init__(self, desktop):
        self.desktop, self.heard = desktop, []
        home = desktop.home
        (home / ".libao").write_text("default_driver=null\n")
        (home / "speech-dispatcher").mkdir()
        (home / "speech-dispatcher" / "speechd.conf").write_text(
            'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        )
        desktop.spawn("speech-dispatcher", "-s", "-t", "0", "-l", "5", "-L", home, quiet=True)
        eventually((home / "speech-dispatcher" / "speechd.sock").exists, "speech-dispatcher")
        self._log, self._read_to = home / "speech-dispatcher.log", 0
        self.process = desktop.spawn("orca", "--disable", "braille", quiet=True)
        self.wait_for(re.compile("Screen reader on"))

    def listen(self):
        """Take in what Orca has sent to speech-dispatcher. Returns whether there was anything."""
        with self._log.open("rb") as log:
            log.seek(self._read_to)
            sent = list(_SENT.finditer(log.read()))
        for found in sent:
            words = html.unescape(re.sub("<.*?>", "", (found["speech"] or b"").decode()))
            self._note(CANCEL if found["cancel"] else " ".join(words.split()))
        self._read_to += sent[-1].end() if sent else 0
        return bool(sent)

    def _note(self, line):
        self.heard.append(line)
        print(line, flush=True)

    def wait_for(self, pattern, since=0):
        def found():
            self.listen()
            return any(map(pattern.search, self.heard[since:]))

        eventually(found, pattern.pattern)
        self.wait_for_quiet()

    def wait_for_quiet(self):
        time.sleep(_QUIET_SECONDS)
        while self.listen():
            time.sleep(_QUIET_SECONDS)

    def press(self, key):
        """Returns where in `heard` the answer to the key begins."""
        self.listen()
        self._note(KEY + key)
        since = len(self.heard)
        self.desktop.press(key)
        self.wait_for_quiet()
        return since


@contextmanager
def listening(home):
    with real_desktop(home) as desktop:
        desktop.manage_windows()
        desktop.start_accessibility()
        yield Orca(desktop)


def play_a_round(orca):
    """By ear, playing all of the lowest rank that fits. It also asks for a hint."""
    orca.wait_for(re.compile("Continue"))
    orca.wait_for(re.compile("press Ready"), orca.press("Return"))
    since = orca.press("Return")
    for turn in range(200):
        orca.wait_for(_WANTS_AN_ANSWER, since)
        said = " ".join(orca.heard[since:])
        if re.search("(are|is) the shithead", said):
            orca.wait_for(re.compile("Replay|Next round|Play again"), since)
            return
        if re.search("(Snap with|Throw on)[^.]*$", said):
            since = orca.press("s")
            continue
        if turn == 0:
            orca.wait_for(re.compile("Your chance"), orca.press("h"))
            orca.press("Escape")
        if ", fits," in said:
            for key in ["Right", "Left", "Up"] if turn % 3 == 1 else ["Up"]:
                orca.press(key)
        since = orca.press("Return")


def faults(announced, heard):
    """Each announcement that was never said, or was followed by a cancel before the next key."""
    found, at = [], 0
    for text in announced:
        where = next((n for n in range(at, len(heard)) if _bare(text) in _bare(heard[n])), None)
        if where is None:
            found.append(f"never said: {text}")
            continue
        at = where
        after = next((x for x in heard[at:] if x == CANCEL or x.startswith(KEY)), None)
        if after == CANCEL:
            found.append(f"cut off: {text}")
    return found


def _bare(text):
    """Orca spells out some signs, such as the per cent."""
    return re.sub(r"\W|percent", "", text.lower())


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        match = Match.new(players(3), PRESETS["backpacker"], seed=_SEED)
        with listening(home) as orca:
            orca.desktop.settle(window=SIZE, pace="brisk")
            save_match(match, home / "matches" / f"{match.id}.shithead")
            orca.desktop.start(module="tests.support.announcing")
            play_a_round(orca)
            orca.desktop.quit()
        (file,) = (home / "matches").iterdir()
        played = load_match(file).round
        announced = (home / "announced.txt").read_text().splitlines()
    found = faults(announced, orca.heard)
    print(*found, sep="\n")
    print(f"{played.cursor} actions, {len(announced)} announcements, {len(found)} lost or cut off")
    return 1 if found or not (played.over and announced) else 0


if __name__ == "__main__":
    sys.exit(main())
