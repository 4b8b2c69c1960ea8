"""At the start, the offer of the first lesson, or of going on where the learner stopped."""

from functools import partial

from core.lessons import course
from core.text.messages import built_in_text, say
from gui.app.window import Window
from gui.state.notice import Notice

_OFFERED = "lessons/offered"


def offer(window: Window) -> None:
    """It waits for a start with no other notice and no file. That of the first lesson is made once."""
    files, session, tutor = window.files, window.session, window.classroom.tutor
    if (
        session.notice
        or files.saving.recovery.notice
        or files.worker.busy
        or files.saving.path
        or files.source
    ):
        return
    if lesson := tutor.progress.stopped_at:
        sentence = say(
            "You are at lesson {number}, “{title}”, page {page}.",
            number=course().index(lesson) + 1,
            title=built_in_text(lesson.title),
            page=tutor.progress.first_open(lesson) + 1,
        )
        buttons = (
            (say("Go on"), partial(tutor.begin, lesson)),
            (say("Do not ask again"), partial(tutor.progress.stop_at, None)),
        )
        session.notify(Notice(sentence, buttons))
    elif not window.preferences.text(_OFFERED):
        window.preferences.keep(_OFFERED, "yes")
        begin = (say("Start lesson 1"), partial(tutor.begin, course()[0]))
        session.notify(
            Notice(say("New to gradient descent? The lessons need only school algebra."), (begin,))
        )
