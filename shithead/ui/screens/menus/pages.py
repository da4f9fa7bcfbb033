"""The pages that Home leads to. Each is imported when it is first opened, for a quick start."""

from ...services import Services


def new_game(services: Services) -> None:
    from .new_game import NewGameScreen

    services.navigator.open(NewGameScreen(services))


def trail(services: Services) -> None:
    from ..modes.trail import TrailScreen

    services.navigator.open(TrailScreen(services))


def daily(services: Services) -> None:
    from ..modes.daily import DailyScreen

    services.navigator.open(DailyScreen(services))


def night(services: Services) -> None:
    from ..modes.night.house import NightScreen

    services.navigator.open(NightScreen(services))


def puzzles(services: Services) -> None:
    from ..school import SchoolScreen

    services.navigator.open(SchoolScreen(services))


def library(services: Services) -> None:
    from .library import LibraryScreen

    services.navigator.open(LibraryScreen(services))


def statistics(services: Services) -> None:
    from .statistics import StatisticsScreen

    services.navigator.open(StatisticsScreen(services))


def rating(services: Services) -> None:
    from ..rating.rating import RatingScreen

    services.navigator.open(RatingScreen(services))


def house_rules(services: Services) -> None:
    from ..rules.house_rules import HouseRulesScreen

    services.navigator.open(HouseRulesScreen(services))


def your_table(services: Services) -> None:
    from ..rules.your_table import YourTableScreen

    services.navigator.open(YourTableScreen(services))


def how_to_play(services: Services) -> None:
    from ..rules.rules import HowToPlayScreen

    services.navigator.open(HowToPlayScreen(services))


def settings(services: Services) -> None:
    from ..settings.settings import SettingsScreen

    services.navigator.open(SettingsScreen(services))


def credits(services: Services) -> None:
    from .credits import CreditsScreen

    services.navigator.open(CreditsScreen())


def pasted(services: Services) -> None:
    from ..importing import open_pasted

    open_pasted(services)
