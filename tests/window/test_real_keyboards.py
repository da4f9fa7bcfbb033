"""Real key presses, through the X server's own layouts."""

import pytest

from shithead.storage import save_match
from tests.support.desktop import eventually
from tests.support.positions import my_turn

# The X server's numbers for keys, by what a US keyboard has there.
P, K, Z, W, NINE, KEYPAD_9 = "33", "45", "52", "25", "18", "81"
CTRL, NUM_LOCK = "37", "77"
BEFORE = ["0 ready", "0 play 3C"]


@pytest.mark.parametrize(("layout", "z"), [("ru", Z), ("gr", Z), ("fr", W)])
@pytest.mark.slow
def test_letters_digits_and_the_keypad_play_cards_in_any_layout(desktop, tmp_path, layout, z):
    def expect(*moves):
        eventually(lambda: desktop.own_moves() == [*BEFORE, *moves], moves)

    save_match(my_turn(), tmp_path / "turn.shithead")
    desktop.start(tmp_path / "turn.shithead")
    desktop.await_first_frame()
    desktop.run("setxkbmap", layout)
    assert f"layout:     {layout}" in desktop.run("setxkbmap", "-query")
    for keys, move in (
        (["Right", NUM_LOCK, KEYPAD_9, NUM_LOCK, "Return"], "0 play 9H"),
        ([K, "Return"], "0 play KH"),
        ([NINE, "Return"], "0 play 9H"),
        ([P], "0 pickup"),
    ):
        desktop.press(*keys)
        expect(move)
        desktop.press(f"{CTRL}+{z}")
        expect()
