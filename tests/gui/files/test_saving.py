from dataclasses import replace

from core.document.document import Residuals
from tests.core.documents import content
from tests.gui.panels.textbook import PIN, TWO_RUNS


def test_saving_from_the_window_keeps_every_choice(start_app, tmp_path):
    work = replace(TWO_RUNS, active=1, step=3, pins=(PIN,)).with_display(
        panels=("data", "curve", "runs"), hide_answers=True, residuals=Residuals.SQUARES, log_axes=True
    )
    teacher = start_app()
    teacher.session.attempt(lambda _: work)
    assert teacher.window.files.saving.save_to(tmp_path / "quiz.descent")
    assert content(start_app(tmp_path / "quiz.descent").session.document) == content(work)
