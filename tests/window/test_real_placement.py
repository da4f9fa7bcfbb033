"""Where the window comes back, under a real window manager."""

import pytest

from tests.support.desktop import eventually, real_desktop


def is_maximised(desktop):
    return "MAXIMIZED_VERT" in desktop.run("xprop", "-id", desktop.window, "_NET_WM_STATE")


def double_click_the_title(desktop):
    left, top, _, _ = desktop.geometry()
    desktop.run("xdotool", "mousemove", left + 300, top - 8, "click", "--repeat", 2, 1)


@pytest.mark.slow
def test_it_comes_back_maximised_and_still_knows_its_old_place(desktop):
    desktop.manage_windows()
    desktop.settle(window=(1000, 640), position=(120, 90))
    desktop.start()
    desktop.await_first_frame()
    assert desktop.geometry() == (120, 90, 1000, 640)
    double_click_the_title(desktop)
    eventually(lambda: desktop.settings().get("maximised"), "it to be noted")
    desktop.quit()

    desktop.start()
    desktop.await_first_frame()
    eventually(lambda: is_maximised(desktop), "it to be maximised")
    double_click_the_title(desktop)
    eventually(lambda: desktop.geometry() == (120, 90, 1000, 640), "its old place")


@pytest.mark.parametrize(("size", "position"), [((1024, 600), None), ((800, 480), (2200, 40))])
@pytest.mark.slow
def test_it_fits_a_small_screen_even_after_a_large_one_that_has_gone(tmp_path, size, position):
    with real_desktop(tmp_path, size) as desktop:
        desktop.manage_windows()
        desktop.settle(window=(2000, 1300), position=position)
        desktop.start()
        desktop.await_first_frame()
        left, top, width, height = desktop.geometry()
        assert 0 <= left < left + width <= size[0]
        assert 18 < top < top + height <= size[1]
