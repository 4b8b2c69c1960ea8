from dataclasses import replace

import pytest

from tests.gui.pixels import Picture


@pytest.fixture
def look(app):
    """Shows a document at a step in one panel, which fills the window, and gives its picture."""

    def look(name, document, step=0, pins=(), **display):
        shown = replace(document, step=step, pins=tuple(pins)).with_display(
            **{"panels": (name,), "enlarged": name} | display
        )
        app.session.attempt(lambda _: shown)
        app.settle()
        return Picture(app.widget(f"{name}_panel"))

    return look
