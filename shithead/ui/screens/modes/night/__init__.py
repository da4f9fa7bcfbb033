"""The screens of Last Orders."""

from .house import NightScreen
from .presenter import NightPresenter
