"""The menu entries for teaching."""

from functools import partial
from itertools import groupby

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from core.document.frame import Frame
from core.explain import availability
from core.lessons import Lesson, course
from core.text.messages import Message, say
from gui.app.classroom import Classroom
from gui.appearance.language import spell, tr
from gui.teaching.lesson_pane import lesson_title
from gui.widgets.commands import Commands


def fill(commands: Commands, room: Classroom, menu: QMenu) -> None:
    add, session = partial(commands.add, menu), commands.session
    entries: dict[Lesson, QAction] = {}
    for stage, lessons in groupby(course(), key=lambda lesson: lesson.stage):
        add(spell(stage.title), lambda: None).setEnabled(False)
        for lesson in lessons:
            entries[lesson] = add(
                "…", partial(room.tutor.begin, lesson), name=f"lesson_{len(entries) + 1}_action"
            )
        menu.addSeparator()

    def show_progress() -> None:
        for lesson, action in entries.items():
            passed = room.tutor.progress.passed(lesson)
            progress = "✓" if all(passed) else f"{sum(passed)}/{len(passed)}"
            action.setText(f"{lesson_title(lesson)}   ({progress})" if any(passed) else lesson_title(lesson))

    def no_lesson(_: Frame) -> Message | None:
        return None if session.borrowed else say("No lesson is open.")

    def in_lesson(_: Frame) -> Message | None:
        return say("Leave the lesson first.") if session.borrowed else None

    def nothing_to_turn(frame: Frame) -> Message | None:
        return None if session.borrowed else availability.no_scenes(frame)

    def no_scenes(frame: Frame) -> Message | None:
        return in_lesson(frame) or availability.no_scenes(frame)

    menu.aboutToShow.connect(show_progress)
    add(tr("Leave the lesson"), session.give_back, name="leave_lesson_action", obstacle=no_lesson)
    menu.addSeparator()
    add(tr("Add this view as a scene"), room.add_scene, "Ctrl+D", name="add_scene_action", obstacle=in_lesson)
    add(tr("Scenes…"), room.list_scenes, name="scenes_action", obstacle=in_lesson)
    add(tr("A ready-made talk"), room.open_the_first_talk, name="first_talk_action")
    add(tr("Take the scenes as a student"), room.take_as_a_student, name="student_action", obstacle=no_scenes)
    add(tr("Next scene or page"), partial(room.turn, 1), "PgDown", obstacle=nothing_to_turn)
    add(tr("Previous scene or page"), partial(room.turn, -1), "PgUp", obstacle=nothing_to_turn)
    menu.addSeparator()
    keys = ("F5", "Esc") if room.presentation.on else ("F5",)
    add(tr("Present"), room.toggle_presentation, *keys, name="present_action")
    if room.presentation.on:  # a Chinese keyboard types the second of each pair
        add(tr("Larger type"), partial(room.presentation.resize_type, 1), "]", "】")
        add(tr("Smaller type"), partial(room.presentation.resize_type, -1), "[", "【")
