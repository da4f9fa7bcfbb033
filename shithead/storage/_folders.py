"""Where the player's things live."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import PlatformDirs


@dataclass(frozen=True)
class Folders:
    """Naming a folder does not create it: that happens on the first write."""

    data: Path
    config: Path
    logs: Path

    @classmethod
    def under(cls, home: Path) -> Self:
        return cls(home, home, home / "logs")

    @classmethod
    def of_user(cls) -> Self:
        if home := os.environ.get("SHITHEAD_HOME"):
            return cls.under(Path(home).expanduser().absolute())
        dirs = PlatformDirs("shithead", appauthor=False)
        return cls(dirs.user_data_path, dirs.user_config_path, dirs.user_log_path)

    @property
    def matches(self) -> Path:
        return self.data / "matches"

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def log(self) -> Path:
        return self.logs / "shithead.log"
