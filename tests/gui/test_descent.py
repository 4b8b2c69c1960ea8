import numpy as np


def test_a_click_on_the_contour_sets_the_start(app):
    app.click("contour", (-400, 300))
    assert np.allclose(app.shown("contour")["now"], (-400, 300), atol=3)
    app.press("step_button")
    assert app.frame.now.step == 1
