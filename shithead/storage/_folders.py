"""Where the player's things live."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self


@dataclass(frozen=True)
class Folders:
    """Naming a folder does not create it: that happens on the first write."""

    data: Path
    config: Path
    logs: Path
    exports: Path
    """Exports go where a player can find them without being told about hidden folders."""

    @classmethod
    def under(cls, home: Path) -> Self:
        return cls(home, home, home / "logs", home / "exports")

    @classmethod
    def of_user(cls) -> Self:
        if home := os.environ.get("SHITHEAD_HOME"):
            return cls.under(Path(home).expanduser().absolute())
        from platformdirs import PlatformDirs

        dirs = PlatformDirs("shithead", appauthor=False)
        exports = dirs.user_documents_path / "Shithead"
        return cls(dirs.user_data_path, dirs.user_config_path, dirs.user_log_path, exports)

    @property
    def matches(self) -> Path:
        return self.data / "matches"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def deleted(self) -> Path:
        return self.data / "deleted"

    @property
    def results(self) -> Path:
        return self.data / "results"

    @property
    def seen_decks(self) -> Path:
        return self.data / "seen-decks.txt"

    @property
    def judged(self) -> Path:
        """A release that judges moves differently needs a new name, and judges them again."""
        return self.data / "judged-1.jsonl"

    @property
    def index(self) -> Path:
        """A change to what it holds needs a new name, since releases may share a folder."""
        return self.data / "index-4"

    @property
    def reviews(self) -> Path:
        return self.data / "reviews"

    @property
    def house_rules(self) -> Path:
        return self.data / "house-rules"

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def log(self) -> Path:
        return self.logs / "shithead.log"
