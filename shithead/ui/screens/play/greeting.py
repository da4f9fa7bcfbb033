"""As a round is dealt, one of the regulars brings up the player's record against them."""

from shithead._job import Job
from shithead.ai import regulars
from shithead.storage import Library, Rivalry
from shithead.text import say

from ...table import TableDisplay


class Greeting:
    """The record is looked up on a thread, since a large library can take a moment."""

    def __init__(self, library: Library, display: TableDisplay) -> None:
        match, self._display = display.match, display
        present = [(n, p.bot) for n, p in enumerate(match.players) if p.bot and p.bot in regulars()]
        self._job: Job[dict[str, Rivalry]] | None = None
        if present and len(match.people) == 1:
            self._seat, self._name = present[int(match.round.id, 16) % len(present)]
            self._job = Job(lambda: library.progress().rivalries)

    def update(self) -> bool:
        if self._job is None or self._display.dealing or not self._job.done():
            return False
        rivalry, self._job = self._job.result()[self._name], None
        self._display.say(self._seat, greeting_of(self._name, rivalry))
        return True

    def close(self) -> None:
        if self._job is not None:
            self._job.cancel()


def greeting_of(name: str, rivalry: Rivalry) -> str:
    met, yours, mine = rivalry
    how = "winning" if mine > yours else "losing" if mine < yours else "level" if met else "new"
    return say(f"voice.{name}.{how}", mine=mine, yours=yours)
