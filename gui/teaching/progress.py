"""What a learner has done in the lessons, kept from one start to the next."""

import zlib
from weakref import WeakSet

from core.lessons import Lesson, Page, course
from core.lessons.talk import Talk
from gui.state.preferences import Preferences

_LATEST, _NONE = "lessons/latest", "none"


class Progress:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._in_talks: WeakSet[Page] = WeakSet()  # a lecturer's file can change, so none of it is kept

    def _ids(self, lesson: Lesson) -> list[str]:
        """Version 1.0.0 kept a count of pages, whose ids are their numbers there."""
        counted = self._preferences.text(f"lessons/{lesson.id}")
        first = range(1, min(int(counted), 99) + 1) if counted.isdecimal() else ()
        return [*map(str, first), *self._preferences.names(f"passed/{lesson.id}")]

    def passed(self, lesson: Lesson | Talk) -> list[bool]:
        if isinstance(lesson, Talk):
            return [page in self._in_talks or not page.ask for page in lesson.pages]
        ids = self._ids(lesson)
        return [page.id in ids for page in lesson.pages]

    def record(self, lesson: Lesson | Talk, page: Page) -> None:
        if isinstance(lesson, Talk):
            self._in_talks.add(page)
        else:
            self._preferences.keep(f"passed/{lesson.id}", sorted({*self._ids(lesson), page.id}))

    def first_open(self, lesson: Lesson) -> int:
        """A finished lesson begins again."""
        passed = self.passed(lesson)
        return 0 if all(passed) else passed.index(False)

    def stop_at(self, lesson: Lesson | None) -> None:
        self._preferences.keep(_LATEST, lesson.id if lesson else _NONE)

    @property
    def stopped_at(self) -> Lesson | None:
        """The lesson to go on with: the latest that was open, or the next unfinished one after it."""
        latest = self._preferences.text(_LATEST)
        if latest == _NONE or not self._preferences.has_any("lessons/0", "lessons/1", _LATEST):
            return None
        places = [
            place
            for place, lesson in enumerate(course())
            if (lesson.id == latest if latest else any(self.passed(lesson)))
        ]
        return next(
            (lesson for lesson in course()[max(places, default=0) :] if not all(self.passed(lesson))), None
        )

    def code(self, lesson: Lesson, page: Page) -> str:
        return self._preferences.text(self._code_key(lesson, page))

    def keep_code(self, lesson: Lesson, page: Page, text: str) -> None:
        self._preferences.keep(self._code_key(lesson, page), text)

    @staticmethod
    def _code_key(lesson: Lesson, page: Page) -> str:
        return f"code/{lesson.id}/{page.id}/{zlib.crc32(page.code.encode())}"  # each variant has its own
