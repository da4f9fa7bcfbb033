"""The audio device is held only while it is in use."""

import threading

import pygame
import pytest

from shithead.ui.toolkit import sdl, sound
from tests.support.desktop import eventually


@pytest.fixture
def sounds(game, monkeypatch):
    monkeypatch.setattr(sound, "_TOO_LATE", 1e6)
    monkeypatch.setattr(sound, "_RETRY_SECONDS", 0)
    return game.app.sounds


@pytest.fixture
def heard(monkeypatch):
    """Each sound's name, and whether the mixer then had something to play."""
    heard, play = [], sdl.Speakers.play

    def listen(speakers, file, volume):
        play(speakers, file, volume)
        heard.append((file.stem.rpartition("-")[0], pygame.mixer.get_busy()))

    monkeypatch.setattr(sdl.Speakers, "play", listen)
    monkeypatch.setattr(sdl.Speakers, "loop", lambda *_: None)
    return heard


def test_muting_lets_go_of_the_device_and_the_next_sound_opens_it(game, sounds, heard):
    sounds.open()
    eventually(pygame.mixer.get_init, "the device")
    game.app.settings.muted = True
    game.wait()
    sounds.play("click")
    eventually(lambda: not pygame.mixer.get_init(), "it to close")
    game.app.settings.muted = False
    game.wait()
    sounds.play("burn")
    assert eventually(lambda: heard, "a sound") == [("burn", True)]


def test_a_quiet_spell_lets_go_of_the_device(sounds, heard, monkeypatch):
    monkeypatch.setattr(sound, "_QUIET_SECONDS", 0.01)
    sounds.open()
    for count in (1, 2):
        sounds.play("burn")
        eventually(lambda count=count: len(heard) == count, "a sound")
        eventually(lambda: not pygame.mixer.get_init(), "it to close")


def test_no_device_is_no_error_and_one_that_comes_later_is_found(
    sounds, heard, monkeypatch, caplog
):
    caplog.set_level("INFO")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    sounds.open()
    eventually(lambda: "without sound" in caplog.text, "it to fail")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    eventually(lambda: sounds.play("burn") or heard, "a sound")


def test_a_slow_device_holds_up_no_frame_and_what_it_missed_stays_missed(
    game, sounds, heard, monkeypatch
):
    ready, waited = threading.Event(), []
    monkeypatch.setattr(
        sound, "Speakers", lambda files: waited.append(ready.wait(20)) or sdl.Speakers(files)
    )
    sounds.open()
    with monkeypatch.context() as patch:
        patch.setattr(sound.time, "monotonic", lambda: -1e7)
        game.click("settings")
    ready.set()
    sounds.play("burn")
    assert (eventually(lambda: heard, "a sound"), waited) == ([("burn", True)], [True])


def test_the_places_sound_goes_round_only_while_the_window_is_in_front(game, sounds):
    game.wait()
    sounds.open()
    eventually(lambda: pygame.mixer.get_init() and pygame.mixer.music.get_busy(), "the waves")
    game.post(pygame.WINDOWFOCUSLOST)
    eventually(lambda: not pygame.mixer.music.get_busy(), "quiet")
    game.post(pygame.WINDOWFOCUSGAINED)
    eventually(pygame.mixer.music.get_busy, "the waves again")
    game.app.settings.ambience = 0
    game.wait()
    eventually(lambda: not pygame.mixer.music.get_busy(), "quiet again")
