"""Which language the window speaks."""

import os

import pygame

from shithead.text import use_language


def choose_language(chosen: str) -> None:
    """Use the chosen language, or else the first of the system's that there is, or English."""
    locales = pygame.system.get_pref_locales()
    wanted = [f"{each['language']}_{each['country'] or ''}" for each in locales]
    # SDL reads LANG first, which the others are meant to override.
    overrides = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES"))
    wanted = [*next(filter(None, overrides), "").split(":"), *wanted]
    if not any(use_language(name) for name in (chosen, *wanted) if name):
        use_language("")
