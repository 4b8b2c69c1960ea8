"""The offer of the first lesson, at the first start."""

from functools import partial

from core.lessons import course
from core.text.messages import say
from gui.app.window import Window
from gui.state.notice import Notice

_OFFERED = "lessons/offered"


def offer(window: Window) -> None:
    """Made once. It waits for a start with no other notice and no file."""
    files, session = window.files, window.session
    if (
        window.preferences.text(_OFFERED)
        or session.notice
        or files.saving.recovery.notice
        or files.worker.busy
        or files.saving.path
        or files.source
    ):
        return
    window.preferences.keep(_OFFERED, "yes")
    begin = (say("Start lesson 1"), partial(window.classroom.tutor.begin, course()[0]))
    session.notify(Notice(say("New to gradient descent? The lessons need only school algebra."), (begin,)))
