"""Which screen a mode is played at."""

from shithead.match import LastOrders, Mode, Puzzling

from ...services import Services
from ...toolkit import Screen
from ..modes.night.offers import OffersScreen
from ..modes.presenters import presenter_of
from .puzzle_table import PuzzleTable
from .table import TableScreen


def screen_for(services: Services, mode: Mode, *, deal: bool) -> Screen:
    match mode:
        case Puzzling():
            return PuzzleTable(services, mode)
        case LastOrders(awaits_pick=True):
            return OffersScreen(services, mode)
    return TableScreen(presenter_of(services, mode), deal=deal)
