import re

import pytest

from gui.panels import PANELS
from tests.gui.panels.textbook import FIVE_POINTS
from tests.gui.pixels import Picture


@pytest.mark.parametrize("name", PANELS)
def test_each_panel_has_two_sentences_of_its_own(name):
    assert len(re.findall(r"\.(?: |$)", str(vars(PANELS[name])["about"]))) == 2


def test_the_menu_shows_and_hides_them(app, look):
    look("curve", FIVE_POINTS)
    panel = app.widget("curve_panel")
    for shown in (True, False):
        panel.menu_button.menu().aboutToShow.emit()
        panel.menu_button.menu().actions()[0].trigger()
        app.settle()
        assert bool(Picture(panel).find("This is the cost J after each step.")) == shown
