"""The pages that the home screen leads to, by the names of their buttons."""

from collections.abc import Callable

from .._app import App
from .._scene import Scene
from .credits import Credits
from .house_rules import HouseRules
from .library import Library
from .new_game import NewGame
from .rules import HowToPlay
from .settings import Settings
from .statistics import Statistics

PAGES: dict[str, Callable[[App], Scene]] = {
    "new_game": NewGame,
    "library": Library,
    "statistics": Statistics,
    "house_rules": HouseRules,
    "how_to_play": HowToPlay,
    "settings": Settings,
    "credits": Credits,
}
